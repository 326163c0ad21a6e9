command-durak-puzzle = Решить задачу дня. Она у всех одна, а вашу попытку видите только вы
command-durak-leaderboard-by-puzzle = Сколько задач дня решено подряд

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
practice-team-won = Ваша команда вышла и не осталась в дураках 🎉
practice-team-lost = На этот раз в дураках ваша команда
practice-wait = Подождать

review-retry = Переиграть
retry-caption = 🔁 Эта попытка не идёт в зачёт. За всех остальных играет Медведь.
retry-start-over = Сначала
retry-lapsed = Эта попытка не сохранилась: скорее всего, я перезапускался. В зачёт она и так не шла. Можно начать заново с отмеченного хода.

puzzle-unscored = Эта попытка вне зачёта
puzzle-task = Ваш ход. Найдите выигрыш
    .rules = Выигрывает только один ход. Ходят по одной карте, ничья не считается.
puzzle-solved = Решено! 🎉
puzzle-lost = Не вышло: вы в дураках
puzzle-drawn = Не вышло: только ничья
puzzle-streak =
    { $count ->
        [one] 🔥 { $count } день подряд
        [few] 🔥 { $count } дня подряд
       *[many] 🔥 { $count } дней подряд
    }
puzzle-try = Попытка { $number } из { $tries }
puzzle-tries-left =
    { $count ->
        [one] Осталась { $count } попытка.
        [few] Осталось { $count } попытки.
       *[many] Осталось { $count } попыток.
    }
puzzle-stands = Ваш результат прежний: { $grid }
puzzle-forgiven = Задача за { $day } не решена, но один день в неделю прощается.
puzzle-still-open = Вчерашнюю ещё можно доиграть, и она пойдёт в серию.
puzzle-streak-lost = Ваша серия прервалась. Прощается только один день в неделю.
puzzle-another = Ещё одна задача
    .text = Выберите сложность. На серию эта задача не влияет.
    .gone = Та задача устарела, доиграть её нельзя.
puzzle-extra = Дополнительная задача
    .easy = Лёгкая
    .medium = Средняя
    .hard = Трудная
puzzle-next = Следующая задача появится { $when }.
puzzle-lapsed = Эта задача уже не идёт в зачёт, но её можно доиграть.
puzzle-button =
    .why = Почему?
    .again = Ещё раз
    .another = Ещё задачу
    .share = В чат
    .board = Серии
    .solution = Решение
    .today = Задача дня
    .yesterday = Доиграть вчерашнюю
puzzle-shared = { $name }: задача дня решена
    .missed = { $name } не находит решения задачи дня. А вы найдёте?
    .already = Вы уже поделились этим результатом на этом сервере.
    .later = Вы уже поделились более новым результатом на этом сервере.

puzzle-slip = Сыграв { $card }, вы упустили выигрыш
    .take = Взяв, вы упустили выигрыш
    .pass = Спасовав, вы упустили выигрыш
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
