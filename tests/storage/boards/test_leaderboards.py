from collections import namedtuple
from dataclasses import replace
from datetime import datetime
from random import Random

import pytest

from bot.storage import Form, Measure, Milestone, Period, Player
from bot.storage.boards.rows import Nemesis, Rivalry
from tests.support.boards import latest_fools, lines, play
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
    DAY,
    GLEB,
    GUILD,
    NOON,
    OTHER_GUILD,
    VERA,
    called_off,
    drawn,
    finish,
    lost_by_last,
)


async def test_ties_share_a_place_across_pages_and_the_caller_always_has_a_row(store):
    empty = await store.boards.page(GUILD, NOON, caller=ANNA.user, page=3)
    assert (empty.rows, empty.own, empty.total, empty.page, empty.pages) == ((), None, 0, 0, 1)
    await play(store, *(lost_by_last(ANNA, fool) for fool in (BORIS, BORIS, VERA, GLEB)))
    first = await store.boards.page(GUILD, NOON, size=2, caller=ANNA.user)
    last = await store.boards.page(GUILD, NOON, size=2, page=99)
    assert lines(first) == [(1, "Boris", 2, 2), (2, "Вера", 1, 1)]
    assert lines(last) == [(2, "Gleb", 1, 1), (4, "Anna", 0, 4)]
    assert (first.own, first.total, last.page, last.pages) == (last.rows[1], 4, 1, 2)


async def test_solo_games_computers_and_other_servers_stay_off_the_main_board(store):
    await play(
        store,
        lost_by_last(ANNA, BORIS),
        lost_by_last(COMPUTER, VERA),
        lost_by_last(ANNA, Player(BORIS.user, "Borya"), COMPUTER),
        lost_by_last(GLEB, Player(ANNA.user, "Anya"), guild=OTHER_GUILD),
        called_off(ANNA, GLEB),
    )
    assert lines(await store.boards.page(GUILD, NOON)) == [(1, "Borya", 1, 2), (2, "Anna", 0, 2)]
    assert lines(await store.boards.page(GUILD, NOON, solo=True, measure=Measure.SKILL)) == [(1, "Вера", 1, 1)]
    assert await latest_fools(store) == [BORIS.user]


async def test_fool_rate_is_set_against_chance_among_the_people_and_needs_five_games(store):
    await play(store, *(lost_by_last(COMPUTER, BORIS, ANNA) for _ in range(2)))
    await play(store, *(lost_by_last(ANNA, VERA, GLEB, BORIS) for _ in range(2)), lost_by_last(ANNA, BORIS, COMPUTER))
    await play(store, drawn(ANNA, BORIS))
    page = await store.boards.page(GUILD, NOON, measure=Measure.RATE, caller=ANNA.user)
    assert (page.rows, page.own.place, page.own.rate, page.own.games, page.own.rated) == ((), None, None, 6, 4)
    assert (await store.boards.stats(GUILD, ANNA.user)).rate is None
    await play(store, lost_by_last(ANNA, BORIS))
    page = await store.boards.page(GUILD, NOON, measure=Measure.RATE, caller=VERA.user)
    assert [(row.place, row.rate) for row in page.rows] == [(1, 3 / (3 / 2 + 2 / 4)), (2, 2 / (3 / 2 + 2 / 4))]
    assert (page.own.place, page.own.rate, page.own.games) == (None, None, 2)


@pytest.mark.parametrize(
    ("period", "last_instant"),
    [(Period.MONTH, "2026-03-31T23:59:59+03:00"), (Period.WEEK, "2026-03-29T23:59:59+03:00")],  # clocks went forward
)
async def test_months_and_weeks_turn_at_the_servers_midnight(store, period, last_instant):
    at = datetime.fromisoformat(last_instant).timestamp()
    await store.servers.change(GUILD, ANNA.user, at, time_zone="Europe/Riga")
    await play(store, lost_by_last(ANNA, BORIS, at=at), lost_by_last(ANNA, VERA, at=at + 1))
    assert lines(await store.boards.page(GUILD, at + 1, period=period)) == [(1, "Вера", 1, 1), (2, "Anna", 0, 1)]


@pytest.mark.parametrize("measure", Measure)
async def test_movement_is_against_the_board_as_the_week_began_also_after_a_void(store, measure):
    async def board(at):
        return (await store.boards.page(GUILD, at, measure=measure, size=50)).rows

    random, people = Random(3), [Player(100 + number, f"P{number}") for number in range(14)]
    for weeks_ago in 3, 1:
        at = NOON - weeks_ago * 7 * DAY
        await play(store, *(lost_by_last(*random.sample(people[:12], 3), at=at) for _ in range(15)))
    before = {row.user: row.place for row in await board(NOON - 7 * DAY)}
    assert {row.moved for row in await board(NOON)} == {0}
    await play(store, *(lost_by_last(*random.sample(people[3:], 3)) for _ in range(25)))
    for voided in 40, 50:
        moved = {row.user: before[row.user] - row.place if row.user in before else None for row in await board(NOON)}
        assert {row.user: row.moved for row in await board(NOON)} == moved
        assert None in moved.values() and len(set(moved.values())) > 3
        await store.servers.void(GUILD, voided, ANNA.user, NOON)
        await store.boards.settle(GUILD)


@pytest.mark.parametrize("measure", Measure)
async def test_a_weeks_movement_is_against_last_weeks_board(store, measure):
    async def board(**options):
        return (await store.boards.page(GUILD, NOON, period=Period.WEEK, measure=measure, **options)).rows

    random, people = Random(3), [Player(100 + number, f"P{number}") for number in range(9)]
    await play(store, *(lost_by_last(*random.sample(people[:7], 3), at=NOON - 7 * DAY) for _ in range(15)))
    await play(store, *(lost_by_last(*random.sample(people[2:], 3)) for _ in range(15)))
    before = {row.user: row.place for row in await board(last_week=True)}
    moved = {row.user: before[row.user] - row.place if row.user in before else 0 for row in await board()}
    assert {row.user: row.moved for row in await board()} == moved
    assert moved.keys() - before.keys() and len(set(moved.values())) > 2


async def test_the_podium_counts_those_who_tie_with_its_last_step(store):
    await play(store, *(lost_by_last(ANNA, Player(100 + number, f"P{number}")) for number in (0, *range(7))))
    page = await store.boards.page(GUILD, NOON, size=5, page=1)
    assert ([row.place for row in page.top], page.level) == ([1, 2, 2], 4)


async def test_stats_tell_a_members_whole_story(store):
    await play(
        store,
        lost_by_last(VERA, BORIS, ANNA, epaulettes=2),
        lost_by_last(BORIS, ANNA),
        lost_by_last(ANNA, COMPUTER),  # a solo win breaks no streak
        lost_by_last(BORIS, VERA, ANNA),
        drawn(ANNA, BORIS),
        lost_by_last(ANNA, BORIS),
        lost_by_last(VERA, ANNA, GLEB),
        lost_by_last(GLEB, COMPUTER, ANNA),
    )
    anna = await store.boards.stats(GUILD, ANNA.user, caller=BORIS.user)
    assert (anna.games, anna.fools, anna.draws, anna.first_out, anna.epaulettes) == (7, 4, 1, 1, 1)
    assert (anna.streak, anna.longest_streak, anna.solo_games, anna.solo_fools) == (1, 3, 1, 0)
    assert anna.nemesis == Nemesis(BORIS.user, "Boris", 2)
    assert anna.rivalry == Rivalry(games=5, ahead=1, behind=3, made_fool=1, was_made_fool=2)
    assert anna.form == (*[Form.FOOL] * 3, Form.DRAW, Form.FIRST_OUT, Form.OUT, Form.FOOL)
    assert (await store.boards.stats(GUILD, ANNA.user, caller=ANNA.user)).rivalry is None
    stranger = await store.boards.stats(OTHER_GUILD, ANNA.user, caller=BORIS.user)
    assert (stranger.name, stranger.games, stranger.skill, stranger.nemesis, stranger.form) == ("", 0, None, None, ())


async def test_a_result_notes_a_new_top_fool_a_record_streak_or_a_round_number(store):
    fools = [ANNA] * 3 + [BORIS] * 5
    recorded = await play(store, *(lost_by_last(VERA, fool) for fool in fools))
    recorded += await play(store, *(lost_by_last(COMPUTER, GLEB) for _ in range(10)))
    recorded += await play(store, *(drawn(ANNA, BORIS) for _ in range(32)))
    assert {each.number: (each.milestone, each.figure) for each in recorded if each.milestone} == {
        3: (Milestone.STREAK, 3),
        7: (Milestone.TOP_FOOL, 4),
        8: (Milestone.STREAK, 5),
        18: (Milestone.ROUND_COUNT, 10),
        50: (Milestone.ROUND_GAMES, 50),
    }


@pytest.mark.parametrize(
    ("fools", "crowned"),
    [("A", []), ("ABA", []), ("ABB", [3]), ("ABBAB", [3]), ("ABBAA", [3, 5]), ("ABVV", [4]), ("AABBAB", [])],
)
async def test_there_is_a_new_top_fool_only_when_someone_else_was(store, fools, crowned):
    people = {"A": ANNA, "B": BORIS, "V": VERA}
    recorded = await play(store, *(lost_by_last(GLEB, people[letter]) for letter in fools))
    assert [each.number for each in recorded if each.milestone is Milestone.TOP_FOOL] == crowned


@pytest.mark.parametrize("erased", [BORIS, VERA])
async def test_an_erasure_does_not_change_who_the_nemesis_is(store, erased):
    await play(store, *(lost_by_last(maker, ANNA) for maker in (GLEB, VERA, BORIS, BORIS, VERA)))
    assert (await store.boards.stats(GUILD, ANNA.user)).nemesis == Nemesis(VERA.user, "Вера", 2)
    await store.privacy.erase(erased.user)
    expected = Nemesis(None, "", 2) if erased is VERA else Nemesis(VERA.user, "Вера", 2)
    assert (await store.boards.stats(GUILD, ANNA.user)).nemesis == expected
    await store.servers.void(GUILD, 2, GLEB.user, NOON)
    assert (await store.boards.stats(GUILD, ANNA.user)).nemesis.name == ("Boris" if erased is VERA else "")


async def test_the_board_keeps_the_latest_name(store):
    game = lost_by_last(ANNA, BORIS)
    await store.tables.save(replace(game, outcome=None))
    await store.boards.rename(GUILD, Player(ANNA.user, "Anya", username="anna_k"))
    await store.boards.rename(GUILD, VERA)
    await finish(store, replace(game, players=(ANNA, Player(BORIS.user, "Borya"))))
    rows = (await store.boards.page(GUILD, NOON)).rows
    assert [(row.name, row.username) for row in rows] == [("Borya", ""), ("Anya", "anna_k")]
    assert (await store.boards.stats(GUILD, VERA.user)).name == ""


async def test_a_result_is_stored_by_the_names_of_its_fields(store):
    game = lost_by_last(ANNA, BORIS, VERA, epaulettes=3)
    fields = {"extra": 9, "fools": game.outcome.result.fools} | dict(reversed(game.outcome.result._asdict().items()))
    await finish(store, replace(game, outcome=replace(game.outcome, result=namedtuple("Reordered", fields)(**fields))))
    assert (await store.tables.game(game.game)).outcome == game.outcome
