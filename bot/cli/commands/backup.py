"""`durak backup FILE`: make a consistent copy of the database, even while the bot runs."""

import asyncio
from pathlib import Path

from bot.storage import StorageError, back_up, describe, open_reader
from bot.storage.journal import Journal


def run(database: str, file: Path) -> int:
    file = file.absolute()
    games = asyncio.run(_back_up(database, file))
    print(f"Copied {describe(database)} to {file} (games: {games})")
    return 0


async def _back_up(database: str, file: Path) -> int:
    try:
        await back_up(database, file)
    except StorageError as error:
        if str(file) in str(error):
            raise
        raise type(error)(f"{file} was not made. {error}") from error
    await Journal.of(database).note_copy(file)
    async with await open_reader(str(file)) as copy:
        return await copy.count_games()
