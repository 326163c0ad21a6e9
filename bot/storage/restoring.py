"""Putting a backup in the database's place."""

import asyncio
import shutil
import tempfile
from contextlib import AsyncExitStack
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bot.storage.drivers.sqlite import ProcessLock
from bot.storage.errors import DatabaseRefused
from bot.storage.files import DRAFT_PREFIX
from bot.storage.location import backups_of, is_postgres
from bot.storage.opening import open_reader, usable_path
from bot.storage.transfer import back_up, move_to_postgres

_COMPANIONS = ("-wal", "-shm", "-journal")  # SQLite would apply these to whatever file has the database's name.


class Restored(NamedTuple):
    games: int
    replaced: Path | None = None  # where the database that was there is kept


async def restore(file: Path, location: str, today: date) -> Restored:
    """The backup is left as it is. A PostgreSQL database must be empty."""
    games = await _games_in(file)
    if is_postgres(location):
        with tempfile.TemporaryDirectory() as folder:  # The move needs a lock file, and the backup may be read-only.
            await back_up(str(file), copy := Path(folder, "copy.db"))
            return Restored(await move_to_postgres(str(copy), location, lambda done, total: None))
    database = usable_path(location)
    if database == usable_path(str(file)):
        raise DatabaseRefused(f"{file} is the database itself. Name a backup, such as one in {backups_of(database)}.")
    backups_of(database).mkdir(0o700, parents=True, exist_ok=True)
    async with AsyncExitStack() as stack:
        stack.callback(ProcessLock(database).release)
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=database.parent))
        await back_up(str(file), draft := Path(folder, "draft.db"))
        return Restored(games, await asyncio.to_thread(_replace, database, draft, today))


async def _games_in(file: Path) -> int:
    if not await asyncio.to_thread(file.is_file):
        raise DatabaseRefused(f"There is no file at {file}.")
    async with await open_reader(str(file)) as backup:
        if not backup.version:
            raise DatabaseRefused(f"{file} is empty, so it is not a backup.")
        await backup.verify()
        return await backup.count_games()


def _replace(database: Path, draft: Path, today: date) -> Path | None:
    """What is there is kept byte for byte, since it may be damaged, and with the log that a killed bot leaves."""
    companions = [path for ending in _COMPANIONS if (path := Path(f"{database}{ending}")).exists()]
    kept = None
    if database.exists():
        kept = Path(tempfile.mkdtemp(prefix=f"{today}-replaced-", dir=backups_of(database)), database.name)
        for path in (database, *companions):
            shutil.copy(path, kept.parent)
    for path in companions:
        path.unlink()
    draft.replace(database)
    return kept
