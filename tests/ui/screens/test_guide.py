from random import Random

import pytest

from bot.engine import HouseRules
from bot.tables import Setup
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.people import guide
from bot.ui.translator import Translator, languages
from tests.support.random_rules import random_table


def said(setup, language="en", pages=(guide.BASICS, guide.HOUSE)):
    panels = [guide.screen(Display(Translator(language), CardLabels()), setup, 2, page).parts[0] for page in pages]
    return "\n".join(part.get("content", "") for panel in panels for part in panel["components"])


@pytest.mark.parametrize("language", languages())
def test_the_guide_has_short_pages_under_every_rule(language, caplog):
    for page, most in (guide.BASICS, 800), (guide.HOUSE, 1200):
        assert max(len(said(Setup(random_table(Random(seed))[0]), language, [page])) for seed in range(12)) < most
    assert not caplog.records


def test_it_speaks_of_transfers_and_teams_only_where_they_are_played():
    for seed in range(40):
        house = random_table(Random(seed))[0]
        page = said(Setup(house))
        assert ("**Transfer**" in page, "whole team" in page) == (house.rules.transfer, house.rules.teams)


@pytest.mark.parametrize(("deck", "low"), [(24, "9"), (36, "6 7 8 9"), (52, "2 3 4 5 6 7 8 9")])
def test_it_gives_the_ranks_of_the_tables_deck(deck, low):
    assert f"**{low} 10 J Q K A**" in said(Setup(HouseRules(deck=deck))).replace("\u00a0", " ")
