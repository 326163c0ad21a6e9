### Die eigenen Karten. .you gilt für die eigenen Züge.

story-first-lead = { $name } hat den kleinsten Trumpf, { $card }
    .you = Du hast den kleinsten Trumpf, { $card }
story-take = { $name } will aufnehmen
    .you = Du willst aufnehmen
story-beaten = { $name } wehrt alles ab: { $cards }
    .you = Du wehrst alles ab: { $cards }
story-taken =
    { $count ->
        [one] { $name } nimmt { $count } Karte auf: { $cards }
       *[other] { $name } nimmt { $count } Karten auf: { $cards }
    }
    .you =
        { $count ->
            [one] Du nimmst { $count } Karte auf: { $cards }
           *[other] Du nimmst { $count } Karten auf: { $cards }
        }
story-out = { $name } ist raus
story-swap = { $name } tauscht { $gave } gegen die offene Karte { $got }
    .you = Du tauschst { $gave } gegen die offene Karte { $got }

hand-you = Du
hand-partner = dein Team
hand-capped = zuletzt Durak
hand-absent = abwesend
hand-gone = gegangen
hand-paused = ⏸️ Pause, wir warten auf { $names }. Kommt niemand zurück, spielt der Bot { $when } zu Ende.

time-turn = ⏳ { $allowed } pro Zug · endet { $when }
time-window = ⏳ { $allowed } · endet { $when }
time-short = ⏰ **Unter { $seconds } Sekunden** · { $when }
time-seconds =
    { $count ->
        [60] Eine Minute
        [180] Drei Minuten
       *[other] { $count } Sekunden
    }
time-hours =
    { $count ->
        [24] Ein Tag
       *[other] { $count } Stunden
    }

button-lead-several = { $cards } spielen
button-transfer-several = { $cards } schieben
button-attack-several = { $cards } nachlegen
button-show = Nur zeigen

moves-earlier = Davor: { $cards }
