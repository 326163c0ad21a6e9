language-name = Українська

cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карти
       *[many] { $count } карт
    }
thread-name = Дурень · { $host }

lobby-title = Дурень · за столом { $seats } з { $most }
lobby-calling = ⏳ { $names }, ви тут? Роздача почнеться { $when }.
seat-host = господар столу
seat-deals = роздає
seat-empty = *вільно*
lobby-against = проти

button-join = Сісти
button-leave = Піти
button-deal = Роздати
button-computer = Додати бота
button-rules = Правила
button-solo = Грати з ботом
button-guide = Як грати
button-seats = Гукнути
button-fill = Добрати ботів
button-side = Змінити команду
button-shuffle = Жереб
button-close = Закрити

house-rules = Правила столу
house-rules-read-only = Змінювати їх може лише господар столу.
house-rules-also = Ще змінилося: { $changes }
page-game = Гра
page-transfers = Перевід
page-rules = Підкидки
page-deal = Карти
page-table = Стіл
page-more = Ще
page-main = Назад
seating = Гравці
remove-seat = Прибрати гравця…
    .meaning = Гравець не зможе повернутися за цей стіл, доки ви його не запросите.
option-own = Власні правила

option-preset = Різновид гри
option-preset-classic = Підкидний
    .meaning = Класика: підкидають усі, до шести карт за кін.
option-preset-transfer = Перевідний
    .meaning = Як підкидний, але хід можна перевести на наступного.
option-preset-night-one = Для новачків
    .meaning = Прості правила, поради й три хвилини на хід. До рейтингу не йде.
option-preset-teams = Командний
    .meaning = Підкидний двоє на двоє або троє на троє.

option-teams = Команди
option-teams-off = Без команд
    .meaning = Хто останнім лишився з картами, той і дурень.
option-teams-on = Командами
    .meaning = Четверо або шестеро. Команда виграє та програє разом.

option-transfer = Переведення
option-transfer-off = Без переведення
    .meaning = Треба відбитися або взяти.
option-transfer-on = З переведенням
    .meaning = Доки нічого не покрито, можна покласти карту того ж номіналу й перевести хід на наступного.
option-show-trump = Показ козиря
option-show-trump-off = Переводять лише картою
    .meaning = Карту для переведення кладуть на стіл.
option-show-trump-on = Можна показати козиря
    .meaning = Козиря того ж номіналу досить показати, раз за кін.
option-first-transfer = Переведення в першому кону
option-first-transfer-off = Перший хід не переводять
    .meaning = У першому кону треба відбитися або взяти.
option-first-transfer-on = Переводять будь-який хід
    .meaning = Перевести можна й найперший хід.

option-throwers = Хто підкидає
option-throwers-all = Підкидають усі
    .meaning = Усі, крім захисника, можуть підкинути карту того ж номіналу, що на столі.
option-throwers-neighbours = Підкидають сусіди
    .meaning = Підкидати можуть лише сусіди захисника.
option-throwers-attacker = Підкидає нападник
    .meaning = Підкидати може лише той, хто ходить.

option-limit = Карт за кін
option-limit-six = До шести карт
    .meaning = Щонайбільше шість карт за кін, і не більше, ніж на руках у захисника.
option-limit-five-first = Перший відбій — 5 карт
    .meaning = До першого відбою щонайбільше п’ять карт, далі шість.
option-limit-hand = Без обмеження карт
    .meaning = За кін дають стільки карт, скільки їх у захисника.

option-throw-after-take = Коли захисник бере
option-throw-after-take-on = Підкидають навздогін
    .meaning = Тому, хто бере, ще можна підкинути, і він забере все.
option-throw-after-take-off = Навздогін не підкидають
    .meaning = Захисник забирає лише те, що вже на столі.

option-one-at-a-time = Поки захисник думає
option-one-at-a-time-off = Підкидають будь-коли
    .meaning = Можна підкинути, не чекаючи, доки покриють попередню карту.
option-one-at-a-time-on = По одній карті
    .meaning = Доки карту не покрито, підкидати не можна.

option-deck = Колода
option-deck-auto = За кількістю гравців
    .meaning = До чотирьох гравців 36 карт, на п’ятьох чи шістьох 52.
option-deck-24 = 24 карти
    .meaning = Від дев’ятки до туза. Коротка партія, до чотирьох гравців.
option-deck-36 = 36 карт
    .meaning = Від шістки до туза. Звичайна колода.
option-deck-52 = 52 карти
    .meaning = Від двійки до туза. Довга партія.

option-first-lead = Перший хід
option-first-lead-lowest-trump = Ходить найменший козир
    .meaning = Хто має найменшого козиря, той показує його й ходить першим.
option-first-lead-dealers-left = Ходить сусід роздавача
    .meaning = Роздавача визначає жереб, а першим ходить наступний гравець.

option-turned = Козир під колодою
option-turned-random = Внизу будь-яка карта
    .meaning = Її беруть останньою, тож за велику варто поборотися.
option-turned-lowest = Внизу найменший козир
    .meaning = Остання карта колоди — завжди найменший козир.
option-trump-swap = Обмін козиря
option-trump-swap-off = Козиря не міняють
    .meaning = Відкритий козир лежить до кінця колоди.
option-trump-swap-on = Обмін найменшого козиря
    .meaning = Доки є колода, найменшого козиря міняють на відкритого.

option-redeal = Перездача
option-redeal-never = Без перездачі
    .meaning = Грають тим, що роздали.
option-redeal-five-of-a-suit = П’ять у масть — перездача
    .meaning = Ніхто не почне з п’ятьма чи шістьма картами однієї масті.

option-dealer = Хто ходить у наступній партії
option-dealer-fool = Ходять з-під дурня
    .meaning = Наступну партію роздає дурень, а першим ходить гравець після нього.
option-dealer-against = Ходять під дурня
    .meaning = Наступну партію роздає дурень, і він же відбивається першим.
option-dealer-clockwise = Роздають по колу
    .meaning = З кожною партією перший хід переходить до наступного гравця.

option-pace = Темп
option-pace-quick = Швидкий темп
    .meaning = 20 секунд на хід і 6, щоб підкинути.
option-pace-normal = Звичайний темп
    .meaning = Хвилина на хід і 10 секунд, щоб підкинути.
option-pace-relaxed = Спокійний темп
    .meaning = Три хвилини на хід і 30 секунд, щоб підкинути.
option-pace-slow = Повільний темп
    .meaning = Доба на хід і 12 годин, щоб підкинути. Партія йде у власній гілці.

option-length = Тривалість гри
option-length-single = Одна партія
    .meaning = Одна роздача, один дурень.
option-length-match = Матч
    .meaning = Перемагає той, хто першим тричі лишить когось у дурнях.

option-hints = Поради
option-hints-off = Без порад
    .meaning = Поради є лише тоді, коли одна людина грає з ботами.
option-hints-on = З порадами
    .meaning = Кожен може спитати, як зіграв би бот.

option-language = Мова столу
    .meaning = Для того, що бачать усі. Свої карти кожен бачить своєю мовою.
