command-durak-night = Влаштувати вечір дурня: турнір на 4–60 людей
command-durak-night-rules = За якими правилами грати
    .name = правила
command-durak-night-rules-classic = Підкидний
command-durak-night-rules-transfer = Перевідний
command-durak-night-rules-night-one = Для новачків
command-durak-night-rounds = Скільки турів до фіналу дурнів. Типово 3
    .name = тури
command-durak-night-start = Коли почати, у найближчі два тижні, наприклад пт 20:00. Типово за кнопкою «Почати»
    .name = початок

button-signup = Записатися
button-begin = Почати
button-watch = Дивитися
button-organise = Керування
button-standings = Уся таблиця
button-night-back = Назад
button-encore = Ще вечір
    .scheduled = Знову за тиждень

night = 🌙 Вечір дурня
night-signed-up = Записалися: **{ $count }**
night-starts = Початок: { $date }, { $when }
night-begins = { $name } почне, коли всі зберуться.
night-needs = Потрібно, щоб зібралося хоча б { $fewest } людини.
    .planned = Потрібно, щоб зібралося хоча б { $fewest } людини. Якщо буде менше, зачекаємо ще п’ять хвилин.
night-organiser = Організатор: { $name }
night-rounds =
    { $count ->
        [one] { $count } тур і фінал дурнів
        [few] { $count } тури і фінал дурнів
       *[many] { $count } турів і фінал дурнів
    }
night-scoring = За партію можна отримати до 100 очок. Що більше суперників ви випередите, то більше очок.
night-calling = Ще не з нами: { $names }. Натисніть «Мої карти», інакше тур почнеться без вас { $when }.
night-round = Тур { $round } із { $rounds }
night-round-over = Тур { $round } із { $rounds } зіграно
night-final = Фінал дурнів
night-table = Стіл { $number }
night-hurried = Десять хвилин минуло: тепер на хід 20 секунд.
night-next-round = Наступний тур почнеться { $when } або щойно всі будуть готові.
night-next-final = Фінал дурнів почнеться { $when }. Грають { $names }.
night-next-result = Підсумки будуть { $when }.
night-not-seated = Не грають у цьому турі: { $names }
night-standings = Таблиця
night-gone = більше не грає
    .removed = прибрано з вечора
    .seat = прибрано з вечора, грає бот
night-void = анульовано
night-by-computer = 🤖 Очки, які за гравця набрав бот, у боротьбі за титул не враховуються.
night-why-final = У фіналістів найменше очок у середньому за партію: { $names }.
    .late = Не у фіналі через пізній прихід: { $names }.
    .lot = Очок стільки ж, як у фіналіста, але пощастило з жеребом: { $names }.
    .leader = Хто набрав найбільше очок без допомоги бота, до фіналу не йде: { $names }.
night-more = і ще { $count }
night-people =
    { $count ->
        [one] { $count } гравець
        [few] { $count } гравці
       *[many] { $count } гравців
    }

night-champion = 👑 Чемпіон: { $name }
night-no-champion = Вечір лишився без чемпіона
night-why-champion =
    .lot = Стільки ж очок: { $names }. Титул розіграно за жеребом.
    .games = Стільки ж очок: { $names }. Чемпіонові знадобилося менше партій.
    .left = Хто пішов або кого прибрали, чемпіоном стати не може.
    .final = Фіналіст чемпіоном стати не може.
night-fool = 🃏 Дурень вечора: { $name }
night-final-drawn = У фіналі нічия, тож вечір минув без дурня.
night-finalists = У фіналі дурнів: { $names }
night-picture = П’єдестал, на ньому чемпіон у короні
night-closed = Вечір не відбувся
night-closed-too-few = До початку зібралося менше чотирьох людей. Стіл для малої компанії відкриє `/durak start`.
night-closed-ended = Його скасували.
night-closed-deserted = Усі пішли.
night-closed-idle = Три години його ніхто не починав.
night-closed-missed = Його не вдалося почати за три години після призначеного часу.
night-closed-unreachable = Каналу більше немає, або він для мене закритий.
night-cut-too-few = На ще один тур забракло гравців.
night-cut-ended = Вечір завершено достроково.

night-you-signed-up = Вас записано
    .now = Коли вечір почнеться, карти з’являться тут.
    .later = Якщо на початку вас тут не буде, надійде одне сповіщення.
    .organiser = Коли всі зберуться, натисніть «Почати» в повідомленні вечора.
night-you-here = Ви в грі
night-you-next = Ви граєте з наступного туру
night-you-away = Ви пропускаєте гру
    .how = Щоб повернутися, натисніть «Мої карти».
night-you-left = Ви пішли з вечора
night-you-removed = Вас прибрали з вечора
night-you-barred = Вас прибрали з вечора: адміністратор закрив вам доступ до столів
night-you-void = Адміністратор анулював цю партію
night-you-out = Ви вийшли. Ваш стіл дограє
night-you-scored = Місце { $place } із { $of }: +{ $points }
night-you-fool = Ви лишилися в дурнях: +0
night-you-finalist = Ви у фіналі дурнів
night-you-placed = Ваше місце: **{ $place }** із { $of }
night-tables-playing = Столів, де ще грають: **{ $count }**
night-asleep = Це повідомлення більше не оновлюється. Натисніть «Мої карти».
night-watch-prompt = Дивитися за столом
night-watching = Ви дивитеся гру. Карт на руках вам не видно.

night-ping-call = { $mentions } На вас чекають на вечорі дурня. Натисніть «Мої карти», інакше тур почнеться без вас { $when }.
night-ping-hand = { $mentions } Карти роздано. Натисніть «Мої карти».
night-ping-turn = { $mentions } Ваш хід.

night-left = Ви пішли з вечора.
    .played = Ви пішли з вечора. Очки лишаються, а ваші карти дограє бот, зокрема й у фіналі дурнів. Стати чемпіоном можна, лише якщо записатися знову.
night-reposted = Повідомлення вечора знову внизу каналу.
night-organise = Керування вечором
    .remove = Прибрати гравця
    .remove-between = Прибрати: { $first } – { $last }
    .removed = { $name } більше не бере участі й не зможе записатися знову.
    .undo = Скасувати
    .readmitted = { $member } може записатися знову.
    .cut = Зробити цей тур останнім
    .was-cut = Турів більше не буде. Далі фінал дурнів.
    .end = Завершити вечір…
night-early = Почати зараз?
    .meaning = Усі чекають на нього в цей час. Хто не відгукнеться за дві хвилини, пропустить тур, а якщо не набереться четверо, вечір буде скасовано.
    .confirm = Почати зараз
night-cut = Зробити цей тур останнім?
    .meaning = Після нього буде фінал дурнів. Скасувати це не можна.
    .confirm = Останній тур
night-end = Завершити вечір?
    .unplayed = Він закриється без підсумків.
    .played = Розпочаті партії дограє бот, і їх буде зараховано, але не в боротьбі за титул. Фіналу дурнів не буде. Та якщо він уже триває або ви до нього потрапляєте, бот зіграє і його.
    .confirm = Завершити
    .done = Вечір завершено.

stats-champion = Чемпіон вечора: **{ $count }**
stats-night-fool = Дурень вечора: **{ $count }**

refusal-night-over = Цей вечір закінчився. Новий відкриє `/durak night`.
refusal-night-running = У цьому каналі триває вечір дурня. Долучайтеся через `/durak night` або оберіть інший канал.
refusal-night-planned = У цьому каналі на цей час уже є вечір з іншими правилами або кількістю турів. Запишіться в його повідомленні або оберіть інший час.
refusal-night-full = Усі місця зайнято (усього їх { $most }). Але ви можете дивитися гру.
refusal-night-too-few = Для вечора потрібно хоча б { $fewest } людини. Зачекайте на інших або відкрийте стіл командою `/durak start`.
refusal-night-too-late = Останній тур уже роздано, записуватися пізно. Але можна дивитися.
refusal-night-removed = Вас прибрали з цього вечора. Але можна дивитися.
refusal-night-not-in = Вас не записано на цей вечір.
refusal-not-organiser = Це може лише організатор вечора. Піти з вечора: `/durak leave`.
refusal-too-many-nights = Відкритих вечорів може бути { $channel } у каналі і { $member } в одного організатора. Запишіться на один із них або спершу завершіть його.
refusal-no-such-start = Оберіть час зі списку або введіть його, наприклад пт 20:00, завтра о 8 вечора або через 30 хвилин. Він має бути в найближчі два тижні. Часовий пояс сервера: { $zone }.
refusal-still-signed-up = Нічого не видалено: ви берете участь у вечорі дурня в { $channel }. Викличте там `/durak leave`, а якщо вже грали, дочекайтеся його кінця. Потім спробуйте знову.
