command-durak-leaderboard = Показать дураков этого сервера
command-durak-leaderboard-period = Какие партии считать. По умолчанию все
    .name = период
command-durak-leaderboard-period-all = За всё время
command-durak-leaderboard-period-season = За этот сезон
command-durak-leaderboard-period-month = За этот месяц
command-durak-leaderboard-period-week = За эту неделю
command-durak-leaderboard-by = По чему сортировать. По умолчанию по числу проигрышей
    .name = порядок
command-durak-leaderboard-by-fools = Сколько раз в дураках
command-durak-leaderboard-by-rate = Частота проигрышей против случайной
command-durak-leaderboard-by-skill = Сила игры
command-durak-leaderboard-by-solo = Сколько раз в дураках в одиночных партиях
command-durak-leaderboard-season = Номер сезона, который нужно показать
    .name = сезон
command-durak-stats = Показать статистику участника на этом сервере
command-durak-stats-member = Чью статистику. По умолчанию вашу
    .name = участник

board-fools = Таблица дураков
    .meaning = кто чаще всех в дураках
    .empty = Дураков пока нет. Позовите друга, и `/durak start` найдёт первого.
board-rate = Частота проигрышей
    .meaning = ×1 дал бы случай при том же числе игроков
    .empty = Частоты пока ни у кого нет. Нужно партий с людьми, где проиграл человек: { $count }.
board-skill = Сила игры
    .meaning = по порядку выхода, вначале 1000
    .empty = Рейтинга пока ни у кого нет. Хватит одной партии с другом: `/durak start`.
board-solo = Дураки-одиночки
    .meaning = когда соперники только боты
    .empty = Одиночных партий пока нет. Вызовите `/durak start` и нажмите «Играть с ботом».
board-empty-past = В том сезоне таких партий не было.

board-period-all = За всё время
board-period-season = Сезон { $season }
board-period-month = За этот месяц
board-period-week = За эту неделю

board-record =
    { $games ->
        [one] В дураках: { $fools } из { $games } партии · { $share }%
        [few] В дураках: { $fools } из { $games } партий · { $share }%
       *[many] В дураках: { $fools } из { $games } партий · { $share }%
    }
board-rate-figure = ×{ $whole },{ $hundredths }
board-rate-needs =
    { $count ->
        [one] До подсчёта ещё { $count } партия
        [few] До подсчёта ещё { $count } партии
       *[many] До подсчёта ещё { $count } партий
    }
board-rate-counts = В счёт идут партии, где проиграл человек
board-no-games = В этой таблице партий нет
board-hidden = Администратор скрыл вас из таблиц
board-recounting = ⏳ Идёт пересчёт после правки администратора.

board-tab-fools = Дураки
board-tab-rate = Частота
board-tab-skill = Сила
board-tab-solo = Соло
board-tab-all = Всё время
board-tab-season = Сезон
board-tab-month = Месяц
board-tab-week = Неделя
board-page = { $page } / { $pages }

stats-empty = Партий против людей пока нет. Откройте стол: `/durak start`.
stats-games = Партий: **{ $count }**
stats-fools = В дураках: **{ $count }** ({ $share }%)
stats-rate = Частота: **{ $rate }** от случайной
stats-no-rate =
    { $count ->
        [one] Частота: после { $count } партии
        [few] Частота: после { $count } партий
       *[many] Частота: после { $count } партий
    }
stats-no-rate-yet = В счёт идут партии, где проиграл человек: пока { $count }
stats-first-out = Первых мест: **{ $count }**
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
form-first-out = первое место
form-out = выход
form-draw = ничья
form-fool = дурак
