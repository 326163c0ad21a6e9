### Names cannot be declined and may be of any gender, so each is the subject of a verb in the present tense.
### A bout is «кін», the deck «колода», and a computer player «бот».

trump = Козир { $trump }
stock =
    { $count ->
        [0] колода порожня
       *[other] у колоді { $count }
    }
seat-out = без карт
seat-away = 💤 немає на місці, грає бот
seat-left = не за столом, грає бот
seat-sitting-out = пропускає партію
seat-gone = не за столом
seat-points =
    { $count ->
        [one] { $count } очко
        [few] { $count } очки
       *[many] { $count } очок
    }

table-leading = Ходить { $attacker }, відбивається { $defender }
table-defending = { $defender } відбивається
table-covered = { $defender } криє. Підкинете?
table-taking = { $defender } бере. Підкинете?
table-paused = Пауза: нікого немає на місці
table-paused-until = Натисніть «Мої карти», інакше бот дограє партію { $when }
table-picture = На столі: { $bout }
table-reposted = Стіл тепер у кінці каналу { $channel }.

first-lead = { $name } показує найменший козир { $card } і починає
last-bout-beaten = { $name } відбиває всі карти. Відбій
last-bout-taken =
    { $count ->
        [one] { $name } забирає { $count } карту
        [few] { $name } забирає { $count } карти
       *[many] { $name } забирає { $count } карт
    }
moved-lead = { $name } ходить з { $card }
    .you = Ви ходите з { $card }
moved-attack = { $name } підкидає { $card }
    .you = Ви підкидаєте { $card }
moved-cover = { $name } б’є { $target } картою { $card }
    .you = Ви б’єте { $target } картою { $card }
moved-transfer = { $name } кладе { $card } і переводить
    .you = Ви кладете { $card } і переводите
moved-show = { $name } показує { $card } і переводить
    .you = Ви показуєте { $card } і переводите
moved-take = { $name } бере
vote =
    { $count ->
        [1] 🏳️ { $names } пропонує завершити партію.
       *[other] 🏳️ { $names } пропонують завершити партію.
    }
vote-match =
    { $count ->
        [1] 🏳️ { $names } пропонує завершити матч.
       *[other] 🏳️ { $names } пропонують завершити матч.
    }
vote-called-off = Партія лишиться без результату. Але якщо на той час хтось вийде з гри чи відійде, її дограє бот.
vote-played-out = Партію дограє бот, і результат зарахується.
vote-no-winner = Матч лишиться без переможця.
vote-unanswered = Якщо погодяться лише ті, у кого лишилися карти, він дограє після голосування, а матч триватиме.
vote-how = Якщо згодні, введіть `/durak end`. Голосування закінчиться { $when }.

button-hand = Мої карти
button-end = Завершити

prompt-lead = Ваш хід. Відбивається { $defender }
prompt-leading = Ходить { $attacker }
prompt-leading-at-you = Під вас ходить { $attacker }
prompt-beat = Бийте { $cards } або беріть
prompt-beat-or-transfer = Бийте { $cards }, переводьте або беріть
prompt-transfer = Переводьте { $cards } або беріть
prompt-must-take = { $cards } нічим бити: беріть
prompt-which = Яку карту побити картою { $card }?
prompt-how = Як зіграти { $card }?
prompt-throw = Підкиньте або пасуйте
prompt-throw-taken = { $defender } бере. Підкиньте або пасуйте
prompt-may-add = { $defender } відбивається. Можна підкинути
prompt-held-back = Стривайте: спершу підкидає { $attacker }
prompt-defending = { $defender } відбивається
prompt-covered = { $defender } криє все
prompt-taking = { $defender } бере
prompt-you-covered = Ви все побили, але можуть підкинути
prompt-you-take = Ви берете
prompt-out = Ви вийшли й не лишилися в дурнях 🎉
prompt-left = За вас дограє бот

lesson-lead = Натисніть будь-яку карту. Зазвичай ходять із дрібної.
lesson-cover = Потрібна старша { $suit } або будь-яка { $trump }
lesson-cover-trump = Козиря б’є лише старша { $trump }
lesson-cover-ace = Туза б’є лише козир { $trump }
lesson-cover-top = Козирного туза не б’є ніщо
lesson-cover-each = На кожну потрібна старша карта її масті. Інші масті б’є й будь-яка { $trump }
lesson-transfer = Покладіть ще одну карту { $rank }, щоб перевести на наступного
lesson-throw = Підкидають карти того ж номіналу, що на столі
lesson-window = Вам можуть підкинути карти того ж номіналу, що на столі

hand-waiting = Чекаємо на роздачу
hand-waiting-host = Коли всі сядуть, натисніть на столі «Роздати».
hand-waiting-guest = Тут з’являться ваші карти. Їх бачите лише ви.
hand-in-thread = Стіл чекає в { $thread }.
hand-unseated = Ви більше не сидите за цим столом.
hand-sitting-out = Ви пропускаєте цю партію
hand-sitting-out-away = Ваші очки зберігаються. Натисніть «Мої карти», і наступна партія на вас зачекає.
hand-sitting-out-back = Ваші очки зберігаються. Коли партія закінчиться, натисніть «Я в грі».
hand-asleep = 💤 Це повідомлення більше не оновлюється. Натисніть «Мої карти», щоб отримати нове.
hand-parked = Я не можу показати стіл у його каналі. Попросіть адміністратора перевірити там мої дозволи.
    .permissions = Я не можу показати стіл тут. Попросіть адміністратора дати мені в цьому каналі дозволи: { $permissions }.
    .locked = Я не можу показати стіл: гілку заблоковано. Модератор може її розблокувати.
    .private-thread = Я не можу показати стіл, доки мене немає в цій приватній гілці. Згадайте тут { $bot }, щоб додати мене.
    .voice = Я не можу показати стіл у чаті голосового каналу. Попросіть адміністратора дати мені дозвіл «Підключатися» або грайте в текстовому каналі.
interrupted = ⏸️ У мене або в Discord стався збій, тому я зупинив годинник. Ніхто не втратив часу.
hand-away = 💤 За вас грає бот. Натисніть «Мої карти», щоб повернутися.
hand-clock-passed = ⌛ Час вичерпано, зараховано пас.
hand-clock-played = ⌛ Час вичерпано, за вас зіграв бот.
hand-whole =
    { $count ->
        [one] У вас { $count } карта: { $cards }
        [few] У вас { $count } карти: { $cards }
       *[many] У вас { $count } карт: { $cards }
    }

button-pass = Пас
button-take = Беру { $count }
button-cover = Побити
button-transfer = Перевести
button-cancel = Скасувати
button-more = Ще { $page }/{ $pages }
button-hint = Порада

hint-thinking = 💡 Думаю…
hint = 💡 **{ $move }** { $reason }
advice-attack = Зіграти { $card }.
advice-cover = Побити { $target } картою { $card }.
advice-transfer = Перевести картою { $card }.
advice-show = Показати { $card }.
advice-take = Узяти.
advice-pass = Спасувати.
advice-wait = Зачекати.
reason-only-move = Іншого ходу немає.
reason-solved-win = Це виграш за будь-якої відповіді.
reason-solved-draw = Це гарантована нічия, а гарантованого виграшу немає.
reason-last-card = Це ваша остання карта.
reason-unbeatable = Суперникові точно нічим її побити.
reason-lead-pair = У вас є ще такі самі, буде що підкинути.
reason-partner-follows = У напарника є карта того ж номіналу.
reason-cheapest = Дрібнішої карти у вас немає.
reason-cheapest-cover = Дрібнішою картою вам її не побити.
reason-only-cover = Більше її побити нічим.
reason-pile-on = Суперникові доведеться забрати і її.
reason-throw-in = Ви позбудетеся карти, а суперникові доведеться відбивати більше.
reason-no-new-rank = Такий номінал уже на столі, тож нового не підкинуть.
reason-transfer = Замість вас відбиватиметься наступний.
reason-team-transfer = Замість вас відбиватиметься інша команда.
reason-show = Хід переведено, а козир лишається у вас.
reason-cannot-cover = Вам не відбитися, тож побережіть карти.
reason-take-keep-trumps = Щоб відбитися, довелося б віддати козиря.
reason-pass-keep-trumps = Прибережіть козирі.
reason-hold-back = Те, що можна підкинути, поки притримайте.
reason-wait = Спершу подивіться, чим відповість суперник.
reason-best-odds = Тренерові цей хід здається найкращим.

remind-turn = { $mention }, ваш хід у «Дурні». Час спливе { $when }.
remind-hand = { $mention }, ваші карти в «Дурні» більше не оновлюються. Відкрийте їх знову.
remind-deal = { $mention }, у «Дурні» зараз роздача. Натисніть «Мої карти», щоб зберегти місце. Час спливе { $when }.
remind-ready = { $mention }, матч чекає на вас. Натисніть «Мої карти», потім «Я в грі». Очікування закінчиться { $when }.

left-table = Ви встали з-за столу.
left-game = Ви пішли. Решту карт дограє бот, а результат зарахується вам.
left-match = Ви вийшли з матчу.
left-match-game = Ви вийшли з матчу. Решту карт дограє бот, а результат партії зарахується вам.
ended = Стіл закрито.
ended-match = Матч закінчено.
ended-played-out = Партію дограв бот.
voted = Ваш голос враховано. Партія завершиться, коли погодяться всі, хто грає.
voted-match = Ваш голос враховано. Матч завершиться, коли погодяться всі, хто на місці.
ask-concede-solo = Завершивши зараз, ви лишитеся в дурнях. Здатися?
ask-concede-match = Завершивши зараз, ви лишитеся в дурнях і вийдете з матчу. Здати партію й матч?
ask-end-match = Хтось уже вийшов із гри або відсутній, тому партію дограє бот, і результат зарахується. Завершити матч?
ask-leave-match = Якщо піти зараз, ви здасте матч. Піти?
ask-leave-match-game = Якщо піти зараз, ви вийдете з матчу, а решту карт дограє бот. Результат партії зарахується. Піти?
button-concede = Здатися
button-play-out = Дограти
