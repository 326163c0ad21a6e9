"""The three levels."""

from enum import StrEnum
from itertools import takewhile
from random import Random
from typing import assert_never

from bot.ai.budget import Budget, Meter
from bot.ai.search.beliefs import Reading
from bot.ai.search.ending import best_in_ending, is_ending, quick_win
from bot.ai.search.habits import COUNTED_CARDS, defend, lead, show, throw_in
from bot.ai.search.masks import BITS, PLAIN
from bot.ai.search.position import Position
from bot.ai.search.sampling import best_by_playouts, candidates
from bot.ai.search.waste import wasted
from bot.engine import Action, Move, View

COUNTING = Budget(playouts=5)  # medium's look at the last few cards, which must take under a millisecond


class Level(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"


def easy(view: View) -> Move:
    """The cheapest legal card, trumps last. It throws no trump in while there is a stock."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    bits = BITS[view.trump]
    costs = {
        (bits[move.card], _reluctance(move.action), bits[move.target or move.card]): move
        for move in view.legal
        if move.card
    }
    card, _, _ = least = min(costs)
    return view.legal[-1] if card > PLAIN and view.stock and view.legal[-1].action is Action.PASS else costs[least]


def _reluctance(action: Action) -> int:
    """Easy's order among the things that one card can do."""
    match action:
        case Action.SHOW:
            return 0
        case Action.ATTACK | Action.COVER:
            return 1
        case Action.TRANSFER:
            return 2
        case Action.TAKE | Action.PASS:
            return 3
        case _:
            assert_never(action)


def medium(view: View) -> Move:
    """A practised player's habits, with a memory of every card taken or discarded. It counts out the last few."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    position = Position.of(view)
    move = by_habit(view, position)
    if is_ending(position) and sum(view.counts) <= COUNTED_CARDS:
        return quick_win(position, candidates(view, move), Meter(COUNTING)) or move
    return move


def by_habit(view: View, position: Position) -> Move:
    seat = position.seat
    hand, stock, bits = position.hands[seat], position.stock, BITS[view.trump]
    target, teams = 0, view.rules.teams
    if not position.table:
        card = lead(hand, position.hands[position.defender], position.threats(position.defender), stock)
    elif seat == position.defender:
        known = sum(position.hands[rival] for rival in view.rules.side(position.attacker, len(view.counts)))
        if is_ending(position):
            known = position.threats(position.attacker)
        may_transfer = any(move.action is Action.TRANSFER for move in view.legal)
        shown = next((move for move in view.legal if move.action is Action.SHOW), None)
        if shown and show(hand, position.ranks, may_transfer):
            return shown
        card = defend(hand, position.attacks, position.table, position.ranks, known, stock, may_transfer, teams)
        target = position.attacks & -position.attacks if card > 0 else 0
    else:
        card = throw_in(hand & position.ranks, hand, position.threats(position.defender), stock, position.taken, teams)
    for move in view.legal:
        if (bits[move.card] if move.card else 0, bits[move.target] if move.target else 0) == (abs(card), target):
            return move
    return easy(view)  # it would rather wait, but was asked for an early throw-in


def hard(view: View, budget: Budget, seed: int) -> Move:
    """The solver's move in an ending, and before that the move that does best over sampled deals."""
    meter = Meter(budget)
    position = Position.of(view)
    moves = candidates(view, by_habit(view, position))
    if circling(view):
        return _any_move(view)
    if len(moves) == 1:
        return moves[0]
    if is_ending(position):
        return best_in_ending(position, moves, Reading(view, position).simple() != 0, meter)
    rng = Random(seed)
    best = best_by_playouts(view, position, moves, meter, rng)
    thrifty = wasted(view, best, rng)  # a high trump often tops a short search by luck
    return thrifty if thrifty and thrifty in view.legal else best


def choose(level: Level, view: View, budget: Budget, seed: int) -> Move:
    if level is Level.HARD:
        return hard(view, budget, seed)
    return easy(view) if level is Level.EASY else medium(view)


def circling(view: View) -> bool:
    """Whether the same bout keeps coming round where no rule would end it, as two who transfer and take can manage."""
    if view.idle_takes and sum(map(len, view.out)) < len(view.counts) - 2:
        return False
    takes = [bout.moves for bout in takewhile(lambda bout: bout.taken, reversed(view.past))]
    return bool(takes) and takes.count(takes[0]) > 2


def _any_move(view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return Random(f"{view.bout.number} {len(view.bout.moves)}").choice(view.legal)
