"""Stores each person's latest name in each server where they have played."""

from collections.abc import Collection, Iterable

from bot.storage.drivers.base import Sql, marks
from bot.storage.tables.rows import Player

_ALIKE = 19  # characters; screens cut a long name after these
_KEEP_USERNAME = "coalesce(nullif({}, ''), members.username)"  # a table that an older release saved has none


def enrol(sql: Sql, guild: int, players: Iterable[Player]) -> None:
    query = f"""INSERT INTO members (guild, person, name, username) VALUES (?, ?, ?, ?) ON CONFLICT (guild, person)
        DO UPDATE SET name = excluded.name, username = {_KEEP_USERNAME.format("excluded.username")}"""
    for player in players:
        if player.user:
            sql.defer(query, guild, player.user, player.name, player.username)


async def rename(sql: Sql, guild: int, player: Player) -> None:
    """Update a member's names. Nothing is stored about someone who has never played here, or has been erased."""
    query = f"UPDATE members SET name = ?, username = {_KEEP_USERNAME.format('?')} WHERE guild = ? AND person = ?"
    await sql.run(query, player.name, player.username, guild, player.user)


async def rename_seats(sql: Sql, guild: int, game: int, players: Iterable[Player]) -> None:
    """Store the names that changed during a game. Any other name may be older than the board's."""
    dealt_as = {row[0]: row[1] for row in await sql.run("SELECT person, name FROM seats WHERE game = ?", game)}
    for player in players:
        if player.user and dealt_as.get(player.user, player.name) != player.name:
            await sql.run("UPDATE seats SET name = ? WHERE game = ? AND person = ?", player.name, game, player.user)
            await rename(sql, guild, player)


async def member(sql: Sql, guild: int, person: int) -> Player | None:
    row = await sql.row("SELECT name, username FROM members WHERE guild = ? AND person = ?", guild, person)
    return Player(person, row[0], username=row[1]) if row else None


async def namesakes(sql: Sql, guild: int, names: Collection[str]) -> tuple[Player, ...]:
    """Return everyone in the server whose name is one of these, or begins as one of the long ones does."""
    beginnings = sorted({name[:_ALIKE] for name in names})
    if not beginnings:
        return ()
    query = f"""SELECT person, name, username FROM members
        WHERE guild = ? AND substr(name, 1, {_ALIKE}) IN ({marks(beginnings)}) ORDER BY person"""
    rows = await sql.run(query, guild, *beginnings)
    return tuple(Player(person, name, username=username) for person, name, username in rows)
