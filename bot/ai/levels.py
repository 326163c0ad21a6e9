"""The three levels."""

from enum import StrEnum
from random import Random

from bot.ai.budget import Budget
from bot.engine import Action, Move, View


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def easy(view: View) -> Move:
    """The cheapest legal card, trumps last. It throws no trump in while there is a stock."""
    plays = [((move.card.suit == view.trump, move.card.rank), move) for move in view.legal if move.card]
    if not plays:
        return view.legal[-1]
    (is_trump, _), move = min(plays, key=lambda play: play[0])
    if is_trump and view.stock and view.legal[-1].action is Action.PASS:
        return view.legal[-1]
    return move


def medium(view: View) -> Move:
    return easy(view)


def hard(view: View, budget: Budget, seed: int) -> Move:
    return Random(seed).choice([medium(view)])
