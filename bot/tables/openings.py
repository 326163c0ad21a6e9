"""Who may open a table just now. A place can take Discord seconds to make, so a claim stands in for a lock."""

import asyncio
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from bot.tables.refusals import Refusal, Refused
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


class Openings:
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
        self._forget(now)
        if sum((each.guild, each.host) == (guild, host) for each in self._wasted) >= MOST_WASTED:
            raise Refused(Refusal.OPENING_TOO_FAST)
        self._claims.append(claim := _Claim(guild, host, rematch_of, asyncio.get_running_loop().create_future()))
        try:
            yield
        finally:
            self._claims.remove(claim)
            claim.settled.set_result(None)

    def closed(self, table: Table, now: float) -> None:
        """A table that closes with no result counts against its host for a minute."""
        self._forget(now)
        if table.host and table.round <= 1 and not (table.outcome and table.outcome.result):
            self._wasted.append(_Wasted(table.place.guild, table.host, now))

    def _forget(self, now: float) -> None:
        while self._wasted and self._wasted[0].at <= now - WASTED_WITHIN:
            self._wasted.popleft()
