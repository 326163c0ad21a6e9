command-durak-leaderboard = Показати дурнів цього сервера
command-durak-leaderboard-period = Які партії рахувати. Типово всі
    .name = період
command-durak-leaderboard-period-all = За весь час
command-durak-leaderboard-period-season = За цей сезон
command-durak-leaderboard-period-month = За цей місяць
command-durak-leaderboard-period-week = За цей тиждень
command-durak-leaderboard-by = За чим упорядкувати. Типово за кількістю поразок
    .name = порядок
command-durak-leaderboard-by-fools = Скільки разів у дурнях
command-durak-leaderboard-by-rate = Частота поразок проти випадкової
command-durak-leaderboard-by-skill = Сила гри
command-durak-leaderboard-by-solo = Скільки разів у дурнях в одиночних партіях
command-durak-leaderboard-season = Номер сезону, який треба показати
    .name = сезон
command-durak-stats = Показати статистику учасника на цьому сервері
command-durak-stats-member = Чию статистику. Типово вашу
    .name = учасник

board-fools = Таблиця дурнів
    .meaning = хто найчастіше в дурнях
    .empty = Дурнів поки немає. Покличте друга, і `/durak start` знайде першого.
board-rate = Частота поразок
    .meaning = ×1 дав би випадок за такої ж кількості гравців
    .empty = Частоти ще ніхто не має. Потрібно партій із людьми, де програла людина: { $count }.
board-skill = Сила гри
    .meaning = за порядком виходу, спочатку 1000
    .empty = Рейтингу ще ніхто не має. Досить однієї партії з другом: `/durak start`.
board-solo = Дурні-одинаки
    .meaning = коли суперники лише боти
    .empty = Одиночних партій ще немає. Викличте `/durak start` і натисніть «Грати з ботом».
board-empty-past = Того сезону таких партій не було.

board-period-all = За весь час
board-period-season = Сезон { $season }
board-period-month = За цей місяць
board-period-week = За цей тиждень

board-record =
    { $games ->
        [one] У дурнях: { $fools } з { $games } партії · { $share }%
        [few] У дурнях: { $fools } з { $games } партій · { $share }%
       *[many] У дурнях: { $fools } з { $games } партій · { $share }%
    }
board-rate-figure = ×{ $whole },{ $hundredths }
board-rate-needs =
    { $count ->
        [one] До підрахунку ще { $count } партія
        [few] До підрахунку ще { $count } партії
       *[many] До підрахунку ще { $count } партій
    }
board-rate-counts = Рахуються партії, де програла людина
board-no-games = У цій таблиці партій немає
board-hidden = Адміністратор приховав вас із таблиць
board-recounting = ⏳ Триває перерахунок після зміни адміністратора.

board-tab-fools = Дурні
board-tab-rate = Частота
board-tab-skill = Сила
board-tab-solo = Соло
board-tab-all = Весь час
board-tab-season = Сезон
board-tab-month = Місяць
board-tab-week = Тиждень
board-page = { $page } / { $pages }

stats-empty = Партій проти людей ще немає. Відкрийте стіл: `/durak start`.
stats-games = Партій: **{ $count }**
stats-fools = У дурнях: **{ $count }** ({ $share }%)
stats-rate = Частота: **{ $rate }** від випадкової
stats-no-rate =
    { $count ->
        [one] Частота: після { $count } партії
        [few] Частота: після { $count } партій
       *[many] Частота: після { $count } партій
    }
stats-no-rate-yet = Рахуються партії, де програла людина: поки { $count }
stats-first-out = Перших місць: **{ $count }**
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
form-first-out = перше місце
form-out = вихід
form-draw = нічия
form-fool = дурень
