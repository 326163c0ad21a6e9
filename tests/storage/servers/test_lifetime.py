"""The hourly sweep keeps a place without the bot for 180 days after its last table or puzzle."""

from contextlib import nullcontext
from dataclasses import replace
from datetime import date
from types import SimpleNamespace

import pytest

from bot.jobs.retention import RetentionJob
from bot.shards import Shards
from tests.support.stored_games import ANNA, BORIS, DAY, GUILD, NOON, finish, lost_by_last

CHAT = -(1 << 60)


async def sweep(store, day, member_of=()):
    """Run the job's sweep on that day, with no failure contained, and return the places that are left."""
    guilds = {guild: SimpleNamespace(id=guild) for guild in member_of}
    bot, clock = SimpleNamespace(guilds=guilds.values(), get_guild=guilds.get), SimpleNamespace(now=lambda: at(day))
    bot.add_listener = lambda listener: None
    await RetentionJob(bot, store, clock, None, SimpleNamespace(contained=nullcontext), Shards())._sweep()
    return set(await store.servers.known(Shards()))


def at(day):
    return NOON + day * DAY


async def play(store, place, day):
    await finish(store, game := replace(lost_by_last(ANNA, BORIS, guild=place, at=at(day)), without_bot_at=at(day)))
    return game.game


@pytest.mark.parametrize("place", [CHAT, GUILD])
async def test_a_place_is_kept_until_180_days_after_its_last_game_or_puzzle(store, place):
    game = await play(store, place, 0)
    assert await sweep(store, 1) == await sweep(store, 179) == {place}
    await store.puzzles.open(place, ANNA, date(2027, 9, 1), at(179))
    assert await sweep(store, 358) == {place}
    assert await store.tables.game(game)
    assert await sweep(store, 359) == set()
    assert await store.tables.game(game) is None
    assert await store.puzzles.tries(ANNA.user, date.min) == {}


async def test_a_server_that_removed_the_bot_is_kept_while_it_is_played_in(store):
    await finish(store, old := lost_by_last(ANNA, BORIS))
    await sweep(store, 0)
    await play(store, GUILD, 29)
    assert await sweep(store, 208) == {GUILD}
    assert await store.tables.game(old.game)
    assert await sweep(store, 209) == set()


async def test_a_server_that_adds_the_bot_keeps_its_games_and_then_has_30_days_like_any_other(store):
    game = await play(store, GUILD, 0)
    await sweep(store, 1, member_of=[GUILD])
    assert await store.tables.game(game)
    assert await sweep(store, 2) == await sweep(store, 31) == {GUILD}
    assert await sweep(store, 32) == set()
