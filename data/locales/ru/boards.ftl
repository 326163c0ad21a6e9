command-durak-leaderboard = Показать таблицу дураков
command-durak-leaderboard-period = Какие партии считать. По умолчанию все
    .name = период
command-durak-leaderboard-period-all = За всё время
command-durak-leaderboard-period-season = За этот сезон
command-durak-leaderboard-period-month = За этот месяц
command-durak-leaderboard-period-week = За эту неделю
command-durak-leaderboard-period-last-week = За прошлую неделю
command-durak-leaderboard-by = По чему сортировать. По умолчанию по числу проигрышей
    .name = порядок
command-durak-leaderboard-by-fools = Сколько раз в дураках
command-durak-leaderboard-by-rate = Частота проигрышей
command-durak-leaderboard-by-skill = Сила игры
command-durak-leaderboard-by-solo = Лестница соперников-ботов
command-durak-leaderboard-season = Номер сезона, который нужно показать
    .name = сезон
command-durak-stats = Показать статистику игрока
command-durak-stats-member = Чью статистику. По умолчанию вашу
    .name = участник

board-fools = Таблица дураков
    .choice = Сколько раз в дураках
    .meaning = Кто сколько раз оставался в дураках
    .empty = Дураков пока нет. Позовите друга, и `/durak start` найдёт первого.
board-rate = Частота проигрышей
    .choice = Частота проигрышей
    .meaning = Кто чаще проигрывает: ×1 — как все, ×2 — вдвое чаще
    .empty = Здесь пока никого нет. Сколько партий с людьми нужно сыграть: { $count }.
board-skill = Лучшие игроки
    .choice = Сила игры
    .meaning = Кто играет лучше всех. Все начинают с 1000
    .empty = Здесь пока никого нет. Хватит одной партии с другом: `/durak start`.
board-solo = Лестница соперников
    .choice = Против ботов
    .meaning = Кто победил больше соперников из шести
    .empty = Одиночных партий пока нет. Начните с `/durak start`.
board-puzzle = Знатоки задач
    .choice = Задача дня
    .meaning = Кто решает её больше всех дней подряд
    .empty = Здесь их ещё никто не решал. `/durak puzzle` откроет сегодняшнюю.
    .record = решено { $solved } из { $played }
    .longest = { $name }: лучшая серия — { $count }
board-empty-past = Тогда таких партий не было.
board-empty-period = Таких партий пока не было.

board-period-all = За всё время
board-period-week = За эту неделю
board-period-last-week = За прошлую неделю
board-period-month = За этот месяц
board-period-season = За этот сезон
board-season = Сезон { $season }

board-picture = Пьедестал: { $people }
    .empty = Пустой пьедестал
board-record = { $fools } из { $games }
board-new = новичок
board-key-moved = ▲▼ сдвиг в таблице с прошлой недели
    .fools = ▲▼ с прошлой недели. Выше — хуже
board-key-tied = +{ $count } у пьедестала: ещё { $count } на { $place }-м месте
board-key-cap = 🃏 последний дурак
board-key-skill = У каждой недели, месяца и сезона своя сила
board-rate-figure = ×{ $whole },{ $hundredths }
board-rate-needs =
    { $count ->
        [one] нужна ещё { $count } партия
        [few] нужны ещё { $count } партии
       *[many] нужно ещё { $count } партий
    }
board-rate-counts = Ничьи, проигрыши ботов и рано брошенные партии не в счёт
board-no-games = здесь партий нет
board-hidden = Администратор скрыл вас из таблиц
board-recounting = ⏳ Идёт пересчёт. Загляните чуть позже.
board-page = { $page } / { $pages }

stats-empty = Партий против людей пока нет. Откройте стол: `/durak start`.
stats-fools = В дураках: **{ $count }** из { $games } ({ $share }%)
stats-rate = Частота проигрышей: **{ $rate }** (×1 — как все)
stats-no-rate =
    { $count ->
        [one] Частота: после { $count } партии
        [few] Частота: после { $count } партий
       *[many] Частота: после { $count } партий
    }
stats-no-rate-yet = Пока { $count }. Ничьи, проигрыши ботов и рано брошенные партии не в счёт
stats-first-out = Побед: **{ $count }**
stats-draws = Ничьих: **{ $count }**
stats-epaulettes = Погоны: **{ $count }**
stats-streak = В дураках подряд: **{ $count }** (рекорд { $longest })
stats-skill = Сила игры: **{ $skill }**
stats-solo =
    { $games ->
        [one] Соло: в дураках { $fools } из { $games } партии
        [few] Соло: в дураках { $fools } из { $games } партий
       *[many] Соло: в дураках { $fools } из { $games } партий
    }
stats-nemesis = Главный соперник: **{ $name }**
    .times =
        { $count ->
            [one] Оставляет в дураках: { $count } раз
            [few] Оставляет в дураках: { $count } раза
           *[many] Оставляет в дураках: { $count } раз
        }
stats-partner = Лучший напарник: **{ $name }**
    .record = Общих побед: { $wins } из { $games }
stats-against = { $name } и { $caller }
stats-never-met = Друг против друга ещё не играли.
stats-together = Общих партий: **{ $count }**
stats-ahead = Кто выходит раньше: **{ $theirs }:{ $callers }**
stats-made-fool = Кто оставляет в дураках: **{ $theirs }:{ $callers }**
stats-form =
    { $count ->
        [1] Последняя партия
        [one] { $count } последняя партия
        [few] { $count } последние партии
       *[many] { $count } последних партий
    }
    .picture = График последних партий, от старых к новым: { $games }
form-first-out = победа
form-out = выход
form-draw = ничья
form-fool = дурак
