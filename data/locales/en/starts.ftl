### Choosing and moving a night's start, and choosing among nights. $date is a day with its time.

# What may be typed in a start, besides figures and the usual names of weekdays and months, which come from Babel.
# Each line has a meaning, which is not translated, and then its spellings. A * stands for any ending of one word.
# "nothing" is ignored, "overmorrow" is the day after tomorrow, and "th" makes a number a day of the month.
start-words =
    nothing: on, the, of, this, coming, and, about, around, sharp, ish, a, an
    oclock: oclock, o clock
    at: at, by
    th: st, nd, rd, th
    today: today
    today evening: tonight, tonite, this evening
    today morning: this morning
    today afternoon: this afternoon
    tomorrow: tomorrow, tomorow, tommorow, tommorrow, tmrw, tmr, tmw
    overmorrow: day after tomorrow
    next: next
    nextweek: next week
    tue: tues
    wed: weds
    thu: thur, thurs
    sep: sept
    am: am, a m
    pm: pm, p m, p
    morning: morning, in the morning
    afternoon: afternoon, in the afternoon
    evening: evening, eve, in the evening
    night: night, in the night
    noon: noon, midday
    midnight: midnight
    in: in, from now
    from: from
    1 weeks from: a week on
    in 1 weeks: in a week
    minutes: m, min, mins, minute, minutes
    hours: h, hr, hrs, hour, hours
    hours 30 minutes: and a half hours
    days: day, days
    weeks: week, weeks
    1 minutes: a minute
    30 minutes: half an hour, half hour, a half hour, a half, thirty minutes
    15 minutes: quarter of an hour
    45 minutes: three quarters of an hour
    past: past, after
    to: to
    30 past: half past, half
    15: quarter, fifteen
    1: one
    2: two, couple
    3: three
    4: four
    5: five
    6: six
    7: seven
    8: eight
    9: nine
    10: ten
    11: eleven
    12: twelve
    13: thirteen
    14: fourteen
    16: sixteen
    17: seventeen
    18: eighteen
    19: nineteen
    20: twenty
    30: thirty
    40: forty
    50: fifty
    60: sixty
    90: ninety

start-which = When should it start?
    .hint = Tap the time you meant. You can plan a night up to two weeks ahead.
start-move = Change the time
    .set = Set a time
    .field = New start time
    .example = tomorrow 8pm, Fri 20:00, in 30 minutes
    .done = The night now starts { $date }, { $when }.
night-ping-moved = { $mentions } Durak night has a new start time. Tap My cards to see it.

night-which = Which night do you want to end?
    .leave = Which night do you want to leave?
night-named = Night on { $date }
    .running = The night being played now
    .unplanned = The night with no start time

refusal-start-passed = That time has passed. Choose a later one.
refusal-start-taken = This channel already has a night at that time. Choose another time.
refusal-night-begun = The night has already begun, so you cannot change its time.
refusal-moving-too-fast = You have just changed the time several times. Wait a minute, then try again.
