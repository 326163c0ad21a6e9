"""Whether a message should carry its picture just now. Every screen is complete without one."""

import math

from bot.runtime.clock import Clock

SLOW = 1.5  # seconds, after which an upload is given up for text. The answer to a tap has only 3
AFTER_A_FAILURE, AFTER_A_REFUSAL = 30.0, 300.0  # seconds without pictures. A refusal can count toward a ban
# Screens a second, as from about 30 busy tables. With a picture in each, more would delay the answers to taps.
BUSY = 80.0
_BURST, _CALM_AFTER = 2.0, 10.0  # seconds


class PicturePolicy:
    def __init__(self, clock: Clock, busy_above: float = BUSY) -> None:
        self._clock, self._busy_above = clock, busy_above
        self._sent_until = self._busy_until = -math.inf
        self._resting: dict[int | None, float] = {}  # until when, by channel

    @property
    def busy(self) -> bool:
        return self._clock.now() < self._busy_until

    def count(self) -> None:
        """One more screen is being sent, with a picture or without."""
        now = self._clock.now()
        self._sent_until = min(max(self._sent_until, now) + 1 / self._busy_above, now + 2 * _BURST)
        if self._sent_until > now + _BURST:
            self._busy_until = now + _CALM_AFTER

    def allowed(self, channel: int | None) -> bool:
        return channel not in self._resting or self._clock.now() >= self._resting[channel]

    def failed(self, channel: int | None) -> None:
        """An upload was slow, or met a fault. If that happens again straight after a rest, it is no accident."""
        again = 0 <= self._clock.now() - self._resting.get(channel, -math.inf) < AFTER_A_FAILURE
        self.rest(channel, AFTER_A_REFUSAL if again else AFTER_A_FAILURE)

    def rest(self, channel: int | None, seconds: float) -> None:
        now = self._clock.now()
        self._resting = {each: until for each, until in self._resting.items() if until > now - AFTER_A_FAILURE}
        self._resting[channel] = max(self._resting.get(channel, 0), now + seconds)
