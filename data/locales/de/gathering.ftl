command-challenge = Zu Durak herausfordern
command-durak-start-invite = Wen du einlädst. Ich halte einen Platz frei
    .name = einladen
command-durak-start-invite-2 = Ein zweiter Gast
    .name = einladen_2
command-durak-start-invite-3 = Ein dritter Gast. Weitere lädst du am Tisch ein
    .name = einladen_3
command-durak-start-invited-only = Nur Eingeladene an den Tisch lassen
    .name = nur_eingeladene
command-durak-help = Was dieser Bot kann
command-durak-admin-bar = Ein Mitglied von den Tischen dieses Servers ausschließen
command-durak-admin-bar-member = Ohne Angabe siehst du die Liste und kannst Sperren aufheben
    .name = mitglied
command-durak-admin-hide = Ein Mitglied in den Ranglisten dieses Servers ausblenden
command-durak-admin-hide-member = Ohne Angabe siehst du die Liste und kannst wieder einblenden
    .name = mitglied

greeting = Hallo! Ich gebe Durak, das Kartenspiel mit einem Verlierer. Spiel mit Freunden oder gegen den Bot, oder lern es in zwei Minuten. Ein Admin kann diesen Kanal zum Durak-Kanal machen, mit einem lautlosen Beitrag jeden Morgen. `/durak help` zeigt den Rest.
help = Durak { $version }
    .challenge = Für ein Spiel zu zweit öffne ein Profil und wähle Apps → { $name }.
    .others = Außerdem: { $commands }

button-next = Anstellen
button-unqueue = Nicht mehr warten
button-decline = Ablehnen
button-call = Leute rufen
seat-invited = ⏳ { $name } · eingeladen
seat-held = ⏳ { $name } · reserviert
seat-held-host = ⏳ { $name } · Host · reserviert
lobby-held = Reservierte Plätze werden { $when } frei.

invite = Freunde einladen…
    .meaning = Ich pinge alle einmal an und halte ihren Platz fünf Minuten frei.
    .host-only = Dieser Tisch ist nur für Eingeladene, und nur der Host lädt ein.
    .done = { $name } ist eingeladen.
    .quiet = Ich halte { $name } einen Platz frei, aber ohne Ping: Zu viele Einladungen blieben unbeantwortet.
    .private-thread = Ich halte { $name } einen Platz frei, aber ohne Ping: Nur Moderatoren dürfen jemanden in diesen privaten Thread holen.
invitation = { $mention }, { $name } lädt dich zu Durak ein. Die Einladung läuft { $when } ab.
    .off = `/durak settings` schaltet Einladungen ab.
declined = Du hast abgelehnt, und dein Platz ist frei.
button-ping-me = Ruf mich zu Spielen
button-ping-stop = Nicht mehr rufen
pings-on = 🔔 Ich pinge dich, wenn auf diesem Server jemand Leute ruft, höchstens einmal pro Stunde.
pings-off = 🔕 Ich pinge dich nicht, wenn auf diesem Server jemand Leute ruft.
call = { $name } sucht Leute für Durak. { $mentions }
    .meaning = Pingt alle, die auf „Ruf mich zu Spielen“ getippt haben, höchstens einmal pro Stunde.
    .reach =
        { $count ->
            [0] Gerade kann ich niemanden rufen. Ein Ruf geht an alle, die auf „Ruf mich zu Spielen“ getippt haben.
            [one] Ein Ruf erreicht { $count } Person, die spielen möchte.
           *[other] Ein Ruf erreicht { $count } Leute, die spielen möchten.
        }
    .failed = ⚠️ Discord hat die Nachricht nicht gesendet. Lade die Leute einzeln ein.
    .done =
        { $count ->
            [0] Gerade kann niemand gerufen werden.
            [one] ✓ { $count } Mitglied wurde gerufen.
           *[other] ✓ { $count } Mitglieder wurden gerufen.
        }
queue = Es warten: { $names }
    .for-you = 👋 Fürs nächste Spiel angestellt: { $names }
queued = Du bist Nummer { $place } in der Schlange. Ich pinge dich, sobald du einen Platz hast.
unqueued = Du hast die Schlange verlassen.
summons = { $mention }, du bist an der Reihe und hast einen Platz.

option-invited-only-off = Offen für alle
    .meaning = Freie Plätze bekommt, wer zuerst kommt.
option-invited-only-on = Nur Eingeladene
    .meaning = Nur wen der Host einlädt, darf sich setzen.
option-fool-leaves = Der Platz des Durak
option-fool-leaves-off = Der Durak bleibt sitzen
    .meaning = Die Schlange wartet, bis ein Platz frei wird.
option-fool-leaves-on = Der Durak steht auf
    .meaning = Bei der Revanche macht der Durak Platz für die nächste Person in der Schlange.

refusal-barred = Ein Admin hat dich von den Tischen dieses Servers ausgeschlossen.
refusal-stats-hidden = Ein Admin hat diese Person in den Ranglisten ausgeblendet. Nur sie selbst sieht ihre Statistik.
refusal-removed = Der Host hat dich von diesem Tisch entfernt. Du kannst in einem anderen Kanal deinen eigenen eröffnen.
refusal-invited-only = Dieser Tisch ist nur für Eingeladene. Frag den Host oder eröffne in einem anderen Kanal deinen eigenen.
refusal-not-yourself = Du kannst dich nicht selbst einladen. `/durak start` eröffnet einen Tisch, und der Bot hat immer Zeit.
refusal-cannot-come = { $name } kann nicht kommen: Einladen kannst du nur Mitglieder, die diesen Kanal sehen, und keine Bots.
refusal-not-invitable = { $name } kann hier nicht eingeladen werden.
refusal-declined = { $name } hat deine Einladung abgelehnt. Morgen kannst du wieder fragen.
refusal-already-invited = { $name } hat schon einen Platz oder eine Reservierung.
refusal-invited-was-removed = { $name } wurde entfernt. Nur der Host kann die Person wieder einladen.
refusal-no-seat-to-hold = Alle Plätze sind besetzt oder reserviert.
refusal-queue-full = Die Schlange ist voll. `/durak start` in einem anderen Kanal eröffnet einen zweiten Tisch.
refusal-not-awaited = Für dich ist hier nichts reserviert, und du stehst nicht in der Schlange.
refusal-not-your-invitation = Diese Einladung gilt jemand anderem.
refusal-no-calls-here = In einen privaten Thread kann niemand gerufen werden, denn ein Ping lässt die Gerufenen herein.

admin-bar = Von den Tischen ausgeschlossen
    .meaning = Plätze in Lobbys, Schlangen und bei Abenden verfallen. Ein begonnenes Spiel oder Match wird zu Ende gespielt.
    .empty = Niemand ist ausgeschlossen.
    .undo = Wieder zulassen…
admin-hide = In den Ranglisten ausgeblendet
    .meaning = Mitspielen geht weiterhin, und für die anderen zählen die Spiele.
    .empty = Niemand ist ausgeblendet.
    .undo = Wieder einblenden…
changed-bar = { $member } ist von den Tischen dieses Servers ausgeschlossen.
changed-unbar = { $member } darf hier spielen.
changed-hide = { $member } ist in den Ranglisten ausgeblendet.
changed-unhide = { $member } erscheint in den Ranglisten.

practice = Ohne Rangliste
    .result = Ein Übungsspiel: Es zählt nicht für die Rangliste.
