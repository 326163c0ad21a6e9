"""Whether a message should carry its picture just now. Every screen is complete without one."""

from bot.tables import Clock

AFTER_A_FAILURE, AFTER_A_REFUSAL = 30.0, 300.0  # seconds without pictures. A refusal can count toward a ban


class Uploads:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._resting: dict[int | None, float] = {}  # until when, by channel

    def allowed(self, channel: int | None) -> bool:
        return channel not in self._resting or self._clock.now() >= self._resting[channel]

    def rest(self, channel: int | None, seconds: float) -> None:
        now = self._clock.now()
        self._resting = {each: until for each, until in self._resting.items() if until > now}
        self._resting[channel] = max(self._resting.get(channel, 0), now + seconds)
