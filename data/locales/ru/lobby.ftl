language-name = Русский

cards =
    { $count ->
        [one] { $count } карта
        [few] { $count } карты
       *[many] { $count } карт
    }
thread-name = Дурак · { $host }

lobby-title = Дурак · за столом { $seats } из { $most }
lobby-calling = ⏳ { $names }, вы здесь? Раздача начнётся { $when }.
seat-host = хозяин стола
seat-deals = сдаёт
seat-empty = *свободно*
lobby-against = против

button-join = Сесть
button-leave = Уйти
button-deal = Раздать
button-computer = Добавить бота
button-rules = Правила
button-solo = Играть с ботом
button-guide = Как играть
button-seats = Позвать
button-fill = Добрать ботов
button-side = Сменить команду
button-shuffle = Жребий
button-close = Закрыть

house-rules = Правила стола
house-rules-read-only = Менять их может только хозяин стола.
house-rules-also = Ещё изменилось: { $changes }
page-game = Игра
page-transfers = Перевод
page-rules = Подкидка
page-deal = Карты
page-table = Стол
page-more = Ещё
page-main = Назад
seating = Игроки
remove-seat = Убрать игрока…
    .meaning = Игрок не сможет вернуться за этот стол, пока вы его не позовёте.
option-own = Свои правила

option-preset = Вид игры
option-preset-classic = Подкидной
    .meaning = Классика: подкидывают все, до шести карт за заход.
option-preset-transfer = Переводной
    .meaning = Как подкидной, но ход можно перевести на следующего.
option-preset-night-one = Для новичков
    .meaning = Простые правила, советы и три минуты на ход. В рейтинг не идёт.
option-preset-teams = Командный
    .meaning = Подкидной двое на двое или трое на трое.

option-teams = Команды
option-teams-off = Без команд
    .meaning = Кто последним остался с картами, тот и дурак.
option-teams-on = Командами
    .meaning = Четверо или шестеро. Команда выигрывает и проигрывает вместе.

option-transfer = Перевод
option-transfer-off = Без перевода
    .meaning = Нужно отбиться или взять.
option-transfer-on = С переводом
    .meaning = Пока ничего не покрыто, можно положить карту того же достоинства и перевести ход на следующего.
option-show-trump = Показ козыря
option-show-trump-off = Перевод только картой
    .meaning = Карта для перевода кладётся на стол.
option-show-trump-on = Перевод показом козыря
    .meaning = Козырь того же достоинства можно лишь показать, раз за заход.
option-first-transfer = Перевод в первом заходе
option-first-transfer-off = Первый ход не переводят
    .meaning = В первом заходе нужно отбиться или взять.
option-first-transfer-on = Переводят любой ход
    .meaning = Перевести можно и самый первый ход.

option-throwers = Кто подкидывает
option-throwers-all = Подкидывают все
    .meaning = Все, кроме отбивающегося, могут подкинуть карту того же достоинства, что на столе.
option-throwers-neighbours = Подкидывают соседи
    .meaning = Подкидывать могут только соседи отбивающегося.
option-throwers-attacker = Подкидывает один
    .meaning = Подкидывать может только тот, кто ходит.

option-limit = Карт за заход
option-limit-six = До шести карт
    .meaning = Не больше шести карт за заход и не больше, чем на руках у отбивающегося.
option-limit-five-first = Первый отбой — пять карт
    .meaning = До первого отбоя не больше пяти карт, потом шесть.
option-limit-hand = Без ограничения карт
    .meaning = За заход дают столько карт, сколько их у отбивающегося.

option-throw-after-take = Когда игрок берёт
option-throw-after-take-on = Подкидывают вдогонку
    .meaning = Тому, кто берёт, ещё можно подкинуть, и он заберёт всё.
option-throw-after-take-off = Вдогонку не подкидывают
    .meaning = Игрок забирает только то, что уже на столе.

option-one-at-a-time = Пока игрок отбивается
option-one-at-a-time-off = Подкидывают сразу
    .meaning = Можно подкинуть, не дожидаясь, пока покроют предыдущую карту.
option-one-at-a-time-on = По одной карте
    .meaning = Пока карта не покрыта, подкидывать нельзя.

option-deck = Колода
option-deck-auto = Колода по числу игроков
    .meaning = До четырёх игроков 36 карт, на пятерых и шестерых 52.
option-deck-24 = 24 карты
    .meaning = От девятки до туза. Короткая партия, до четырёх игроков.
option-deck-36 = 36 карт
    .meaning = От шестёрки до туза. Обычная колода.
option-deck-52 = 52 карты
    .meaning = От двойки до туза. Долгая партия.

option-first-lead = Первый ход
option-first-lead-lowest-trump = Ходит младший козырь
    .meaning = У кого младший козырь, тот показывает его и ходит первым.
option-first-lead-dealers-left = Ходит сосед сдающего
    .meaning = Сдающего выбирает жребий, а первым ходит следующий игрок.

option-turned = Козырь под колодой
option-turned-random = Внизу любая карта
    .meaning = Её берут последней, так что за крупную стоит побороться.
option-turned-lowest = Внизу младший козырь
    .meaning = Последняя карта колоды — всегда младший козырь.
option-trump-swap = Обмен козыря
option-trump-swap-off = Козырь не меняют
    .meaning = Открытый козырь лежит до конца колоды.
option-trump-swap-on = Обмен младшего козыря
    .meaning = Пока есть колода, самый младший козырь меняют на открытый.

option-redeal = Пересдача
option-redeal-never = Без пересдачи
    .meaning = Играют тем, что сдали.
option-redeal-five-of-a-suit = Пять в масть — пересдача
    .meaning = Никто не начнёт с пятью или шестью картами одной масти.

option-dealer = Кто ходит в следующей партии
option-dealer-fool = Ходят из-под дурака
    .meaning = Следующую партию сдаёт дурак, а первым ходит игрок после него.
option-dealer-against = Ходят под дурака
    .meaning = Следующую партию сдаёт дурак, и он же отбивается первым.
option-dealer-clockwise = Сдают по кругу
    .meaning = С каждой партией первый ход переходит к следующему игроку.

option-pace = Темп
option-pace-quick = Быстрый темп
    .meaning = 20 секунд на ход и 6, чтобы подкинуть.
option-pace-normal = Обычный темп
    .meaning = Минута на ход и 10 секунд, чтобы подкинуть.
option-pace-relaxed = Спокойный темп
    .meaning = Три минуты на ход и 30 секунд, чтобы подкинуть.
option-pace-slow = Медленный темп
    .meaning = Сутки на ход и 12 часов, чтобы подкинуть. Партия идёт в своей ветке.

option-length = Длина игры
option-length-single = Одна партия
    .meaning = Одна раздача, один дурак.
option-length-match = Матч
    .meaning = Побеждает тот, кто первым трижды оставит кого-нибудь в дураках.

option-hints = Советы
option-hints-off = Без советов
    .meaning = Советы есть, только когда один человек играет с ботами.
option-hints-on = С советами
    .meaning = Каждый может спросить, как сыграл бы бот.

option-language = Язык стола
    .meaning = Для того, что видят все. Свои карты каждый видит на своём языке.
