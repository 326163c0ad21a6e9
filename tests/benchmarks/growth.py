"""Whether anything grows with the games played: `python -m tests.benchmarks.growth`. Linux only."""

import argparse
import asyncio
import gc
import tempfile
import time
from pathlib import Path

import discord

from bot.app import DurakBot, Tuning
from bot.storage import open_store
from tests.benchmarks.running import online, run, stand_in
from tests.support.room import Room

AT_ONCE = 10
SPEED = 20


class Hurried:
    began = time.time()

    def now(self):
        return self.began + (time.time() - self.began) * SPEED

    async def sleep(self, seconds):
        await asyncio.sleep(seconds / SPEED)


async def play(wire, guild, numbers):
    for number in numbers:
        room = Room(wire, guild)
        room.users = (2 * number + 1, 2 * number + 2)  # new people for every game
        room.after_the_deal /= SPEED
        await room.deal(deck=24)
        while await room.move():
            pass
        await asyncio.sleep(0.2)
        room.forget()


def report(games, bot):
    gc.collect()
    everything = gc.get_objects()
    tokens = sum(isinstance(each, discord.Interaction) for each in everything)
    megabytes = int(Path("/proc/self/status").read_text().split("VmRSS:")[1].split()[0]) / 1024
    print(
        f"after {games} games: {megabytes:.1f} MB, {len(everything)} objects, {len(asyncio.all_tasks())} tasks,"
        f" {tokens} tokens, {len(bot.tables)} tables",
        flush=True,
    )


async def main(games):
    tuning = Tuning(edit_gap=SPEED, heartbeat=2 * SPEED, emojis=False)
    with tempfile.TemporaryDirectory() as folder:
        async with stand_in() as wire, await open_store(f"{folder}/durak.db") as store:
            bot = DurakBot(store, clock=Hurried(), tuning=tuning)
            async with online(bot):
                for first, last in ((0, games // 10), (games // 10, games // 2), (games // 2, games)):
                    rooms = range(AT_ONCE)
                    await asyncio.gather(*(play(wire, (n + 1) << 22, range(first + n, last, AT_ONCE)) for n in rooms))
                    await asyncio.sleep(20)  # for idle connections to close
                    report(await store.count_games(), bot)


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=2000)
    run(main(**vars(parser.parse_args())))
