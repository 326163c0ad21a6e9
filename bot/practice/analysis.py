"""What can be proved of a Classic ending with one card at a time.

Every answer is a fact about the position, whatever order the solver searches in, so tuning the computer players
changes none of them.
"""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from itertools import chain
from math import inf

from bot.ai.budget import Budget, Meter
from bot.ai.search.ending import ALL_NODES
from bot.ai.search.position import Position
from bot.ai.search.solver import Play, Solver
from bot.engine import Game, Move, view_of
from bot.practice.session import cheapest_first, mover


class Analysis:
    """Of one ending, for the seat that is to lead it. It remembers what it finds, and is not for two threads."""

    def __init__(self, start: Game) -> None:
        self._seat = start.bout.attacker
        self._solvers: dict[tuple[int, bool], Solver] = {}
        self._chances: dict[Hashable, Fraction] = {}

    def winning(self, game: Game) -> Iterator[Move]:
        """The mover's moves that force a win, cheapest first. Each is searched for only when it is asked for."""
        return self._succeeding(game, draw_will_do=False)

    def chance(self, game: Game) -> Fraction:
        """Of winning a won position against the `best` defence by picking each move at random."""
        if game.over:
            return Fraction(1)
        if mover(game) != self._seat:
            return self.chance(game.play(self.best(game)))
        key = _key(game)
        if key not in self._chances:
            total = sum(self.chance(game.play(move)) for move in self.winning(game))
            self._chances[key] = Fraction(total, len(game.legal(self._seat)))
        return self._chances[key]

    def best(self, game: Game) -> Move:
        """A win, else a draw, by the cheapest card. A lost defence leaves as much room for a mistake as it can."""
        moves = cheapest_first(game)
        if len(moves) == 1:
            return moves[0]
        if good := next(chain(self.winning(game), self._succeeding(game, draw_will_do=True)), None):
            return good
        return moves[0] if mover(game) == self._seat else min(moves, key=lambda move: self._ease(game.play(move)))

    def _ease(self, game: Game) -> Fraction:
        """The share of the seat's moves that win, at its next choice."""
        if game.over:
            return Fraction(1)
        moves = game.legal(seat := mover(game))
        if seat == self._seat and len(moves) > 1:
            return Fraction(len(list(self.winning(game))), len(moves))
        return min(self._ease(game.play(move)) for move in moves)

    def _succeeding(self, game: Game, *, draw_will_do: bool) -> Iterator[Move]:
        position = Position.of(view_of(game, mover(game)))
        key = position.seat, draw_will_do
        if key not in self._solvers:
            self._solvers[key] = Solver(position, Play.PERFECT, draw_will_do, Meter(Budget(inf)))
        return (move for move in cheapest_first(game) if self._solvers[key].succeeds(position.after(move), ALL_NODES))


def _key(game: Game) -> Hashable:
    bout = game.bout
    return game.hands, bout.attacker, frozenset(bout.cards), tuple(bout.uncovered), bout.taken
