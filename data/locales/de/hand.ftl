### Die eigenen Karten. .you gilt für die eigenen Züge.

story-you = Du
story-first-lead = { $name }: niedrigster Trumpf { $card }
story-take = { $name }: „Ich nehme auf“
story-beaten = { $name }: { $cards } abgewehrt
story-taken =
    { $count ->
        [one] { $name }: { $count } Karte aufgenommen, { $cards }
       *[other] { $name }: { $count } Karten aufgenommen, { $cards }
    }
story-out = { $name }: raus
story-swap = { $name }: { $gave } gegen die offene { $got } getauscht

hand-partner = dein Team
hand-absent = abwesend
hand-gone = gegangen
hand-paused = ⏸️ Pause, wir warten auf { $names }. Kommt niemand zurück, spielt der Bot { $when } zu Ende.

time-turn = ⏳ { $allowed } pro Zug · endet { $when }
time-window = ⏳ { $allowed } zum Nachlegen · endet { $when }
time-short = ⏰ **Unter { $seconds } Sekunden** · { $when }
time-seconds =
    { $count ->
        [60] Eine Minute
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
