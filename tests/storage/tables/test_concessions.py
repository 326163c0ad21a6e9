"""A game that is given up early, or a second time in a day, costs the fool and earns nothing."""

from dataclasses import replace
from itertools import count
from random import Random

import pytest

from bot.storage import Author, Form, open_store
from bot.storage.servers.editions import Week
from bot.storage.tables.concessions import given_up as who_gave_up
from bot.storage.tables.rows import StoredGame
from bot.tables import presence
from bot.tables.service import saving
from tests.support import table_steps as at_table
from tests.support.boards import latest_fools
from tests.support.plain_count import Past, assert_agrees
from tests.support.raw_database import install, sql
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
    DAY,
    GLEB,
    GUILD,
    NOON,
    VERA,
    finish,
    given_up,
    lost_by_last,
)
from tests.support.table_steps import SteppedTable


async def gains(store, player):
    stats = await store.boards.stats(GUILD, player.user)
    return stats.skill, stats.first_out


def left_and_lost(*players, fool, **options):
    games = (given_up(*players, seed=seed, **options) for seed in count())
    return next(game for game in games if fool in game.outcome.result.fools)


async def test_six_concessions_at_the_deal_cost_the_fool_and_earn_nothing(store):
    await finish(store, lost_by_last(BORIS, ANNA))
    games = [given_up(ANNA, BORIS) for _ in range(6)]
    said = [await finish(store, game) for game in games]
    assert said[0].unearned == (await store.tables.game(games[0].game)).recorded.unearned == (0,)
    assert [(each.fool_count, each.milestone) for each in said] == [(number, None) for number in range(1, 7)]
    anna, boris = await store.boards.stats(GUILD, ANNA.user, BORIS.user), await store.boards.stats(GUILD, BORIS.user)
    assert (anna.skill, anna.first_out, anna.streak, anna.rated, anna.rivalry.ahead) == (895, 0, 1, 1, 0)
    assert (boris.nemesis, anna.rivalry.made_fool) == (None, 0)
    assert anna.form == (Form.FOOL, *[Form.OUT] * 6)
    assert (boris.fools, boris.longest_streak, boris.skill < anna.skill) == (6, 0, True)
    for honours in (
        await store.home.of_season(GUILD, 1),
        await store.home.of_week(GUILD, Week.before(NOON + 7 * DAY, "UTC")),
    ):
        assert (honours.best, honours.streak, honours.fool.holders) == (None, None, (BORIS,))
    assert await latest_fools(store) == [BORIS.user]


async def test_every_early_concession_costs_skill(store):
    skills = [1000]
    for _ in range(30):
        await finish(store, given_up(ANNA, BORIS))
        skills.append((await gains(store, BORIS))[0])
    assert skills == sorted(set(skills), reverse=True)


async def test_a_concession_earns_from_the_fourth_bout(store):
    await finish(store, given_up(ANNA, BORIS, bout=3))
    await finish(store, given_up(VERA, GLEB, bout=4))
    assert [await gains(store, each) for each in (ANNA, VERA)] == [(1000, 0), (1105, 1)]
    assert [game.conceded_in for game in await store.boards.recent_games(GUILD)] == [4, 3]


@pytest.mark.parametrize("idlers", [None, [1]], ids=["conceding", "leaving"])
async def test_only_the_first_concession_to_a_person_in_a_day_earns(store, idlers):
    first_out = []
    for fool, hours in [(BORIS, 0), (BORIS, 13), (VERA, 14), (BORIS, 37)]:
        await finish(store, left_and_lost(ANNA, fool, fool=1, bout=5, idlers=idlers, at=NOON + hours * 3600))
        first_out.append((await gains(store, ANNA))[1])
    assert first_out == [1, 1, 2, 3]


async def test_a_void_makes_the_second_concession_the_first_also_after_an_erasure(store):
    for bout in (1, 5, 5):
        await finish(store, given_up(ANNA, BORIS, bout=bout))
    await store.privacy.erase(BORIS.user)
    for change, expected in [(store.servers.void, (1105, 1)), (store.servers.restore, (1000, 0))]:
        await change(GUILD, 1, 1, NOON)
        await store.boards.settle(GUILD)
        assert await gains(store, ANNA) == expected


async def test_erasing_ones_data_between_concessions_does_not_make_each_the_first(store):
    await finish(store, lost_by_last(GLEB, VERA))
    for _ in range(3):
        await finish(store, given_up(ANNA, BORIS, bout=5))
        await store.privacy.erase(BORIS.user)
    assert await gains(store, ANNA) == (1105, 1)
    await finish(store, given_up(ANNA, VERA, bout=5))
    assert (await gains(store, ANNA))[1] == 2


async def test_the_download_says_when_a_person_gave_up_and_whether_a_game_earned(store):
    await finish(store, given_up(ANNA, BORIS, bout=2))
    seats = [(await store.privacy.data(each.user))["servers"][0]["seats"][0] for each in (ANNA, BORIS)]
    assert [(seat["gave_up_in_bout"], seat["earns"]) for seat in seats] == [(None, False), (2, False)]


async def test_a_team_that_concedes_early_gives_the_other_nothing(store):
    await finish(store, given_up(ANNA, BORIS, VERA, GLEB, teams=True))
    assert [await gains(store, each) for each in (ANNA, VERA)] == [(1000, 0)] * 2
    assert (await store.boards.stats(GUILD, ANNA.user)).partner is None
    assert [(await gains(store, each))[0] < 1000 for each in (BORIS, GLEB)] == [True] * 2


async def test_of_three_only_beating_someone_who_played_earns(store):
    game = left_and_lost(ANNA, BORIS, VERA, fool=2, idlers=[2])
    await finish(store, game)
    (first,), (second,), _ = game.outcome.result.places
    skill, first_out = await gains(store, game.new_game.players[first])
    assert (skill > 1000, first_out) == (True, 1)
    assert await gains(store, game.new_game.players[second]) == (1000, 0)


async def test_a_leaver_earns_nothing_when_the_computer_wins_for_them(store):
    await finish(store, left_and_lost(ANNA, BORIS, fool=0, idlers=[1]))
    assert [await gains(store, each) for each in (ANNA, BORIS)] == [(895, 0), (1000, 0)]


def gave_up_at(stepped):
    change = saving.change_between(None, stepped.table)
    record = change.new_game.record._replace(moves=tuple(each.move for each in change.moves))
    game = StoredGame(1, GUILD, record, change.players, "{}", tuple(each.author for each in change.moves))
    return who_gave_up(game, change.outcome)


@pytest.mark.parametrize(("people", "computers"), [(2, 0), (3, 0), (6, 0), (2, 2)])
def test_a_table_at_which_everyone_idles_was_given_up_at_the_deal(people, computers):
    assert gave_up_at(SteppedTable(people, computers).deal().wait(DAY)) == dict.fromkeys(range(people), 1)


def test_leaving_and_then_agreeing_to_end_is_giving_up():
    stepped = SteppedTable(3).deal().do(presence.leave, at_table.CHEN).end(at_table.ANN, at_table.BORIS)
    assert gave_up_at(stepped) == {0: 1, 1: 1, 2: 1}


async def test_a_turn_that_runs_out_at_the_very_end_is_no_concession(store):
    game = given_up(ANNA, BORIS, bout=999, idlers=[0, 1])
    last = [replace(each, author=Author.CLOCK) for each in game.moves[-3:]]
    await finish(store, replace(game, moves=(*game.moves[:-3], *last)))
    assert [each.conceded_in for each in await store.boards.recent_games(GUILD)] == [None]


def any_given_up(rng, at):
    """A game, and what is known of it from how it was made."""
    people, bout, seed = rng.sample([ANNA, BORIS, VERA, GLEB], 4), rng.choice([1, 2, 5, 5, 5]), rng.randrange(999)
    players, teams, idlers = rng.choice(
        [
            (people[:2], False, None),
            (people[:2], False, [1]),
            ([COMPUTER, people[0]], False, None),
            (people[:3], False, [2]),
            (people[:3], False, [0, 1, 2]),
            ([COMPUTER, *people[:2]], False, [2]),
            (people, True, None),
            (people, True, [3]),
        ]
    )
    bout = min(bout, 2) if len(players) > 2 and idlers else bout
    game = given_up(*players, bout=bout, idlers=idlers, teams=teams, seed=seed, at=at)
    seats = {seat: each.user for seat, each in enumerate(players) if each.user}
    gave_up = dict.fromkeys(idlers or game.outcome.result.fools, bout)
    return game, Past(seats, game.outcome.result, at, teams=teams, gave_up=gave_up, conceded=not idlers)


async def test_the_boards_equal_a_plain_recount_through_concessions_voids_and_an_erasure(store):
    rng, now, history = Random(3), NOON, []
    for step in range(1, 91):
        game, past = any_given_up(rng, now := now + rng.uniform(0, 12_000))
        await finish(store, game)
        history.append(past)
        if rng.random() < 0.3:
            old = history[(number := rng.randint(max(1, step - 8), step)) - 1]
            await (store.servers.restore if old.voided else store.servers.void)(GUILD, number, 1, now)
            old.voided = not old.voided
        if step == 50:
            await store.privacy.erase(GLEB.user)
            for old in history:
                old.people = {seat: "erased" if who == GLEB.user else who for seat, who in old.people.items()}
        if step % 30 == 0:
            await assert_agrees(store, GUILD, history, now)


@pytest.mark.parametrize("fixture", ["schema-3.db", "schema-9.db"])
async def test_an_upgrade_takes_back_what_concessions_had_earned(location, tmp_path, fixture):
    """The kept games are turned into concessions at the deal, or into games that the computer played for everyone."""
    await install(fixture, location, tmp_path)
    fools = "SELECT game, seat FROM seats WHERE person IS NOT NULL"
    await sql(location, f"UPDATE results SET ending = 'conceded' WHERE (game, fool) IN ({fools}) AND number % 2 = 0")
    await sql(location, "DELETE FROM moves WHERE game IN (SELECT game FROM results WHERE ending = 'conceded')")
    await sql(location, "UPDATE moves SET author = 'computer'")
    earned = "SELECT max(skill) > 1000, sum(first_out) > 0, max(longest_streak) > 0 FROM standings"
    lost = "SELECT period, era, solo, person, games, fools FROM standings WHERE games > 0 AND period = 'all'"
    assert await sql(location, earned) == [(True, True, True)]
    before = await sql(location, lost)
    async with await open_store(location) as store:
        assert (await store.home.of_season(GUILD, 1)).best is None
        assert await sql(location, earned) == [(False, False, False)]
    assert await sql(location, "SELECT DISTINCT ahead, fooled FROM rivals") == [(0, 0)]
    assert sorted(await sql(location, lost)) == sorted(before)


async def test_a_new_time_zone_keeps_the_titles_of_the_week_that_has_just_ended(store):
    await finish(store, lost_by_last(ANNA, BORIS))
    sunday_evening = NOON + 4 * DAY + 4 * 3600
    await store.servers.change(GUILD, 1, sunday_evening, time_zone="Asia/Tokyo")
    await store.boards.settle(GUILD)
    honours = await store.home.of_week(GUILD, Week.before(sunday_evening, "Asia/Tokyo"))
    assert (honours.fool.holders, honours.best.holders) == ((BORIS,), (ANNA,))
