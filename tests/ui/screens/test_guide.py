from itertools import product

import pytest

from bot.engine import HouseRules, Limit, Rules, Throwers, full_deck, result_of
from bot.tables import Setup
from bot.ui.faces import Faces
from bot.ui.look import Look
from bot.ui.screens import guide
from bot.ui.screens.examples import examples
from bot.ui.words import Words, languages

SWITCH = (False, True)
EVERY_RULES = [Rules(*each) for each in product(SWITCH, Throwers, Limit, SWITCH, SWITCH)]


def test_the_engine_allows_and_refuses_each_step_as_the_guide_says_under_every_rule():
    for rules in EVERY_RULES:
        assert set(examples(rules)) == set(guide.PAGES) - (set() if rules.transfer else {"transferring"})
        for example in examples(rules).values():
            game = example.start(rules)
            cards = [*game.stock, *(card for hand in game.hands for card in hand)]
            assert len(cards) == len(set(cards)) and set(cards) <= set(full_deck(24))
            for step in example.steps:
                assert step.move.card is None or step.move.card in game.hands[step.move.seat]
                assert (step.move in game.legal() and not game.past) == step.allowed, (rules, step)
                game = game.play(step.move) if step.allowed else game


def test_the_examples_end_as_the_guide_says():
    for rules in EVERY_RULES:
        assert result_of(examples(rules)["end"].played(rules)).fool == 1
        if rules.transfer:
            bout = examples(rules)["transferring"].played(rules).bout
            assert (bout.defender, len(bout.uncovered)) == (2, 2)


@pytest.mark.parametrize("language", languages())
def test_every_page_is_worded_and_has_valid_buttons_under_every_rule(language, caplog):
    for rules, page in product(EVERY_RULES, guide.PAGES):
        parts = guide.screen(Look(Words(language), Faces(), True), Setup(HouseRules(rules)), page).parts
        back, on = (button["custom_id"] for button in parts[0]["components"][-1]["components"])
        assert back != on and max(len(back), len(on)) <= 100
    assert not caplog.records


def test_the_text_is_the_same_without_pictures():
    for page in guide.PAGES:
        plain, pictured = (guide.screen(Look(Words(), Faces(), pictures), Setup(), page) for pictures in SWITCH)
        assert plain.picture is None
        assert plain.parts[0]["components"] == [part for part in pictured.parts[0]["components"] if part["type"] != 12]
