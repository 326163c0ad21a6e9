command-durak-admin = Durak auf diesem Server einrichten
command-durak-admin-settings = Die Einstellungen dieses Servers anzeigen
command-durak-admin-rules = Hausregeln und Tempo für neue Tische wählen
command-durak-admin-language = Die Sprache der Tische und Ranglisten wählen
command-durak-admin-time-zone = Die Zeitzone wählen, in der Wochen und Monate beginnen
command-durak-admin-time-zone-zone = Gib eine Stadt auf Englisch oder einen Abstand zu UTC ein, etwa Vienna oder UTC+1
    .name = zone
command-durak-admin-channels = Die Kanäle wählen, in denen Tische erlaubt sind
command-durak-admin-threads = Jedem Spiel einen Thread geben, damit in einem Kanal viele Tische Platz haben
command-durak-admin-threads-choice = Ob jedes Spiel einen Thread bekommt
    .name = auswahl
command-durak-admin-threads-choice-on = An
command-durak-admin-threads-choice-off = Aus
command-durak-admin-fool-role = Eine Rolle wählen, die der letzte Durak trägt
command-durak-admin-fool-role-role = Eine Rolle ohne Berechtigungen. Ohne Angabe siehst du die aktuelle und kannst sie abschalten
    .name = rolle
command-durak-admin-season = Eine neue Saison beginnen. Die alten Ranglisten bleiben erhalten
command-durak-admin-void = Ein Spiel annullieren. Es lässt sich wiederherstellen
command-durak-admin-void-game = Die Nummer unter dem Ergebnis. Ohne Angabe wählst du aus den letzten Spielen
    .name = spiel
command-durak-admin-restore = Ein annulliertes Spiel wieder werten
command-durak-admin-restore-game = Die Nummer des Spiels. Ohne Angabe wählst du aus den annullierten
    .name = spiel
command-durak-admin-export = Die Ergebnisse dieses Servers als CSV-Datei abrufen
command-durak-admin-log = Anzeigen, wer was geändert hat

admin-settings = Durak auf diesem Server
admin-on = An
admin-off = Aus
admin-rules = Standard-Hausregeln
    .meaning = Damit beginnen neue Tische. Der Host kann sie in der Lobby ändern.
admin-language = Sprache
    .meaning = Für Tische und Ranglisten. Private Nachrichten lesen alle in ihrer eigenen Sprache.
admin-automatic = Automatisch
    .meaning = Die Sprache eines Community-Servers, sonst die der Person, die den Befehl nutzt
admin-time-zone = Zeitzone
admin-channels = Kanäle
    .meaning = Tische gibt es nur in diesen Kanälen und ihren Threads. Wählst du keinen, sind sie überall erlaubt.
    .prompt = Kanäle wählen…
    .clear = Überall erlauben
admin-anywhere = Überall
admin-threads = Ein Thread pro Spiel
    .not-here = In diesem Kanal brauche ich noch „Kanal ansehen“, „Öffentliche Threads erstellen“ und „Nachrichten in Threads senden“.
admin-fool-role = Durak-Rolle
    .meaning = Der letzte Durak trägt sie. Solospiele zählen dafür nicht.
    .none = Es gibt keine. Erstelle eine Rolle ohne Berechtigungen und gib sie bei `/durak-admin fool-role` an.
    .clear = Abschalten
    .stuck = Ich kann diese Rolle nicht vergeben. { $why }

role-fault-deleted = Die Rolle wurde gelöscht.
role-fault-reserved = Discord oder eine Integration bestimmt, wer sie hat. Erstelle für den Durak eine neue Rolle.
role-fault-has-permissions = Sie hat Berechtigungen, die man durch Verlieren bekäme. Entferne sie unter Servereinstellungen → Rollen.
role-fault-opens-channels = Ein Kanal gibt ihr Berechtigungen, die man durch Verlieren bekäme. Entferne sie aus den Berechtigungen dieses Kanals.
role-fault-admin-cannot-manage = Du könntest sie selbst nicht vergeben, denn dir fehlt „Rollen verwalten“.
role-fault-above-admin = Du könntest sie selbst nicht vergeben, denn sie steht nicht unter deiner höchsten Rolle.
role-fault-bot-cannot-manage = Ich brauche „Rollen verwalten“, was meine Einladung nicht anfordert. Aktiviere es für meine Rolle unter Servereinstellungen → Rollen.
role-fault-above-bot = Sie steht nicht unter meiner höchsten Rolle. Zieh sie in Servereinstellungen → Rollen unter meine.

role-refused = Discord hat den Wechsel der Durak-Rolle abgelehnt. Ich versuche es weiter. Die Antwort war: { $reason }
role-waiting = Discord hat die Durak-Rolle noch nicht gewechselt. Ich versuche es weiter.
role-not-taken-back = Ich muss { $role } noch einem früheren Durak abnehmen. { $why }
role-hidden-channels =
    { $count ->
        [one] { $count } Kanal sehe ich nicht und weiß daher nicht, ob die Rolle ihn öffnet. Prüfe seine Berechtigungen selbst.
       *[other] { $count } Kanäle sehe ich nicht und weiß daher nicht, ob die Rolle sie öffnet. Prüfe ihre Berechtigungen selbst.
    }

admin-unchanged = Das war schon so. Nichts wurde geändert.
changed-setup = Neue Tische · { $option }: **{ $value }**
changed-language = Sprache neuer Tische und Ranglisten: { $value }.
    .off = Die Sprache wird jetzt automatisch gewählt.
changed-time-zone = Tage, Wochen und Monate beginnen jetzt um Mitternacht in { $value }.
changed-channels = Tische sind jetzt nur in { $value } erlaubt.
    .off = Tische sind jetzt überall erlaubt.
changed-channel-gone = Ein erlaubter Kanal wurde gelöscht.
changed-threads = Jedes neue Spiel bekommt jetzt einen Thread.
    .off = Neue Spiele bleiben jetzt in ihrem Kanal.
changed-fool-role = Der letzte Durak trägt jetzt { $value }.
    .off = Der Durak trägt keine Rolle mehr.
changed-season = Saison { $season } hat begonnen.
changed-void = Spiel { $game } ist annulliert.
changed-restore = Spiel { $game } ist wiederhergestellt.

admin-log = Änderungsprotokoll
    .empty = Bisher wurde nichts geändert.
    .newer = Neuere
    .older = Ältere
erased-member = Anonym

admin-season = Saison
    .ask = Saison { $current } beenden und Saison { $following } beginnen? Die Saisonrangliste beginnt leer, die alte bleibt in `/durak leaderboard` lesbar. Champion und Durak der Saison werden, falls es sie gibt, im Stammkanal verkündet, sonst in diesem. Das lässt sich nicht rückgängig machen.
    .confirm = Saison { $following } beginnen
    .already = Saison { $season } hat schon begonnen. Nichts wurde geändert.
admin-cancel = Abbrechen
    .done = Nichts wurde geändert.
admin-void = Ein Spiel annullieren
    .meaning = Es zählt nicht mehr, lässt sich aber wiederherstellen. Gib für ein älteres Spiel im Befehl seine Nummer an.
    .empty = Es gibt kein Spiel zum Annullieren.
    .already = Spiel { $game } ist schon annulliert.
admin-restore = Ein Spiel wiederherstellen
    .meaning = Es zählt wieder, als wäre es nie annulliert worden.
    .empty = Kein Spiel ist annulliert.
    .already = Spiel { $game } ist nicht annulliert.
admin-conceded = aufgegeben in Runde { $bout }
admin-pick-game = Spiel wählen…
admin-counts-follow = Die Zählung ist angepasst. Wertungen und Serien folgen gleich.
admin-undo = Rückgängig
admin-export =
    { $count ->
        [one] { $count } Spiel, mit Zeiten in { $zone }.
       *[other] { $count } Spiele, mit Zeiten in { $zone }.
    }
    .part = Datei { $part } von { $parts }.

refusal-not-admin = Dafür brauchst du die Berechtigung „Server verwalten“. Frag einen Admin.
refusal-no-such-game = In den Ranglisten dieses Servers zählt kein Spiel { $game }. Nutze den Befehl ohne Nummer, um aus einer Liste zu wählen.
refusal-no-such-zone = Diese Zeitzone kenne ich nicht. Gib die nächste Hauptstadt oder Großstadt auf Englisch ein, etwa Vienna, und wähle aus der Liste. Oder gib einen Abstand von UTC-12 bis UTC+14 ein, etwa UTC+1 oder UTC+5:30. Ein Abstand kennt keine Sommerzeit.
refusal-no-results = Auf diesem Server wurde noch kein Spiel beendet. `/durak start` eröffnet einen Tisch.
refusal-unfit-role = { $role } kann nicht die Durak-Rolle sein. { $why }
permission-attach-files = Dateien anhängen
