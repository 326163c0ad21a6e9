"""How a game ended."""

from typing import NamedTuple

from bot.engine.game import Game

SIX = 6


class Result(NamedTuple):
    """The finishing order and the fool of one game."""

    places: tuple[tuple[int, ...], ...]  # every seat, in order of going out, the fools last. A team shares a place
    fool: int | None  # None is a draw. In teams, the lowest seat that still holds cards
    maker: int | None = None  # who made the fool. In teams, the last of the winners to go out
    epaulettes: int = 0  # how many sixes the last attack on a fool held, when it was nothing but sixes

    @property
    def fools(self) -> tuple[int, ...]:
        """Return the fool, or every member of the losing team. There is nobody in a draw."""
        return () if self.fool is None else self.places[-1]


def result_of(game: Game) -> Result | None:
    if not game.over:
        return None
    left, fools = tuple(game.playing), game.fools
    places = _team_places(game, fools) if game.rules.teams else (*game.out, left) if left else game.out
    if not fools:
        return Result(places, None)
    last, makers = game.past[-1], set(game.out[-1]).difference(fools)
    # Whoever went out played any trump that they had shown, so a show is never their last move with a card.
    maker = next(move.seat for move in reversed(last.moves) if move.card and move.seat in makers)
    sixes = last.defender in left and all(pair.attack.rank == SIX for pair in last.pairs)
    return Result(places, fool=left[0], maker=maker, epaulettes=len(last.pairs) if sixes else 0)


def conceded(game: Game, fool: int) -> Result:
    """Return the result when one of the last two players gives up, or in teams when this seat's team does.

    In teams, the next opponent who is still in counts as having made the fools.
    """
    if not game.rules.teams:
        (winner,) = (seat for seat in game.playing if seat != fool)
        return Result((*game.out, (winner,), (fool,)), fool=fool, maker=winner)
    seats = len(game.hands)
    fools = game.rules.side(fool, seats)
    maker = min((seat for seat in game.playing if seat not in fools), key=lambda seat: (seat - fool) % seats)
    return Result(_team_places(game, fools), fool=min(set(game.playing).intersection(fools)), maker=maker)


def _team_places(game: Game, fools: tuple[int, ...]) -> tuple[tuple[int, ...], ...]:
    others = tuple(seat for seat in range(len(game.hands)) if seat not in fools)
    return (others, fools) if fools else (others,)
