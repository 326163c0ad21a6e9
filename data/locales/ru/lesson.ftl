button-learn = Научиться играть
button-play-now = Играть
