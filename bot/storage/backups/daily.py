"""Makes a backup each day (in UTC), and keeps it for a week."""

import asyncio
import glob
import logging
import re
import shutil
import time
from collections.abc import Awaitable, Callable
from datetime import UTC, date, datetime, timedelta
from pathlib import Path
from typing import NamedTuple

from bot.storage.errors import StorageError
from bot.storage.journal import Journal, JournalKind
from bot.storage.lifecycle import schema
from bot.storage.lifecycle.atomic_files import DRAFT_PREFIX
from bot.storage.lifecycle.location import backups_of, file_path, is_postgres
from bot.storage.lifecycle.opening import open_read_only
from bot.storage.lifecycle.transfer import back_up
from bot.storage.store import Store
from bot.tasks import Tasks

log = logging.getLogger(__name__)

KEPT_DAYS = 7
_HOUR = 3600
_DATED = re.compile(r"(\d{4}-\d\d-\d\d)(\.db|-replaced-\w+)")


class BackupCopy(NamedTuple):
    """A copy of the database that the bot made."""

    day: str
    changed: float
    path: Path  # what is deleted: the file, or the folder that holds it with its log
    file: Path


def day_of(instant: float) -> date:
    return datetime.fromtimestamp(instant, UTC).date()


async def keep_backups(
    store: Store,
    location: str,
    *,
    daily: bool,
    now: Callable[[], float] = time.time,
    sleep: Callable[[float], Awaitable[None]] = asyncio.sleep,
) -> None:
    """Back up and delete old copies until cancelled. Old ones go even without `daily`, as erasures require."""
    contained = Tasks(asyncio.sleep, StorageError, OSError).contained
    while True:
        today = day_of(now())
        with contained("Deleting old backups"):
            await _delete_old(store, location, today)
        if daily and not is_postgres(location):
            with contained("Today's backup"):
                await _copy(file_path(location), today)
        await sleep(_HOUR - now() % _HOUR)


def copies_of(database: Path) -> list[BackupCopy]:
    """Return the bot's copies of a database, newest first, by the day in their names, which survives a move."""
    copies = [
        BackupCopy(dated[1], path.stat().st_mtime, path, path / database.name if path.is_dir() else path)
        for path in backups_of(database).glob("*")
        if (dated := _DATED.fullmatch(path.name))
    ]
    for path in database.parent.glob(f"{glob.escape(database.name)}.schema-*.bak"):
        copies.append(BackupCopy(day_of(changed := path.stat().st_mtime).isoformat(), changed, path, path))
    return sorted(copies, reverse=True)


async def _copy(database: Path, today: date) -> None:
    file = backups_of(database) / f"{today}.db"
    if not file.exists():
        file.parent.mkdir(0o700, exist_ok=True)
        await back_up(str(database), file)
        log.info("Backed up to %s, and checked the copy", file)


async def _delete_old(store: Store, location: str, today: date) -> None:
    oldest = today - timedelta(KEPT_DAYS - 1)
    if is_postgres(location):
        await store.drop_table_copies(oldest)
    else:
        database = file_path(location)
        copies = await asyncio.to_thread(copies_of, database)
        old = [copy for copy in copies if copy.day < oldest.isoformat()]
        for copy in await _copies_to_keep(database, copies) if old else ():
            if copy in old:
                log.error("%s is kept past its week, since %s is damaged, gone or emptied", copy.file, database)
                old.remove(copy)
                oldest = min(oldest, date.fromisoformat(copy.day))
        drafts = await asyncio.to_thread(_drafts, database, today)
        await asyncio.to_thread(_delete, [*(copy.path for copy in old), *drafts])
    await asyncio.to_thread(Journal.of(location).forget_before, oldest)


async def _copies_to_keep(database: Path, copies: list[BackupCopy]) -> list[BackupCopy]:
    """Return the copies to keep past their week, because the database is damaged, gone or emptied.

    They are the newest sound copy if the database is not sound, and the newest whose whole history has been lost since.
    """
    notes, kept = await Journal.of(str(database)).read(), []
    current = await _first_games(database)
    for copy in copies:
        if (held := await _first_games(copy.file)) is None:
            continue
        if current is None:
            current, kept = held, [copy]
        if copy.path.is_dir() or copy.path.name in notes[JournalKind.RESTORED]:
            continue  # a restore has put other contents there
        owed = {guild: game for guild, game in held.items() if guild not in notes[JournalKind.LEFT]}
        games = {game for game in owed.values() if game}
        if games.isdisjoint(current.values()) if games else owed and not owed.keys() & current.keys():
            return [*kept, copy]
    return kept


async def _first_games(file: Path) -> dict[int, int | None] | None:
    """Return the first game of each place that has the bot or plays without it, or None if the file is not sound."""
    try:
        database, version = await open_read_only(str(file))
        async with database:
            await schema.verify(database, str(file), version)
            if not version:
                return None
            query = "SELECT s.guild, r.game FROM servers s LEFT JOIN results r ON r.guild = s.guild AND r.number = 1"
            query += " WHERE s.left_at IS NULL" if version > 1 else ""
            rows = await database.fetch(query + (" OR s.played_at IS NOT NULL" if version > 10 else ""))
            return {row[0]: row[1] for row in rows}
    except StorageError:
        return None


def _drafts(database: Path, today: date) -> list[Path]:
    """Return the drafts that a kill has left. A recent one beside the database may belong to a running backup."""
    beside = database.parent.glob(f"{DRAFT_PREFIX}*")
    stale = [path for path in beside if _is_draft(path) and day_of(path.stat().st_mtime) < today - timedelta(1)]
    return [*stale, *backups_of(database).glob(f"{DRAFT_PREFIX}*")]


def _is_draft(path: Path) -> bool:
    """Say whether a folder holds only drafts. Its name is not enough, since the host's own files are beside it."""
    return path.is_dir() and all(each.name.startswith(("draft.db", DRAFT_PREFIX)) for each in path.iterdir())


def _delete(paths: list[Path]) -> None:
    for path in paths:
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
        log.info("Deleted the old copy %s", path)
