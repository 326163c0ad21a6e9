"""Nights: the open ones whole, and of the others their plan, their titles and which games were theirs."""

import json
import re
from functools import partial
from typing import Any, NamedTuple

from bot.shards import Shards
from bot.storage.drivers.base import Database, Sql
from bot.storage.errors import StillSignedUp
from bot.storage.games import timestamp

_COLUMNS = "id, guild, channel, plan, state"
_SAVE = f"""INSERT INTO nights ({_COLUMNS}, people, ended, champion, fool) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET state = excluded.state, people = excluded.people, ended = excluded.ended,
        champion = excluded.champion, fool = excluded.fool"""


class StoredNight(NamedTuple):
    id: int
    guild: int
    channel: int
    plan: str  # JSON that only bot.nights reads, with nothing personal in it
    state: str | None  # the same, with people in it. None once it is retired


class NightChange(NamedTuple):
    night: StoredNight
    people: tuple[int, ...] = ()  # those who cannot be erased while it is open
    new_games: tuple[tuple[int, int | None], ...] = ()  # each one's id and round, which is None for the final
    ended: float | None = None
    champion: int | None = None
    fool: int | None = None


class Nights:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def save(self, change: NightChange) -> None:
        await self._database.write(partial(_save, change))

    async def load_open(self, shards: Shards) -> list[StoredNight]:
        rows = await self._database.fetch(f"SELECT {_COLUMNS} FROM nights WHERE state IS NOT NULL ORDER BY id")
        return [night for row in rows if shards.owns((night := StoredNight(*row)).guild)]

    async def load(self, night_id: int) -> StoredNight | None:
        rows = await self._database.fetch(f"SELECT {_COLUMNS} FROM nights WHERE id = ?", night_id)
        return StoredNight(*rows[0]) if rows else None

    async def retire(self, night_id: int) -> None:
        await self._database.execute("UPDATE nights SET state = NULL, people = '' WHERE id = ?", night_id)


async def _save(change: NightChange, sql: Sql) -> None:
    people = "".join(f"<{user}>" for user in change.people)
    await sql.run(_SAVE, *change.night, people, change.ended, change.champion, change.fool)
    games = [(game, change.night.id, change.night.guild, round) for game, round in change.new_games]
    await sql.insert("night_games", games, "ON CONFLICT DO NOTHING")


async def titles(sql: Sql, guild: int, user: int) -> tuple[int, int]:
    """How often a member has been the champion, and the Fool of the Night."""
    query = "SELECT champion, fool FROM nights WHERE guild = ? AND (champion = ? OR fool = ?)"
    rows = await sql.run(query, guild, user, user)
    return sum(champion == user for champion, _ in rows), sum(fool == user for _, fool in rows)


async def data(sql: Sql, user: int) -> list[dict[str, Any]]:
    """The nights that know of a person. One that removed them from its sign-up has only their id."""
    rows = await sql.run(
        """SELECT id, guild, channel, state, people, ended, champion, fool FROM nights
        WHERE champion = ? OR fool = ? OR state LIKE ? ORDER BY id""",
        *(user, user, f"%{user}%"),
    )
    whole_number = re.compile(rf"(?<![\d.]){user}(?![\d.])")
    return [
        {
            "server": str(guild),
            "channel": str(channel),
            "night": str(night),
            "signed_up": f"<{user}>" in people,
            "entered_as": _entry(state, user),
            "ended": None if ended is None else timestamp(ended),
            "champion": champion == user,
            "fool": fool == user,
        }
        for night, guild, channel, state, people, ended, champion, fool in rows
        if user in (champion, fool) or whole_number.search(state)
    ]


def _entry(state: str | None, user: int) -> dict[str, Any] | None:
    """What an open night calls them. Their scores there follow from their seats, which the download lists."""
    own = (each for each in json.loads(state or "{}").get("entrants", ()) if each["user"] == user)
    return next(({name: each[name] for name in ("name", "username", "language")} for each in own), None)


async def erase(sql: Sql, user: int) -> None:
    query = "SELECT channel FROM nights WHERE state IS NOT NULL AND people LIKE ? ORDER BY id"
    if channel := await sql.value(query, f"%<{user}>%"):
        raise StillSignedUp(channel)
    for title in ("champion", "fool"):
        await sql.run(f"UPDATE nights SET {title} = NULL WHERE {title} = ?", user)
