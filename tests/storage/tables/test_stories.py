"""A game's story draws on its players' earlier games, and is stored with its result."""

from dataclasses import replace

import pytest

from bot.engine import Card
from bot.storage import Restriction
from bot.stories import Story
from bot.stories import StoryKind as Kind
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
    GUILD,
    NOON,
    VERA,
    called_off,
    finish,
    given_up,
    lost_by_last,
)

PLAIN = (Story(Kind.MAKER, 1, 0), Story(Kind.LEFT_HOLDING, 1, figure=2))


async def told(store, *players, last=None):
    """Return the story of a dull game that the last player loses."""
    return (await finish(store, replace(lost_by_last(*players), stories=PLAIN, last_story=last))).story


async def lose(store, *players, times=1):
    for _ in range(times):
        await finish(store, lost_by_last(*players))


async def test_two_rivals_have_a_first_cap_a_streak_and_revenge(store):
    assert [await told(store, ANNA, BORIS) for _ in range(4)] == [
        Story(Kind.FIRST_CAP, 1),
        Story(Kind.SAME_AGAIN, 1, 0),
        Story(Kind.STREAK, 1, figure=3),
        Story(Kind.SAME_AGAIN, 1, 0),
    ]
    assert await told(store, BORIS, ANNA) == Story(Kind.FIRST_CAP, 1)
    assert await told(store, ANNA, BORIS) == Story(Kind.REVENGE, 1, 0)


async def test_a_long_run_is_counted_whole_and_without_void_games(store):
    await lose(store, ANNA, BORIS, times=15)
    await store.servers.void(GUILD, 7, VERA.user, NOON)
    assert await told(store, VERA, BORIS) == Story(Kind.STREAK, 1, figure=15)
    assert await told(store, BORIS, VERA, last=Kind.FIRST_CAP) == Story(Kind.ESCAPE, 1, 0, 15)
    assert await told(store, VERA, ANNA, last=Kind.FIRST_CAP) == Story(Kind.RUN_ENDED, 1, figure=14)


async def test_a_loss_to_the_computer_was_a_first_cap_but_is_no_part_of_a_streak_among_people(store):
    await lose(store, COMPUTER, BORIS, times=3)
    assert await told(store, ANNA, BORIS) == PLAIN[0]
    assert await told(store, BORIS, COMPUTER) == Story(Kind.ESCAPE, 1, 0, 3)


async def test_nothing_is_told_of_a_hidden_members_past(store):
    await lose(store, ANNA, BORIS, times=3)
    await store.servers.restrict(GUILD, Restriction.HIDE, BORIS.user, VERA.user, NOON, on=True)
    assert await told(store, ANNA, BORIS) == PLAIN[0]


@pytest.mark.parametrize("practice", [False, True])
async def test_a_kind_is_not_told_to_the_same_people_twice_running_at_separate_tables(store, practice):
    games = [replace(given_up(ANNA, BORIS), stories=PLAIN, practice=practice) for _ in range(3)]
    assert [(await finish(store, game)).story for game in games] == [*PLAIN, PLAIN[0]]


async def test_a_story_is_read_back_as_it_was_told(store):
    story = Story(Kind.TRUMP_ACE, 1, card=Card.parse("Ah"))
    change = replace(lost_by_last(ANNA, BORIS), stories=(*PLAIN, story), last_story=Kind.FIRST_CAP)
    assert (await store.tables.save(change)).story == (await store.tables.save(change)).story == story
    assert (await store.tables.game(change.game)).recorded.story == story


async def test_a_game_that_is_called_off_hands_on_the_last_kind(store):
    assert (await finish(store, replace(called_off(ANNA, BORIS), last_story=Kind.MAKER))).story.kind is Kind.MAKER
