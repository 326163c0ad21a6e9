import asyncio
import os
import time
from dataclasses import replace
from datetime import UTC, date, datetime

import pytest

from bot.shards import Shards
from bot.storage import DatabaseRefused, open_reader, open_store
from bot.storage.backups.restoring import restore
from bot.storage.drivers.sqlite import SqliteReader
from tests.support.backups import HOUR, run_backups
from tests.support.raw_database import contents, install, sql
from tests.support.stored_games import ANNA, BORIS, DAY, finish, lost_by_last

NOON = datetime(2027, 3, 1, 12, 30, tzinfo=UTC).timestamp()


@pytest.fixture
def location(tmp_path):
    return str(tmp_path / "durak.db")


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "durak.db.backups"


def names(folder):
    return sorted(path.name for path in folder.iterdir())


async def test_a_copy_is_made_each_day_and_the_last_seven_are_kept(store, location, folder):
    await store.tables.save(lost_by_last(ANNA, BORIS))
    await run_backups(store, location, NOON, hours=9 * 24)
    assert names(folder) == [f"2027-03-{day:02}.db" for day in range(4, 11)]
    assert await contents(str(folder / "2027-03-10.db")) == await contents(location)


async def test_a_restart_keeps_the_days_copy(store, location, folder):
    await run_backups(store, location, NOON)
    await store.tables.save(lost_by_last(ANNA, BORIS))
    await run_backups(store, location, NOON + HOUR)
    async with await open_reader(str(folder / "2027-03-01.db")) as copy:
        assert (names(folder), await copy.count_games()) == (["2027-03-01.db"], 0)


@pytest.mark.parametrize("daily", [True, False])
async def test_an_erasure_reaches_the_copies_in_a_week_though_the_bot_was_off(store, location, folder, daily):
    def holding_the_name():
        return [path.name for path in folder.iterdir() if ANNA.name.encode() in path.read_bytes()]

    await store.tables.save(game := lost_by_last(ANNA, BORIS))
    await store.tables.remove(game.table)
    await run_backups(store, location, NOON)
    await store.privacy.erase(ANNA.user)
    assert holding_the_name() == ["2027-03-01.db"]
    await run_backups(store, location, NOON + 7 * DAY, daily=daily)
    assert (holding_the_name(), names(folder)) == ([], ["2027-03-08.db"] * daily)


async def test_the_bots_other_copies_go_by_age_too_and_the_owners_files_stay(store, location, folder, tmp_path):
    for name in ("2027-02-22-replaced-a", "2027-02-23-replaced-b", ".durak-draft"):
        (folder / name).mkdir(parents=True)
        (folder / name / "durak.db").touch()
    for name, days in (("durak.db.schema-1.bak", 7), ("durak.db.schema-2.bak", 6), ("2020-01-01.db", 99)):
        (tmp_path / name).touch()
        os.utime(tmp_path / name, (NOON - days * DAY,) * 2)
    (folder / "2020-01-01-mine.db").touch()
    await run_backups(store, location, NOON, daily=False)
    assert names(folder) == ["2020-01-01-mine.db", "2027-02-23-replaced-b"]
    assert [name for name in names(tmp_path) if "schema" in name or "2020" in name] == [
        "2020-01-01.db",
        "durak.db.schema-2.bak",
    ]


async def test_a_copy_that_reads_back_damaged_is_dropped_and_made_again(store, location, folder, monkeypatch, caplog):
    async def spoil(self, file):
        await copy_to(self, file)
        await asyncio.to_thread(file.write_bytes, file.read_bytes()[:-8192] + b"\xff" * 8192)

    copy_to = SqliteReader.copy_to
    with monkeypatch.context() as patch:
        patch.setattr(SqliteReader, "copy_to", spoil)
        await run_backups(store, location, NOON, hours=1)
    assert (names(folder), caplog.text.count("did not read back whole")) == ([], 2)
    await run_backups(store, location, NOON + 2 * HOUR)
    assert names(folder) == ["2027-03-01.db"]


async def test_a_lost_database_is_not_made_afresh_while_it_has_backups(location, folder, tmp_path):
    async with await open_store(location) as store:
        await run_backups(store, location, NOON, hours=24)
    (tmp_path / "durak.db").unlink()
    with pytest.raises(DatabaseRefused, match=r"durak restore .*2027-03-02\.db"):
        await open_store(location)
    folder.rename(tmp_path / "elsewhere")
    await (await open_store(location)).close()


async def test_postgresql_drops_the_tables_from_before_an_upgrade_after_a_week(postgres_url, tmp_path):
    await install("schema-1.db", postgres_url, tmp_path)
    async with await open_store(postgres_url) as store:
        before = await contents(postgres_url)
        await run_backups(store, postgres_url, time.time() + 5 * DAY)
        assert "backup_1_games" in await contents(postgres_url)
        await run_backups(store, postgres_url, time.time() + 7 * DAY)
    assert await contents(postgres_url) == {k: rows for k, rows in before.items() if not k.startswith("backup_")}


async def test_a_draft_that_a_killed_restore_left_goes_and_the_owners_folder_stays(store, location, tmp_path):
    for name, file, days in ((".durak-old", "draft.db", 2), (".durak-new", "draft.db", 0), (".durak-mine", "a", 9)):
        (tmp_path / name).mkdir()
        (tmp_path / name / file).touch()
        os.utime(tmp_path / name, (NOON - days * DAY,) * 2)
    await run_backups(store, location, NOON, daily=False)
    assert [name for name in names(tmp_path) if name.startswith(".")] == [".durak-mine", ".durak-new"]


async def ruin(database, how):
    if how == "damaged":
        database.write_bytes(database.read_bytes()[:-8192] + b"\xff" * 8192)
    elif how in ("cut short", "truncated"):
        os.truncate(database, 8192 if how == "cut short" else 0)
    elif how == "rows deleted":
        await sql(str(database), "DELETE FROM results")
    else:
        database.unlink()
    if how.startswith("replaced"):
        async with await open_store(str(other := database.with_name("other.db"))) as store:
            if "played on" in how:
                await finish(store, lost_by_last(ANNA, BORIS))
        other.rename(database)


@pytest.mark.parametrize(
    "how", ["damaged", "cut short", "truncated", "deleted", "rows deleted", "replaced", "replaced and played on"]
)
async def test_the_last_good_copy_of_a_ruined_database_stays_until_it_is_restored(location, folder, tmp_path, how):
    async with await open_store(location) as store:
        await finish(store, game := lost_by_last(ANNA, BORIS))
        await run_backups(store, location, NOON, hours=48)
    await ruin(tmp_path / "durak.db", how)
    for day in (3, 9, 20):
        await run_backups(store, location, NOON + day * DAY)
    assert [name for name in names(folder) if name.endswith(".db") and name < "2027-03-21"] == ["2027-03-03.db"]
    await restore(folder / "2027-03-03.db", location, date(2027, 3, 21))
    async with await open_store(location) as store:
        assert await store.tables.game(game.game)
        await run_backups(store, location, NOON + 27 * DAY)
    assert names(folder) == ["2027-03-28.db"]


async def test_the_copies_of_a_server_that_was_purged_are_not_kept(store, location, folder):
    await finish(store, game := lost_by_last(ANNA, BORIS))
    await run_backups(store, location, NOON)
    await store.servers.left(game.guild, NOON)
    assert await store.servers.purge(Shards(), NOON + 31 * DAY)
    await run_backups(store, location, NOON + 31 * DAY, daily=False)
    assert names(folder) == []


async def test_the_copies_of_a_chat_whose_lifetime_is_over_are_not_kept(store, location, folder):
    await finish(store, replace(lost_by_last(ANNA, BORIS, guild=-5), without_bot_at=NOON - 180 * DAY))
    await run_backups(store, location, NOON)
    assert await store.servers.purge(Shards(), NOON) == [-5]
    await run_backups(store, location, NOON + 9 * DAY, daily=False)
    assert names(folder) == []


async def test_the_last_copy_of_a_chats_lost_games_is_kept(location, folder, tmp_path):
    async with await open_store(location) as store:
        await finish(store, replace(lost_by_last(ANNA, BORIS, guild=-5), without_bot_at=NOON))
        await run_backups(store, location, NOON)
    await ruin(tmp_path / "durak.db", "rows deleted")
    await run_backups(store, location, NOON + 20 * DAY, daily=False)
    assert names(folder) == ["2027-03-01.db"]
