command-durak-admin-weekly = Einen Stammkanal wählen, mit einem Beitrag jeden Morgen oder nur montags, oder ihn abschalten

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

admin-weekly = Stammkanal
    .meaning = Jeden Morgen um 9:00: wer die Kappe trägt, die Spiele und gelösten Rätsel von gestern und die Serie des Servers. Montags: Durak der Woche, höchste Spielstärke, Abende und Rätsel. Auch das Ende einer Saison wird dort verkündet. Kein Beitrag pingt jemanden.
    .prompt = Kanal wählen…
    .next = Diese Woche endet am { $when }.
    .refused = Der letzte Beitrag wurde nicht gesendet, ich versuche es weiter. Prüfe, ob ich den Kanal ansehen und dort Nachrichten senden darf. Der Fehler war: { $reason }
changed-weekly = Der Wochenrückblick erscheint jetzt in { $value }, nur montags.
    .off = Die Beiträge im Stammkanal sind jetzt aus.
changed-weekly-gone = Die Beiträge im Stammkanal sind aus, weil er gelöscht wurde.
refusal-cannot-post-there = Nichts geändert: In { $channel } kann ich nicht schreiben. Erlaube mir, den Kanal anzusehen und dort Nachrichten zu senden, oder wähle einen anderen.
changed-mornings = In { $value } erscheint jetzt jeden Morgen um 9:00 ein lautloser Beitrag.

home-title = Durak, { $day }
home-cap = 🃏 Mit der Kappe: { $names }
    .nobody = 🃏 Die Kappe wartet auf einen Durak.
home-games = 🎴 Spiele gestern: { $count }
home-solvers = 🧩 Gestriges Rätsel gelöst: { $names }
home-streak =
    { $count ->
        [one] 🔥 Serie des Servers: { $count } Tag
       *[other] 🔥 Serie des Servers: { $count } Tage
    }
    .none = 🔥 Jeden Tag eine Partie oder ein gelöstes Rätsel ergibt eine Serie des Servers.
home-last = Wenn heute niemand spielt, bleibe ich still, bis es wieder jemand tut.
home-button =
    .play = Spielen
    .solve = Lösen
    .adopt = Zu unserem Durak-Kanal machen
    .mornings = Jeden Morgen
    .mondays = Nur montags
home-next = Der nächste Morgenbeitrag ist am { $when } fällig.
home-quiet = Auf meine letzten drei Beiträge hat niemand reagiert. Der nächste kommt am Morgen, nachdem jemand gespielt hat.
home-change = Mit `/durak-admin weekly` änderst du die Beiträge oder schaltest sie ab.
home-zone = Wie spät ist es auf diesem Server?
    .meaning = Bis du wählst, gilt UTC. Das tägliche Rätsel, die Ranglisten und die Abende folgen derselben Uhr.
    .prompt = Uhrzeit wählen…
    .other = Andere Stadt
    .label = Großstadt auf Englisch oder UTC-Abstand
