trump-swapped = { $name } hat { $gave } gegen die offene Karte { $got } getauscht
teams-against = gegen { $name }
teams-and = { $first } und { $last }
teams-prompt-out = Du bist raus. Dein Team spielt weiter
teams-lesson-partner = Gegen den Partner legt niemand nach
teams-lesson-window = Das andere Team darf jeden Wert nachlegen, der auf dem Tisch liegt
teams-lesson-transfer = Noch eine Karte mit dem Wert { $rank } schiebt den Angriff zum anderen Team
lesson-show = Zeigst du { $card }, geht der Angriff weiter, und du behältst die Karte

teams-ask-concede = In deinem Team hast nur noch du Karten. Wenn du jetzt aufhörst, seid ihr alle Durak. Aufgeben?
teams-ask-concede-match = In deinem Team hast nur noch du Karten. Wenn du jetzt aufhörst, seid ihr alle Durak, und du scheidest aus dem Match aus. Aufgeben und gehen?
teams-ask-end = Der Bot spielt das Spiel zu Ende, und das Ergebnis zählt für dein ganzes Team. Spiel beenden?
teams-ask-end-match = Der Bot spielt dieses Spiel zu Ende, und das Ergebnis zählt für dein ganzes Team. Match beenden?
