story-count-trumps =
    { $count ->
        [one] { $count } Trumpf
       *[other] { $count } Trümpfe
    }
story-count-bouts =
    { $count ->
        [one] { $count } Runde
       *[other] { $count } Runden
    }
story-count-games =
    { $count ->
        [one] { $count } Spiel
       *[other] { $count } Spiele
    }

story-absent = { $fool } ist nicht am Platz. Die Kappe kommt per Post.
    .second = { $fool } verpasst das Ende. Macht nichts, die Kappe wartet.
    .third = Der Stuhl ist leer, das Urteil steht: { $fool }, Durak in Abwesenheit.
story-stand-in = { $other } ist nicht am Platz, und { $fool } verliert gegen einen leeren Stuhl.
    .second = { $other } war am Ende gar nicht da. { $fool } verliert trotzdem.
    .third = { $other } überlässt die Karten dem Bot. Die Kappe bekommt trotzdem { $fool }.
story-four-aces = { $fool } hebt alle vier Asse für später auf. Jetzt ist später.
    .second = Vier Asse! Beim Poker hätte { $fool } jetzt ausgesorgt.
    .third = { $fool } behandelt vier Asse wie das gute Geschirr: nur für Besuch.
story-epaulettes =
    { $count ->
        [1] { $other } schließt mit einer Sechs. Glückwunsch zur Beförderung, { $fool }!
       *[other] { $other } schließt mit Sechsen. Glückwunsch zur Beförderung, { $fool }!
    }
    .second =
        { $count ->
            [1] { $other } hat noch eine Sechs übrig, und { $fool } geht in Uniform heim.
           *[other] { $other } hat noch Sechsen übrig, und { $fool } geht in Uniform heim.
        }
    .third =
        { $count ->
            [1] Stillgestanden! { $other } verleiht { $fool } eine Schulterklappe.
           *[other] Stillgestanden! { $other } verleiht { $fool } Schulterklappen.
        }
story-trump-ace = { $fool } verliert mit { $card } auf der Hand. Das muss man erst mal schaffen.
    .second = { $fool } wartet noch auf den richtigen Moment für { $card }.
    .third = Nichts schlägt das Trumpfass. { $fool } schont { $card } trotzdem lieber.
story-streak = Zum { $count }. Mal in Folge { $fool }. Das ist schon Gewohnheitsrecht.
    .second = { $fool } verteidigt den Titel: die { $count }. Kappe in Serie.
    .third = { $count } Kappen am Stück. { $fool } sollte das Abo mal kündigen.
story-trumps = { $fool } hat { $trumps } für schlechte Zeiten gespart. Da sind sie.
    .second = { $fool } hat noch { $trumps }. Nein, darauf gibt es kein Pfand.
    .third = { $trumps } abzugeben, scheckheftgepflegt. Näheres bei { $fool }.
story-first-cap = Die erste Kappe für { $fool }! Das kommt ins Familienalbum.
    .second = { $fool } probiert hier zum ersten Mal die Kappe. Passt, wackelt und hat Luft.
    .third = Willkommen im Verein, { $fool }. Die erste Kappe geht aufs Haus.
story-revenge = Man sieht sich immer zweimal: { $other } gibt { $fool } die Kappe zurück.
    .second = Revanche! { $fool } hat das letzte Spiel vergessen. { $other } nicht.
    .third = Retourkutsche für { $fool }, pünktlich zugestellt von { $other }.
story-escape = Nach { $count } Kappen in Folge findet { $other } einen Nachmieter: { $fool }.
    .second = { $other } hat nach { $count } Kappen am Stück Feierabend. { $fool } übernimmt.
    .third = { $count } Kappen in Serie, jetzt darf { $other } mal lüften. Danke, { $fool }.
story-run-ended = { $games } ist { $fool } der Kappe entwischt. Die Kappe hat Geduld.
    .second = { $games } ohne Niederlage. Jetzt fängt { $fool } wieder bei null an.
    .third = { $games } ohne Kappe, jetzt wird es { $fool } wieder warm am Kopf.
story-boomerang = { $fool } spielt aus, und es kommt mit Zinsen zurück: { $cards }.
    .second = Wer andern eine Grube gräbt: { $fool } greift an und nimmt { $cards } auf.
    .third = Zurück an Absender: { $fool } spielt aus und bekommt { $cards }.
story-no-defence = { $count } Angriffe, { $count }-mal aufgenommen. { $fool } ist eine Packstation.
    .second = { $fool } nimmt alle { $count } Angriffe auf. Das nennt man Gastfreundschaft.
    .third = { $fool } kontert { $count } Angriffe mit demselben Plan: aufnehmen.
story-lead-lost = Stapel leer, { $cards } Vorsprung auf { $other }. Und dann kam { $fool } ins Grübeln.
    .second = { $fool } liegt im Endspurt { $cards } vor { $other } und macht erst mal Brotzeit.
    .third = { $cards } Vorsprung im Endspiel, doch { $fool } lässt { $other } höflich vor.
story-huge-take = { $fool } nimmt { $cards } auf einmal. Immer schön aus den Knien heben.
    .second = { $cards } auf einen Schlag: { $fool } macht den Wocheneinkauf.
    .third = { $cards } am Stück. Darf’s ein bisschen mehr sein, { $fool }?
story-comeback = { $other } saß mal auf { $cards } und ist trotzdem vor { $fool } draußen.
    .second = { $other } hatte zwischendurch { $cards }. Zu früh gefreut, { $fool }.
    .third = Von { $cards } auf null: { $other } mistet aus, { $fool } kriegt die Kappe.
story-one-card = So knapp! { $fool } hatte nur noch { $card } und nahm dann auf.
    .second = Alles hing an der letzten Karte, { $card }. { $fool } wehrt nicht ab.
    .third = Eine Karte vor dem Remis bleibt { $fool } auf { $card } sitzen.
story-four-of-a-kind = { $fool } hat einen Vierling. Schönes Blatt, falsches Spiel.
    .second = Quartett! Leider spielt { $fool } gerade Durak.
    .third = Vier Gleiche: { $fool } reißt eben keine Familie auseinander.
story-big-hand = { $fool } hat noch { $cards } und kann gleich das nächste Spiel geben.
    .second = { $cards }! { $fool } braucht für dieses Blatt eine Baugenehmigung.
    .third = Das ist kein Blatt, { $fool }, das ist ein Aktenordner: { $cards }.
story-same-again = { $other } setzt { $fool } die Kappe auf, wie letztes Mal. Ab jetzt ist es Brauchtum.
    .second = Und täglich grüßt die Kappe: wieder von { $other }, wieder für { $fool }.
    .third = Wie immer, { $fool }? { $other } kennt die Bestellung noch.
story-team-swept = { $other } ist raus, aus dem Team von { $fool } niemand.
    .second = { $other } schließt ab, und das ganze Team von { $fool } sitzt noch drin.
    .third = { $other } ist weg, das Team von { $fool } bleibt vollzählig. Das ist Zusammenhalt.
story-left-behind = { $other } ist raus und lässt { $fool } die Rechnung da: { $cards }.
    .second = „Geh schon mal vor“, sagt { $fool } zu { $other } und hält noch { $cards }.
    .third = Team heißt: Toll, ein anderer macht’s. { $other } geht, { $fool } hütet { $cards }.
story-untouched = { $other } nimmt kein einziges Mal auf. { $fool } nimmt dafür die Kappe.
    .second = An { $other } perlt alles ab, und die Kappe landet bei { $fool }.
    .third = { $other } hat nie aufgenommen. { $fool } darf gern Nachhilfe buchen.
story-turned-card = { $card } lag offen unterm Stapel. { $fool } behält die Karte als Andenken.
    .second = { $fool } bekommt { $card } von ganz unten und kann sich nicht mehr trennen.
    .third = { $card } lag erst unterm Stapel und geht nun bei { $fool } in Rente.
story-marathon = { $bouts } harte Arbeit, und { $fool } bekommt dafür eine Mütze.
    .second = { $fool } nimmt den langen Weg zur Kappe: { $bouts }.
    .third = { $bouts }! Diese Kappe hat sich { $fool } redlich verdient.
story-small-finish = { $other } erledigt { $fool } mit schwerem Geschütz: { $card }.
    .second = { $other } geht mit { $card } raus. { $fool } wird erzählen, es war ein Ass.
    .third = Kleinvieh macht auch Durak: { $other } reicht { $card } gegen { $fool }.
story-computer-lost = { $other } schlägt { $fool }. Der Aufstand der Maschinen fällt heute aus.
    .second = { $fool } verliert gegen { $other } und schiebt es aufs Update.
    .third = { $other } setzt { $fool } die Kappe auf. Schon mal aus- und eingeschaltet?
story-computer-won = { $other } macht { $fool } zum Durak und fühlt dabei gar nichts.
    .second = { $other } schlägt { $fool } freihändig. Wie auch sonst.
    .third = { $fool } verliert gegen { $other }. Immerhin: Captcha bestanden.
story-no-trumps = { $cards }, kein Trumpf. { $fool } kommt mit dem Löffel zum Duell.
    .second = { $fool } hat noch { $cards }, garantiert ohne Spuren von Trumpf.
    .third = { $fool } sieht alle { $cards } noch mal durch. Immer noch kein Trumpf.
story-maker = { $other } ist gerade noch raus, { $fool } bleibt auf den Karten sitzen.
    .second = { $other } spielt die letzte Karte, und { $fool } ist Durak.
    .third = { $other } hat keine Karten mehr, { $fool } dafür die Kappe.
story-left-holding = { $fool } hatte noch { $cards } und große Pläne.
    .second = Die Musik ist aus, und { $fool } hält noch { $cards }.
    .third = { $fool } geht nicht leer aus: { $cards } und eine Mütze.
story-conceded-early = { $fool } gibt in Runde { $count } auf. Der Kaffee ist noch nicht mal durch.
    .second = { $fool } hat in Runde { $count } genug gesehen und gibt auf.
    .third = { $fool } gibt in Runde { $count } auf: einmal Kappe zum Mitnehmen.
story-conceded-ahead = { $fool } gibt mit weniger Karten als { $other } auf. Mutig.
    .second = { $fool } liegt vorn und gibt auf. { $other } stellt lieber keine Fragen.
    .third = { $other } hat viel mehr Karten, doch { $fool } gibt auf. Was für ein Bluff.
story-conceded-buried = { $fool } zählt { $cards }, zählt noch mal nach und gibt auf.
    .second = { $fool } gibt mit { $cards } auf. Der Arbeitsschutz hat Verständnis.
    .third = Unter { $cards } weht eine weiße Fahne: { $fool } gibt auf.
story-walkover = { $fool } gibt auf. { $other } wird von einer epischen Schlacht erzählen.
    .second = { $fool } gibt auf, und { $other } hat das natürlich genau so geplant.
    .third = { $fool } gibt auf. { $other } gewinnt durch Aussitzen.
story-conceded-late = { $fool } kämpft bis Runde { $count } und gibt auf. Mit Würde und Schellen.
    .second = In Runde { $count } sieht { $fool } die Zukunft und gibt auf.
    .third = { $fool } gibt in Runde { $count } auf. Man hat sich mit den Karten auseinandergelebt.
story-conceded = { $fool } gibt auf und setzt die Kappe selbst auf. Selbstbedienung!
    .second = { $fool } gibt auf. Der Klügere gibt nach, heißt es ja.
    .third = { $fool } gibt auf. Nennen wir es einen geordneten Rückzug.
story-team-conceded = Das Team von { $fool } gibt auf. Kappen gibt es mit Mengenrabatt.
    .second = Das Team von { $fool } gibt auf, immerhin in perfekter Formation.
    .third = Das Team von { $fool } gibt auf und geht im Partnerlook.
story-team-walkover = Das Team von { $fool } gibt auf. { $other } nennt es überlegene Taktik.
    .second = Das Team von { $fool } gibt auf, und { $other } schreibt schon die Dankesrede.
    .third = Das Team von { $fool } gibt auf. Das von { $other } musste nur dasitzen.
story-stalemate = Dieselben Karten gingen im Kreis, bis die Kappe einschlief.
    .second = Aufnehmen, aufnehmen, aufnehmen. Den Karten ist schwindlig: Remis.
    .third = Alle nehmen auf, niemand kommt raus. Heute keine Kappe.
story-last-defence = { $other } wehrt mit der letzten Karte ab: { $card }. Das war haarscharf.
    .second = Die Kappe war im Landeanflug, da findet { $other } noch { $card }.
    .third = Letzte Karte, { $card }, passt! { $other } schickt die Kappe allein nach Hause.
story-no-fool = { $bouts } und kein Durak. Die Kappe will ihr Geld zurück.
    .second = { $bouts }, und alle sind schlau. Verdächtig.
    .third = { $bouts } ohne Durak. Der Fall wird wieder aufgerollt.
