"""The table and night services on a real database, with no Discord and a clock that the test moves."""

import asyncio
import heapq
import itertools
from random import Random
from types import SimpleNamespace

from bot.ai import AiService, Budget
from bot.nights.service.night_service import NightService
from bot.runtime.clock import GameTime, SystemClock
from bot.runtime.outages import OutageLedger
from bot.runtime.runner import Runtime
from bot.shards import Shards
from bot.tables import Venue
from bot.tables.service.table_service import TableService

HERE = Venue(1, 10)


class ManualClock:
    """A clock that moves only when told to. `set_by` is what has been done to the system clock."""

    def __init__(self, time):
        self.time, self.set_by, self.sleepers, self.order = time, 0, [], itertools.count()

    def now(self):
        return self.time + self.set_by

    async def sleep(self, seconds):
        woken = asyncio.Future()
        heapq.heappush(self.sleepers, (self.time + seconds + 1e-6, next(self.order), woken))
        await woken

    async def advance(self, seconds, settle):
        """Move on, waking each sleeper at its time and letting things `settle` after it."""
        until = self.time + seconds
        while self.sleepers and self.sleepers[0][0] <= until:
            at, _, woken = heapq.heappop(self.sleepers)
            if not woken.done():
                self.time = max(self.time, at)
                woken.set_result(None)
                await settle()
        self.time = until


class BareBot:
    """Both services as the bot builds them. `events` collects what the tables' subscribers are told."""

    def __init__(self, store, now=1e9):
        self.store, self.time, self.rng, self.events = store, ManualClock(now), Random(1), []
        self.tables = self.nights = None
        self._others = asyncio.all_tasks()

    async def resume(self):
        """Stop whatever was running, as a kill would, and return the stored tables. No timer runs until `connect`."""
        await self.stop()
        self.game_time = GameTime(self.time, self.rng, SimpleNamespace(now=lambda: self.time.time))
        self.outages = OutageLedger(self.game_time)
        ai = AiService(think=Budget(playouts=5), rng=self.rng)
        self.tables = TableService(Runtime(self.store, self.game_time, self.outages), ai)
        self.tables.subscribe(lambda table, events: self.events.extend(events))
        self.nights = NightService(self.tables)
        await self.nights.resume(Shards())
        return [each.table for each in await self.tables.resume(Shards())]

    async def connect(self):
        self.outages.connect(Shards())
        await self.settle()

    async def start(self):
        await self.resume()
        await self.connect()

    async def stop(self):
        for service in (self.nights, self.tables) if self.nights is not None else ():
            await service.close()

    async def settle(self):
        """Wait until every task of the services is asleep."""
        busy = lambda: asyncio.all_tasks() - self._others - {asyncio.current_task()}  # noqa: E731
        while len(busy()) > sum(not woken.done() for *_, woken in self.time.sleepers):  # noqa: ASYNC110
            await asyncio.sleep(0.001)

    async def wait(self, seconds):
        await self.settle()
        await self.time.advance(seconds, self.settle)


async def resumed_tables(store):
    """Return the stored tables as a bot that started now would hold them."""
    bot = BareBot(store, SystemClock().now())
    await bot.resume()
    tables = list(bot.tables)
    await bot.stop()
    return tables
