stats-champion = Champion of a night: **{ $count }**
stats-night-fool = Fool of the Night: **{ $count }**

refusal-night-over = That night is over. `/durak night` opens another.
refusal-night-running = A Durak night is being played in this channel. `/durak night` joins it, or use another channel.
refusal-night-full = All { $most } places are taken. You can still watch.
refusal-night-too-few = A night needs at least { $fewest } people. Wait for more, or open a table with `/durak start`.
refusal-night-too-late = The last round has been dealt, so it is too late to join. You can still watch.
refusal-night-removed = You were removed from this night. You can still watch.
refusal-night-not-in = You are not signed up for this night.
refusal-not-organiser = Only the night's organiser can do that. `/durak leave` takes you out of the night.
refusal-too-many-nights = A channel can have { $channel } open nights, and a member can organise { $member }. Sign up for one, or end one first.
refusal-no-such-start = Choose a start from the list, or type one such as Fri 20:00. It must be within the next week. This server's time zone is { $zone }.
refusal-still-signed-up = Nothing was erased: you are in the Durak night in { $channel }. Leave it with `/durak leave` there or, if you have played in it, let it end. Then try again.
