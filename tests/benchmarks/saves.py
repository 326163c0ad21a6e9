"""What a move costs to save, and how long open games take to load."""

import argparse
import asyncio
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

from bot.shards import Shards
from bot.storage import open_store
from tests.benchmarks.boards import milliseconds, spread
from tests.support.postgres import PostgresServer
from tests.support.stored_games import ANNA, BORIS, GLEB, VERA, dealt, played

TABLES, SAVES_A_SECOND, SECONDS = 200, 300, 10
OPEN_GAMES, MOVES = 5000, 50


async def measure(location):
    moves = played(dealt(ANNA, BORIS, VERA, GLEB), moves=MOVES).moves
    deals = [replace(dealt(ANNA, BORIS, VERA, GLEB), state="x" * 1000) for _ in range(OPEN_GAMES)]
    async with await open_store(location) as store:
        for start in range(0, OPEN_GAMES, 100):
            made = () if start < TABLES else moves
            await asyncio.gather(*(store.tables.save(replace(deal, moves=made)) for deal in deals[start : start + 100]))

        steps = [
            replace(deal, new_game=None, state=f"{move.number:1000}", moves=(move,))
            for move in moves
            for deal in deals[:TABLES]
        ][: SAVES_A_SECOND * SECONDS]
        cpu, began, saves = time.process_time(), time.perf_counter(), []
        for number, step in enumerate(steps):
            await asyncio.sleep(began + number / SAVES_A_SECOND - time.perf_counter())
            saves.append(asyncio.create_task(milliseconds(partial(store.tables.save, step))))
        times = await asyncio.gather(*saves)
        print(f"  a save: {spread(times)}; {(time.process_time() - cpu) / len(steps) * 1000:.2f} ms of CPU")
        print(f"  loading {OPEN_GAMES} games: {await milliseconds(partial(store.tables.load_open, Shards())):.0f} ms")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--postgres", action="store_true", help="measure on a throwaway PostgreSQL server too")
    args = parser.parse_args()
    with ExitStack() as stack:
        locations = {"SQLite": f"{stack.enter_context(tempfile.TemporaryDirectory())}/durak.db"}
        if args.postgres:
            locations["PostgreSQL"] = stack.enter_context(PostgresServer(durable=True)).empty_database()
        for name, location in locations.items():
            print(name)
            asyncio.run(measure(location))


if __name__ == "__main__":
    main()
