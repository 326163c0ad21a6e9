"""`durak export`: a record of each finished game, one a line."""

import asyncio
import json
import sys

from bot.storage import StorageError, open_reader


def run(database: str) -> int:
    return asyncio.run(_export(database))


async def _export(database: str) -> int:
    status = 0
    async with await open_reader(database) as reader:
        async for game in reader.finished_games():
            if isinstance(game, StorageError):
                print(f"durak: {game}", file=sys.stderr)
                status = 1
            else:
                print(json.dumps(game))  # all ASCII, so that no console's encoding can spoil a name
    return status
