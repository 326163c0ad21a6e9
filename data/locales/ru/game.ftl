### Names cannot be declined and may be of any gender, so each is the subject of a verb in the present tense.
### A bout is «заход», the deck «колода», and a computer player «бот».

trump = Козырь { $trump }
stock =
    { $count ->
        [0] колода пуста
       *[other] в колоде { $count }
    }
seat-out = без карт
seat-away = 💤 нет на месте, играет бот
seat-left = не за столом, играет бот
seat-sitting-out = пропускает партию
seat-gone = не за столом
seat-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[many] { $count } очков
    }

table-leading = Ходит { $attacker }, отбивается { $defender }
table-defending = { $defender } отбивается
table-covered = { $defender } кроет. Подкинете?
table-taking = { $defender } берёт. Подкинете?
table-paused = Пауза: никого нет на месте
table-paused-until = Нажмите «Мои карты», иначе бот доиграет партию { $when }
table-picture = На столе: { $bout }
table-reposted = Стол теперь в конце канала { $channel }.

first-lead = { $name } показывает младший козырь { $card } и начинает
last-bout-beaten = { $name } отбивает все карты. Бито
last-bout-taken =
    { $count ->
        [one] { $name } забирает { $count } карту
        [few] { $name } забирает { $count } карты
       *[many] { $name } забирает { $count } карт
    }
moved-lead = { $name } ходит с { $card }
    .you = Вы ходите с { $card }
moved-attack = { $name } подкидывает { $card }
    .you = Вы подкидываете { $card }
moved-cover = { $name } бьёт { $target } картой { $card }
    .you = Вы бьёте { $target } картой { $card }
moved-transfer = { $name } кладёт { $card } и переводит
    .you = Вы кладёте { $card } и переводите
moved-show = { $name } показывает { $card } и переводит
    .you = Вы показываете { $card } и переводите
moved-take = { $name } берёт
vote =
    { $count ->
        [1] 🏳️ { $names } предлагает закончить партию.
       *[other] 🏳️ { $names } предлагают закончить партию.
    }
vote-match =
    { $count ->
        [1] 🏳️ { $names } предлагает закончить матч.
       *[other] 🏳️ { $names } предлагают закончить матч.
    }
vote-called-off = Партия останется без результата. Но если к тому времени кто-то выйдет из игры или отойдёт, её доиграет бот.
vote-played-out = Партию доиграет бот, и результат запишется.
vote-no-winner = Матч останется без победителя.
vote-unanswered = Если согласятся только те, у кого остались карты, он доиграет после голосования, а матч продолжится.
vote-how = Если согласны, введите `/durak end`. Голосование закончится { $when }.

button-hand = Мои карты
button-end = Закончить

prompt-lead = Ваш ход. Отбивается { $defender }
prompt-leading = Ходит { $attacker }
prompt-leading-at-you = Под вас ходит { $attacker }
prompt-beat = Бейте { $cards } или берите
prompt-beat-or-transfer = Бейте { $cards }, переводите или берите
prompt-transfer = Переводите { $cards } или берите
prompt-must-take = { $cards } бить нечем: берите
prompt-which = Какую карту побить картой { $card }?
prompt-how = Как сыграть { $card }?
prompt-throw = Подкиньте или пасуйте
prompt-throw-taken = { $defender } берёт. Подкиньте или пасуйте
prompt-may-add = { $defender } отбивается. Можно подкинуть
prompt-held-back = Секунду: сначала подкидывает { $attacker }
prompt-defending = { $defender } отбивается
prompt-covered = { $defender } кроет всё
prompt-taking = { $defender } берёт
prompt-you-covered = Вы всё побили, но могут подкинуть
prompt-you-take = Вы берёте
prompt-out = Вы вышли и не остались в дураках 🎉
prompt-left = За вас доигрывает бот

lesson-lead = Нажмите любую карту. Обычно ходят с мелкой.
lesson-cover = Нужна { $suit } постарше или любая { $trump }
lesson-cover-trump = Козырь бьётся только старшей { $trump }
lesson-cover-ace = Туза бьёт только козырь { $trump }
lesson-cover-top = Козырного туза не бьёт ничто
lesson-cover-each = На каждую нужна старшая карта её масти. Другие масти бьёт и любая { $trump }
lesson-transfer = Положите ещё одну карту { $rank }, чтобы перевести на следующего
lesson-throw = Подкидывают карты того же достоинства, что на столе
lesson-window = Вам могут подкинуть карты того же достоинства, что на столе

hand-waiting = Ждём раздачи
hand-waiting-host = Когда все сядут, нажмите на столе «Раздать».
hand-waiting-guest = Здесь появятся ваши карты. Их видите только вы.
hand-in-thread = Стол находится в { $thread }.
hand-unseated = Вы больше не сидите за этим столом.
hand-sitting-out = Вы пропускаете эту партию
hand-sitting-out-away = Ваши очки сохраняются. Нажмите «Мои карты», и следующая партия вас подождёт.
hand-sitting-out-back = Ваши очки сохраняются. Когда партия закончится, нажмите «Я в игре».
hand-asleep = 💤 Это сообщение больше не обновляется. Нажмите «Мои карты», чтобы получить новое.
hand-parked = Я не могу показать стол в его канале. Попросите администратора проверить там мои права.
    .permissions = Я не могу показать стол здесь. Попросите администратора дать мне в этом канале права: { $permissions }.
    .locked = Я не могу показать стол: ветка заблокирована. Модератор может её разблокировать.
    .private-thread = Я не могу показать стол, пока меня нет в этой приватной ветке. Упомяните здесь { $bot }, чтобы добавить меня.
    .voice = Я не могу показать стол в чате голосового канала. Попросите администратора дать мне право «Подключаться» или играйте в текстовом канале.
interrupted = ⏸️ У меня или у Discord был сбой, поэтому я остановил часы. Никто не потерял время.
hand-away = 💤 За вас играет бот. Нажмите «Мои карты», чтобы вернуться.
hand-clock-passed = ⌛ Время вышло, засчитан пас.
hand-clock-played = ⌛ Время вышло, за вас сыграл бот.
hand-whole =
    { $count ->
        [one] У вас { $count } карта: { $cards }
        [few] У вас { $count } карты: { $cards }
       *[many] У вас { $count } карт: { $cards }
    }

button-pass = Пас
button-take = Беру { $count }
button-cover = Побить
button-transfer = Перевести
button-cancel = Отмена
button-more = Ещё { $page }/{ $pages }
button-hint = Совет

hint-thinking = 💡 Думаю…
hint = 💡 **{ $move }** { $reason }
advice-attack = Сыграть { $card }.
advice-cover = Побить { $target } картой { $card }.
advice-transfer = Перевести картой { $card }.
advice-show = Показать { $card }.
advice-take = Взять.
advice-pass = Спасовать.
advice-wait = Подождать.
reason-only-move = Другого хода нет.
reason-solved-win = Это выигрыш при любом ответе.
reason-solved-draw = Это верная ничья, а верного выигрыша нет.
reason-last-card = Это ваша последняя карта.
reason-unbeatable = Побить её сопернику точно нечем.
reason-lead-pair = У вас есть ещё такие же, будет что подкинуть.
reason-partner-follows = У напарника есть карта того же достоинства.
reason-cheapest = Мельче у вас карт нет.
reason-cheapest-cover = Картой помельче вам её не побить.
reason-only-cover = Больше её побить нечем.
reason-pile-on = Сопернику придётся забрать и её.
reason-throw-in = Вы избавитесь от карты, а сопернику придётся отбивать больше.
reason-no-new-rank = Такое достоинство уже на столе, так что нового не подкинут.
reason-transfer = Вместо вас будет отбиваться следующий.
reason-team-transfer = Вместо вас будет отбиваться другая команда.
reason-show = Ход переведён, а козырь остаётся у вас.
reason-cannot-cover = Вам не отбиться, так что поберегите карты.
reason-take-keep-trumps = Чтобы отбиться, пришлось бы отдать козырь.
reason-pass-keep-trumps = Приберегите козыри.
reason-hold-back = То, что можно подкинуть, пока придержите.
reason-wait = Сначала посмотрите, чем ответит соперник.
reason-best-odds = Тренеру этот ход кажется лучшим.

remind-turn = { $mention }, ваш ход в «Дураке». Время выйдет { $when }.
remind-hand = { $mention }, ваши карты в «Дураке» больше не обновляются. Откройте их заново.
remind-deal = { $mention }, в «Дураке» сейчас раздача. Нажмите «Мои карты», чтобы сохранить место. Время выйдет { $when }.
remind-ready = { $mention }, матч ждёт вас. Нажмите «Мои карты», затем «Я в игре». Ожидание закончится { $when }.

left-table = Вы вышли из-за стола.
left-game = Вы ушли. Оставшиеся карты доиграет бот, а результат запишется вам.
left-match = Вы вышли из матча.
left-match-game = Вы вышли из матча. Оставшиеся карты доиграет бот, а результат партии запишется вам.
ended = Стол закрыт.
ended-match = Матч окончен.
ended-played-out = Партию доиграл бот.
voted = Ваш голос учтён. Партия закончится, когда согласятся все, кто играет.
voted-match = Ваш голос учтён. Матч закончится, когда согласятся все, кто на месте.
ask-concede-solo = Закончив сейчас, вы останетесь в дураках. Сдаться?
ask-concede-match = Закончив сейчас, вы останетесь в дураках и выйдете из матча. Сдать партию и матч?
ask-end-match = Кто-то уже вышел из игры или отсутствует, поэтому партию доиграет бот, и результат запишется. Закончить матч?
ask-leave-match = Если уйти сейчас, вы сдадите матч. Уйти?
ask-leave-match-game = Если уйти сейчас, вы выйдете из матча, а оставшиеся карты доиграет бот. Результат партии запишется. Уйти?
button-concede = Сдаться
button-play-out = Доиграть
