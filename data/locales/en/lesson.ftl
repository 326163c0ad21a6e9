### The lesson, which is a short game with set cards.

button-learn = Learn to play
button-play-now = Play

learn-caption = Lesson { $step }/{ $steps } · Get rid of your cards

# One short sentence a step. $tap names the button to tap, and $trump is a suit symbol.
learn-step =
    .attack = You can attack with any card, so start low: tap { $tap }.
    .defend = A higher card of the same suit beats it: tap { $tap }.
    .trump = The card under the deck makes { $trump } trumps, which beat any other suit: tap { $tap }.
    .lead = You beat every card, so you attack next: tap { $tap }.
    .throw = An 8 is on the table, so you can throw in another: tap { $tap }.
    .pass = You could throw in your queen, but trumps are worth keeping: tap { $tap }.
    .take = Nothing beats the ace of trumps, so pick it up: tap { $tap }.
    .again = Taking cost you your turn to attack, so defend again: tap { $tap }.
    .empty = The deck is empty, so race to run out of cards: tap { $tap }.
    .more = You can throw in on someone who is taking, too: tap { $tap }.
    .out = Play your last card to win: tap { $tap }.
learn-drew = You drew { $cards }. Hands refill to six while the deck lasts.

# Why a tap played nothing. $ranks lists them from low to high.
learn-allowed = You could do that in a real game. For now, tap { $tap }.
learn-too-low = { $card } is lower than { $target }. From low to high: { $ranks }.
learn-wrong-suit = { $card } does not beat { $target }: it is another suit, and not a trump.

learn-clock = ⏳ Your own game is going on, and its clock does not wait.
learn-your-turn = ⏳ **It is your turn in your own game.** Time runs out { $when }.
learn-my-table = My table
learn-rules = Rules

learn-end = You have no cards left, so you won. The last player holding cards is the fool, and wears the cap.
learn-next = Now try a real game against the computer. Every card that you can play is green.
learn-house = Some tables add house rules.
