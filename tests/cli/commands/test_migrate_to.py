import asyncio
from pathlib import Path

import pytest

from bot.cli.commands.database import migrate_to
from bot.storage import DatabaseRefused, StorageError, move_to_postgres, open_store
from bot.storage.lifecycle import transfer
from tests.support.raw_database import contents, install
from tests.support.stored_games import ANNA, BORIS, dealt, played


@pytest.fixture
async def source(tmp_path):
    location = str(tmp_path / "durak.db")
    await install("schema-3.db", location, tmp_path)
    async with await open_store(location) as store:
        await store.tables.save(played(dealt(ANNA, BORIS), moves=5))
    return location


async def test_every_row_arrives_and_the_source_stays_as_it_was(source, postgres_server, postgres_url, capsys):
    await (await open_store(postgres_url)).close()  # a bot that was only started leaves it empty enough
    before = await asyncio.to_thread(Path(source).read_bytes)
    await migrate_to(source, postgres_url)
    assert await asyncio.to_thread(Path(source).read_bytes) == before
    assert await contents(postgres_url) == await contents(source)
    printed = "".join(capsys.readouterr())
    assert "(games: 15)" in printed and postgres_server.password not in printed


async def test_progress_rises_to_its_total_and_a_second_move_is_refused(source, postgres_url, monkeypatch):
    monkeypatch.setattr(transfer, "_PAGE", 50)
    steps = []
    await move_to_postgres(source, postgres_url, lambda done, total: steps.append(done / total))
    assert steps == sorted(set(steps)) and steps[-1] == 1
    with pytest.raises(DatabaseRefused, match="not empty"):
        await migrate_to(source, postgres_url)
    assert await contents(postgres_url) == await contents(source)


async def test_a_running_bot_at_either_end_is_refused(source, postgres_url):
    for running in (source, postgres_url):
        async with await open_store(running):
            with pytest.raises(DatabaseRefused, match="in use by another bot process"):
                await migrate_to(source, postgres_url)


async def test_a_row_that_arrives_changed_undoes_the_whole_move(source, postgres_url, monkeypatch):
    insert = transfer._insert

    async def garbling(table, rows, sql):
        await insert(table, rows, sql)
        await sql.run("UPDATE seats SET name = 'Ann' WHERE name = 'Anna'")

    monkeypatch.setattr(transfer, "_insert", garbling)
    with pytest.raises(StorageError, match="seats did not arrive"):
        await migrate_to(source, postgres_url)
    assert await contents(postgres_url) == {}
