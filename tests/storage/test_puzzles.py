"""Scored tries at the daily puzzle, and the weekly post's figures."""

import json
from datetime import date, timedelta
from random import Random

import pytest

from bot.shards import Shards
from bot.storage import Player, back_up, open_store
from bot.storage.drivers.base import Sql
from bot.storage.servers.home import Week
from tests.support.raw_database import contents, install, sql
from tests.support.stored_games import ANNA, BORIS, COMPUTER, DAY, GUILD, NOON, OTHER_GUILD, VERA, finish, lost_by_last

WEDNESDAY = date(2026, 6, 10)


def day(number):
    return WEDNESDAY + timedelta(number)


async def tried(store, player, number, solved, guild=GUILD):
    await store.puzzles.open(guild, player, day(number))
    await store.puzzles.play(player.user, day(number), "0", solved, NOON + number * DAY)


async def rows(store, number, guild=GUILD):
    return (await store.puzzles.board(guild, day(number))).rows


async def streak(store, number):
    return (await store.puzzles.streak(ANNA.user, day(number))).days


async def test_a_move_is_added_only_to_the_position_that_it_was_made_in(store):
    await tried(store, ANNA, 0, None)
    for choices, solved in (("1", True), ("01", False), ("02", True), ("013", True)):
        await store.puzzles.play(ANNA.user, day(0), choices, solved, NOON)
    await store.puzzles.open(OTHER_GUILD, ANNA, day(0))
    (found,) = (await store.puzzles.tries(ANNA.user, day(0))).values()
    assert (found.choices, found.solved, found.run) == ("01", False, 0)


@pytest.mark.parametrize(
    ("days", "streaks"),
    [  # From a Wednesday, with a space before each Monday: S is solved, x is failed and - is skipped.
        ("SSxSS", "12234"),
        ("SS-SS", "12234"),
        ("SxS-S S", "11221 2"),
        ("S--S", "1111"),
        ("SxxS", "1101"),
        ("SSSSx SSSSSSx S", "12344 56789aa b"),
        ("SSSS- -SxS", "12344 4501"),
        ("xSxS", "0112"),
    ],
)
async def test_one_missed_day_a_week_is_forgiven_and_a_second_ends_the_streak(store, days, streaks):
    found = ""
    for number, mark in enumerate(days.replace(" ", "")):
        if mark != "-":
            await tried(store, ANNA, number, mark == "S")
        found += f"{await streak(store, number):x}"
        assert [row.streak for row in await rows(store, number)] == [int(found[-1], 16)]
    assert found == streaks.replace(" ", "")


async def test_days_that_passed_whole_in_any_zone_without_a_heartbeat_use_up_nothing(store):
    await tried(store, ANNA, 0, True)
    await tried(store, BORIS, -2, True)
    for at in (NOON + 2.1 * 3600, NOON + DAY + 4 * 3600):  # all of Thursday in Tokyo, and of no day in UTC
        await store.tables.beat(Shards(), at)
    await tried(store, ANNA, 2, True)
    assert await store.puzzles.streak(ANNA.user, day(2)) == (2, 0)
    await tried(store, BORIS, 2, True)
    assert [(row.name, row.streak, row.solved) for row in await rows(store, 2)] == [("Anna", 2, 2), ("Boris", 1, 2)]


async def test_a_clock_that_ran_ahead_forgives_no_day_to_come(store):
    await tried(store, ANNA, 0, True)
    for number in (0, 400, 0):
        await store.tables.beat(Shards(), NOON + number * DAY)
    assert await streak(store, 3) == 0


@pytest.mark.parametrize("version", [9, 10])
async def test_a_stored_streak_and_a_half_played_try_carry_over(location, tmp_path, version):
    await install(f"schema-{version}.db", location, tmp_path)
    for number, choices, solved, run in ((-2, "3", 0, 0), (-1, "0", 1, 41), (0, "1", "NULL", 0)):
        values = f"{VERA.user}, {day(number).toordinal()}, '{choices}', {solved}, {run}"
        await sql(location, f"INSERT INTO puzzle_tries (person, day, choices, solved, run) VALUES ({values})")
    async with await open_store(location) as store:
        found = await store.puzzles.tries(VERA.user, day(-2))
        assert (found[day(-2)].solved, found[day(0)].number, found[day(0)].latest) == (False, 1, "1")
        assert (await store.puzzles.streak(VERA.user, day(0))).days == 41
        await store.puzzles.play(VERA.user, day(0), "12", True, NOON)
        assert await store.puzzles.streak(VERA.user, day(0)) == (42, 0)


async def test_a_page_of_the_board_has_ten_rows_and_the_readers_own_with_ties_sharing_a_place(store):
    for user in range(1, 24):
        await tried(store, Player(user, "Twin" if user in (2, 23) else f"P{user}"), 0, user <= 12)
    first, second, last = [await store.puzzles.board(GUILD, day(0), 11, page) for page in (0, 1, 2**40)]
    assert [(row.user, row.place) for row in first.rows] == [(user, 1) for user in range(1, 12)]
    assert [row.place for row in second.rows] == [1, 1, *[13] * 8]
    assert ([row.user for row in last.rows], last.page, last.pages) == ([21, 22, 23, 11], 2, 3)
    assert (last.top, last.level) == (first.rows[:3], 9)
    assert 23 in {each.user for each in first.namesakes}


async def test_a_page_takes_few_rows_from_the_database_however_many_have_played(store, monkeypatch):
    for user in range(1, 81):
        await tried(store, Player(user, f"P{user}"), 0, True)
    taken, run = [], Sql.run

    async def counted(*args):
        taken.extend(found := await run(*args))
        return found

    monkeypatch.setattr(Sql, "run", counted)
    assert len(await rows(store, 0)) == 10
    assert 10 <= len(taken) < 30


async def test_the_board_gives_everyone_the_streak_that_they_see_themselves(store):
    rng, people = Random(1), [Player(user, f"P{user}") for user in range(1, 9)]
    seen = set()
    for number in range(14):
        for person in people:
            if rng.random() < 0.85:
                await tried(store, person, number, rng.choice([True, True, True, True, False, None]))
        for row in await rows(store, number):
            assert row.streak == (await store.puzzles.streak(row.user, day(number))).days
            seen.add(row.streak)
    assert {0, 1, 5} <= seen


@pytest.mark.parametrize("zone", ["America/Los_Angeles", "UTC", "Europe/Riga", "Asia/Tokyo", "UTC+14", "UTC-12"])
async def test_a_week_has_seven_puzzles_in_every_time_zone(store, zone):
    week = Week.before(NOON + 7 * DAY, zone)
    for number in range(-3, 6):  # from the Sunday before to the Monday after, which are the two that are failed
        await tried(store, ANNA, number, number not in (-3, 5))
    assert (await store.home.of_week(GUILD, week)).solver.figure == 7


async def test_a_try_finished_after_the_next_days_joins_the_two_runs(store):
    await tried(store, ANNA, 0, True)
    await tried(store, ANNA, 1, None)
    assert [await streak(store, number) for number in (1, 2, 3)] == [1, 1, 0]
    await tried(store, ANNA, 2, True)
    assert await store.puzzles.streak(ANNA.user, day(2)) == (2, day(1).toordinal())
    await store.puzzles.play(ANNA.user, day(1), "01", True, NOON)
    assert await store.puzzles.streak(ANNA.user, day(2)) == (3, 0)


async def test_walking_off_after_a_move_counts_as_a_miss_once_the_try_has_lapsed(store):
    await store.puzzles.open(GUILD, ANNA, day(-2))
    await tried(store, ANNA, -1, True)
    await tried(store, ANNA, 0, None)
    await tried(store, BORIS, 0, None)
    boards = [[(row.solved, row.played) for row in await rows(store, number)] for number in (1, 2)]
    assert boards == [[(1, 1)], [(1, 2), (0, 1)]]


async def test_a_share_that_was_not_posted_can_be_made_again_and_an_earlier_one_cannot(store):
    await tried(store, ANNA, 0, True)
    assert await store.puzzles.share(GUILD, ANNA.user, day(0)) == 0
    last = await store.puzzles.share(GUILD, ANNA.user, day(1))
    await store.puzzles.unshare(GUILD, ANNA.user, day(1), last)
    assert await store.puzzles.share(GUILD, ANNA.user, day(1)) == day(0).toordinal()


async def test_a_board_has_only_those_who_opened_a_puzzle_in_its_server(store):
    await tried(store, ANNA, 0, False)
    await tried(store, BORIS, 0, True, OTHER_GUILD)
    await tried(store, VERA, 0, True, OTHER_GUILD)
    await store.puzzles.open(GUILD, BORIS, day(0))
    assert [row.name for row in await rows(store, 0)] == ["Boris", "Anna"]


async def test_tries_are_handed_over_and_erased(store, location):
    await tried(store, ANNA, 0, True)
    await tried(store, BORIS, 0, True)
    mine = (await store.privacy.data(ANNA.user))["puzzles"]
    assert [(each["date"], each["solved"]) for each in mine["tries"]] == [("2026-06-10", True)]
    assert [(each["server"], each["name"]) for each in mine["servers"]] == [(str(GUILD), "Anna")]
    await store.privacy.erase(ANNA.user)
    left = json.dumps(await contents(location), default=str)
    assert str(ANNA.user) not in left and "Anna" not in left and str(BORIS.user) in left


async def test_a_backup_holds_the_tries_and_the_weekly_channel(store, location, tmp_path):
    await tried(store, ANNA, 0, True)
    await store.home.set_channel(GUILD, 5, "de", 1, NOON)
    await back_up(location, tmp_path / "copy.db")
    async with await open_store(str(tmp_path / "copy.db")) as copy:
        assert [(row.name, row.streak) for row in await rows(copy, 0)] == [("Anna", 1)]
        assert (await copy.home.subscription(GUILD)).channel == 5


async def test_tries_go_with_the_last_server_that_they_were_played_in(store, location):
    await tried(store, ANNA, 0, True)
    await tried(store, BORIS, 0, True)
    await store.puzzles.open(OTHER_GUILD, BORIS, day(0))
    await store.servers.left(GUILD, NOON)
    assert await store.servers.purge(Shards(), NOON + 31 * DAY) == [GUILD]
    left = json.dumps(await contents(location), default=str)
    assert str(ANNA.user) not in left and str(GUILD) not in left
    assert [row.solved for row in await rows(store, 0, OTHER_GUILD)] == [1]


async def test_a_weeks_honours_count_only_what_happened_in_it_and_stands(store):
    for order, days in [((BORIS, ANNA), -7), *[((ANNA, VERA, BORIS), 0)] * 2, ((ANNA, VERA), 1), ((BORIS, ANNA), 7)]:
        await finish(store, lost_by_last(*order, at=NOON + days * DAY))
    await finish(store, lost_by_last(COMPUTER, ANNA))
    voided = await finish(store, lost_by_last(BORIS, VERA))
    await store.servers.void(GUILD, voided.number, 1, NOON)
    for player, number, solved in ((VERA, -7, True), (VERA, 0, True), (ANNA, 0, False), (ANNA, 1, True)):
        await tried(store, player, number, solved)
    await store.boards.settle(GUILD)
    found = await store.home.of_week(GUILD, Week.before(NOON + 7 * DAY, "UTC"))
    assert (found.games, found.solo_games, found.puzzles, found.puzzles_solved) == (3, 1, 3, 2)
    assert (found.fool, found.streak, found.solver) == (((BORIS,), 2), ((BORIS,), 2), ((ANNA, VERA), 1))
    assert found.best.holders == (ANNA,)


async def test_only_one_of_two_claims_on_a_post_succeeds_and_only_its_shard_sees_it(store):
    await store.home.set_channel(GUILD, 5, "en", 1, NOON)
    (seen,) = await store.home.subscriptions(Shards((0,), 2))
    assert await store.home.subscriptions(Shards((1,), 2)) == []
    assert [await store.home.claim(seen, NOON), await store.home.claim(seen, NOON)] == [True, False]
