"""What a result says has changed: skill, places, and the tally of a sitting."""

from dataclasses import replace
from random import Random

from bot.storage import Climb, Measure, Player, Restriction
from bot.storage.boards.changes import TOP_PLACES
from bot.storage.tables.sittings import LONGEST_BREAK
from tests.support.stored_games import (
    ANNA,
    BORIS,
    COMPUTER,
    GLEB,
    GUILD,
    NOON,
    VERA,
    drawn,
    finish,
    lost_by_last,
    lost_by_team,
)


async def board(store, measure):
    return {row.user: row for row in (await store.boards.page(GUILD, NOON, measure=measure, size=100)).rows}


async def hide(store, player):
    await store.servers.restrict(GUILD, Restriction.HIDE, player.user, 1, NOON, on=True)


async def in_a_row(store, *games):
    """Save each game as the rematch of the one before it, and return the last result."""
    for last, game in zip((None, *games), games, strict=False):
        recorded = await finish(store, replace(game, new_game=replace(game.new_game, follows=last and last.game)))
    return recorded


async def test_every_change_is_what_the_boards_show_and_is_read_back_the_same(store):
    rng, people = Random(1), [Player(100 + number, f"P{number}") for number in range(16)]
    for first in range(0, 16, 4):
        await finish(store, lost_by_last(*people[first : first + 4]))
    await hide(store, people[0])
    climbed = 0
    for _ in range(60):
        players = rng.sample(people, rng.randint(2, 6))
        before = {measure: await board(store, measure) for measure in (Measure.SKILL, Measure.FOOLS)}
        recorded = await finish(store, change := lost_by_last(*players))
        assert (await store.tables.game(change.game)).recorded == recorded
        listed = [(seat, each.user) for seat, each in enumerate(players) if each != people[0]]
        for measure, said in (Measure.FOOLS, recorded.fool_climbs), (Measure.SKILL, recorded.skill_climbs):
            old, new = before[measure], await board(store, measure)
            places = [row.place for row in new.values()]
            assert said == tuple(
                Climb(seat, new[user].place, places.count(new[user].place) > 1)
                for seat, user in listed
                if getattr(new[user], measure) > getattr(old[user], measure)
                and new[user].place < min(old[user].place, TOP_PLACES + 1)
            )
            climbed += len(said)
        changes = [(seat, new[user].skill - old[user].skill) for seat, user in listed]
        assert recorded.skill_changes == tuple(each for each in changes if each[1])
    assert climbed > 40


async def test_a_hidden_fool_has_no_figures(store):
    await hide(store, BORIS)
    recorded = await finish(store, lost_by_last(ANNA, BORIS))
    assert (recorded.fool_count, list(dict(recorded.skill_changes)), recorded.fool_climbs) == (None, [0], ())
    assert (await finish(store, lost_by_team([ANNA, VERA], [BORIS, GLEB]))).team_counts == ((3, 1),)


async def test_a_game_against_computers_changes_no_skill_or_place(store):
    await finish(store, lost_by_last(BORIS, VERA))
    recorded = await finish(store, lost_by_last(COMPUTER, ANNA))
    assert (recorded.fool_count, recorded.skill_changes, recorded.fool_climbs) == (1, (), ())


async def test_a_sitting_follows_people_and_computers_from_seat_to_seat(store):
    await finish(store, lost_by_last(ANNA, BORIS))
    recorded = await in_a_row(
        store,
        lost_by_last(ANNA, BORIS),
        lost_by_last(ANNA, COMPUTER, COMPUTER),
        drawn(ANNA, VERA),
        lost_by_team([ANNA, GLEB], [BORIS, VERA]),
        lost_by_last(COMPUTER, BORIS, COMPUTER, ANNA, VERA),
    )
    assert (recorded.sitting_games, recorded.sitting_caps) == (5, (0, 2, 1, 0, 2))


async def test_a_long_break_ends_a_sitting_unless_it_is_within_a_match(store):
    first, later = lost_by_last(ANNA, BORIS), NOON + LONGEST_BREAK + 1
    assert (await in_a_row(store, first, lost_by_last(ANNA, BORIS, at=later))).sitting_caps == ()
    second = lost_by_last(ANNA, BORIS, at=later)
    second = replace(second, new_game=replace(second.new_game, match=first.table))
    assert (await in_a_row(store, first, second)).sitting_caps == (0, 2)


async def test_a_sitting_forgets_someone_who_erased_their_data(store):
    await finish(store, first := lost_by_last(ANNA, BORIS))
    await store.privacy.erase(BORIS.user)
    recorded = await in_a_row(store, first, lost_by_last(BORIS, ANNA))
    assert (recorded.sitting_games, recorded.sitting_caps, recorded.sitting_others) == (2, (0, 1), 1)
