command-durak-night = Einen Durak-Abend veranstalten: ein Turnier für 4 bis 60 Leute
command-durak-night-rules = Nach welchen Regeln gespielt wird
    .name = regeln
command-durak-night-rules-classic = Klassisch
command-durak-night-rules-transfer = Schiebe-Durak
command-durak-night-rules-night-one = Für Einsteiger
command-durak-night-rounds = Wie viele Durchgänge vor dem Durak-Finale. Standard: 3
    .name = durchgänge
command-durak-night-start = Wann es losgeht, bis zu zwei Wochen im Voraus, etwa Fr 20:00. Sonst per „Starten“
    .name = beginn

button-signup = Anmelden
button-begin = Starten
button-watch = Zuschauen
button-organise = Leitung
button-standings = Ganze Tabelle
button-night-back = Zurück
button-encore = Nächster Abend
    .scheduled = Nächste Woche wieder

night = 🌙 Durak-Abend
night-signed-up = Angemeldet: **{ $count }**
night-starts = Beginn: { $date }, { $when }
night-begins = { $name } startet, sobald alle da sind.
night-needs = Ihr müsst mindestens { $fewest } Leute sein.
    .planned = Ihr müsst mindestens { $fewest } Leute sein. Fehlt noch jemand, warte ich bis zu fünf Minuten.
night-organiser = Leitung: { $name }
night-rounds =
    { $count ->
        [one] { $count } Durchgang und das Durak-Finale
       *[other] { $count } Durchgänge und das Durak-Finale
    }
night-scoring = Ein Spiel bringt bis zu 100 Punkte. Je mehr Leute du hinter dir lässt, desto mehr bekommst du.
night-calling = Wir warten auf { $names }. Tippt auf „Meine Karten“, sonst geht es { $when } ohne euch los.
night-round = Durchgang { $round } von { $rounds }
night-round-over = Durchgang { $round } von { $rounds } ist vorbei
night-final = Das Durak-Finale
night-table = Tisch { $number }
night-hurried = Zehn Minuten sind um. Ab jetzt habt ihr 20 Sekunden pro Zug.
night-next-round = Der nächste Durchgang beginnt { $when } oder sobald alle bereit sind.
night-next-final = Das Durak-Finale beginnt { $when }: { $names }.
night-next-result = Das Ergebnis kommt { $when }.
night-not-seated = Nicht in diesem Durchgang: { $names }
night-standings = Tabelle
night-gone = gegangen
    .removed = entfernt
    .seat = entfernt, der Bot spielt
night-void = annulliert
night-by-computer = 🤖 Punkte, die der Bot für jemanden geholt hat, zählen nicht für den Titel.
night-why-final = Im Finale steht, wer die wenigsten Punkte pro Spiel hat: { $names }.
    .late = Zu spät gekommen fürs Finale: { $names }.
    .lot = Punktgleich, aber durch das Los nicht im Finale: { $names }.
    .leader = Wer ohne Hilfe des Bots die meisten Punkte hat, muss nicht ins Finale: { $names }.
night-more = und { $count } weitere
night-people =
    { $count ->
        [one] { $count } Person
       *[other] { $count } Leute
    }

night-champion = 👑 Champion: { $name }
night-no-champion = Dieser Abend hat keinen Champion
night-why-champion =
    .lot = Gleichauf mit { $names }, also hat das Los den Titel entschieden.
    .games = Gleichauf mit { $names }, aber mit weniger Spielen.
    .left = Wer gegangen ist oder entfernt wurde, kann nicht Champion werden.
    .final = Wer im Finale steht, kann nicht Champion werden.
night-fool = 🃏 Durak des Abends: { $name }
night-final-drawn = Das Finale endete unentschieden, also hat dieser Abend keinen Durak.
night-finalists = Im Durak-Finale: { $names }
night-picture = Ein Siegerpodest, darauf der Champion mit Krone
night-closed = Dieser Abend fällt aus
night-closed-too-few = Es sind weniger als vier Leute gekommen. Mit `/durak start` könnt ihr trotzdem spielen.
night-closed-ended = Er wurde abgesagt.
night-closed-deserted = Alle sind gegangen.
night-closed-idle = Drei Stunden lang hat ihn niemand gestartet.
night-closed-missed = Er konnte auch drei Stunden nach dem Termin noch nicht beginnen.
night-closed-unreachable = Den Kanal gibt es nicht mehr, oder ich darf dort nicht mehr schreiben.
night-cut-too-few = Für einen weiteren Durchgang waren zu wenige übrig.
night-cut-ended = Der Abend wurde vorzeitig beendet.

night-you-signed-up = Du bist angemeldet
    .now = Deine Karten erscheinen hier, sobald der Abend beginnt.
    .later = Bist du zum Beginn nicht hier, bekommst du einen Ping.
    .organiser = Tippe in der Nachricht des Abends auf „Starten“, sobald alle da sind.
night-you-here = Du bist dabei
night-you-next = Du spielst ab dem nächsten Durchgang
night-you-away = Du setzt aus
    .how = Tippe auf „Meine Karten“, um wieder mitzuspielen.
night-you-left = Du hast den Abend verlassen
night-you-removed = Du wurdest vom Abend entfernt
night-you-barred = Du wurdest vom Abend entfernt: Ein Admin hat dich ausgeschlossen
night-you-void = Ein Admin hat dieses Spiel annulliert
night-you-out = Du bist raus. Dein Tisch spielt weiter
night-you-scored = Platz { $place } von { $of }: +{ $points }
night-you-fool = Du warst der Durak: +0
night-you-finalist = Du stehst im Durak-Finale
night-you-placed = Dein Platz: **{ $place }** von { $of }
night-tables-playing = Tische, die noch spielen: **{ $count }**
night-asleep = Diese Nachricht wird nicht mehr aktualisiert. Tippe auf „Meine Karten“.
night-watch-prompt = An einem Tisch zuschauen
night-watching = Du schaust zu. Verdeckte Karten siehst du nicht.

night-ping-call = { $mentions } Der Durak-Abend wartet. Wer nicht auf „Meine Karten“ tippt, setzt { $when } aus.
night-ping-hand = { $mentions } Die Karten sind gegeben: „Meine Karten“ zeigt sie.
night-ping-turn = { $mentions } Du bist dran.

night-left = Du hast den Abend verlassen.
    .played = Du hast den Abend verlassen. Deine Punkte bleiben, und der Bot spielt deine Karten, auch im Durak-Finale. Champion kannst du nur werden, wenn du dich wieder anmeldest.
night-reposted = Die Nachricht des Abends steht wieder unten im Kanal.
night-organise = Den Abend leiten
    .remove = Jemanden entfernen
    .remove-between = Entfernen: { $first } – { $last }
    .removed = { $name } ist entfernt und kann sich nicht wieder anmelden.
    .undo = Rückgängig
    .readmitted = { $member } kann sich wieder anmelden.
    .cut = Nach diesem Durchgang aufhören
    .was-cut = Es gibt keinen weiteren Durchgang. Das Durak-Finale folgt.
    .end = Den Abend beenden…
night-early = Jetzt starten?
    .meaning = Alle rechnen mit dieser Zeit. Wer nicht binnen zwei Minuten tippt, setzt aus, und mit weniger als vier fällt der Abend aus.
    .confirm = Jetzt starten
night-cut = Nach diesem Durchgang aufhören?
    .meaning = Danach folgt das Durak-Finale. Das lässt sich nicht rückgängig machen.
    .confirm = Aufhören
night-end = Den Abend beenden?
    .unplayed = Er schließt ohne Ergebnis.
    .played = Der Bot spielt laufende Spiele zu Ende. Sie zählen, aber nicht für den Titel. Das Durak-Finale entfällt, außer es läuft schon oder du wärst dabei. Dann spielt der Bot auch das.
    .confirm = Beenden
    .done = Der Abend ist beendet.

stats-champion = Champion eines Abends: **{ $count }**
stats-night-fool = Durak des Abends: **{ $count }**

refusal-night-over = Dieser Abend ist vorbei. `/durak night` öffnet einen neuen.
refusal-night-running = In diesem Kanal läuft ein Durak-Abend. Mach mit `/durak night` mit, oder nimm einen anderen Kanal.
refusal-night-planned = In diesem Kanal gibt es zu der Zeit schon einen Abend mit anderen Regeln oder Durchgängen. Melde dich in seiner Nachricht an, oder wähle einen anderen Beginn.
refusal-night-full = Alle { $most } Plätze sind vergeben. Zuschauen kannst du trotzdem.
refusal-night-too-few = Ein Abend braucht mindestens { $fewest } Leute. Warte auf weitere, oder öffne mit `/durak start` einen Tisch.
refusal-night-too-late = Der letzte Durchgang ist schon gegeben, zum Mitspielen ist es zu spät. Zuschauen kannst du trotzdem.
refusal-night-removed = Du wurdest von diesem Abend entfernt. Zuschauen kannst du trotzdem.
refusal-night-not-in = Du bist für diesen Abend nicht angemeldet.
refusal-not-organiser = Das kann nur, wer den Abend leitet. Mit `/durak leave` verlässt du den Abend.
refusal-too-many-nights = Ein Kanal kann { $channel } offene Abende haben, und ein Mitglied kann { $member } leiten. Melde dich für einen an, oder beende erst einen.
refusal-no-such-start = Wähle einen Beginn aus der Liste, oder tippe etwa Fr 20:00, morgen 20 Uhr oder in 30 Minuten. Er muss in den nächsten zwei Wochen liegen. Die Zeitzone dieses Servers ist { $zone }.
refusal-still-signed-up = Nichts wurde gelöscht: Du bist beim Durak-Abend in { $channel } dabei. Verlasse ihn dort mit `/durak leave`, oder warte sein Ende ab, falls du schon mitgespielt hast. Versuch es dann noch mal.
