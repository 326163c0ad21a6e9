button-learn = Навчитися грати
button-play-now = Грати
