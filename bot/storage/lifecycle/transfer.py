"""Copies a whole database: to a backup file, or from SQLite to PostgreSQL."""

import asyncio
import hashlib
from collections.abc import AsyncIterator, Awaitable, Callable, Sequence
from contextlib import AsyncExitStack
from functools import partial
from pathlib import Path

from bot.shards import Shards
from bot.storage.drivers.base import Database, Row, Sql, marks
from bot.storage.drivers.sqlite import ProcessLock, SqliteDatabase, SqliteReader
from bot.storage.errors import DatabaseRefused, StorageError
from bot.storage.lifecycle import schema
from bot.storage.lifecycle.atomic_files import new_file
from bot.storage.lifecycle.location import describe, is_postgres
from bot.storage.lifecycle.opening import existing_file, open_read_only, require_asyncpg

Fetch = Callable[..., Awaitable[Sequence[Row]]]
Progress = Callable[[int, int], object]  # rows done, and rows in all

_PAGE = 2000


async def back_up(location: str, file: Path) -> None:
    """Write one snapshot of either kind of database as a SQLite file, which is checked before it gets its name."""
    source, version = await open_read_only(location)
    async with source:
        await schema.verify(source, location, version)
        with new_file(file) as draft:
            if isinstance(source, SqliteReader):
                await source.copy_to(draft)
            else:
                await source.read(partial(_copy_to_sqlite, draft, version))
            async with await SqliteReader.open(draft) as copy:
                try:
                    await schema.verify(copy, str(draft), version)
                except DatabaseRefused as error:
                    raise StorageError("the copy did not read back whole. Check the disk.") from error


async def _copy_to_sqlite(path: Path, version: int, source: Sql) -> None:
    async with await SqliteDatabase.for_writing(path, None) as target:
        await target.write(lambda sql: schema.migrate(sql, 0, version))
        for table, key in (await _keys(target)).items():
            async for rows in _pages(source.run, table, key):
                await target.write(partial(_insert, table, rows))
    if await asyncio.to_thread(Path(f"{path}-wal").exists):  # Closing reports no failure to move the log into the file.
        raise StorageError(f"{path}: the disk did not take all of it.")


async def _insert(table: str, rows: Sequence[Row], sql: Sql) -> None:
    statement = f"INSERT INTO {table} VALUES ({marks(rows[0])})"
    for row in rows:
        sql.defer(statement, *row)
    await sql.flush()


async def move_to_postgres(location: str, url: str, progress: Progress) -> int:
    """Copy a SQLite database and return its number of games. Nothing is kept unless every row reads back the same."""
    if is_postgres(location):
        raise DatabaseRefused(f"The database is in PostgreSQL already: {describe(location)}.")
    if not is_postgres(url):
        raise DatabaseRefused("The target must be a postgresql:// URL.")
    require_asyncpg()
    from bot.storage.drivers.shard_locks import PostgresDatabase

    async with AsyncExitStack() as stack:
        stack.callback(ProcessLock(existing_file(location)).release)
        source, version = await open_read_only(location)
        stack.push_async_callback(source.close)
        if not version:
            raise DatabaseRefused(f"{describe(location)} is empty, so there is nothing to move.")
        await schema.verify(source, location, version)

        async def fill(target: Sql) -> None:
            await _clear(target, describe(url))
            await schema.migrate(target, 0, version)
            await _copy_and_check(source, target, progress)

        await (await PostgresDatabase.open(url, Shards(), fill)).close()
        return int(await source.read(lambda sql: sql.value("SELECT count(*) FROM results")))


async def _clear(target: Sql, location: str) -> None:
    """Drop the tables of a database in which a bot has only been started, and refuse one that holds data."""
    if await schema.version_of(target, location):
        tables = await schema.own_tables(target)
        for table in tables:
            if table not in ("durak_schema", "heartbeats") and await target.row(f'SELECT 1 FROM "{table}" LIMIT 1'):
                raise DatabaseRefused(f"{location} is not empty. Give an empty database.")
        for table in tables:
            await target.run(f'DROP TABLE "{table}"')


async def _copy_and_check(source: Database, target: Sql, progress: Progress) -> None:
    keys = await _keys(source)
    sizes = [(await source.fetch(f"SELECT count(*) FROM {table}"))[0][0] for table in keys]
    done, total = 0, 2 * sum(sizes)
    for table, key in keys.items():
        sent = arrived = 0
        async for rows in _pages(source.fetch, table, key):
            await _insert(table, rows, target)
            sent += _checksum(rows)
            progress(done := done + len(rows), total)
        await target.run(f"ANALYZE {table}")
        async for rows in _pages(target.run, table, key):
            arrived += _checksum(rows)
            progress(done := done + len(rows), total)
        if sent != arrived:
            raise StorageError(f"The table {table} did not arrive as it was sent, so nothing was kept.")


def _checksum(rows: Sequence[Row]) -> int:
    """Return a checksum that ignores the rows' order, because the two databases may sort text differently."""
    return sum(int.from_bytes(hashlib.blake2b(repr(row).encode(), digest_size=16).digest()) for row in rows)


async def _keys(sqlite: Database) -> dict[str, dict[str, int]]:
    """Return, for each table of data, the columns of its primary key and their positions in a row."""
    tables = [table for table in await sqlite.read(schema.own_tables) if table != "durak_schema"]
    query = "SELECT name, cid FROM pragma_table_info(?) WHERE pk ORDER BY pk"
    return {table: {row[0]: row[1] for row in await sqlite.fetch(query, table)} for table in tables}


async def _pages(fetch: Fetch, table: str, key: dict[str, int]) -> AsyncIterator[Sequence[Row]]:
    columns = ", ".join(key)
    rows = await fetch(f"SELECT * FROM {table} ORDER BY {columns} LIMIT {_PAGE}")
    while rows:
        yield rows
        last = [rows[-1][position] for position in key.values()]
        query = f"SELECT * FROM {table} WHERE ({columns}) > ({marks(last)}) ORDER BY {columns} LIMIT {_PAGE}"
        rows = await fetch(query, *last)
