closed = Цей стіл закрито
called-off = Партію скасовано. Дурня немає
closed-idle = Ніхто не грав.
closed-ended = Гру завершили достроково.
closed-deserted = Гравці розійшлися.
closed-unreachable = Каналу більше немає, або він для мене закритий.
closed-forfeited = Більше ніхто не лишився догравати матч.
closed-match-idle = Матч ніхто не продовжив, і переможця немає.
closed-match-ended = Матч завершили достроково, без переможця.
closed-match-deserted = Гравці розійшлися, і матч лишився без переможця.
closed-start-another = Відкрити новий: `/durak start`.
result-fool = { $name } у дурнях!
    .picture = Веселий блазень у ковпаку з дзвіночками тримає останні карти дурня
result-you = Цього разу в дурнях ви
result-draw = Нічия. Сьогодні без дурня!
result-held = На руках: { $cards }
result-unearned = Партію покинули рано або не вперше. Без приросту сили: { $names }.
    .all = Партію покинули рано або не вперше: сила не зростає.
result-pictured = У ковпаку з дзвіночками: { $names }
    .epaulettes =
        { $count ->
            [1] На плечі погон із шістки
           *[other] На плечах погони з шісток
        }
result-pictured-draw = Пліч-о-пліч і без ковпака: { $names }
result-skill = сила { $change }
    .climbed = сила { $change }, тепер № { $place }
    .shared = сила { $change }, ділить № { $place }
result-fool-place = тепер № { $place } серед дурнів
    .shared = ділить місце № { $place } серед дурнів
result-count =
    { $count ->
        [1] Уперше в дурнях
       *[other] { $count }-й ковпак
    }
result-count-solo =
    { $count ->
        [1] Перший ковпак від бота
       *[other] { $count }-й ковпак від бота
    }
result-sitting =
    { $count ->
        [one] Ковпаки за { $count } партію: { $caps }
        [few] Ковпаки за { $count } партії: { $caps }
       *[many] Ковпаки за { $count } партій: { $caps }
    }
    .others = інші
milestone-top-fool = 👑 { $name } тепер головний дурень сервера.
milestone-streak = 🔥 { $name } у дурнях { $count }-й раз поспіль: рекорд сервера.
milestone-round-count = 🎂 Ювілей: { $name } отримує { $count }-й ковпак.
milestone-round-games = 🎂 Це була партія № { $count } на сервері.
result-number = Партія { $number }
match-tally = Матч до { $goal }: { $tally }
match-won = 🏆 { $name } виграє матч
match-awaiting = До наступної партії ще не готові: { $names }.
match-dealt-without = ⏳ Роздача { $when }. Хто не встигне, пропустить партію.
match-goes-to = ⏳ Якщо більше ніхто не буде готовий, { $name } виграє матч { $when }.
button-again = Ще раз
button-ready = Я в грі
button-review = Розбір
button-board = Таблиця дурнів
    .short = Рейтинг

teams-fools = { $names } у дурнях!
teams-you-lose = Ваша команда в дурнях
teams-you-win = Ваша команда перемогла!
teams-held = { $name } лишається з { $cards }
teams-top-fools = 👑 { $name } тепер головні дурні сервера.
teams-round-count = 🎂 Ювілей: { $name } отримують свій { $count }-й ковпак.
teams-match-won = 🏆 { $name } виграють матч
teams-dealt-without = ⏳ Роздача { $when }. За тих, хто не готовий, зіграє бот.
teams-match-goes-to = ⏳ Якщо ніхто із суперників не буде готовий, { $name } виграють матч { $when }.
teams-forfeited = З іншої команди ніхто не лишився догравати матч.
