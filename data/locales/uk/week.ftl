command-durak-admin-weekly = Вибрати канал для коротких підсумків тижня щопонеділка або вимкнути їх

week-title = Підсумки тижня
week-games =
    { $count ->
        [one] { $count } партія
        [few] { $count } партії
       *[many] { $count } партій
    }
week-solo-games =
    { $count ->
        [one] { $count } одиночна партія
        [few] { $count } одиночні партії
       *[many] { $count } одиночних партій
    }
week-fool = 🃏 Дурень тижня: { $names }
    .figure = { $count ->
        [one] у дурнях { $count } раз
        [few] у дурнях { $count } рази
       *[many] у дурнях { $count } разів
    }
week-best = 🏆 Найкращий гравець: { $names }
    .figure = сила гри за тиждень: { $skill }
week-streak = 🔥 Найдовша серія поразок: { $names }
    .figure = { $count ->
        [one] у дурнях { $count } раз поспіль
        [few] у дурнях { $count } рази поспіль
       *[many] у дурнях { $count } разів поспіль
    }
week-night-champion = 👑 Чемпіон вечора: { $names }
    .figure = вечорів: { $count }
week-night-fool = 🌙 Дурень вечора: { $names }
    .figure = вечорів: { $count }
week-solver = 🧩 Знавець задач: { $names }
    .figure = розв’язано: { $count }
week-puzzles = Усього задач дня розв’язано: { $solved } з { $count }
week-and-more = { $names } і ще { $count }

season-over = Сезон { $season } завершено
season-champion = 🏆 Чемпіон: { $names }
    .figure = сила гри за сезон: { $skill }
season-fool = 🃏 Дурень сезону: { $names }
    .figure = { $count ->
        [one] у дурнях { $count } раз
        [few] у дурнях { $count } рази
       *[many] у дурнях { $count } разів
    }

admin-weekly = Підсумки тижня
    .meaning = Щопонеділка: дурень тижня, найкращий гравець, найдовша серія, вечори та задачі. Нікого не згадує, а порожній тиждень пропускає. Там само оголошується кінець сезону.
    .prompt = Виберіть канал…
    .next = Цей тиждень закінчиться { $when }.
    .refused = Останні підсумки не опубліковано, я пробуватиму ще. Перевірте, чи можу я переглядати цей канал і надсилати в нього повідомлення. Помилка: { $reason }
changed-weekly = Підсумки тижня тепер виходять у { $value }.
    .off = Підсумки тижня вимкнено.
changed-weekly-gone = Підсумки тижня вимкнено: їхній канал видалено.
refusal-cannot-post-there = Нічого не змінилося: я не можу писати в { $channel }. Дозвольте мені переглядати цей канал і надсилати в нього повідомлення або виберіть інший.
