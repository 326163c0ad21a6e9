"""Exact answers about a Classic ending that is played one card at a time.

Every answer is a fact about the position, whatever order the solver searches in, so tuning the computer players
changes none of them.
"""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from itertools import chain
from math import inf

from bot.ai.budget import Budget, BudgetMeter
from bot.ai.search.ending import ALL_NODES
from bot.ai.search.position import Position
from bot.ai.search.solver import PlayStyle, Solver
from bot.engine import Game, Move, view_of
from bot.practice.session import cheapest_first


class Analysis:
    """Solves one ending for the seat that leads it. It caches its answers, so only one thread may use it."""

    def __init__(self, start: Game) -> None:
        self._seat = start.bout.attacker
        self._solvers: dict[tuple[int, bool], Solver] = {}
        self._chances: dict[Hashable, Fraction] = {}

    def winning(self, game: Game) -> Iterator[Move]:
        """Yield the mover's moves that force a win, cheapest first, searching only as far as the caller reads."""
        return self._succeeding(game, draw_will_do=False)

    def chance(self, game: Game) -> Fraction:
        """Return the chance of winning a won position by random moves, against the `best` defence."""
        if game.over:
            return Fraction(1)
        if game.mover != self._seat:
            return self.chance(game.play(self.best(game)))
        bout = game.bout
        key = game.hands, bout.attacker, frozenset(bout.cards), tuple(bout.uncovered), bout.taken
        if key not in self._chances:
            total = sum(self.chance(game.play(move)) for move in self.winning(game))
            self._chances[key] = Fraction(total, len(game.legal(self._seat)))
        return self._chances[key]

    def best(self, game: Game) -> Move:
        """Return the cheapest move that wins, or else draws. A lost defence picks the reply hardest to beat."""
        moves = cheapest_first(game)
        if len(moves) == 1:
            return moves[0]
        if good := next(chain(self.winning(game), self._succeeding(game, draw_will_do=True)), None):
            return good
        if game.mover == self._seat:
            return moves[0]
        return min(moves, key=lambda move: self._winning_share(game.play(move)))

    def _winning_share(self, game: Game) -> Fraction:
        """Return the share of the seat's moves that win, at its next choice."""
        if game.over:
            return Fraction(1)
        moves = game.legal(seat := game.mover)
        if seat == self._seat and len(moves) > 1:
            return Fraction(len(list(self.winning(game))), len(moves))
        return min(self._winning_share(game.play(move)) for move in moves)

    def _succeeding(self, game: Game, *, draw_will_do: bool) -> Iterator[Move]:
        position = Position.of(view_of(game, game.mover))
        key = position.seat, draw_will_do
        if key not in self._solvers:
            self._solvers[key] = Solver(position, PlayStyle.PERFECT, draw_will_do, BudgetMeter(Budget(inf)))
        return (move for move in cheapest_first(game) if self._solvers[key].succeeds(position.after(move), ALL_NODES))
