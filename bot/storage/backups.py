"""The copies that the bot makes by itself: one each day, and none kept for over a week. Days are in UTC."""

import asyncio
import glob
import logging
import re
import shutil
import time
from collections.abc import Awaitable, Callable, Iterator
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.storage.errors import StorageError
from bot.storage.files import DRAFT_PREFIX
from bot.storage.location import backups_of, file_path, is_postgres
from bot.storage.store import Store
from bot.storage.transfer import back_up

log = logging.getLogger(__name__)

KEPT_DAYS = 7
_HOUR = 3600
_DATED = re.compile(r"(\d{4}-\d\d-\d\d)(\.db|-replaced-\w+)")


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
    """Runs until it is cancelled. Old copies go even when no new ones are made, or they would outlast an erasure."""
    while True:
        today = day_of(now())
        try:
            await _delete_before(store, location, today - timedelta(KEPT_DAYS - 1))
        except (StorageError, OSError) as error:
            log.error("Old backups could not be deleted, and will be tried again within an hour: %s", error)
        if daily and not is_postgres(location):
            try:
                await _copy(file_path(location), today)
            except (StorageError, OSError) as error:
                log.error("Today's backup failed, and will be tried again within an hour: %s", error)
        await sleep(_HOUR - now() % _HOUR)


async def _copy(database: Path, today: date) -> None:
    file = backups_of(database) / f"{today}.db"
    if not file.exists():
        file.parent.mkdir(0o700, exist_ok=True)
        await back_up(str(database), file)
        log.info("Backed up to %s, and checked the copy", file)


async def _delete_before(store: Store, location: str, day: date) -> None:
    if is_postgres(location):
        await store.drop_table_copies(day)
    else:
        await asyncio.to_thread(_delete_files, file_path(location), day)


def _delete_files(database: Path, day: date) -> None:
    for path in list(_made_before(database, day)):
        if path.is_dir():
            shutil.rmtree(path)
        else:
            path.unlink()
        log.info("Deleted the old copy %s", path)


def _made_before(database: Path, day: date) -> Iterator[Path]:
    """Only what the bot has named. A day in a name, unlike a file's time, survives a move to another machine."""
    for path in backups_of(database).glob("*"):
        dated = _DATED.fullmatch(path.name)
        if (dated and dated[1] < day.isoformat()) or path.name.startswith(DRAFT_PREFIX):  # A kill can leave a draft.
            yield path
    for path in database.parent.glob(f"{glob.escape(database.name)}.schema-*.bak"):
        if day_of(path.stat().st_mtime) < day:
            yield path
