"""PostgreSQL's copy from before an upgrade: tables beside the real ones, each with its day as its comment."""

from datetime import date

from bot.storage.drivers.base import Sql
from bot.storage.lifecycle import schema


async def make(sql: Sql, version: int, today: date) -> None:
    for table in await schema.own_tables(sql):
        copy = f"{schema.BACKUP_PREFIX}{version}_{table}"
        await sql.run(f'CREATE TABLE "{copy}" AS TABLE "{table}"')
        await sql.run(f"COMMENT ON TABLE \"{copy}\" IS '{today}'")


async def drop_before(day: date, sql: Sql) -> None:
    for table in await sql.table_names():
        if table.startswith(schema.BACKUP_PREFIX):
            made = await sql.value("SELECT obj_description(to_regclass(quote_ident(?)), 'pg_class')", table)
            if made and made < day.isoformat():
                await sql.run(f'DROP TABLE IF EXISTS "{table}"')
