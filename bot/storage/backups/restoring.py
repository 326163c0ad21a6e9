"""Puts a backup in the database's place."""

import asyncio
import shutil
import tempfile
from contextlib import AsyncExitStack
from datetime import date
from pathlib import Path
from typing import NamedTuple

from bot.shards import Shards
from bot.storage.backups.catching_up import catch_up
from bot.storage.backups.comparing import compare
from bot.storage.backups.daily import copies_of
from bot.storage.drivers.sqlite import ProcessLock, SqliteDatabase
from bot.storage.errors import DatabaseRefused, StorageError
from bot.storage.journal import DAILY_COPY, Journal, JournalKind
from bot.storage.lifecycle import schema
from bot.storage.lifecycle.atomic_files import DRAFT_PREFIX
from bot.storage.lifecycle.location import backups_of, is_postgres
from bot.storage.lifecycle.opening import open_reader, usable_path
from bot.storage.lifecycle.transfer import back_up, move_to_postgres

_COMPANIONS = ("-wal", "-shm", "-journal")  # SQLite would apply these to whatever file has the database's name.


class RestoreResult(NamedTuple):
    games: int
    replaced: Path | None = None  # where the database that was there is kept


async def restore(file: Path, location: str, today: date) -> RestoreResult:
    """Restore a backup, and leave its file as it is. A PostgreSQL database must be empty."""
    games = await _games_in(file)
    try:
        if not is_postgres(location):
            return RestoreResult(games, await _to_sqlite(file, usable_path(location), today, games))
        with tempfile.TemporaryDirectory() as folder:  # The move needs a lock file, and the backup may be read-only.
            await _prepare(file, draft := Path(folder, "draft.db"), Journal.of(location))
            return RestoreResult(await move_to_postgres(str(draft), location, lambda done, total: None))
    except OSError as error:
        raise StorageError(f"Cannot write {error.filename or 'the copy'}: {error.strerror}.") from error


async def _to_sqlite(file: Path, database: Path, today: date, games: int) -> Path | None:
    if database == usable_path(str(file)):
        raise DatabaseRefused(f"{file} is the database itself. Name a backup, such as one in {backups_of(database)}.")
    backups_of(database).mkdir(0o700, parents=True, exist_ok=True)
    journal = Journal.of(str(database))
    async with AsyncExitStack() as stack:
        stack.callback(ProcessLock(database).release)
        folder = stack.enter_context(tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=database.parent))
        await _prepare(file, draft := Path(folder, "draft.db"), journal, database)
        earlier = await asyncio.to_thread(copies_of, database)
        kept = await asyncio.to_thread(_replace, database, draft, today)
        if games:  # An empty backup is no reason to let the last good one go.
            await journal.note_all((JournalKind.RESTORED, copy.path.name, None) for copy in earlier)
        return kept


async def _games_in(file: Path) -> int:
    if not await asyncio.to_thread(file.is_file):
        raise DatabaseRefused(f"There is no file at {file}.")
    async with await open_reader(str(file)) as backup:
        if not backup.version:
            raise DatabaseRefused(f"{file} is empty, so it is not a backup.")
        await backup.verify()
        return await backup.count_games()


async def _prepare(file: Path, draft: Path, journal: Journal, *replaced: Path) -> None:
    """Copy the backup without whoever has been erased since, and note what else the next start must catch up with."""
    await back_up(str(file), draft)
    known, notes = await journal.read(), await Journal(file.parent).read()  # the folder may be another machine's
    for kind, own in known.items():
        notes[kind].update(own)
    newest = [copy for folder in {journal.folder, file.parent} for copy in sorted(folder.glob(DAILY_COPY))[-1:]]
    erased = await compare(draft, [*replaced, *newest], notes)
    if erased or notes[JournalKind.ERASED]:  # Otherwise it keeps its schema, so an older release can still open it.
        async with await SqliteDatabase.for_writing(draft, None) as database:
            version = await database.read(lambda sql: schema.version_of(sql, str(file)))
            await database.write(lambda sql: schema.migrate(sql, version, schema.latest_version()))
            await catch_up(database, notes, Shards(), erased)
        if await asyncio.to_thread(Path(f"{draft}-wal").exists):  # Closing reports no failure to fold the log in.
            raise StorageError("The disk did not take all of the copy.")
    await journal.note_all(
        (kind, subject, value)
        for kind, subjects in notes.items()
        for subject, value in subjects.items()
        if (subject, value) not in known[kind].items()
    )


def _replace(database: Path, draft: Path, today: date) -> Path | None:
    """Put the draft in place, and return where the old database and its log are kept, unchanged in case of damage."""
    companions = [path for ending in _COMPANIONS if (path := Path(f"{database}{ending}")).exists()]
    kept = None
    if database.exists():
        with tempfile.TemporaryDirectory(prefix=DRAFT_PREFIX, dir=backups_of(database)) as folder:
            (whole := Path(folder, "whole")).mkdir(0o700)
            for path in (database, *companions):
                shutil.copy(path, whole)
            name = f"{today}-replaced-{Path(folder).name.removeprefix(DRAFT_PREFIX)}"
            kept = whole.rename(backups_of(database) / name) / database.name
    for path in companions:
        path.unlink()
    draft.replace(database)
    return kept
