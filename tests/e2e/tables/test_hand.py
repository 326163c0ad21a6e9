import re

import pytest

from bot.engine import Card, full_deck
from tests.club import words

THREE = {"trump": "h", "hands": ["9c 9d 6s Ah", "Jc Qc Jd 7h 8s", "9s Js Kd 6c"]}


def bout_of(club):
    return [str(move) for move in club.state.game.bout.moves]


async def test_one_tap_plays_and_every_other_hand_follows(club):
    ann, boris, chen = await club.dealt(**THREE)
    assert ann.hand.headline == "Attack Boris"
    assert ann.hand.playable == ["6s", "9c", "9d", "Ah"]
    assert boris.hand.playable == []
    await ann.play("9c")
    assert boris.hand.headline == "Beat 9♣ or take"
    assert boris.hand.playable == ["Jc", "Qc", "7h"]
    assert chen.hand.headline == club.table.headline == "Boris is defending"
    assert "Ann led 9♣" in club.table.text
    await boris.play("Jc")
    assert chen.hand.headline == "Throw in or pass"
    assert chen.hand.playable == ["9s", "Js"]


async def test_trumps_come_last_and_are_marked(club):
    _, boris, _ = await club.dealt(**THREE)
    labels = [card["label"].replace("\ufe0e", "") for card in boris.hand.controls("why")]
    assert labels == ["8♠", "J♣", "J♦", "Q♣", "7♥★"]


async def test_a_played_card_leaves_a_gap_until_the_bout_ends(club):
    ann, boris = await club.dealt(trump="h", hands=["6s 9c Kd", "Jc 7s 8s"])
    await ann.play("9c")
    assert [each["custom_id"].split(":")[1] for each in ann.hand.controls("why", "gap")] == ["why", "gap", "why"]
    assert not ann.hand.lit("gap")
    await boris.play("Jc")
    await club.wait(2.5)
    assert not ann.hand.controls("gap")


async def test_take_says_its_cost_and_stands_beyond_the_place_of_pass(club):
    ann, boris, _ = await club.dealt(**THREE)
    await ann.play("9c")
    await boris.play("Jc")
    await ann.play("9d")
    attackers, defenders = ([p for p in each.hand.parts if p["type"] == 1][-1]["components"] for each in (ann, boris))
    assert [each["label"] for each in attackers[1:]] == ["Pass"]
    assert [(each["label"], "disabled" in each) for each in defenders[1:]] == [("Pass", True), ("Take 3", False)]


async def test_a_card_that_covers_two_attacks_asks_which_and_the_question_outlasts_others_moves(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 9d 9s 6s", "7h Jc Qs 8s"])
    await ann.play("9c")
    await ann.play("9d")
    question = await boris.play("7h")
    assert question.headline == "Beat which card with 7♥?"
    assert len(bout_of(club)) == 2
    await ann.play("9s")
    assert boris.hand.headline == "Beat which card with 7♥?"
    assert [each.split(":")[-2:] for each in boris.hand.lit("play")] == [["9c", "7h"], ["9d", "7h"], ["9s", "7h"]]
    assert (await boris.tap(boris.hand, "page")).headline == "Beat 9♣ 9♦ 9♠ or take"
    question = await boris.play("7h")
    await boris.tap(question, question.lit("play")[1])
    assert bout_of(club)[-1] == "1 cover 9d 7h"


async def test_a_trump_of_the_attacks_rank_asks_cover_or_transfer(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 6s 7s", "9h Kd"], transfer=True)
    await ann.play("9c")
    assert boris.hand.headline == "Beat 9♣, transfer or take"
    question = await boris.play("9h")
    assert question.headline == "How do you want to play 9♥?"
    await boris.tap(question, next(each for each in question.lit("play") if ":transfer:" in each))
    assert ann.hand.headline == "You cannot beat 9♣ 9♥, so take"


async def test_a_hand_of_forty_is_shown_whole_with_playable_cards_first_and_pages_for_the_rest(club):
    forty = [str(card) for card in full_deck(52) if str(card) not in ("Qc", "2h")][-40:]
    ann, boris = await club.dealt(trump="h", hands=["Qc 2c", " ".join(forty)])
    await ann.play("Qc")
    first = boris.hand
    assert len(re.findall(r"[♣♦♥♠]", first.text.split("Your 40 cards:")[1].split("\n")[0])) == 40
    beaters = {card for card in forty if Card.parse(card).beats(Card.parse("Qc"), "h")}
    assert set(first.playable) == beaters
    assert first.controls("play", "why")[: len(beaters)] == first.controls("play")
    second = await boris.tap(first, "page")
    reached = {card["custom_id"].rsplit(":", 1)[1] for page in (first, second) for card in page.controls("play", "why")}
    assert reached == set(forty)


async def test_the_table_passes_for_those_with_nothing_to_throw_after_a_moment(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 6s", "Jc 7s 8s", "Kd Ad"])
    await ann.play("9c")
    await boris.play("Jc")
    assert not ann.hand.lit("pass") + chen.hand.lit("pass")
    await club.wait(0.99)
    assert club.state.game.bout.number == 1
    await club.wait(1.52)
    assert boris.hand.headline == "Attack Chen"
    assert "Boris defended against the last attack" in club.table.text


async def test_nothing_shown_to_others_says_who_could_throw_in(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d 6s", "Jc 7s 8s Qs", "9s Ad"])
    await ann.play("9c")
    await boris.play("Jc")
    before = (club.table.parts, boris.hand.parts, chen.hand.parts, len(club.requests("PATCH")))
    await ann.tap(ann.hand, "pass")
    await club.wait(5)
    assert (club.table.parts, boris.hand.parts, chen.hand.parts, len(club.requests("PATCH"))) == before


async def test_after_a_pass_the_table_keeps_passing_until_another_card_can_be_played(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d Ks", "Jc Qs Kd Ac As 8s", "9s Jd Js 6d"])
    await ann.play("9c")
    await boris.play("Jc")
    await ann.tap(ann.hand, "pass")
    await chen.play("9s")
    await boris.play("Qs")
    assert not ann.hand.lit("pass")
    await club.wait(2.5)
    assert bout_of(club)[-1] == "0 pass"
    await chen.play("Jd")
    await boris.play("Kd")
    await club.wait(5)
    assert ann.hand.lit("pass")
    assert ann.hand.playable == ["9d", "Ks"]


async def test_a_take_asks_again_those_who_had_passed(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d", "Jc 6d 7d 8d", "9s Js"])
    await ann.play("9c")
    await boris.play("Jc")
    await ann.tap(ann.hand, "pass")
    await chen.play("9s")
    await boris.tap(boris.hand, "take")
    await club.wait(5)
    assert ann.hand.headline == "Boris is taking. Throw in or pass"


@pytest.mark.parametrize("attacker_holds", ["9d", "6d"])
async def test_the_attacker_has_three_seconds_on_the_last_place_whatever_they_hold(club, attacker_holds):
    ann, boris, chen = await club.dealt(trump="h", hands=[f"9c {attacker_holds}", "Jc Qs", "9s Kd"])
    await ann.play("9c")
    await boris.play("Jc")
    await club.wait(2.9)
    assert chen.hand.playable == []
    early = await chen.tap(chen.hand, f"durak:play:{club.state.id}:1:1:attack:-:9s")
    assert words("refusal-attacker-first") in early.text
    await club.wait(0.2)
    await chen.play("9s")
    assert bout_of(club)[-1] == "2 attack 9s"


async def test_a_double_tap_plays_once(club):
    ann, _, _ = await club.dealt(**THREE)
    hand = ann.hand
    await ann.tap(hand, "play")
    assert "⚠️" not in (await ann.tap(hand, "play")).text
    assert bout_of(club) == ["0 attack 6s"]


async def test_a_late_tap_that_means_the_same_is_played(club):
    ann, boris, chen = await club.dealt(**THREE)
    await ann.play("9c")
    await boris.play("Jc")
    old = chen.hand
    await ann.play("9d")
    await chen.tap(old, "play")
    assert bout_of(club)[-1] == "2 attack 9s"


async def test_of_two_throws_for_the_last_place_the_second_is_refused(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d", "Jc Qd", "9s Kd"])
    await ann.play("9c")
    await boris.play("Jc")
    await club.wait(3.1)
    old = chen.hand
    await ann.play("9d")
    assert words("refusal-not-legal") in (await chen.tap(old, "play")).text
    assert len(club.state.game.bout.pairs) == 2


async def test_a_tap_from_an_earlier_bout_plays_nothing_and_says_why(club):
    ann, boris = await club.dealt(trump="h", hands=["6s 9c", "7d 8d"])
    old = ann.hand
    await ann.play("9c")
    await boris.tap(boris.hand, "take")
    await club.wait(2.5)
    answer = await ann.tap(old, "play")
    assert words("refusal-earlier-bout") in answer.text
    assert answer.playable == ["6s"]
    assert bout_of(club) == []


async def test_a_take_at_an_old_cost_and_a_pass_from_before_a_new_rank_are_not_played(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d 6s", "Jc Qd 7h 8s 7s", "9s Qs"])
    await ann.play("9c")
    cheap = boris.hand
    await boris.play("Jc")
    early = chen.hand
    await ann.play("9d")
    assert words("refusal-table-changed") in (await boris.tap(cheap, "take")).text
    await boris.play("Qd")
    assert words("refusal-table-changed") in (await chen.tap(early, "pass")).text
    assert bout_of(club)[-1] == "1 cover 9d Qd"


async def test_who_tapped_comes_from_the_interaction(club):
    ann, boris, _ = await club.dealt(**THREE)
    anns = ann.hand.lit("play")[0]
    assert words("refusal-not-legal") in (await boris.tap(boris.hand, anns)).text
    stranger = club.member()
    assert (await stranger.tap(club.table, anns)).text == words("refusal-not-seated")
    assert (await stranger.tap(club.table, "hand")).text == words("refusal-not-seated")
    assert bout_of(club) == []


async def test_a_card_tapped_on_the_public_table_is_answered_in_private(club):
    ann, _, _ = await club.dealt(**THREE)
    answer = await ann.tap(club.table, ann.hand.lit("play")[0])
    assert answer.private
    assert not club.table.controls("play")


async def test_my_cards_opens_a_new_hand_and_deletes_the_old(club):
    ann, _, _ = await club.dealt(**THREE)
    by_button = await ann.tap(club.table, "hand")
    assert [each.id for each in ann.private] == [by_button.id]
    by_command = await ann.command("hand")
    assert [each.id for each in ann.private] == [by_command.id]


async def test_a_newcomer_gets_a_line_of_help_for_three_games(club):
    for game in range(4):
        ann, boris = await club.dealt(trump="h", hands=["9d", "Jd 6s"])
        await ann.play("9d")
        assert ("You need a higher ♦, or any ♥" in boris.hand.text) == (game < 3)
        await boris.play("Jd")


async def test_each_hand_shows_only_its_own_cards_all_game_long(club):
    players = await club.deal(3)
    while not club.table.lit("again"):
        game = club.state.game
        for seat, seen in (*enumerate(player.hand for player in players), (None, club.table)):
            hidden = set(game.stock).union(*(hand for other, hand in enumerate(game.hands) if other != seat))
            shown = str(seen.parts).translate(str.maketrans("♣♦♥♠", "cdhs"))
            named = {Card.parse(name) for name in re.findall(r"\b(?:10|[2-9JQKA])[cdhs]\b", shown)}
            assert not named & hidden - game.shown
            assert seat is None or not game.hands[seat] or named & game.hands[seat]
        await club.step(players)
