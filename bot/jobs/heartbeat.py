"""Stores the time every few seconds, so that the next process knows how long the bot was down or cut off."""

import logging

from bot.runtime.clock import Clock
from bot.runtime.outages import OutageLedger
from bot.shards import Shards
from bot.storage import StorageError, Store

log = logging.getLogger(__name__)


class Heartbeat:
    """Saves the time while the bot is connected to Discord, and remembers whether that is `failing`."""

    def __init__(self, store: Store, clock: Clock, shards: Shards, every: float, outages: OutageLedger) -> None:
        self._store, self._clock, self._shards, self._every, self._outages = store, clock, shards, every, outages
        self.failing = False

    async def beat(self) -> float:
        """Save one heartbeat, and return the seconds until the next."""
        if not self._outages.lost_shards:
            try:
                await self._store.tables.beat(self._shards, self._clock.now())
                self.failing = False
            except StorageError as error:
                if not self.failing:
                    log.error("The heartbeat cannot be saved: %s", error)
                self.failing = True
        return self._every
