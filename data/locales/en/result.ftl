## The end of a game, a match or a lobby. Tease kindly.

closed = This table is closed
called-off = Called off. Nobody is the fool
closed-idle = Nobody was playing.
closed-ended = It was ended early.
closed-deserted = The players have left.
closed-unreachable = Its channel is gone, or shuts me out.
closed-forfeited = Nobody else stayed to finish the match.
closed-match-idle = Nobody went on with the match, so it has no winner.
closed-match-ended = The match was ended early, with no winner.
closed-match-deserted = The players have left the match, so it has no winner.
closed-start-another = `/durak start` opens a new one.
result-fool = { $name } is the fool!
    .picture = A cheerful jester in a cap with bells, holding the fool's last cards
result-you = You are the fool, this time
result-draw = A draw. No fool today!
    .picture = Two smiling friends, and no fool's cap
result-held = Left holding { $cards }
result-all-out = The last cards ran out together.
result-stalemate = The same cards kept going round.
result-conceded = { $name } conceded.
result-unearned = No skill or first out for { $names }: the game was given up before bout 4, or for the second time in a day.
result-epaulettes =
    { $count ->
        [1] 🎖️ Finished with a six: an epaulette to go with the cap.
       *[other] 🎖️ Finished with sixes: epaulettes to go with the cap.
    }
result-count =
    { $count ->
        [1] { $name } wears the cap for the first time here. It suits everyone.
       *[other] { $name } has now worn the cap { $count } times here.
    }
result-count-solo =
    { $count ->
        [1] { $name } wears the cap for the first time against the computer.
       *[other] { $name } has now worn the cap { $count } times against the computer.
    }
milestone-top-fool = 👑 { $name } is this server's new top fool.
milestone-streak = 🔥 { $count } in a row for { $name }: a record for this server.
milestone-round-count = 🎂 A jubilee: cap number { $count } for { $name }.
milestone-round-games = 🎂 That was this server's game number { $count }.
result-number = Game { $number }
match-tally = Match to { $goal }: { $tally }
match-won = 🏆 { $name } wins the match
match-awaiting = The next game is waiting for { $names }.
match-dealt-without = ⏳ It is dealt { $when }. Whoever is not ready sits it out, and keeps their points.
match-goes-to = ⏳ Unless someone else is ready, { $name } wins the match { $when }.
button-again = Play again
button-ready = Ready
button-review = Review
button-board = Leaderboard

teams-fools = { $names } are the fools!
    .picture = Cheerful jesters in caps with bells, beside the losing team's last cards
teams-you-lose = Your team are the fools, this time
teams-you-win = Your team wins!
teams-held = { $name } was left holding { $cards }
# $caps is each fool's name and count, such as "Boris 3 · Dara 1".
teams-caps = Caps worn here: { $caps }
teams-caps-solo = Caps worn against the computer: { $caps }
# Milestones that partners reach together.
teams-top-fools = 👑 { $name } are this server's new top fools.
teams-round-count = 🎂 A jubilee: cap number { $count } for { $name }.
teams-match-won = 🏆 { $name } win the match
teams-dealt-without = ⏳ It is dealt { $when }. The computer stands in for whoever is not ready.
teams-match-goes-to = ⏳ Unless one of the other team is ready, { $name } win the match { $when }.
teams-forfeited = Nobody of the other team stayed to finish the match.
