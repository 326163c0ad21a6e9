"""Deletes the data of a place whose lifetime is over, a little at a time so that no table waits."""

import logging
from collections.abc import Container
from functools import partial

from bot.shards import Shards
from bot.storage import puzzles
from bot.storage.boards import standings
from bot.storage.drivers.base import Database, Sql, marks
from bot.storage.journal import Journal, JournalKind
from bot.storage.servers import lifetime

log = logging.getLogger(__name__)

_GAMES_AT_ONCE = 50
_PEOPLE_AT_ONCE = 50


async def departed(
    database: Database, journal: Journal, shards: Shards, now: float, spared: Container[int]
) -> list[int]:
    """Purge each place that is due. A failure is raised only after the others have had their turn."""
    due = lifetime.cutoffs(now)
    purged, failure = [], None
    for (guild,) in await database.fetch(f"SELECT guild FROM servers WHERE {lifetime.IS_DUE} ORDER BY guild", *due):
        if not shards.owns(guild) or guild in spared:
            continue
        try:
            await journal.note(JournalKind.LEFT, guild)  # so that no backup is kept for the sake of its lost games
            await database.execute(f"UPDATE servers SET purging = 1 WHERE guild = ? AND {lifetime.IS_DUE}", guild, *due)
            if await finish(database, guild):
                log.info("Deleted the data of place %s, where the bot is not a member and nobody plays", guild)
                purged.append(guild)
        except Exception as error:
            failure = failure or error
    if failure:
        raise failure
    return purged


async def finish(database: Database, guild: int) -> bool:
    """Carry a purge to its end, and say whether one had been begun."""
    begun = False
    while await database.write_slowly(partial(_step, guild)):
        begun = True
    return begun


async def _step(guild: int, sql: Sql) -> bool:
    if not await sql.row("SELECT 1 FROM servers WHERE guild = ? AND purging = 1", guild):
        return False
    await standings.restart_recounts(sql, guild)
    for table in ("recounts", "open_tables", "nights", "night_games"):
        await sql.run(f"DELETE FROM {table} WHERE guild = ?", guild)
    if games := await sql.column("SELECT id FROM games WHERE guild = ? LIMIT ?", guild, _GAMES_AT_ONCE):
        for table, column in (("moves", "game"), ("seats", "game"), ("results", "game"), ("games", "id")):
            await sql.run(f"DELETE FROM {table} WHERE {column} IN ({marks(games)})", *games)
    elif board := await sql.row("SELECT period, era FROM standings WHERE guild = ? LIMIT 1", guild):
        await sql.run(f"DELETE FROM standings WHERE {standings.ON_BOARD}", guild, *board)
    elif people := await sql.column("SELECT person FROM members WHERE guild = ? LIMIT ?", guild, _PEOPLE_AT_ONCE):
        await puzzles.leave(sql, guild, people)
        for table in ("rivals", "members"):
            await sql.run(f"DELETE FROM {table} WHERE guild = ? AND person IN ({marks(people)})", guild, *people)
    else:
        for table in ("admin_log", "on_call", "company", "restrictions", "role_removals", "role_wearers", "servers"):
            await sql.run(f"DELETE FROM {table} WHERE guild = ?", guild)
    return True
