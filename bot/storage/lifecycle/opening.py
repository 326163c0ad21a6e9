"""Opens a database: checks it, locks it and migrates it."""

import asyncio
import logging
import os
from contextlib import AsyncExitStack, suppress
from datetime import UTC, datetime
from importlib.util import find_spec
from itertools import count
from pathlib import Path

from bot.shards import Shards
from bot.storage.backups.catching_up import catch_up
from bot.storage.boards.recount import Recounter
from bot.storage.drivers.base import Database, Sql
from bot.storage.drivers.sqlite import ProcessLock, SqliteDatabase, SqliteReader
from bot.storage.errors import DatabaseRefused
from bot.storage.journal import DAILY_COPY, Journal
from bot.storage.lifecycle import schema
from bot.storage.lifecycle.atomic_files import new_file
from bot.storage.lifecycle.location import backups_of, describe, file_path, is_path, is_postgres
from bot.storage.store import ReadOnlyStore, Store

log = logging.getLogger(__name__)

_EVERY_SERVER = Shards()


async def open_store(location: str, shards: Shards = _EVERY_SERVER) -> Store:
    """Open the bot's database, making or upgrading it as needed, and keep other processes off these shards."""
    opener = _open_postgres if is_postgres(location) else _open_sqlite
    database, migrated = await opener(location, shards)
    recounter = Recounter(database)
    store = Store(database, location, schema.latest_version(), recounter)
    try:
        await catch_up(database, await Journal.of(location).read(), shards)
        for (guild,) in await database.fetch("SELECT DISTINCT guild FROM recounts"):
            if shards.owns(guild):
                recounter.wake(guild)
                if migrated:  # these boards are not merely behind, but empty
                    await recounter.settle(guild)
    except BaseException:
        await store.close()
        raise
    return store


async def open_reader(location: str) -> ReadOnlyStore:
    """Open a database as it is, even while a bot is using it. Nothing is locked, made or changed."""
    database, version = await open_read_only(location)
    return ReadOnlyStore(database, location, version)


async def open_read_only(location: str) -> tuple[Database, int]:
    """Open a database for reading, and return it with its schema's version."""
    database: Database
    if is_postgres(location):
        require_asyncpg()
        from bot.storage.drivers.postgres import PostgresReader

        database = await PostgresReader.open(location)
    else:
        database = await SqliteReader.open(existing_file(location))
    try:
        return database, await database.read(lambda sql: schema.version_of(sql, describe(location)))
    except BaseException:
        await database.close()
        raise


def require_asyncpg() -> None:
    if find_spec("asyncpg") is None:
        raise DatabaseRefused("PostgreSQL needs the postgres extra: install durak-bot[postgres].")


def existing_file(location: str) -> Path:
    path = usable_path(location)
    if not path.exists():
        raise DatabaseRefused(f"There is no database at {path}. The bot makes one when it first runs.")
    if not os.access(path, os.R_OK):
        raise DatabaseRefused(f"This user may not read {path}. Check its owner and permissions.")
    return path


def refuse_if_lost(path: Path) -> None:
    """Refuse a missing or empty database that has backups. Starting afresh would let them expire unnoticed."""
    if newest := max(backups_of(path).glob(DAILY_COPY), default=None):
        raise DatabaseRefused(
            f'{path} is missing or empty, but it has backups. Run `durak restore "{newest}"`, '
            "or delete their folder to start afresh."
        )


def usable_path(location: str) -> Path:
    if not is_path(location):
        raise DatabaseRefused(f"{describe(location)} is neither a file path nor a postgresql:// URL.")
    try:
        path = file_path(location)
        if path.is_dir():
            raise DatabaseRefused(f"{path} is a folder. Name a file in it, such as {path / 'durak.db'}.")
    except (OSError, ValueError, RuntimeError) as error:
        raise DatabaseRefused(f"{location!r} cannot be used as the database's path: {error}.") from error
    return path


async def vet_file(location: str, shards: Shards) -> Path:
    """Refuse a SQLite database that the bot could not run on. Nothing is made or changed, not even a lock file."""
    path = usable_path(location)
    if shards.share < 1:
        raise DatabaseRefused(
            "Several processes need PostgreSQL. Unset DURAK_SHARDS, or move the database with `durak migrate-to`."
        )
    _require_writable(path)
    if not await _version_at(path, verify=True):
        refuse_if_lost(path)
    return path


def _require_writable(path: Path) -> None:
    folder = next(parent for parent in path.parents if parent.exists())
    if not folder.is_dir():
        raise DatabaseRefused(f"Cannot make the folder {path.parent}, since {folder} is a file.")
    for each in (*(Path(f"{path}{ending}") for ending in ("", "-wal", "-shm", ".lock")), folder):
        if each.exists() and not os.access(each, os.W_OK if each == folder else os.R_OK | os.W_OK):
            raise DatabaseRefused(f"Cannot write {each} as this user. Check its owner and permissions.")


async def _open_sqlite(location: str, shards: Shards) -> tuple[Database, bool]:
    path = await vet_file(location, shards)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise DatabaseRefused(f"Cannot make the folder {path.parent}: {error.strerror}.") from error
    async with AsyncExitStack() as on_failure:
        lock = ProcessLock(path)
        on_failure.callback(lock.release)
        with suppress(OSError):  # it exists, or SQLite is about to say what is wrong
            path.touch(0o600, exist_ok=False)  # it will hold the decks of running games
        version, latest = await _version_at(path), schema.latest_version()
        database = await SqliteDatabase.for_writing(path, lock)
        on_failure.push_async_callback(database.close)
        if 0 < version < latest:
            backup = _free_name(f"{path}.schema-{version}")
            with new_file(backup) as draft:
                await database.copy_to(draft)
            log.warning("Upgrading the database to schema %s. A copy of it is kept for a week at %s.", latest, backup)
        if version < latest:
            await database.write(lambda sql: schema.migrate(sql, version, latest))
        on_failure.pop_all()
    return database, version < latest


async def _version_at(path: Path, *, verify: bool = False) -> int:
    if not await asyncio.to_thread(path.exists):
        return 0
    async with await open_reader(str(path)) as reader:
        if verify:
            await reader.verify()
        return reader.version


def _free_name(stem: str) -> Path:
    names = (Path(f"{stem}.bak" if attempt == 1 else f"{stem}.{attempt}.bak") for attempt in count(1))
    return next(name for name in names if not name.exists())


async def _open_postgres(url: str, shards: Shards) -> tuple[Database, bool]:
    require_asyncpg()
    from bot.storage.drivers.shard_locks import PostgresDatabase, enter_gate

    migrated = False

    async def upgrade(sql: Sql) -> None:
        nonlocal migrated
        version, latest = await schema.version_of(sql, describe(url)), schema.latest_version()
        await schema.require_tables(sql, url, version)
        if version == latest:
            return
        if await enter_gate(sql):
            raise DatabaseRefused(f"{describe(url)} needs an upgrade. Stop the older bot processes that use it first.")
        if version:
            await schema.copy_tables(sql, version, datetime.now(UTC).date())
            log.warning(
                "Upgrading the database to schema %s. Its tables are kept as backup_%s_* for a week.", latest, version
            )
        await schema.migrate(sql, version, latest)
        migrated = True

    return await PostgresDatabase.open(url, shards, upgrade), migrated
