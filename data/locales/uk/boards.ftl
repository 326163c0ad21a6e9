command-durak-leaderboard = Показати таблицю дурнів
command-durak-leaderboard-period = Які партії рахувати. Типово всі
    .name = період
command-durak-leaderboard-period-all = За весь час
command-durak-leaderboard-period-season = За цей сезон
command-durak-leaderboard-period-month = За цей місяць
command-durak-leaderboard-period-week = За цей тиждень
command-durak-leaderboard-period-last-week = За минулий тиждень
command-durak-leaderboard-by = За чим упорядкувати. Типово за кількістю поразок
    .name = порядок
command-durak-leaderboard-by-fools = Скільки разів у дурнях
command-durak-leaderboard-by-rate = Частота поразок
command-durak-leaderboard-by-skill = Сила гри
command-durak-leaderboard-by-solo = Драбина суперників-ботів
command-durak-leaderboard-season = Номер сезону, який треба показати
    .name = сезон
command-durak-stats = Показати статистику гравця
command-durak-stats-member = Чию статистику. Типово вашу
    .name = учасник

board-fools = Таблиця дурнів
    .choice = Скільки разів у дурнях
    .meaning = Хто найбільше разів лишався в дурнях
    .empty = Дурнів поки немає. Покличте друга, і `/durak start` знайде першого.
board-rate = Частота поразок
    .choice = Частота поразок
    .meaning = Хто частіше програє: ×1 — як усі, ×2 — удвічі частіше
    .empty = Тут поки нікого немає. Скільки партій із людьми треба зіграти: { $count }.
board-skill = Найкращі гравці
    .choice = Сила гри
    .meaning = Хто грає найкраще. Усі починають із 1000
    .empty = Тут поки нікого немає. Досить однієї партії з другом: `/durak start`.
board-solo = Драбина суперників
    .choice = Проти ботів
    .meaning = Хто переміг найбільше суперників із шести
    .empty = Одиночних партій ще немає. Почніть із `/durak start`.
board-puzzle = Знавці задач
    .choice = Задача дня
    .meaning = Хто розв’язує її найбільше днів поспіль
    .empty = Тут їх ще ніхто не розв’язував. `/durak puzzle` відкриє сьогоднішню.
    .record = розв’язано { $solved } з { $played }
    .longest = { $name }: найкраща серія — { $count }
board-empty-past = Тоді таких партій не було.
board-empty-period = Таких партій поки не було.

board-period-all = За весь час
board-period-week = За цей тиждень
board-period-last-week = За минулий тиждень
board-period-month = За цей місяць
board-period-season = За цей сезон
board-season = Сезон { $season }

board-picture = П’єдестал: { $people }
    .empty = Порожній п’єдестал
board-record = { $fools } з { $games }
board-new = новачок
board-key-moved = ▲▼ зсув у таблиці з минулого тижня
    .fools = ▲▼ з минулого тижня. Вище — гірше
board-key-tied = +{ $count } біля п’єдесталу: ще { $count } на { $place }-му місці
board-key-cap = 🃏 останній дурень
board-key-skill = Кожен тиждень, місяць і сезон має свою силу
board-rate-figure = ×{ $whole },{ $hundredths }
board-rate-needs =
    { $count ->
        [one] потрібна ще { $count } партія
        [few] потрібні ще { $count } партії
       *[many] потрібно ще { $count } партій
    }
board-rate-counts = Нічиї, поразки ботів і рано покинуті партії не рахуються
board-no-games = тут партій немає
board-hidden = Адміністратор приховав вас із таблиць
board-recounting = ⏳ Триває перерахунок. Загляньте трохи згодом.
board-page = { $page } / { $pages }

stats-empty = Партій проти людей ще немає. Відкрийте стіл: `/durak start`.
stats-fools = У дурнях: **{ $count }** з { $games } ({ $share }%)
stats-rate = Частота поразок: **{ $rate }** (×1 — як усі)
stats-no-rate =
    { $count ->
        [one] Частота: після { $count } партії
        [few] Частота: після { $count } партій
       *[many] Частота: після { $count } партій
    }
stats-no-rate-yet = Поки { $count }. Нічиї, поразки ботів і рано покинуті партії не рахуються
stats-first-out = Перемог: **{ $count }**
stats-draws = Нічиїх: **{ $count }**
stats-epaulettes = Погони: **{ $count }**
stats-streak = У дурнях поспіль: **{ $count }** (рекорд { $longest })
stats-skill = Сила гри: **{ $skill }**
stats-solo =
    { $games ->
        [one] Соло: у дурнях { $fools } з { $games } партії
        [few] Соло: у дурнях { $fools } з { $games } партій
       *[many] Соло: у дурнях { $fools } з { $games } партій
    }
stats-nemesis = Головний суперник: **{ $name }**
    .times =
        { $count ->
            [one] Лишає в дурнях: { $count } раз
            [few] Лишає в дурнях: { $count } рази
           *[many] Лишає в дурнях: { $count } разів
        }
stats-partner = Найкращий напарник: **{ $name }**
    .record = Спільних перемог: { $wins } з { $games }
stats-against = { $name } і { $caller }
stats-never-met = Одне проти одного ще не грали.
stats-together = Спільних партій: **{ $count }**
stats-ahead = Хто виходить раніше: **{ $theirs }:{ $callers }**
stats-made-fool = Хто лишає в дурнях: **{ $theirs }:{ $callers }**
stats-form =
    { $count ->
        [1] Остання партія
        [one] { $count } остання партія
        [few] { $count } останні партії
       *[many] { $count } останніх партій
    }
    .picture = Графік останніх партій, від давніших до нових: { $games }
form-first-out = перемога
form-out = вихід
form-draw = нічия
form-fool = дурень
