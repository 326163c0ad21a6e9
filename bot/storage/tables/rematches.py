"""Stores what a table hands on to its rematch, and the queue for the channel's next table, in `company`."""

from typing import Any

from bot.storage import scopes
from bot.storage.drivers.base import Sql
from bot.storage.servers import restrictions
from bot.storage.servers.restrictions import Restriction
from bot.storage.tables.rows import QueuedPlayer, RematchState

KEPT = 7 * 24 * 3600  # seconds
_HOST, _NEXT, _REMOVED = "host", "next", "removed"
# Those whom a host kept out of their latest game. Play again on an earlier result would otherwise be a way back in.
_REMOVED_SINCE = f"""SELECT person FROM company WHERE role = '{_REMOVED}' AND game = (
    SELECT game FROM company WHERE role = '{_HOST}' AND person = ? AND guild = ? AND game <> ? AND at >= ?
    ORDER BY at DESC LIMIT 1) ORDER BY number"""
# A person's place in a channel's queue. Older rows name no channel.
_FROM_QUEUE = f"FROM company WHERE person = ? AND role = '{_NEXT}' AND guild = ? AND (channel = ? OR channel IS NULL)"


async def keep(sql: Sql, guild: int, channel: int | None, state: RematchState) -> None:
    roles = [(_HOST, QueuedPlayer(state.host))] if state.host else []
    roles += [(_NEXT, each) for each in state.queue]
    roles += [(_REMOVED, QueuedPlayer(user)) for user in state.removed]
    rows = [(state.game, number, guild, channel, state.at, role, *who) for number, (role, who) in enumerate(roles)]
    await sql.run("DELETE FROM company WHERE game = ?", state.game)
    await sql.insert("company (game, number, guild, channel, at, role, person, name, username, language, games)", rows)


async def read(guild: int, game: int, sql: Sql) -> RematchState:
    query = "SELECT at, role, person, name, username, language, games FROM company WHERE game = ? ORDER BY number"
    rows = await sql.run(query, game)
    host = next((user for _, role, user, *_ in rows if role == _HOST), None)
    removed = [user for _, role, user, *_ in rows if role == _REMOVED]
    removed += await sql.column(_REMOVED_SINCE, host, guild, game, rows[0][0]) if host else []
    queue = tuple(QueuedPlayer(*who) for _, role, *who in rows if role == _NEXT)
    barred = await restrictions.members(sql, guild, Restriction.BAR)
    return RematchState(game, rows[0][0] if rows else 0, host, queue, tuple(dict.fromkeys(removed)), tuple(barred))


async def queue(guild: int, channel: int, since: float, sql: Sql) -> list[QueuedPlayer]:
    """Return those whom the channel's closed tables have left waiting, longest first. It takes one statement."""
    query = f"""SELECT person, name, username, language, games FROM company
        WHERE channel = ? AND role = '{_NEXT}' AND at >= ?
            AND person NOT IN (SELECT person FROM restrictions WHERE guild = ? AND kind = '{Restriction.BAR}')
        ORDER BY at, game, number"""
    return [QueuedPlayer(*row) for row in await sql.run(query, channel, since, guild)]


def dequeue(sql: Sql, guild: int, channel: int | None, user: int) -> None:
    sql.defer(f"DELETE {_FROM_QUEUE}", user, guild, channel)


async def leave_queue(guild: int, channel: int, user: int, sql: Sql) -> bool:
    """Take a person out of the channel's queue, and say whether they were in it."""
    if found := bool(await sql.run(f"SELECT 1 {_FROM_QUEUE}", user, guild, channel)):
        dequeue(sql, guild, channel, user)
    return found


async def data(sql: Sql, user: int) -> list[dict[str, Any]]:
    rows = await sql.run("SELECT guild, role, name, username FROM company WHERE person = ? ORDER BY game", user)
    return [
        {**scopes.named(guild), "as": role, "name": name, "username": username} for guild, role, name, username in rows
    ]


async def erase(sql: Sql, user: int) -> None:
    await sql.run("DELETE FROM company WHERE person = ?", user)
