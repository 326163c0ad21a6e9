command-durak-leaderboard = Die Duraks dieses Servers anzeigen
command-durak-leaderboard-period = Welche Spiele zählen. Ohne Angabe alle
    .name = zeitraum
command-durak-leaderboard-period-all = Gesamt
command-durak-leaderboard-period-season = Diese Saison
command-durak-leaderboard-period-month = Dieser Monat
command-durak-leaderboard-period-week = Diese Woche
command-durak-leaderboard-by = Wonach sortiert wird. Ohne Angabe danach, wer am häufigsten Durak war
    .name = nach
command-durak-leaderboard-by-fools = Wie oft Durak
command-durak-leaderboard-by-rate = Durak-Quote, gemessen am Zufall
command-durak-leaderboard-by-skill = Spielstärke
command-durak-leaderboard-by-solo = Wie oft Durak in Solospielen
command-durak-leaderboard-season = Die Nummer einer Saison, die du ansehen willst
    .name = saison
command-durak-stats = Die Bilanz eines Mitglieds auf diesem Server anzeigen
command-durak-stats-member = Wessen Bilanz. Ohne Angabe deine
    .name = mitglied

board-fools = Rangliste der Duraks
    .meaning = am häufigsten Durak
    .empty = Noch kein Durak. Hol jemanden dazu, und `/durak start` findet den ersten.
board-rate = Durak-Quote
    .meaning = ×1 ergäbe der Zufall bei diesen Tischgrößen
    .empty = Hier hat noch niemand eine Quote. Dafür braucht es { $count } Spiele mit anderen Leuten, die ein Mensch verliert.
board-skill = Spielstärke
    .meaning = nach Platzierungen, Start bei 1000
    .empty = Noch hat niemand eine Wertung. Ein Spiel zu zweit genügt: `/durak start`.
board-solo = Solo-Duraks
    .meaning = nur gegen Bots
    .empty = Noch keine Solospiele. Nutze `/durak start` und tippe auf „Gegen Bot“.
board-empty-past = In dieser Saison gab es keine solchen Spiele.

board-period-all = Gesamt
board-period-season = Saison { $season }
board-period-month = Dieser Monat
board-period-week = Diese Woche

board-record =
    { $games ->
        [one] Durak in { $fools } von { $games } Spiel · { $share } %
       *[other] Durak in { $fools } von { $games } Spielen · { $share } %
    }
board-rate-figure = ×{ $whole },{ $hundredths }
board-rate-needs =
    { $count ->
        [one] Noch { $count } Spiel bis zur Quote
       *[other] Noch { $count } Spiele bis zur Quote
    }
board-rate-counts = Es zählen nur Spiele, die ein Mensch verliert
board-no-games = Keine Spiele in dieser Rangliste
board-hidden = Ein Admin hat dich in den Ranglisten ausgeblendet
board-recounting = ⏳ Nach einer Admin-Änderung wird noch neu gezählt.

board-tab-fools = Duraks
board-tab-rate = Quote
board-tab-skill = Stärke
board-tab-solo = Solo
board-tab-all = Gesamt
board-tab-season = Saison
board-tab-month = Monat
board-tab-week = Woche
board-page = { $page } / { $pages }

stats-empty = Noch keine Spiele gegen andere Leute. `/durak start` eröffnet einen Tisch.
stats-games = Spiele: **{ $count }**
stats-fools = Davon Durak: **{ $count }** ({ $share } %)
stats-rate = Durak-Quote: **{ $rate }** des Zufalls
stats-no-rate = Durak-Quote: ab { $count } Spielen
stats-no-rate-yet = Es zählen nur Spiele, die ein Mensch verliert: bisher { $count }
stats-first-out = Zuerst raus: **{ $count }**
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
form-first-out = zuerst raus
form-out = raus
form-draw = unentschieden
form-fool = Durak
