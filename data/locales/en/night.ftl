### A Durak night. $when is a countdown such as "in 20 seconds". For the limits on commands, see commands.ftl.

command-durak-night = Open the sign-up for an evening of Durak, for 4 to 60 people
command-durak-night-rules = Which rules to play by
    .name = rules
command-durak-night-rules-classic = Classic
command-durak-night-rules-transfer = Transfer
command-durak-night-rules-night-one = Night one
command-durak-night-rounds = How many rounds before the fools' final. By default 3
    .name = rounds
command-durak-night-start = When to start, up to two weeks ahead, such as Fri 20:00. By default when you tap Begin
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
night-begins = { $name } begins it once everyone is here.
night-needs = It needs at least { $fewest } people.
    .planned = It needs at least { $fewest } people, and waits up to five minutes past its start for them.
night-organiser = Organiser: { $name }
night-rounds =
    { $count ->
        [one] { $count } round and the fools' final
       *[other] { $count } rounds and the fools' final
    }
night-scoring = A game scores up to 100: the share of your table that you finish ahead of.
night-calling = Waiting for { $names }. Whoever has not tapped My cards sits out { $when }.
night-round = Round { $round } of { $rounds }
night-round-over = Round { $round } of { $rounds } is over
night-final = The fools' final
night-table = Table { $number }
night-hurried = Ten minutes are up, so turns now last 20 seconds.
night-next-round = The next round is dealt { $when }, or when all are ready.
night-next-final = The fools' final is dealt { $when }: { $names }.
night-next-result = The result comes { $when }.
night-not-seated = Not in this round: { $names }
night-standings = Standings
night-gone = left
    .removed = removed
    .seat = removed, the computer plays
night-void = void
night-by-computer = 🤖 Points that the computer won for someone do not count for the title.
# $names lists each finalist with their points a game.
night-why-final = The finalists have the fewest points a game: { $names }.
    .late = Joined too late for the final: { $names }.
    .lot = Tied with a finalist, and spared by lot: { $names }.
    .leader = Spared for winning the most points without the computer: { $names }.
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
    .lot = Tied with { $names }, so the title was drawn by lot.
    .games = Tied with { $names }, but needed fewer games.
    .left = Whoever has left or was removed cannot be champion.
    .final = A finalist cannot be champion.
night-fool = 🃏 Fool of the Night: { $name }
night-final-drawn = The final was a draw, so this night has no fool.
night-finalists = In the fools' final: { $names }
night-picture = A podium, with the champion in a crown
night-closed = This night is off
night-closed-too-few = Fewer than four people were here for the start. `/durak start` opens a table for fewer.
night-closed-ended = It was called off.
night-closed-deserted = Everyone has left.
night-closed-idle = Nobody began it for three hours.
night-closed-missed = It could not begin within three hours of its start.
night-closed-unreachable = Its channel is gone, or shuts me out.
night-cut-too-few = Too few people were left for another round.
night-cut-ended = The night was ended early.

## A player's own message

night-you-signed-up = You are signed up
    .now = Your cards will appear here when the night begins.
    .later = If you are not here at the start, you will get one ping.
    .organiser = Tap Begin on the night's message once everyone is here.
night-you-here = You are in
night-you-next = You join the next round
night-you-away = You are sitting out
    .how = Tap My cards to play again.
night-you-left = You have left the night
night-you-removed = You were removed from the night
night-you-barred = You were removed from the night: an admin has barred you
night-you-void = An admin has voided this game
night-you-out = You are out. Your table plays on
night-you-scored = Place { $place } of { $of }: +{ $points }
night-you-fool = You were the fool: +0
night-you-finalist = You are in the fools' final
night-you-placed = Your place: **{ $place }** of { $of }
night-you-ready = You are ready.
night-tables-playing = Tables still playing: **{ $count }**
night-asleep = This message has stopped updating. Tap My cards.
night-watch-prompt = Watch a table
night-watching = You are watching. No hidden card is shown.

## Pings

night-ping-call = { $mentions } Durak night needs you. Tap My cards, or you sit out { $when }.
night-ping-hand = { $mentions } Your cards are dealt. Tap My cards to see them.
night-ping-turn = { $mentions } It is your turn.

## Leaving and organising

night-left = You have left the night.
    .played = You have left the night. Your scores stay, and the computer plays any cards of yours, in the fools' final too. You cannot be champion unless you sign up again.
night-reposted = The night's message is at the bottom of the channel again.
night-organise = Organise the night
    .remove = Remove a player
    .remove-between = Remove: { $first } – { $last }
    .removed = { $name } is removed, and cannot sign up again.
    .undo = Undo
    .readmitted = { $member } may sign up again.
    .cut = Make this round the last
    .was-cut = There will be no more rounds. The fools' final follows.
    .end = End the night…
night-early = Begin now?
    .meaning = Everyone expects it at that time. Whoever does not tap within two minutes sits out, and with fewer than four the night is off.
    .confirm = Begin now
night-cut = Make this round the last?
    .meaning = The fools' final follows it. This cannot be undone.
    .confirm = Last round
night-end = End the night?
    .unplayed = It closes with no result.
    .played = The computer plays out any games in progress. They count, though not for the title. The fools' final is dropped, unless it has begun or you would be in it: then the computer plays that too.
    .confirm = End it
    .done = The night is ended.

stats-champion = Champion of a night: **{ $count }**
stats-night-fool = Fool of the Night: **{ $count }**

refusal-night-over = That night is over. `/durak night` opens another.
refusal-night-running = A Durak night is being played in this channel. `/durak night` joins it, or use another channel.
refusal-night-planned = This channel already has a night at that time, with other rules or rounds. Sign up on its message, or choose another start.
refusal-night-full = All { $most } places are taken. You can still watch.
refusal-night-too-few = A night needs at least { $fewest } people. Wait for more, or open a table with `/durak start`.
refusal-night-too-late = The last round has been dealt, so it is too late to join. You can still watch.
refusal-night-removed = You were removed from this night. You can still watch.
refusal-night-not-in = You are not signed up for this night.
refusal-not-organiser = Only the night's organiser can do that. `/durak leave` takes you out of the night.
refusal-too-many-nights = A channel can have { $channel } open nights, and a member can organise { $member }. Sign up for one, or end one first.
refusal-no-such-start = Choose a start from the list, or type one such as Fri 20:00, tomorrow 8pm or in 30 minutes. It must be within the next two weeks. This server's time zone is { $zone }.
refusal-still-signed-up = Nothing was erased: you are in the Durak night in { $channel }. Leave it with `/durak leave` there or, if you have played in it, let it end. Then try again.
