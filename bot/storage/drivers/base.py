"""The interface that both database drivers provide.

A transaction is a *body*: a coroutine function that takes an `Sql`. A body awaits nothing but that `Sql` and changes
nothing but the database, because other work queues behind it and a write may be run twice.
"""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Coroutine, Iterable, Sequence
from typing import Any, Self, TypeVar

from bot.storage.errors import DatabaseRefused, StorageError

T = TypeVar("T")
Row = Sequence[Any]
Body = Callable[["Sql"], Coroutine[Any, Any, T]]

_MOST_PARAMETERS = 5000


def marks(values: Sequence[object]) -> str:
    return ",".join("?" * len(values))


class Sql(ABC):
    """An open transaction. Parameters are written `?`."""

    JOINED: str  # the aggregate that joins strings

    def __init__(self) -> None:
        self._deferred: dict[str, list[Row]] = {}

    def defer(self, statement: str, *values: object) -> None:
        """Queue a statement to run before the next awaited one, in one round trip with others of the same text."""
        self._deferred.setdefault(statement, []).append(values)

    async def flush(self) -> None:
        deferred, self._deferred = self._deferred, {}
        for statement, rows in deferred.items():
            await self._run_many(statement, rows)

    async def complete(self, body: Body[T]) -> T:
        """Run a body and whatever it has deferred, so that the transaction is ready to commit."""
        value = await body(self)
        await self.flush()
        return value

    async def run(self, statement: str, *values: object) -> Sequence[Row]:
        if self._deferred:
            await self.flush()
        return await self._run(statement, values)

    async def row(self, statement: str, *values: object) -> Row | None:
        rows = await self.run(statement, *values)
        return rows[0] if rows else None

    async def value(self, statement: str, *values: object) -> Any:
        row = await self.row(statement, *values)
        return row[0] if row else None

    async def column(self, statement: str, *values: object) -> list[Any]:
        return [row[0] for row in await self.run(statement, *values)]

    async def insert(self, into: str, rows: Sequence[Row], on_conflict: str = "") -> None:
        """Insert rows, many to a statement, since each statement costs a round trip."""
        if not rows:
            return
        step = _MOST_PARAMETERS // len(rows[0])
        for start in range(0, len(rows), step):
            part = rows[start : start + step]
            tuples = ",".join([f"({marks(rows[0])})"] * len(part))
            await self.run(f"INSERT INTO {into} VALUES {tuples} {on_conflict}", *(v for row in part for v in row))

    @abstractmethod
    async def script(self, text: str) -> None:
        """Run the statements of a migration."""

    @abstractmethod
    async def table_names(self) -> list[str]: ...

    @abstractmethod
    async def _run(self, statement: str, values: Row) -> Sequence[Row]: ...

    @abstractmethod
    async def _run_many(self, statement: str, rows: Iterable[Row]) -> None: ...


class Database(ABC):
    """Runs transactions on one database. A driver that only reads refuses every write."""

    @abstractmethod
    async def read(self, body: Body[T]) -> T:
        """Run a body on one snapshot, without delaying any write."""

    async def read_one(self, body: Body[T]) -> T:
        """Run a body that has only one statement, and so may need no transaction around it."""
        return await self.read(body)

    async def write(self, body: Body[T]) -> T:
        """Run a body and commit it durably, or fail soon enough for a tap to be answered."""
        raise StorageError("The database is open for reading only.")

    async def write_slowly(self, body: Body[T]) -> T:
        """Run and commit a body that may take seconds."""
        return await self.write(body)

    async def verify(self) -> None:  # noqa: B027 - PostgreSQL offers no such check to an ordinary user
        """Read the whole database, and raise DatabaseRefused if it is damaged."""

    async def scrub(self) -> None:  # noqa: B027 - PostgreSQL's autovacuum does this in its own time
        """Drop the old copies of deleted rows."""

    async def listen(self, channel: str, heard: Callable[[str], None]) -> None:
        """Call `heard` with each notice that any process sends on this channel, whose name is a plain word."""
        raise StorageError("Only PostgreSQL carries notices between processes.")

    async def lost(self) -> DatabaseRefused:
        """Wait until another process has taken this one's place, which a file's lock never allows."""
        never: asyncio.Future[DatabaseRefused] = asyncio.Future()
        return await never

    @abstractmethod
    async def close(self) -> None: ...

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def fetch(self, statement: str, *values: object) -> Sequence[Row]:
        return await self.read_one(lambda sql: sql.run(statement, *values))

    async def execute(self, statement: str, *values: object) -> None:
        await self.write(lambda sql: sql.run(statement, *values))
