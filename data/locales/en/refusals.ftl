### Private answers to something that could not be done. Each says what to do instead.

refusal-no-table = There is no table in this channel. `/durak start` opens one.
refusal-in-thread = Your table is in { $thread }. Use that command there.
refusal-table-closed = That table has closed. `/durak start` opens a new one.
refusal-channel-busy = This channel already has a table. `/durak table` brings it to the bottom, or start yours in another channel or a thread.
refusal-already-playing = You already have a seat in this channel. `/durak hand` shows your cards, and `/durak end` asks to close the table.
refusal-channel-not-allowed = On this server, Durak is played in { $channels }. Start your table there.
refusal-hosting-too-many = You are hosting { $most } tables on this server, which is the most. Finish one, or close it with `/durak end`.
refusal-opening-too-fast = You have just closed or given up several tables or nights. Wait a minute before you open another.

refusal-not-seated = You have no seat at this table. Tap Join before the deal, or `/durak start` in another channel.
refusal-not-host = Only the host can do that. Ask them, or start your own table in another channel.
refusal-table-full = Every seat is taken.
refusal-already-dealt = The cards are already dealt. Players can use `/durak hand` or `/durak leave`, and others can tap I'm next.
refusal-too-few-seats = Durak needs two players. Wait for someone to join, or tap Add computer.
refusal-too-few-cards = A deck of { $deck } is enough for { $most } players, not { $seats }. Choose a bigger deck in House rules, or remove a seat.
refusal-teams-not-full = Teams play two against two or three against three. Wait for more players, or fill the empty seats with computers.
refusal-uneven-sides = A side holds three at most. Someone must change side, or the host can shuffle the sides.
refusal-no-teams = This table is not playing in teams. The host can choose them in House rules.
refusal-not-alone = Someone has joined you. Tap Deal to play with them.

refusal-you-left = You have left this table for good. The computer plays any cards that you still held.
refusal-game-over = That game is over.
refusal-earlier-bout = That tap was for an earlier bout, so nothing was played. This is your hand now.
refusal-table-changed = The table changed just before your tap. Have another look.
refusal-not-legal = That can no longer be played. This is your hand now.
refusal-attacker-first = The attacker has three seconds to fill the last place. Then you may.
refusal-must-confirm = Only two are still in, so leaving makes you the fool. Concede the game?
refusal-must-agree = Someone is out, away or has left, so the computer will play the game out, and the result will count. End the game?
refusal-last-to-leave = If you leave now, the computer plays out your cards. The result counts, and you may be the fool. Leave the game?
refusal-sitting-out = You sit this game out. Tap Ready when it ends.
refusal-cannot-end = Only its players can end a game or a match, or a member with Manage Messages who has no seat.
refusal-no-hints = Hints are off at this table. The host can turn them on before the next deal.

refusal-direct-message = Durak is played in a server. Use `/durak start` in one of its channels.
refusal-missing-permissions = I need these permissions in this channel: { $permissions }. Ask an admin, or try another channel.
refusal-no-thread = I could not open a thread for the table. Try again, or start it inside a thread.
refusal-unknown-button = That button no longer does anything. `/durak hand` shows your cards.
refusal-too-fast = Too many taps. Wait a few seconds.
refusal-not-saved = That could not be saved, so nothing changed. Try again in a moment, and tell the bot's owner if it goes on.
refusal-unexpected = Something went wrong on my side. Your game is safe: `/durak hand` shows it.

## As Discord names them in a channel's settings

permission-view-channel = View Channel
permission-send-messages = Send Messages
permission-connect = Connect
permission-send-messages-in-threads = Send Messages in Threads
permission-create-public-threads = Create Public Threads
