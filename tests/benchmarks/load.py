"""What busy tables cost the real `durak` process: `python -m tests.benchmarks.load --tables 200`. Linux only.

The players know nothing of the game: at each table, one of them taps a lit `play`, `take` or `pass` button.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from collections import Counter
from pathlib import Path
from random import Random

from bot.ui.art import EMOJI_NAMES
from tests.support.login_server import json_response, login_server
from tests.support.process import TOKEN, durak
from tests.support.raw_database import sql
from tests.support.room import Room
from tests.support.wire import Wire

MOVES = ("play", "take", "pass")
DISCORD_WAITS = 3  # seconds, for the answer to a tap


class Distant(Wire):
    """A stand-in for Discord that delays and counts each request. It has the card emojis, and no rate limits."""

    def __init__(self):
        super().__init__()
        self.latency = 0
        self.statuses, self.limited = Counter(), Counter()  # The second counts those under the global limit, by second.

    async def rest(self, request):
        path = request.match_info["path"]
        if path.endswith("/emojis"):
            return json_response({"items": [{"id": str(10**17 + n), "name": e} for n, e in enumerate(EMOJI_NAMES)]})
        if path.startswith("channels"):
            self.limited[int(time.monotonic())] += 1
        await asyncio.sleep(self.latency)
        response = await super().rest(request)
        self.statuses[response.status] += 1
        return response


class Players(Room):
    def __init__(self, wire, number, seats):
        super().__init__(wire, (number + 1) << 22)
        self.users = [self.guild + seat + 1 for seat in range(seats)]
        self.rng, self.dealt = Random(number), asyncio.Event()

    async def deal(self):
        host, *guests = self.users
        await self.command(host, "start")
        async with asyncio.timeout(120):
            while not (lobby := self.newest(None, "join")):  # noqa: ASYNC110 (the wire's event wakes every table at once)
                await asyncio.sleep(0.2)
        for guest in guests:
            await self.tap(guest, lobby, "join")
        await self.tap(host, lobby, "deal")
        self.dealt.set()

    async def play(self, gap, answers):
        """Play game after game, noting how long each tap waited for its answer."""
        while True:
            last_result = self.newest(None, "again")
            await self.deal()
            while self.newest(None, "again") in (last_result, None):
                await asyncio.sleep(gap * self.rng.uniform(0.5, 1.5))
                if able := [(user, hand) for user in self.users if (hand := self.newest(user, *MOVES))]:
                    sent = time.perf_counter()
                    await self.tap(*self.rng.choice(able), *MOVES)
                    answers.append(time.perf_counter() - sent)


def cpu_seconds(pid):
    user, system = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()[11:13]
    return (int(user) + int(system)) / os.sysconf("SC_CLK_TCK")


def peak_megabytes(pid):
    return int(Path(f"/proc/{pid}/status").read_text().split("VmHWM:")[1].split()[0]) / 1024


async def measure(wire, pid, database, answers, seconds):
    async def moves():
        return (await sql(database, "SELECT count(*) FROM moves"))[0][0]

    for counted in (answers, wire.statuses, wire.limited):
        counted.clear()
    saved, cpu = await moves(), cpu_seconds(pid)
    await asyncio.sleep(seconds)
    cpu, saved = cpu_seconds(pid) - cpu, await moves() - saved
    took = [1000 * each for each in statistics.quantiles(answers, n=100, method="inclusive")]
    late = sum(each > DISCORD_WAITS for each in answers)
    refused = sum(count for status, count in wire.statuses.items() if status >= 400)
    print(f"{len(answers)} taps, and {saved} moves saved, automatic passes among them")
    print(f"CPU: {1000 * cpu / len(answers):.1f} ms a tap, {cpu / seconds:.0%} of a core")
    print(f"answers, with the latency: median {took[49]:.0f} ms, p99 {took[98]:.0f} ms, {late} over {DISCORD_WAITS} s")
    print(f"requests: {wire.statuses.total()}, of which {refused} refused")
    print(f"under the global limit: at most {max(wire.limited.values(), default=0)} in a second")
    print(f"peak memory: {peak_megabytes(pid):.0f} MB")


async def main(tables, seats, seconds, gap, latency):
    print(f"{tables} tables of {seats} for {seconds:g} s, {gap:g} s between a table's taps, {latency:g} ms of latency")
    with tempfile.TemporaryDirectory() as folder:
        async with login_server(Distant) as wire, durak(Path(folder), wire.port, DISCORD_TOKEN=TOKEN) as bot:
            await bot.says("Add it to your account")  # the last line of its start-up
            log = asyncio.create_task(bot.process.stdout.read())  # A full pipe would stop the bot.
            wire.latency, answers, playing = latency / 1000, [], []
            async with asyncio.TaskGroup() as group:
                rooms = [Players(wire, number, seats) for number in range(tables)]
                for room in rooms:
                    playing.append(group.create_task(room.play(gap, answers)))
                    await asyncio.sleep(0.1)
                for room in rooms:
                    await room.dealt.wait()
                await asyncio.sleep(2 * gap)
                await measure(wire, bot.process.pid, f"{folder}/durak.db", answers, seconds)
                for task in playing:
                    task.cancel()
            bot.process.terminate()
            troubles = [line for line in (await log).decode().splitlines() if " INFO " not in line]
            print(f"warnings and errors in the bot's log: {len(troubles)} lines", *troubles[:10], sep="\n")
            await bot.process.wait()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--seats", type=int, default=4, choices=range(2, 7))
    parser.add_argument("--seconds", type=float, default=50, help="to measure for, once every table is playing")
    parser.add_argument("--gap", type=float, default=2, help="mean seconds from an answer to that table's next tap")
    parser.add_argument("--latency", type=float, default=30, help="milliseconds that each request takes")
    asyncio.run(main(**vars(parser.parse_args())))
