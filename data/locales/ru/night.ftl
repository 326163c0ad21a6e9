command-durak-night = Устроить вечер дурака: турнир на 4–60 человек
command-durak-night-rules = По каким правилам играть
    .name = правила
command-durak-night-rules-classic = Подкидной
command-durak-night-rules-transfer = Переводной
command-durak-night-rules-night-one = Для новичков
command-durak-night-rounds = Сколько туров до финала дураков. По умолчанию 3
    .name = туры
command-durak-night-start = Когда начать, в ближайшие две недели, например пт 20:00. По умолчанию по кнопке «Начать»
    .name = начало

button-signup = Записаться
button-begin = Начать
button-watch = Смотреть
button-organise = Управление
button-standings = Вся таблица
button-night-back = Назад
button-encore = Ещё вечер
    .scheduled = Снова через неделю

night = 🌙 Вечер дурака
night-signed-up = Записались: **{ $count }**
night-starts = Начало: { $date }, { $when }
night-begins = { $name } начнёт, когда все соберутся.
night-needs = Нужно, чтобы собралось хотя бы { $fewest } человека.
    .planned = Нужно, чтобы собралось хотя бы { $fewest } человека. Если будет меньше, подождём ещё пять минут.
night-organiser = Организатор: { $name }
night-rounds =
    { $count ->
        [one] { $count } тур и финал дураков
        [few] { $count } тура и финал дураков
       *[many] { $count } туров и финал дураков
    }
night-scoring = За партию можно получить до 100 очков. Чем больше соперников вы опередите, тем больше очков.
night-calling = Ждём вас, { $names }. Нажмите «Мои карты», иначе тур начнётся без вас { $when }.
night-round = Тур { $round } из { $rounds }
night-round-over = Тур { $round } из { $rounds } сыгран
night-final = Финал дураков
night-table = Стол { $number }
night-hurried = Десять минут прошло: теперь на ход 20 секунд.
night-next-round = Следующий тур начнётся { $when } или как только все будут готовы.
night-next-final = Финал дураков начнётся { $when }. Играют { $names }.
night-next-result = Итоги будут { $when }.
night-not-seated = Не играют в этом туре: { $names }
night-standings = Таблица
night-gone = больше не играет
    .removed = убрали с вечера
    .seat = убрали с вечера, играет бот
night-void = аннулирована
night-by-computer = 🤖 Очки, которые за игрока набрал бот, в борьбе за титул не учитываются.
night-why-final = У финалистов меньше всего очков в среднем за партию: { $names }.
    .late = Не в финале из-за позднего прихода: { $names }.
    .lot = Очков столько же, сколько у финалиста, но повезло со жребием: { $names }.
    .leader = Кто набрал больше всех очков без помощи бота, в финал не идёт: { $names }.
night-more = и ещё { $count }
night-people =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[many] { $count } игроков
    }

night-champion = 👑 Чемпион: { $name }
night-no-champion = Вечер остался без чемпиона
night-why-champion =
    .lot = Столько же очков: { $names }. Титул разыгран по жребию.
    .games = Столько же очков: { $names }. Чемпиону понадобилось меньше партий.
    .left = Кто ушёл или кого убрали, чемпионом стать не может.
    .final = Финалист чемпионом стать не может.
night-fool = 🃏 Дурак вечера: { $name }
night-final-drawn = В финале ничья, так что вечер обошёлся без дурака.
night-finalists = В финале дураков: { $names }
night-picture = Пьедестал, на нём чемпион в короне
night-closed = Вечер не состоялся
night-closed-too-few = К началу собралось меньше четырёх человек. Стол для малой компании откроет `/durak start`.
night-closed-ended = Его отменили.
night-closed-deserted = Все ушли.
night-closed-idle = Три часа его никто не начинал.
night-closed-missed = Его не удалось начать за три часа после назначенного времени.
night-closed-unreachable = Канала больше нет, или он для меня закрыт.
night-cut-too-few = На ещё один тур не хватило игроков.
night-cut-ended = Вечер закончен досрочно.

night-you-signed-up = Вы записаны
    .now = Когда вечер начнётся, карты появятся здесь.
    .later = Если к началу вас здесь не будет, придёт одно уведомление.
    .organiser = Когда все соберутся, нажмите «Начать» в сообщении вечера.
night-you-here = Вы в игре
night-you-next = Вы играете со следующего тура
night-you-away = Вы пропускаете игру
    .how = Чтобы вернуться, нажмите «Мои карты».
night-you-left = Вы ушли с вечера
night-you-removed = Вас убрали с вечера
night-you-barred = Вас убрали с вечера: администратор закрыл вам доступ к столам
night-you-void = Администратор аннулировал эту партию
night-you-out = Вы вышли. Ваш стол доигрывает
night-you-scored = Место { $place } из { $of }: +{ $points }
night-you-fool = Вы остались в дураках: +0
night-you-finalist = Вы в финале дураков
night-you-placed = Ваше место: **{ $place }** из { $of }
night-tables-playing = Столов, где ещё играют: **{ $count }**
night-asleep = Это сообщение больше не обновляется. Нажмите «Мои карты».
night-watch-prompt = Смотреть за столом
night-watching = Вы смотрите игру. Карт на руках вам не видно.

night-ping-call = { $mentions } Вас ждут на вечере дурака. Нажмите «Мои карты», иначе тур начнётся без вас { $when }.
night-ping-hand = { $mentions } Карты розданы. Нажмите «Мои карты».
night-ping-turn = { $mentions } Ваш ход.

night-left = Вы ушли с вечера.
    .played = Вы ушли с вечера. Очки остаются, а ваши карты доиграет бот, в том числе в финале дураков. Стать чемпионом можно, только если записаться снова.
night-reposted = Сообщение вечера снова внизу канала.
night-organise = Управление вечером
    .remove = Убрать игрока
    .remove-between = Убрать: { $first } – { $last }
    .removed = { $name } больше не участвует и не сможет записаться снова.
    .undo = Отменить
    .readmitted = { $member } может записаться снова.
    .cut = Сделать этот тур последним
    .was-cut = Туров больше не будет. Дальше финал дураков.
    .end = Закончить вечер…
night-early = Начать сейчас?
    .meaning = Все ждут его к этому времени. Кто не откликнется за две минуты, пропустит тур, а если не наберётся четверых, вечер отменится.
    .confirm = Начать сейчас
night-cut = Сделать этот тур последним?
    .meaning = За ним будет финал дураков. Отменить это нельзя.
    .confirm = Последний тур
night-end = Закончить вечер?
    .unplayed = Он закроется без итогов.
    .played = Начатые партии доиграет бот, и они пойдут в зачёт, но не в борьбе за титул. Финала дураков не будет. Но если он уже идёт или вы в него попадаете, бот сыграет и его.
    .confirm = Закончить
    .done = Вечер закончен.

stats-champion = Чемпион вечера: **{ $count }**
stats-night-fool = Дурак вечера: **{ $count }**

refusal-night-over = Этот вечер окончен. Новый откроет `/durak night`.
refusal-night-running = В этом канале идёт вечер дурака. Присоединяйтесь через `/durak night` или выберите другой канал.
refusal-night-planned = В этом канале на это время уже есть вечер с другими правилами или числом туров. Запишитесь в его сообщении или выберите другое время.
refusal-night-full = Все места заняты (всего их { $most }). Но вы можете смотреть игру.
refusal-night-too-few = Для вечера нужно хотя бы { $fewest } человека. Подождите других или откройте стол командой `/durak start`.
refusal-night-too-late = Последний тур уже роздан, записываться поздно. Но можно смотреть.
refusal-night-removed = Вас убрали с этого вечера. Но можно смотреть.
refusal-night-not-in = Вы не записаны на этот вечер.
refusal-not-organiser = Это может только организатор вечера. Уйти с вечера: `/durak leave`.
refusal-too-many-nights = Открытых вечеров может быть { $channel } в канале и { $member } у одного организатора. Запишитесь на один из них или сначала закончите его.
refusal-no-such-start = Выберите время из списка или введите его, например пт 20:00, завтра в 8 вечера или через 30 минут. Оно должно быть в ближайшие две недели. Часовой пояс сервера: { $zone }.
refusal-still-signed-up = Ничего не удалено: вы участвуете в вечере дурака в { $channel }. Вызовите там `/durak leave`, а если уже играли, дождитесь его конца. Потом попробуйте снова.
