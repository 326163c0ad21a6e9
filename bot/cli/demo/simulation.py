"""The real bot on SimCord's simulated Discord, for the demo and the tests."""

import asyncio
import math
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from random import Random
from typing import Any

import simcord

from bot.ai import AiService, Budget
from bot.app import DurakBot, Tuning
from bot.cli.demo import avatars
from bot.storage import Store

# SimCord has no rate limits, and runs every heartbeat of a day that is skipped.
UNHURRIED = Tuning(requests_a_second=math.inf, edit_gap=0, heartbeat=3600)


class Simulation:
    """Runs the bot on SimCord, and is the bot's clock, whose time passes only through `env.advance_time`."""

    def __init__(self, store: Store, rng: Random | None, think: Budget, tuning: Tuning) -> None:
        self.store, self._rng, self._think, self._tuning = store, rng, think, tuning
        self.bot = self._new_bot()
        self.env = simcord.Env(self.bot, shard_count=1, settle_timeout=30)

    def now(self) -> float:
        return self.env.now().timestamp()

    async def sleep(self, seconds: float) -> None:
        # SimCord keeps microseconds. Waking a hair early would mean waking again.
        await self.env.external_wait(asyncio.sleep(seconds + 1e-5), reason="the bot's clock")

    def speak(self, locale_of: Callable[[int], str | None]) -> None:
        """Give members their locales, by user id. SimCord gives everyone en-US."""
        emit = self.env.backend.emit

        def localised(event: str, payload: Any, *args: Any, **kwargs: Any) -> None:
            if event == "INTERACTION_CREATE":
                user = payload.get("member", payload)["user"]
                payload["locale"] = locale_of(int(user["id"])) or payload["locale"]
            emit(event, payload, *args, **kwargs)

        vars(self.env.backend)["emit"] = localised

    async def restart(self, down_for: float = 0) -> None:
        """Start a new bot on the same database. Nothing that the old one had in memory survives."""
        await self.stop()
        await self.env.advance_time(down_for)
        self.bot = self._new_bot()
        await self.env.restart_bot(self.bot)

    async def stop(self) -> None:
        await self.bot.stop_work()

    def _new_bot(self) -> DurakBot:
        ai = AiService(think=self._think, rng=self._rng)
        return DurakBot(
            self.store, clock=self, rng=self._rng, ai=ai, tuning=self._tuning, download_avatar=avatars.download
        )


@asynccontextmanager
async def simulated(
    store: Store, rng: Random | None = None, think: Budget | None = None, tuning: Tuning = UNHURRIED, start: float = 0
) -> AsyncIterator[Simulation]:
    """Run a simulation for the block. Its clock starts at `start`, if that is later than SimCord's first instant."""
    simulation = Simulation(store, rng, think or Budget(), tuning)
    simulation.env.backend.advance_clock(max(0, start - simulation.now()))
    await simulation.env.start()
    try:
        with simulation.env.time_context():
            yield simulation
    finally:
        await simulation.stop()
        await simulation.env.shutdown()
