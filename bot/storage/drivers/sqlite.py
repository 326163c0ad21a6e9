"""SQLite: one connection that writes and one that reads, each on its aiosqlite thread."""

import os
import sqlite3
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing, suppress
from pathlib import Path

import aiosqlite

from bot.storage.drivers.base import Body, Database, Row, Sql, T
from bot.storage.drivers.writer import Writer
from bot.storage.errors import DatabaseRefused, StorageError, Unavailable, damaged

_BUSY_SECONDS = 1.0
_OUTAGES = {sqlite3.SQLITE_BUSY, sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_READONLY}


def _code(error: Exception) -> int:
    return getattr(error, "sqlite_errorcode", 0) & 0xFF


class _Sql(Sql):
    JOINED = "group_concat"

    def __init__(self, connection: sqlite3.Connection) -> None:
        super().__init__()
        self._connection = connection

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
        return self._connection.execute(statement, values).fetchall()

    async def _run_many(self, statement: str, rows: Iterable[Row]) -> None:
        self._connection.executemany(statement, rows)


def _transact(connection: sqlite3.Connection, begin: str, body: Body[T]) -> T:
    """Nothing that a body awaits here ever suspends, so one step runs it to its end."""
    connection.execute(begin)
    try:
        with closing(_Sql(connection).complete(body)) as steps:
            steps.send(None)
    except StopIteration as finished:
        connection.commit()
        value: T = finished.value
        return value
    else:
        raise RuntimeError("a transaction awaited something other than its SQL")
    finally:
        if connection.in_transaction:
            connection.rollback()


class _Thread(aiosqlite.Connection):
    """aiosqlite changes threads for each statement. This does so once for a whole transaction."""

    def __init__(self, path: Path, options: str, *pragmas: str) -> None:
        def connect() -> sqlite3.Connection:
            uri = f"{path.as_uri()}?{options}"
            connection = sqlite3.connect(uri, timeout=_BUSY_SECONDS, isolation_level=None, uri=True)
            try:
                for pragma in pragmas:
                    connection.execute(f"PRAGMA {pragma}")
            except sqlite3.Error:
                connection.close()
                raise
            return connection

        super().__init__(connect, iter_chunk_size=1)
        self.path = path

    async def start(self) -> None:
        try:
            await self
        except sqlite3.Error as error:
            raise DatabaseRefused(f"{self.path} cannot be opened: {error}.") from error

    async def call(self, work: Callable[[sqlite3.Connection], T]) -> T:
        if not self._running:
            raise StorageError("The database is closed.")
        try:
            value: T = await self._execute(work, self._conn)  # type: ignore[no-untyped-call]
        except (sqlite3.Error, OverflowError, UnicodeError) as error:
            if _code(error) == sqlite3.SQLITE_NOTADB:
                raise DatabaseRefused(
                    f"{self.path} is not a Durak database, or its start is damaged. "
                    "Name another file, or restore a backup."
                ) from error
            if _code(error) == sqlite3.SQLITE_CORRUPT or isinstance(error, UnicodeDecodeError):
                raise damaged(str(self.path), str(error)) from error
            raise (Unavailable if _code(error) in _OUTAGES else StorageError)(f"{self.path}: {error}.") from error
        return value


class ProcessLock:
    """An exclusive transaction on an empty file beside the database.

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
    def __init__(self, thread: _Thread) -> None:
        self._reading = thread

    @staticmethod
    async def open(path: Path) -> "SqliteReader":
        thread = _Thread(path, _reading_mode(path), "query_only = ON")
        await thread.start()
        return SqliteReader(thread)

    async def read(self, body: Body[T]) -> T:
        return await self._reading.call(lambda connection: _transact(connection, "BEGIN", body))

    async def write(self, body: Body[T]) -> T:
        raise StorageError("The database is open for reading only.")

    async def verify(self) -> None:
        try:
            found = (await self.fetch("PRAGMA quick_check(1)"))[0][0]
        except (Unavailable, DatabaseRefused):
            raise
        except StorageError as error:
            found = str(error.__cause__)
        if found != "ok":
            raise damaged(str(self._reading.path), found.removeprefix("*** in database main ***"))

    async def copy_to(self, file: Path) -> None:
        """Copy one snapshot into an empty file."""

        def copy(connection: sqlite3.Connection) -> None:
            try:
                with closing(sqlite3.connect(file)) as target:
                    connection.backup(target)
                    target.execute("PRAGMA journal_mode = DELETE")  # so that the copy stays a single file
            except sqlite3.OperationalError as error:
                raise StorageError(f"{file}: {error}.") from error

        await self._reading.call(copy)

    async def close(self) -> None:
        await self._reading.close()


def _reading_mode(path: Path) -> str:
    if Path(f"{path}-wal").exists():
        return "mode=ro"  # or closing would fold a killed bot's log into the file
    if not os.access(path.parent, os.W_OK):
        return "immutable=1"  # there is no log, and none can be made
    return "mode=rw"  # a read-only connection would leave an empty log behind


class Sqlite(SqliteReader):
    def __init__(self, reading: _Thread, writing: _Thread, lock: ProcessLock | None) -> None:
        super().__init__(reading)
        self._lock = lock
        self._writing = writing
        self._writer = Writer(lambda body: writing.call(lambda to: _transact(to, "BEGIN IMMEDIATE", body)))

    @staticmethod
    async def for_writing(path: Path, lock: ProcessLock | None) -> "Sqlite":
        """The lock is released when the database is closed."""
        durable = ("journal_mode = WAL", "synchronous = FULL", "fullfsync = ON")
        writing = _Thread(path, "mode=rwc", *durable, "secure_delete = ON", "journal_size_limit = 8388608")
        reading = _Thread(path, "mode=rw", "query_only = ON")
        await writing.start()
        try:
            await reading.start()
        except BaseException:
            await writing.close()
            raise
        return Sqlite(reading, writing, lock)

    async def write(self, body: Body[T]) -> T:
        return await self._writer.write(body)

    async def scrub(self) -> None:
        def empty_the_log(connection: sqlite3.Connection) -> None:
            connection.execute("PRAGMA busy_timeout = 100")  # moves must not wait behind a backup
            try:
                connection.execute("PRAGMA wal_checkpoint(TRUNCATE)")
            finally:
                connection.execute(f"PRAGMA busy_timeout = {_BUSY_SECONDS * 1000:.0f}")

        with suppress(StorageError):  # the log is overwritten in any case as play goes on
            await self._writing.call(empty_the_log)

    async def close(self) -> None:
        await self._writer.close()
        await super().close()
        await self._writing.close()
        if self._lock:
            self._lock.release()
