## Slow games by direct message

setting-direct-messages-off = Langsame Spiele im Thread
    .meaning = Du wirst dort erwähnt, wenn du dran bist.
setting-direct-messages-on = Langsame Spiele per Direktnachricht
    .meaning = Deine Karten kommen zu dir, wenn du dran bist.
direct-notice = Wenn du dran bist, bekommst du eine Direktnachricht. In `/durak settings` kannst du das abschalten.
direct-with = Durak mit { $names }
direct-alone = Dein Durak-Tisch
direct-nobody = Sonst sitzt niemand am Tisch. Du kannst dort jemanden einladen oder gehen.
direct-nudge = ⏰ **Deine Zeit läuft { $when } ab**
direct-played-out = Der Bot hat zu Ende gespielt, weil der Kanal weg ist oder ich dort nicht mehr schreiben kann.
direct-retired = Dieses Spiel steht jetzt in einer anderen Nachricht.

## In the thread, for someone who takes no direct messages

remind-host = { $mention }, dein Durak-Tisch wartet auf dich.
remind-dealt = { $mention }, in deinem Durak-Spiel wurde gegeben.
remind-next = { $mention }, ein Spiel deines Matches ist vorbei. Tippe auf „Meine Karten“ und dann auf „Bereit“.
remind-vote = { $mention }, jemand möchte dein Durak-Spiel beenden. Tippe auf „Meine Karten“, um mehr zu sehen.
remind-over = { $mention }, dein Durak-Spiel ist vorbei.
remind-closed = { $mention }, dein Durak-Tisch wurde ohne Spiel geschlossen.
