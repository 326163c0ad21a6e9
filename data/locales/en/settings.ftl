### /durak settings. A .meaning is at most 100 characters long.

command-durak-settings = Choose your pictures, avatar, card names, sorting, invitations and calls

settings = Your settings
    .meaning = The last setting is for this server only. The others apply in every server.
setting-pictures-off = No pictures
    .meaning = Your private screens are all text.
setting-pictures-on = Pictures
    .meaning = Your hand and other private screens show the table.
setting-face-off = Hide my face
    .meaning = Pictures show a drawn animal instead of your avatar.
setting-face-on = Show my face
    .meaning = Tables, results and leaderboards show your avatar.
setting-card-words-off = Cards as symbols
    .meaning = Shown as small cards, or as a rank and a suit symbol.
setting-card-words-on = Cards as words
    .meaning = For a screen reader: “nine of diamonds”, on buttons too.
setting-by-suit-off = Sort by rank
    .meaning = Lowest first, and trumps last.
setting-by-suit-on = Sort by suit
    .meaning = Each suit together, and trumps last.
setting-invitations-off = No invitations
    .meaning = Nobody can invite or challenge you.
setting-invitations-on = Allow invitations
    .meaning = People can invite you to a table, with a limit on how often they ping you.
setting-calls-off = No pings for games
    .meaning = You get no ping when someone taps Call players.
setting-calls-on = Ping me for games here
    .meaning = You get a ping when someone taps Call players, at most once an hour.

## Cards as words. A suit's .of is its form in a card's name. The gap is a button whose card has been played.

aloud-card = { $rank } of { $suit }
aloud-trump = trump { $rank } of { $suit }
aloud-covered = { $attack }, covered by { $cover }
aloud-gap = played
aloud-rank =
    .r2 = two
    .r3 = three
    .r4 = four
    .r5 = five
    .r6 = six
    .r7 = seven
    .r8 = eight
    .r9 = nine
    .r10 = ten
    .rJ = jack
    .rQ = queen
    .rK = king
    .rA = ace
aloud-suit-c = clubs
    .of = clubs
aloud-suit-d = diamonds
    .of = diamonds
aloud-suit-h = hearts
    .of = hearts
aloud-suit-s = spades
    .of = spades
