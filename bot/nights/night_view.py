"""A night as one person sees it. It holds no card: a table is shown through that table's own sight."""

from typing import NamedTuple

from bot.nights import rounds, standings
from bot.nights.night import Entrant, Night, NightPhase
from bot.nights.standings import Standing


class NightView(NamedTuple):
    night: Night  # without anyone's lot, language or last tap
    user: int | None
    standings: list[Standing]
    awaited: list[int]  # who has yet to be ready
    finalists: list[int]  # once they are certain
    champion: int | None
    fool: int | None
    contenders: list[Standing]  # for the title, once the night is over
    lowest: list[int]  # the finalists by the standings as they are now, which a void can have changed since the deal

    def seen_by(self, user: int) -> "NightView":
        return self._replace(user=user)

    @property
    def own(self) -> Entrant | None:
        return None if self.user is None else self.night.entrant(self.user)


def night_view_of(night: Night) -> NightView:
    """Anyone's. A night keeps no secret from one member that it tells another."""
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
