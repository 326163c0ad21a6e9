import asyncio
import sys
import traceback
from contextlib import asynccontextmanager, suppress

import pytest

from bot.shards import Shards
from bot.storage import DatabaseRefused, StillSeated, StorageError, open_reader, open_store
from bot.storage.drivers import shard_locks
from tests.support.raw_database import sql
from tests.support.stored_games import ANNA, BORIS, OTHER_GUILD, dealt, lost_by_last


@pytest.fixture(autouse=True)
def impatient(monkeypatch):
    monkeypatch.setattr(shard_locks, "_GRACE_SECONDS", 0)


async def eventually(attempt):
    async with asyncio.timeout(30):
        while True:
            with suppress(StorageError):
                return await attempt()
            await asyncio.sleep(0.02)


async def test_processes_start_together_and_share_no_server_whatever_their_shard_counts(postgres_url):
    shares = [Shards((0,), 2), Shards((1,), 4), Shards((3,), 8)]  # this leaves only shard 7 of 8
    stores = await asyncio.gather(*(open_store(postgres_url, shards) for shards in shares))
    try:
        for shards in (Shards((0,), 2), Shards((2,), 3), Shards((5, 7), 8), Shards()):
            with pytest.raises(DatabaseRefused, match="holds shard"):
                await open_store(postgres_url, shards)
        stores.append(await open_store(postgres_url, Shards((7,), 8)))
        await stores[1].tables.save(dealt(ANNA, BORIS, guild=OTHER_GUILD))
        with pytest.raises(StillSeated):
            await stores[0].privacy.erase(ANNA.user)
    finally:
        for store in stores:
            await store.close()


async def test_a_database_restart_costs_some_saves_and_the_locks_are_taken_again(postgres_server, postgres_url):
    async with await open_store(postgres_url) as store:
        await store.tables.save(lost_by_last(ANNA, BORIS))
        await asyncio.to_thread(postgres_server.stop, "immediate")
        game = lost_by_last(ANNA, BORIS)
        for refused in (store.tables.save(game), store.ping()):
            with pytest.raises(StorageError):
                await refused
        await asyncio.to_thread(postgres_server.start)
        assert (await eventually(lambda: store.tables.save(game))).fool_count == 2
        assert await store.count_games() == 2
        with pytest.raises(DatabaseRefused, match="holds shard"):
            await open_store(postgres_url)


class Cable:
    """A proxy whose connections can be left hanging, as a broken network leaves them."""

    def __init__(self):
        self.plugged = True
        self.cuts = 0
        self.ends = []

    def cut(self):
        self.plugged, self.cuts = False, self.cuts + 1

    async def carry(self, reader, writer):
        cuts = self.cuts
        self.ends.append(writer)
        with suppress(ConnectionError):
            while (data := await reader.read(65536)) and cuts == self.cuts:
                writer.write(data)
        if cuts == self.cuts:
            writer.close()


@asynccontextmanager
async def through_cable(url, port):
    cable = Cable()

    async def connect(reader, writer):
        if not cable.plugged:
            return writer.close()
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        return await asyncio.gather(cable.carry(reader, far_writer), cable.carry(far_reader, writer))

    async with await asyncio.start_server(connect, "127.0.0.1", 0) as proxy:
        yield cable, url.replace(f":{port}/", f":{proxy.sockets[0].getsockname()[1]}/")
        for end in cable.ends:
            end.close()


async def test_a_silent_network_refuses_saves_and_the_bot_then_takes_its_own_stale_locks(postgres_server, postgres_url):
    async with through_cable(postgres_url, postgres_server.port) as (cable, url), await open_store(url) as store:
        cable.cut()
        game = lost_by_last(ANNA, BORIS)
        for error in await asyncio.gather(store.tables.save(game), store.ping(), return_exceptions=True):
            assert isinstance(error, StorageError) and "no answer in time" in str(error)
        cable.plugged = True
        assert (await eventually(lambda: store.tables.save(game))).number == 1
        assert await store.count_games() == 1


async def test_a_process_whose_shards_were_taken_during_an_outage_never_writes_again(postgres_server, postgres_url):
    async with through_cable(postgres_url, postgres_server.port) as (cable, url), await open_store(url) as old:
        cable.plugged = False
        await sql(postgres_url, "SELECT pg_terminate_backend(pid) FROM pg_locks WHERE locktype = 'advisory'")
        async with await eventually(lambda: open_store(postgres_url)):
            cable.plugged = True
            assert "another bot process" in str(await asyncio.wait_for(old.lost(), 30))
        with pytest.raises(StorageError, match="another bot process"):
            await old.tables.save(lost_by_last(ANNA, BORIS))


@pytest.mark.parametrize(
    "url",
    [
        "postgresql://durak:hunter2@127.0.0.1:{port}/postgres",
        "postgresql://durak@127.0.0.1:{port}/postgres?password=hunter2",
        "postgresql://durak:hunter2/x@127.0.0.1:{port}/postgres",
        "postgresql://durak:hunter2@127.0.0.1:port/postgres",
        "postgresql://durak:hunter2@127.0.0.1:{port}/postgres?sslmode=perhaps",
        "postgresql://durak:x@hunter2@127.0.0.1:{port}/postgres",
        "mysql://durak:hunter2@127.0.0.1:{port}/postgres",
    ],
)
async def test_a_failed_connection_is_one_line_without_the_password(postgres_server, url):
    url = url.format(port=postgres_server.port)
    for opener in (open_store, open_reader):
        with pytest.raises(StorageError, match=r"127\.0\.0\.1") as caught:
            await opener(url)
        assert "\n" not in str(caught.value)
        assert "hunter2" not in "".join(traceback.format_exception(caught.value))


async def test_a_url_without_the_extra_says_what_to_install(postgres_url, monkeypatch):
    monkeypatch.setitem(sys.modules, "asyncpg", None)
    with pytest.raises(DatabaseRefused, match=r"durak-bot\[postgres\]"):
        await open_store(postgres_url)
