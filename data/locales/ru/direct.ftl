## Slow games by direct message

setting-direct-messages-off = Медленные игры в ветке
    .meaning = Когда ваш ход, бот упомянет вас там.
setting-direct-messages-on = Медленные игры в личных сообщениях
    .meaning = Когда ваш ход, бот пришлёт вам карты.
direct-notice = Когда будет ваш ход, бот напишет вам лично. Это можно отключить в `/durak settings`.
direct-with = «Дурак», с вами за столом: { $names }
direct-alone = Ваш стол для «Дурака»
direct-nobody = За столом больше никого нет. Пригласите туда кого-нибудь или выйдите.
direct-nudge = ⏰ **Ваше время выйдет { $when }**
direct-played-out = Эту игру доиграл бот: её канал удалён или я больше не могу там писать.
direct-retired = Эта игра перенесена в другое сообщение.

## In the thread, for someone who takes no direct messages

remind-host = { $mention }, вас ждёт ваш стол для «Дурака».
remind-dealt = { $mention }, в вашей игре в «Дурака» розданы карты.
remind-next = { $mention }, партия вашего матча окончена. Нажмите «Мои карты», затем «Я в игре».
remind-vote = { $mention }, вашу игру в «Дурака» предлагают закончить. Нажмите «Мои карты», чтобы узнать больше.
remind-over = { $mention }, ваша игра в «Дурака» окончена.
remind-closed = { $mention }, ваш стол закрыт: игра в «Дурака» так и не началась.
