## Slow games by direct message

setting-direct-messages-off = Slow games in their thread
    .meaning = You are pinged there when it is your move.
setting-direct-messages-on = Slow games by direct message
    .meaning = Your cards come to you when it is your move.
direct-notice = Your turns will come by direct message. You can turn that off in `/durak settings`.
direct-with = Durak with { $names }
direct-alone = Your Durak table
direct-nobody = Nobody else is at the table. You can invite someone there, or leave.
direct-nudge = ⏰ **Your time runs out { $when }**
direct-played-out = The computer finished this game, because its channel is gone or I can no longer post there.
direct-retired = This game has moved to another message.

## In the thread, for someone who takes no direct messages

remind-host = { $mention }, your Durak table is waiting for you.
remind-dealt = { $mention }, your Durak game has been dealt.
remind-next = { $mention }, a game of your Durak match is over. Tap My cards, then Ready.
remind-vote = { $mention }, someone has voted to end your Durak game. Tap My cards to see.
remind-over = { $mention }, your Durak game is over.
remind-closed = { $mention }, your Durak table has closed without a game.
