command-durak-puzzle = Решить сегодняшнюю концовку, видно только вам. Она у всех одна
command-durak-leaderboard-by-puzzle = Сколько концовок дня решено подряд

practice-lead = Ваш ход
practice-busy = Бот играет…
practice-partner = напарник
practice-held = У вас: { $cards }
practice-you-beat = Бито: вы отбились
practice-you-took =
    { $count ->
        [one] Вы взяли { $count } карту
        [few] Вы взяли { $count } карты
       *[many] Вы взяли { $count } карт
    }
practice-team-won = Ваша команда вышла, и не в дураках 🎉
practice-team-lost = На этот раз в дураках ваша команда
practice-wait = Подождать

review-retry = Переиграть
retry-caption = 🔁 Вторая попытка, без записи. За всех остальных играет сильный бот.
retry-start-over = Сначала
retry-lapsed = Эта попытка пропала. Она не записывалась, и у меня её больше нет: скорее всего, я перезапускался. Можно начать сначала, с отмеченного хода.

puzzle-unscored = Эта попытка вне зачёта
puzzle-task = Ваш ход. Найдите выигрыш
    .scored = Выигрывает только один ход. Ходят по одной карте. В зачёт идёт одна попытка, ничья не считается.
    .again = Выигрывает только один ход.
puzzle-solved = Решено! 🎉
puzzle-lost = Мимо: вы в дураках
puzzle-drawn = Мимо: только ничья
puzzle-streak =
    { $count ->
        [one] 🔥 { $count } день подряд
        [few] 🔥 { $count } дня подряд
       *[many] 🔥 { $count } дней подряд
    }
puzzle-next = Следующая концовка { $when }.
puzzle-lapsed = Эта концовка уже не идёт в зачёт, но её можно доиграть.
puzzle-button =
    .why = Почему?
    .again = Ещё раз
    .share = В чат
    .board = Серии
    .solution = Решение
    .today = Концовка дня
    .yesterday = Доиграть вчерашнюю
puzzle-shared = { $name } решает концовку дня с первой попытки
    .missed = { $name } не находит выигрыша в концовке дня. А вы найдёте?
    .already = Вы уже поделились этим результатом на этом сервере.
    .later = Вы уже поделились более новым результатом на этом сервере.

puzzle-slip = Ход { $card } упустил выигрыш
    .take = Взяв, вы упустили выигрыш
    .pass = Пас упустил выигрыш
puzzle-refuted =
    .lost = После этого бот выигрывает, как бы вы ни играли. Например:
    .lost-end = У вас на руках остаётся { $cards }
    .drawn = После этого бот может удержать ничью. При лучшей игре обеих сторон:
    .drawn-end = Карты кончаются у обоих сразу: ничья.
puzzle-solution = Как здесь выиграть
    .claim = Первый ход выигрывает при любой защите. Например:
    .end = Вы вышли, а у бота остаётся { $cards }
puzzle-you = Вы
    .lead = Вы ходите с { $card }.
    .attack = Вы подкидываете { $card }.
    .cover = Вы кроете картой { $card }.
    .take = Вы берёте.
    .must-take = Бить нечем, и вы берёте.
    .pass = Вы больше не подкидываете.
puzzle-computer = Бот
    .lead = Бот ходит с { $card }.
    .attack = Бот подкидывает { $card }.
    .cover = Бот кроет картой { $card }.
    .take = Бот решает взять.
    .must-take = Боту бить нечем, и он берёт.
    .pass = Бот больше не подкидывает.
puzzle-beaten = Бито.

board-tab-puzzle = Задачи
puzzle-board = Концовка дня
    .meaning = сколько дней подряд решена с первой попытки
    .empty = Здесь её ещё никто не играл. `/durak puzzle` откроет сегодняшнюю.
    .record = решено { $solved } из { $played } · лучшая серия { $longest }
