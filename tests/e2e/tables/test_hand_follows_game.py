"""The hand lets its reader see the game, follow it, and never wait."""

import re

import pytest

from bot.ai import Level
from bot.delivery.messages.sent_message import TokenMessage
from bot.engine import full_deck
from bot.tables import Phase
from bot.tables.gathering import lobby
from bot.ui.art import TablePicture
from bot.ui.components import Accent
from tests.club import words

THREE = {"trump": "h", "hands": ["9c 9d 6s Ah", "Jc Qc Jd 7h 8s", "9s Js Kd 6c"]}


def bout_of(club):
    return [str(move) for move in club.state.game.bout.moves]


def told(hand):
    return re.findall(r"(?m)^-# ((?:You|Ann|Boris|Chen|🤖) (?!can |need ).*)", hand.text.replace("\u2003", " "))


def offers(hand):
    return [each["label"].replace("\ufe0e", "") for each in hand.controls("several")]


def places(hand):
    """List each card's button, in order: the card, after + if it is green and - if it is a gap."""
    marks = {"play": "+", "gap": "-", "why": ""}
    return [marks[each["custom_id"].split(":")[1]] + each["custom_id"].split(":")[-1] for each in hand.controls(*marks)]


async def ask_why(member, card):
    return await member.tap(member.hand, next(each for each in member.hand.lit("why") if each.endswith(f":{card}")))


async def chat(club, messages=5):
    for _ in range(messages):
        await club.members[0].actor.send(club.channel, "ha")


async def test_one_picture_a_move_is_drawn_for_the_table_and_every_hand(club, monkeypatch):
    players, drawn, png = await club.dealt(**THREE), [], TablePicture.png
    monkeypatch.setattr(TablePicture, "png", lambda picture: drawn.append(picture) or png(picture))
    await players[0].play("9c")
    assert len(drawn) == 1
    assert [len(each.attachments) for each in (club.table, *(player.hand for player in players))] == [1] * 4


async def test_a_hand_whose_picture_is_refused_says_it_all_in_text(club):
    ann, boris, _ = await club.dealt(**THREE)
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    await ann.play("9c")
    await boris.play("Jc")
    assert ann.hand.attachments == []
    assert "### 9♣→J♣" in ann.hand.text
    assert words("stock", count=len(club.state.game.stock)) in ann.hand.text


async def test_a_grey_card_is_live_says_why_and_plays_nothing(club):
    ann, boris, chen = await club.dealt(**THREE)
    stale = chen.hand
    await ann.play("9c")
    assert not any(card.get("disabled") for each in (boris, chen) for card in each.hand.controls("why"))
    assert "J♦ does not beat 9♣" in (await ask_why(boris, "Jd")).text
    await boris.play("Jc")
    assert "Only 9s and jacks can be thrown in" in (await ask_why(chen, "Kd")).text
    assert "9♠ can be played now" in (await chen.tap(stale, f"durak:why:{club.state.id}:9s")).text
    assert len(bout_of(club)) == 2


async def test_a_second_tap_on_a_card_that_raised_a_question_leaves_the_question(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 9d 6s", "7h Jc Qs"])
    await ann.tap(ann.hand, "several")
    await boris.play("7h")
    assert (await ask_why(boris, "7h")).headline == "Beat which card with 7♥?"


async def test_showing_a_trump_is_a_third_answer_and_everyone_is_told(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 6s 7s", "9h Kd"], transfer=True, show_trump=True)
    await ann.play("9c")
    question = await boris.play("9h")
    assert [each.split(":")[5] for each in question.lit("play")] == ["cover", "transfer", "show"]
    assert "9h" in places(await boris.tap(question, question.lit("play")[2]))[-1]
    assert told(ann.hand) == ["You led 9♣", "Boris showed 9♥ to transfer"]


async def test_the_hand_tells_each_move_since_the_readers_last_and_no_pass(club):
    ann, boris, chen = await club.dealt(**THREE)
    await ann.play("9c")
    await boris.play("Jc")
    await chen.play("9s")
    await boris.tap(boris.hand, "take")
    await chen.tap(chen.hand, "pass")
    assert told(ann.hand) == ["You led 9♣", "Boris beat 9♣ with J♣", "Chen threw in 9♠", "Boris chose to take"]
    assert told(chen.hand) == ["You threw in 9♠", "Boris chose to take"]


async def test_the_card_that_ends_a_bout_is_seen_and_so_is_who_went_out(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d", "Jc 7s", "Kd 6c"], stock="")
    await ann.play("9c")
    await boris.tap(boris.hand, "take")
    await ann.play("9d")
    assert club.state.game.bout.number == 2
    assert told(boris.hand)[-3:] == ["Ann threw in 9♦", "You took 2 cards: 9♣ 9♦", "Ann went out"]
    assert "Ann\u00a0*out*" in chen.hand.text
    await chen.play("6c")
    assert "You took 2 cards: 9♣ 9♦" in told(boris.hand)


async def test_the_next_defender_is_told_so_before_the_lead(club):
    _, boris, chen = await club.dealt(**THREE)
    assert (boris.hand.headline, chen.hand.headline) == ("Ann is about to attack you", "Ann is about to attack")


async def test_the_more_rows_of_cards_the_more_of_the_story_goes_above_the_picture(club):
    many = " ".join(str(card) for card in full_deck(36) if card.suit in "sh" and card.rank > 6)
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 9d 6s", "Jc Jd 7c 8c", many])
    for player, card in (ann, "9c"), (boris, "Jc"), (ann, "9d"), (boris, "Jd"):
        await player.play(card)
    *_, above, below = (part["content"] for part in chen.hand.parts if "content" in part)
    assert re.search("Earlier: 9♣.*J♣", above)
    assert (below.count("-# Ann"), below.count("-# Boris")) == (0, 1)


async def test_against_five_computers_every_card_played_is_named_before_the_reader_next_moves(club):
    (ann,) = await club.deal(1, 5)
    while len(club.state.game.past) < 8:
        hand, game = ann.hand, club.state.game
        if lit := hand.lit("play", "take", "pass"):
            moves = [move for move in game.moves if move.card]
            own = max((number for number, move in enumerate(moves) if move.seat == 0), default=0)
            named = set(re.findall(r"(?:10|[2-9JQKA])[cdhs]", hand.text.translate(str.maketrans("♣♦♥♠", "cdhs"))))
            assert {str(move.card) for move in moves[own:]} <= named
            await ann.tap(hand, lit[0])
        await club.wait(0.6)


async def test_the_hand_says_who_is_away_or_gone_and_whom_a_pause_is_for(club):
    ann, boris, chen = await club.deal(3)
    await chen.command("leave")
    assert re.search(r"Chen\s\S+\s\(left\)", ann.hand.text)
    while not club.state.paused:
        await club.wait(30)
    assert re.search(r"Boris\s\S+\s\(away\)", ann.hand.text)
    assert "Paused for Ann, Boris." in boris.hand.text


async def test_the_time_is_given_in_words_and_the_last_ten_seconds_are_warned_of(club):
    ann, boris, chen = await club.dealt(**THREE)
    await club.wait(49.9)
    assert "A minute a move" in ann.hand.text
    await club.wait(0.2)
    assert ("Under 10 seconds left" in ann.hand.text, ann.hand.parts[0]["accent_color"]) == (True, Accent.HURRY)
    assert "⏳" not in boris.hand.text
    await ann.play("9c")
    await boris.play("Jc")
    assert "10 seconds · ends" in chen.hand.text


@pytest.mark.parametrize("under", ["chat", "table", "rules"])
async def test_a_hand_that_is_off_screen_comes_to_the_bottom_once_as_its_turn_begins(club, under):
    ann, boris, chen = await club.dealt(**THREE)
    old, bystanders = boris.hand.id, chen.hand.id
    await (chat(club) if under == "chat" else boris.command(under))
    assert boris.hand.id == old
    await ann.play("9c")
    fresh = boris.hand.id
    assert (fresh > old, old in [each.id for each in boris.private], chen.hand.id) == (True, False, bystanders)
    await chat(club)
    await ann.play("9d")
    assert (boris.hand.id, boris.hand.headline) == (fresh, "Beat 9♣ 9♦ or take")
    await boris.play("Jc")
    assert fresh not in [each.id for each in boris.private]


async def test_a_token_that_expires_as_its_hand_moves_is_not_used_again(club):
    ann, boris, _ = await club.dealt(**THREE)
    await chat(club)
    club.env.inject_error("DELETE", "/webhooks/*", status=401, code=50027)
    await ann.play("9c")
    await ann.play("9d")
    assert boris.hand.headline == "Beat 9♣ or take"
    assert [f"<@{boris.id}>" in ping.text for ping in club.pings()] == [True]


async def test_three_messages_are_enough_to_bring_a_hand_down(club):
    ann, boris, _ = await club.dealt(**THREE)
    old = boris.hand.id
    await chat(club, 3)
    await ann.play("9c")
    assert boris.hand.id > old


async def test_a_hand_in_sight_stays_where_it_is(club):
    ann, boris, _ = await club.dealt(**THREE)
    old = boris.hand.id
    await chat(club, 2)
    await ann.command("rules")
    await ann.play("9c")
    assert boris.hand.id == old


async def test_at_the_deal_a_hand_comes_out_from_under_house_rules(club):
    ann, boris = await club.lobby(2)
    panel = await boris.tap(club.table, "rules")
    await ann.tap(club.table, "deal")
    assert boris.private[-1].id == boris.hand.id > panel.id


async def test_a_table_posted_again_as_a_turn_begins_does_not_stay_over_that_hand(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 6s", "Jc 7s 8s"])
    await ann.play("9c")
    await chat(club)
    await boris.play("Jc")
    await club.wait(2.5)
    assert boris.hand.playable
    assert boris.hand.id > club.table.id


async def test_in_a_hand_of_several_pages_a_played_card_leaves_its_gap_and_the_page_follows_the_next_attack(club):
    many = [str(card) for card in full_deck(52) if str(card) not in ("3c", "3d", "3s") and card.suit != "h"]
    ann, boris = await club.dealt(trump="h", hands=["3c 3d 3s", " ".join(many)])
    await ann.play("3c")
    before = places(boris.hand)
    assert boris.hand.text.startswith("Your 36 cards")
    assert [each for each in before if each[0] == "+"] == [f"+{card}" for card in many if card[-1] == "c"][1:]
    after = places(await boris.play("4c"))
    assert after == ["-4c", *(each.lstrip("+") for each in before[1:])]
    await boris.tap(boris.hand, "page")
    await ann.play("3d")
    assert boris.hand.playable == [card for card in many if card[-1] == "d"][1:]


async def test_while_a_throw_is_held_back_pass_is_not_lit(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c 6d", "Jc Qs", "9s Kd"])
    await ann.play("9c")
    await boris.play("Jc")
    assert chen.hand.lit("play", "pass") == []
    assert "Ann gets three seconds" in (await ask_why(chen, "9s")).text
    await club.wait(3.1)
    assert len(chen.hand.lit("play", "pass")) == 2


async def test_one_tap_leads_a_ranks_plain_cards_together_and_a_second_adds_nothing(club):
    ann, _ = await club.dealt(trump="h", hands=["9c 9d 9h 6s 6c Kd", "9s Jc Qs"], transfer=True)
    hand, steps = ann.hand, []
    assert offers(hand) == ["Lead 6♣+6♠", "Lead 9♣+9♦"]
    club.bot.tables.subscribe(lambda table, events: steps.append(len(events)))
    for _ in range(2):
        assert "⚠️" not in (await ann.tap(hand, hand.lit("several")[1])).text
    assert (bout_of(club), steps) == (["0 attack 9c", "0 attack 9d"], [2])


@pytest.mark.parametrize(
    ("defender", "rules", "offered"),
    [("Jc Qs", {}, ["Lead 9♣+9♦"]), ("Jc", {}, []), ("Jc Qs Ks", {"one_at_a_time": True}, [])],
)
async def test_a_rank_is_led_only_as_far_as_the_rules_allow(club, defender, rules, offered):
    ann, _ = await club.dealt(trump="h", hands=["9c 9d 9s", defender], **rules)
    assert offers(ann.hand) == offered


async def test_one_tap_transfers_with_a_rank(club):
    ann, boris = await club.dealt(trump="h", hands=["9c 6s 7s 8s", "9d 9s 9h Kd"], transfer=True)
    await ann.play("9c")
    assert offers(boris.hand) == ["Transfer 9♦+9♠"]
    await boris.tap(boris.hand, "several")
    assert bout_of(club) == ["0 attack 9c", "1 transfer 9d", "1 attack 9s"]


async def test_after_a_take_one_tap_throws_in_all_that_fit_but_not_into_the_attackers_last_place(club):
    ann, boris, chen = await club.dealt(trump="h", hands=["9c Jd Js 6d", "Jc 6s 7s 8s 7d", "9d 9s Jh 9h Kd"])
    await ann.play("9c")
    await boris.play("Jc")
    await chen.play("Jh")
    await boris.tap(boris.hand, "take")
    stale = chen.hand
    assert (offers(ann.hand), offers(stale)) == (["Throw in J♦+J♠"], ["Throw in 9♦+9♠"])
    await ann.play("Jd")
    assert offers(chen.hand) == []
    assert words("refusal-attacker-first") in (await chen.tap(stale, "several")).text
    assert len(club.state.game.bout.pairs) == 3


async def test_alone_nothing_waits_for_a_pass(club):
    (ann,) = await club.dealt(computers=1, trump="h", hands=["9c 7d Kd", "6c 8c"], lead=1)
    await club.wait(0.61)
    await ann.play("9c")
    assert (club.state.game.bout.number, ann.hand.playable) == (2, ["7d", "Kd"])


async def test_alone_a_long_run_of_computers_moves_speeds_up(club):
    (ann,) = await club.lobby(1, 2)
    with club.env._bot_scope():  # the Hare never throws in
        await club.bot.tables.apply(club.state.id, lobby.set_level, ann.id, Level.EASY)
    await club.env.settle()
    await ann.tap(club.table, "deal")
    pauses, tables = [], club.bot.tables
    tables.subscribe(
        lambda table, events: table.game.bout.turn and pauses.append(round(table.computers_move_at - table.touched, 2))
    )
    await club.arrange(trump="h", hands=["2c", "6c 6d 7s 8c 8d 9s", "7c 7d 8s 9c 9d 10s"], lead=1)
    await club.wait(10)
    assert pauses == sorted(pauses, reverse=True)
    assert set(pauses[:-1]) == {0.6, 0.3}  # the last is the result


async def test_among_people_a_computer_defends_after_a_fixed_second(club):
    _, boris = await club.dealt(computers=1, trump="h", hands=["6s 7s", "9c Kd", "Jc 8s"], lead=1)
    await boris.play("9c")
    await club.wait(0.99)
    assert len(bout_of(club)) == 1
    await club.wait(0.02)
    assert bout_of(club)[-1] == "2 cover 9c Jc"


async def test_when_no_person_is_still_in_the_result_comes_at_once(club):
    (ann,) = await club.dealt(computers=2, trump="h", hands=["9c", "Jc 7s 8s Qd", "Kd 6c Ad"], stock="")
    await ann.play("9c")
    assert club.state.phase is Phase.PLAYING
    await club.wait(0.61)
    assert ann.hand.lit("review")
    assert "**1.** **Ann**" in ann.hand.text


@pytest.mark.parametrize("status", [429, 503, 403])
async def test_a_hand_that_cannot_move_is_edited_where_it_is(club, status):
    ann, boris, _ = await club.dealt(**THREE)
    before = boris.hand.id
    await chat(club)
    club.env.inject_error("POST", "/webhooks/*", status=status, times=None)
    await ann.play("9c")
    assert (boris.hand.id, boris.hand.headline) == (before, "Beat 9♣ or take")
    assert len(club.requests("POST", "/webhooks/")) == 1


async def test_a_hand_moves_without_an_upload_and_gets_its_picture_afterwards(club, monkeypatch):
    ann, boris, _ = await club.dealt(**THREE)
    before, successor, pictures = boris.hand.id, TokenMessage.successor, []
    await chat(club)

    def noted(message, payload):
        pictures.append(payload.screen.picture)
        return successor(message, payload)

    monkeypatch.setattr(TokenMessage, "successor", noted)
    await ann.play("9c")
    (hand,) = [each for each in boris.private if each.controls("take")]
    assert (pictures, hand.id > before, len(hand.attachments)) == ([None], True, 1)
