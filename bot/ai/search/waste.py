"""Spotting waste: a high trump spent, while there is a stock, where a cheap card or none would do."""

from random import Random

from bot.ai.budget import Budget, BudgetMeter
from bot.ai.search.costs import Comparison
from bot.ai.search.masks import BITS, can_cover, mask_of
from bot.engine import Action, Card, Move, View

TEN, JACK, KING = 10, 11, 13
LAST_DRAW = 2  # cards in the stock
DEALS = 400  # over which a suspect move is played out against the thriftier one
# What glaring waste must take off the chance of being the fool there, to be spared.
# A cover must gain more, since playouts often favour a high cover by a little.
WORTH_IT, COVER_WORTH_IT = 0.05, 0.15


def thriftier(view: View, move: Move) -> Move | None:
    """Return the cheapest move that would have done, if this one looks like waste. A pass also stands for waiting."""
    spent, bits = move.card, BITS[view.trump]
    if not view.stock or not spent or spent.suit != view.trump or spent.rank < JACK or move.action is Action.SHOW:
        return None
    cheap = [card for card in view.hand if _is_cheap(card, spent)]
    others = {
        other: bits[other.card]
        for other in view.legal
        if other.card and (other.card in cheap or other.action is Action.SHOW) and _does_as_well(view, move, other)
    }
    if others:
        return min(others, key=others.__getitem__)
    thrown_in = move.action is Action.ATTACK and view.bout.pairs
    return Move(move.seat, Action.PASS) if thrown_in and (spent.rank >= KING or view.bout.taken) else None


def wasted(view: View, move: Move, rng: Random) -> Move | None:
    """Return the thriftier move, unless playouts find the trump worth it, as one that prevents a throw-in can be."""
    if (better := thriftier(view, move)) is None:
        return None
    comparison = Comparison(view, better, [move], rng)
    comparison.run(DEALS, BudgetMeter(Budget()))
    worth_it = COVER_WORTH_IT if move.action is Action.COVER else WORTH_IT
    return better if comparison.cost < (worth_it if _is_glaring(view, move, better) else 0) else None


def _is_glaring(view: View, move: Move, better: Move) -> bool:
    """Say whether the trump king or ace went early, and neither on a high attack nor to keep the trump ten."""
    return (
        view.stock > LAST_DRAW
        and move.card is not None
        and move.card.rank >= KING
        and (move.target is None or move.target.rank <= TEN)
        and better.card != Card(TEN, view.trump)
    )


def _is_cheap(card: Card, spent: Card) -> bool:
    if card.suit == spent.suit:  # a low trump is cheap only beside the king or ace
        return card.rank < JACK and spent.rank >= KING
    return card.rank < spent.rank or spent.rank >= KING


def _does_as_well(view: View, move: Move, other: Move) -> bool:
    """Say whether `other` does the same job. A cover must be of the same attack, and leave the rest coverable."""
    if other.action is not Action.COVER:
        return True
    kept = mask_of((card for card in view.hand if card not in (move.card, other.card)), view.trump)
    rest = mask_of((attack for attack in view.bout.uncovered if attack != other.target), view.trump)
    return move.target in (None, other.target) and can_cover(kept, rest)
