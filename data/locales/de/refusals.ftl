refusal-no-table = In diesem Kanal gibt es keinen Tisch. `/durak start` eröffnet einen.
refusal-in-thread = Dein Tisch steht in { $thread }. Nutze den Befehl dort.
refusal-table-closed = Dieser Tisch ist geschlossen. `/durak start` eröffnet einen neuen.
refusal-channel-busy = In diesem Kanal gibt es schon einen Tisch. `/durak table` holt ihn nach unten. Deinen eigenen kannst du in einem anderen Kanal oder Thread eröffnen.
refusal-already-playing = Du hast in diesem Kanal schon einen Platz. `/durak hand` zeigt deine Karten, und `/durak end` schlägt vor, den Tisch zu schließen.
refusal-channel-not-allowed = Auf diesem Server wird Durak in { $channels } gespielt. Eröffne deinen Tisch dort.
refusal-hosting-too-many = Du bist auf diesem Server Host von { $most } Tischen, mehr geht nicht. Spiel an einem zu Ende oder schließ ihn mit `/durak end`.
refusal-opening-too-fast = Du hast gerade mehrere Tische oder Abende geschlossen oder aufgegeben. Warte eine Minute, bevor du einen neuen eröffnest.

refusal-not-seated = Du sitzt nicht an diesem Tisch. Tippe vor dem Geben auf „Mitspielen“ oder nutze `/durak start` in einem anderen Kanal.
refusal-not-host = Das kann nur der Host. Frag nach oder eröffne in einem anderen Kanal deinen eigenen Tisch.
refusal-table-full = Alle Plätze sind besetzt.
refusal-already-dealt = Die Karten sind schon verteilt. Wer mitspielt, kann `/durak hand` oder `/durak leave` nutzen. Alle anderen können auf „Anstellen“ tippen.
refusal-too-few-seats = Für Durak müsst ihr mindestens zu zweit sein. Warte, bis sich jemand setzt, oder tippe auf „Bot dazu“.
refusal-too-few-cards = { $deck } Karten reichen für { $most } Personen, nicht für { $seats }. Wähle unter „Hausregeln“ ein größeres Blatt oder entferne jemanden.
refusal-teams-not-full = Teams spielen zwei gegen zwei oder drei gegen drei. Warte auf weitere Leute oder fülle die freien Plätze mit Bots.
refusal-uneven-sides = Auf eine Seite passen höchstens drei. Jemand muss wechseln, oder der Host lost die Seiten aus.
refusal-no-teams = An diesem Tisch wird nicht in Teams gespielt. Der Host kann sie unter „Hausregeln“ wählen.
refusal-not-alone = Jemand hat sich zu dir gesetzt. Tippe auf „Geben“, um gemeinsam zu spielen.

refusal-you-left = Du hast diesen Tisch endgültig verlassen. Hattest du noch Karten, spielt sie der Bot.
refusal-game-over = Dieses Spiel ist vorbei.
refusal-earlier-bout = Die Runde war schon vorbei, also wurde nichts gespielt. Hier sind deine Karten.
refusal-table-changed = Der Tisch hat sich verändert, kurz bevor du getippt hast. Schau noch einmal hin.
refusal-not-legal = Das kannst du nicht mehr spielen. Hier sind deine Karten.
refusal-attacker-first = Es passt nur noch eine Karte, und wer angreift, hat drei Sekunden lang den Vortritt.
refusal-must-confirm = Ihr seid nur noch zu zweit. Wenn du gehst, bist du Durak. Aufgeben?
refusal-must-agree = Jemand ist schon fertig, abwesend oder gegangen. Deshalb spielt der Bot das Spiel zu Ende, und das Ergebnis zählt. Spiel beenden?
refusal-last-to-leave = Wenn du jetzt gehst, spielt der Bot deine Karten zu Ende. Das Ergebnis zählt, und du kannst Durak werden. Spiel verlassen?
refusal-sitting-out = Du setzt dieses Spiel aus. Tippe danach auf „Bereit“.
refusal-cannot-end = Ein Spiel oder Match kann nur beenden, wer mitspielt, oder ein Mitglied mit „Nachrichten verwalten“, das keinen Platz am Tisch hat.
refusal-no-hints = An diesem Tisch sind Tipps aus. Der Host kann sie vor dem nächsten Geben einschalten.

refusal-missing-permissions = In diesem Kanal brauche ich diese Berechtigungen: { $permissions }. Frag einen Admin oder nimm einen anderen Kanal.
refusal-no-thread = Ich konnte keinen Thread für den Tisch erstellen. Versuch es noch einmal oder eröffne ihn in einem Thread.
refusal-unknown-button = Dieser Button tut nichts mehr. `/durak hand` zeigt deine Karten.
refusal-too-fast = Zu oft getippt. Warte ein paar Sekunden.
refusal-not-saved = Das ließ sich nicht speichern, also hat sich nichts geändert. Versuch es gleich noch einmal, und sag dem Betreiber des Bots Bescheid, wenn es so bleibt.
refusal-unexpected = Bei mir ist etwas schiefgegangen. Dein Spiel ist sicher: `/durak hand` zeigt es.

permission-view-channel = Kanal ansehen
permission-send-messages = Nachrichten senden
permission-connect = Verbinden
permission-send-messages-in-threads = Nachrichten in Threads senden
permission-create-public-threads = Öffentliche Threads erstellen
