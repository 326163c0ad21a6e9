"""Time, chance and alarms. The clock and the randomness are passed in, so that tests and the demo can supply them."""

import asyncio
import time
from collections.abc import Callable
from random import Random
from typing import Generic, NamedTuple, Protocol, TypeVar

T = TypeVar("T")

_TICK = 1.0  # seconds between two checks of the system clock
_LONGEST_TICK = 4.0  # a longer gap between two checks means that the process was suspended
_SMALLEST_JUMP = 1.0


class Clock(Protocol):
    """Tells the time, in seconds since the Unix epoch, and waits."""

    def now(self) -> float: ...

    async def sleep(self, seconds: float) -> None: ...


class SystemClock:
    """The computer's own clock, by which deadlines are stored."""

    def now(self) -> float:
        return time.time()

    async def sleep(self, seconds: float) -> None:
        await asyncio.sleep(seconds)


class SteadyClock(SystemClock):
    """A clock for measuring waits. It starts at the system's time, and takes no notice when that is set."""

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset


class Moment(NamedTuple):
    """All that a step may know of the outside world."""

    now: float
    rng: Random

    def new_id(self) -> int:
        """Make an id that is ordered by time, and unique across processes without asking the database."""
        return int(self.now) << 30 | self.rng.getrandbits(30)


class Alarm(NamedTuple, Generic[T]):
    """Something that a table or night will do by itself at a set time."""

    at: float
    then: T
    charges: bool = True  # it costs a person something, such as their turn, so it waits during an outage


class GameTime:
    """The clock and the randomness that games run on. It notices when the clock is set or the process is suspended."""

    def __init__(self, clock: Clock, rng: Random, reference: Clock | None = None) -> None:
        """Measure jumps against the steady `reference`. Without one, the clock is taken never to jump."""
        self.clock, self._rng, self._reference = clock, rng, reference
        self._last: tuple[float, float] | None = None  # the latest reading of both clocks
        self._jumped = self._reported = 0.0
        self._subscribers: list[Callable[[], None]] = []

    def moment(self) -> Moment:
        return Moment(self.clock.now(), self._rng)

    def steady(self) -> float:
        """Return the time with every jump taken out."""
        return self.clock.now() - self.jumped()

    def jumped(self) -> float:
        """Return the seconds that the clock has moved while no game could. They are negative if it was set back."""
        if self._reference and self._last:
            before, self._last = self._last, (self.clock.now(), self._reference.now())
            moved, ran = self._last[0] - before[0], self._last[1] - before[1]
            if abs(jump := moved - (ran if ran <= _LONGEST_TICK else 0)) >= _SMALLEST_JUMP:
                self._jumped += jump
        return self._jumped

    def subscribe(self, on_jump: Callable[[], None]) -> None:
        self._subscribers.append(on_jump)

    async def watch(self) -> float | None:
        """Check for a jump, and return the seconds until the next check. Jumps count from the first check on."""
        if self._reference is None:
            return None
        self._last = self._last or (self.clock.now(), self._reference.now())
        if (jumped := self.jumped()) != self._reported:
            self._reported = jumped
            for on_jump in self._subscribers:
                on_jump()
        return _TICK
