"""Works out what one game does to the figures of the people in it."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from openskill.models import PlackettLuce, PlackettLuceRating

from bot.storage.boards.rows import RATE_NEEDS, Form

SIXTIETHS = 60  # divisible by every number of people, so that chance adds up exactly and equal rates tie
STARTING_SKILL = 1000

_MODEL = PlackettLuce()


class ScoredSeat(NamedTuple):
    """A person's seat in a finished game."""

    person: int
    seat: int
    place: int
    team_size: int = 1
    gave_up: int | None = None  # in which bout
    earns: bool = True  # false after an early or repeated concession: then they can lose skill, but gain none

    @property
    def side(self) -> int:
        """Return a number that partners share, and opponents do not."""
        return self.seat % 2 if self.team_size > 1 else self.seat

    def loses(self, fool: int | None) -> bool:
        return fool is not None and self.side == self._replace(seat=fool).side


class ScoredGame(NamedTuple):
    """A game's result, with the computers left out."""

    people: Sequence[ScoredSeat]
    fool: int | None
    maker: int | None
    epaulettes: int
    week: int = 0  # the instant at which its week began

    @property
    def solo(self) -> bool:
        return len({seat.side for seat in self.people}) < 2


def form_of(seat: int, place: int, fool: int | None, team_size: int = 1, earns: bool = True) -> Form:
    if fool is None:
        return Form.DRAW
    if ScoredSeat(0, seat, place, team_size).loses(fool):
        return Form.FOOL
    return Form.FIRST_OUT if place == 1 and earns else Form.OUT


@dataclass(slots=True)
class Tally:
    """One person's figures on one board. The fields are the columns of `standings`."""

    games: int = 0
    fools: int = 0
    chance: int = 0  # the losses that pure luck would have given them, in sixtieths
    draws: int = 0
    first_out: int = 0
    epaulettes: int = 0
    streak: int = 0
    longest_streak: int = 0
    mu: float = _MODEL.mu
    sigma: float = _MODEL.sigma
    skill: int = STARTING_SKILL
    rated: int = 0  # games that a person lost, which alone feed the fool rate
    week: int = 0  # when the week of their latest game began
    fools_before: int | None = None  # these three are as that week began, or None if they were not yet on the board
    rate_before: float | None = None
    skill_before: int | None = None


def rate_of(games: int, fools: int, chance: int) -> float | None:
    """Return the fool rate, or None with too few games. `games` counts only those that a person lost."""
    if games < RATE_NEEDS:
        return None
    return fools * SIXTIETHS / chance if chance else 0.0


def count(scored: ScoredGame, tallies: Sequence[Tally], sign: int = 1) -> None:
    """Add, or take away, the figures that do not depend on the order of games."""
    a_person_lost = any(seat.loses(scored.fool) for seat in scored.people)
    sides = len({seat.side for seat in scored.people})
    for seat, tally in zip(scored.people, tallies, strict=True):
        form = form_of(seat.seat, seat.place, scored.fool, seat.team_size, seat.earns)
        rated = a_person_lost and (seat.earns or form is Form.FOOL)
        tally.games += sign
        tally.fools += sign * (form is Form.FOOL)
        tally.rated += sign * rated
        tally.chance += sign * rated * SIXTIETHS // sides
        tally.draws += sign * (form is Form.DRAW)
        tally.first_out += sign * (form is Form.FIRST_OUT)
        tally.epaulettes += sign * (form is Form.FOOL and scored.epaulettes > 0)


def advance(scored: ScoredGame, tallies: Sequence[Tally]) -> None:
    """Add the next game in order."""
    for tally in tallies:
        if scored.week > tally.week and tally.games:
            tally.fools_before, tally.skill_before = tally.fools, tally.skill
            tally.rate_before = rate_of(tally.rated, tally.fools, tally.chance)
        tally.week = max(tally.week, scored.week)
    count(scored, tallies)
    if scored.solo:
        return
    sides: dict[int, list[tuple[ScoredSeat, Tally]]] = {}
    for seat, tally in zip(scored.people, tallies, strict=True):
        sides.setdefault(seat.side, []).append((seat, tally))
        if seat.earns:
            tally.streak = tally.streak + 1 if seat.loses(scored.fool) else 0
            tally.longest_streak = max(tally.longest_streak, tally.streak)
    places = {seat.side: seat.place for seat in scored.people}
    teams = [_team([tally for _, tally in side], scored.people[0].team_size) for side in sides.values()]
    for side, ratings in zip(sides.values(), _MODEL.rate(teams, ranks=list(places.values())), strict=True):
        for (seat, tally), rating in zip(side, ratings, strict=False):
            if seat.earns or rating.mu < tally.mu:
                tally.mu, tally.sigma = rating.mu, rating.sigma
                # Not the model's ordinal, which rises with every game played, even for someone who keeps losing.
                tally.skill = round(STARTING_SKILL * rating.mu / _MODEL.mu)


def _team(people: Sequence[Tally], size: int) -> list[PlackettLuceRating]:
    """Return a side's ratings. A computer counts as a newcomer, or its partner would be rated as alone against two."""
    computers = [_MODEL.rating() for _ in range(size - len(people))]
    return [*(_MODEL.rating(tally.mu, tally.sigma) for tally in people), *computers]
