"""Stores who should wear each server's fool role, and which changes Discord has yet to make.

A change is stored before it is asked for and marked done afterwards, so neither a refusal nor a kill loses it.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import NamedTuple

from bot.shards import Shards
from bot.storage.boards import standings
from bot.storage.drivers.base import Row, Sql
from bot.storage.feature import FeatureStore
from bot.storage.journal import JournalKind
from bot.storage.tables.games import COUNTS, IS_FOOL

_ONE = "guild = ? AND role = ? AND person = ?"
_DELETE_REMOVAL = f"DELETE FROM role_removals WHERE {_ONE}"
_FROM_FOOLS = f"FROM results r JOIN seats s ON s.game = r.game AND {IS_FOOL} WHERE r.guild = ?"
# The seats of `latest_fools`. It takes the server twice.
FROM_LATEST_FOOLS = f"""{_FROM_FOOLS} AND s.person > 0 AND r.number = (SELECT r.number {_FROM_FOOLS}
    AND r.people > 1 AND r.fool IS NOT NULL AND {COUNTS} AND s.solo = 0 AND s.person IS NOT NULL
    ORDER BY r.number DESC LIMIT 1)"""


class Wearer(NamedTuple):
    """Someone who was last given a server's fool role."""

    guild: int
    role: int
    user: int


@dataclass(frozen=True, slots=True)
class RoleChanges:
    """Who should have a server's fool role, and who must lose it."""

    wearers: Mapping[Wearer, bool]  # the fool or a team of them, and whether Discord has given each the role
    removals: tuple[Wearer, ...]


class FoolRoleStore(FeatureStore):
    async def servers(self, shards: Shards) -> list[int]:
        """Return these shards' servers that have a fool role, or one to take back."""
        query = """SELECT guild FROM servers WHERE fool_role IS NOT NULL
            UNION SELECT guild FROM role_wearers UNION SELECT guild FROM role_removals"""
        return [guild for (guild,) in await self._database.fetch(query) if shards.owns(guild)]

    async def changes(self, guild: int) -> RoleChanges:
        return await self._database.read(partial(_changes, guild))

    async def removals_from(self, user: int) -> list[Wearer]:
        return await self._database.read(lambda sql: removals_from(sql, user))

    async def pass_on(self, guild: int, role: int | None) -> None:
        """Make the latest fools the wearers of this role, and note that the last wearers are to lose theirs."""

        async def due(sql: Sql) -> set[Wearer]:
            return {Wearer(guild, role, fool) for fool in await latest_fools(sql, guild)} if role else set()

        async def is_settled(sql: Sql) -> bool:
            return set((await _changes(guild, sql)).wearers) == await due(sql)

        async def write(sql: Sql) -> None:
            await standings.lock_server(sql, guild)  # an erasure must not come between finding the fool and this
            old, new = set((await _changes(guild, sql)).wearers), await due(sql)
            for wearer in old - new:
                await owe_removal(sql, wearer)
                await sql.run(f"DELETE FROM role_wearers WHERE {_ONE}", *wearer)
            for wearer in new - old:
                await sql.run(_DELETE_REMOVAL, *wearer)
                await sql.insert("role_wearers (guild, role, person, given)", [(*wearer, 0)])

        if not await self._database.read(is_settled):
            await self._database.write(write)
            await self._note(guild)

    async def set_given(self, wearer: Wearer, given: bool) -> bool:
        """Store whether a wearer has the role. If they are no longer a wearer, queue its removal and return False."""

        async def write(sql: Sql) -> bool:
            await standings.lock_server(sql, wearer.guild)
            if wearer not in (await _changes(wearer.guild, sql)).wearers:
                await owe_removal(sql, wearer)
                return False
            await sql.run(f"UPDATE role_wearers SET given = ? WHERE {_ONE}", int(given), *wearer)
            return True

        still_wearer = await self._database.write(write)
        await self._note(wearer.guild)
        return still_wearer

    async def owe_removal(self, wearer: Wearer) -> None:
        await self._database.write(lambda sql: owe_removal(sql, wearer))

    async def removed(self, wearer: Wearer) -> None:
        await self._database.execute(_DELETE_REMOVAL, *wearer)
        await self._note(wearer.guild)

    async def _note(self, guild: int) -> None:
        """Write who may have the role to the journal, since Discord cannot be asked that after a restore."""
        changes = await self.changes(guild)
        everyone = dict.fromkeys(changes.removals, False) | dict(changes.wearers)
        noted = [(each.role, each.user, given) for each, given in everyone.items()]
        await self._journal.note(JournalKind.ROLES, guild, noted)


async def catch_up(sql: Sql, guild: int, noted: Sequence[Row]) -> None:
    """Take the role back from those who got it after the backup, and give it again to those who lost it."""
    actual = {Wearer(guild=guild, role=role, user=user): given for role, user, given in noted}
    stored = (await _changes(guild, sql)).wearers
    for wearer in actual.keys() - stored.keys():
        await owe_removal(sql, wearer)
    for wearer in stored:
        if not actual.get(wearer):
            await sql.run(f"UPDATE role_wearers SET given = 0 WHERE {_ONE}", *wearer)


async def worn_by(sql: Sql, user: int) -> list[Wearer]:
    rows = await sql.run("SELECT guild, role, person FROM role_wearers WHERE person = ? ORDER BY guild", user)
    return [Wearer(*row) for row in rows]


async def removals_from(sql: Sql, user: int) -> list[Wearer]:
    rows = await sql.run("SELECT guild, role, person FROM role_removals WHERE person = ? ORDER BY guild, role", user)
    return [Wearer(*row) for row in rows]


async def owe_removal(sql: Sql, wearer: Wearer) -> None:
    await sql.insert("role_removals (guild, role, person)", [wearer], "ON CONFLICT DO NOTHING")


async def latest_fools(sql: Sql, guild: int) -> list[int]:
    """Return the fools of the latest game that a person lost to other people, except any who have been erased."""
    return await sql.column(f"SELECT s.person {FROM_LATEST_FOOLS} ORDER BY s.seat", guild, guild)


async def _changes(guild: int, sql: Sql) -> RoleChanges:
    worn = await sql.run("SELECT guild, role, person, given FROM role_wearers WHERE guild = ? ORDER BY person", guild)
    owed = await sql.run("SELECT guild, role, person FROM role_removals WHERE guild = ? ORDER BY role, person", guild)
    wearers = {Wearer(*key): bool(given) for *key, given in worn}
    return RoleChanges(wearers=wearers, removals=tuple(Wearer(*row) for row in owed))
