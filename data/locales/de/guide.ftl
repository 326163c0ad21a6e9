command-durak-rules = Lerne das Spiel in zwei Minuten oder schlag die Regeln nach

guide-title = Anleitung
guide-house = An diesem Tisch

guide-goal = Werde deine Karten los. Pro **Runde** greift einer den Nächsten an. Der schlägt alles oder nimmt auf.
    .teams = Werdet als **Team** eure Karten los. Die Teams sitzen abwechselnd. In jeder **Runde** greift einer den nächsten Gegner an, und der muss jede Karte schlagen oder alle aufnehmen.
guide-beating = **Schlag** eine Karte mit einer höheren derselben Farbe. Aufsteigend: **{ $ranks }** (Bube, Dame, König, Ass). **Trumpf** ★ schlägt jede andere Farbe. Die Karte unter dem Stapel bestimmt ihn.
guide-throwing = **Leg nach**, was im Wert schon auf dem Tisch liegt, oder passe. Wer alles schlägt, greift dann an.
    .teams = **Leg nach**, was im Wert schon auf dem Tisch liegt, aber nie gegen den Partner. Wer alles schlägt, greift dann an.
guide-taking = Wer **aufnimmt**, bekommt alles vom Tisch und greift nicht an.
guide-transferring = **Schieb**, bevor du eine Karte schlägst: Leg eine mit dem Wert des Angriffs dazu, und der Nächste muss alle schlagen. Er braucht genug Karten, und das Limit der Runde gilt weiter.
    .teams = **Schieb**, bevor du eine Karte schlägst: Leg eine mit dem Wert des Angriffs dazu, und der nächste Gegner muss alle schlagen. Er braucht genug Karten, und das Limit der Runde gilt weiter.
guide-end = Dann ziehen alle auf sechs nach, solange der Stapel reicht. Wer zuletzt Karten hat, ist **Durak**. Hat keiner mehr welche, ist es remis.
    .teams = Dann ziehen alle auf sechs nach, solange der Stapel reicht. Ist ein ganzes Team raus, sind alle im anderen **Durak**. Gehen die letzten Karten gleichzeitig weg, endet es unentschieden.
