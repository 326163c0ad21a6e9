"""The second half of a double tap does nothing, whatever the first has put under the thumb."""

import pytest
from simcord.actors import _component_interaction

from tests.support.nights import begin, own
from tests.support.puzzles import pinned

LAST_CARD = {"trump": "h", "hands": ["9c", "Jc 7s"]}


async def tap_again(member, message, what):
    """Tap without looking at the screen, as the second half of a double tap does."""
    stored = member.club.env.backend.get_message(message.channel_id, message.id)
    data = {"custom_id": what if ":" in what else message.lit(what)[0], "component_type": 2}
    assert (await _component_interaction(member.actor, stored, data)).acknowledged


def bout_of(club):
    return club.state.game.bout.number, len(club.state.game.bout.moves)


@pytest.mark.parametrize(("pause", "tables"), [(0, 1), (0.4, 1), (0.51, 2)])
async def test_the_last_card_is_not_followed_by_play_again(club, pause, tables):
    ann, boris = await club.dealt(**LAST_CARD)
    await ann.play("9c")
    await boris.play("Jc")
    await club.wait(pause)
    await tap_again(boris, boris.hand, "again")
    assert len(club.tables()) == tables


async def test_more_double_taps_do_not_make_the_wait_longer(club):
    ann, boris = await club.dealt(**LAST_CARD)
    await ann.play("9c")
    await boris.play("Jc")
    for _ in range(3):
        assert len(club.tables()) == 1
        await club.wait(0.2)
        await tap_again(boris, boris.hand, "again")
    assert len(club.tables()) == 2


async def test_the_card_that_fills_the_bout_is_not_followed_by_a_lead(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 9d 10s Js Qs Ks", "6c 6d"])
    await ann.play("9c")
    await boris.tap(boris.hand, "take")
    await ann.play("9d")
    await tap_again(ann, ann.hand, "play")
    assert bout_of(club) == (2, 0)


async def test_a_pass_that_ends_the_bout_is_not_followed_by_a_lead(club):
    ann, boris = await club.dealt(trump="h", hands=["6c 6d 10s Js", "Kd 7d 8d"])
    await ann.play("6c")
    await boris.tap(boris.hand, "take")
    await ann.tap(ann.hand, "pass")
    await tap_again(ann, ann.hand, "play")
    assert bout_of(club) == (2, 0)


async def test_cards_that_stay_where_they_are_can_be_tapped_at_any_speed(club):
    ann, _ = await club.dealt(trump="h", hands=["9c 9d 9s Ks", "6c 6d 7c 8c"])
    ann.look()
    for _ in range(3):
        await tap_again(ann, ann.hand, "play")
    assert bout_of(club) == (1, 3)


async def test_a_question_about_a_card_can_be_answered_at_once(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 9d Ks", "Ah 6d 7c"])
    await ann.play("9c")
    await ann.play("9d")
    await boris.play("Ah")
    await tap_again(boris, boris.hand, "play")
    assert bout_of(club) == (1, 3)


async def test_my_cards_is_not_followed_by_a_move_in_the_hand_that_it_opens(club):
    ann, boris = await club.dealt(trump="h", hands=["9c Ks", "Jc 7s"])
    await ann.play("9c")
    await tap_again(boris, await boris.tap(club.table, "hand"), "take")
    assert bout_of(club) == (1, 1)


async def test_the_last_card_of_a_nights_round_is_not_followed_by_ready(club):
    await begin(club, 4, rounds=2)
    await club.arrange(trump="h", hands=["9c", "Jc 7s", "", ""])
    by_id = {each.id: each for each in club.members}
    leader, fool = (by_id[seat.user] for seat in club.state.seats[:2])
    await leader.tap(own(leader), "play")
    await fool.tap(own(fool), "play")
    await tap_again(fool, own(fool), "ready")
    assert own(fool).lit("ready")
    await club.wait(0.51)
    await tap_again(fool, own(fool), "ready")
    assert not own(fool).lit("ready")


async def test_the_daily_endings_last_move_is_not_followed_by_anything(club, monkeypatch):
    monkeypatch.setattr("bot.practice.daily.puzzle_of", lambda day: pinned(0)._replace(day=day))
    ann = club.member()
    seen = await ann.command("puzzle")
    while taps := seen.lit("play", "take", "pass"):
        ann.look()
        seen = await ann.tap(seen, taps[0])
    await tap_again(ann, seen, "puzzle-again")
    assert [each.text for each in ann.private] == [seen.text]


async def test_a_question_is_not_answered_by_the_tap_that_raised_it(club):
    ann = club.member()
    question = await ann.tap(await ann.command("privacy"), "ask-erase")
    await tap_again(ann, question, "erase")
    assert [each.text for each in ann.private] == [question.text]
