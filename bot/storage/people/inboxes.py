"""Stores where each person's direct messages go, and who has lately refused one."""

from typing import Any, NamedTuple

from bot.storage.drivers.base import Sql
from bot.storage.feature import FeatureStore, reads, writes
from bot.storage.tables.games import timestamp


class Inbox(NamedTuple):
    channel: int | None = None
    closed_until: float = 0
    language: str | None = None  # of the last hand that was sent there


class InboxStore(FeatureStore):
    @reads
    async def of(self, sql: Sql, user: int) -> Inbox:
        return await _stored(sql, user) or Inbox()

    @writes
    async def save(self, sql: Sql, user: int, inbox: Inbox) -> None:
        columns = ", ".join(f"{each} = excluded.{each}" for each in inbox._fields)
        update = f"ON CONFLICT (person) DO UPDATE SET {columns}"
        await sql.insert("inboxes (person, channel, closed_until, language)", [(user, *inbox)], update)


async def data(sql: Sql, user: int) -> dict[str, Any] | None:
    if (inbox := await _stored(sql, user)) is None:
        return None
    return {
        "channel": str(inbox.channel) if inbox.channel else None,
        "closed_until": timestamp(inbox.closed_until) if inbox.closed_until else None,
        "language": inbox.language,
    }


async def erase(sql: Sql, user: int) -> None:
    await sql.run("DELETE FROM inboxes WHERE person = ?", user)


async def _stored(sql: Sql, user: int) -> Inbox | None:
    row = await sql.row("SELECT channel, closed_until, language FROM inboxes WHERE person = ?", user)
    return Inbox(*row) if row else None
