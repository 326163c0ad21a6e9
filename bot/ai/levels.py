"""How each level of computer player chooses its move."""

from collections import Counter
from enum import StrEnum
from itertools import takewhile
from random import Random

from bot.ai.budget import Budget, BudgetMeter
from bot.ai.search.beliefs import Beliefs
from bot.ai.search.ending import best_in_ending, is_ending, quick_win
from bot.ai.search.habits import COUNTED_CARDS, defend, lead, show, throw_in
from bot.ai.search.masks import BITS
from bot.ai.search.position import Position
from bot.ai.search.sampling import best_by_playouts, candidates
from bot.ai.search.waste import wasted
from bot.engine import Action, Move, View

COUNTING = Budget(playouts=5)  # for medium's search of the last few cards, which must take under a millisecond
HUNTING = Budget(playouts=150)  # for the wolf's search of an ending, which runs on the event loop
JACK = 11  # the highest card that the wolf spends on a weak suit
_EASY_ORDER = {Action.SHOW: 0, Action.ATTACK: 1, Action.COVER: 1, Action.TRANSFER: 2}  # among the uses of one card


class Level(StrEnum):
    """One of the six computer players, weakest first. Compare them by `number`, since the values sort as text.

    1  Hare             Rushes out its high cards first, and is too timid to throw in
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


def hare(view: View) -> Move:
    """Lead the highest plain card, cover cheaply, and throw nothing in."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    if view.legal[-1].action is Action.PASS:
        return view.legal[-1]
    moves = _cheapest_first(view)
    plain = [move for move in moves if move.card and move.card.suit != view.trump]
    return plain[-1] if plain and not view.bout.pairs else moves[0]


def goat(view: View) -> Move:
    """Lead the rank of which it holds most, cover cheaply, and throw in every card that fits, trumps first."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    moves = _cheapest_first(view)
    if view.bout.pairs:
        return moves[-1] if view.legal[-1].action is Action.PASS else moves[0]
    held = Counter(card.rank for card in view.hand)
    return max(moves, key=lambda move: (held[move.card.rank], -move.card.rank) if move.card else ())


def easy(view: View) -> Move:
    """Choose the cheapest legal card, trumps last. No trump is thrown in while there is a stock."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    move, last = _cheapest_first(view)[0], view.legal[-1]
    return last if move.card and move.card.suit == view.trump and view.stock and last.action is Action.PASS else move


def medium(view: View) -> Move:
    """Choose by a practised player's habits, remembering each card taken or discarded. Solve the last few cards."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    position = Position.of(view)
    move = by_habit(view, position)
    if is_ending(position) and sum(view.counts) <= COUNTED_CARDS:
        return quick_win(position, candidates(view, move), BudgetMeter(COUNTING)) or move
    return move


def wolf(view: View) -> Move:
    """Choose as medium does, but lead the defender's weak suit, and search a whole ending with fixed work."""
    if len(view.legal) == 1 or circling(view):
        return _any_move(view)
    position = Position.of(view)
    move = by_habit(view, position)
    if is_ending(position):
        return _in_ending(view, position, candidates(view, move), BudgetMeter(HUNTING))
    if not view.bout.pairs and (suit := weak_suit(view)):
        leads = _cheapest_first(view)
        return next((each for each in leads if each.card and each.card.suit == suit and each.card.rank <= JACK), move)
    return move


def weak_suit(view: View) -> str | None:
    """Return the plain suit that the defender has most lately trumped or failed to beat."""
    for bout in reversed(view.past):
        if bout.defender == view.bout.defender:
            for attack, cover in bout.pairs:
                if attack.suit != view.trump and (cover is None or cover.suit == view.trump):
                    return attack.suit
    return None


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
        return _in_ending(view, position, moves, meter)
    rng = Random(seed)
    best = best_by_playouts(view, position, moves, meter, rng)
    thrifty = wasted(view, best, rng)  # a high trump often tops a short search by luck
    return thrifty if thrifty and thrifty in view.legal else best


def choose(level: Level, view: View, budget: Budget, seed: int) -> Move:
    """Choose a level's move. Only hard uses the budget and the seed."""
    return hard(view, budget, seed) if level is Level.HARD else with_fixed_work(level, view)


def with_fixed_work(level: Level, view: View) -> Move:
    """Choose a level's move with the same small amount of work on any machine. Medium stands in for hard."""
    return wolf(view) if level is Level.WOLF else at_once(level, view)


def at_once(level: Level, view: View) -> Move:
    """Choose a move in a level's manner, with no search long enough to notice. Medium stands in for those above it."""
    return {Level.HARE: hare, Level.GOAT: goat, Level.EASY: easy}.get(level, medium)(view)


def circling(view: View) -> bool:
    """Say whether one bout keeps repeating where no rule would end it, as when two players transfer and take."""
    if view.idle_takes and sum(map(len, view.out)) < len(view.counts) - 2:
        return False
    takes = [bout.moves for bout in takewhile(lambda bout: bout.taken, reversed(view.past))]
    return bool(takes) and takes.count(takes[0]) > 2


def _in_ending(view: View, position: Position, moves: list[Move], meter: BudgetMeter) -> Move:
    return best_in_ending(position, moves, Beliefs(view, position).simple() != 0, meter)


def _cheapest_first(view: View) -> list[Move]:
    """Return the legal moves that use a card, trumps last."""
    bits = BITS[view.trump]
    costs = {
        (bits[move.card], _EASY_ORDER[move.action], bits[move.target or move.card]): move
        for move in view.legal
        if move.card
    }
    return [costs[cost] for cost in sorted(costs)]


def _any_move(view: View) -> Move:
    if len(view.legal) == 1:
        return view.legal[0]
    return Random(f"{view.bout.number} {len(view.bout.moves)}").choice(view.legal)
