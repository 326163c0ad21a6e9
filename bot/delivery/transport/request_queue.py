"""Keeps requests on bot routes under Discord's global limit. Interaction routes are exempt from it."""

import asyncio
import heapq
import itertools
from enum import IntEnum

from bot.runtime.clock import Clock

_BURST = 0.1  # seconds' worth of requests that may go early, so that two tables' moves need not wait for each other
_LONG_QUEUE = 0.25  # seconds' worth of requests
_CALM_AFTER = 10.0  # so that pictures do not come and go with every ripple


class Urgency(IntEnum):
    """Which waiting request goes first."""

    FIRST = 0  # lobbies, reminders and results
    IN_TURN = 1  # each table has one request waiting at most, so arrival order is fair
    LAST = 2


class RequestQueue:
    """Spaces requests evenly, after the first few. Await `turn` before each."""

    def __init__(self, clock: Clock, per_second: float) -> None:
        self._clock, self._gap = clock, 1 / per_second
        self._next = 0.0
        self._busy_until = 0.0
        self._waiting: list[tuple[Urgency, int, asyncio.Future[None]]] = []
        self._arrivals = itertools.count()
        self._admitting: asyncio.Task[None] | None = None

    @property
    def backlog(self) -> int:
        return len(self._waiting)

    @property
    def backed_up(self) -> bool:
        return self._clock.now() < self._busy_until

    async def turn(self, urgency: Urgency) -> None:
        now = self._clock.now()
        if not self._waiting and now >= self._next - _BURST:
            self._next = max(self._next, now) + self._gap
            return
        admitted = asyncio.get_running_loop().create_future()
        heapq.heappush(self._waiting, (urgency, next(self._arrivals), admitted))
        if urgency is not Urgency.LAST and len(self._waiting) * self._gap > _LONG_QUEUE:
            self._busy_until = now + _CALM_AFTER
        if self._admitting is None or self._admitting.done():
            self._admitting = asyncio.create_task(self._admit())
        await admitted

    def close(self) -> None:
        if self._admitting:
            self._admitting.cancel()

    async def _admit(self) -> None:
        while self._waiting:
            await self._clock.sleep(min(self._gap, max(0, self._next - _BURST - self._clock.now())))
            admitted = heapq.heappop(self._waiting)[2]
            if not admitted.done():
                admitted.set_result(None)
                self._next = max(self._next, self._clock.now()) + self._gap
