"""How deep a message lies under a channel's chat."""

from collections import Counter, deque
from collections.abc import Iterable

BURIED_UNDER = 5


class Chat:
    """The ids of the last few messages, in only those channels that have a table."""

    def __init__(self) -> None:
        self._latest: dict[int, deque[int]] = {}
        self._watchers: Counter[int] = Counter()

    def watch(self, channels: Iterable[int]) -> None:
        for channel in channels:
            self._watchers[channel] += 1
            self._latest.setdefault(channel, deque(maxlen=BURIED_UNDER))

    def unwatch(self, channels: Iterable[int]) -> None:
        for channel in channels:
            self._watchers[channel] -= 1
            if not self._watchers[channel]:
                del self._watchers[channel], self._latest[channel]

    def watches(self, channel: int) -> bool:
        return channel in self._latest

    def heard(self, channel: int, message: int) -> None:
        if self.watches(channel):
            self._latest[channel].append(message)

    def buries(self, channel: int | None, message: int) -> bool:
        latest = self._latest.get(channel or 0, ())
        return len(latest) == BURIED_UNDER and min(latest) > message
