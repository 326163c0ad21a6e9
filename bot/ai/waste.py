"""Plain waste: a high trump spent, while there is a stock, where a cheap card or none would do."""

from random import Random

from bot.ai.budget import Meter
from bot.ai.costs import LEAST_LEAD, Race, run_evenly, settle
from bot.ai.masks import BITS, can_cover, mask_of
from bot.engine import Action, Card, Move, View

JACK, KING = 11, 13
WORTH_IT = 0.1  # what the trump must gain in playouts. It is set high because they judge high trumps poorly
LAST_DRAW = 2  # with a stock this small, too few deals are possible for playouts to prove anything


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


def wasted(view: View, move: Move, meter: Meter, rng: Random) -> Move | None:
    """The thriftier move, unless playouts show that the trump was worth it, as one that stops a throw-in can be."""
    if (better := thriftier(view, move)) is None:
        return None
    race = Race(view, better, [move], rng)
    run_evenly([race], meter)
    settle([race], meter)
    worth_it = race.cost >= WORTH_IT and (race.lead >= LEAST_LEAD or view.stock <= LAST_DRAW)
    return None if worth_it else better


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
