"""The commands that copy the database: `durak backup`, `restore`, `export` and `migrate-to`."""

import json
import sys
import time
from pathlib import Path

from bot.storage import StorageError, back_up, describe, move_to_postgres, open_reader
from bot.storage.backups import daily, restoring
from bot.storage.journal import Journal


async def backup(database: str, file: Path) -> None:
    """Make a consistent copy of the database, even while the bot runs."""
    try:
        await back_up(database, file)
    except StorageError as error:
        if str(file) in str(error):
            raise
        raise type(error)(f"{file} was not made. {error}") from error
    await Journal.of(database).note_copy(file)
    async with await open_reader(str(file)) as copy:
        print(f"Copied {describe(database)} to {file} (games: {await copy.count_games()})")


async def restore(database: str, file: Path) -> None:
    try:
        games, replaced = await restoring.restore(file, database, daily.day_of(time.time()))
    except StorageError as error:
        raise type(error)(f"Nothing was restored. {error}") from error
    print(f"Restored {file} to {describe(database)} (games: {games})")
    if replaced:
        print(f"The database that was there is kept for a week, as {replaced}")


async def export(database: str) -> int:
    """Print a record of each finished game, one a line. The exit status is 1 if any cannot be read."""
    status = 0
    async with await open_reader(database) as reader:
        async for game in reader.finished_games():
            if isinstance(game, StorageError):
                print(f"durak: {game}", file=sys.stderr)
                status = 1
            else:
                print(json.dumps(game))  # all ASCII, so that no console's encoding can spoil a name
    return status


async def migrate_to(database: str, url: str) -> None:
    from tqdm import tqdm

    with tqdm(desc="Copying and checking", unit=" rows", unit_scale=True, delay=0.2, leave=False) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        games = await move_to_postgres(database, url, progress)
    print(f"Copied {describe(database)} to {describe(url)} and checked every row (games: {games})")
    print("The file is unchanged. Set DURAK_DATABASE to the URL, then start the bot.")
    print("Erasures will not reach the file or its backups, so delete them once all is well.")
