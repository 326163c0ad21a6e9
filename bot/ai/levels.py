"""How each level of computer player chooses its move."""

from enum import StrEnum
from itertools import takewhile
from random import Random

from bot.ai.budget import Budget, BudgetMeter
from bot.ai.search.beliefs import Beliefs
from bot.ai.search.ending import best_in_ending, is_ending, quick_win
from bot.ai.search.habits import COUNTED_CARDS, defend, lead, show, throw_in
from bot.ai.search.masks import BITS, PLAIN
from bot.ai.search.position import Position
from bot.ai.search.sampling import best_by_playouts, candidates
from bot.ai.search.waste import wasted
from bot.engine import Action, Move, View

COUNTING = Budget(playouts=5)  # for medium's search of the last few cards, which must take under a millisecond
_EASY_ORDER = {Action.SHOW: 0, Action.ATTACK: 1, Action.COVER: 1, Action.TRANSFER: 2}  # among the uses of one card


class Level(StrEnum):
    """One of the six computer players, weakest first. Compare them by `number`, since the values sort as text.

    1  Hare             Rushes out its best cards first, and is too timid to throw in
    2  Goat             Throws in everything that fits, even trumps
    3  Magpie (easy)    Plays its cheapest card, and keeps the shiny ones for last
    4  Badger (medium)  Hoards trumps: it would rather take than spend a high one
    5  Wolf             Hunts the suit that you could not beat, and counts out the endgame
    6  Bear (hard)      Thinks ahead from the first card
    """

    HARE = "hare"
    GOAT = "goat"
    EASY = "easy"
    MEDIUM = "medium"
    WOLF = "wolf"
    HARD = "hard"

    @property
    def number(self) -> int:
        """Return the rung on the ladder, from 1 to 6."""
        return list(Level).index(self) + 1

    @property
    def animal(self) -> str:
        """Return the animal's English name in lower case."""
        return ("hare", "goat", "magpie", "badger", "wolf", "bear")[self.number - 1]

    @classmethod
    def parse(cls, name: str | int) -> "Level":
        """Find a level by its number, its animal or its stored value, or raise ValueError."""
        for level in cls:
            if str(name).lower() in (str(level.number), level.animal, level):
                return level
        raise ValueError(f"no level is called {name!r}")


def easy(view: View) -> Move:
    """Choose the cheapest legal card, trumps last. No trump is thrown in while there is a stock."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    bits = BITS[view.trump]
    costs = {
        (bits[move.card], _EASY_ORDER[move.action], bits[move.target or move.card]): move
        for move in view.legal
        if move.card
    }
    card, _, _ = least = min(costs)
    return view.legal[-1] if card > PLAIN and view.stock and view.legal[-1].action is Action.PASS else costs[least]


def medium(view: View) -> Move:
    """Choose by a practised player's habits, remembering each card taken or discarded. Solve the last few cards."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    position = Position.of(view)
    move = by_habit(view, position)
    if is_ending(position) and sum(view.counts) <= COUNTED_CARDS:
        return quick_win(position, candidates(view, move), BudgetMeter(COUNTING)) or move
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
    """Choose by the solver in an ending, and before that the move that does best over sampled deals."""
    meter = BudgetMeter(budget)
    position = Position.of(view)
    moves = candidates(view, by_habit(view, position))
    if circling(view):
        return _any_move(view)
    if len(moves) == 1:
        return moves[0]
    if is_ending(position):
        return best_in_ending(position, moves, Beliefs(view, position).simple() != 0, meter)
    rng = Random(seed)
    best = best_by_playouts(view, position, moves, meter, rng)
    thrifty = wasted(view, best, rng)  # a high trump often tops a short search by luck
    return thrifty if thrifty and thrifty in view.legal else best


def choose(level: Level, view: View, budget: Budget, seed: int) -> Move:
    if level is Level.HARD:
        return hard(view, budget, seed)
    return easy(view) if level is Level.EASY else medium(view)


def circling(view: View) -> bool:
    """Say whether one bout keeps repeating where no rule would end it, as when two players transfer and take."""
    if view.idle_takes and sum(map(len, view.out)) < len(view.counts) - 2:
        return False
    takes = [bout.moves for bout in takewhile(lambda bout: bout.taken, reversed(view.past))]
    return bool(takes) and takes.count(takes[0]) > 2


def _any_move(view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return Random(f"{view.bout.number} {len(view.bout.moves)}").choice(view.legal)
