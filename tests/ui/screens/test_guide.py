from dataclasses import fields, replace
from itertools import product
from random import Random

import pytest

from bot.engine import Rules, full_deck, result_of
from bot.engine.rules import Turned
from bot.tables import Setup
from bot.ui import ids
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.people import guide
from bot.ui.screens.people.guide_examples import examples
from bot.ui.translator import Translator, languages
from tests.support.random_rules import random_table, values_of

SWITCH = (False, True)
EVERY_RULES = [Rules(*each) for each in product(*map(values_of, fields(Rules)))]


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
        assert result_of(examples(rules)["end"].played(rules)).fools == ((1, 3) if rules.teams else (1,))
        if rules.transfer:
            bout = examples(rules)["transferring"].played(rules).bout
            assert (bout.defender, len(bout.uncovered)) == (3 if rules.show_trump else 2, 2)


@pytest.mark.parametrize("language", languages())
def test_every_page_is_worded_and_has_valid_buttons_under_every_rule(language, caplog):
    display = Display(Translator(language), CardLabels(), True)
    for seed, page in product(range(40), guide.PAGES):
        setup = Setup(random_table(Random(seed))[0])
        parts = guide.screen(display, setup, page, from_server=True).parts
        back, on = (button["custom_id"] for button in parts[0]["components"][-1]["components"])
        assert back != on and max(len(back), len(on)) <= 100
    assert not caplog.records


def test_a_button_carries_every_rule_that_the_guide_follows():
    display = Display(Translator(), CardLabels())
    for seed, page in product(range(40), guide.PAGES[1:]):
        house = random_table(Random(seed))[0]
        setup = Setup(replace(house, turned=Turned.RANDOM))
        back = guide.screen(display, setup, page).parts[0]["components"][-1]["components"][0]["custom_id"]
        before, carried = guide.read(ids.IdFields(back))
        assert texts(guide.screen(display, carried, before)) == texts(guide.screen(display, setup, before))


def texts(screen):
    return [part.get("content") for part in screen.parts[0]["components"]]


def test_the_text_is_the_same_without_pictures():
    for page in guide.PAGES:
        plain, pictured = (
            guide.screen(Display(Translator(), CardLabels(), pictures), Setup(), page) for pictures in SWITCH
        )
        assert plain.picture is None
        assert plain.parts[0]["components"] == [part for part in pictured.parts[0]["components"] if part["type"] != 12]
