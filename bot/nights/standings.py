"""Works out a night's scores, finalists and titles from its results."""

from fractions import Fraction
from typing import NamedTuple

from bot.nights.night import Night, NightGame, NightPhase

FEWEST_FINALISTS, MOST_FINALISTS = 2, 4


class Standing(NamedTuple):
    """One entrant's points so far."""

    user: int
    total: Fraction = Fraction()
    games: int = 0
    by_computer: Fraction = Fraction()  # the part of the total that the computer won for them

    @property
    def own(self) -> Fraction:
        return self.total - self.by_computer

    @property
    def mean(self) -> Fraction:
        return self.total / (self.games or 1)


def scores(game: NightGame) -> dict[int, Fraction]:
    """Return the share of the others that each player finished ahead of, with a tie counting half."""
    others, behind = len(game.users) - 1, 0
    shares: dict[int, Fraction] = {}
    for tied in reversed(game.places) if game.counts else ():
        shares |= dict.fromkeys(tied, Fraction(2 * behind + len(tied) - 1, 2 * others))
        behind += len(tied)
    return shares


def ranking(night: Night) -> list[Standing]:
    """Rank every entrant by total, then mean, then lot. The final scores nothing."""
    by_lot = sorted(night.entrants, key=lambda entrant: entrant.lot)
    table = {entrant.user: Standing(entrant.user) for entrant in by_lot}
    for game in night.games:
        for user, score in () if game.final else scores(game).items():
            so_far, by_computer = table[user], score if user in game.played_for else 0
            table[user] = Standing(user, so_far.total + score, so_far.games + 1, so_far.by_computer + by_computer)
    return sorted(table.values(), key=lambda each: (-each.total, -each.mean))


def standings(night: Night) -> list[Standing]:
    """Rank the entrants who have played."""
    return [standing for standing in ranking(night) if standing.games]


def latecomers(night: Night) -> set[int]:
    """Return those who had missed half of the rounds before their first. Rounds missed after it excuse nobody."""
    rounds = {game.round for game in night.games if game.counts and not game.final}
    first = {user: game.round for game in reversed(night.games) for user in game.users}
    return {user for user, joined in first.items() if 2 * sum(round < joined for round in rounds) >= len(rounds)}


def finalists(night: Night) -> list[int]:
    """Return who would play the final now, present or not, or nobody if too few have played.

    It goes by points a game, so that going home early puts nobody into the final and gets nobody out of it.
    """
    table, late = standings(night), latecomers(night)
    regulars = [each for each in table if each.user not in late]
    seats = min(max(len(regulars) // 3, FEWEST_FINALISTS), MOST_FINALISTS)
    leader = _by_own_points(night, table)[:1]
    order = [each.user for each in sorted(regulars, key=lambda each: -each.mean) if each not in leader]
    return order[-seats:] if len(order) >= seats else []


def contenders(night: Night) -> list[Standing]:
    """Return who could be champion, best first: those who stayed, won points themselves, and are not finalists."""
    lowest = finalists(night)
    best = _by_own_points(night, standings(night))
    return [each for each in best if night.includes(each.user) and each.user not in lowest]


def titles(night: Night) -> tuple[int | None, int | None]:
    """Return the champion and the Fool of the Night, once it is over."""
    if night.phase is not NightPhase.OVER:
        return None, None
    champion = next((each.user for each in contenders(night)), None)
    return champion, night.final.fool if night.final and night.final.counts else None


def _by_own_points(night: Night, table: list[Standing]) -> list[Standing]:
    lots = {entrant.user: entrant.lot for entrant in night.entrants}
    return sorted((each for each in table if each.own), key=lambda each: (-each.own, each.games, lots[each.user]))
