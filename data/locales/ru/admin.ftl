command-durak-admin = Настроить «Дурака» на этом сервере
command-durak-admin-settings = Показать настройки сервера
command-durak-admin-rules = Выбрать правила и темп для новых столов
command-durak-admin-language = Выбрать язык столов и таблиц
command-durak-admin-time-zone = Выбрать часовой пояс, по которому начинаются недели и месяцы
command-durak-admin-time-zone-zone = Введите город латиницей или смещение, например Almaty или UTC+3
    .name = пояс
command-durak-admin-channels = Выбрать каналы, где можно открывать столы
command-durak-admin-threads = Создавать ветку для каждой партии, чтобы в канале шло несколько сразу
command-durak-admin-threads-choice = Создавать ли ветку для каждой партии
    .name = выбор
command-durak-admin-threads-choice-on = Включить
command-durak-admin-threads-choice-off = Выключить
command-durak-admin-fool-role = Выбрать роль, которую носит последний дурак
command-durak-admin-fool-role-role = Роль без прав. Не указывайте, чтобы посмотреть текущую или отключить её
    .name = роль
command-durak-admin-season = Начать новый сезон. Старые таблицы сохранятся
command-durak-admin-void = Аннулировать партию. Её можно будет восстановить
command-durak-admin-void-game = Номер под итогом партии. Не указывайте, чтобы выбрать из недавних
    .name = партия
command-durak-admin-restore = Вернуть аннулированную партию в таблицы
command-durak-admin-restore-game = Номер партии. Не указывайте, чтобы выбрать из аннулированных
    .name = партия
command-durak-admin-export = Выгрузить результаты сервера в файл CSV
command-durak-admin-log = Показать, кто и что менял

admin-settings = «Дурак» на этом сервере
admin-on = Вкл.
admin-off = Выкл.
admin-rules = Правила по умолчанию
    .meaning = С них начинается новый стол. Хозяин стола может изменить их до раздачи.
admin-language = Язык
    .meaning = Для столов и таблиц. Личные ответы каждый видит на своём языке.
admin-automatic = Автоматически
    .meaning = Язык сервера сообщества, а иначе язык того, кто вызвал команду
admin-time-zone = Часовой пояс
admin-channels = Каналы
    .meaning = Столы можно открывать только в этих каналах и их ветках. Если ничего не выбрано, то везде.
    .prompt = Выберите каналы…
    .clear = Разрешить везде
admin-anywhere = Везде
admin-threads = Ветка для каждой партии
    .not-here = В этом канале мне ещё нужны права «Просмотр канала», «Создать публичные ветки» и «Отправлять сообщения в ветках».
admin-fool-role = Роль дурака
    .meaning = Её носит последний дурак. Одиночные партии не в счёт.
    .none = Роли нет. Создайте роль без прав и укажите её в `/durak-admin fool-role`.
    .clear = Отключить
    .stuck = Не выдаётся. { $why }

role-fault-deleted = Роль удалена.
role-fault-reserved = Эту роль выдаёт Discord или интеграция. Создайте для дурака новую.
role-fault-has-permissions = У неё есть права, и любой получил бы их, проиграв. Снимите их: Настройки сервера → Роли.
role-fault-opens-channels = Один из каналов даёт ей права, и любой получил бы их, проиграв. Уберите её из прав этого канала.
role-fault-admin-cannot-manage = Вы не смогли бы выдать её сами: у вас нет права «Управлять ролями».
role-fault-above-admin = Вы не смогли бы выдать её сами: она не ниже вашей высшей роли.
role-fault-bot-cannot-manage = Мне нужно право «Управлять ролями», а моё приглашение его не запрашивает. Включите его для моей роли: Настройки сервера → Роли.
role-fault-above-bot = Она не ниже моей высшей роли. Перетащите её под мою: Настройки сервера → Роли.

role-refused = Discord отказался передать роль дурака. Буду пробовать ещё. Его ответ: { $reason }
role-waiting = Discord ещё не передал роль дурака. Буду пробовать ещё.
role-not-taken-back = Роль { $role } ещё не снята с прежнего дурака. { $why }
role-hidden-channels = Скрытых от меня каналов: { $count }. Я не знаю, даёт ли роль права в них. Проверьте это сами.

admin-unchanged = Так уже и было. Ничего не изменилось.
changed-setup = Новые столы · { $option }: **{ $value }**
changed-language = Язык новых столов и таблиц: { $value }.
    .off = Теперь язык выбирается автоматически.
changed-time-zone = Недели и месяцы теперь начинаются в полночь по времени { $value }.
changed-channels = Столы теперь разрешены только в { $value }.
    .off = Столы теперь разрешены везде.
changed-channel-gone = Разрешённый канал удалён.
changed-threads = Для каждой новой партии теперь создаётся ветка.
    .off = Новые партии теперь идут в самом канале.
changed-fool-role = Последний дурак теперь носит роль { $value }.
    .off = Дурак больше не носит роль.
changed-season = Начался сезон { $season }.
changed-void = Партия { $game } аннулирована.
changed-restore = Партия { $game } восстановлена.

admin-log = Журнал изменений
    .empty = Пока ничего не менялось.
    .newer = Новее
    .older = Старее
erased-member = Аноним

admin-season = Сезон
    .ask = Завершить сезон { $current } и начать сезон { $following }? Таблица сезона начнётся с нуля, а старая останется в `/durak leaderboard`. Отменить это нельзя.
    .confirm = Начать сезон { $following }
    .already = Сезон { $season } уже начался. Ничего не изменилось.
admin-cancel = Отмена
    .done = Ничего не изменилось.
admin-void = Аннулировать партию
    .meaning = Она перестанет учитываться, но её можно восстановить. Для давней партии укажите в команде её номер.
    .empty = Аннулировать нечего.
    .already = Партия { $game } уже аннулирована.
admin-restore = Восстановить партию
    .meaning = Она снова будет учитываться, как будто её не аннулировали.
    .empty = Аннулированных партий нет.
    .already = Партия { $game } не аннулирована.
admin-pick-game = Выберите партию…
admin-counts-follow = Счёт обновлён. Рейтинги и серии скоро пересчитаются.
admin-undo = Отменить
admin-export =
    { $count ->
        [one] { $count } партия, часовой пояс: { $zone }.
        [few] { $count } партии, часовой пояс: { $zone }.
       *[many] { $count } партий, часовой пояс: { $zone }.
    }
    .part = Файл { $part } из { $parts }.

refusal-not-admin = Для этого нужно право «Управлять сервером». Попросите администратора.
refusal-no-such-game = Партии { $game } нет в таблицах этого сервера. Вызовите команду без номера и выберите из списка.
refusal-no-such-zone = Я не знаю такого часового пояса. Введите по-английски ближайшую столицу или крупный город, например Almaty, и выберите из списка. Или введите смещение от UTC-12 до UTC+14, например UTC+3 или UTC+5:30. Смещение не учитывает летнее время.
refusal-no-results = На этом сервере ещё не доиграно ни одной партии. Откройте стол: `/durak start`.
refusal-unfit-role = Роль { $role } не годится для дурака. { $why }
permission-attach-files = Прикреплять файлы
