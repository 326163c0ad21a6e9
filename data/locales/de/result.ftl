closed = Dieser Tisch ist geschlossen
called-off = Abgebrochen. Niemand ist Durak
closed-idle = Niemand hat gespielt.
closed-ended = Das Spiel wurde vorzeitig beendet.
closed-deserted = Alle sind gegangen.
closed-unreachable = Den Kanal gibt es nicht mehr, oder ich darf dort nicht mehr schreiben.
closed-forfeited = Sonst ist niemand bis zum Ende des Matches geblieben.
closed-match-idle = Niemand hat das Match fortgesetzt, also gewinnt es niemand.
closed-match-ended = Das Match wurde vorzeitig beendet. Niemand gewinnt es.
closed-match-deserted = Alle haben das Match verlassen, also gewinnt es niemand.
closed-start-another = `/durak start` eröffnet einen neuen.
result-fool = { $name } ist Durak!
    .picture = Ein fröhlicher Narr mit Schellenkappe hält die letzten Karten des Duraks
result-you = Diesmal bist du Durak
result-draw = Unentschieden. Heute kein Durak!
result-held = Noch auf der Hand: { $cards }
result-unearned = Jemand gab zu früh oder zu oft auf: keine Stärke für { $names }.
    .all = Jemand gab zu früh oder zu oft auf: Niemand gewinnt Stärke.
result-pictured = Mit Narrenkappe und Schellen: { $names }
    .epaulettes =
        { $count ->
            [1] Eine Sechs steckt als Schulterklappe daran
           *[other] Sechsen stecken als Schulterklappen daran
        }
result-pictured-draw = Seite an Seite, ohne Narrenkappe: { $names }
result-skill = Stärke { $change }
    .climbed = Stärke { $change }, jetzt Platz { $place }
    .shared = Stärke { $change }, mit auf Platz { $place }
result-fool-place = jetzt Durak Nr. { $place }
    .shared = teilt sich Platz { $place } der Duraks
result-count =
    { $count ->
        [1] Zum ersten Mal Durak
       *[other] Zum { $count }. Mal Durak
    }
result-count-solo =
    { $count ->
        [1] Erste Kappe gegen den Bot
       *[other] { $count }. Kappe gegen den Bot
    }
result-sitting = Kappen nach { $count } Spielen: { $caps }
    .others = andere
milestone-top-fool = 👑 { $name } ist jetzt Ober-Durak dieses Servers.
milestone-streak = 🔥 { $count }-mal in Folge für { $name }: Serverrekord.
milestone-round-count = 🎂 Ein Jubiläum: Kappe Nummer { $count } für { $name }.
milestone-round-games = 🎂 Das war Spiel Nummer { $count } auf diesem Server.
result-number = Spiel { $number }
match-tally = Match bis { $goal }: { $tally }
match-won = 🏆 { $name } gewinnt das Match
match-awaiting = Das nächste Spiel wartet auf { $names }.
match-dealt-without = ⏳ Gegeben wird { $when }. Wer nicht bereit ist, setzt aus.
match-goes-to = ⏳ Wenn sonst niemand bereit ist, gewinnt { $name } das Match { $when }.
button-again = Noch mal
button-ready = Bereit
button-review = Analyse
button-board = Rangliste
    .short = Tabelle

teams-fools = { $names } sind Durak!
teams-you-lose = Dein Team ist Durak
teams-you-win = Dein Team gewinnt!
teams-held = { $name } hat noch { $cards }
teams-top-fools = 👑 { $name } sind jetzt die Ober-Duraks dieses Servers.
teams-round-count = 🎂 Ein Jubiläum: jeweils Kappe Nummer { $count } für { $name }.
teams-match-won = 🏆 { $name } gewinnen das Match
teams-dealt-without = ⏳ Gegeben wird { $when }. Wer nicht bereit ist, wird vom Bot vertreten.
teams-match-goes-to = ⏳ Wenn aus dem anderen Team niemand bereit ist, gewinnen { $name } das Match { $when }.
teams-forfeited = Aus dem anderen Team ist niemand bis zum Ende des Matches geblieben.
