"""The Throw in for me button, and what a hand says of the cards that were thrown."""

import json

import pytest

from bot.storage import Author
from tests.club import words
from tests.support.slow import direct_hand, direct_messages, play_directly, slow_game, slow_lobby

CARDS = {"trump": "h", "hands": ["8c 6s Kd", "Jc 9s 7d Qd", "8s Ks Kc"], "stock": "Ac Ad As Qc Qs 6h"}


def label(hand):
    return hand.controls("auto")[0]["label"]


async def test_a_game_at_another_pace_has_no_button(club):
    ann, _ = await club.deal(2)
    assert not ann.hand.controls("auto")


async def test_a_tap_answers_its_owner_and_writes_nothing_else(club):
    *_, chen = await slow_lobby(club, 3)
    await club.wait(60)
    for expected in ("auto-stop", "auto-start"):
        touched, sent = club.state.touched, len(club.requests())
        assert label(await chen.tap(chen.hand, "auto")) == words(expected)
        assert (club.state.touched, len(club.requests())) == (touched, sent + 1)


async def test_the_choice_outlives_a_restart_and_is_kept_for_later_games(club):
    ann, boris, chen = await slow_lobby(club, 3)
    for player in (ann, chen):
        await player.tap(player.hand, "auto")
    await club.simulation.restart()
    assert label(await chen.command("hand")) == words("auto-stop")
    await ann.command("end")
    for player in (ann, boris, chen):
        player.channel = club.channel
    await slow_lobby(club, 3)
    assert [label(each.hand) for each in (ann, boris, chen)] == [words(f"auto-{x}") for x in ("stop", "start", "stop")]
    assert '"auto_throw": true' in json.dumps(await club.store.privacy.data(chen.id))


async def test_a_hand_tells_what_was_thrown_and_all_that_came_before_it(club):
    ann, boris, chen = await slow_game(club, **CARDS)
    await chen.tap(chen.hand, "auto")
    await ann.play("8c")
    await boris.play("Jc")
    await club.wait(2.5)
    await boris.play("9s")
    await club.wait(2.5)
    told = words("auto-thrown", cards="8♠")
    assert told in chen.hand.text
    assert "8♣" in chen.hand.text
    assert "Thrown in" not in ann.hand.text + boris.hand.text
    game = await club.store.tables.game(club.state.game_id)
    assert game.authors.count(Author.AUTO) == 1
    await boris.tap(boris.hand, "play")
    assert told in chen.hand.text
    await chen.tap(chen.hand, "take")
    assert told not in chen.hand.text


async def test_a_double_tap_does_not_switch_it_back(club):
    *_, chen = await slow_game(club, **CARDS)
    hand = await chen.tap(chen.hand, "auto")
    club.just_moved = chen
    await chen.tap(hand, "auto")
    assert label(chen.hand) == words("auto-stop")


async def test_a_defender_beats_what_is_thrown_and_leads_from_one_direct_message(club):
    ann, boris, chen = await slow_game(club, **CARDS)
    await chen.tap(chen.hand, "auto")
    await club.wait(3600)
    await play_directly(ann, "8c")
    for card in ("Jc", "9s"):
        await play_directly(boris, card)
        await club.wait(2.5)
    assert [len(direct_messages(each)) for each in (boris, chen)] == [1, 0]
    await play_directly(boris, "7d")
    assert words("auto-thrown", cards="8♠") in direct_hand(chen).text


@pytest.mark.parametrize(("held", "on"), [("9d Ks", False), ("9d Ks", True), ("8h Jd", True)])
async def test_a_pass_writes_to_nobody_else_whatever_is_held_and_whether_it_is_on(club, held, on):
    ann, boris, chen = await slow_game(club, **CARDS | {"hands": ["8c 8d Kd", "Jc 9s 7d Qd", held]})
    if on:
        await chen.tap(chen.hand, "auto")
    await club.wait(3600)
    await play_directly(ann, "8c")
    await play_directly(boris, "Jc")
    sent = len(club.requests())
    await club.wait(2.5)
    assert club.state.game.bout.passed == {2}
    assert (len(club.requests()), direct_messages(chen)) == (sent, [])
