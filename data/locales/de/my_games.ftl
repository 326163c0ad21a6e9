refusal-not-a-member = Dieses Spiel gehört zu einem Server, den du verlassen hast oder auf dem ich nicht mehr bin.
refusal-try-later = Ich erreiche dieses Spiel gerade nicht. Versuch es in einer Minute noch einmal.

my-games = Deine Spiele
    .none = Du hast gerade keine Spiele. Mit `/durak start` beginnst du eins.
    .to-leave = Welches Spiel willst du verlassen?
    .to-end = Welches Spiel willst du beenden?
    .invited = Du bist eingeladen
    .your-move = Du bist dran
    .waiting = Warten auf die anderen
    .lobby = Noch nicht gegeben
    .away = Der Bot spielt für dich
    .paused = Pausiert
    .with = mit { $names }
    .due = die Zeit endet { $when }
    .go = Zum Tisch
    .back = Zurück
    .more = Weitere Spiele
