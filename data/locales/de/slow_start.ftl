### Ein langsames Spiel beginnen.

command-durak-start-pace = Wie lange ein Zug dauern darf
    .name = tempo
command-durak-start-pace-quick = Schnell: 20 Sekunden pro Zug
command-durak-start-pace-normal = Normal: eine Minute pro Zug
command-durak-start-pace-relaxed = Ruhig: drei Minuten pro Zug
command-durak-start-pace-slow = Langsam: ein Tag pro Zug, per Direktnachricht

challenge = { $name } herausfordern
    .now = Jetzt spielen
    .slow = Langsames Spiel
    .now-meaning = **Jetzt spielen**, wenn ihr beide da seid.
    .slow-meaning = **Langsames Spiel** lässt dir einen Tag pro Zug. Bist du dran, bekommst du eine Direktnachricht.

slow-invitation = { $mention }, { $name } lädt dich zu einem langsamen Spiel Durak ein, mit einem Tag pro Zug. Die Einladung läuft { $when } ab.
    .again = { $mention }, { $name } möchte eine Revanche für euer langsames Spiel Durak. Die Einladung läuft { $when } ab.
    .off = Wenn du mitspielst, kommen deine Züge per Direktnachricht. `/durak settings` schaltet das ab, und auch Einladungen.
    .meaning = Ich pinge alle einmal an und halte ihren Platz zwei Tage frei.

slow-start = Ich gebe, sobald alle Gäste geantwortet haben und ihr genug seid.
    .joined = Ich gebe, sobald genug Leute sitzen.
    .open = Sobald ihr genug seid, können alle am Tisch auf „Geben“ tippen.
    .ready = Alle am Tisch können auf „Geben“ tippen. Nach zwei stillen Tagen gebe ich von selbst.

refusal-place-gone = Wo dieses Spiel lief, kann ich nicht mehr schreiben. Starte auf dem Server mit `/durak start` ein neues.
refusal-place-busy = In { $channel } steht jetzt ein anderer Tisch. Starte auf dem Server mit `/durak start` einen neuen.
