import shutil
from datetime import date

import pytest

from bot.engine import result_of
from bot.storage import (
    DatabaseRefused,
    ServerSettings,
    StorageError,
    Wearer,
    is_postgres,
    open_reader,
    open_store,
)
from bot.storage.boards.rows import Nemesis
from bot.storage.lifecycle import schema
from tests.support.plain_count import Past, assert_agrees
from tests.support.raw_database import contents, install, sql
from tests.support.stored_games import ANNA, BORIS, DAY, GUILD, NOON, finish, lost_by_last


async def test_a_second_bot_is_refused_while_a_reader_is_let_in(store, location):
    await finish(store, lost_by_last(ANNA, BORIS))
    with pytest.raises(DatabaseRefused, match="in use by another bot process"):
        await open_store(location)
    async with await open_reader(location) as reader:
        assert await reader.count_games() == 1
    assert (await finish(store, lost_by_last(ANNA, BORIS))).number == 2


@pytest.mark.parametrize(
    ("statements", "reason"),
    [
        (["CREATE TABLE durak_schema (version INTEGER)", "INSERT INTO durak_schema VALUES (99)"], "newer release"),
        (["CREATE TABLE recipes (name TEXT)"], "not a Durak database"),
    ],
)
async def test_a_newer_or_foreign_database_is_refused_untouched(location, tmp_path, statements, reason):
    async def everything():
        return await contents(location), {file.name: file.read_bytes() for file in tmp_path.iterdir()}

    for statement in statements:
        await sql(location, statement)
    before = await everything()
    for opener in (open_store, open_reader):
        with pytest.raises(DatabaseRefused, match=reason):
            await opener(location)
    assert await everything() == before


@pytest.mark.parametrize("version", range(1, schema.latest_version() + 1))
async def test_a_kept_database_of_every_schema_opens_whole(location, tmp_path, version):
    await install(f"schema-{version}.db", location, tmp_path)
    before = await contents(location)
    async with await open_reader(location) as reader:
        exported = [game async for game in reader.finished_games()]
    assert await contents(location) == before
    assert len(exported) == len(before["results"]) >= 14
    async with await open_store(location) as store:
        assert [game async for game in store.finished_games()] == exported
        history = []
        async for game in store.servers.results(GUILD):
            people = {seat: each.user or "erased" for seat, each in enumerate(game.players) if not each.level}
            history.append(Past(people, game.outcome.result, game.outcome.at, game.season, game.voided, game.teams))
            if game.outcome.result:
                assert result_of((await store.tables.game(game.id)).record.replay()) == game.outcome.result
        settings = await store.servers.settings(GUILD)
        await assert_agrees(store, GUILD, history, NOON + DAY, settings.time_zone, history[-1].season)
        assert (await store.boards.stats(GUILD, ANNA.user)).name == "Anna"
        assert (await finish(store, lost_by_last(ANNA, BORIS))).number == len(history) + 1
        wearers = (await store.fool_roles.changes(GUILD)).wearers
        removals = await store.fool_roles.removals_from(BORIS.user)
        assert await store.servers.is_barred(GUILD, 999) == (version >= 8)
        tries = await store.puzzles.tries(BORIS.user, date.min)
    assert [each.choices for each in tries.values()] == (["2"] if version >= 7 else [])
    if version != 1:
        assert settings == ServerSettings(None, "ru", "Europe/Riga", (5, 6), True, 7)
    if version >= 3:
        assert list(wearers) == [Wearer(GUILD, 7, ANNA.user)]
    assert removals == ([Wearer(GUILD, 7, BORIS.user)] if version >= 4 else [])


async def test_an_upgrade_makes_a_backup_first(location, tmp_path):
    await install("schema-1.db", location, tmp_path)
    before = await contents(location)
    await (await open_store(location)).close()
    if is_postgres(location):
        after = await contents(location)
        assert {table: after[f"backup_1_{table}"] for table in before} == before
    else:
        assert await contents(f"{location}.schema-1.bak") == before


async def test_an_upgrade_that_fails_halfway_changes_nothing(location, tmp_path, monkeypatch):
    await install("schema-1.db", location, tmp_path)
    before = await contents(location)
    migrations = shutil.copytree(schema.MIGRATIONS, tmp_path / "migrations")
    (migrations / "9999_faulty.sql").write_text("DELETE FROM moves;\nDELETE FROM nowhere;\n")
    with monkeypatch.context() as patch, pytest.raises(StorageError, match="nowhere"):
        patch.setattr(schema, "MIGRATIONS", migrations)
        await open_store(location)
    assert await contents(location) == before
    async with await open_store(location) as store:
        assert await store.count_games() == 14


async def test_an_upgrade_finds_the_games_that_feed_the_rate_and_a_nemesis_who_was_erased(location, tmp_path):
    """The database is of schema 3. Each of three weeks has five games of Anna's with people, and a draw."""
    await install("unrated-games.db", location, tmp_path)
    async with await open_store(location) as store:
        assert (await store.boards.stats(GUILD, ANNA.user)).nemesis == Nemesis(None, "", 2)
    query = f"SELECT period, games, rated FROM standings WHERE person = {ANNA.user} AND solo = 0 ORDER BY period, era"
    assert await sql(location, query) == [
        ("all", 16, 8),
        *[("month", 4, 2), ("month", 12, 6)],
        *[("season", 10, 5), ("season", 6, 3)],
        *[("week", 4, 2), ("week", 6, 3), ("week", 6, 3)],
    ]
