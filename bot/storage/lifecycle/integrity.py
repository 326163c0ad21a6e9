"""Finds out that a database is damaged before anyone plays on it."""

import sqlite3
from contextlib import closing
from functools import cache

from bot.storage.drivers.base import Database, Sql
from bot.storage.errors import damaged
from bot.storage.lifecycle import schema
from bot.storage.lifecycle.location import describe


async def verify(database: Database, location: str, version: int) -> None:
    await database.verify()
    await database.read(lambda sql: require_tables(sql, location, version))


async def require_tables(sql: Sql, location: str, version: int) -> None:
    """Refuse a database that lacks some of its schema's tables, as after a restore that stopped halfway."""
    if missing := _tables_of(version) - set(await sql.table_names()):
        raise damaged(describe(location), f"missing tables: {', '.join(sorted(missing))}")


@cache
def _tables_of(version: int) -> frozenset[str]:
    with closing(sqlite3.connect(":memory:")) as blank:
        for file in schema.migrations()[:version]:
            blank.executescript(file.read_text(encoding="utf-8"))
        return frozenset(name for (name,) in blank.execute("SELECT name FROM sqlite_master WHERE type = 'table'"))
