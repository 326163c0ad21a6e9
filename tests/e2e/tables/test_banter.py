"""Reactions, and the headlines of big moments."""

import pytest

from bot.app import Tuning
from bot.cli.demo.simulation import UNHURRIED
from bot.engine import Action, Card
from bot.tables.playing import play
from bot.tables.playing.play import Intent
from bot.ui.art import TablePicture
from bot.ui.art.portraits import Portrait
from bot.ui.art.seats import SeatPicture
from bot.ui.reactions import Reaction
from tests.club import words
from tests.support import nights
from tests.support.invitations import prefer

CARDS = {"trump": "h", "hands": ["6s 6c 8s 9c 6h", "Jc Js Qd", "Kc Ks"], "stock": "Ac 7h"}
PACED = Tuning(UNHURRIED.requests_a_second, 1.0, UNHURRIED.heartbeat, emojis=False)


async def react(member, name, hand=None):
    hand = hand or member.hand
    hand = hand if hand.lit("react") else await member.tap(hand, "banter")
    return await member.tap(hand, next(each for each in hand.lit("react") if each.endswith(name)))


def places(hand):
    """Return each button's row from the bottom and its column, leaving out Learn and those for reacting."""
    rows = [part["components"] for part in reversed(hand.parts) if part["type"] == 1]
    found = {each["custom_id"]: (y, x) for y, row in enumerate(rows) for x, each in enumerate(row)}
    return {name: place for name, place in found.items() if name.split(":")[1] not in ("banter", "react", "learn")}


async def test_a_reaction_shows_everywhere_until_the_bout_ends_and_changes_nothing_else(club):
    ann, boris, chen = await club.dealt(**CARDS)
    state, before, posts = club.state, places(ann.hand), len(club.requests("POST", "/messages"))
    ids = [each.hand.id for each in (ann, boris, chen)]
    opened = await ann.tap(ann.hand, "banter")
    assert len(opened.lit("react")) == len(Reaction)
    assert opened.lit("several") and places(opened) == before
    await react(ann, "gloat")
    assert places(ann.hand) == before and not ann.hand.lit("react")
    assert (
        "**Ann** 😈" in club.table.text
        and "You\xa0**5**\xa0😈" in ann.hand.text
        and "Ann\xa0**5**\xa0😈" in chen.hand.text
    )
    assert club.state is state
    assert ([each.hand.id for each in (ann, boris, chen)], len(club.requests("POST", "/messages"))) == (ids, posts)
    await ann.play("8s")
    assert "😈" in boris.hand.text
    await boris.tap(boris.hand, "take")
    await club.wait(3)
    assert club.state.game.bout.number == 2
    assert not any("😈" in seen.text for seen in (club.table, ann.hand, boris.hand))


async def test_one_every_five_seconds_however_often_it_is_tried(club):
    ann, boris, _ = await club.dealt(**CARDS)
    await react(ann, "laugh")
    await club.wait(4)
    assert words("reaction-too-soon") in (await react(ann, "cry")).text
    await react(boris, "gasp")
    assert [mark in club.table.text for mark in "😂😭😱"] == [True, False, True]
    await club.wait(1.1)
    assert words("reaction-too-soon") not in (await react(ann, "cry")).text
    assert [mark in club.table.text for mark in "😂😭😱"] == [False, True, True]


async def test_an_open_row_stays_under_the_thumb_when_blue_buttons_arrive(club):
    ann, boris = await club.dealt(trump="h", hands=["6s 6d 6c 9c", "Js Qc Qd Kd"])
    await ann.play("6s")

    def height(hand):
        return [part["components"][0]["custom_id"] for part in reversed(hand.parts) if part["type"] == 1]

    before = height(await ann.tap(ann.hand, "banter"))
    assert not ann.hand.lit("several")
    await boris.tap(boris.hand, "take")
    assert ann.hand.lit("several") and height(ann.hand).index(before[-1]) == len(before) - 1


async def test_a_hand_too_big_for_the_row_has_the_reactions_in_a_menu(club):
    many = " ".join(rank + suit for rank in ("7", "8", "9", "10", "J", "Q") for suit in "cdhs")
    ann, boris = await club.dealt(trump="h", hands=["6s 6d", many])
    await ann.play("6s")
    before = places(boris.hand)
    opened = await boris.tap(boris.hand, "banter")
    assert places(opened) == before
    await boris.pick(opened, "react", "cry")
    assert "😭" in ann.hand.text


async def test_reacting_from_a_hand_that_chat_has_buried_posts_nothing(club):
    ann, boris, _ = await club.dealt(**CARDS)
    hand = boris.hand
    for _ in range(20):
        await ann.actor.send(club.channel, "hello")
    await react(boris, "laugh")
    assert boris.hand.id == hand.id and "😂" in boris.hand.text


async def test_a_move_straight_after_a_reaction_is_not_half_of_a_double_tap(club):
    ann, boris, _ = await club.dealt(**CARDS)
    await react(boris, "gasp")
    with club.env._bot_scope():
        await club.bot.tables.apply(club.state.id, play.tap, ann.id, Intent(1, 1, Action.ATTACK, Card.parse("8s")))
    await club.env.settle()
    club.just_moved = boris  # so that he does not look first
    await boris.tap(boris.hand, "take")
    assert club.state.game.bout.taken


async def test_others_reactions_can_be_turned_off_for_good(club):
    ann, boris, chen = await club.dealt(**CARDS)
    await react(ann, "laugh")
    await prefer(boris, "reactions", "off")
    await react(boris, "cry")
    assert ("😂" in boris.hand.text, "😭" in boris.hand.text, "😂" in chen.hand.text) == (False, True, True)
    await club.simulation.restart()
    assert club.bot.sender.preferences.get(boris.id).reactions is False


async def test_someone_who_is_out_reacts_and_a_stranger_cannot(club):
    ann, _, chen = await club.dealt(trump="h", hands=["6s 7s", "Jc Js", ""])
    await react(chen, "praise")
    assert "👍" in ann.hand.text
    refusal = await club.member().tap(club.table, f"durak:react:{club.state.id}:laugh")
    assert refusal.text == words("refusal-not-seated") and "😂" not in club.table.text


async def test_reacting_does_not_make_up_for_a_missed_turn(club):
    ann, *_ = await club.dealt(**CARDS)
    with club.env._bot_scope():
        await club.bot.tables.apply(club.state.id, lambda table, moment: table.with_seat(0, missed=1))
    state = club.state
    await react(ann, "cry")
    assert club.state is state


@pytest.mark.parametrize("tuning", [PACED])
async def test_reactions_share_one_edit_and_a_move_right_after_it_shows_at_once(club):
    ann, boris, chen = await club.dealt(**CARDS)
    await club.wait(5)
    edits = len(club.requests("PATCH", "/channels/"))
    for each in (ann, boris, chen):
        await react(each, "laugh")
    assert len(club.requests("PATCH", "/channels/")) == edits + 1
    await ann.play("8s")
    assert "8♠" in club.table.text and club.table.text.count("😂") == 3


async def test_at_a_night_a_reaction_reaches_its_own_table_and_those_who_are_out_keep_the_button(club):
    people = await nights.begin(club, 8)
    table = club.state
    seated = [next(each for each in people if each.id == seat.user) for seat in table.seats]
    await react(seated[0], "gasp")
    assert {each for each in people if "😱" in nights.own(each).text} == set(seated)
    await club.arrange(trump="h", hands=["", "6s 7s", "Jc Js", "Kc", "Ks", "Kd"][: len(seated)], lead=1)
    await club.wait(5)
    assert "😂" in (await react(seated[0], "laugh", nights.own(seated[0]))).text
    assert "😂" in nights.own(seated[1]).text


async def test_a_big_take_gets_the_headline_and_a_small_one_does_not(club):
    ann, boris = await club.dealt(trump="h", hands=["6s 6c 6d 7s 8d 9d Ad", "7c 8s 7d 9s Ks Kc"])
    for attack, cover in (("6s", "8s"), ("6c", "7c"), ("6d", "7d")):
        await ann.play(attack)
        await boris.play(cover)
    await ann.play("7s")
    await boris.tap(boris.hand, "take")
    assert club.table.headline == "💥 Boris is taking 7 cards!"
    await ann.tap(ann.hand, "pass")
    assert club.table.headline == "💥 Boris took 7 cards!" and "💥 Boris took 7 cards!" in ann.hand.text
    await ann.play("Ad")
    await boris.tap(boris.hand, "take")
    await club.wait(3)
    assert "💥" not in club.table.text


async def test_a_transfer_that_comes_back_gets_the_headline(club):
    ann, boris = await club.dealt(trump="h", hands=["6s 6c 9d 10d Jd", "6d 7c 8c 9c 10c"], transfer=True)
    await ann.play("6s")
    await boris.play("6d")
    assert "🪃" not in club.table.text
    await ann.play("6c")
    assert club.table.headline == "🪃 Right back at Boris!" and "🪃" in boris.hand.text


def test_each_reaction_at_each_seat_makes_its_own_picture():
    plain = SeatPicture(Portrait(), 6)
    rows = [(plain._replace(reaction=each), plain) for each in Reaction]
    rows += [(plain, plain), *(each[::-1] for each in rows)]
    assert len({TablePicture((), Card.parse("6h"), 9, seats=each).image().tobytes() for each in rows}) == len(rows)
