## Slow games by direct message

setting-direct-messages-off = Медленные игры в ветке
    .meaning = Когда ваш ход, бот упомянет вас там.
setting-direct-messages-on = Медленные игры в личных сообщениях
    .meaning = Когда ваш ход, бот пришлёт вам карты.
