"""Opening a database."""

from bot.shards import Shards
from bot.storage import schema
from bot.storage.drivers.base import Database
from bot.storage.drivers.sqlite import ProcessLock, Sqlite, SqliteReader
from bot.storage.location import describe, file_path
from bot.storage.servers import Servers
from bot.storage.tables import Tables


class Reader:
    def __init__(self, database: Database, location: str) -> None:
        self._database = database
        self.location = describe(location)

    async def count_games(self) -> int:
        return int((await self._database.fetch("SELECT count(*) FROM results"))[0][0])

    async def ping(self) -> None:
        await self._database.fetch("SELECT 1")

    async def close(self) -> None:
        await self._database.close()


class Store(Reader):
    def __init__(self, database: Database, location: str, lock: ProcessLock) -> None:
        super().__init__(database, location)
        self._lock = lock
        self.tables = Tables(database)
        self.servers = Servers(database)

    async def close(self) -> None:
        await super().close()
        self._lock.release()


async def open_store(location: str, shards: Shards = Shards()) -> Store:
    path = file_path(location)
    path.parent.mkdir(parents=True, exist_ok=True)
    lock = ProcessLock(path)
    database = await Sqlite.open(path)
    version = await database.read(lambda sql: schema.version_of(sql, str(path)))
    await database.write(lambda sql: schema.migrate(sql, version, schema.latest_version()))
    return Store(database, location, lock)


async def open_reader(location: str) -> Reader:
    return Reader(await SqliteReader.open(file_path(location)), location)
