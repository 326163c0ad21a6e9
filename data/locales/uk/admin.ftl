command-durak-admin = Налаштувати «Дурня» на цьому сервері
command-durak-admin-settings = Показати налаштування сервера
command-durak-admin-rules = Вибрати правила й темп для нових столів
command-durak-admin-language = Вибрати мову столів і таблиць
command-durak-admin-time-zone = Вибрати часовий пояс, за яким починаються тижні й місяці
command-durak-admin-time-zone-zone = Введіть місто латинкою, наприклад Kyiv або Berlin
    .name = пояс
command-durak-admin-channels = Вибрати канали, де можна відкривати столи
command-durak-admin-threads = Створювати гілку для кожної партії, щоб у каналі йшло кілька водночас
command-durak-admin-threads-choice = Чи створювати гілку для кожної партії
    .name = вибір
command-durak-admin-threads-choice-on = Увімкнути
command-durak-admin-threads-choice-off = Вимкнути
command-durak-admin-fool-role = Вибрати роль, яку носить останній дурень
command-durak-admin-fool-role-role = Роль без дозволів. Не вказуйте, щоб переглянути поточну або вимкнути її
    .name = роль
command-durak-admin-season = Почати новий сезон. Старі таблиці збережуться
command-durak-admin-void = Анулювати партію. Її можна буде відновити
command-durak-admin-void-game = Номер під підсумком партії. Не вказуйте, щоб вибрати з нещодавніх
    .name = партія
command-durak-admin-restore = Повернути анульовану партію до таблиць
command-durak-admin-restore-game = Номер партії. Не вказуйте, щоб вибрати з анульованих
    .name = партія
command-durak-admin-export = Отримати результати сервера у файлі CSV
command-durak-admin-log = Показати, хто й що змінював

admin-settings = «Дурень» на цьому сервері
admin-on = Увімк.
admin-off = Вимк.
admin-rules = Типові правила
    .meaning = З них починається новий стіл. Господар столу може змінити їх до роздачі.
admin-language = Мова
    .meaning = Для столів і таблиць. Особисті відповіді кожен бачить своєю мовою.
admin-automatic = Автоматично
    .meaning = Мова сервера спільноти, а інакше мова того, хто викликав команду
admin-time-zone = Часовий пояс
admin-channels = Канали
    .meaning = Столи можна відкривати лише в цих каналах та їхніх гілках. Якщо нічого не вибрано, то всюди.
    .prompt = Виберіть канали…
    .clear = Дозволити всюди
admin-anywhere = Усюди
admin-threads = Гілка для кожної партії
    .not-here = У цьому каналі мені ще потрібні дозволи «Переглядати канал», «Створювати публічні гілки» та «Надсилати повідомлення в гілках».
admin-fool-role = Роль дурня
    .meaning = Її носить останній дурень. Одиночні партії не враховуються.
    .none = Ролі немає. Створіть роль без дозволів і вкажіть її в `/durak-admin fool-role`.
    .clear = Вимкнути
    .stuck = Не видається. { $why }

role-fault-deleted = Роль видалено.
role-fault-reserved = Цю роль видає Discord або інтеграція. Створіть для дурня нову.
role-fault-has-permissions = Вона має дозволи, і будь-хто отримав би їх, програвши. Зніміть їх: Налаштування сервера → Ролі.
role-fault-opens-channels = Один із каналів надає їй дозволи, і будь-хто отримав би їх, програвши. Приберіть її з дозволів того каналу.
role-fault-admin-cannot-manage = Ви не змогли б видати її самі: у вас немає дозволу «Керувати ролями».
role-fault-above-admin = Ви не змогли б видати її самі: вона не нижча за вашу найвищу роль.
role-fault-bot-cannot-manage = Мені потрібен дозвіл «Керувати ролями», а моє запрошення його не просить. Увімкніть його для моєї ролі: Налаштування сервера → Ролі.
role-fault-above-bot = Вона не нижча за мою найвищу роль. Перетягніть її під мою: Налаштування сервера → Ролі.

admin-unchanged = Так уже й було. Нічого не змінилося.
changed-setup = Нові столи · { $option }: **{ $value }**
changed-language = Мова нових столів і таблиць: { $value }.
    .off = Тепер мова вибирається автоматично.
changed-time-zone = Тижні й місяці тепер починаються опівночі за часом { $value }.
changed-channels = Столи тепер дозволено лише в { $value }.
    .off = Столи тепер дозволено всюди.
changed-threads = Кожна нова партія тепер матиме свою гілку.
    .off = Нові партії тепер ідуть у самому каналі.
changed-fool-role = Останній дурень тепер носить роль { $value }.
    .off = Дурень більше не носить ролі.
changed-season = Почався сезон { $season }.
changed-void = Партію { $game } анульовано.
changed-restore = Партію { $game } відновлено.

admin-log = Журнал змін
    .empty = Поки що нічого не змінювали.
    .newer = Новіші
    .older = Давніші
erased-member = Анонім

admin-season = Сезон
    .ask = Завершити сезон { $current } і почати сезон { $following }? Таблиця сезону почнеться з нуля, а стара залишиться в `/durak leaderboard`. Скасувати це неможливо.
    .confirm = Почати сезон { $following }
    .already = Сезон { $season } уже почався. Нічого не змінилося.
admin-cancel = Скасувати
    .done = Нічого не змінилося.
admin-void = Анулювати партію
    .meaning = Вона не враховуватиметься, але її можна відновити. Для давнішої партії вкажіть у команді її номер.
    .empty = Немає чого анулювати.
    .already = Партію { $game } уже анульовано.
admin-restore = Відновити партію
    .meaning = Вона знову враховуватиметься, ніби її не анулювали.
    .empty = Анульованих партій немає.
    .already = Партію { $game } не анульовано.
admin-pick-game = Виберіть партію…
admin-computer = Бот
admin-counts-follow = Рахунок оновлено. Рейтинги й серії незабаром буде перераховано.
admin-undo = Повернути як було
admin-export =
    { $count ->
        [one] { $count } партія, часовий пояс: { $zone }.
        [few] { $count } партії, часовий пояс: { $zone }.
       *[many] { $count } партій, часовий пояс: { $zone }.
    }
    .part = Файл { $part } з { $parts }.

refusal-not-admin = Для цього потрібен дозвіл «Керувати сервером». Попросіть адміністратора.
refusal-no-such-game = Партії { $game } немає в таблицях цього сервера. Викличте команду без номера й виберіть зі списку.
refusal-no-such-zone = Я не знаю такого часового поясу. Введіть латинкою найближче велике місто й виберіть зі списку.
refusal-no-results = На цьому сервері ще не дограно жодної партії. Відкрийте стіл: `/durak start`.
refusal-unfit-role = Роль { $role } не годиться для дурня. { $why }
permission-attach-files = Прикріплювати файли
