"""How a game ended."""

from typing import NamedTuple

from bot.engine.game import Game

SIX = 6


class Result(NamedTuple):
    places: tuple[tuple[int, ...], ...]  # every seat, in order of going out; a fool is last and alone
    fool: int | None  # None is a draw
    maker: int | None = None  # who made the fool
    epaulettes: int = 0  # how many sixes the fool's last attack held, when it was nothing but sixes


def result_of(game: Game) -> Result | None:
    if not game.over:
        return None
    left = tuple(game.playing)
    places = (*game.out, left) if left else game.out
    if len(left) != 1:
        return Result(places, None)
    last = game.past[-1]
    maker = next(move.seat for move in reversed(last.moves) if move.card and move.seat in game.out[-1])
    sixes = last.defender == left[0] and all(pair.attack.rank == SIX for pair in last.pairs)
    return Result(places, left[0], maker, len(last.pairs) if sixes else 0)


def conceded(game: Game, fool: int) -> Result:
    """The result when one of the last two players gives up."""
    (winner,) = (seat for seat in game.playing if seat != fool)
    return Result((*game.out, (winner,), (fool,)), fool, winner)
