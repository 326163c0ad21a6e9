button-learn = Learn to play
button-play-now = Play
