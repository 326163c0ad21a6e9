review-title = Analyse · Runde { $bout } von { $bouts }
review-erased = Jemand
review-passed = { $name }: gepasst
review-beaten = { $name } hat abgewehrt

review-better = Besser: { $move }
review-estimate = Nach dem, was du sehen konntest, hat dein Zug dein Risiko, Durak zu werden, um etwa { $percent } % erhöht.
review-waste = Dein Zug hat einen hohen Trumpf gekostet, den du hättest behalten können.
review-certain = Das gewinnt sicher: Das Endspiel wurde durchgerechnet.
review-certain-draw = Das sichert ein Unentschieden. Dein Zug verliert bei bestem Gegenspiel.

review-marked =
    { $count ->
        [1] Der Coach hat dein Spiel in Runde { $bouts } markiert.
       *[other] Der Coach hat dein Spiel in den Runden { $bouts } markiert.
    }
review-clean = Der Coach hat keinen teuren Zug von dir gefunden.
review-busy = Der Coach ist beschäftigt, daher ist noch kein Zug markiert. Beim Umblättern versucht er es erneut.

review-back = Zurück
review-next = Weiter
review-mark = Zu ⚠️

refusal-no-review = Analysieren lassen sich nur beendete Spiele dieses Servers, und dieses ist hier nicht verzeichnet.
