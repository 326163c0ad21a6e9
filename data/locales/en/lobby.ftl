### The lobby and House rules. A button's label should be short: three share a row on a phone.

# This language's name for itself.
language-name = English

# $letter is a Latin A to E.
computer = Bot { $letter }
cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
thread-name = Durak with { $host }

lobby-title = Durak · { $seats } of { $most } seats taken
# $when is a countdown that Discord words itself, such as "in 30 seconds".
lobby-calling = ⏳ Still there, { $names }? The deal goes ahead { $when }.
seat-host = host
seat-deals = deals
seat-empty = *empty seat*
# Between the two sides of a team game.
lobby-against = against

button-join = Join
button-leave = Leave
button-deal = Deal
button-computer = Add computer
button-rules = House rules
button-solo = Play the computer
button-guide = How to play
button-seats = Invite
button-fill = Add computers
button-side = Change side
button-shuffle = Shuffle sides
button-close = Close

level-easy = 🤖 easy
    .choice = Computer: easy
    .meaning = Plays its cheapest card
level-medium = 🤖 medium
    .choice = Computer: medium
    .meaning = Plays like a practised person, and remembers the cards
level-hard = 🤖 hard
    .choice = Computer: hard
    .meaning = Thinks ahead and solves endings. It never sees your cards

## House rules. A value's name also stands alone in the lobby. Its .meaning is at most 100 characters long.

house-rules = House rules
house-rules-read-only = Only the host can change these.
house-rules-also = Also changed: { $changes }
page-game = Game
page-transfers = Transfer
page-rules = Throw in
page-deal = Cards
page-table = Table
seating = Players
remove-seat = Remove a player…
    .meaning = Stays out of this table and its rematches, unless you invite them.
option-own = Your own mix

option-preset = Preset
option-preset-classic = Classic
    .meaning = Podkidnoy: everyone may throw in, up to six cards a bout.
option-preset-transfer = Transfer
    .meaning = Perevodnoy: Classic, and the defender may pass an attack on.
option-preset-night-one = Night one
    .meaning = The simplest table, for teaching: one card at a time.
option-preset-teams = Teams
    .meaning = Classic, two against two or three against three.

option-teams = Teams
option-teams-off = Everyone plays alone
    .meaning = The last player holding cards is the fool.
option-teams-on = In teams
    .meaning = Four or six players in two teams, which win or lose together.

option-transfer = Passing an attack on
option-transfer-off = No transfers
    .meaning = The defender must beat the attack or take it.
option-transfer-on = Transfers
    .meaning = Before covering, the defender may add a card of the same rank and attack the next player.
option-show-trump = Showing a trump
option-show-trump-off = A transfer costs a card
    .meaning = The card that transfers goes on the table.
option-show-trump-on = Show a trump to transfer
    .meaning = A trump of the same rank may be shown and kept, once a bout.
option-first-transfer = Transfers in the first bout
option-first-transfer-off = No transfer in bout one
    .meaning = The game's first attack must be beaten or taken.
option-first-transfer-on = Transfer in any bout
    .meaning = Even the game's first attack may be passed on.

option-throwers = Who may throw in
option-throwers-all = Everyone throws in
    .meaning = Anyone but the defender may add a card of a rank that is on the table.
option-throwers-neighbours = Neighbours throw in
    .meaning = Only the players on either side of the defender may add cards.
option-throwers-attacker = Only the attacker throws in
    .meaning = Nobody else adds cards to a bout.

option-limit = Attacks in a bout
option-limit-six = Up to six attacks
    .meaning = Six at most, and never more than the defender holds.
option-limit-five-first = Five attacks at first
    .meaning = Five at most until an attack has been beaten off, and six from then on.
option-limit-hand = No cap on attacks
    .meaning = As many as the defender holds.

option-throw-after-take = When the defender takes
option-throw-after-take-on = Throw in after a take
    .meaning = Others may still add cards, which the defender picks up too.
option-throw-after-take-off = A take ends the bout
    .meaning = The defender picks up only what is on the table already.

option-one-at-a-time = While the defender thinks
option-one-at-a-time-off = Throw in at any time
    .meaning = Cards may be added before the last one is covered.
option-one-at-a-time-on = One card at a time
    .meaning = Nothing is added until the last card is covered.

option-deck = Deck
option-deck-auto = Deck to suit the players
    .meaning = 36 cards for up to four players, and 52 for five or six.
option-deck-24 = 24 cards
    .meaning = Nine to ace. A short game, for up to four players.
option-deck-36 = 36 cards
    .meaning = Six to ace. The usual deck.
option-deck-52 = 52 cards
    .meaning = Two to ace. A long game.

option-first-lead = First lead
option-first-lead-lowest-trump = Lowest trump leads
    .meaning = Whoever is dealt the lowest trump shows it and attacks first.
option-first-lead-dealers-left = Dealer's left leads
    .meaning = A dealer is drawn by lot, and the next player attacks first.

option-turned = The card that names trumps
option-turned-random = Any card is turned up
    .meaning = It is drawn last, so a high one is a prize.
option-turned-lowest = Lowest trump is turned up
    .meaning = The last card of the stock is always the lowest trump.
option-trump-swap = Swapping the turned card
option-trump-swap-off = The turned card stays
    .meaning = Nobody swaps it. It is drawn last.
option-trump-swap-on = Swap the lowest trump
    .meaning = While there is a stock, the deck's lowest trump is swapped for the turned card.

option-redeal = Redeals
option-redeal-never = No redeals
    .meaning = Every hand is played as it was dealt.
option-redeal-five-of-a-suit = Redeal on five of a suit
    .meaning = Nobody starts with five or six cards of one suit.

option-dealer = Who leads the next game
option-dealer-fool = Next lead: after the fool
    .meaning = The fool deals the next game, and the player after them attacks first.
option-dealer-against = Next lead: against the fool
    .meaning = The fool deals the next game, and is the first to be attacked.
option-dealer-clockwise = Next lead: clockwise
    .meaning = The first attack moves on by one seat each game.

option-pace = Pace
option-pace-quick = Quick pace
    .meaning = 20 seconds a turn, and 6 to throw in.
option-pace-normal = Normal pace
    .meaning = A minute a turn, and 10 seconds to throw in.
option-pace-slow = Slow pace
    .meaning = A day a turn and 4 hours to throw in, in a thread of its own.

option-length = Length
option-length-single = Single game
    .meaning = One deal, one fool.
option-length-match = Match
    .meaning = The first player or team to make a fool three times wins.

option-hints = Hints
option-hints-off = No hints
    .meaning = There are hints only when one person plays the computer.
option-hints-on = Hints on
    .meaning = Anyone may ask the computer what it would play.

option-language = Language of the table
    .meaning = For what everyone sees. Each hand is in its player's own language.
