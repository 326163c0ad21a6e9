"""Plain waste: a high trump spent, while there is a stock, where a cheap card or none would do."""

from random import Random

from bot.ai.budget import Budget, Meter
from bot.ai.search.costs import Race
from bot.ai.search.masks import BITS, can_cover, mask_of
from bot.engine import Action, Card, Move, View

TEN, JACK, KING = 10, 11, 13
LAST_DRAW = 2  # cards in the stock
DEALS = 400  # over which a suspect move is played out against the thriftier one
# What glaring waste must take off the chance of being the fool there, to be spared.
# A cover must gain more, since playouts often favour a high cover by a little.
WORTH_IT, COVER_WORTH_IT = 0.05, 0.15


def thriftier(view: View, move: Move) -> Move | None:
    """The cheapest move that would have done, if this one looks like waste. A pass also stands for waiting."""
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
    """The thriftier move, unless playouts find the trump worth it, as one that prevents a throw-in can be."""
    if (better := thriftier(view, move)) is None:
        return None
    race = Race(view, better, [move], rng)
    race.run(DEALS, Meter(Budget()))
    worth_it = COVER_WORTH_IT if move.action is Action.COVER else WORTH_IT
    return better if race.cost < (worth_it if _is_glaring(view, move, better) else 0) else None


def _is_glaring(view: View, move: Move, better: Move) -> bool:
    """The trump king or ace, well before the end, and not on a high attack or to keep the trump ten."""
    return (
        view.stock > LAST_DRAW
        and move.card is not None
        and move.card.rank >= KING
        and (move.target is None or move.target.rank <= TEN)
        and better.card != Card(TEN, view.trump)
    )


def _is_cheap(card: Card, spent: Card) -> bool:
    """Beside the trump king or ace, any plain card or low trump. Beside the jack or queen, a lower plain card."""
    if card.suit == spent.suit:
        return card.rank < JACK and spent.rank >= KING
    return card.rank < spent.rank or spent.rank >= KING


def _does_as_well(view: View, move: Move, other: Move) -> bool:
    """Another cover must be of the same attack, and leave the rest to be covered without the high trump."""
    if other.action is not Action.COVER:
        return True
    kept = mask_of((card for card in view.hand if card not in (move.card, other.card)), view.trump)
    rest = mask_of((attack for attack in view.bout.uncovered if attack != other.target), view.trump)
    return move.target in (None, other.target) and can_cover(kept, rest)
