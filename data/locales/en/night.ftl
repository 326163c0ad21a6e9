### A Durak night. $when is a countdown such as "in 20 seconds". For the limits on commands, see commands.ftl.

command-durak-night = Host a Durak tournament for 4 to 60 people
command-durak-night-rules = Which rules to play by
    .name = rules
command-durak-night-rules-classic = Classic
command-durak-night-rules-transfer = Transfer
command-durak-night-rules-night-one = Beginner
command-durak-night-rounds = How many rounds before the fools' final. By default 3
    .name = rounds
command-durak-night-start = When to start, such as Fri 20:00, up to two weeks ahead. Leave it empty to start when you tap Begin
    .name = start

button-signup = Sign up
button-begin = Begin
button-watch = Watch
button-organise = Organise
button-standings = All standings
button-night-back = Back
button-encore = Next night
    .scheduled = Same time next week

## The public message

night = 🌙 Durak night
night-signed-up = Signed up: **{ $count }**
night-starts = Starts { $date }, { $when }
night-begins = { $name } will start it once everyone is here.
night-needs = It needs at least { $fewest } people.
    .planned = It needs at least { $fewest } people, and will wait up to five minutes for them.
night-organiser = Organiser: { $name }
night-rounds =
    { $count ->
        [one] { $count } round and the fools' final
       *[other] { $count } rounds and the fools' final
    }
night-scoring = Each game is worth up to 100 points. The more players you finish ahead of, the more you get.
night-calling = Waiting for { $names }. Tap My cards, or the round starts without you { $when }.
night-round = Round { $round } of { $rounds }
night-round-over = Round { $round } of { $rounds } is over
night-final = The fools' final
night-table = Table { $number }
night-hurried = Ten minutes are up, so you now have 20 seconds per move.
night-next-round = The next round starts { $when }, or as soon as everyone is ready.
night-next-final = The fools' final starts { $when }: { $names }.
night-next-result = The result comes { $when }.
night-not-seated = Not in this round: { $names }
night-standings = Standings
night-gone = left
    .removed = removed
    .seat = removed, computer playing
night-void = void
night-by-computer = 🤖 Points the computer wins for you do not count towards becoming champion.
# $names lists each finalist with their points a game.
night-why-final = The finalists have the lowest average scores: { $names }.
    .late = Joined too late for the final: { $names }.
    .lot = Tied with a finalist, but saved by a random draw: { $names }.
    .leader = Not in the final, for scoring the most points without the computer's help: { $names }.
night-more = and { $count } more
night-people =
    { $count ->
        [one] { $count } player
       *[other] { $count } players
    }

## The result

night-champion = 👑 Champion: { $name }
night-no-champion = This night has no champion
night-why-champion =
    .lot = Tied with { $names }, and won the title in a random draw.
    .games = Tied with { $names }, but needed fewer games.
    .left = Players who left or were removed cannot be champion.
    .final = Players in the fools' final cannot be champion.
night-fool = 🃏 Fool of the Night: { $name }
night-final-drawn = The final was a draw, so this night has no fool.
night-finalists = In the fools' final: { $names }
night-picture = A podium, with the champion in a crown
night-closed = This night is off
night-closed-too-few = Fewer than four people showed up. You can still play a game with `/durak start`.
night-closed-ended = It was called off.
night-closed-deserted = Everyone has left.
night-closed-idle = Nobody started it within three hours.
night-closed-missed = It still could not start three hours after the planned time.
night-closed-unreachable = The channel is gone, or I can no longer post in it.
night-cut-too-few = Too few people were left for another round.
night-cut-ended = The night was ended early.

## A player's own message

night-you-signed-up = You are signed up
    .now = Your cards will appear here when the night begins.
    .later = If you are not here when it starts, I will ping you once.
    .organiser = Tap Begin on the night's message once everyone is here.
night-you-here = You are in
night-you-next = You join the next round
night-you-away = You are sitting out
    .how = Tap My cards to play again.
night-you-left = You have left the night
night-you-removed = You were removed from the night
night-you-barred = You were removed from the night: an admin has barred you
night-you-void = An admin has voided this game
night-you-out = You are out. The others are still playing
night-you-scored = Place { $place } of { $of }: +{ $points }
night-you-fool = You were the fool: +0
night-you-finalist = You are in the fools' final
night-you-placed = Your place: **{ $place }** of { $of }
night-tables-playing = Tables still playing: **{ $count }**
night-asleep = This message has stopped updating. Tap My cards.
night-watch-prompt = Watch a table
night-watching = You are watching. You cannot see anyone's hand.

## Pings

night-ping-call = { $mentions } Durak night is waiting for you. Tap My cards, or the round starts without you { $when }.
night-ping-hand = { $mentions } Your cards are dealt. Tap My cards to see them.
night-ping-turn = { $mentions } Your turn!

## Leaving and organising

night-left = You have left the night.
    .played = You have left the night. You keep your scores, and the computer plays your cards, even in the fools' final. You cannot be champion unless you sign up again.
night-reposted = The night's message is at the bottom of the channel again.
night-organise = Organise the night
    .remove = Remove a player
    .remove-between = Remove: { $first } – { $last }
    .removed = { $name } is removed, and cannot sign up again.
    .undo = Undo
    .readmitted = { $member } may sign up again.
    .cut = Make this round the last
    .was-cut = There will be no more rounds. The fools' final is next.
    .end = End the night…
night-early = Begin now?
    .meaning = Everyone expects it at that time. If you begin now, anyone who does not answer within two minutes sits out. If fewer than four answer, the night is off.
    .confirm = Begin now
night-cut = Make this round the last?
    .meaning = The fools' final comes right after it. This cannot be undone.
    .confirm = Last round
night-end = End the night?
    .unplayed = It closes with no result.
    .played = The computer finishes any games still going. They count, but not towards becoming champion. There is no fools' final, unless it has already started or you would be in it. In that case the computer plays it too.
    .confirm = End it
    .done = The night is over.

stats-champion = Nights won: **{ $count }**
stats-night-fool = Fool of the Night: **{ $count }**

refusal-night-over = That night is over. `/durak night` opens another.
refusal-night-running = A Durak night is on in this channel. Join it with `/durak night`, or use another channel.
refusal-night-planned = This channel already has a night at that time, with different rules or rounds. Sign up on its message, or choose another time.
refusal-night-full = All { $most } places are taken. You can still watch.
refusal-night-too-few = A night needs at least { $fewest } people. Wait for more, or open a table with `/durak start`.
refusal-night-too-late = The last round has been dealt, so it is too late to join. You can still watch.
refusal-night-removed = You were removed from this night. You can still watch.
refusal-night-not-in = You are not signed up for this night.
refusal-not-organiser = Only the night's organiser can do that. `/durak leave` takes you out of the night.
refusal-too-many-nights = A channel can have { $channel } nights open at once, and one person can organise { $member }. Sign up for one of those, or end one first.
refusal-no-such-start = Pick a time from the list, or type one such as Fri 20:00, tomorrow 8pm or in 30 minutes. It must be within the next two weeks. This server's time zone is { $zone }.
refusal-still-signed-up = Nothing was erased, because you are in the Durak night in { $channel }. Use `/durak leave` there, or wait for the night to end if you have already played. Then try again.
