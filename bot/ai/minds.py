"""The computer players and the coach as the bot sees them: calls that never block the event loop."""

import os
from functools import partial
from random import Random

from bot.ai.budget import Budget
from bot.ai.levels import Level, easy, hard, medium
from bot.ai.pool import Pool
from bot.ai.reasons import Advice, Reason
from bot.ai.review import Verdict, review
from bot.engine import Move, Record, View

MOST_WORKERS = 4
THINK = Budget()


class Minds:
    def __init__(self, workers: int | None = None, think: Budget = THINK, rng: Random | None = None) -> None:
        workers = min(os.cpu_count() or 1, MOST_WORKERS) if workers is None else workers
        self._searches = Pool(workers)
        self._reviews = Pool(min(workers, 1))  # apart, so that a review never costs a table its search
        self._think = think
        self._rng = rng or Random()
        self.fallbacks = 0  # how often medium has stood in for hard

    async def move(self, level: Level, view: View) -> Move:
        if level is Level.HARD:
            return (await self.hint(view)).move
        return easy(view) if level is Level.EASY else medium(view)

    async def hint(self, view: View) -> Advice:
        if len(view.legal) == 1:
            return Advice(view.legal[0], Reason.ONLY_MOVE)
        move = await self._searches.run(partial(hard, view, self._think, self._rng.getrandbits(64)), 10)
        if move is None:
            self.fallbacks += 1
        return Advice(move or medium(view), Reason.BEST_ODDS)

    async def review(self, record: Record, seat: int) -> list[Verdict] | None:
        return await self._reviews.run(partial(review, record, seat, self._think, self._rng.getrandbits(64)), 20)

    def close(self) -> None:
        self._searches.close()
        self._reviews.close()
