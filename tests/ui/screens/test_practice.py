"""Positions of every kind, drawn for private play: each move is within reach, and Discord's limits hold."""

from random import Random

import pytest
from simcord.components import walk_components

from bot.engine import Card, Game, HouseRules, Move, shuffle, view_of
from bot.practice.session import PracticeGame
from bot.ui.art import EMOJI_NAMES
from bot.ui.card_labels import CardLabels
from bot.ui.controls import button
from bot.ui.display import Display
from bot.ui.ids import IdFields
from bot.ui.screens.common.card_buttons import CardButtons, CardIds
from bot.ui.screens.practice import position
from bot.ui.screens.practice.position import PositionFrame, PositionTap
from bot.ui.translator import Translator, languages
from tests.support import notation
from tests.support.random_rules import random_rules

LONGEST_ID = 2**63 - 1
START_OVER = button("start-over", "Start over", lit=False)
FRAME = PositionFrame(("retry", LONGEST_ID, 9999, 2**32), ["W" * 40] * 6, ["caption"], buttons=[START_OVER])


def reachable(display, line):
    """The moves that can be made by following lit buttons."""
    seen, waiting = set(), [PositionTap()]
    while waiting:
        if (tap := waiting.pop()) in seen:
            continue
        seen.add(tap)
        if tap.move or tap.grey:
            continue
        parts = list(walk_components(position.screen(display, line, FRAME, tap).parts))
        ids = [part["custom_id"] for part in parts if "custom_id" in part]
        assert len(parts) <= 40 and len(ids) == len(set(ids)) and max(map(len, ids)) <= 100
        assert sum(len(part.get("content", "")) for part in parts) <= 4000
        for part in parts:
            if "custom_id" in part and not part.get("disabled"):
                fields = IdFields(part["custom_id"])
                assert [fields.read(str) for _ in FRAME.address] == list(map(str, FRAME.address))
                waiting.append(PositionTap.read(fields, line.seat))
    return {tap.move for tap in seen if tap.move}


@pytest.mark.parametrize("seed", range(8))
def test_the_buttons_reach_exactly_the_legal_moves(seed):
    rng, seats = Random(seed), (2, 4, 6, 3)[seed % 4]
    rules = random_rules(rng, seats)
    card_labels = CardLabels(dict.fromkeys(EMOJI_NAMES, LONGEST_ID) if seed % 3 else None)
    display = Display(Translator(languages()[seed % len(languages())]), card_labels, pictures=True)
    line = PracticeGame.start(Game.start(rules, shuffle(HouseRules(rules, deck=52), seats, rng)), 0)
    for _ in range(250):
        if line.over:
            break
        move = rng.choice(line.game.legal())
        if move.seat == 0:
            assert reachable(display, line) == set(line.game.legal(0))
        line = line.chosen(move) if move.seat == 0 else line.answered(move)


def test_a_trump_that_can_only_be_shown_asks_first_and_stays_under_the_answer():
    game = notation.position(trump="h", hands=["9c 6s", "9h 7s", "8d Kd Ad"], transfer=True, show_trump=True)
    line = PracticeGame.start(notation.play(game, "0 attack 9c"), 1)
    trump, show = Card.parse("9h"), Move.parse("1 show 9h")
    view = view_of(line.game, 1)._replace(legal=(show,))
    card_ids = CardIds(play=str, ask="ask {}".format, why_not="why", page=str)
    display = Display(Translator(), CardLabels())
    (cards,) = CardButtons(display, view, [[trump]], card_ids, page=0, asked=None, lit=True).cards()
    assert [each["custom_id"] for each in cards["components"]] == ["ask 9h"]
    answers, _, cards, *_ = CardButtons(display, view, [[trump]], card_ids, page=0, asked=trump, lit=True).question(
        trump, 40
    )
    assert [each["custom_id"] for each in (*answers["components"], *cards["components"])] == [str(show), "why:9h"]


def test_a_question_about_a_card_that_can_only_attack_is_dropped():
    line = PracticeGame.start(notation.position(trump="h", hands=["9c 6s", "9h 7s"]), 0)
    display, asked = Display(Translator(), CardLabels()), PositionTap(question=Card.parse("9c"))
    assert position.screen(display, line, FRAME, asked) == position.screen(display, line, FRAME, PositionTap())
