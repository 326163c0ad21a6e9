command-durak-puzzle = Das heutige Endspiel lösen, nur für dich sichtbar. Alle bekommen dasselbe
command-durak-leaderboard-by-puzzle = In Folge gelöste Endspiele des Tages

practice-lead = Du spielst aus
practice-busy = Der Bot spielt…
practice-partner = Partner
practice-held = Du hast { $cards }
practice-you-beat = Du hast abgewehrt
practice-you-took =
    { $count ->
        [one] Du hast { $count } Karte aufgenommen
       *[other] Du hast { $count } Karten aufgenommen
    }
practice-team-won = Dein Team ist raus, und kein Durak 🎉
practice-team-lost = Diesmal ist dein Team Durak
practice-wait = Warten

review-retry = Neu versuchen
retry-caption = 🔁 Ein zweiter Versuch, ohne Aufzeichnung. Alle anderen Plätze spielt der starke Bot.
retry-start-over = Von vorn
retry-lapsed = Dieser Versuch ist verfallen. Er wurde nie aufgezeichnet, und ich habe ihn nicht mehr, wohl wegen eines Neustarts. Du kannst beim markierten Zug von vorn beginnen.

puzzle-unscored = Dieser Versuch zählt nicht
puzzle-task = Spiel aus und gewinne
    .scored = Nur eine Karte gewinnt. Angegriffen wird Karte für Karte. Ein Versuch zählt, und ein Unentschieden reicht nicht.
    .again = Nur eine Karte gewinnt.
puzzle-solved = Gelöst! 🎉
puzzle-lost = Daneben: Du bist Durak
puzzle-drawn = Daneben: nur unentschieden
puzzle-streak =
    { $count ->
        [one] 🔥 { $count } Tag in Folge
       *[other] 🔥 { $count } Tage in Folge
    }
puzzle-next = Das nächste Endspiel kommt { $when }.
puzzle-lapsed = Dieses Endspiel ist zu alt für die Wertung, aber du kannst es zu Ende spielen.
puzzle-button =
    .why = Warum?
    .again = Nochmal
    .share = Teilen
    .board = Serien
    .solution = Lösung
    .today = Heutiges Endspiel
    .yesterday = Das gestrige beenden
puzzle-shared = { $name } hat das Endspiel des Tages im ersten Versuch gelöst
    .missed = { $name } lag beim Endspiel des Tages daneben. Schaffst du es?
    .already = Dieses Ergebnis hast du auf diesem Server schon geteilt.
    .later = Du hast auf diesem Server schon ein neueres Ergebnis geteilt.

puzzle-slip = { $card } hat den Sieg vergeben
    .take = Das Aufnehmen hat den Sieg vergeben
    .pass = Das Passen hat den Sieg vergeben
puzzle-refuted =
    .lost = Danach gewinnt der Bot, was du auch tust. Zum Beispiel:
    .lost-end = Du bleibst sitzen auf { $cards }
    .drawn = Danach kann der Bot ein Unentschieden halten. Bei bestem Spiel beider Seiten:
    .drawn-end = Ihr werdet zugleich fertig: unentschieden.
puzzle-solution = So gewinnst du hier
    .claim = Der erste Zug gewinnt gegen jede Verteidigung. Zum Beispiel:
    .end = Du bist raus, und der Bot bleibt sitzen auf { $cards }
puzzle-you = Du
    .lead = Du spielst { $card } aus.
    .attack = Du legst { $card } nach.
    .cover = Du schlägst mit { $card }.
    .take = Du nimmst auf.
    .must-take = Du kannst nicht schlagen und nimmst auf.
    .pass = Du legst nichts mehr nach.
puzzle-computer = Bot
    .lead = Der Bot spielt { $card } aus.
    .attack = Der Bot legt { $card } nach.
    .cover = Der Bot schlägt mit { $card }.
    .take = Der Bot nimmt lieber auf.
    .must-take = Der Bot kann nicht schlagen und nimmt auf.
    .pass = Der Bot legt nichts mehr nach.
puzzle-beaten = Abgewehrt.

board-tab-puzzle = Rätsel
puzzle-board = Das Endspiel des Tages
    .meaning = Tage in Folge im ersten Versuch gelöst
    .empty = Hier hat noch niemand eines gespielt. `/durak puzzle` öffnet das heutige.
    .record = { $solved } von { $played } gelöst · längste Serie { $longest }
