## The end of a game, a match or a lobby. Tease kindly.

closed = This table is closed
called-off = Called off. Nobody is the fool
closed-idle = Nobody was playing.
closed-ended = It was ended early.
closed-deserted = The players have left.
closed-unreachable = Its channel is gone, or I can no longer post there.
closed-forfeited = Nobody else stayed to finish the match.
closed-match-idle = Nobody continued the match, so it has no winner.
closed-match-ended = The match was ended early, with no winner.
closed-match-deserted = The players have left the match, so it has no winner.
closed-start-another = `/durak start` opens a new one.
result-fool = { $name } is the fool!
    .picture = A cheerful jester in a cap with bells, holding the fool's last cards
result-you = You are the fool this time
result-draw = A draw. No fool today!
result-held = Left holding { $cards }
result-unearned = Someone gave up too soon or too often: no skill for { $names }.
    .all = Someone gave up too soon or too often: nobody gains skill.
result-pictured = In a fool's cap with bells: { $names }
    .epaulettes =
        { $count ->
            [1] A six is pinned on as an epaulette
           *[other] Sixes are pinned on as epaulettes
        }
result-pictured-draw = Side by side, with no fool's cap: { $names }

## What follows a player's name, as in "Ann · +18, now #2 in skill", and the line under a fool. Keep these short.

result-skill = { $change } skill
    .climbed = { $change }, now #{ $place } in skill
    .shared = { $change }, tied #{ $place } in skill
result-fool-place = now the #{ $place } fool
    .shared = tied as the #{ $place } fool
result-count =
    { $count ->
        [1] Fool for the first time
        [2] Fool twice
       *[other] Fool { $count } times
    }
result-count-solo =
    { $count ->
        [1] First loss to the computer
       *[other] { $count } losses to the computer
    }

## Under the players. $caps is each fool's name and count, such as "Boris 2, Dara 1".

result-sitting = Fools after { $count } games: { $caps }
    .others = others
milestone-top-fool = 👑 { $name } is this server's new top fool.
milestone-streak = 🔥 { $count } in a row for { $name }: a record for this server.
milestone-round-count = 🎂 That makes { $count } caps for { $name }.
milestone-round-games = 🎂 That was this server's game number { $count }.
result-number = Game { $number }
match-tally = Match to { $goal }: { $tally }
match-won = 🏆 { $name } wins the match
match-awaiting = Waiting for { $names }.
match-dealt-without = ⏳ The next game starts { $when }. Anyone not ready sits it out.
match-goes-to = ⏳ Unless someone else is ready, { $name } wins the match { $when }.
button-again = Play again
button-ready = Ready
button-review = Review
button-board = Leaderboard
    .short = Top fools

teams-fools = { $names } are the fools!
teams-you-lose = Your team are the fools
teams-you-win = Your team wins!
teams-held = { $name } was left holding { $cards }
# Milestones that partners reach together.
teams-top-fools = 👑 { $name } are this server's new top fools.
teams-round-count = 🎂 That makes { $count } caps each for { $name }.
teams-match-won = 🏆 { $name } win the match
teams-dealt-without = ⏳ The next game starts { $when }. The computer plays for anyone not ready.
teams-match-goes-to = ⏳ Unless someone on the other team is ready, { $name } win the match { $when }.
teams-forfeited = Nobody on the other team stayed to finish the match.
