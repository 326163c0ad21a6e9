button-learn = Spielen lernen
button-play-now = Spielen
