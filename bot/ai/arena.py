"""Games between the levels, to measure them. Only the referee here sees the whole game."""

from collections.abc import Callable, Sequence
from math import inf, sqrt
from random import Random
from typing import NamedTuple

from bot.ai.budget import Budget, BudgetMeter
from bot.ai.levels import Level, choose, medium
from bot.ai.search.ending import SolvedMove, solve
from bot.ai.search.playout import DRAW, SAFE
from bot.ai.search.position import Position
from bot.engine import PRESETS, Game, Move, View, shuffle, view_of

ENDING_CARDS = 12
Z_95 = 1.96
Strategy = Callable[[View], Move]


class MatchUp(NamedTuple):
    """A series of games between one level, at one seat or on one team, and another at all the other seats."""

    level: Level
    against: Level | None  # None is perfect play, from an ending that the level can win
    seats: int
    games: int
    preset: str = "classic"

    def play(self, budget: Budget, seed: int, number: int) -> float:
        """Play one game, for 0 as the fool, a half for a draw, or else 1. Each deal is played from every side."""
        rng = Random(f"{seed} moves {number}")
        rules = PRESETS[self.preset].rules
        if self.against is None:
            game, seat = _won_ending(self.preset, Random(f"{seed} ending {number}"))
            players: list[Strategy] = [_perfect, _perfect]
        else:
            deal, seat = divmod(number, 2 if rules.teams else self.seats)
            game = _deal(self.preset, self.seats, Random(f"{seed} deal {deal}"))
            players = [player(self.against, budget, rng)] * self.seats
        side = rules.side(seat, len(players))
        for member in side:
            players[member] = player(self.level, budget, rng)
        fool = fool_of(game, players)
        return 0.5 if fool is None else float(fool not in side)


def player(level: Level, budget: Budget, rng: Random) -> Strategy:
    return lambda view: choose(level, view, budget, rng.getrandbits(64))


def step(game: Game, players: Sequence[Strategy]) -> Game:
    """Play one move, which the mover's strategy chooses."""
    legal = game.legal(seat := game.mover)
    return game.play(legal[0] if len(legal) == 1 else players[seat](view_of(game, seat)))


def fool_of(game: Game, players: Sequence[Strategy]) -> int | None:
    """Play the game to its end and return the fool: in teams, the lowest seat that still holds cards."""
    while not game.over:
        game = step(game, players)
    return game.playing[0] if game.fools else None


def interval(share: float, games: int) -> tuple[float, float]:
    """Return Wilson's 95% interval, which stays accurate near 0 and 1."""
    pull = Z_95**2 / games
    middle, spread = share + pull / 2, sqrt(pull * share * (1 - share) + pull**2 / 4)
    return max((middle - spread) / (1 + pull), 0), min((middle + spread) / (1 + pull), 1)


def _deal(preset: str, seats: int, rng: Random) -> Game:
    house = PRESETS[preset]
    return Game.start(house.rules, shuffle(house, seats, rng))


def _won_ending(preset: str, rng: Random) -> tuple[Game, int]:
    """Play two mediums against each other until a small ending has a forced win. Return it and its winner."""
    while True:
        game = _deal(preset, 2, rng)
        while not game.over:
            if not (game.stock or game.bout.pairs) and sum(map(len, game.hands)) <= ENDING_CARDS:
                view = view_of(game, game.bout.attacker)
                result = max(_worth(view, move)[0] for move in view.legal)
                if result != DRAW:
                    return game, game.bout.attacker if result == SAFE else game.bout.defender
                break
            game = step(game, [medium, medium])


def _perfect(view: View) -> Move:
    return max(view.legal, key=lambda move: _worth(view, move))


def _worth(view: View, move: Move) -> tuple[int, float]:
    """Return a move's result, then the work of finding it, so that a lost player sets the hardest problem."""
    meter = BudgetMeter(Budget(inf))
    solved = solve(Position.of(view), move, meter) or SolvedMove(DRAW, False)
    return solved.result, meter.spent
