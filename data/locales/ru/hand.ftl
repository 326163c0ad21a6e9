### Карты игрока. Всё в настоящем времени: род по имени не узнать. .you — для своих ходов.

story-you = Вы
story-first-lead = { $name }: младший козырь { $card }
story-take = { $name }: «Беру»
story-beaten = { $name }: отбито { $cards }
story-taken =
    { $count ->
        [one] { $name }: взята { $count } карта { $cards }
        [few] { $name }: взяты { $count } карты { $cards }
       *[many] { $name }: взято { $count } карт { $cards }
    }
story-out = { $name }: карты кончились
story-swap = { $name }: { $gave } обменяна на открытую { $got }

hand-partner = напарник
hand-absent = нет на месте
hand-gone = не за столом
hand-paused = ⏸️ Пауза. Мы ждём вас, { $names }. Если никто не вернётся, бот доиграет партию { $when }.

time-turn = ⏳ { $allowed } на ход · время выйдет { $when }
time-window = ⏳ { $allowed }, чтобы подкинуть · время выйдет { $when }
time-short = ⏰ **Меньше { $seconds } секунд** · { $when }
time-seconds =
    { $count ->
        [60] Минута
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
