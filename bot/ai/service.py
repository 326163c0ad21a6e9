"""The computer players and the coach, as calls that never block the event loop."""

import asyncio
import os
from collections.abc import Callable, Collection
from functools import partial
from random import Random
from typing import TypeVar

from bot.ai.budget import Budget
from bot.ai.coach.hints import Advice, advise, guess, is_forced
from bot.ai.coach.review import Verdict, review, seed_of
from bot.ai.levels import Level, hard, medium, with_fixed_work
from bot.ai.pool import WorkerPool
from bot.engine import Move, Record, View

MOST_WORKERS = 4
THINK = Budget()
GRACE = 5  # seconds past its budget, start-up included, after which a worker counts as hung
REVIEW_TIMEOUT = 120  # seconds. A review does the same work on a busy machine, so it can take many times as long
T = TypeVar("T")


class AiService:
    """Runs searches in worker processes. When no worker is free, medium answers at once in place of hard."""

    def __init__(self, workers: int | None = None, think: Budget = THINK, rng: Random | None = None) -> None:
        workers = min(os.cpu_count() or 1, MOST_WORKERS) if workers is None else workers
        self._searches = WorkerPool(workers)
        self._reviews = WorkerPool(min(workers, 1))  # separate, so that a review never costs a table its search
        self._practice = WorkerPool(min(workers, 1))  # and likewise for moves that are tried again
        self._practice_turn = asyncio.Lock()
        self._think = think
        self._rng = rng or Random()
        self.fallbacks = 0  # how often medium has stood in for hard

    async def move(self, level: Level, view: View, *, practice: bool = False) -> Move:
        """Choose a computer's move. `practice` has no clock, so it queues for a worker that no table uses."""
        if level is not Level.HARD or len(view.legal) == 1:
            return with_fixed_work(level, view)
        if practice:
            async with self._practice_turn:
                return await self._search(self._practice, hard, view) or medium(view)
        return await self._search(self._searches, hard, view) or medium(view)

    async def hint(self, view: View) -> Advice:
        advice = None if is_forced(view) else await self._search(self._searches, advise, view)
        return advice or guess(view)

    async def review(self, record: Record, seat: int, skipped: Collection[int] = ()) -> list[Verdict] | None:
        """Return the seat's mistakes in `review`'s order, or None if the worker is busy or fails."""
        job = partial(review, record, seat, self._think, seed_of(record), skipped)
        return await self._reviews.run(job, REVIEW_TIMEOUT)

    def close(self) -> None:
        for pool in (self._searches, self._reviews, self._practice):
            pool.close()

    async def _search(self, pool: WorkerPool, search: Callable[[View, Budget, int], T], view: View) -> T | None:
        job = partial(search, view, self._think, self._rng.getrandbits(64))
        found = await pool.run(job, GRACE + self._think.seconds)
        self.fallbacks += found is None
        return found
