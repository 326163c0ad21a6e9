"""Limits pings that ask people to play. Each is counted before it is sent, so no limit is lost in a restart."""

from collections.abc import Collection
from enum import StrEnum
from typing import Any

from bot.storage.boards import standings
from bot.storage.drivers.base import Sql, marks
from bot.storage.feature import FeatureStore, writes
from bot.storage.people import preferences
from bot.storage.servers import restrictions
from bot.storage.servers.restrictions import Restriction
from bot.storage.tables.games import timestamp

HOUR, DAY = 3600, 24 * 3600
# These three count a day's invitations that were not accepted.
MOST_FROM_ONE, MOST_FROM_ALL, MOST_SENT = 2, 5, 30
MOST_CALLED = 50  # their mentions fit one message


class InviteStatus(StrEnum):
    """Whether someone can be invited, and whether with a ping."""

    PING = "ping"
    QUIET = "quiet"  # hold a seat, with no ping
    DECLINED = "declined"
    CLOSED = "closed"  # they have turned invitations off, or are barred


class PingStore(FeatureStore):
    """Keeps recent invitations, and the people who asked to be called to games."""

    async def reach(self, guild: int, sender: int, user: int, now: float) -> InviteStatus:
        return await self._database.read(lambda sql: _reach(sql, guild, sender, user, now))

    @writes
    async def invite(self, sql: Sql, guild: int, table: int, sender: int, user: int, now: float) -> bool:
        """Say whether this person may be pinged, and count the ping if so."""
        if allowed := await _reach(sql, guild, sender, user, now) is InviteStatus.PING:
            row = (user, table, now, sender)
            await sql.insert("invitations (person, table_id, at, sender)", [row], "ON CONFLICT DO NOTHING")
        return allowed

    async def accepted(self, table: int, user: int, sender: int) -> None:
        """Stop counting the sender's and the table's invitations to someone who has accepted."""
        query = "DELETE FROM invitations WHERE person = ? AND (sender = ? OR table_id = ?)"
        await self._database.execute(query, user, sender, table)

    async def declined(self, user: int, sender: int) -> None:
        query = "UPDATE invitations SET declined = 1 WHERE person = ? AND sender = ?"
        await self._database.execute(query, user, sender)

    async def is_on_call(self, guild: int, user: int) -> bool:
        query = "SELECT 1 FROM on_call WHERE guild = ? AND person = ? AND wanted = 1"
        return bool(await self._database.fetch(query, guild, user))

    @writes
    async def set_on_call(self, sql: Sql, guild: int, user: int, on: bool) -> None:
        """Turn calls on or off. The last call is remembered, so that off and on again keeps the hour between two."""
        if on:
            await standings.lock_server(sql, guild)  # only a server that has its own row is ever purged
            await sql.insert("on_call (guild, person)", [(guild, user)], "ON CONFLICT DO NOTHING")
        await sql.run("UPDATE on_call SET wanted = ? WHERE guild = ? AND person = ?", int(on), guild, user)

    @writes
    async def call(self, sql: Sql, guild: int, leave_out: Collection[int], now: float) -> list[int]:
        """Return those on call who have not been called here for an hour, longest wait first, and count the call."""
        await standings.lock_server(sql, guild)
        if due := await _due(sql, guild, leave_out, now):
            update = f"UPDATE on_call SET called_at = ? WHERE guild = ? AND person IN ({marks(due)})"
            await sql.run(update, now, guild, *due)
        return due

    async def would_call(self, guild: int, leave_out: Collection[int], now: float) -> int:
        """Count those whom a call would ping."""
        return len(await self._database.read_one(lambda sql: _due(sql, guild, leave_out, now)))

    async def forget_old(self, now: float) -> None:
        await self._database.execute("DELETE FROM invitations WHERE at <= ?", now - DAY)
        await self._database.execute("DELETE FROM on_call WHERE wanted = 0 AND called_at <= ?", now - HOUR)


async def data(sql: Sql, user: int) -> dict[str, Any]:
    calls = await sql.run("SELECT guild, wanted, called_at FROM on_call WHERE person = ? ORDER BY guild", user)
    query = "SELECT at, person, declined FROM invitations WHERE person = ? OR sender = ? ORDER BY at"
    return {
        "on_call": [
            {"server": str(guild), "wanted": bool(wanted), "last_called": timestamp(at) if at else None}
            for guild, wanted, at in calls
        ],
        "invitations": [
            {"at": timestamp(at), "received": person == user, "declined": bool(declined)}
            for at, person, declined in await sql.run(query, user, user)
        ],
    }


async def erase(sql: Sql, user: int) -> None:
    """Erase a person's invitations and calls. Pings that they sent still count toward what others may get."""
    for table in ("on_call", "invitations"):
        await sql.run(f"DELETE FROM {table} WHERE person = ?", user)
    await sql.run("UPDATE invitations SET sender = NULL WHERE sender = ?", user)


async def _due(sql: Sql, guild: int, leave_out: Collection[int], now: float) -> list[int]:
    query = """SELECT person FROM on_call WHERE guild = ? AND wanted = 1 AND called_at <= ?
        AND person NOT IN (SELECT person FROM restrictions WHERE guild = ? AND kind = ?) ORDER BY called_at, person"""
    willing = await sql.column(query, guild, now - HOUR, guild, Restriction.BAR.value)
    return [user for user in willing if user not in leave_out][:MOST_CALLED]


async def _reach(sql: Sql, guild: int, sender: int, user: int, now: float) -> InviteStatus:
    chosen = await preferences.chosen(sql, user)
    if (chosen and not chosen.invitations) or await restrictions.applies(sql, guild, Restriction.BAR, user):
        return InviteStatus.CLOSED
    got = await sql.run("SELECT sender, at, declined FROM invitations WHERE person = ? AND at > ?", user, now - DAY)
    theirs = [(at, declined) for by, at, declined in got if by == sender]
    if any(declined for _, declined in theirs):
        return InviteStatus.DECLINED
    sent = await sql.value("SELECT count(*) FROM invitations WHERE sender = ? AND at > ?", sender, now - DAY)
    too_many = len(theirs) >= MOST_FROM_ONE or len(got) >= MOST_FROM_ALL or sent >= MOST_SENT
    return InviteStatus.QUIET if too_many or any(at > now - HOUR for at, _ in theirs) else InviteStatus.PING
