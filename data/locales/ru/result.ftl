closed = Этот стол закрыт
called-off = Партия отменена. Дурака нет
closed-idle = Никто не играл.
closed-ended = Игру закончили досрочно.
closed-deserted = Игроки разошлись.
closed-unreachable = Канала больше нет, или он для меня закрыт.
closed-forfeited = Больше никто не остался доигрывать матч.
closed-match-idle = Матч никто не продолжил, и победителя нет.
closed-match-ended = Матч закончили досрочно, без победителя.
closed-match-deserted = Игроки разошлись, и матч остался без победителя.
closed-start-another = Открыть новый: `/durak start`.
result-fool = { $name } в дураках!
    .picture = Весёлый шут в колпаке с бубенцами держит последние карты дурака
result-you = На этот раз в дураках вы
result-draw = Ничья. Сегодня без дурака!
result-held = На руках: { $cards }
result-unearned = Партию бросили рано или не впервые. Без прибавки силы: { $names }.
    .all = Партию бросили рано или не впервые: сила не растёт.
result-pictured = В колпаке с бубенцами: { $names }
    .epaulettes =
        { $count ->
            [1] На плече погон из шестёрки
           *[other] На плечах погоны из шестёрок
        }
result-pictured-draw = Плечом к плечу и без колпака: { $names }
result-skill = сила { $change }
    .climbed = сила { $change }, теперь № { $place }
    .shared = сила { $change }, делит № { $place }
result-fool-place = теперь № { $place } среди дураков
    .shared = делит { $place }-е место среди дураков
result-count =
    { $count ->
        [1] Впервые в дураках
       *[other] { $count }-й колпак
    }
result-count-solo =
    { $count ->
        [1] Первый колпак от бота
       *[other] { $count }-й колпак от бота
    }
result-sitting =
    { $count ->
        [one] Колпаки за { $count } партию: { $caps }
        [few] Колпаки за { $count } партии: { $caps }
       *[many] Колпаки за { $count } партий: { $caps }
    }
    .others = другие
milestone-top-fool = 👑 { $name } теперь главный дурак сервера.
milestone-streak = 🔥 { $name } в дураках { $count }-й раз подряд: рекорд сервера.
milestone-round-count = 🎂 Юбилей: { $name } получает { $count }-й колпак.
milestone-round-games = 🎂 Это была { $count }-я партия на сервере.
result-number = Партия { $number }
match-tally = Матч до { $goal }: { $tally }
match-won = 🏆 { $name } выигрывает матч
match-awaiting = К следующей партии ещё не готовы: { $names }.
match-dealt-without = ⏳ Раздача { $when }. Кто не успеет, пропустит партию.
match-goes-to = ⏳ Если больше никто не будет готов, { $name } выиграет матч { $when }.
button-again = Ещё раз
button-ready = Я в игре
button-review = Разбор
button-board = Таблица дураков
    .short = Рейтинг

teams-fools = { $names } в дураках!
teams-you-lose = Ваша команда в дураках
teams-you-win = Ваша команда победила!
teams-held = { $name } остаётся с { $cards }
teams-top-fools = 👑 { $name } теперь главные дураки сервера.
teams-round-count = 🎂 Юбилей: { $name } получают свой { $count }-й колпак.
teams-match-won = 🏆 { $name } выигрывают матч
teams-dealt-without = ⏳ Раздача { $when }. За тех, кто не готов, сыграет бот.
teams-match-goes-to = ⏳ Если никто из соперников не будет готов, { $name } выиграют матч { $when }.
teams-forfeited = Из другой команды никто не остался доигрывать матч.
