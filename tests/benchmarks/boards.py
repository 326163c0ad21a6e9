"""Board queries on a large database, and what they, a void and an erasure do to other tables' saves."""

import argparse
import asyncio
import json
import sqlite3
import tempfile
import time
from contextlib import ExitStack, closing
from functools import partial
from itertools import count, product
from pathlib import Path
from random import Random

from bot.storage import Measure, Period, TableChange, move_to_postgres, open_store
from bot.storage.lifecycle import schema
from tests.support.postgres import PostgresServer
from tests.support.stored_games import ANNA, BORIS, DAY, GUILD, NOON, OTHER_GUILD, any_result, dealt

SMALL_SERVER = 1000  # games
REGULARS = 10  # they take half of a server's seats
SEASON_DAYS = 40


def fill_server(connection, guild, games, members, ids):
    rng = Random(guild)
    deal = json.dumps(dealt(ANNA, BORIS).new_game.record.to_json())
    connection.execute("INSERT INTO servers (guild, games) VALUES (?, ?)", (guild, games))
    for number, game in zip(range(1, games + 1), ids, strict=False):
        at = NOON - SEASON_DAYS * DAY * (1 - number / games)
        people = {ANNA.user + rng.randrange(rng.choice([REGULARS, members])) for _ in range(rng.randint(1, 6))}
        seats = [*people, None] if len(people) == 1 else [*people]
        result = any_result(rng, len(seats))
        connection.execute("INSERT INTO games VALUES (?, ?, ?, ?, '{}', ?)", (game, guild, game, deal, at))
        connection.executemany(
            "INSERT INTO seats VALUES (?, ?, ?, ?, 'Somebody', ?, ?, ?, ?)",
            [
                (game, seat, guild, seats[seat], None if seats[seat] else "easy", len(people) == 1, number, place)
                for place, sharing in enumerate(result.places, 1)
                for seat in sharing
            ],
        )
        connection.execute(
            "INSERT INTO results VALUES (?, ?, ?, 'played out', ?, ?, ?, ?, ?, ?, NULL, NULL, 0)",
            (guild, number, game, at, len(people), json.dumps(result.places), *result[1:]),
        )


def copy_small_server(connection, copies):
    """Copy the small server, so that the copies' games interleave with the large server's."""
    connection.execute("PRAGMA cache_size = -300000")
    connection.execute("CREATE TEMP TABLE copies (n INTEGER PRIMARY KEY)")
    connection.executemany("INSERT INTO copies VALUES (?)", [(n,) for n in range(1, copies + 1)])
    shifted = {"guild": "guild + n", "id": "id + 2 * n", "game": "game + 2 * n", "person": "person + 10000 * n"}
    for table in ("servers", "games", "seats", "results", "members", "standings"):
        names = [name for (name,) in connection.execute("SELECT name FROM pragma_table_info(?)", (table,))]
        columns = ", ".join(shifted.get(name, name) for name in names)
        connection.execute(
            f"INSERT INTO {table} SELECT {columns} FROM {table} CROSS JOIN copies WHERE guild = ? ORDER BY 1, 2",
            (OTHER_GUILD,),
        )


async def build(path, games):
    """Write the results at the first schema, so that the bot's own upgrade counts the boards."""
    large, copies = games // 10, games * 9 // 10 // SMALL_SERVER - 1
    step = 2 * (copies + 1)
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.executescript((schema.MIGRATIONS / "0001_games.sql").read_text())
        connection.executescript("CREATE TABLE durak_schema (version INTEGER); INSERT INTO durak_schema VALUES (1)")
        fill_server(connection, GUILD, large, large // 20, count(0, 2 * max(1, step * SMALL_SERVER // large // 2)))
        fill_server(connection, OTHER_GUILD, SMALL_SERVER, 30, count(1, step))
    await (await open_store(str(path))).close()
    with closing(sqlite3.connect(path)) as connection, connection:
        connection.execute("PRAGMA journal_mode = OFF")
        copy_small_server(connection, copies)


async def milliseconds(call):
    start = time.perf_counter()
    await call()
    return (time.perf_counter() - start) * 1000


def spread(times):
    times = sorted(times)
    return f"median {times[len(times) // 2]:.1f}, p99 {times[len(times) * 99 // 100]:.1f}, worst {times[-1]:.1f} ms"


def queries(store):
    regular, rare = ANNA.user, ANNA.user + 100
    page = partial(store.boards.page, GUILD, NOON, caller=rare)
    return {
        "board pages": [
            partial(page, period=period, measure=measure, solo=solo, page=number)
            for period, measure, solo, number in product(Period, Measure, (False, True), (0, 200, 10**6))
        ],
        "stats": [partial(store.boards.stats, GUILD, user, regular + 1) for user in (regular, rare)],
        "latest fool, recent games": [
            partial(store.fool_roles.pass_on, GUILD, 7),
            *(partial(store.boards.recent_games, GUILD, voided=voided) for voided in (None, True)),
        ],
    }


async def saves_during(name, store, work):
    """Time the saves of another server's table, one every 5 ms, while the work runs."""
    start, times = time.perf_counter(), []
    working = asyncio.ensure_future(work)
    while not working.done():
        times.append(
            await milliseconds(partial(store.tables.save, TableChange(1, OTHER_GUILD, f"{start}{len(times)}")))
        )
        await asyncio.sleep(0.005)
    await working
    print(f"  a save {name} ({time.perf_counter() - start:.1f} s): {spread(times)}")


async def measure(location):
    async with await open_store(location) as store:
        people = (await store.boards.page(GUILD, NOON)).total
        print(f"{await store.count_games()} games; {people} people on the large server's board")
        for name, calls in queries(store).items():
            print(f"  {name}: {spread([await milliseconds(call) for call in calls * 5])}")

        async def read_boards():
            for call in queries(store)["board pages"] * 5:
                await call()

        async def void_the_oldest():
            await store.servers.void(GUILD, 1, ANNA.user, NOON)
            await store.boards.settle(GUILD)

        await saves_during("at rest", store, asyncio.sleep(5))
        await saves_during("while boards are read", store, read_boards())
        await saves_during("while the oldest game is voided", store, void_the_oldest())
        await saves_during("while a regular is erased", store, store.privacy.erase(ANNA.user + 2))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=1_000_000, help="a tenth of them are in one server")
    parser.add_argument("--postgres", action="store_true", help="measure on a throwaway PostgreSQL server too")
    args = parser.parse_args()
    with ExitStack() as stack:
        path = Path(stack.enter_context(tempfile.TemporaryDirectory()), "durak.db")
        asyncio.run(build(path, args.games))
        locations = {"SQLite": str(path)}
        if args.postgres:
            locations["PostgreSQL"] = stack.enter_context(PostgresServer(durable=True)).empty_database()
            asyncio.run(move_to_postgres(*locations.values(), lambda done, total: None))
        for name, location in locations.items():
            print(name, end=": ")
            asyncio.run(measure(location))


if __name__ == "__main__":
    main()
