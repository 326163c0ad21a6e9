### Карти гравця. Усе в теперішньому часі: за іменем не дізнатися роду. .you — для власних ходів.

story-first-lead = { $name } показує найменший козир { $card }
    .you = У вас найменший козир, { $card }
story-take = { $name } вирішує взяти
    .you = Ви вирішуєте взяти
story-beaten = { $name } відбиває все: { $cards }
    .you = Ви відбиваєте все: { $cards }
story-taken =
    { $count ->
        [one] { $name } забирає { $count } карту: { $cards }
        [few] { $name } забирає { $count } карти: { $cards }
       *[many] { $name } забирає { $count } карт: { $cards }
    }
    .you =
        { $count ->
            [one] Ви забираєте { $count } карту: { $cards }
            [few] Ви забираєте { $count } карти: { $cards }
           *[many] Ви забираєте { $count } карт: { $cards }
        }
story-out = { $name } виходить із гри
story-swap = { $name } міняє { $gave } на відкритий козир { $got }
    .you = Ви міняєте { $gave } на відкритий козир { $got }

hand-you = Ви
hand-partner = напарник
hand-capped = останній дурень
hand-absent = немає на місці
hand-gone = не за столом
hand-paused = ⏸️ Пауза, бо { $names } не за столом. Якщо ніхто не повернеться, бот дограє партію { $when }.

time-turn = ⏳ { $allowed } на хід · час спливе { $when }
time-window = ⏳ { $allowed } · час спливе { $when }
time-short = ⏰ **Менше ніж { $seconds } секунд** · { $when }
time-seconds =
    { $count ->
        [60] Хвилина
        [180] Три хвилини
        [one] { $count } секунда
        [few] { $count } секунди
       *[many] { $count } секунд
    }
time-hours =
    { $count ->
        [24] Доба
        [one] { $count } година
        [few] { $count } години
       *[many] { $count } годин
    }

button-lead-several = Хід: { $cards }
button-transfer-several = Перевести: { $cards }
button-attack-several = Підкинути: { $cards }
button-show = Показати

moves-earlier = До цього: { $cards }
