"""The PostgreSQL connection that holds the locks comes back, however it was lost."""

import asyncio
from contextlib import suppress

from bot.storage import StorageError, open_store
from tests.support.stored_games import ANNA, BORIS, lost_by_last


async def test_a_connection_that_asyncpg_drops_without_telling_its_listeners_is_replaced(postgres_url):
    async with await open_store(postgres_url) as store:
        await store.count_games()  # by which time the connection is being watched
        store.tables._database._connection._protocol.abort()  # as when a query crosses the server's notice of a stop
        async with asyncio.timeout(10):
            while not await store.count_games():
                with suppress(StorageError):
                    await store.tables.save(lost_by_last(ANNA, BORIS))
        assert await store.count_games() == 1
