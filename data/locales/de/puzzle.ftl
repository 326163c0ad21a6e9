command-durak-puzzle = Das Tagesrätsel lösen. Alle bekommen dasselbe, und nur du siehst deinen Versuch
command-durak-leaderboard-by-puzzle = In Folge gelöste Tagesrätsel

practice-lead = Du spielst aus
practice-busy = Der Bot spielt…
practice-partner = Partner
practice-held = Du hast { $cards }
practice-you-beat = Du hast alles abgewehrt
practice-you-took =
    { $count ->
        [one] Du hast { $count } Karte aufgenommen
       *[other] Du hast { $count } Karten aufgenommen
    }
practice-team-won = Geschafft, dein Team ist raus 🎉
practice-team-lost = Diesmal ist dein Team Durak
practice-wait = Warten

review-retry = Neu versuchen
retry-caption = 🔁 Dieser Versuch zählt nicht. Für alle anderen spielt der Bär.
retry-start-over = Von vorn
retry-lapsed = Dieser Versuch ist weg, wohl weil ich neu gestartet wurde. Gezählt hätte er ohnehin nicht. Du kannst beim markierten Zug von vorn beginnen.

puzzle-unscored = Dieser Versuch zählt nicht
puzzle-task = Spiel aus und gewinne
    .rules = Nur eine Karte gewinnt. Angegriffen wird Karte für Karte, und ein Unentschieden reicht nicht.
puzzle-solved = Gelöst! 🎉
puzzle-lost = Daneben: Du bist Durak
puzzle-drawn = Daneben: nur unentschieden
puzzle-streak =
    { $count ->
        [one] 🔥 { $count } Tag in Folge
       *[other] 🔥 { $count } Tage in Folge
    }
puzzle-try = Versuch { $number } von { $tries }
puzzle-tries-left =
    { $count ->
        [one] Du hast noch { $count } Versuch.
       *[other] Du hast noch { $count } Versuche.
    }
puzzle-stands = Dein Ergebnis bleibt { $grid }
puzzle-forgiven = Der { $day } fehlt dir, aber ein Tag pro Woche wird verziehen.
puzzle-still-open = Das gestrige ist noch offen und zählt für deine Serie.
puzzle-streak-lost = Deine Serie ist vorbei. Nur ein Tag pro Woche wird verziehen.
puzzle-another = Noch ein Rätsel
    .text = Wie schwer soll es sein? Es zählt nicht für deine Serie.
    .gone = Das Rätsel ist zu alt zum Weiterspielen.
puzzle-extra = Zusatzrätsel
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
puzzle-next = Das nächste Rätsel kommt { $when }.
puzzle-lapsed = Dieses Rätsel zählt nicht mehr, aber du kannst es noch zu Ende spielen.
puzzle-button =
    .why = Warum?
    .again = Nochmal
    .another = Noch eins
    .share = Teilen
    .board = Serien
    .solution = Lösung
    .today = Heutiges Rätsel
    .yesterday = Das gestrige beenden
puzzle-shared = { $name } hat das Tagesrätsel gelöst
    .missed = { $name } hat das Tagesrätsel nicht geknackt. Schaffst du es?
    .already = Dieses Ergebnis hast du auf diesem Server schon geteilt.
    .later = Du hast auf diesem Server schon ein neueres Ergebnis geteilt.

puzzle-slip = { $card } hat dich den Sieg gekostet
    .take = Das Aufnehmen hat dich den Sieg gekostet
    .pass = Das Passen hat dich den Sieg gekostet
puzzle-refuted =
    .lost = Danach gewinnt der Bot, was du auch tust. Zum Beispiel:
    .lost-end = Du bleibst auf { $cards } sitzen
    .drawn = Danach kann der Bot ein Unentschieden halten. Bei bestem Spiel beider Seiten:
    .drawn-end = Ihr werdet zugleich fertig: unentschieden.
puzzle-solution = So gewinnst du hier
    .claim = Der erste Zug gewinnt gegen jede Verteidigung. Zum Beispiel:
    .end = Du bist raus, und der Bot bleibt auf { $cards } sitzen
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
