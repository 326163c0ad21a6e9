"""A practice game is stored and exported, and changes nothing on the boards."""

from dataclasses import replace

import pytest

from bot.storage import NoSuchGame
from tests.support.stored_games import ANNA, BORIS, COMPUTER, GUILD, NOON, finish, given_up, lost_by_last, lost_by_team


async def standing(store):
    stats = [await store.boards.stats(GUILD, each.user) for each in (ANNA, BORIS)]
    return stats, (await store.faces.of(GUILD, ())).capped, await store.boards.recent_games(GUILD)


async def test_practice_changes_no_figure_and_no_cap_even_after_a_recount(store):
    await finish(store, lost_by_last(ANNA, BORIS))
    before = await standing(store)
    for game in (
        lost_by_last(BORIS, ANNA),
        lost_by_last(COMPUTER, ANNA),
        lost_by_team((ANNA, BORIS), (COMPUTER, COMPUTER)),
        given_up(BORIS, ANNA),
    ):
        recorded = await finish(store, replace(game, practice=True))
        assert (recorded.fool_count, recorded.skill_changes, recorded.unearned) == (None, (), ())
    assert await standing(store) == before
    await store.servers.void(GUILD, 1, ANNA.user, NOON)
    await store.servers.restore(GUILD, 1, ANNA.user, NOON)
    await store.boards.settle(GUILD)
    assert await standing(store) == before


async def test_practice_cannot_be_restored_onto_the_boards_and_is_not_shown_as_void(store):
    await finish(store, replace(lost_by_last(ANNA, BORIS), practice=True))
    for change in (store.servers.void, store.servers.restore):
        with pytest.raises(NoSuchGame):
            await change(GUILD, 1, ANNA.user, NOON)
    assert [(game.voided, game.practice) async for game in store.servers.results(GUILD)] == [(False, True)]
