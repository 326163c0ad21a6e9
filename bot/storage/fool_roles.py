"""Who should wear each server's fool role, and which changes Discord has yet to make.

A change is stored before it is asked for and ticked off afterwards, so neither a refusal nor a kill loses it.
"""

from dataclasses import dataclass
from functools import partial

from bot.shards import Shards
from bot.storage import standings
from bot.storage.board_rows import Wearer
from bot.storage.boards import latest_fool
from bot.storage.drivers.base import Database, Row, Sql

_REMOVALS = "role_removals (guild, role, person)"
_TICK_OFF = "DELETE FROM role_removals WHERE guild = ? AND role = ? AND person = ?"


@dataclass(frozen=True, slots=True)
class RoleChanges:
    wearer: Wearer | None
    given: bool  # Discord has given the wearer the role
    removals: tuple[Wearer, ...]


class FoolRoles:
    def __init__(self, database: Database) -> None:
        self._database = database

    async def servers(self, shards: Shards) -> list[int]:
        """These shards' servers that have a fool role, or one to take back."""
        rows = await self._database.fetch(
            """SELECT guild FROM servers WHERE fool_role IS NOT NULL OR worn_by IS NOT NULL
            UNION SELECT guild FROM role_removals"""
        )
        return [guild for (guild,) in rows if shards.owns(guild)]

    async def changes(self, guild: int) -> RoleChanges:
        return await self._database.read(partial(_changes, guild))

    async def removals_from(self, user: int) -> list[Wearer]:
        return await self._database.read(lambda sql: removals_from(sql, user))

    async def pass_on(self, guild: int, role: int | None) -> None:
        """Make the latest fool the wearer of this role, and note that the last wearer is to lose theirs."""

        async def due(sql: Sql) -> Wearer | None:
            fool = await latest_fool(guild, sql) if role else None
            return Wearer(guild=guild, role=role, user=fool) if role and fool else None

        async def is_settled(sql: Sql) -> bool:
            return (await _changes(guild, sql)).wearer == await due(sql)

        async def write(sql: Sql) -> None:
            await standings.lock_server(sql, guild)  # an erasure must not come between finding the fool and this
            old, new = (await _changes(guild, sql)).wearer, await due(sql)
            if old:
                await owe_removal(sql, old)
            if new:
                await sql.run(_TICK_OFF, *_key(new))
            await set_wearer(sql, guild, new)

        if not await self._database.read(is_settled):
            await self._database.write(write)

    async def set_given(self, wearer: Wearer, given: bool) -> bool:
        """False if they have stopped being the wearer meanwhile. The role is then to be taken back."""

        async def write(sql: Sql) -> bool:
            await standings.lock_server(sql, wearer.guild)
            if (await _changes(wearer.guild, sql)).wearer != wearer:
                await owe_removal(sql, wearer)
                return False
            await sql.run("UPDATE servers SET worn_given = ? WHERE guild = ?", int(given), wearer.guild)
            return True

        return await self._database.write(write)

    async def owe_removal(self, wearer: Wearer) -> None:
        await self._database.write(lambda sql: owe_removal(sql, wearer))

    async def removed(self, wearer: Wearer) -> None:
        await self._database.execute(_TICK_OFF, *_key(wearer))


def wearer_from(row: Row) -> Wearer:
    guild, role, user = row
    return Wearer(guild=guild, role=role, user=user)


async def set_wearer(sql: Sql, guild: int, wearer: Wearer | None) -> None:
    role, user = (wearer.role, wearer.user) if wearer else (None, None)
    await sql.run("UPDATE servers SET worn_role = ?, worn_by = ?, worn_given = 0 WHERE guild = ?", role, user, guild)


async def worn_by(sql: Sql, user: int) -> list[Wearer]:
    rows = await sql.run("SELECT guild, worn_role, worn_by FROM servers WHERE worn_by = ? ORDER BY guild", user)
    return list(map(wearer_from, rows))


async def removals_from(sql: Sql, user: int) -> list[Wearer]:
    rows = await sql.run("SELECT guild, role, person FROM role_removals WHERE person = ? ORDER BY guild, role", user)
    return list(map(wearer_from, rows))


async def owe_removal(sql: Sql, wearer: Wearer) -> None:
    await sql.insert(_REMOVALS, [_key(wearer)], "ON CONFLICT DO NOTHING")


def _key(wearer: Wearer) -> Row:
    return wearer.guild, wearer.role, wearer.user


async def _changes(guild: int, sql: Sql) -> RoleChanges:
    query = "SELECT worn_given, guild, worn_role, worn_by FROM servers WHERE guild = ? AND worn_by IS NOT NULL"
    given, *worn = await sql.row(query, guild) or (0,)
    owed = await sql.run("SELECT guild, role, person FROM role_removals WHERE guild = ? ORDER BY role, person", guild)
    wearer = wearer_from(worn) if worn else None
    return RoleChanges(wearer=wearer, given=bool(given), removals=tuple(map(wearer_from, owed)))
