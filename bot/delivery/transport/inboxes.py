"""Remembers for a day who takes no direct messages, since each refused one counts towards a ban."""

from bot.delivery.transport.errors import INBOX_CLOSED

_DAY = 24 * 3600


class ClosedInboxes:
    """The users whose direct messages were refused in the last day."""

    def __init__(self) -> None:
        self._until: dict[int, float] = {}  # by user

    def is_closed(self, user: int, now: float) -> bool:
        return now < self._until.get(user, now)

    def refused(self, user: int, code: int, now: float) -> None:
        """Note Discord's error code for a message to this person. Any other code says nothing about the next one."""
        if code in INBOX_CLOSED:
            self._until = {each: until for each, until in self._until.items() if until > now} | {user: now + _DAY}
