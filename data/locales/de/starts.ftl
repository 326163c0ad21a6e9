start-words =
    nothing: am, den, dem, der, dies*, und, ab, so gegen, circa, ca, punkt
    at: um, gegen
    today: heute, heut
    today morning: heute morgen
    tomorrow: morgen
    overmorrow: übermorgen, uebermorgen
    next: nächst*, naechst*, kommend*
    nextweek: nächste woche, nächster woche, naechste woche, kommende woche
    mon: montags
    tue: dienstags
    wed: mittwochs
    thu: donnerstags
    fri: freitags
    sat: samstags, sonnabend
    sun: sonntags
    mon morning: montag morgen
    tue morning: dienstag morgen
    wed morning: mittwoch morgen
    thu morning: donnerstag morgen
    fri morning: freitag morgen
    sat morning: samstag morgen
    sun morning: sonntag morgen
    jan: jänner
    mar: maerz, mrz
    morning: früh, morgens, am morgen, in der früh, vormittag*
    afternoon: nachmittag*
    evening: abend*
    night: nacht, nachts, in der nacht
    noon: mittag, mittags
    midnight: mitternacht
    in: in
    minutes: min, minute, minuten
    oclock: uhr
    hours: std, stunde, stunden
    days: tag, tage, tagen
    weeks: woche, wochen
    30 minutes: einer halben stunde, halben stunde
    15 minutes: einer viertelstunde
    45 minutes: einer dreiviertelstunde
    90 minutes: anderthalb stunden, eineinhalb stunden
    past: nach
    to: vor
    30 to: halb
    15 past: viertel nach
    15 to: viertel vor, dreiviertel
    1: ein, eins, einer, einem
    2: zwei
    3: drei
    4: vier
    5: fünf
    6: sechs
    7: sieben
    8: acht
    9: neun
    10: zehn
    11: elf
    12: zwölf
    15: fünfzehn
    13: dreizehn
    14: vierzehn
    16: sechzehn
    17: siebzehn
    18: achtzehn
    19: neunzehn
    20: zwanzig
    21: einundzwanzig
    22: zweiundzwanzig
    23: dreiundzwanzig
    25: fünfundzwanzig
    30: dreißig
    35: fünfunddreißig
    40: vierzig
    45: fünfundvierzig
    50: fünfzig
    55: fünfundfünfzig
    60: sechzig
    90: neunzig

start-which = Wann soll es losgehen?
    .hint = Tippe auf die Zeit, die du meinst. Ein Abend lässt sich bis zu zwei Wochen im Voraus planen.
start-move = Beginn verschieben
    .set = Beginn festlegen
    .field = Neuer Beginn
    .example = morgen 20 Uhr, Fr 20:00, in 30 Minuten
    .done = Neuer Beginn: { $date }, { $when }.
night-ping-moved = { $mentions } Der Beginn des Durak-Abends hat sich geändert. Die neue Zeit steht unter „Meine Karten“.

night-which = Welchen Abend willst du beenden?
    .leave = Welchen Abend willst du verlassen?
night-named = Abend am { $date }
    .running = Der Abend, der gerade läuft
    .unplanned = Der Abend ohne festen Beginn

refusal-start-passed = Diese Zeit ist schon vorbei. Wähle einen späteren Beginn.
refusal-start-taken = In diesem Kanal gibt es zu dieser Zeit schon einen Abend. Wähle einen anderen Beginn.
refusal-night-begun = Der Abend läuft schon, also lässt sich sein Beginn nicht mehr verschieben.
refusal-moving-too-fast = Du hast gerade mehrmals einen Beginn verschoben. Warte eine Minute, bevor du es wieder tust.
