### Players are addressed as „du“. A bout is „Runde“, the deck „Stapel“, the fool „Durak“, and a computer player „Bot“.

trump = Trumpf { $trump }
stock =
    { $count ->
        [0] Stapel leer
       *[other] { $count } im Stapel
    }
seat-out = raus
seat-away = 💤 abwesend, der Bot spielt
seat-left = gegangen, der Bot spielt
seat-sitting-out = setzt dieses Spiel aus
seat-gone = gegangen
seat-points =
    { $count ->
        [one] { $count } Punkt
       *[other] { $count } Punkte
    }

table-leading = { $attacker } greift { $defender } an
table-defending = { $defender } verteidigt
table-covered = { $defender } hat alles geschlagen. Noch was?
table-taking = { $defender } nimmt auf. Noch was?
table-paused = Pause: Alle sind abwesend
table-paused-until = Tippe auf „Meine Karten“, sonst spielt der Bot { $when } zu Ende
table-picture = Auf dem Tisch: { $bout }
table-reposted = Der Tisch steht jetzt am Ende von { $channel }.

first-lead = { $name } hat den kleinsten Trumpf, { $card }, und beginnt
last-bout-beaten = { $name } hat den letzten Angriff abgewehrt
last-bout-taken =
    { $count ->
        [one] { $name } hat { $count } Karte aufgenommen
       *[other] { $name } hat { $count } Karten aufgenommen
    }
moved-lead = { $name } spielt { $card } aus
    .you = Du spielst { $card } aus
moved-attack = { $name } legt { $card } nach
    .you = Du legst { $card } nach
moved-cover = { $name } schlägt { $target } mit { $card }
    .you = Du schlägst { $target } mit { $card }
moved-transfer = { $name } schiebt mit { $card } weiter
    .you = Du schiebst mit { $card } weiter
moved-show = { $name } zeigt { $card } und schiebt weiter
    .you = Du zeigst { $card } und schiebst weiter
moved-take = { $name } nimmt auf
vote =
    { $count ->
        [one] 🏳️ { $names } möchte das Spiel beenden.
       *[other] 🏳️ { $names } möchten das Spiel beenden.
    }
vote-match =
    { $count ->
        [one] 🏳️ { $names } möchte das Match beenden.
       *[other] 🏳️ { $names } möchten das Match beenden.
    }
vote-called-off = Das Spiel bleibt dann ohne Ergebnis. Ist bis dahin jemand fertig oder abwesend, spielt der Bot es zu Ende.
vote-played-out = Der Bot spielt das Spiel dann zu Ende, und das Ergebnis zählt.
vote-no-winner = Das Match gewinnt dann niemand.
vote-unanswered = Stimmen nur die zu, die noch Karten haben, tut er das am Ende der Abstimmung, und das Match geht weiter.
vote-how = Mit `/durak end` stimmst du zu. Die Abstimmung endet { $when }.

button-hand = Meine Karten
button-end = Beenden

prompt-lead = Greif { $defender } an
prompt-leading = { $attacker } greift gleich an
prompt-leading-at-you = { $attacker } greift dich gleich an
prompt-beat = Schlag { $cards } oder nimm auf
prompt-beat-or-transfer = Schlag { $cards }, schieb oder nimm auf
prompt-transfer = Schieb { $cards } oder nimm auf
prompt-must-take = Du kannst { $cards } nicht schlagen. Nimm auf
prompt-which = Welche Karte soll { $card } schlagen?
prompt-how = Wie willst du { $card } spielen?
prompt-throw = Leg nach oder passe
prompt-throw-taken = { $defender } nimmt auf. Leg nach oder passe
prompt-may-add = { $defender } verteidigt. Du darfst nachlegen
prompt-held-back = Moment: { $attacker } darf zuerst nachlegen
prompt-defending = { $defender } verteidigt
prompt-covered = { $defender } hat alles geschlagen
prompt-taking = { $defender } nimmt auf
prompt-you-covered = Alles geschlagen. Kommt noch was?
prompt-you-take = Du nimmst auf
prompt-out = Geschafft, du bist raus 🎉
prompt-left = Der Bot spielt für dich zu Ende

lesson-lead = Tippe auf eine Karte. Meist beginnt man mit einer kleinen.
lesson-cover = Du brauchst ein höheres { $suit } oder irgendein { $trump }
lesson-cover-trump = Einen Trumpf schlägt nur ein höheres { $trump }
lesson-cover-ace = Ein Ass lässt sich nur mit Trumpf { $trump } schlagen
lesson-cover-top = Keine Karte ist höher als das Trumpf-Ass
lesson-cover-each = Jede braucht eine höhere Karte ihrer Farbe. Andere Farben schlägt auch jedes { $trump }
lesson-transfer = Leg noch eine Karte mit dem Wert { $rank } dazu, um weiterzuschieben
lesson-throw = Du darfst jeden Wert nachlegen, der auf dem Tisch liegt
lesson-window = Jeder Wert, der auf dem Tisch liegt, darf noch nachgelegt werden

hand-waiting = Gleich wird gegeben
hand-waiting-host = Tippe am Tisch auf „Geben“, wenn alle sitzen.
hand-waiting-guest = Hier erscheinen deine Karten. Nur du kannst sie sehen.
hand-in-thread = Der Tisch steht in { $thread }.
hand-unseated = Du sitzt nicht mehr an diesem Tisch.
hand-sitting-out = Du setzt dieses Spiel aus
hand-sitting-out-away = Deine Punkte bleiben. Tippe auf „Meine Karten“, dann wartet das nächste Spiel auf dich.
hand-sitting-out-back = Deine Punkte bleiben. Tippe nach diesem Spiel auf „Bereit“.
hand-asleep = 💤 Diese Nachricht wird nicht mehr aktualisiert. Mit „Meine Karten“ bekommst du eine neue.
hand-parked = Ich kann den Tisch in seinem Kanal nicht posten. Bitte einen Admin, dort meine Berechtigungen zu prüfen.
    .permissions = Ich kann den Tisch hier nicht posten. Bitte einen Admin, mir in diesem Kanal diese Rechte zu geben: { $permissions }.
    .locked = Ich kann den Tisch nicht posten, weil dieser Thread gesperrt ist. Die Moderation kann ihn entsperren.
    .private-thread = Ich kann den Tisch erst posten, wenn ich in diesem privaten Thread bin. Erwähne hier { $bot }, um mich hinzuzufügen.
    .voice = Ich kann den Tisch im Chat dieses Sprachkanals nicht posten. Bitte einen Admin, mir „Verbinden“ zu erlauben, oder spiele in einem Textkanal.
interrupted = ⏸️ Bei mir oder bei Discord gab es eine Störung, daher stand die Uhr still. Niemand hat Zeit verloren.
hand-away = 💤 Der Bot spielt für dich. Mit „Meine Karten“ übernimmst du wieder.
hand-clock-passed = ⌛ Die Zeit war um, also hast du gepasst.
hand-clock-played = ⌛ Die Zeit war um, also hat der Bot für dich gespielt.
hand-whole =
    { $count ->
        [one] Deine { $count } Karte: { $cards }
       *[other] Deine { $count } Karten: { $cards }
    }

button-pass = Passe
button-take = Nehme { $count }
button-cover = Schlagen
button-transfer = Schieben
button-cancel = Abbrechen
button-more = Mehr { $page }/{ $pages }
button-hint = Tipp

hint-thinking = 💡 Ich überlege…
hint = 💡 **{ $move }** { $reason }
advice-attack = { $card } spielen.
advice-cover = { $target } mit { $card } schlagen.
advice-transfer = Mit { $card } schieben.
advice-show = { $card } zeigen.
advice-take = Aufnehmen.
advice-pass = Passen.
advice-wait = Abwarten.
reason-only-move = Das ist dein einziger Zug.
reason-solved-win = Das gewinnt gegen jede Antwort.
reason-solved-draw = Das sichert ein Unentschieden, und ein Sieg lässt sich nicht erzwingen.
reason-last-card = Das ist deine letzte Karte.
reason-unbeatable = Der Verteidiger hat nichts, was sie schlägt.
reason-lead-pair = Von diesem Wert hast du noch mehr zum Nachlegen.
reason-partner-follows = Jemand aus deinem Team hat diesen Wert auch.
reason-cheapest = Eine kleinere Karte hast du nicht.
reason-cheapest-cover = Das ist deine kleinste Karte, die dafür reicht.
reason-only-cover = Das ist deine einzige Karte, die dafür reicht.
reason-pile-on = Der Verteidiger muss sie mit aufnehmen.
reason-throw-in = Du wirst eine Karte los, und der Verteidiger muss mehr schlagen.
reason-no-new-rank = Ihr Wert liegt schon auf dem Tisch, also kommt nichts Neues dazu.
reason-transfer = Dann muss der Nächste an deiner Stelle verteidigen.
reason-team-transfer = Dann muss das andere Team an deiner Stelle verteidigen.
reason-show = Das schiebt den Angriff weiter, und du behältst den Trumpf.
reason-cannot-cover = Diesen Angriff kannst du nicht abwehren, also spar dir deine Karten.
reason-take-keep-trumps = Die Abwehr würde einen Trumpf kosten.
reason-pass-keep-trumps = Heb dir deine Trümpfe für später auf.
reason-hold-back = Heb dir für später auf, was du nachlegen könntest.
reason-wait = Sieh erst, was der Verteidiger macht.
reason-best-odds = Das hält der Coach für den besten Zug.

remind-turn = { $mention }, du bist bei Durak dran. Die Zeit läuft { $when } ab.
remind-hand = { $mention }, deine Durak-Karten werden nicht mehr aktualisiert. Öffne sie neu, um dranzubleiben.
remind-deal = { $mention }, bei Durak wird gleich gegeben. Tippe auf „Meine Karten“, um deinen Platz zu behalten. Die Zeit läuft { $when } ab.
remind-ready = { $mention }, das Match wartet auf dich. Tippe auf „Meine Karten“ und dann auf „Bereit“. Die Wartezeit endet { $when }.

left-table = Du hast den Tisch verlassen.
left-game = Du bist gegangen. Deine übrigen Karten spielt der Bot, und das Ergebnis zählt für dich.
left-match = Du hast das Match verlassen.
left-match-game = Du hast das Match verlassen. Deine übrigen Karten spielt der Bot, und das Ergebnis dieses Spiels zählt für dich.
ended = Der Tisch ist geschlossen.
ended-match = Das Match ist vorbei.
ended-played-out = Der Bot hat das Spiel zu Ende gespielt.
voted = Deine Stimme zählt. Das Spiel endet, wenn alle zustimmen, die noch spielen.
voted-match = Deine Stimme zählt. Das Match endet, wenn alle Anwesenden zustimmen.
ask-concede-solo = Wenn du jetzt aufhörst, bist du Durak. Aufgeben?
ask-concede-match = Wenn du jetzt aufhörst, bist du Durak und scheidest aus dem Match aus. Spiel und Match aufgeben?
ask-end-match = Jemand ist schon fertig, abwesend oder gegangen. Deshalb spielt der Bot dieses Spiel zu Ende, und das Ergebnis zählt. Match beenden?
ask-leave-match = Wenn du jetzt gehst, gibst du das Match auf. Gehen?
ask-leave-match-game = Wenn du jetzt gehst, scheidest du aus dem Match aus, und der Bot spielt deine übrigen Karten. Das Ergebnis dieses Spiels zählt. Gehen?
button-concede = Aufgeben
button-play-out = Zu Ende spielen
