"""PostgreSQL's transactions, errors and reads, through asyncpg. This is imported only when a URL asks for it."""

import asyncio
import re
import ssl
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import count
from typing import Any, TypeAlias

import asyncpg

from bot.storage.drivers import postgres_url
from bot.storage.drivers.base import Body, Database, Row, Sql, T
from bot.storage.errors import DatabaseRefused, DatabaseUnavailable, StorageError, damaged
from bot.storage.lifecycle.location import describe, without_passwords

Connection: TypeAlias = "asyncpg.Connection[Any] | asyncpg.pool.PoolConnectionProxy[Any]"

PROMPT_SECONDS = 1.4  # a tap must be answered in 3
_SETTINGS = {
    "jit": "off",
    # A machine that vanishes must not keep its shards for the two hours that TCP would give it.
    "tcp_keepalives_idle": "10",
    "tcp_keepalives_interval": "5",
    "tcp_keepalives_count": "3",
}

_FAILURES = (asyncpg.PostgresError, asyncpg.InterfaceError, asyncpg.InternalClientError, OSError)
_OUTAGES = ("08", "25006", "53", "55P03", "57", "58")  # connection, read-only, resources, lock, shutdown, I/O


@contextmanager
def translated(url: str) -> Iterator[None]:
    """Turn the errors of a query into storage errors."""
    try:
        yield
    except _FAILURES as error:
        if isinstance(error, asyncpg.DataCorruptedError | asyncpg.IndexCorruptedError):
            raise damaged(describe(url), str(error)) from None
        outage = not isinstance(error, asyncpg.PostgresError) or str(error.sqlstate).startswith(_OUTAGES)
        raise (DatabaseUnavailable if outage else StorageError)(_explain(url, error)) from None


@contextmanager
def connecting(url: str) -> Iterator[None]:
    """Turn the errors of connecting into storage errors that say what to change."""
    try:
        yield
    except asyncpg.ClientConfigurationError as error:
        raise DatabaseRefused(f"{_explain(url, error)} Change the URL's options.") from None
    except ssl.SSLCertVerificationError as error:  # This is a ValueError too, but the URL is not malformed.
        raise DatabaseUnavailable(
            f"Cannot connect to {_explain(url, error)} Check sslrootcert and the host's name."
        ) from None
    except (ValueError, OverflowError, IndexError):
        raise DatabaseRefused(
            f"{describe(url)} is not a valid URL. Write postgresql://user:password@host:5432/database, "
            "with %XX for any special character in the password."
        ) from None
    except _FAILURES as error:
        if isinstance(error, asyncpg.UndefinedObjectError) or "unsupported startup parameter" in str(error):
            raise DatabaseRefused(f"{_explain(url, error)} Take that option out of the URL.") from None
        raise DatabaseUnavailable(f"Cannot connect to {_explain(url, error)}") from None


async def configure(connection: Connection) -> None:
    """Apply the session's settings. This comes after connecting, because PgBouncer refuses them at start-up."""
    await connection.execute("; ".join(f"SET {name} = {value}" for name, value in _SETTINGS.items()))


async def _keeps_sessions(pool: "asyncpg.Pool[Any]") -> bool:
    """Say whether each client keeps its own server process, which is not so behind a transaction pooler."""
    async with pool.acquire() as one, pool.acquire() as other:
        try:
            first, second, again = [await each.fetchval("SELECT pg_backend_pid()") for each in (one, other, one)]
        except (asyncpg.DuplicatePreparedStatementError, asyncpg.InvalidSQLStatementNameError):
            return False
        await other.close()  # A hosted pooler allows few sessions.
    return bool(first == again != second)


def _explain(url: str, error: Exception) -> str:
    cause = str(error).partition("\n")[0] or "no answer in time"
    return f"{describe(url)}: {without_passwords(cause, url)}."


@lru_cache(maxsize=256)
def _numbered(statement: str) -> str:
    numbers = count(1)
    return re.sub(r"\?", lambda _: f"${next(numbers)}", statement)


class _PostgresSql(Sql):
    JOINED = "string_agg"

    def __init__(self, connection: Connection) -> None:
        super().__init__()
        self._connection = connection

    async def script(self, text: str) -> None:
        await self._connection.execute(text.replace(" WITHOUT ROWID", ""))

    async def table_names(self) -> list[str]:
        return await self.column("SELECT tablename FROM pg_tables WHERE schemaname = current_schema()")

    async def _run(self, statement: str, values: Row) -> Sequence[Row]:
        return [tuple(row) for row in await self._connection.fetch(_numbered(statement), *values)]

    async def _run_many(self, statement: str, rows: Iterable[Row]) -> None:
        await self._connection.executemany(_numbered(statement), rows)


async def transact(connection: Connection, url: str, begin: str, body: Body[T], seconds: float | None) -> T:
    with translated(url):
        try:
            async with asyncio.timeout(seconds):
                await connection.execute(begin)
                try:
                    value = await _PostgresSql(connection).complete(body)
                except Exception:
                    await connection.execute("ROLLBACK")
                    raise
                await connection.execute("COMMIT")
        except (TimeoutError, asyncio.CancelledError):
            connection.terminate()  # a rollback could hang as well
            raise
    return value


class PostgresReader(Database):
    """Reads PostgreSQL through a pool. `seconds` limits each read, and is None for an export or a backup."""

    def __init__(self, url: str, pool: "asyncpg.Pool[Any]", seconds: float | None) -> None:
        self._url = url
        self._pool = pool
        self._seconds = seconds

    @staticmethod
    async def open(url: str, seconds: float | None = None) -> "PostgresReader":
        async def leave_as_it_is(connection: object) -> None:
            """Skip the pool's round trip to reset a session, since its state never changes."""

        with connecting(url):
            arguments = postgres_url.connect_arguments(url)
            pool = await asyncpg.create_pool(min_size=1, max_size=4, init=configure, reset=leave_as_it_is, **arguments)
            try:
                async with asyncio.timeout(arguments["timeout"]):
                    if not await _keeps_sessions(pool):
                        raise DatabaseRefused(
                            f"{describe(url)} is a transaction pooler, which cannot hold the bot's locks. "
                            "Use the pooler's session mode, or the server's own address."
                        )
            except BaseException:
                pool.terminate()
                raise
        return PostgresReader(url, pool, seconds)

    async def read(self, body: Body[T]) -> T:
        return await self.on_pool("BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY", body, self._seconds)

    async def on_pool(self, begin: str, body: Body[T], seconds: float | None) -> T:
        with translated(self._url):
            async with asyncio.timeout(seconds), self._pool.acquire() as connection:
                return await transact(connection, self._url, begin, body, None)

    async def close(self) -> None:
        self._pool.terminate()
