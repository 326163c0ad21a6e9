## Slow games by direct message

setting-direct-messages-off = Повільні ігри в гілці
    .meaning = Коли ваш хід, бот згадає вас там.
setting-direct-messages-on = Повільні ігри в особистих повідомленнях
    .meaning = Коли ваш хід, бот надішле вам карти.
