command-durak-admin-weekly = Выбрать канал для коротких итогов недели по понедельникам или отключить их

week-title = Итоги недели
week-games =
    { $count ->
        [one] { $count } партия
        [few] { $count } партии
       *[many] { $count } партий
    }
week-solo-games =
    { $count ->
        [one] { $count } одиночная партия
        [few] { $count } одиночные партии
       *[many] { $count } одиночных партий
    }
week-fool = 🃏 Дурак недели: { $names }
    .figure = { $count ->
        [one] в дураках { $count } раз
        [few] в дураках { $count } раза
       *[many] в дураках { $count } раз
    }
week-best = 🏆 Лучший игрок: { $names }
    .figure = сила игры за неделю: { $skill }
week-streak = 🔥 Самая длинная серия проигрышей: { $names }
    .figure = { $count ->
        [one] в дураках { $count } раз подряд
        [few] в дураках { $count } раза подряд
       *[many] в дураках { $count } раз подряд
    }
week-night-champion = 👑 Чемпион вечера: { $names }
    .figure = вечеров: { $count }
week-night-fool = 🌙 Дурак вечера: { $names }
    .figure = вечеров: { $count }
week-solver = 🧩 Знаток задач: { $names }
    .figure = решено: { $count }
week-puzzles = Всего задач дня решено: { $solved } из { $count }
week-and-more = { $names } и ещё { $count }

season-over = Сезон { $season } завершён
season-champion = 🏆 Чемпион: { $names }
    .figure = сила игры за сезон: { $skill }
season-fool = 🃏 Дурак сезона: { $names }
    .figure = { $count ->
        [one] в дураках { $count } раз
        [few] в дураках { $count } раза
       *[many] в дураках { $count } раз
    }

admin-weekly = Итоги недели
    .meaning = По понедельникам: дурак недели, лучший игрок, самая длинная серия, вечера и задачи. Никого не упоминает, а пустую неделю пропускает. Там же объявляется конец сезона.
    .prompt = Выберите канал…
    .next = Эта неделя закончится { $when }.
    .refused = Последние итоги не опубликованы, я буду пробовать ещё. Проверьте, могу ли я просматривать этот канал и отправлять в него сообщения. Ошибка: { $reason }
changed-weekly = Итоги недели теперь выходят в { $value }.
    .off = Итоги недели отключены.
changed-weekly-gone = Итоги недели отключены: их канал удалён.
refusal-cannot-post-there = Ничего не изменилось: я не могу писать в { $channel }. Разрешите мне просматривать этот канал и отправлять в него сообщения или выберите другой.
