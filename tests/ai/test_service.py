import asyncio
import multiprocessing
import os
import signal
import subprocess
import sys
import time
from contextlib import closing
from functools import partial
from pathlib import Path
from random import Random

import pytest

from bot.ai import AiService, Budget, Level, easy, medium
from bot.ai.levels import goat, hard, hare, wolf
from bot.ai.pool import WorkerPool
from bot.engine import Game, HouseRules, Record, Rules, shuffle, view_of
from tests.support.ai_positions import played, wasteful

GAME = Game.start(Rules(), shuffle(HouseRules(), 2, Random(1)))
VIEW = view_of(GAME, GAME.bout.attacker)
RECORD = Record.of(GAME.play(VIEW.legal[-1]))
QUICK = Budget(playouts=20)
TIMEOUT = 60
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


async def test_the_lower_five_start_no_process():
    others = set(multiprocessing.active_children())
    with closing(AiService()) as ai:
        assert await ai.move(Level.EASY, VIEW) == easy(VIEW)
        assert await ai.move(Level.MEDIUM, VIEW) == medium(VIEW)
        for level, manner in ((Level.HARE, hare), (Level.GOAT, goat), (Level.WOLF, wolf)):
            assert await ai.move(level, VIEW) == manner(VIEW)
        assert set(multiprocessing.active_children()) <= others


async def test_medium_moves_while_the_pool_is_busy_and_a_review_takes_no_worker_from_it():
    with closing(AiService(1, QUICK, Random(5))) as ai:
        review, refused, searched, fallback, hint = await asyncio.gather(
            ai.review(RECORD, VIEW.seat),
            ai.review(RECORD, VIEW.seat),
            ai.move(Level.HARD, VIEW),
            ai.move(Level.HARD, VIEW),
            ai.hint(VIEW),
        )
        assert searched == hard(VIEW, QUICK, Random(5).getrandbits(64))
        assert review is not None
        assert refused is None
        assert fallback == hint.move == medium(VIEW)
        assert (await ai.hint(VIEW)).move in VIEW.legal
        assert ai.fallbacks == 2


async def test_practice_takes_no_worker_from_the_tables_and_waits_its_turn_for_hard():
    with closing(AiService(1, QUICK)) as ai:
        tries = [ai.move(Level.HARD, VIEW, practice=True) for _ in range(3)]
        await asyncio.gather(*tries, ai.move(Level.HARD, VIEW))
        assert ai.fallbacks == 0


async def test_a_game_gets_the_same_review_whatever_else_was_drawn():
    record, reviews = played(3, wasteful), []
    for seed in range(2):
        with closing(AiService(1, Budget(playouts=40), Random(seed))) as ai:
            reviews.append(await ai.review(record, 0))
    assert reviews[0] == reviews[1]
    assert any(not verdict.certain for verdict in reviews[0])


async def test_medium_moves_after_closing():
    ai = AiService(1, QUICK)
    ai.close()
    assert await ai.move(Level.HARD, VIEW) == medium(VIEW)
    assert await ai.review(RECORD, 0) is None


async def test_a_worker_that_dies_or_hangs_is_replaced():
    with closing(WorkerPool(1)) as pool:
        first = await pool.run(os.getpid, TIMEOUT)
        assert await pool.run(os.getpid, TIMEOUT) == first
        assert await pool.run(partial(os._exit, 1), TIMEOUT) is None
        second = await pool.run(os.getpid, TIMEOUT)
        assert await pool.run(partial(time.sleep, 600), 0.01) is None
        assert len({None, first, second, await pool.run(os.getpid, TIMEOUT)}) == 4


async def test_a_cancelled_job_gives_its_worker_back_and_its_answer_to_nobody():
    with closing(WorkerPool(1)) as pool:
        task = asyncio.create_task(pool.run(partial(str, "stale"), TIMEOUT))
        await asyncio.sleep(0)
        task.cancel()
        async with asyncio.timeout(TIMEOUT):
            while (answer := await pool.run(partial(str, "fresh"), TIMEOUT)) is None:  # noqa: ASYNC110
                await asyncio.sleep(0.01)
        assert answer == "fresh"


@posix
async def test_a_worker_has_low_priority_ignores_ctrl_c_and_is_ended_mid_search_by_closing():
    with closing(WorkerPool(1)) as pool:
        worker = await pool.run(os.getpid, TIMEOUT)
        os.kill(worker, signal.SIGINT)
        assert await pool.run(partial(os.nice, 0), TIMEOUT) == min(os.nice(0) + 10, 19)
        job = asyncio.create_task(pool.run(partial(time.sleep, 600), 600))
        await asyncio.sleep(0)
    assert await asyncio.wait_for(job, TIMEOUT) is None
    with pytest.raises(ProcessLookupError):
        os.kill(worker, 0)


@posix
def test_a_worker_ends_when_the_bot_is_killed():
    script = (
        "import asyncio, os; from bot.ai.pool import WorkerPool; pool = WorkerPool(1);"
        "print(asyncio.run(pool.run(os.getpid, 60)), flush=True); os.kill(os.getpid(), 9)"
    )
    # The worker shares the output, so this returns only once the worker has ended too.
    bot = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, timeout=60)
    assert bot.returncode == -signal.SIGKILL
    assert bot.stdout.strip().isdigit()
    assert not bot.stderr
