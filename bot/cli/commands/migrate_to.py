"""`durak migrate-to URL`: copy the SQLite database into PostgreSQL."""

import asyncio

from tqdm import tqdm

from bot.storage import describe, move_to_postgres


def run(database: str, url: str) -> int:
    with tqdm(desc="Copying and checking", unit=" rows", unit_scale=True, delay=0.2, leave=False) as bar:

        def progress(done: int, total: int) -> None:
            bar.total = total
            bar.update(done - bar.n)

        games = asyncio.run(move_to_postgres(database, url, progress))
    print(f"Copied {describe(database)} to {describe(url)} and checked every row (games: {games})")
    print("The file is unchanged. Set DURAK_DATABASE to the URL, then start the bot.")
    print("Erasures will not reach the file or its backups, so delete them once all is well.")
    return 0
