"""Stores which avatar each member of a server has, by Discord's name for it. The pictures are never stored."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.storage import scopes
from bot.storage.drivers.base import Sql, marks
from bot.storage.feature import FeatureStore, writes
from bot.storage.servers.fool_roles import FROM_LATEST_FOOLS
from bot.storage.servers.restrictions import Restriction


class StoredFaces(NamedTuple):
    """What a server's pictures need from storage."""

    capped: frozenset[int]  # the latest fools, unless they are hidden
    hidden: frozenset[int]
    avatars: dict[int, str | None]  # of those who were asked for and have played here


class FaceStore(FeatureStore):
    async def of(self, guild: int, users: Collection[int]) -> StoredFaces:
        """Read a server's faces in one statement, since every join asks for them and other taps queue behind it."""
        query = f"""SELECT 'member', person, avatar FROM members
                WHERE guild = ? AND person IN ({marks(list(users)) or "NULL"})
            UNION ALL SELECT 'hidden', person, NULL FROM restrictions WHERE guild = ? AND kind = '{Restriction.HIDE}'
            UNION ALL SELECT 'fool', s.person, NULL {FROM_LATEST_FOOLS}"""
        found: dict[str, dict[int, str | None]] = {"member": {}, "hidden": {}, "fool": {}}
        for kind, person, avatar in await self._database.fetch(query, guild, *users, guild, guild, guild):
            found[kind][person] = avatar
        hidden = frozenset(found["hidden"])
        return StoredFaces(frozenset(found["fool"]) - hidden, hidden, found["member"])

    @writes
    async def update(self, sql: Sql, guild: int, avatars: Mapping[int, str | None]) -> None:
        """Note new avatars. Nothing is stored about someone who has never played here, or has been erased."""
        for user, avatar in sorted(avatars.items()):
            sql.defer("UPDATE members SET avatar = ? WHERE guild = ? AND person = ?", avatar, guild, user)


async def data(sql: Sql, user: int) -> list[dict[str, str | None]]:
    rows = await sql.run(
        "SELECT guild, avatar FROM members WHERE person = ? AND avatar IS NOT NULL ORDER BY guild", user
    )
    return [{**scopes.named(guild), "avatar": avatar} for guild, avatar in rows]
