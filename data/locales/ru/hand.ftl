### Карты игрока. Всё в настоящем времени: род по имени не узнать. .you — для своих ходов.

story-first-lead = { $name } показывает младший козырь { $card }
    .you = У вас младший козырь, { $card }
story-take = { $name } решает взять
    .you = Вы решаете взять
story-beaten = { $name } отбивает всё: { $cards }
    .you = Вы отбиваете всё: { $cards }
story-taken =
    { $count ->
        [one] { $name } забирает { $count } карту: { $cards }
        [few] { $name } забирает { $count } карты: { $cards }
       *[many] { $name } забирает { $count } карт: { $cards }
    }
    .you =
        { $count ->
            [one] Вы забираете { $count } карту: { $cards }
            [few] Вы забираете { $count } карты: { $cards }
           *[many] Вы забираете { $count } карт: { $cards }
        }
story-out = { $name } выходит из игры
story-swap = { $name } меняет { $gave } на открытый козырь { $got }
    .you = Вы меняете { $gave } на открытый козырь { $got }

hand-you = Вы
hand-partner = напарник
hand-capped = последний дурак
hand-absent = нет на месте
hand-gone = не за столом
hand-paused = ⏸️ Пауза. Мы ждём вас, { $names }. Если никто не вернётся, бот доиграет партию { $when }.

time-turn = ⏳ { $allowed } на ход · время выйдет { $when }
time-window = ⏳ { $allowed } · время выйдет { $when }
time-short = ⏰ **Меньше { $seconds } секунд** · { $when }
time-seconds =
    { $count ->
        [60] Минута
        [180] Три минуты
        [one] { $count } секунда
        [few] { $count } секунды
       *[many] { $count } секунд
    }
time-hours =
    { $count ->
        [24] Сутки
        [one] { $count } час
        [few] { $count } часа
       *[many] { $count } часов
    }

button-lead-several = Ход: { $cards }
button-transfer-several = Перевести: { $cards }
button-attack-several = Подкинуть: { $cards }
button-show = Показать

moves-earlier = До этого: { $cards }
