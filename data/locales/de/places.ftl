## What a chat, the bot's DM or a server without the bot cannot have

refusal-needs-bot = Das geht nur auf einem Server, der mich hinzugefügt hat, denn nur dort kann ich von selbst schreiben.
refusal-no-slow-here = Langsame Spiele brauchen einen Server, der mich hinzugefügt hat, denn nur dort kann ich von selbst schreiben. Wähl ein anderes Tempo.
refusal-no-guests-here = Hier spielen nur wir beide. Um mit Freunden zu spielen, starte ein Spiel in eurem Chat.
refusal-again-there = Starte das nächste Spiel in dem Chat, in dem ihr gespielt habt. Von hier aus kann ich dort nicht schreiben.
refusal-hosting-too-many-in-all = Du bist insgesamt schon Host von { $most } Tischen, mehr geht nicht. Spiel erst an einem zu Ende oder schließ ihn. `/durak hand` in deinen Direktnachrichten mit mir zeigt sie alle.
place-not-slow = Langsame Spiele brauchen einen Server, der mich hinzugefügt hat, deshalb hat dieser Tisch ein schnelleres Tempo.
place-game-going = Du hast hier schon ein Spiel. Spiel es zu Ende, bevor du eines mit anderen Regeln startest.
place-chat = In einem Chat
place-bot-dm = In deiner DM mit mir
