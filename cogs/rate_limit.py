"""Limits how often each person may do something."""

from collections import OrderedDict, deque


class RateLimit:
    """Allows each user at `most` so many attempts in so many `seconds`."""

    def __init__(self, most: int, seconds: float) -> None:
        self._most, self._seconds = most, seconds
        self._recent: OrderedDict[int, deque[float]] = OrderedDict()  # the user heard from longest ago is first

    def exceeded(self, user: int, now: float) -> bool:
        """Count an attempt, and say whether it is one too many."""
        recent = self._recent
        while recent and next(iter(recent.values()))[-1] <= now - self._seconds:
            recent.popitem(last=False)
        times = recent.setdefault(user, deque(maxlen=self._most + 1))
        recent.move_to_end(user)
        times.append(now)
        return len(times) > self._most and times[0] > now - self._seconds
