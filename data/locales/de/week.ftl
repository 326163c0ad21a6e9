command-durak-admin-weekly = Einen Kanal für den kurzen Wochenrückblick am Montag wählen oder ihn abschalten

week-title = Die Woche im Durak
week-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }
week-solo-games =
    { $count ->
        [one] { $count } Solospiel
       *[other] { $count } Solospiele
    }
week-fool = 🃏 Durak der Woche: { $names }
    .figure = { $count }-mal Durak
week-best = 🏆 Am stärksten: { $names }
    .figure = Spielstärke { $skill } in dieser Woche
week-streak = 🔥 Längste Pechsträhne: { $names }
    .figure = { $count }-mal in Folge Durak
week-night-champion = 👑 Champion eines Abends: { $names }
    .figure = { $count ->
        [one] { $count } Abend
       *[other] { $count } Abende
    }
week-night-fool = 🌙 Durak des Abends: { $names }
    .figure = { $count ->
        [one] { $count } Abend
       *[other] { $count } Abende
    }
week-solver = 🧩 Die meisten Rätsel: { $names }
    .figure = { $count } gelöst
week-puzzles = Hier gelöste Tagesrätsel: { $solved } von { $count }
week-and-more = { $names } und { $count } weitere

season-over = Saison { $season } ist zu Ende
season-champion = 🏆 Champion: { $names }
    .figure = Spielstärke { $skill } in dieser Saison
season-fool = 🃏 Durak der Saison: { $names }
    .figure = { $count }-mal Durak

admin-weekly = Wochenrückblick
    .meaning = Jeden Montag: Durak der Woche, höchste Spielstärke, längste Serie, Abende und Rätsel. Er pingt niemanden und lässt eine leere Woche aus. Auch das Ende einer Saison wird dort verkündet.
    .prompt = Kanal wählen…
    .next = Diese Woche endet am { $when }.
    .refused = Der letzte Rückblick wurde nicht gesendet, ich versuche es weiter. Prüfe, ob ich den Kanal ansehen und dort Nachrichten senden darf. Der Fehler war: { $reason }
changed-weekly = Der Wochenrückblick erscheint jetzt in { $value }.
    .off = Der Wochenrückblick ist jetzt aus.
changed-weekly-gone = Der Wochenrückblick ist aus, weil sein Kanal gelöscht wurde.
refusal-cannot-post-there = Nichts geändert: In { $channel } kann ich nicht schreiben. Erlaube mir, den Kanal anzusehen und dort Nachrichten zu senden, oder wähle einen anderen.
