"""Who may open a table or night now. A place can take Discord seconds to make, so a claim stands in for a lock."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.runtime.refusals import Refusal, Refused
from bot.storage import Author, Ending
from bot.tables.events import Moved
from bot.tables.table import Table

MOST_HOSTED = 5
# Each table costs its channel two of the five writes that Discord allows in five seconds.
MOST_WASTED, WASTED_WITHIN = 3, 60


class _Claim(NamedTuple):
    guild: int
    host: int
    rematch_of: int | None
    settled: asyncio.Future[None]


class _Wasted(NamedTuple):
    guild: int
    host: int
    at: float
    kind: Refusal  # what too many of them earn


class OpeningLimits:
    def __init__(self) -> None:
        self._claims: list[_Claim] = []
        self._wasted: deque[_Wasted] = deque()

    async def wait_for_rematch(self, game_id: int) -> None:
        """Until nobody else is opening this game's rematch."""
        while rivals := [claim.settled for claim in self._claims if claim.rematch_of == game_id]:
            await asyncio.wait(rivals)

    @contextmanager
    def claim(self, guild: int, host: int, rematch_of: int | None, tables: list[Table], now: float) -> Iterator[None]:
        """`tables` are the server's open ones."""
        hosted = sum(table.host == host for table in tables)
        if hosted + sum((claim.guild, claim.host) == (guild, host) for claim in self._claims) >= MOST_HOSTED:
            raise Refused(Refusal.HOSTING_TOO_MANY, most=MOST_HOSTED)
        self.require_few_wasted(guild, host, now)
        self._claims.append(claim := _Claim(guild, host, rematch_of, asyncio.get_running_loop().create_future()))
        try:
            yield
        finally:
            self._claims.remove(claim)
            claim.settled.set_result(None)

    def closed(self, table: Table, now: float) -> None:
        """Count a table that closed with no game played to its end. It still has the events of its last step."""
        if table.host and table.round <= 1 and not _played_to_its_end(table):
            leavers = [seat.user for seat in table.seats if seat.user and seat.left]
            for user in leavers or [table.host]:
                self.wasted(table.place.guild, user, now)

    def wasted(self, guild: int, user: int, now: float, kind: Refusal = Refusal.OPENING_TOO_FAST) -> None:
        """Count something opened for nothing, or another `kind` of noise, against this person, for a minute."""
        self._forget(now)
        self._wasted.append(_Wasted(guild, user, now, kind))

    def require_few_wasted(self, guild: int, user: int, now: float, kind: Refusal = Refusal.OPENING_TOO_FAST) -> None:
        self._forget(now)
        if sum((each.guild, each.host, each.kind) == (guild, user, kind) for each in self._wasted) >= MOST_WASTED:
            raise Refused(kind)

    def _forget(self, now: float) -> None:
        while self._wasted and self._wasted[0].at <= now - WASTED_WITHIN:
            self._wasted.popleft()


def _played_to_its_end(table: Table) -> bool:
    """Whether the game ended without being called off, conceded, or finished for a person by the computer."""
    if table.outcome is None or table.outcome.ending is not Ending.PLAYED_OUT:
        return False
    moved = (event for event in table.events if isinstance(event, Moved) and event.author is Author.COMPUTER)
    return not any(table.seats[event.move.seat].user for event in moved)
