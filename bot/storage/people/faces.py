"""Stores which avatar each member of a server has, by Discord's name for it. The pictures are never stored."""

from collections.abc import Collection, Mapping
from typing import NamedTuple

from bot.storage import scopes
from bot.storage.drivers.base import Sql, marks
from bot.storage.feature import FeatureStore, reads, writes
from bot.storage.servers import fool_roles, restrictions


class StoredFaces(NamedTuple):
    """What a server's pictures need from storage."""

    capped: frozenset[int]  # the latest fools, unless they are hidden
    hidden: frozenset[int]
    avatars: dict[int, str | None]  # of those who were asked for and have played here


class FaceStore(FeatureStore):
    @reads
    async def of(self, sql: Sql, guild: int, users: Collection[int]) -> StoredFaces:
        hidden = frozenset(await restrictions.members(sql, guild, restrictions.Restriction.HIDE))
        query = f"SELECT person, avatar FROM members WHERE guild = ? AND person IN ({marks(list(users))})"
        avatars = {row[0]: row[1] for row in await sql.run(query, guild, *users)} if users else {}
        return StoredFaces(frozenset(await fool_roles.latest_fools(sql, guild)) - hidden, hidden, avatars)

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
