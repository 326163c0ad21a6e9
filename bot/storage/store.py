"""The objects through which the rest of the bot uses an open database."""

from collections.abc import AsyncIterator
from datetime import date
from functools import partial
from typing import Any, Self

from bot.storage.boards.leaderboards import BoardStore
from bot.storage.boards.recount import Recounter
from bot.storage.drivers.base import Database
from bot.storage.errors import DatabaseRefused, StorageError
from bot.storage.journal import Journal
from bot.storage.lifecycle import schema
from bot.storage.lifecycle.location import describe
from bot.storage.nights import NightStore
from bot.storage.offers import Offers
from bot.storage.people.faces import FaceStore
from bot.storage.people.inboxes import InboxStore
from bot.storage.people.pings import PingStore
from bot.storage.people.preferences import PreferenceStore
from bot.storage.people.privacy import PrivacyStore
from bot.storage.puzzles import PuzzleStore
from bot.storage.servers.fool_roles import FoolRoleStore
from bot.storage.servers.home import HomeStore
from bot.storage.servers.settings import ServerStore
from bot.storage.tables import export
from bot.storage.tables.open_tables import TableStore


class ReadOnlyStore:
    """Reads a database of any schema so far, even while a bot is using it."""

    def __init__(self, database: Database, location: str, version: int) -> None:
        self._database = database
        self.location = describe(location)
        self.version = version  # of the schema; 0 is an empty database

    async def count_games(self) -> int:
        """Return the number of finished games."""
        return (await self._database.fetch("SELECT count(*) FROM results"))[0][0] if self.version else 0

    async def ping(self) -> None:
        await self._database.fetch("SELECT max(version) FROM durak_schema" if self.version else "SELECT 1")

    async def verify(self) -> None:
        await schema.verify(self._database, self.location, self.version)

    async def finished_games(self) -> AsyncIterator[dict[str, Any] | StorageError]:
        """Yield each finished game as the JSON of `durak export`, or as the error that keeps it from being read."""
        after = -1
        while self.version and (page := await self._database.read(partial(export.page, after, self.version))):
            for game in page.values():
                yield game
            after = max(page)

    async def close(self) -> None:
        await self._database.close()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()


class Store(ReadOnlyStore):
    """The bot's open database, with one part for each feature."""

    def __init__(self, database: Database, location: str, version: int, recounter: Recounter) -> None:
        super().__init__(database, location, version)
        self._recounter = recounter
        shared = database, Journal.of(location), recounter
        self.tables = TableStore(*shared)
        self.nights = NightStore(*shared)
        self.servers = ServerStore(*shared)
        self.boards = BoardStore(*shared)
        self.fool_roles = FoolRoleStore(*shared)
        self.puzzles = PuzzleStore(*shared)
        self.home = HomeStore(*shared)
        self.people = PreferenceStore(*shared)
        self.faces = FaceStore(*shared)
        self.inboxes = InboxStore(*shared)
        self.pings = PingStore(*shared)
        self.privacy = PrivacyStore(*shared)
        self.offers = Offers(database)

    async def drop_table_copies(self, before: date) -> None:
        """Drop the tables that a PostgreSQL upgrade kept as copies before this day."""
        await self._database.write_slowly(partial(schema.drop_copies_before, before))

    async def lost(self) -> DatabaseRefused:
        """Wait until another process takes these shards during an outage. This process can then only exit."""
        return await self._database.lost()

    async def close(self) -> None:
        await self._recounter.close()
        await super().close()
