language-name = Deutsch

cards =
    { $count ->
        [one] { $count } Karte
       *[other] { $count } Karten
    }
thread-name = Durak mit { $host }

lobby-title = Durak · { $seats } von { $most } am Tisch
lobby-calling = ⏳ Noch da, { $names }? Gegeben wird { $when }.
seat-host = Host
seat-deals = gibt
seat-empty = *frei*
lobby-against = gegen

button-join = Mitspielen
button-leave = Raus
button-deal = Geben
button-computer = Bot dazu
button-rules = Hausregeln
button-solo = Gegen Bot
button-guide = Anleitung
button-seats = Einladen
button-fill = Bots dazu
button-side = Seite wechseln
button-shuffle = Auslosen
button-close = Schließen

house-rules = Hausregeln
house-rules-read-only = Nur der Host kann sie ändern.
house-rules-also = Auch geändert: { $changes }
page-game = Spiel
page-transfers = Schieben
page-rules = Nachlegen
page-deal = Blatt
page-table = Tisch
page-more = Mehr
page-main = Zurück
seating = Mitspielende
remove-seat = Jemanden entfernen…
    .meaning = Die Person kann erst wieder an diesen Tisch, wenn du sie einlädst.
option-own = Eigene Regeln

option-preset = Variante
option-preset-classic = Klassisch
    .meaning = Podkidnoj: Alle dürfen nachlegen, bis zu sechs Karten pro Runde.
option-preset-transfer = Schiebe-Durak
    .meaning = Perewodnoj: wie Klassisch, aber der Verteidiger darf den Angriff weiterschieben.
option-preset-night-one = Für Einsteiger
    .meaning = Einfache Regeln, Tipps und drei Minuten pro Zug. Zählt nicht für die Rangliste.
option-preset-teams = Teams
    .meaning = Klassisch, zwei gegen zwei oder drei gegen drei.

option-teams = Teams
option-teams-off = Ohne Teams
    .meaning = Wer zuletzt noch Karten hat, ist der Durak.
option-teams-on = In Teams
    .meaning = Zu viert oder sechst. Ein Team gewinnt und verliert gemeinsam.

option-transfer = Schieben
option-transfer-off = Ohne Schieben
    .meaning = Der Verteidiger muss schlagen oder aufnehmen.
option-transfer-on = Mit Schieben
    .meaning = Wer noch nicht geschlagen hat, darf denselben Wert dazulegen und den Nächsten angreifen.
option-show-trump = Trumpf zeigen
option-show-trump-off = Schieben kostet die Karte
    .meaning = Die Karte zum Schieben kommt auf den Tisch.
option-show-trump-on = Trumpf zeigen genügt
    .meaning = Einen Trumpf gleichen Werts darf man einmal pro Runde nur zeigen.
option-first-transfer = Schieben in der ersten Runde
option-first-transfer-off = Schieben ab Runde zwei
    .meaning = Den ersten Angriff muss man schlagen oder aufnehmen.
option-first-transfer-on = Schieben von Anfang an
    .meaning = Auch den ersten Angriff darf man schieben.

option-throwers = Wer nachlegen darf
option-throwers-all = Alle legen nach
    .meaning = Alle außer dem Verteidiger dürfen einen Wert nachlegen, der auf dem Tisch liegt.
option-throwers-neighbours = Nachbarn legen nach
    .meaning = Nur die beiden Nachbarn des Verteidigers dürfen nachlegen.
option-throwers-attacker = Nur Angreifer legt nach
    .meaning = Sonst legt niemand Karten nach.

option-limit = Angriffe pro Runde
option-limit-six = Bis zu sechs Angriffe
    .meaning = Höchstens sechs Angriffe, und nie mehr, als der Verteidiger Karten hat.
option-limit-five-first = Anfangs fünf Angriffe
    .meaning = Bis zur ersten gelungenen Abwehr höchstens fünf Angriffe, danach sechs.
option-limit-hand = Angriffe ohne Limit
    .meaning = So viele Angriffe, wie der Verteidiger Karten hat.

option-throw-after-take = Wenn der Verteidiger aufnimmt
option-throw-after-take-on = Mitgeben erlaubt
    .meaning = Andere dürfen noch nachlegen, und der Verteidiger nimmt auch das auf.
option-throw-after-take-off = Ohne Mitgeben
    .meaning = Der Verteidiger nimmt nur auf, was schon auf dem Tisch liegt.

option-one-at-a-time = Während der Abwehr
option-one-at-a-time-off = Jederzeit nachlegen
    .meaning = Man darf nachlegen, bevor die letzte Karte geschlagen ist.
option-one-at-a-time-on = Karte für Karte
    .meaning = Nachgelegt wird erst, wenn die letzte Karte geschlagen ist.

option-deck = Blatt
option-deck-auto = Passend zur Spielerzahl
    .meaning = 36 Karten für bis zu vier Personen, 52 für fünf oder sechs.
option-deck-24 = 24 Karten
    .meaning = Neun bis Ass. Ein kurzes Spiel für bis zu vier Personen.
option-deck-36 = 36 Karten
    .meaning = Sechs bis Ass. Das übliche Blatt.
option-deck-52 = 52 Karten
    .meaning = Zwei bis Ass. Ein langes Spiel.

option-first-lead = Erster Angriff
option-first-lead-lowest-trump = Kleinster Trumpf beginnt
    .meaning = Wer den kleinsten Trumpf hat, zeigt ihn und greift zuerst an.
option-first-lead-dealers-left = Links vom Geber beginnt
    .meaning = Der Geber wird ausgelost, und der Nächste greift zuerst an.

option-turned = Die Trumpfkarte
option-turned-random = Beliebige Karte unten
    .meaning = Sie wird zuletzt gezogen, eine hohe ist also begehrt.
option-turned-lowest = Kleinster Trumpf unten
    .meaning = Die letzte Karte des Stapels ist immer der kleinste Trumpf.
option-trump-swap = Trumpftausch
option-trump-swap-off = Ohne Trumpftausch
    .meaning = Die offene Karte bleibt bis zuletzt liegen.
option-trump-swap-on = Mit Trumpftausch
    .meaning = Solange es einen Stapel gibt, wird der kleinste Trumpf gegen die offene Karte getauscht.

option-redeal = Neu geben
option-redeal-never = Nie neu geben
    .meaning = Jede Hand wird gespielt, wie sie kommt.
option-redeal-five-of-a-suit = Neu bei fünf einer Farbe
    .meaning = Niemand beginnt mit fünf oder sechs Karten einer Farbe.

option-dealer = Wer das nächste Spiel beginnt
option-dealer-fool = Start nach dem Durak
    .meaning = Der Durak gibt das nächste Spiel. Wer nach ihm sitzt, greift zuerst an.
option-dealer-against = Start gegen den Durak
    .meaning = Der Durak gibt das nächste Spiel und wird zuerst angegriffen.
option-dealer-clockwise = Reihum beginnen
    .meaning = Der erste Angriff wandert mit jedem Spiel einen Platz weiter.

option-pace = Tempo
option-pace-quick = Schnelles Tempo
    .meaning = 20 Sekunden pro Zug und 6 zum Nachlegen.
option-pace-normal = Normales Tempo
    .meaning = Eine Minute pro Zug und 10 Sekunden zum Nachlegen.
option-pace-relaxed = Ruhiges Tempo
    .meaning = Drei Minuten pro Zug und 30 Sekunden zum Nachlegen.
option-pace-slow = Langsames Tempo
    .meaning = Ein Tag pro Zug und 12 Stunden zum Nachlegen, in einem eigenen Thread.

option-length = Länge
option-length-single = Einzelspiel
    .meaning = Einmal geben, ein Durak.
option-length-match = Match
    .meaning = Es gewinnt, wer zuerst dreimal jemanden zum Durak macht.

option-hints = Tipps
option-hints-off = Ohne Tipps
    .meaning = Tipps gibt es nur, wenn eine Person allein gegen Bots spielt.
option-hints-on = Mit Tipps
    .meaning = Alle dürfen fragen, was der Bot spielen würde.

option-language = Sprache des Tisches
    .meaning = Für das, was alle sehen. Die eigenen Karten sehen alle in ihrer eigenen Sprache.
