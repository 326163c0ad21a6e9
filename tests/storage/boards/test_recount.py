import asyncio
from dataclasses import replace
from random import Random

from bot.storage import Ending, Outcome, Player, open_store
from bot.storage.boards import recount
from tests.support.plain_count import Past, assert_agrees
from tests.support.raw_database import sql
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
    GUILD,
    NOON,
    OTHER_GUILD,
    VERA,
    any_result,
    any_team_result,
    dealt,
    finish,
    lost_by_last,
)

PEOPLE = [Player(ANNA.user + number, f"Player {number}") for number in range(9)]
ZONES = ["UTC", "Pacific/Kiritimati", "America/St_Johns", "Asia/Kathmandu"]


def past(change, season=1):
    people = {seat: player.user for seat, player in enumerate(change.new_game.players) if player.user}
    return Past(people, change.outcome.result, change.outcome.at, season, teams=change.new_game.record.rules.teams)


def any_game(rng, guild, now):
    players = rng.sample(PEOPLE, rng.randint(1, 4))
    players += [COMPUTER] * rng.randint(len(players) == 1, 2)
    if teams := rng.random() < 0.4:
        players += [COMPUTER] * (max(4, len(players) + len(players) % 2) - len(players))
    rng.shuffle(players)
    outcome = Outcome(Ending.PLAYED_OUT, (any_team_result if teams else any_result)(rng, len(players)), now)
    if rng.random() < 0.04:
        outcome = Outcome(Ending.CALLED_OFF, None, now)
    return replace(dealt(*players, guild=guild, at=now, teams=teams), outcome=outcome)


async def test_every_board_equals_a_plain_recount_through_voids_seasons_zones_and_erasures(store, monkeypatch):
    monkeypatch.setattr(recount, "_CHUNK", 40)  # so that games end, and history changes, in the middle of recounts
    rng, now = Random(5), NOON
    histories = {GUILD: [], OTHER_GUILD: []}
    seasons, zones = dict.fromkeys(histories, 1), dict.fromkeys(histories, "UTC")
    for step in range(1, 401):
        now += rng.uniform(0, 30_000)
        guild = rng.choice([GUILD, GUILD, OTHER_GUILD])
        history, event = histories[guild], rng.random()
        game = any_game(rng, guild, now)
        await finish(store, game)
        history.append(past(game, seasons[guild]))
        if event < 0.1:
            voided = [number for number, old in enumerate(history, 1) if old.voided]
            number = rng.choice(voided) if voided and event < 0.03 else rng.randint(1, len(history))
            if (old := history[number - 1]).result:
                assert await (store.servers.restore if old.voided else store.servers.void)(guild, number, 1, now)
                old.voided = not old.voided
        elif event < 0.115:
            seasons[guild] = await store.servers.new_season(guild, 1, now, None)
        elif event < 0.14:
            zones[guild] = rng.choice(ZONES)
            await store.servers.change(guild, 1, now, time_zone=zones[guild])
        elif event < 0.155:
            user = rng.choice(PEOPLE).user
            await store.privacy.erase(user)
            for old in histories[GUILD] + histories[OTHER_GUILD]:
                old.people = {seat: f"erased at {step}" if who == user else who for seat, who in old.people.items()}
        if step % 100 == 0:
            for guild, history in histories.items():
                await assert_agrees(store, guild, history, now, zones[guild], seasons[guild])
    games = histories[GUILD]
    assert seasons[GUILD] > 1 and any(game.voided for game in games) and "erased" in repr(games)
    assert [game.voided async for game in store.servers.results(GUILD)] == [game.voided for game in games]


async def test_games_that_end_during_a_recount_are_in_it(store):
    games = [lost_by_last(*Random(seed).sample(PEOPLE, 3)) for seed in range(20)]
    await asyncio.gather(*map(store.tables.save, games[:5]))
    await store.servers.void(GUILD, 1, 1, NOON)
    for game in games[5:]:
        await store.tables.save(game)
    await assert_agrees(store, GUILD, [past(game) for game in games[1:]], NOON)


async def test_a_recount_that_is_cut_short_is_finished_after_the_restart(location):
    games = [lost_by_last(ANNA, BORIS, VERA), lost_by_last(BORIS, VERA), lost_by_last(VERA, ANNA)]
    async with await open_store(location) as store:
        await asyncio.gather(*map(store.tables.save, games))
        await store.servers.void(GUILD, 1, 1, NOON)
    assert await sql(location, "SELECT count(*) FROM recounts") == [(4,)]
    async with await open_store(location) as store:
        await assert_agrees(store, GUILD, [past(game) for game in games[1:]], NOON)


async def test_a_recount_that_fails_for_an_unforeseen_reason_is_logged_and_made_again(store, monkeypatch, caplog):
    for _ in range(2):
        await finish(store, lost_by_last(ANNA, BORIS))
    advance, faults = recount.advance, [RuntimeError("unforeseen")]

    def failing_once(*arguments):
        if faults:
            raise faults.pop()
        advance(*arguments)

    monkeypatch.setattr(recount, "advance", failing_once)
    monkeypatch.setattr("bot.tasks.FIRST_PAUSE", 0)
    await store.servers.void(GUILD, 1, ANNA.user, NOON)
    await store.boards.settle(GUILD)
    assert "unforeseen" in caplog.text
    assert (await store.boards.stats(GUILD, BORIS.user)).longest_streak == 1
