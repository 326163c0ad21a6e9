review-title = Разбор · заход { $bout } из { $bouts }
review-erased = Кто-то
review-passed = { $name } пасует
review-beaten = Бито: { $name } отбивает заход

review-better = Лучше: { $move }
review-estimate = Судя по тому, что вам было видно, ваш ход добавил около { $percent }% к шансу остаться в дураках.
review-certain = Это точно: концовка просчитана до конца.

review-marked =
    { $count ->
        [1] Дороже всего вам обошёлся заход { $bouts }.
       *[other] Дороже всего вам обошлись заходы { $bouts }.
    }
review-clean = Тренер не нашёл у вас серьёзных ошибок.
review-busy = Тренер занят, поэтому ходы пока не отмечены. Он попробует снова, когда вы перелистнёте страницу.

review-back = Назад
review-next = Далее
review-mark = К ⚠️

refusal-no-review = Разобрать можно только законченную партию этого сервера, а такой здесь не записано.
