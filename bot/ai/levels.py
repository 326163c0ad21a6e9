"""The three levels."""

from enum import StrEnum
from random import Random

from bot.ai.budget import Budget, Meter
from bot.ai.ending import best_in_ending, is_ending
from bot.ai.habits import defend, lead, throw_in
from bot.ai.masks import BITS
from bot.ai.position import Position
from bot.ai.search import best_by_playouts, candidates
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
    """A practised player's habits, with a memory of every card that was taken or discarded."""
    if len(view.legal) == 1:
        return view.legal[0]
    position = Position.of(view)
    seat = position.seat
    hand, stock, bits = position.hands[seat], position.stock, BITS[view.trump]
    target = 0
    if not position.table:
        card = lead(hand, position.hands[position.defender], position.threats(position.defender), stock)
    elif seat == position.defender:
        known = position.threats(position.attacker) if is_ending(position) else position.hands[position.attacker]
        may_transfer = any(move.action is Action.TRANSFER for move in view.legal)
        card = defend(hand, position.attacks, position.table, position.ranks, known, stock, may_transfer)
        target = position.attacks & -position.attacks if card > 0 else 0
    else:
        card = throw_in(hand & position.ranks, hand, position.threats(position.defender), stock, position.taken)
    for move in view.legal:
        if (bits[move.card] if move.card else 0, bits[move.target] if move.target else 0) == (abs(card), target):
            return move
    return easy(view)  # it would rather wait, but was asked for an early throw-in


def hard(view: View, budget: Budget, seed: int) -> Move:
    """The solver's move in an ending, and before that the move that does best over sampled deals."""
    meter = Meter(budget)
    position = Position.of(view)
    moves = candidates(view, medium(view))
    if len(moves) == 1:
        return moves[0]
    if is_ending(position):
        return best_in_ending(position, moves, meter)
    return best_by_playouts(view, position, moves, meter, Random(seed))


def choose(level: Level, view: View, budget: Budget, seed: int) -> Move:
    if level is Level.HARD:
        return hard(view, budget, seed)
    return easy(view) if level is Level.EASY else medium(view)
