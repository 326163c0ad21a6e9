"""Reaching a database the way another program would."""

import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from pathlib import Path

import asyncpg

from bot.storage import is_postgres, move_to_postgres

FIXTURES = Path(__file__).parents[1] / "fixtures"


async def sql(location, statement):
    if is_postgres(location):
        connection = await asyncpg.connect(location)
        try:
            return [tuple(row) for row in await connection.fetch(statement)]
        finally:
            await connection.close()
    with closing(sqlite3.connect(location, isolation_level=None)) as connection:
        return connection.execute(statement).fetchall()


async def contents(location):
    """Return every row of every table."""
    if is_postgres(location):
        names = await sql(location, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'")
    else:
        names = await sql(location, "SELECT name FROM sqlite_master WHERE type = 'table'")
    return {name: sorted(await sql(location, f"SELECT * FROM {name}"), key=repr) for (name,) in names}


@asynccontextmanager
async def locked(location):
    if is_postgres(location):
        connection = await asyncpg.connect(location)
        await connection.execute("BEGIN; LOCK open_tables IN EXCLUSIVE MODE")
        yield
        await connection.close()
    else:
        with closing(sqlite3.connect(location, isolation_level=None)) as connection:
            connection.execute("BEGIN IMMEDIATE")
            yield


async def install(fixture, location, folder):
    """Put a kept database at `location`, still at its own schema."""
    if is_postgres(location):
        await move_to_postgres(str(shutil.copy(FIXTURES / fixture, folder)), location, lambda done, total: None)
    else:
        shutil.copy(FIXTURES / fixture, location)
