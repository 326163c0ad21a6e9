"""The SQLite driver: one aiosqlite connection that writes, and one that reads."""

import asyncio
import os
import sqlite3
from collections.abc import AsyncIterator, Iterable, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from functools import partial
from pathlib import Path
from typing import Any

import aiosqlite

from bot.storage.drivers.base import Body, Database, Row, Sql, T
from bot.storage.drivers.group_commit import GroupCommitter
from bot.storage.errors import DatabaseRefused, DatabaseUnavailable, StorageError, damaged

_BUSY_SECONDS = 1.0
_OUTAGES = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY}


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class _SqliteSql(Sql):
    JOINED = "group_concat"

    def __init__(self, connection: aiosqlite.Connection, begin: str | None = None) -> None:
        """The `begin` statement is run just before the first other one."""
        super().__init__()
        self._connection, self._begin = connection, begin

    async def commit(self) -> None:
        """Run what is deferred and commit, in one trip to the thread. That is all the trips that a move takes."""
        private: Any = self._connection  # aiosqlite has no public way to run a function in its thread
        await private._execute(_commit_at_once, private._conn, self._begin, self._deferred)

    async def script(self, text: str) -> None:
        statement = ""
        for line in text.splitlines(keepends=True):  # executescript would commit first
            statement += line
            if sqlite3.complete_statement(statement):
                await self.run(statement)
                statement = ""
        await self.run(statement)

    async def table_names(self) -> list[str]:
        return await self.column("SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT LIKE 'sqlite_%'")

    async def _run(self, statement: str, values: Row) -> Sequence[Row]:
        await self._ensure_begun()
        return list(await self._connection.execute_fetchall(statement, values))

    async def _run_many(self, statement: str, rows: Iterable[Row]) -> None:
        await self._ensure_begun()
        await self._connection.executemany(statement, rows)

    async def _ensure_begun(self) -> None:
        if self._begin:
            await self._connection.execute_fetchall(self._begin)
            self._begin = None


def _commit_at_once(connection: sqlite3.Connection, begin: str | None, statements: Mapping[str, list[Row]]) -> None:
    if begin:
        connection.execute(begin)
    for statement, rows in statements.items():
        connection.executemany(statement, rows)
    connection.commit()


class _Connection:
    """An aiosqlite connection that serves one caller at a time."""

    def __init__(self, path: Path, connection: aiosqlite.Connection) -> None:
        self.path, self._connection = path, connection
        self._turn = asyncio.Lock()
        self._closed = False

    @staticmethod
    async def open(path: Path, options: str, *pragmas: str) -> "_Connection":
        uri = f"{path.as_uri()}?{options}"
        connection = aiosqlite.connect(uri, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
        try:
            async with AsyncExitStack() as on_failure:
                await on_failure.enter_async_context(connection)
                await connection.executescript("".join(f"PRAGMA {pragma};" for pragma in pragmas))
                on_failure.pop_all()
        except sqlite3.Error as error:
            raise DatabaseRefused(f"{path} cannot be opened: {error}.") from error
        return _Connection(path, connection)

    @asynccontextmanager
    async def borrow(self) -> AsyncIterator[aiosqlite.Connection]:
        """Wait for the connection to be free, and turn SQLite's errors inside the block into storage errors."""
        try:
            async with self._turn:
                if self._closed:
                    raise StorageError("The database is closed.")
                yield self._connection
        except (sqlite3.Error, OverflowError, UnicodeError) as error:
            if _code(error) == sqlite3.SQLITE_NOTADB:
                raise DatabaseRefused(
                    f"{self.path} is not a Durak database, or its start is damaged. "
                    "Name another file, or restore a backup."
                ) from error
            if _code(error) == sqlite3.SQLITE_CORRUPT or isinstance(error, UnicodeDecodeError):
                raise damaged(str(self.path), str(error)) from error
            kind = DatabaseUnavailable if _code(error) in _OUTAGES else StorageError
            raise kind(f"{self.path}: {error}.") from error

    async def transact(self, begin: str, body: Body[T]) -> T:
        async with self.borrow() as connection:
            try:
                value = await body(sql := _SqliteSql(connection, begin))
                await sql.commit()
            except (Exception, asyncio.CancelledError):
                await connection.rollback()
                raise
        return value

    async def close(self) -> None:
        async with self._turn:
            self._closed = True
            await self._connection.close()


class ProcessLock:
    """Keeps other bot processes off a database, by holding a transaction on an empty file beside it.

    That borrows SQLite's file locking: it is the same on every system, and it ends with the process.
    """

    def __init__(self, path: Path) -> None:
        self._connection: sqlite3.Connection | None = None
        try:
            self._connection = sqlite3.connect(f"{path}.lock", timeout=0.2, isolation_level=None)
            self._connection.execute("PRAGMA journal_mode = OFF")
            self._connection.execute("BEGIN EXCLUSIVE")
        except sqlite3.Error as error:
            self.release()
            if _code(error) == sqlite3.SQLITE_BUSY:
                raise DatabaseRefused(f"{path} is in use by another bot process. Stop that one first.") from None
            raise DatabaseRefused(f"Cannot write {path}.lock ({error}). Check the folder's permissions.") from error

    def release(self) -> None:
        if self._connection:
            self._connection.close()


class SqliteReader(Database):
    """A SQLite file that is open for reading only."""

    def __init__(self, reading: _Connection) -> None:
        self._reading = reading

    @staticmethod
    async def open(path: Path) -> "SqliteReader":
        return SqliteReader(await _Connection.open(path, _reading_mode(path), "query_only = ON"))

    async def read(self, body: Body[T]) -> T:
        return await self._reading.transact("BEGIN", body)

    async def read_one(self, body: Body[T]) -> T:
        async with self._reading.borrow() as connection:
            return await body(_SqliteSql(connection))

    async def verify(self) -> None:
        try:
            found = (await self.fetch("PRAGMA quick_check(1)"))[0][0]
        except (DatabaseUnavailable, DatabaseRefused):
            raise
        except StorageError as error:
            found = str(error.__cause__)
        if found != "ok":
            raise damaged(str(self._reading.path), found.removeprefix("*** in database main ***"))

    async def copy_to(self, file: Path) -> None:
        """Copy one snapshot into an empty file."""
        async with self._reading.borrow() as source:
            try:
                async with aiosqlite.connect(file) as target:
                    try:
                        await source.backup(target)
                    finally:
                        await source.rollback()  # waits for a cancelled copy, whose thread still uses the target
                    await target.execute_fetchall("PRAGMA journal_mode = DELETE")  # so the copy stays a single file
            except sqlite3.OperationalError as error:
                raise StorageError(f"{file}: {error}.") from error

    async def close(self) -> None:
        await self._reading.close()


def _reading_mode(path: Path) -> str:
    if Path(f"{path}-wal").exists():
        return "mode=ro"  # or closing would fold a killed bot's log into the file
    if not os.access(path.parent, os.W_OK):
        return "immutable=1"  # there is no log, and none can be made
    return "mode=rw"  # a read-only connection would leave an empty log behind


class SqliteDatabase(SqliteReader):
    """A SQLite file that is open for reading and writing."""

    def __init__(self, reading: _Connection, writing: _Connection, lock: ProcessLock | None) -> None:
        super().__init__(reading)
        self._lock = lock
        self._writing = writing
        self._writer = GroupCommitter(partial(writing.transact, "BEGIN IMMEDIATE"))

    @staticmethod
    async def for_writing(path: Path, lock: ProcessLock | None) -> "SqliteDatabase":
        """Open or create the file. The lock is released when the database is closed."""
        durable = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON")
        tidy = ("secure_delete = ON", "journal_size_limit = 8388608")
        writing = await _Connection.open(path, "mode=rwc", *durable, *tidy)
        try:
            reading = await _Connection.open(path, "mode=rw", "query_only = ON")
        except BaseException:
            await writing.close()
            raise
        return SqliteDatabase(reading, writing, lock)

    async def write(self, body: Body[T]) -> T:
        return await self._writer.write(body)

    async def scrub(self) -> None:
        with suppress(StorageError):  # the log is overwritten in any case as play goes on
            async with self._writing.borrow() as connection:
                try:  # The wait is short, because moves must not queue behind a backup.
                    await connection.executescript("PRAGMA busy_timeout = 100; PRAGMA wal_checkpoint(TRUNCATE)")
                finally:
                    await connection.execute_fetchall(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")

    async def close(self) -> None:
        await self._writer.close()
        await super().close()
        await self._writing.close()
        if self._lock:
            self._lock.release()
