### Private answers to something that could not be done. Each says what to do instead.

refusal-no-table = There is no table in this channel. `/durak start` opens one.
refusal-in-thread = Your table is in { $thread }. Use that command there.
refusal-table-closed = That table has closed. `/durak start` opens a new one.
refusal-channel-busy = This channel already has a table. Use `/durak table` to see it, or start yours in another channel or a thread.
refusal-already-playing = You already have a seat in this channel. `/durak hand` shows your cards, and `/durak end` asks to close the table.
refusal-channel-not-allowed = On this server, Durak is played in { $channels }. Start your table there.
refusal-hosting-too-many = You are already hosting { $most } tables on this server, and that is the limit. Finish one, or close it with `/durak end`.
refusal-opening-too-fast = You have just closed or left several tables or nights. Wait a minute before you open another.

refusal-not-seated = You are not at this table. Tap Join before the deal, or use `/durak start` in another channel.
refusal-not-host = Only the host can do that. Ask them, or start your own table in another channel.
refusal-table-full = Every seat is taken.
refusal-already-dealt = The cards are already dealt. Players can use `/durak hand` or `/durak leave`, and others can tap I'm next.
refusal-too-few-seats = Durak needs two players. Wait for someone to join, or tap Add computer.
refusal-too-few-cards = A deck of { $deck } is enough for { $most } players, not { $seats }. Choose a bigger deck in House rules, or remove a seat.
refusal-teams-not-full = Teams play two against two or three against three. Wait for more players, or fill the empty seats with computers.
refusal-uneven-sides = A team can have three players at most. Someone must change side, or the host can shuffle the sides.
refusal-no-teams = This table has no teams. The host can turn them on in House rules.
refusal-not-alone = Someone has joined you. Tap Deal to play with them.

refusal-you-left = You left this table and cannot rejoin. The computer plays any cards you still had.
refusal-game-over = That game is over.
refusal-earlier-bout = That bout was already over, so nothing was played. Here is your hand now.
refusal-table-changed = The table changed just before your tap. Have another look.
refusal-not-legal = You can no longer play that. Here is your hand now.
refusal-attacker-first = Only one more card fits, and the attacker gets three seconds to play it first.
refusal-must-confirm = Only two players are left, so if you leave, you are the fool. Concede the game?
refusal-must-agree = Someone is already out, away or gone, so the computer will finish the game and the result will count. End the game?
refusal-last-to-leave = If you leave now, the computer plays the rest of your cards. The result counts, and you could be the fool. Leave the game?
refusal-sitting-out = You are sitting this game out. Tap Ready when it ends.
refusal-cannot-end = Only the players can end a game or a match. So can a moderator with Manage Messages who is not playing.
refusal-no-hints = Hints are off at this table. The host can turn them on before the next deal.

refusal-missing-permissions = I need these permissions in this channel: { $permissions }. Ask an admin, or try another channel.
refusal-no-thread = I could not open a thread for the table. Try again, or start it inside a thread.
refusal-unknown-button = That button no longer does anything. `/durak hand` shows your cards.
refusal-too-fast = Too many taps. Wait a few seconds.
refusal-not-saved = I could not save that, so nothing changed. Try again in a moment, and tell the bot's owner if it keeps happening.
refusal-unexpected = Something went wrong on my side. Your game is safe: `/durak hand` shows it.

## As Discord names them in a channel's settings

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-connect = Connect
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
