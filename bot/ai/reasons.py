"""Why a move is good, as a code that the interface turns into one line."""

from enum import StrEnum
from typing import NamedTuple

from bot.engine import Move


class Reason(StrEnum):
    """Each is a fact about the move and what the seat has seen. None needs an argument."""

    ONLY_MOVE = "only-move"  # nothing else is legal
    SOLVED_WIN = "solved-win"  # the ending is solved: this wins whatever the opponent does
    SOLVED_DRAW = "solved-draw"  # the ending is solved: this holds a draw, and nothing forces a win
    LAST_CARD = "last-card"  # it plays the seat's last card, and the stock is gone
    UNBEATABLE = "unbeatable"  # an attack that no card which the defender may hold can cover
    LEAD_PAIR = "lead-pair"  # a lead of a rank that the seat holds more of, so that it can follow up
    CHEAPEST = "cheapest"  # the cheapest card that can be played, which keeps the better ones
    PILE_ON = "pile-on"  # the defender has taken, so this card goes with the rest
    THROW_IN = "throw-in"  # a throw-in that sheds a plain card and gives the defender more to cover
    NO_NEW_RANK = "no-new-rank"  # a cover of a rank already on the table, so it opens no new throw-in
    TRANSFER = "transfer"  # it hands the attack on, so that the next player must defend
    CANNOT_COVER = "cannot-cover"  # a take: the hand cannot cover all the attacks, so covering some is wasted
    TAKE_KEEP_TRUMPS = "take-keep-trumps"  # a take: covering everything would cost a trump
    PASS_KEEP_TRUMPS = "pass-keep-trumps"  # a pass: only trumps could be thrown in
    HOLD_BACK = "hold-back"  # a pass that keeps the cards which could be thrown in for later
    BEST_ODDS = "best-odds"  # none of the above: it is the computer's best estimate of the way not to be the fool


class Advice(NamedTuple):
    move: Move
    reason: Reason
