"""Everyone's `/durak settings`, kept in memory so that drawing a screen never reads the database."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.storage import Preferences, StorageError, Store

POLL_EVERY = 2  # seconds


class PreferenceCache:
    """A copy of the stored preferences, which tells its subscribers whose have changed."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self._revision = 0
        self._chosen: dict[int, Preferences] = {}  # by user
        self._subscribers: list[Callable[[set[int]], None]] = []
        self._reading = asyncio.Lock()

    def get(self, user: int) -> Preferences | None:
        """Return the user's preferences, or None if they have never chosen any."""
        return self._chosen.get(user)

    def subscribe(self, subscriber: Callable[[set[int]], None]) -> None:
        """Call `subscriber` with the users whose preferences have changed, after each change."""
        self._subscribers.append(subscriber)

    async def refresh(self) -> None:
        """Read the preferences again if anyone's have changed."""
        async with self._reading:
            if await self._store.people.revision() == self._revision:
                return
            before = self._chosen
            self._revision, self._chosen = await self._store.people.everyone()
        changed = {user for user, _ in before.items() ^ self._chosen.items()}
        for subscriber in self._subscribers:
            subscriber(changed)

    async def poll(self) -> float:
        """Pick up choices that were made through another process. Return the seconds until the next poll."""
        with suppress(StorageError):  # the heartbeat reports a database that is down
            await self.refresh()
        return POLL_EVERY
