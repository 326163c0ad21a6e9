command-durak-puzzle = Розв’язати задачу дня. Вона в усіх одна, а вашу спробу бачите лише ви
command-durak-leaderboard-by-puzzle = Скільки задач дня розв’язано поспіль

practice-lead = Ваш хід
practice-busy = Бот грає…
practice-partner = напарник
practice-held = У вас: { $cards }
practice-you-beat = Відбій: ви відбилися
practice-you-took =
    { $count ->
        [one] Ви взяли { $count } карту
        [few] Ви взяли { $count } карти
       *[many] Ви взяли { $count } карт
    }
practice-team-won = Ваша команда вийшла й не лишилася в дурнях 🎉
practice-team-lost = Цього разу в дурнях ваша команда
practice-wait = Зачекати

review-retry = Переграти
retry-caption = 🔁 Ця спроба не йде в залік. За всіх інших грає Ведмідь.
retry-start-over = Спочатку
retry-lapsed = Ця спроба не збереглася: найімовірніше, я перезапускався. У залік вона й так не йшла. Можна почати знову з позначеного ходу.

puzzle-unscored = Ця спроба поза заліком
puzzle-task = Ваш хід. Знайдіть виграш
    .rules = Виграє лише один хід. Ходять по одній карті, нічия не рахується.
puzzle-solved = Розв’язано! 🎉
puzzle-lost = Не вийшло: ви в дурнях
puzzle-drawn = Не вийшло: лише нічия
puzzle-streak =
    { $count ->
        [one] 🔥 { $count } день поспіль
        [few] 🔥 { $count } дні поспіль
       *[many] 🔥 { $count } днів поспіль
    }
puzzle-try = Спроба { $number } з { $tries }
puzzle-tries-left =
    { $count ->
        [one] Залишилася { $count } спроба.
        [few] Залишилося { $count } спроби.
       *[many] Залишилося { $count } спроб.
    }
puzzle-stands = Ваш результат не змінився: { $grid }
puzzle-forgiven = Задачу за { $day } не розв’язано, але один день на тиждень пробачається.
puzzle-still-open = Вчорашню ще можна дограти, і вона піде в серію.
puzzle-streak-lost = Ваша серія перервалася. Пробачається лише один день на тиждень.
puzzle-another = Ще одна задача
    .text = Оберіть складність. На серію ця задача не впливає.
    .gone = Та задача застаріла, дограти її не можна.
puzzle-extra = Додаткова задача
    .easy = Легка
    .medium = Середня
    .hard = Складна
puzzle-next = Наступна задача з’явиться { $when }.
puzzle-lapsed = Ця задача вже не йде в залік, але її можна дограти.
puzzle-button =
    .why = Чому?
    .again = Ще раз
    .another = Ще задачу
    .share = У чат
    .board = Серії
    .solution = Розв’язок
    .today = Задача дня
    .yesterday = Дограти вчорашню
puzzle-shared = { $name }: задачу дня розв’язано
    .missed = { $name } не знаходить розв’язку задачі дня. А ви знайдете?
    .already = Ви вже поділилися цим результатом на цьому сервері.
    .later = Ви вже поділилися новішим результатом на цьому сервері.

puzzle-slip = Зігравши { $card }, ви втратили виграш
    .take = Узявши, ви втратили виграш
    .pass = Спасувавши, ви втратили виграш
puzzle-refuted =
    .lost = Після цього бот виграє, хоч би як ви грали. Наприклад:
    .lost-end = У вас на руках лишається { $cards }
    .drawn = Після цього бот може втримати нічию. За найкращої гри обох сторін:
    .drawn-end = Карти закінчуються в обох одразу: нічия.
puzzle-solution = Як тут виграти
    .claim = Перший хід виграє за будь-якого захисту. Наприклад:
    .end = Ви вийшли, а в бота лишається { $cards }
puzzle-you = Ви
    .lead = Ви ходите з { $card }.
    .attack = Ви підкидаєте { $card }.
    .cover = Ви криєте картою { $card }.
    .take = Ви берете.
    .must-take = Бити нічим, і ви берете.
    .pass = Ви більше не підкидаєте.
puzzle-computer = Бот
    .lead = Бот ходить з { $card }.
    .attack = Бот підкидає { $card }.
    .cover = Бот криє картою { $card }.
    .take = Бот вирішує взяти.
    .must-take = Ботові нічим бити, і він бере.
    .pass = Бот більше не підкидає.
puzzle-beaten = Відбій.
