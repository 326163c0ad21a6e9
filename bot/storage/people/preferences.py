"""Stores a person's own settings, which are the same in every server."""

from collections.abc import Sequence
from typing import NamedTuple

from bot.storage.drivers.base import Sql, marks
from bot.storage.feature import FeatureStore, reads, writes


class Preferences(NamedTuple):
    pictures: bool = True
    card_words: bool = False  # for a screen reader
    by_suit: bool = False
    invitations: bool = True
    reactions: bool = True  # whether their hand shows other people's
    face: bool = True  # whether pictures show their avatar
    direct_messages: bool = True  # whether a slow game's turns come that way
    auto_throw: bool = False  # Throw in for me, as they last set it on a slow game's hand


_COLUMNS = ", ".join(Preferences._fields)


class PreferenceStore(FeatureStore):
    async def revision(self) -> int:
        """Return a number that rises whenever anyone's preferences change."""
        return await self._database.read(_revision)

    @reads
    async def everyone(self, sql: Sql) -> tuple[int, dict[int, Preferences]]:
        """Return the revision, and the preferences of all who have chosen any."""
        rows = await sql.run(f"SELECT person, {_COLUMNS} FROM preferences")
        return await _revision(sql), {person: Preferences(*map(bool, rest)) for person, *rest in rows}

    async def auto_throwers(self, users: Sequence[int]) -> list[int]:
        """Return those of these people who keep Throw in for me on."""
        query = f"SELECT person FROM preferences WHERE auto_throw = 1 AND person IN ({marks(users)})"
        return await self._database.read_one(lambda sql: sql.column(query, *users))

    @writes
    async def choose(self, sql: Sql, user: int, name: str, value: bool) -> None:
        """Set one field of a person's Preferences."""
        if name not in Preferences._fields:
            raise ValueError(f"{name!r} is not a preference")
        await _revise(sql)
        update = f"ON CONFLICT (person) DO UPDATE SET {name} = excluded.{name}"
        await sql.insert(f"preferences (person, {name})", [(user, int(value))], update)


async def chosen(sql: Sql, user: int) -> Preferences | None:
    row = await sql.row(f"SELECT {_COLUMNS} FROM preferences WHERE person = ?", user)
    return Preferences(*map(bool, row)) if row else None


async def erase(sql: Sql, user: int) -> None:
    if await chosen(sql, user):
        await _revise(sql)
        await sql.run("DELETE FROM preferences WHERE person = ?", user)


async def _revision(sql: Sql) -> int:
    return await sql.value("SELECT revision FROM preferences_revision") or 0


async def _revise(sql: Sql) -> None:
    update = "ON CONFLICT (id) DO UPDATE SET revision = preferences_revision.revision + 1"
    await sql.insert("preferences_revision (id, revision)", [(1, 1)], update)
