import asyncio

import pytest


@pytest.mark.parametrize("write", ["write", "write_slowly"])
async def test_what_a_transaction_deferred_is_committed_with_it(store, write):
    async def body(sql):
        sql.defer("INSERT INTO servers (guild) VALUES (?)", 7)

    await getattr(store._database, write)(body)
    assert await store._database.fetch("SELECT guild FROM servers") == [(7,)]


async def test_a_read_keeps_one_snapshot_and_a_cancelled_one_leaves_none_behind(store):
    database, query = store._database, "SELECT count(*) FROM servers"
    seen, paused = [], asyncio.Event()

    async def body(sql):
        seen.append(await sql.value(query))
        await database.execute("INSERT INTO servers (guild) VALUES (7)")
        seen.append(await sql.value(query))
        paused.set()
        await asyncio.Future()

    reading = asyncio.create_task(database.read(body))
    await paused.wait()
    later = asyncio.create_task(database.fetch(query))
    await asyncio.sleep(0)
    reading.cancel()
    assert (seen, await later) == ([0, 0], [(1,)])
    await asyncio.wait([reading])
    assert await database.read(lambda sql: sql.value(query)) == 1
