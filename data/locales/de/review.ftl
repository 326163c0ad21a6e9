review-title = Analyse · Runde { $bout } von { $bouts }
review-erased = Jemand
review-passed = { $name } passt
review-beaten = { $name } hat alles abgewehrt

review-better = Besser: { $move }
review-estimate = Nach dem, was du sehen konntest, hat dein Zug dein Risiko, Durak zu werden, um etwa { $percent } % erhöht.
review-waste = Dein Zug hat einen hohen Trumpf gekostet, den du hättest behalten können.
review-certain = Das gewinnt gegen jede Antwort.
review-certain-draw = Das sichert ein Unentschieden. Dein Zug verliert bei bestem Gegenspiel.

review-marked =
    { $count ->
        [1] Der Coach hat in Runde { $bouts } einen besseren Zug für dich gefunden.
       *[other] Der Coach hat in den Runden { $bouts } bessere Züge für dich gefunden.
    }
review-clean = Der Coach hat bei dir keinen großen Fehler gefunden.
review-busy = Der Coach ist beschäftigt, daher ist noch kein Zug markiert. Beim Umblättern versucht er es erneut.

review-back = Zurück
review-next = Weiter
review-mark = Zu ⚠️

refusal-no-review = Ich finde dieses Spiel nicht. Analysieren kannst du nur beendete Spiele von diesem Server.
