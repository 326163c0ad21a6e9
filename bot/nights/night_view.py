"""A night as one person sees it. It holds no cards: each table is shown through its own view."""

from typing import NamedTuple

from bot.nights import rounds, standings
from bot.nights.night import Entrant, Night, NightPhase
from bot.nights.standings import Standing


class NightView(NamedTuple):
    """A night with its standings and titles worked out, for a screen to draw."""

    night: Night  # without anyone's lot, language or last tap
    user: int | None
    standings: list[Standing]
    awaited: list[int]  # who has yet to be ready
    finalists: list[int]  # empty until they are certain
    champion: int | None
    fool: int | None
    contenders: list[Standing]  # those who could be champion, once the night is over
    lowest: list[int]  # the finalists by the standings as they are now, which a void can have changed since the deal

    def seen_by(self, user: int) -> "NightView":
        return self._replace(user=user)

    @property
    def own(self) -> Entrant | None:
        return None if self.user is None else self.night.entrant(self.user)


def night_view_of(night: Night) -> NightView:
    """Return the view that everyone shares, since a night tells no member what it keeps from another."""
    entrants = tuple(
        Entrant(e.user, e.name, username=e.username, away=e.away, left=e.left, removed=e.removed, ready=e.ready)
        for e in night.entrants
    )
    certain = night.phase is NightPhase.BREAK and not night.has_rounds_to_deal
    lowest = standings.finalists(night) if certain or night.final else []
    finalists = list(night.final.users) if night.final else lowest
    contenders = standings.contenders(night) if night.phase is NightPhase.OVER else []
    table, awaited = standings.standings(night), rounds.awaited(night)
    seen = night._replace(entrants=entrants)
    return NightView(seen, None, table, awaited, finalists, *standings.titles(night), contenders, lowest)
