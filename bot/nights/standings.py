"""Scores, and what follows from them. All of it is derived from the night's results."""

from collections import Counter
from fractions import Fraction
from typing import NamedTuple

from bot.nights.night import Night, NightPhase, Sitting

FEWEST_FINALISTS, MOST_FINALISTS = 2, 4


class Standing(NamedTuple):
    user: int
    total: Fraction
    games: int


def scores(sitting: Sitting) -> dict[int, Fraction]:
    """The share of the others that each player finished ahead of, with a tie counting half."""
    others, behind = len(sitting.users) - 1, 0
    shares: dict[int, Fraction] = {}
    for tied in reversed(sitting.places):
        shares |= dict.fromkeys(tied, Fraction(2 * behind + len(tied) - 1, 2 * others))
        behind += len(tied)
    return shares


def ranking(night: Night) -> list[Standing]:
    """Every entrant, by total, then mean, then lot. The final scores nothing."""
    totals, games = {entrant.user: Fraction() for entrant in night.entrants}, Counter[int]()
    for sitting in night.sittings:
        for user, score in () if sitting.final else scores(sitting).items():
            totals[user] += score
            games[user] += 1
    order = sorted(night.entrants, key=lambda e: (-totals[e.user], -totals[e.user] / (games[e.user] or 1), e.lot))
    return [Standing(entrant.user, totals[entrant.user], games[entrant.user]) for entrant in order]


def standings(night: Night) -> list[Standing]:
    """Those who have played."""
    return [standing for standing in ranking(night) if standing.games]


def finalists(night: Night) -> list[int]:
    """Who would play the final now, whether or not they are still here. Nobody, if too few have played enough."""
    rounds = len({sitting.round for sitting in night.sittings if sitting.places and not sitting.final})
    regulars = [standing.user for standing in standings(night) if 2 * standing.games > rounds]
    seats = min(max(len(regulars) // 3, FEWEST_FINALISTS), MOST_FINALISTS)
    return regulars[-seats:] if len(regulars) >= seats else []


def titles(night: Night) -> tuple[int | None, int | None]:
    """The champion and the Fool of the Night, once it is over."""
    if night.phase is not NightPhase.OVER or not (table := standings(night)):
        return None, None
    return table[0].user, night.final.fool if night.final else None
