command-durak-privacy = Sieh, was über dich gespeichert ist, lade es herunter oder lösche es

privacy = Deine Daten
    .download = Meine Daten herunterladen
    .erase = Meine Daten löschen…
    .file = Was über dich gespeichert ist, egal wo du gespielt hast. Nur du kannst das sehen.
privacy-stored = Was gespeichert wird
    .text = Deine Discord-ID, die Namen, unter denen du gespielt hast, dein letzter Name und Benutzername und deine Spiele: Karten, Züge, Zeiten und Ergebnisse. Discords Kennung deines Profilbilds. Das Bild selbst wird nie gespeichert. Deine gewerteten Versuche bei jedem Tagesrätsel und die Server und Chats, in denen du eines geöffnet oder geteilt hast. Deine Sprache, solange du am Tisch sitzt oder für einen Abend angemeldet bist. Deine Titel von Durak-Abenden. Die Durak-Rolle, bis sie dir abgenommen ist. Deine Einstellungen, unbeantwortete Einladungen eines Tages und für eine Woche Host, Schlange und Entfernte eines Tisches. Ob ein Admin dich ausgeblendet oder ausgeschlossen hat. Jede Änderung, die du als Admin vorgenommen hast. Die ID und die Sprache deiner Direktnachrichten mit dem Bot und ob du eine abgelehnt hast. Deine Siege auf der Leiter der Bot-Gegner.
privacy-not-stored = Was nicht gespeichert wird
    .text = Deine Nachrichten. Der Bot kann sie nicht lesen.
privacy-seen = Wer es sieht
    .text = Die Mitglieder eines Servers oder Chats sehen seine Ranglisten und Statistiken, auch deine Tagesrätsel, wenn du dort eines geöffnet hast. Die Admins eines Servers können seine Ergebnisse exportieren. Dein Profilbild erscheint auf Bildern, außer du verbirgst es in deinen Einstellungen. Die Datenbank liegt bei dem, der diesen Bot betreibt.
privacy-kept = Wie lange
    .text = Bis du es löschst, oder bis 30 Tage nachdem ein Server den Bot entfernt hat. Ein Chat oder ein Server, auf dem ohne den Bot gespielt wird, bleibt 180 Tage nach dem letzten Tisch oder Rätsel gespeichert. Deine Siege auf der Leiter gehören zu keinem Server und bleiben, bis du sie löschst. Die eigenen Sicherungen des Bots werden nach einer Woche gelöscht, oder beim nächsten Start, falls er dann aus ist. Für Kopien von Hand ist sein Betreiber zuständig. Nach dem Löschen bleibt deine bloße ID so lange vermerkt wie die Sicherungen, damit keine deine Daten zurückbringt.
privacy-bar = Eine Ausnahme
    .text = Hat ein Admin dich von den Tischen eines Servers ausgeschlossen, bleibt deine bloße ID auch nach dem Löschen auf dieser Liste.

erase = Deine Daten löschen?
    .text = Überall, wo du gespielt hast, verschwinden dein Name und deine ID aus deinen bisherigen Spielen, und deine Zählerstände, deine Wertung und deine Tagesrätsel werden gelöscht. Die anderen behalten ihre. Bereits gesendete Nachrichten bleiben. Die Sicherungen des Bots verschwinden binnen einer Woche. **Das lässt sich nicht rückgängig machen.**
    .cancel = Behalten
    .confirm = Löschen
erased = Gelöscht
    .role = Discord hat mich dir die Durak-Rolle noch nicht abnehmen lassen. Nur dafür behalte ich deine ID und versuche es weiter, bis die Rolle weg ist.
    .text =
        { $count ->
            [0] Du hattest keine Spiele, und jetzt ist außer einem etwaigen Ausschluss nichts über dich gespeichert.
            [one] Dein Platz in { $count } Spiel ist jetzt anonym. Wenn du wieder spielst, fängst du neu an.
           *[other] Deine Plätze in { $count } Spielen sind jetzt anonym. Wenn du wieder spielst, fängst du neu an.
        }

refusal-still-seated = Nichts wurde gelöscht: Ein Tisch in { $tables } hat noch deinen Platz oder Namen. Läuft das Spiel schon, warte sein Ende ab. Sonst geh dort mit `/durak leave` und versuch es dort noch einmal.
