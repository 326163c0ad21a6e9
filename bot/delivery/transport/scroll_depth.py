"""Tracks how far a channel's chat has pushed a message up the screen."""

from collections import Counter, deque
from collections.abc import Container, Iterable
from typing import NamedTuple

BURIED_UNDER = 5  # messages of a line or two, which fill about half of a phone's screen
_HIDES_A_HAND = 3  # such messages, which push a hand's picture off the top of the screen
_MOST_READERS = 128  # in one channel, whose private messages are remembered


class _Message(NamedTuple):
    id: int
    tall: bool  # a panel, such as a table or House rules, which takes as much room as all of those together


class ScrollDepth:
    """The ids of the last few messages, in only those channels that have a table."""

    def __init__(self) -> None:
        self._latest: dict[int, deque[int]] = {}
        self._own: dict[int, dict[int | None, deque[_Message]]] = {}  # the bot's, by who sees them; None is everyone
        self._watchers: Counter[int] = Counter()

    def watch(self, channels: Iterable[int]) -> None:
        for channel in channels:
            self._watchers[channel] += 1
            self._latest.setdefault(channel, deque(maxlen=BURIED_UNDER))
            self._own.setdefault(channel, {})

    def unwatch(self, channels: Iterable[int]) -> None:
        for channel in channels:
            self._watchers[channel] -= 1
            if not self._watchers[channel]:
                del self._watchers[channel], self._latest[channel], self._own[channel]

    def watches(self, channel: int) -> bool:
        return channel in self._latest

    def heard(self, channel: int, message: int) -> None:
        if self.watches(channel):
            self._latest[channel].append(message)

    def posted(self, channel: int | None, message: int, reader: int | None, *, tall: bool) -> None:
        """Note a message of the bot's, for one `reader` or all. It counts toward reposting a hand, but not a table."""
        if (own := self._own.get(channel or 0)) is None:
            return
        own[reader] = own.pop(reader, deque(maxlen=BURIED_UNDER))
        own[reader].append(_Message(message, tall))
        if len(own) > _MOST_READERS:
            del own[next(iter(own))]

    def deleted(self, channel: int | None, messages: Container[int]) -> None:
        for latest in self._own.get(channel or 0, {}).values():
            for message in [each for each in latest if each.id in messages]:
                latest.remove(message)

    def buries(self, channel: int | None, message: int) -> bool:
        latest = self._latest.get(channel or 0, ())
        return len(latest) == BURIED_UNDER and min(latest) > message

    def hides(self, channel: int | None, message: int, reader: int) -> bool:
        """Say whether later messages have pushed this one off the reader's screen."""
        own = self._own.get(channel or 0, {})
        later = [each for who in (None, reader) for each in own.get(who, ()) if each.id > message]
        chat = sum(each > message for each in self._latest.get(channel or 0, ()))
        return chat + len(later) >= _HIDES_A_HAND or any(each.tall for each in later)
