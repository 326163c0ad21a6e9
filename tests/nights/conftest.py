"""A bot that runs a night on a real database, and can be killed at any commit."""

import asyncio
from functools import partial

import pytest

from bot.nights import Plan, attendance
from bot.storage import open_store
from bot.tables import Phase, Setup
from bot.tables.playing import play
from tests.support.night_steps import ANN, person
from tests.support.services import HERE, BareBot


class Host(BareBot):
    """With `dying`, the process gets no further than its next commit."""

    dying = dead = False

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
        return next(iter(self.nights))

    async def boot(self, *, dying=False):
        await self.stop()
        self.dying = self.dead = False
        await self.resume()
        self.dying = dying
        await self.connect()

    async def begin(self, people, rounds):
        await self.boot()
        for user in range(1, people + 1):
            await self.nights.open(HERE, person(user), Plan(Setup(), rounds))
        await self.nights.apply(self.night.id, attendance.begin, ANN)

    async def go_on(self):
        if table := next((table for table in self.tables if table.phase is Phase.PLAYING), None):
            await self.tables.apply(table.id, play.play_out)
        await self.wait(10)


@pytest.fixture
async def host(location):
    async with await open_store(location) as store:
        host = Host(store)
        yield host
        await host.stop()
