### The lobby and House rules. A button's label should be short: three share a row on a phone.

# This language's name for itself.
language-name = English

cards =
    { $count ->
        [one] { $count } card
       *[other] { $count } cards
    }
thread-name = Durak with { $host }

lobby-title = Durak · { $seats } of { $most } seats taken
# $when is a countdown that Discord words itself, such as "in 30 seconds".
lobby-calling = ⏳ Still there, { $names }? I will deal { $when }.
seat-host = host
seat-deals = dealer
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

## House rules. A value's name also stands alone in the lobby. Its .meaning is at most 100 characters long.

house-rules = House rules
house-rules-read-only = Only the host can change these.
house-rules-also = Also changed: { $changes }
page-game = Game
page-transfers = Transfer
page-rules = Throw in
page-deal = Cards
page-table = Table
# These two lead from the first page to the others, and back.
page-more = More
page-main = Back
seating = Players
remove-seat = Remove a player…
    .meaning = They cannot rejoin this table or its rematches unless you invite them.
option-own = Custom rules

option-preset = Preset
option-preset-classic = Classic
    .meaning = The usual game (Podkidnoy). Everyone can throw in, up to six cards.
option-preset-transfer = Transfer
    .meaning = Like Classic, but the defender can pass the attack on (Perevodnoy).
option-preset-night-one = Beginner
    .meaning = Simple rules, Hint and three minutes a move. Stays off the leaderboards.
option-preset-teams = Teams
    .meaning = Classic, two against two or three against three.

option-teams = Teams
option-teams-off = No teams
    .meaning = The last player holding cards is the fool.
option-teams-on = In teams
    .meaning = Four or six players in two teams, which win or lose together.

option-transfer = Passing an attack on
option-transfer-off = No transfers
    .meaning = The defender must beat the attack or take it.
option-transfer-on = Transfers
    .meaning = Instead of defending, you can add a card of the same rank and attack the next player.
option-show-trump = Showing a trump
option-show-trump-off = Play a card to transfer
    .meaning = The card you transfer with goes on the table.
option-show-trump-on = Show a trump to transfer
    .meaning = Once a bout, you can just show a trump of the same rank, and keep it.
option-first-transfer = Transfers in the first bout
option-first-transfer-off = No first-bout transfer
    .meaning = The game's first attack must be beaten or taken.
option-first-transfer-on = Transfer in any bout
    .meaning = Even the game's first attack may be passed on.

option-throwers = Who may throw in
option-throwers-all = Everyone throws in
    .meaning = Anyone but the defender can add a card of the same rank as one on the table.
option-throwers-neighbours = Neighbours throw in
    .meaning = Only the players on either side of the defender may add cards.
option-throwers-attacker = Only the attacker throws in
    .meaning = Nobody else can add cards.

option-limit = Attacks in a bout
option-limit-six = Up to six attacks
    .meaning = Six cards at most, and never more than the defender has.
option-limit-five-first = Five attacks at first
    .meaning = Five cards at most until someone has defended successfully, then six.
option-limit-hand = No limit on attacks
    .meaning = As many cards as the defender has.

option-throw-after-take = When the defender takes
option-throw-after-take-on = Throw in after a take
    .meaning = Others may still add cards, which the defender picks up too.
option-throw-after-take-off = Taking ends the bout
    .meaning = The defender picks up only what is already on the table.

option-one-at-a-time = While the defender thinks
option-one-at-a-time-off = Throw in at any time
    .meaning = You can add a card before the last one is beaten.
option-one-at-a-time-on = One card at a time
    .meaning = Nobody can add a card until the last one is beaten.

option-deck = Deck
option-deck-auto = Automatic deck size
    .meaning = 36 cards for up to four players, and 52 for five or six.
option-deck-24 = 24 cards
    .meaning = Nine to ace. A short game, for up to four players.
option-deck-36 = 36 cards
    .meaning = Six to ace. The usual deck.
option-deck-52 = 52 cards
    .meaning = Two to ace. A long game.

option-first-lead = Who goes first
option-first-lead-lowest-trump = Lowest trump goes first
    .meaning = Whoever is dealt the lowest trump shows it and attacks first.
option-first-lead-dealers-left = Left of dealer goes first
    .meaning = A dealer is picked at random, and the next player attacks first.

option-turned = The face-up trump
option-turned-random = Any card is face up
    .meaning = The card under the deck sets trumps. Whoever draws last gets it.
option-turned-lowest = Lowest trump is face up
    .meaning = The card under the deck is always the lowest trump.
option-trump-swap = Swapping the face-up trump
option-trump-swap-off = No trump swap
    .meaning = The face-up trump stays under the deck until it is drawn.
option-trump-swap-on = Swap the lowest trump
    .meaning = Whoever gets the lowest trump swaps it for the face-up one, while the deck lasts.

option-redeal = Redeals
option-redeal-never = No redeals
    .meaning = Every hand is played as it was dealt.
option-redeal-five-of-a-suit = Redeal on five of a suit
    .meaning = Nobody starts with five or six cards of one suit.

option-dealer = Who starts the next game
option-dealer-fool = Start after the fool
    .meaning = The fool deals the next game, and the player after them attacks first.
option-dealer-against = Attack the fool first
    .meaning = The fool deals the next game, and is the first to be attacked.
option-dealer-clockwise = Take turns to start
    .meaning = Each game, the next player round the table attacks first.

option-pace = Pace
option-pace-quick = Quick pace
    .meaning = 20 seconds per move, and 6 seconds to throw in.
option-pace-normal = Normal pace
    .meaning = A minute per move, and 10 seconds to throw in.
option-pace-relaxed = Relaxed pace
    .meaning = Three minutes per move, and 30 seconds to throw in.
option-pace-slow = Slow pace
    .meaning = A day per move, and 12 hours to throw in. The game gets its own thread.

option-length = Length
option-length-single = Single game
    .meaning = One deal, one fool.
option-length-match = Match
    .meaning = Score a point by making someone the fool. First to three wins.

option-hints = Hints
option-hints-off = No hints
    .meaning = You get hints only when you play alone against the computer.
option-hints-on = Hints on
    .meaning = Anyone may ask the computer what it would play.

option-language = Language of the table
    .meaning = For the messages everyone sees. Your hand is always in your own language.
