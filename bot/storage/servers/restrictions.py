"""Stores the members whom an admin has barred from a server's tables, or hidden from its boards."""

from enum import StrEnum

from bot.storage.drivers.base import Sql


class Restriction(StrEnum):
    """What an admin can do to a member: bar them from tables, or hide them from boards."""

    BAR = "bar"
    HIDE = "hide"


def not_hidden(table: str) -> str:
    """Return a SQL condition that leaves out hidden members, for a table that has a `guild` and a `person`."""
    return f"""NOT EXISTS (SELECT 1 FROM restrictions hidden
        WHERE hidden.guild = {table}.guild AND hidden.kind = '{Restriction.HIDE}' AND hidden.person = {table}.person)"""


async def applies(sql: Sql, guild: int, kind: Restriction, user: int) -> bool:
    query = "SELECT 1 FROM restrictions WHERE guild = ? AND kind = ? AND person = ?"
    return bool(await sql.row(query, guild, kind.value, user))


async def members(sql: Sql, guild: int, kind: Restriction) -> list[int]:
    query = "SELECT person FROM restrictions WHERE guild = ? AND kind = ? ORDER BY person"
    return await sql.column(query, guild, kind.value)


async def data(sql: Sql, user: int) -> list[dict[str, str]]:
    rows = await sql.run("SELECT guild, kind FROM restrictions WHERE person = ? ORDER BY guild, kind", user)
    return [{"server": str(guild), "kind": kind} for guild, kind in rows]


async def erase(sql: Sql, user: int) -> None:
    """Erase a person's restrictions. A bar stays, or erasure would be a way round it."""
    await sql.run("DELETE FROM restrictions WHERE person = ? AND kind <> ?", user, Restriction.BAR.value)
    await sql.run("UPDATE admin_log SET member = NULL WHERE member = ?", user)
