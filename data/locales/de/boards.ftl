command-durak-leaderboard = Die Rangliste der Duraks anzeigen
command-durak-leaderboard-period = Welche Spiele zählen. Ohne Angabe alle
    .name = zeitraum
command-durak-leaderboard-period-all = Gesamt
command-durak-leaderboard-period-season = Diese Saison
command-durak-leaderboard-period-month = Dieser Monat
command-durak-leaderboard-period-week = Diese Woche
command-durak-leaderboard-period-last-week = Letzte Woche
command-durak-leaderboard-by = Wonach sortiert wird. Ohne Angabe danach, wer am häufigsten Durak war
    .name = nach
command-durak-leaderboard-by-fools = Wie oft Durak
command-durak-leaderboard-by-rate = Durak-Quote
command-durak-leaderboard-by-skill = Spielstärke
command-durak-leaderboard-by-solo = Die Leiter der Bot-Gegner
command-durak-leaderboard-season = Die Nummer einer Saison, die du ansehen willst
    .name = saison
command-durak-stats = Zeigen, wie jemand hier gespielt hat
command-durak-stats-member = Wessen Bilanz. Ohne Angabe deine
    .name = mitglied

board-fools = Rangliste der Duraks
    .choice = Wie oft Durak
    .meaning = Wer am häufigsten Durak war
    .empty = Noch kein Durak. Hol jemanden dazu, und `/durak start` findet den ersten.
board-rate = Durak-Quote
    .choice = Durak-Quote
    .meaning = Wer am ehesten verliert. ×1 ist normal, ×2 doppelt so oft
    .empty = Hier hat noch niemand eine Quote. Dafür braucht es { $count } Spiele mit anderen Leuten.
board-skill = Die Besten
    .choice = Spielstärke
    .meaning = Wer am besten spielt. Alle starten bei 1000
    .empty = Hier steht noch niemand. Ein Spiel zu zweit genügt: `/durak start`.
board-solo = Solo-Leiter
    .choice = Gegen Bots
    .meaning = Wer die meisten der sechs Gegner besiegt hat
    .empty = Noch keine Solospiele. Mit `/durak start` kannst du eins beginnen.
board-puzzle = Rätselserien
    .choice = Tagesrätsel
    .meaning = Wer es die meisten Tage in Folge gelöst hat
    .empty = Hier hat es noch niemand versucht. `/durak puzzle` öffnet das von heute.
    .record = { $solved } von { $played } gelöst
    .longest = Beste Serie von { $name }: { $count }
board-empty-past = Damals gab es keine solchen Spiele.
board-empty-period = Für diese Rangliste zählt noch kein Spiel.

board-period-all = Gesamt
board-period-week = Diese Woche
board-period-last-week = Letzte Woche
board-period-month = Dieser Monat
board-period-season = Diese Saison
board-season = Saison { $season }

board-picture = Ein Siegerpodest: { $people }
    .empty = Ein leeres Siegerpodest
board-record = { $fools } von { $games }
board-new = neu
board-key-moved = ▲▼ Plätze seit letzter Woche
    .fools = ▲▼ seit letzter Woche. Oben ist schlechter
board-key-tied = +{ $count } am Podest: noch { $count } auf Platz { $place }
board-key-cap = 🃏 zuletzt Durak
board-key-skill = Jede Woche, jeder Monat und jede Saison hat eine eigene Stärke
board-rate-figure = ×{ $whole },{ $hundredths }
board-rate-needs =
    { $count ->
        [one] noch { $count } Spiel bis zur Quote
       *[other] noch { $count } Spiele bis zur Quote
    }
board-rate-counts = Unentschieden, Niederlagen von Bots und zu früh aufgegebene Spiele zählen nicht
board-no-games = hier keine Spiele
board-hidden = Ein Admin hat dich in den Ranglisten ausgeblendet
board-recounting = ⏳ Es wird noch neu gezählt. Schau gleich wieder rein.
board-page = { $page } / { $pages }

stats-empty = Noch keine Spiele gegen andere Leute. `/durak start` eröffnet einen Tisch.
stats-fools =
    { $games ->
        [one] Durak in **{ $count }** von { $games } Spiel ({ $share } %)
       *[other] Durak in **{ $count }** von { $games } Spielen ({ $share } %)
    }
stats-rate = Durak-Quote: **{ $rate }** (×1 ist normal)
stats-no-rate = Durak-Quote: ab { $count } Spielen
stats-no-rate-yet = Bisher { $count }. Unentschieden, Niederlagen von Bots und zu früh aufgegebene Spiele zählen nicht
stats-first-out = Siege: **{ $count }**
stats-draws = Unentschieden: **{ $count }**
stats-epaulettes = Schulterklappen: **{ $count }**
stats-streak = Durak in Folge: **{ $count }** (Rekord { $longest })
stats-skill = Spielstärke: **{ $skill }**
stats-solo =
    { $games ->
        [one] Solo: Durak in { $fools } von { $games } Spiel
       *[other] Solo: Durak in { $fools } von { $games } Spielen
    }
stats-nemesis = Angstgegner: **{ $name }**
    .times =
        { $count ->
            [one] Einmal gegen diese Person verloren
           *[other] { $count }-mal gegen diese Person verloren
        }
stats-partner = Bester Partner: **{ $name }**
    .record = Gemeinsam gewonnen: { $wins } von { $games }
stats-against = { $name } gegen { $caller }
stats-never-met = Die beiden haben noch nie gegeneinander gespielt.
stats-together = Gemeinsame Spiele: **{ $count }**
stats-ahead = Früher raus: **{ $theirs }:{ $callers }**
stats-made-fool = Zum Durak gemacht: **{ $theirs }:{ $callers }**
stats-form =
    { $count ->
        [one] Das letzte Spiel
       *[other] Letzte { $count } Spiele, ältestes zuerst
    }
    .picture = Ein Diagramm der letzten Spiele, das älteste zuerst: { $games }
form-first-out = Sieg
form-out = raus
form-draw = unentschieden
form-fool = Durak
