"""Finds what has happened since a backup by comparing it with later databases.

This covers a backup that is older than the journal, and needs nothing to be kept about anyone.
"""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from bot.storage.drivers.base import Database, Sql, marks
from bot.storage.errors import StorageError
from bot.storage.journal import JournalKind, JournalNotes
from bot.storage.lifecycle.opening import open_read_only

_PAGE = 500
_NIGHTS, _TEAM_ROLES, _WEEKS, _MORNINGS = 5, 6, 7, 11  # the schemas that added them


async def compare(backup: Path, others: Iterable[Path], notes: JournalNotes) -> set[int]:
    """Add to the notes from whatever can be read of the others, and return who has been erased since the backup."""
    erased: set[int] = set()
    old, _ = await open_read_only(str(backup))
    async with old:
        for file in others:
            with suppress(StorageError):
                other, version = await open_read_only(str(file))
                async with other:
                    with suppress(StorageError):
                        await _find_erased(erased, old, other)
                    await _note_what_was_shown(notes, version, old, other)
    return erased


async def _find_erased(erased: set[int], old: Database, other: Database) -> None:
    """Add to `erased` everyone who has a seat in the backup that is anonymous in the other database."""
    anonymous = {(game, seat) for game, seat in await other.fetch("SELECT game, seat FROM seats WHERE person < 0")}
    games = sorted({game for game, _ in anonymous})
    for start in range(0, len(games), _PAGE):
        page = games[start : start + _PAGE]
        query = f"SELECT game, seat, person FROM seats WHERE person > 0 AND game IN ({marks(page)})"
        rows = await old.fetch(query, *page)
        erased.update(person for game, seat, person in rows if (game, seat) in anonymous)


async def _note_what_was_shown(notes: JournalNotes, version: int, old: Database, other: Database) -> None:
    tables, nights = await old.fetch("SELECT id, guild FROM open_tables"), []
    with suppress(StorageError):  # the backup is from before there were nights
        nights = list(await old.fetch("SELECT id FROM nights WHERE state IS NOT NULL"))

    async def read(sql: Sql) -> None:
        for table, guild in tables:
            query = "SELECT max(g.id) FROM games g JOIN results r ON r.game = g.id WHERE g.guild = ? AND g.match_id = ?"
            if game := await sql.value(query, guild, table):
                notes[JournalKind.GAME_OVER][table] = max(game, notes[JournalKind.GAME_OVER].get(table, 0))
        if version >= _NIGHTS:
            over = set(await sql.column("SELECT id FROM nights WHERE state IS NULL"))
            notes[JournalKind.NIGHT_OVER].update((night, None) for (night,) in nights if night in over)
        if version >= _TEAM_ROLES:
            worn: dict[int, list[list[int]]] = {}
            for guild, *wearer in await sql.run("SELECT guild, role, person, given FROM role_wearers"):
                worn.setdefault(guild, []).append(wearer)
            notes[JournalKind.ROLES] = worn | notes[JournalKind.ROLES]
        if version >= _WEEKS:
            for guild, week in await sql.run("SELECT guild, weekly_done FROM servers WHERE weekly_done > 0"):
                notes[JournalKind.WEEK][guild] = max(week, notes[JournalKind.WEEK].get(guild, 0))
        if version >= _MORNINGS:
            query = "SELECT guild, morning_done, morning_posted, mornings_ignored FROM servers WHERE morning_done > 0"
            for guild, *mornings in await sql.run(query):
                notes[JournalKind.MORNING][guild] = max(mornings, notes[JournalKind.MORNING].get(guild, []))

    await other.read(read)
