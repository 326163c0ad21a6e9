"""How long stored slow games take to resume, and how many requests follow: `python -m tests.benchmarks.resume`."""

import argparse
import asyncio
import tempfile
import time
from collections import Counter
from random import Random

from bot.ai import easy
from bot.app import DurakBot, Tuning
from bot.engine import view_of
from bot.runtime.clock import Moment
from bot.storage import Author, open_store
from bot.tables import MessageIds, Pace, Person, Phase, Reminder, Setup, Venue
from bot.tables.gathering import lobby
from bot.tables.playing import play
from bot.tables.service import saving
from tests.benchmarks.running import online, run, stand_in


def slow_game(number, rng, wire):
    """Make a game of two to six people, stopped at a random turn whose player has had their reminder."""
    moment, guild = Moment(time.time(), rng), (number + 1) << 22
    table = lobby.opened(moment, Venue(guild, guild), Person(1, "Host"), 3, Setup(pace=Pace.SLOW), None)
    for user in range(2, rng.randint(2, 6) + 1):
        table = lobby.join(table, moment, Person(user, f"Guest {user}"), 3)
    table, turns = lobby.deal(table, moment, 1), []
    while table.phase is Phase.PLAYING:
        game = table.game
        turns += [table] if game.bout.turn is not None else []
        seat = game.legal()[0].seat if game.bout.turn is None else game.bout.turn
        table = play.make(table, moment, easy(view_of(game, seat)), Author.PERSON)
    table = rng.choice(turns)
    reminder = Reminder(table.seats[table.game.bout.turn].user, table.wait_number)
    message_ids = MessageIds(guild, int(wire.post(guild, {}, None)["id"]), moment.now, 1, (reminder,))
    return table._replace(message_ids=message_ids, reserved_until=None)  # hours have passed since its last move


async def main(games, watch):
    rng, requests = Random(1), Counter()

    async def count(method, path):
        requests[int(time.perf_counter() - began)] += 1

    with tempfile.TemporaryDirectory() as folder:
        async with stand_in() as wire:
            async with await open_store(f"{folder}/durak.db") as store:
                changes = [saving.change_between(None, slow_game(number, rng, wire)) for number in range(games)]
                for change in changes:
                    await store.tables.save(change)
            print(f"{games} games, {sum(len(change.moves) for change in changes)} moves")
            del changes
            began, wire.before_write = time.perf_counter(), count
            async with await open_store(f"{folder}/durak.db") as store:
                bot = DurakBot(store, tuning=Tuning(emojis=False))
                async with online(bot):
                    print(f"{len(bot.tables)} resumed, and taps heard, after {time.perf_counter() - began:.1f} s")
                    await asyncio.sleep(watch)
    print(f"at most {max(requests.values())} requests in any second of the next {watch}")


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=5000)
    parser.add_argument("--watch", type=int, default=20, help="seconds to count requests for")
    run(main(**vars(parser.parse_args())))
