### Starting a slow game. $when is a countdown that Discord words itself, such as "in 2 days".

command-durak-start-pace = How long each move may take
    .name = pace
command-durak-start-pace-quick = Quick: 20 seconds a move
command-durak-start-pace-normal = Normal: a minute a move
command-durak-start-pace-relaxed = Relaxed: three minutes a move
command-durak-start-pace-slow = Slow: a day a move, by direct message

challenge = Challenge { $name }
    .now = Play now
    .slow = Slow game
    .now-meaning = **Play now** if you are both here.
    .slow-meaning = **Slow game** gives you a day for each move. Your turns come by direct message.

slow-invitation = { $mention }, { $name } invites you to a slow game of Durak, with a day for each move. The invitation runs out { $when }.
    .again = { $mention }, { $name } wants a rematch of your slow game of Durak. The invitation runs out { $when }.
    .off = If you join, your turns come by direct message. `/durak settings` turns those off, and invitations too.
    .meaning = I ping each of them once, and hold their seat for two days.

slow-start = I will deal once every guest has answered, if there are enough players.
    .joined = I will deal as soon as enough people have joined.
    .open = Once there are enough players, any of them can tap Deal.
    .ready = Any player can tap Deal. After two quiet days, I will deal by myself.

refusal-place-gone = I can no longer post where that game was played. Use `/durak start` in the server for a new one.
refusal-place-busy = There is another table in { $channel } now. Use `/durak start` in the server for a new one.
