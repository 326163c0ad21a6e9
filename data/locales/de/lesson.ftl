button-learn = Spielen lernen
button-play-now = Spielen

learn-caption = Lektion { $step }/{ $steps } · Werde die Karten los

learn-step =
    .attack = Angreifen kannst du mit jeder Karte, also fang klein an: Tippe auf { $tap }.
    .defend = Eine höhere Karte derselben Farbe schlägt sie: Tippe auf { $tap }.
    .trump = Die Karte unter dem Stapel macht { $trump } zum Trumpf, der jede andere Farbe schlägt: Tippe auf { $tap }.
    .lead = Du hast alles geschlagen, also greifst du an: Tippe auf { $tap }.
    .throw = Eine 8 liegt auf dem Tisch, also darfst du noch eine nachlegen: Tippe auf { $tap }.
    .pass = Du könntest die Dame nachlegen, aber Trümpfe behält man besser: Tippe auf { $tap }.
    .take = Nichts schlägt das Trumpf-Ass, also nimm es auf: Tippe auf { $tap }.
    .again = Wer aufnimmt, darf nicht angreifen, also verteidige noch einmal: Tippe auf { $tap }.
    .empty = Der Stapel ist leer, also weg mit den letzten Karten: Tippe auf { $tap }.
    .more = Auch wenn jemand aufnimmt, darfst du nachlegen: Tippe auf { $tap }.
    .out = Spiel deine letzte Karte, dann gewinnst du: Tippe auf { $tap }.
learn-drew = Du hast { $cards } gezogen. Solange der Stapel reicht, ziehen alle auf sechs nach.

learn-allowed = In einem echten Spiel ginge das. Tippe jetzt auf { $tap }.
learn-too-low = { $card } ist niedriger als { $target }. Von niedrig bis hoch: { $ranks }.
learn-wrong-suit = { $card } schlägt { $target } nicht: andere Farbe und kein Trumpf.

learn-clock = ⏳ Dein eigenes Spiel läuft, und seine Uhr wartet nicht.
learn-your-turn = ⏳ **In deinem eigenen Spiel bist du dran.** Die Zeit endet { $when }.
learn-my-table = Mein Tisch
learn-rules = Regeln

learn-end = Du hast keine Karten mehr und gewinnst. Wer zuletzt noch Karten hat, ist Durak und trägt die Narrenkappe.
learn-next = Probier jetzt ein echtes Spiel gegen den Bot. Jede Karte, die du spielen kannst, ist grün.
learn-house = Manche Tische haben Hausregeln.
