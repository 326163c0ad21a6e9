"""A night on a real database, with no Discord."""

import asyncio
from contextlib import suppress

import pytest

from bot.nights import NightPhase, standings
from bot.shards import Shards
from bot.storage import StillSignedUp, StorageError
from bot.storage.servers.editions import Week
from tests.support.services import HERE


async def test_a_kill_after_every_commit_deals_and_scores_each_game_once(host):
    await host.begin(7, rounds=2)
    kills = 0
    while host.night.phase is not NightPhase.OVER:
        await host.boot(dying=True)
        with suppress(asyncio.CancelledError):
            while not host.dead and host.night.phase is not NightPhase.OVER:
                await host.go_on()
        kills += 1
    night, games = host.night, [game async for game in host.store.finished_games()]
    assert kills >= 15
    assert [(game["night"], game["night_round"]) for game in games] == [
        (str(night.id), n) for n in (1, 1, 2, 2, "final")
    ]
    assert [int(game["game"]) for game in games] == [night_game.id for night_game in night.games]
    for game, night_game in zip(games, night.games, strict=True):
        users = [int(player["user"]) for player in game["players"]]
        assert night_game.places == tuple(tuple(users[seat] for seat in tied) for tied in game["places"])
    assert [each.games for each in standings.standings(night)] == [2] * 7
    assert await host.store.tables.load_open(Shards()) == []


async def test_a_table_that_storage_has_lost_is_dealt_afresh(host):
    await host.begin(4, rounds=1)
    await host.settle()
    (lost,) = host.tables
    await host.store.tables.set_aside(lost.id, "damaged")
    await host.boot()
    (table,) = host.tables
    assert (table.id != lost.id, table.people, [each.id for each in host.night.games]) == (
        True,
        lost.people,
        [table.id],
    )


async def test_a_break_waits_while_the_night_cannot_be_saved_and_then_starts_again(host):
    await host.begin(4, rounds=2)
    await host.settle()
    await host.go_on()

    async def refuse(change):
        raise StorageError("the disk is full")

    save, host.store.nights.save = host.store.nights.save, refuse
    await host.wait(300)
    host.store.nights.save = save
    await host.wait(19)
    assert host.night.phase is NightPhase.BREAK
    await host.wait(12)
    assert host.night.round == 2


async def test_a_nights_people_are_held_until_it_is_retired_and_then_only_its_titles_are(host):
    await host.begin(4, rounds=1)
    while host.night.phase is not NightPhase.OVER:
        await host.go_on()
    store, (champion, fool) = host.store, standings.titles(host.night)
    with pytest.raises(StillSignedUp) as refused:
        await store.privacy.erase(champion)
    assert refused.value.channel == HERE.channel
    await host.nights.retire(night_id := host.night.id)
    assert (await store.nights.load(night_id)).state is None
    assert [(await store.boards.stats(HERE.guild, user)).champion for user in (champion, fool)] == [1, 0]
    assert (await store.boards.stats(HERE.guild, fool)).night_fool == 1
    week = await store.home.of_week(HERE.guild, Week.before(host.time.now() + 7 * 86400, "UTC"))
    assert [[each.user for each in title.holders] for title in (week.night_champion, week.night_fool)] == [
        [champion],
        [fool],
    ]
    (listed,) = (await store.privacy.data(champion))["nights"]
    assert (listed["night"], listed["champion"], listed["signed_up"]) == (str(night_id), True, False)
    await store.privacy.erase(champion)
    assert (await store.privacy.data(champion))["nights"] == []
    await store.servers.left(HERE.guild, 0)
    assert await store.servers.purge(Shards(), host.time.now()) == [HERE.guild]
    assert await store.nights.load(night_id) is None
    assert await store._database.fetch("SELECT * FROM night_games") == []
