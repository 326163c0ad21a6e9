## Slow games by direct message

setting-direct-messages-off = Slow games in their thread
    .meaning = You are pinged there when it is your move.
setting-direct-messages-on = Slow games by direct message
    .meaning = Your cards come to you when it is your move.
