"""Faults that need a process of their own."""

import asyncio
import sys
from pathlib import Path

import pytest

from bot.shards import Shards
from bot.storage import DatabaseRefused, open_store
from tests.support.stored_games import BORIS, GUILD

PRELUDE = """
import asyncio, sys
from bot.storage import *
from tests.support.stored_games import *
"""
PLAY_FOR_EVER = """
async def main():
    store = await open_store(sys.argv[1])
    while True:
        print((await store.tables.save(lost_by_last(ANNA, BORIS))).number, flush=True)
"""
FILL_THE_DISK = """
import resource
async def main():
    async with await open_store(sys.argv[1]) as store:
        await store.tables.save(lost_by_last(ANNA, BORIS))
        game = replace(lost_by_last(ANNA, BORIS), state="x" * 2_000_000)
        limits = resource.getrlimit(resource.RLIMIT_FSIZE)
        resource.setrlimit(resource.RLIMIT_FSIZE, (1_000_000, limits[1]))
        try:
            await store.tables.save(game)
        except StorageError:
            print("refused", await store.count_games(), await store.tables.load(game.table))
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
        print("saved", (await store.tables.save(game)).fool_count)
"""


async def start(program, location):
    code = f"{PRELUDE}{program}asyncio.run(main())"
    return await asyncio.create_subprocess_exec(
        sys.executable, "-c", code, location, cwd=Path(__file__).parents[3], stdout=asyncio.subprocess.PIPE
    )


async def test_a_killed_process_loses_no_saved_game_and_its_lock_dies_with_it(location):
    process = await start(PLAY_FOR_EVER, location)
    try:
        assert await process.stdout.readline()
        with pytest.raises(DatabaseRefused, match="another bot process"):
            await open_store(location)
    finally:
        process.kill()
        told = 1 + len((await process.communicate())[0].split())
    async with await open_store(location) as store:
        games = await store.count_games()
        assert games in (told, told + 1)
        assert len(await store.tables.load_open(Shards())) == games
        assert (await store.boards.stats(GUILD, BORIS.user)).fools == games


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no limit on the size of a process's files")
async def test_a_full_disk_refuses_the_save_and_changes_nothing(tmp_path):
    output, _ = await (await start(FILL_THE_DISK, str(tmp_path / "durak.db"))).communicate()
    assert output.decode().splitlines() == ["refused 1 None", "saved 2"]
