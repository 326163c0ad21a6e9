### Warum eine graue Karte gerade nicht spielbar ist.

why-playable = { $card } ist jetzt spielbar. Tippe noch einmal.
why-not-your-lead = { $attacker } spielt jetzt aus.
why-taken = Du nimmst auf und spielst in dieser Runde nichts mehr.
why-all-covered = Gerade gibt es nichts zu schlagen.
why-does-not-beat = { $card } schlägt { $attacks } nicht.
why-no-first-transfer = { $card } schlägt { $attacks } nicht, und in der ersten Runde darf niemand schieben.
why-too-late-to-transfer = { $card } schlägt { $attacks } nicht, und wer schon geschlagen hat, darf nicht mehr schieben.
why-no-room-to-transfer = { $card } schlägt { $attacks } nicht, und zum Schieben hat die nächste Person zu wenige Karten.
why-partner-defends = { $defender } ist in deinem Team. Nur das andere Team legt nach.
why-only-neighbours = An diesem Tisch legen nur die Nachbarn des Verteidigers nach.
why-only-the-attacker = An diesem Tisch legt nur nach, wer angreift.
why-bout-full =
    { $limit ->
        [one] Mehr geht nicht: In dieser Runde ist nur ein Angriff erlaubt.
       *[other] Mehr geht nicht: In dieser Runde sind nur { $limit } Angriffe erlaubt.
    }
why-other-rank = Nachlegen kannst du nur { $ranks }.
why-passed = Du hast gepasst. Nachlegen darfst du wieder, wenn ein neuer Wert erscheint oder aufgenommen wird.
why-one-at-a-time = Eine Karte nach der anderen: Erst ist { $defender } dran.
why-not-answered = Nachlegen darfst du, sobald { $defender } eine Karte geschlagen hat oder aufnimmt.
why-attacker-first = Es passt nur noch eine Karte, und { $attacker } hat drei Sekunden lang den Vortritt.

list-and = { $most } und { $last }
list-or = { $most } oder { $last }
rank-plural =
    { $rank ->
        [11] Buben
        [12] Damen
        [13] Könige
        [14] Asse
       *[other] { $rank }er
    }
