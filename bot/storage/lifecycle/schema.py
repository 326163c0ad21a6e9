"""Checks a database against its schema, applies migrations, and keeps PostgreSQL's tables from before an upgrade."""

import sqlite3
from contextlib import closing
from datetime import date
from functools import cache
from pathlib import Path

from bot.paths import DATA
from bot.storage.drivers.base import Database, Sql
from bot.storage.errors import DatabaseRefused, damaged
from bot.storage.lifecycle.location import describe

MIGRATIONS = DATA / "migrations"
_COPY_PREFIX = "backup_"  # PostgreSQL keeps its copies from before an upgrade as tables


def migrations() -> list[Path]:
    return sorted(MIGRATIONS.glob("[0-9][0-9][0-9][0-9]_*.sql"))


def latest_version() -> int:
    return len(migrations())


async def own_tables(sql: Sql) -> list[str]:
    return sorted(table for table in await sql.table_names() if not table.startswith(_COPY_PREFIX))


async def version_of(sql: Sql, location: str) -> int:
    """Return the schema's version, or 0 if the database is empty. Refuse a newer or foreign database."""
    tables = await sql.table_names()
    if not tables:
        return 0
    if "durak_schema" not in tables:
        raise DatabaseRefused(f"{location} is not a Durak database: it holds another program's tables.")
    version: int = await sql.value("SELECT coalesce(max(version), 0) FROM durak_schema")
    if version > latest_version():
        raise DatabaseRefused(
            f"{location} was made by a newer release (schema {version}; this one knows {latest_version()}). "
            "Upgrade the bot."
        )
    return version


async def verify(database: Database, location: str, version: int) -> None:
    """Refuse a damaged database before anyone plays on it."""
    await database.verify()
    await database.read(lambda sql: require_tables(sql, location, version))


async def require_tables(sql: Sql, location: str, version: int) -> None:
    """Refuse a database that lacks some of its schema's tables, as after a restore that stopped halfway."""
    if missing := _tables_of(version) - set(await sql.table_names()):
        raise damaged(describe(location), f"missing tables: {', '.join(sorted(missing))}")


@cache
def _tables_of(version: int) -> frozenset[str]:
    with closing(sqlite3.connect(":memory:")) as blank:
        for file in migrations()[:version]:
            blank.executescript(file.read_text(encoding="utf-8"))
        return frozenset(name for (name,) in blank.execute("SELECT name FROM sqlite_master WHERE type = 'table'"))


async def migrate(sql: Sql, version: int, target: int) -> None:
    await sql.run("CREATE TABLE IF NOT EXISTS durak_schema (version INTEGER PRIMARY KEY)")
    for number, file in enumerate(migrations()[version:target], version + 1):
        await sql.script(file.read_text(encoding="utf-8"))
        await sql.run("INSERT INTO durak_schema VALUES (?)", number)


async def copy_tables(sql: Sql, version: int, today: date) -> None:
    """Copy each PostgreSQL table beside itself, with today's date as the copy's comment."""
    for table in await own_tables(sql):
        copy = f"{_COPY_PREFIX}{version}_{table}"
        await sql.run(f'CREATE TABLE "{copy}" AS TABLE "{table}"')
        await sql.run(f"COMMENT ON TABLE \"{copy}\" IS '{today}'")


async def drop_copies_before(day: date, sql: Sql) -> None:
    for table in await sql.table_names():
        if table.startswith(_COPY_PREFIX):
            made = await sql.value("SELECT obj_description(to_regclass(quote_ident(?)), 'pg_class')", table)
            if made and made < day.isoformat():
                await sql.run(f'DROP TABLE IF EXISTS "{table}"')
