"""Limits on how many tables and nights a person may open, and how fast."""

import asyncio
import math
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NamedTuple

from cachetools import TTLCache

from bot.runtime.refusals import Refusal, Refused
from bot.storage import Author, Ending
from bot.tables.events import Moved
from bot.tables.table import Table

MOST_HOSTED, MOST_HOSTED_IN_ALL = 5, 10  # in one place, and in all places together
# Each table costs its channel two of the five writes that Discord allows in five seconds.
MOST_WASTED, WASTED_WITHIN = 3, 60


class _Reservation(NamedTuple):
    guild: int
    host: int
    rematch_of: int | None
    settled: asyncio.Future[None]


class OpeningLimits:
    """Counts each person's open tables, and those that they have lately opened for nothing."""

    def __init__(self, now: Callable[[], float]) -> None:
        self._reserved: list[_Reservation] = []
        # Each key is a server, a user, the refusal that too many earn, and an object that makes it unique.
        self._wasted = TTLCache[tuple[int, int, Refusal, object], None](math.inf, WASTED_WITHIN, now)

    async def wait_for_rematch(self, game_id: int) -> None:
        """Wait until nobody else is opening this game's rematch."""
        while rivals := [each.settled for each in self._reserved if each.rematch_of == game_id]:
            await asyncio.wait(rivals)

    @contextmanager
    def reserve(self, guild: int, host: int, rematch_of: int | None, hosted: list[int]) -> Iterator[None]:
        """Count a table against its host's limits while it is being opened, given the place of each that is `hosted`.

        Discord can take seconds to make a thread, which is too long to hold a lock for.
        """
        hosted = [*hosted, *(each.guild for each in self._reserved if each.host == host)]
        if hosted.count(guild) >= MOST_HOSTED:
            raise Refused(Refusal.HOSTING_TOO_MANY, most=MOST_HOSTED)
        if len(hosted) >= MOST_HOSTED_IN_ALL:
            raise Refused(Refusal.HOSTING_TOO_MANY_IN_ALL, most=MOST_HOSTED_IN_ALL)
        self.require_few_wasted(guild, host)
        self._reserved.append(reservation := _Reservation(guild, host, rematch_of, asyncio.Future()))
        try:
            yield
        finally:
            self._reserved.remove(reservation)
            reservation.settled.set_result(None)

    def closed(self, table: Table) -> None:
        """Count a table that closed with no game played to its end. It still has the events of its last step."""
        if table.host and table.round <= 1 and not _played_to_its_end(table):
            leavers = [seat.user for seat in table.seats if seat.user and seat.left]
            for user in leavers or [table.host]:
                self.wasted(table.venue.guild, user)

    def wasted(self, guild: int, user: int, kind: Refusal = Refusal.OPENING_TOO_FAST) -> None:
        """Count something opened for nothing, or another `kind` of noise, against this person, for a minute."""
        self._wasted[guild, user, kind, object()] = None

    def require_few_wasted(self, guild: int, user: int, kind: Refusal = Refusal.OPENING_TOO_FAST) -> None:
        if sum(each[:3] == (guild, user, kind) for each in self._wasted) >= MOST_WASTED:
            raise Refused(kind)


def _played_to_its_end(table: Table) -> bool:
    """Say whether the game ended without being called off, conceded, or finished for a person by the computer."""
    if table.outcome is None or table.outcome.ending is not Ending.PLAYED_OUT:
        return False
    moved = (event for event in table.events if isinstance(event, Moved) and event.author is Author.COMPUTER)
    return not any(table.seats[event.move.seat].user for event in moved)
