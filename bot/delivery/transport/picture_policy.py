"""Decides whether a message should carry its picture just now. Every screen is complete without one."""

import math

from bot.runtime.clock import Clock

SLOW = 1.5  # seconds, after which an upload is given up for text. The answer to a tap has only 3
AFTER_A_FAILURE, AFTER_A_REFUSAL = 30.0, 300.0  # seconds without pictures. A refusal can count toward a ban
# Screens a second, as from about 30 busy tables. With a picture in each, more would delay the answers to taps.
BUSY = 80.0
_BURST, _CALM_AFTER = 2.0, 10.0  # seconds


class PicturePolicy:
    """Turns pictures off for a while: everywhere when the bot is busy, and in a channel where an upload failed."""

    def __init__(self, clock: Clock, busy_above: float = BUSY) -> None:
        self._clock, self._busy_above = clock, busy_above
        self._sent_until = self._busy_until = -math.inf
        self._paused_until: dict[int | None, float] = {}  # by channel

    @property
    def busy(self) -> bool:
        return self._clock.now() < self._busy_until

    def count(self) -> None:
        """Count a screen that is being sent, with a picture or without."""
        now = self._clock.now()
        self._sent_until = min(max(self._sent_until, now) + 1 / self._busy_above, now + 2 * _BURST)
        if self._sent_until > now + _BURST:
            self._busy_until = now + _CALM_AFTER

    def allowed(self, channel: int | None) -> bool:
        return channel not in self._paused_until or self._clock.now() >= self._paused_until[channel]

    def failed(self, channel: int | None) -> None:
        """Pause the channel's pictures after a slow or failed upload, and for longer if they have just been paused."""
        again = 0 <= self._clock.now() - self._paused_until.get(channel, -math.inf) < AFTER_A_FAILURE
        self.pause(channel, AFTER_A_REFUSAL if again else AFTER_A_FAILURE)

    def pause(self, channel: int | None, seconds: float) -> None:
        now = self._clock.now()
        recent = {each: until for each, until in self._paused_until.items() if until > now - AFTER_A_FAILURE}
        self._paused_until = recent | {channel: max(recent.get(channel, 0), now + seconds)}
