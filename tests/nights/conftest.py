"""A host that runs a night on the hall and a real database, and can be killed."""

import asyncio
from functools import partial

import pytest

from bot.nights import Plan, attendance
from bot.nights.service.night_service import NightService
from bot.shards import Shards
from bot.storage import open_store
from bot.tables import Phase, Setup
from bot.tables.playing import play
from tests.support.night_steps import ANN, person
from tests.tables.service.test_table_service import HERE, Evening


class Host(Evening):
    """With `dying`, the process gets no further than its next commit."""

    programme, dying, dead = None, False, False

    def __init__(self, store):
        super().__init__(store)
        for part in (store.nights, store.tables):
            part.save = partial(self._save, part.save)

    async def _save(self, save, change):
        if self.dead:
            raise asyncio.CancelledError
        self.dead = fatal = self.dying
        saved = await save(change)
        if fatal:
            raise asyncio.CancelledError
        return saved

    @property
    def night(self):
        return next(iter(self.programme))

    async def boot(self, *, dying=False):
        if self.programme:
            await self.programme.close()
        self.dying = self.dead = False
        await self.start(before_resuming=self._resume_nights)
        self.dying = dying
        self.programme.start_clocks(Shards())
        await self.settle()

    async def _resume_nights(self):
        self.programme = NightService(self.tables)
        await self.programme.resume(Shards())

    async def begin(self, people, rounds):
        await self.boot()
        for user in range(1, people + 1):
            await self.programme.open(HERE, person(user), Plan(Setup(), rounds))
        await self.programme.apply(self.night.id, attendance.begin, ANN)

    async def go_on(self):
        if table := next((table for table in self.tables if table.phase is Phase.PLAYING), None):
            await self.tables.apply(table.id, play.play_out)
        await self.wait(10)


@pytest.fixture
async def host(location):
    async with await open_store(location) as store:
        host = Host(store)
        yield host
        await host.programme.close()
        await host.tables.close()
