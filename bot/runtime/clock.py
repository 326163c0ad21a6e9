"""Time and chance, which are passed in so that tests and the demo can supply their own."""

import asyncio
import time
from collections.abc import Callable
from random import Random
from typing import NamedTuple, Protocol


class Clock(Protocol):
    def now(self) -> float:
        """Seconds since the Unix epoch."""

    async def sleep(self, seconds: float) -> None: ...


class SystemClock:
    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class SteadyClock(SystemClock):
    """For waits. It starts at the system's time, and takes no notice when that is set."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset


class ClockJumps:
    """Measures how far the system clock has moved while no game could: by being set, or past a suspended process."""

    TICK = 1.0
    LONGEST_PAUSE = 4.0  # between two readings of a process that is running
    SMALLEST = 1.0

    def __init__(self, system: Clock, steady: Clock) -> None:
        self._system, self._steady = system, steady
        self._last, self._total = (system.now(), steady.now()), 0.0

    def total(self) -> float:
        """In seconds, and negative if the clock was set back. It is right only while `watch` runs."""
        (system_before, steady_before), self._last = self._last, (self._system.now(), self._steady.now())
        system, steady = self._last
        ran = steady - steady_before
        slip = system - system_before - (ran if ran <= self.LONGEST_PAUSE else 0)
        if abs(slip) >= self.SMALLEST:
            self._total += slip
        return self._total

    async def watch(self, on_slip: Callable[[], None]) -> None:
        reported = 0.0
        while True:
            if (total := self.total()) != reported:
                reported = total
                on_slip()
            await self._steady.sleep(self.TICK)


class Moment(NamedTuple):
    """All that a step may know of the outside world."""

    now: float
    rng: Random

    def new_id(self) -> int:
        """Ordered by time, and unique across processes without asking the database."""
        return int(self.now) << 30 | self.rng.getrandbits(30)
