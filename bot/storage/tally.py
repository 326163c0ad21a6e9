"""What one game does to the figures of the people in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.storage.board_rows import Form

SIXTIETHS = 60  # divisible by every number of people, so that chance adds up exactly and equal rates tie

_MODEL = PlackettLuce()


class Seat(NamedTuple):
    person: int
    seat: int
    place: int
    team_size: int = 1

    @property
    def side(self) -> int:
        """Partners share it."""
        return self.seat % 2 if self.team_size > 1 else self.seat

    def loses(self, fool: int | None) -> bool:
        return fool is not None and self.side == self._replace(seat=fool).side


class Finish(NamedTuple):
    """A result, with the computers left out."""

    people: Sequence[Seat]
    fool: int | None
    maker: int | None
    epaulettes: int

    @property
    def solo(self) -> bool:
        return len({seat.side for seat in self.people}) < 2


def form_of(seat: int, place: int, fool: int | None, team_size: int = 1) -> Form:
    if fool is None:
        return Form.DRAW
    return Form.FOOL if Seat(0, seat, place, team_size).loses(fool) else Form.FIRST_OUT if place == 1 else Form.OUT


@dataclass(slots=True)
class Tally:
    """One person on one board. The fields are the columns of `standings`."""

    games: int = 0
    fools: int = 0
    chance: int = 0
    draws: int = 0
    first_out: int = 0
    epaulettes: int = 0
    streak: int = 0
    longest_streak: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    skill: int = 1000
    rated: int = 0  # games that a person lost, which alone feed the fool rate


def count(finish: Finish, tallies: Sequence[Tally], sign: int = 1) -> None:
    """Add, or take away, the figures that do not depend on the order of games."""
    a_person_lost = any(seat.loses(finish.fool) for seat in finish.people)
    sides = len({seat.side for seat in finish.people})
    for seat, tally in zip(finish.people, tallies, strict=True):
        form = form_of(seat.seat, seat.place, finish.fool, seat.team_size)
        tally.games += sign
        tally.fools += sign * (form is Form.FOOL)
        tally.rated += sign * a_person_lost
        tally.chance += sign * a_person_lost * SIXTIETHS // sides
        tally.draws += sign * (form is Form.DRAW)
        tally.first_out += sign * (form is Form.FIRST_OUT)
        tally.epaulettes += sign * (form is Form.FOOL and finish.epaulettes > 0)


def advance(finish: Finish, tallies: Sequence[Tally]) -> None:
    """Add the next game in order."""
    count(finish, tallies)
    if finish.solo:
        return
    sides: dict[int, list[Tally]] = {}
    for seat, tally in zip(finish.people, tallies, strict=True):
        sides.setdefault(seat.side, []).append(tally)
        tally.streak = tally.streak + 1 if seat.loses(finish.fool) else 0
        tally.longest_streak = max(tally.longest_streak, tally.streak)
    places = {seat.side: seat.place for seat in finish.people}
    teams = [_team(side, finish.people[0].team_size) for side in sides.values()]
    for side, ratings in zip(sides.values(), _MODEL.rate(teams, ranks=list(places.values())), strict=True):
        for tally, rating in zip(side, ratings, strict=False):
            tally.mu, tally.sigma = rating.mu, rating.sigma
            tally.skill = round(1000 + 40 * rating.ordinal())


def _team(people: Sequence[Tally], size: int) -> list[PlackettLuceRating]:
    """A computer counts as a newcomer. Left out, its partner would be rated as if alone against two."""
    computers = [_MODEL.rating() for _ in range(size - len(people))]
    return [*(_MODEL.rating(tally.mu, tally.sigma) for tally in people), *computers]
