command-durak-rules = Lerne das Spiel, nach den Regeln des Tisches in diesem Kanal

guide-house = An diesem Tisch
guide-example = Ein Beispiel mit { $trump } als Trumpf
guide-page = Seite { $page } von { $pages }
guide-back = Zurück
guide-next = Weiter

guide-goal = Das Ziel
    .rule =
        Werde deine Karten los. Wer zuletzt noch welche hat, ist **Durak**, der Dummkopf.
        Alle bekommen sechs, der Rest ist der **Stapel**. Die Karte darunter, hier { $turned }, bestimmt den **Trumpf**.
        In jeder **Runde** greift einer den Nächsten an, und der muss jede Karte schlagen oder alle aufnehmen.
    .lead = Der Angreifer spielt eine beliebige Karte aus: { $card }
    .teams =
        Werdet als **Team** eure Karten los. Die Teams sitzen abwechselnd, und niemand sieht die Hand des Partners. Das Team, das zuletzt noch Karten hat, ist **Durak**.
        Alle bekommen sechs, der Rest ist der **Stapel**. Die Karte darunter, hier { $turned }, bestimmt den **Trumpf**.
        In jeder **Runde** greift einer den nächsten Gegner an, und der muss jede Karte schlagen oder alle aufnehmen.

guide-beating = Was schlägt was
    .rule =
        Schlag einen Angriff mit einer **höheren Karte derselben Farbe**. Am höchsten ist das Ass (A), dann König (K), Dame (Q) und Bube (J).
        Ein **Trumpf** schlägt jede Karte einer anderen Farbe, und nur ein höherer Trumpf schlägt ihn.
        Auf deiner Hand stehen die Trümpfe hinten und haben einen Stern, wie { $marked }. Spielbare Karten sind grün.
    .attack = Der Angriff ist { $card }
    .other-suit = { $card } schlägt nicht: falsche Farbe
    .higher = { $card } ist höher und schlägt { $target }
    .again = Der nächste Angriff ist { $card }
    .trump = { $card } ist Trumpf und schlägt { $target }

guide-throwing = Nachlegen
    .rule =
        Du darfst **jeden Wert nachlegen, der auf dem Tisch liegt**, und der Verteidiger muss auch diese Karte schlagen. Wenn du nicht willst, passe.
        Ist alles geschlagen und legt niemand nach, kommen die Karten aus dem Spiel, und der Verteidiger greift als Nächster an.
    .lead = Der Angreifer spielt { $card } aus
    .cover = Der Verteidiger schlägt mit { $card }
    .other-rank = { $card } passt nicht: Es liegt kein Ass auf dem Tisch
    .third = Der Nächste legt { $card } nach
    .no-third = Andere dürfen { $card } nicht nachlegen
    .attacker = Der Angreifer legt { $card } nach
    .teams =
        Greift dein Team an, darfst du **jeden Wert nachlegen, der auf dem Tisch liegt**, und der Verteidiger muss auch diese Karte schlagen. Gegen den Partner legt niemand nach.
        Ist alles geschlagen und legt niemand nach, kommen die Karten aus dem Spiel, und der Verteidiger greift als Nächster an.
    .partner = Der Partner des Angreifers legt { $card } nach
    .own-team = Der Partner des Verteidigers darf { $card } nicht nachlegen

guide-taking = Aufnehmen
    .rule =
        Wenn du eine Karte nicht schlagen kannst oder willst, **nimm auf**. Du bekommst alles, was auf dem Tisch liegt, auch deine eigenen Karten, und darfst diesmal nicht angreifen.
    .lead = Der Angreifer spielt { $card } aus
    .take = Der Verteidiger hat nichts Höheres und nimmt auf
    .more = Der Angreifer legt { $card } nach, auch das wird aufgenommen
    .no-more = Für { $card } ist es jetzt zu spät

guide-transferring = Schieben
    .rule =
        Solange du keine Karte geschlagen hast, darfst du eine mit dem **Wert des Angriffs** dazulegen. Dann muss der Nächste alle schlagen oder weiterschieben.
        Du kannst nicht mehr Karten schieben, als er auf der Hand hat oder als in einer Runde erlaubt sind.
    .off =
        Dieser Tisch spielt **ohne Schieben**: Der Verteidiger muss schlagen oder aufnehmen.
        Beim Schiebe-Durak darf er eine Karte mit dem Wert des Angriffs dazulegen und alles zum Nächsten schieben. Der Host kann das unter „Hausregeln“ einschalten.
    .lead = Der Angreifer spielt { $card } aus
    .transfer = Der Verteidiger legt { $card } dazu, und der Nächste muss beide schlagen
    .teams =
        Solange du keine Karte geschlagen hast, darfst du eine mit dem **Wert des Angriffs** dazulegen. Dann muss der nächste Gegner alle schlagen oder weiterschieben, und dein Team legt nach.
        Du kannst nicht mehr Karten schieben, als er auf der Hand hat oder als in einer Runde erlaubt sind.
    .show = Der zeigt den Trumpf { $card }, behält ihn und schiebt beide weiter

guide-end = Das Ende
    .rule =
        Nach jeder Runde ziehen alle auf sechs Karten nach: zuerst, wer ausgespielt hat, zuletzt der Verteidiger.
        Ist der Stapel leer, ist raus und gerettet, wer keine Karten mehr hat. Wer zuletzt noch welche hat, ist **Durak**. Gehen die letzten Karten gleichzeitig weg, endet es unentschieden.
    .last = Der Stapel ist leer, und der Angreifer spielt seine letzte Karte, { $card }
    .cover = Der Verteidiger schlägt mit { $card }, hat aber noch Karten und ist Durak
    .teams =
        Nach jeder Runde ziehen alle auf sechs Karten nach: zuerst, wer ausgespielt hat, zuletzt der Verteidiger.
        Ist der Stapel leer, ist raus, wer keine Karten mehr hat, und das Team spielt weiter. Ist ein ganzes Team raus, sind alle im anderen **Durak**, auch wer schon raus war. Gehen die letzten Karten gleichzeitig weg, endet es unentschieden.
    .team-last = Der Stapel ist leer, und beide Partner sind raus. Der Angreifer spielt seine letzte Karte, { $card }
    .team-cover = Der Verteidiger schlägt mit { $card }, hat aber noch Karten, und sein ganzes Team ist Durak
