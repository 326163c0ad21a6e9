"""`durak restore FILE`: put a backup in the database's place."""

import asyncio
import time
from pathlib import Path

from bot.storage import StorageError, describe
from bot.storage.backups.daily import day_of
from bot.storage.backups.restoring import restore


def run(database: str, file: Path) -> int:
    file = file.absolute()
    try:
        games, replaced = asyncio.run(restore(file, database, day_of(time.time())))
    except StorageError as error:
        raise type(error)(f"Nothing was restored. {error}") from error
    print(f"Restored {file} to {describe(database)} (games: {games})")
    if replaced:
        print(f"The database that was there is kept for a week, as {replaced}")
    return 0
