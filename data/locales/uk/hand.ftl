### Карти гравця. Усе в теперішньому часі: за іменем не дізнатися роду. .you — для власних ходів.

story-you = Ви
story-first-lead = { $name }: найменший козир { $card }
story-take = { $name }: «Беру»
story-beaten = { $name }: відбито { $cards }
story-taken =
    { $count ->
        [one] { $name }: взято { $count } карту { $cards }
        [few] { $name }: взято { $count } карти { $cards }
       *[many] { $name }: взято { $count } карт { $cards }
    }
story-out = { $name }: карти скінчилися
story-swap = { $name }: { $gave } обміняно на відкриту { $got }

hand-partner = напарник
hand-absent = немає на місці
hand-gone = не за столом
hand-paused = ⏸️ Пауза, бо { $names } не за столом. Якщо ніхто не повернеться, бот дограє партію { $when }.

time-turn = ⏳ { $allowed } на хід · час спливе { $when }
time-window = ⏳ { $allowed }, щоб підкинути · час спливе { $when }
time-short = ⏰ **Менше ніж { $seconds } секунд** · { $when }
time-seconds =
    { $count ->
        [60] Хвилина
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
