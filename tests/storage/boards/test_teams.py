import pytest

from bot.storage import Measure, Milestone, Player, Wearer
from bot.storage.boards.rows import Partner
from tests.support.boards import latest_fools, lines, play
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
    GLEB,
    GUILD,
    NOON,
    VERA,
    dealt,
    finish,
    lost_by_last,
    lost_by_team,
    played,
)

DINA, EGOR = Player(GLEB.user + 1, "Dina"), Player(GLEB.user + 2, "Egor")
ROLE = 7


async def test_each_of_a_losing_team_is_the_fool_once_against_a_chance_of_one_half(store):
    await play(store, *(lost_by_team((ANNA, VERA, COMPUTER), (BORIS, GLEB, DINA)) for _ in range(5)))
    rows = (await store.boards.page(GUILD, NOON, measure=Measure.RATE)).rows
    assert [(row.fools, row.rate) for row in rows] == [(5, 2.0)] * 3 + [(0, 0.0)] * 2
    assert (await store.boards.stats(GUILD, GLEB.user, BORIS.user)).rivalry is None
    assert (await store.boards.stats(GUILD, GLEB.user, VERA.user)).rivalry.behind == 5


async def test_a_computer_for_a_partner_changes_a_rating_as_a_newcomer_would(store):
    await play(store, lost_by_team((ANNA, COMPUTER), (BORIS, GLEB)), lost_by_team((VERA, DINA), (COMPUTER, EGOR)))
    skills = {row.name: row.skill for row in (await store.boards.page(GUILD, NOON)).rows}
    assert skills["Anna"] == skills["Вера"] > 1000 > skills["Boris"] == skills["Egor"]


async def test_partners_who_play_only_computers_go_on_the_solo_board(store):
    (recorded,) = await play(store, lost_by_team((COMPUTER, COMPUTER), (ANNA, VERA)))
    assert lines(await store.boards.page(GUILD, NOON, solo=True)) == [(1, "Anna", 1, 1), (1, "Вера", 1, 1)]
    assert (await store.boards.page(GUILD, NOON)).rows == ()
    assert (recorded.team_counts, await latest_fools(store)) == (((1, 1), (3, 1)), [])
    season = await store.home.of_season(GUILD, 1)
    assert (season.games, season.solo_games) == (0, 1)


async def test_the_best_partner_follows_voids_and_is_nameless_once_erased(store):
    await play(store, *(lost_by_team((ANNA, partner), (GLEB, DINA)) for partner in (BORIS, VERA, BORIS, COMPUTER)))
    await play(store, lost_by_team((GLEB, DINA), (ANNA, BORIS)))
    assert (await store.boards.stats(GUILD, ANNA.user)).partner == Partner(BORIS.user, "Boris", wins=2, games=3)
    assert "Boris" not in repr(await store.privacy.data(ANNA.user))
    await store.privacy.erase(BORIS.user)
    assert (await store.boards.stats(GUILD, ANNA.user)).partner == Partner(None, "", wins=2, games=3)
    await store.servers.void(GUILD, 1, GLEB.user, NOON)
    assert (await store.boards.stats(GUILD, ANNA.user)).partner == Partner(VERA.user, "Вера", wins=1, games=1)


@pytest.mark.parametrize(
    ("fools", "crowned"),
    [
        ("AB AB A", []),
        ("A AB AB", []),
        ("B A A AB", [(3, ())]),
        ("V AB AB", [(3, (1, 3))]),
        ("V V A A AB", [(5, (1,))]),
    ],
)
async def test_partners_take_the_top_fools_title_together_and_never_from_each_other(store, fools, crowned):
    people = {"A": ANNA, "B": BORIS, "V": VERA}
    losers = [[people[letter] for letter in game] for game in fools.split()]
    games = [lost_by_team((GLEB, DINA), each) if each[1:] else lost_by_last(GLEB, *each) for each in losers]
    recorded = await play(store, *games)
    assert [(each.number, each.reached_by) for each in recorded if each.milestone is Milestone.TOP_FOOL] == crowned
    assert (await store.tables.game(games[-1].game)).recorded == recorded[-1]


async def test_partners_set_a_record_streak_together(store):
    *_, last = await play(store, *(lost_by_team((GLEB, DINA), (ANNA, BORIS)) for _ in range(3)))
    assert (last.milestone, last.figure, last.reached_by) == (Milestone.STREAK, 3, (1, 3))


async def test_the_whole_team_wears_the_role_and_an_erasure_takes_it_from_one(store):
    anna, boris, vera = (Wearer(GUILD, ROLE, each.user) for each in (ANNA, BORIS, VERA))
    for fools in (ANNA, BORIS), (BORIS, VERA):
        await play(store, lost_by_team((GLEB, DINA), fools))
        await store.fool_roles.pass_on(GUILD, ROLE)
        await store.fool_roles.set_given(boris, True)
    changes = await store.fool_roles.changes(GUILD)
    assert (changes.wearers, changes.removals) == ({boris: True, vera: False}, (anna,))
    data = await store.privacy.data(VERA.user)
    assert (data["fool_roles"][0]["role"], data["servers"][0]["seats"][0]["fool"]) == (str(ROLE), True)
    await store.privacy.erase(VERA.user)
    await store.fool_roles.pass_on(GUILD, ROLE)
    assert (await store.fool_roles.changes(GUILD)).wearers == {boris: True}


async def test_only_a_team_games_export_has_fools(store):
    games = [played(dealt(ANNA, BORIS, VERA, GLEB, teams=teams)) for teams in (False, True)]
    for game in games:
        await finish(store, game)
    alone, in_teams = [line async for line in store.finished_games()]
    assert "fools" not in alone
    assert (in_teams["format"], len(in_teams["fools"]), in_teams["fool"] in in_teams["fools"]) == (2, 2, True)
