trump-swapped = { $name } hat { $gave } gegen die offene Karte { $got } getauscht
teams-versus = { $one } gegen { $other }
teams-and = { $first } und { $last }

teams-fools = { $names } sind Durak!
    .picture = Fröhliche Narren mit Schellenkappen neben den letzten Karten des Verliererteams
teams-you-lose = Diesmal ist dein Team Durak
teams-you-win = Dein Team gewinnt!
teams-held = { $name } hat noch { $cards }
teams-top-fools = 👑 { $name } sind jetzt die Ober-Duraks dieses Servers.
teams-round-count = 🎂 Ein Jubiläum: jeweils Kappe Nummer { $count } für { $name }.

teams-match-won = 🏆 { $name } gewinnen das Match
teams-dealt-without = ⏳ Gegeben wird { $when }. Wer nicht bereit ist, wird vom Bot vertreten.
teams-match-goes-to = ⏳ Wenn aus dem anderen Team niemand bereit ist, gewinnen { $name } das Match { $when }.
teams-forfeited = Aus dem anderen Team ist niemand bis zum Ende des Matches geblieben.

teams-ask-concede = In deinem Team hast nur noch du Karten. Wenn du jetzt aufhörst, seid ihr alle Durak. Aufgeben?
teams-ask-concede-match = In deinem Team hast nur noch du Karten. Wenn du jetzt aufhörst, seid ihr alle Durak, und du scheidest aus dem Match aus. Aufgeben und gehen?
teams-ask-end = Der Bot spielt das Spiel zu Ende, und das Ergebnis zählt für dein ganzes Team. Spiel beenden?
teams-ask-end-match = Der Bot spielt dieses Spiel zu Ende, und das Ergebnis zählt für dein ganzes Team. Match beenden?
