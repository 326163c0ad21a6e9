"""The line that tells a game's story, as players see it."""

from bot.stories import StoryKind as Kind
from bot.ui.screens.tables.story import WORDINGS
from tests.club import words


def tells(message, kind, **facts):
    return any(words(f"story-{kind}{each}", fool="Boris", other="Ann", **facts) in message.text for each in WORDINGS)


async def boris_is_left_with_four_aces(club, ann, boris):
    await club.arrange(trump="h", hands=["9c", "Jc Ac Ad Ah As"])
    await ann.play("9c")
    await boris.play("Jc")


async def test_everyone_reads_the_same_story_and_play_again_tells_another_kind(club):
    ann, boris = await club.deal(2)
    for four_aces in (True, False, True):
        await boris_is_left_with_four_aces(club, ann, boris)
        assert [tells(each, Kind.FOUR_ACES) for each in (club.table, ann.hand, boris.hand)] == [four_aces] * 3
        await ann.tap(ann.hand, "again")
        await boris.tap(boris.hand, "again")
        if club.table.lit("deal"):
            await ann.tap(club.table, "deal")


async def test_a_matchs_story_outlasts_a_restart_and_is_not_told_twice_running(club):
    ann, boris = await club.lobby(2)
    await club.house_rule(ann, "table", "length", "match")
    await ann.tap(club.table, "deal")
    await club.play_out([ann, boris])
    story, text = club.state.recorded.story, club.table.text
    await club.simulation.restart()
    assert (club.state.recorded.story, club.table.text) == (story, text)
    for player in (ann, boris):
        await player.tap(club.table, "ready")
    await club.simulation.restart()
    assert club.state.last_story is story.kind


async def test_a_second_concession_is_told_in_another_way(club):
    ann, boris = await club.deal(2)
    await boris.tap(await boris.command("leave"), "concede")
    assert tells(club.table, Kind.CONCEDED_EARLY, count=1)
    result = club.table
    await ann.tap(result, "again")
    await boris.tap(result, "again")
    if club.table.lit("deal"):
        await ann.tap(club.table, "deal")
    await boris.tap(await boris.command("leave"), "concede")
    assert tells(club.table, Kind.WALKOVER)
