"""Time and chance, which are passed in so that tests and the demo can supply their own."""

import asyncio
import time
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


class Moment(NamedTuple):
    """All that a step may know of the outside world."""

    now: float
    rng: Random

    def new_id(self) -> int:
        """Ordered by time, and unique across processes without asking the database."""
        return int(self.now) << 30 | self.rng.getrandbits(30)
