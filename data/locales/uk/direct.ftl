## Slow games by direct message

setting-direct-messages-off = Повільні ігри в гілці
    .meaning = Коли ваш хід, бот згадає вас там.
setting-direct-messages-on = Повільні ігри в особистих повідомленнях
    .meaning = Коли ваш хід, бот надішле вам карти.
direct-notice = Коли буде ваш хід, бот напише вам особисто. Це можна вимкнути в `/durak settings`.
direct-with = «Дурень», з вами за столом: { $names }
direct-alone = Ваш стіл для «Дурня»
direct-nobody = За столом більше нікого немає. Запросіть туди когось або вийдіть.
direct-nudge = ⏰ **Ваш час спливе { $when }**
direct-played-out = Цю гру дограв бот: її канал видалено або я більше не можу там писати.
direct-retired = Цю гру перенесено в інше повідомлення.

## In the thread, for someone who takes no direct messages

remind-host = { $mention }, на вас чекає ваш стіл для «Дурня».
remind-dealt = { $mention }, у вашій грі в «Дурня» роздано карти.
remind-next = { $mention }, партію вашого матчу завершено. Натисніть «Мої карти», потім «Я в грі».
remind-vote = { $mention }, вашу гру в «Дурня» пропонують завершити. Натисніть «Мої карти», щоб дізнатися більше.
remind-over = { $mention }, вашу гру в «Дурня» завершено.
remind-closed = { $mention }, ваш стіл закрито: гра в «Дурня» так і не почалася.
