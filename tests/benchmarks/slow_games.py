"""How long slow games take, and how many messages and taps: `uv run python -m tests.benchmarks.slow_games`.

The real bot runs on SimCord. Each person looks at Discord four times a day, and taps only buttons that are lit in
their own messages. They choose as the easy or the medium computer would, from their seat's view of the game.
"""

import asyncio
from argparse import ArgumentParser
from heapq import merge
from itertools import count, pairwise, product
from random import Random
from statistics import mean
from tempfile import TemporaryDirectory
from typing import NamedTuple

from bot.ai import easy, medium
from bot.cli.demo.simulation import simulated
from bot.storage import open_store
from bot.tables import table_view_of
from bot.tables.setup import HOUR, MINUTE
from bot.ui.components import Accent
from tests.club import IN_TEXT, Club
from tests.support.slow import direct_messages

DAY = 24 * HOUR
ZONES = (-8, -5, 1, 9)  # hours from UTC: Los Angeles, New York, Berlin and Tokyo
LOOKS = (8, 13, 18, 22)  # local hours, each give or take 45 minutes
STAYS = 5  # seconds for which someone watches their hand after a move
GIVE_UP_AFTER = 30 * DAY


class Figures(NamedTuple):
    days: float
    messages: int
    taps: int
    direct_taps: int
    hand_overs: int


def looks(number, zone, rng, since):
    """Yield the instants at which a person looks, with their number."""
    for day in count(int(since // DAY) - 1):
        for hour in LOOKS:
            if (at := day * DAY + (hour - zone) * HOUR + rng.uniform(-45, 45) * MINUTE) > since:
                yield at, number


class SlowGame:
    """One game, from its challenge to its result, which counts what its people do."""

    def __init__(self, club, people, policy):
        self.club, self.policy, self.people = club, policy, [club.member() for _ in range(people)]
        self.taps = []  # who tapped, and whether in a direct message

    async def challenge(self, host):
        guests = [person for person in self.people if person is not host]
        self.taps.append((host, False))
        if len(guests) == 1:
            question = await host.challenge(guests[0], None)
            hand = await self.tap(host, question, question.lit("challenge")[-1])
        else:
            invited = dict(zip(("invite", "invite_2", "invite_3"), (guest.actor for guest in guests), strict=True))
            hand = await host.command("start", pace="slow", **invited)
        await self.tap(host, hand, "auto")

    async def look(self, person):
        """Accept an invitation if there is one, and then play for as long as the hand keeps asking for a move."""
        if invitation := self.invitation(person):
            await self.tap(person, await self.tap(person, invitation, "join"), "auto")
        while hand := self.hand_that_waits(person):
            await self.move(person, hand)
            for _ in range(STAYS):
                if self.hand_that_waits(person) or self.over():
                    break
                await self.club.wait(1)

    async def move(self, person, hand):
        move = self.policy(table_view_of(self.club.state, person.id).view)
        if move.card is None:
            await self.tap(person, hand, move.action.value)
            return
        exact = f":{move.action}:{move.target or '-'}:{move.card}"
        if not any(each.endswith(exact) for each in hand.lit("play")):  # the card can be played in several ways
            hand = await self.tap(
                person, hand, next(each for each in hand.lit("play") if each.endswith(f":{move.card}"))
            )
        await self.tap(person, hand, next(each for each in hand.lit("play") if each.endswith(exact)))

    async def tap(self, person, message, what):
        self.taps.append((person, message.channel_id == person.actor.user.dm_channel.id))
        person.look()
        return await person.tap(message, what)

    def invitation(self, person):
        pings = [
            seen for channel in (self.club.channel, *self.club.channel.threads) for seen in self.club.pings(channel)
        ]
        return next((seen for seen in pings if any(id.endswith(f":{person.id}") for id in seen.lit("decline"))), None)

    def hand_that_waits(self, person):
        """Return their newest direct message, if its colour says that it is their move."""
        newest = direct_messages(person)[-1:]
        urgent = (Accent.ACT, Accent.HURRY)
        return next((hand for hand in newest if any(part.get("accent_color") in urgent for part in hand.parts)), None)

    def over(self):
        """Say whether everyone has been sent the result."""
        return all(any(seen.lit("again") for seen in direct_messages(person)) for person in self.people)

    def messages_sent(self):
        inboxes = [f"/channels/{person.actor.user.dm_channel.id}/messages" for person in self.people]
        return sum(len(self.club.requests("POST", path)) for path in inboxes)


async def play(seed, people, policy):
    """Play a game, which a random one of its people starts at a random one of their looks."""
    rng = Random(f"{people} {seed}")
    with TemporaryDirectory() as folder:
        store = await open_store(f"{folder}/durak.db")
        try:
            async with simulated(store, rng, tuning=IN_TEXT) as simulation:
                game, now = SlowGame(Club(simulation), people, policy), simulation.now
                since, began = now() + rng.uniform(0, DAY), None
                zones = enumerate(rng.sample(ZONES, people))
                for at, number in merge(*(looks(*each, Random(rng.random()), since) for each in zones)):
                    await game.club.wait(max(at - now(), 0))
                    if began is None:
                        began = now()
                        await game.challenge(game.people[number])
                    await game.look(game.people[number])
                    if game.over():
                        break
                    assert now() - began < GIVE_UP_AFTER, "the game did not end"
                days = (now() - began) / DAY
            simulation.env.raise_errors()
        finally:
            await store.close()
    tappers, places = zip(*game.taps, strict=True)
    hand_overs = sum(one is not other for one, other in pairwise(tappers))
    return Figures(days, game.messages_sent(), len(places), sum(places), hand_overs)


async def main(games, seed):
    for people, policy in product((4, 2), (easy, medium)):
        played = [await play(seed + number, people, policy) for number in range(games)]
        days, messages, taps, direct_taps, hand_overs = zip(*played, strict=True)
        print(f"{games} games of {people} people who play like {policy.__name__}")
        print(f"  days from challenge to result: mean {mean(days):.2f}, most {max(days):.2f}")
        print(f"  direct messages a game: mean {mean(messages):.1f}, most {max(messages)}")
        print(f"  taps made in them: {sum(direct_taps) / sum(taps):.1%} of {sum(taps)}")
        print(f"  hand-overs a game: mean {mean(hand_overs):.1f}, most {max(hand_overs)}")


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=10)
    parser.add_argument("--seed", type=int, default=0)
    asyncio.run(main(**vars(parser.parse_args())))
