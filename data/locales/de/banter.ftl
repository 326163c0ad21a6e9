button-react = Reagieren
reaction-laugh = Haha
reaction-gloat = Erwischt
reaction-gasp = Oh nein
reaction-cry = Warum ich?
reaction-praise = Gut gespielt
reaction-too-soon = Einen Moment noch: eine Reaktion alle fünf Sekunden.

setting-reactions-off = Reaktionen anderer ausblenden
    .meaning = Bei deinen Karten siehst du nur deine. Der öffentliche Tisch zeigt weiter alle.
setting-reactions-on = Reaktionen zeigen
    .meaning = Bei deinen Karten siehst du, wie die anderen reagieren.

headline-taking =
    { $count ->
        [one] 💥 { $name } nimmt { $count } Karte auf!
       *[other] 💥 { $name } nimmt { $count } Karten auf!
    }
headline-took =
    { $count ->
        [one] 💥 { $name } hat { $count } Karte aufgenommen!
       *[other] 💥 { $name } hat { $count } Karten aufgenommen!
    }
headline-comes-back = 🪃 Und zurück an { $name }!
