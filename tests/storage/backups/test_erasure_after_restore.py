"""An erasure outlasts a restore."""

import asyncio
import shutil
import time
from datetime import date
from pathlib import Path

import pytest

from bot.cli.commands.database import backup
from bot.storage import back_up, is_postgres, open_store
from bot.storage.backups.restoring import restore
from bot.storage.journal import Journal
from tests.support.backups import run_backups
from tests.support.raw_database import FIXTURES, contents, install, sql
from tests.support.stored_games import ANNA, BORIS, DAY, finish, lost_by_last

TODAY = date(2027, 3, 1)


async def lose(location):
    if is_postgres(location):
        for table in await contents(location):
            await sql(location, f"DROP TABLE {table}")
    else:
        await asyncio.to_thread(Path(location).unlink)


async def games_of(location, *people):
    async with await open_store(location) as store:
        return [(await store.tables.background(each.user, 9)).games for each in people]


async def erased_after_a_copy(location, copy):
    async with await open_store(location) as store:
        await finish(store, lost_by_last(ANNA, BORIS))
        await back_up(location, copy)
        await store.privacy.erase(ANNA.user)


def noted(location):
    return any(str(ANNA.user) in file.read_text() for file in Journal.of(location).folder.glob("*.e*"))


async def test_an_erasure_holds_when_the_database_is_gone(location, tmp_path):
    await erased_after_a_copy(location, copy := tmp_path / "copy.db")
    await lose(location)
    await restore(copy, location, TODAY)
    assert ANNA.name not in repr(await contents(location))
    assert await games_of(location, ANNA, BORIS) == [0, 1]


async def test_an_erasure_holds_when_the_backup_is_copied_over_the_database_by_hand(tmp_path):
    await erased_after_a_copy(location := str(tmp_path / "durak.db"), copy := tmp_path / "copy.db")
    shutil.copy(copy, location)
    assert await games_of(location, ANNA, BORIS) == [0, 1]


async def test_an_erasure_travels_with_the_folder_of_backups(location, tmp_path):
    (folder := tmp_path / "old.db.backups").mkdir()
    await erased_after_a_copy(str(tmp_path / "old.db"), folder / "2027-03-01.db")
    await restore(folder / "2027-03-01.db", location, TODAY)
    assert await games_of(location, ANNA, BORIS) == [0, 1]


async def test_games_played_after_an_erasure_stay_through_restarts_and_restores(location, tmp_path):
    await erased_after_a_copy(location, before := tmp_path / "before.db")
    async with await open_store(location) as store:
        await finish(store, lost_by_last(ANNA, BORIS))
    await back_up(location, after := tmp_path / "after.db")
    assert await games_of(location, ANNA, BORIS) == [1, 2]
    for copy, games in ((before, [0, 1]), (after, [1, 2])):
        await lose(location)
        await restore(copy, location, TODAY)
        assert await games_of(location, ANNA, BORIS) == games


async def test_an_erasures_note_goes_in_a_week_and_the_database_then_tells_an_older_backup(tmp_path):
    await erased_after_a_copy(location := str(tmp_path / "durak.db"), copy := tmp_path / "copy.db")
    async with await open_store(location) as store:
        for days, kept in ((5, True), (8, False)):
            await run_backups(store, location, time.time() + days * DAY, daily=False)
            assert noted(location) == kept
    await restore(copy, location, TODAY)
    assert await games_of(location, ANNA, BORIS) == [0, 1]


@pytest.mark.parametrize("copy_stays", [True, False])
async def test_an_erasures_note_stays_as_long_as_the_file_from_durak_backup(location, tmp_path, copy_stays):
    async with await open_store(location) as store:
        await finish(store, lost_by_last(ANNA, BORIS))
        await backup(location, copy := tmp_path / "copy.db")
        await store.privacy.erase(ANNA.user)
        if not copy_stays:
            copy.unlink()
        await run_backups(store, location, time.time() + 30 * DAY, daily=False)
    assert noted(location) == copy_stays


async def test_an_erasure_reaches_a_backup_of_an_older_schema_and_a_torn_note_spoils_no_other(tmp_path):
    await install("schema-9.db", location := str(tmp_path / "durak.db"), tmp_path)
    ((user,),) = await sql(location, "SELECT max(person) FROM seats")
    async with await open_store(location) as store:
        await store.privacy.erase(1)
        (file,) = Journal.of(location).folder.glob("*.erasures")
        file.write_bytes(file.read_bytes()[:-5])
        await sql(location, "DELETE FROM open_tables")
        await sql(location, "DELETE FROM nights")
        await store.privacy.erase(user)
    await lose(location)
    await restore(FIXTURES / "schema-9.db", location, TODAY)
    assert await sql(location, f"SELECT count(*) FROM seats WHERE person = {user}") == [(0,)]
