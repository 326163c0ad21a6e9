from random import Random

from bot.engine import PRESETS, HouseRules
from bot.tables import Setup
from tests.support.random_rules import random_table

BEFORE_TEAMS = (
    '{"house":{"rules":{"transfer":true,"throwers":"all","limit":"six","throw_after_take":true,"one_at_a_time":false},'
    '"deck":null,"first_lead":"lowest-trump","turned":"random"},'
    '"pace":"normal","language":"en","match":false,"fool_deals":false,"hints":false}'
)


def test_a_setup_stored_without_the_newer_options_has_their_defaults():
    assert Setup.from_json(BEFORE_TEAMS) == Setup(PRESETS["transfer"], fool_deals=False)


def test_every_option_survives_a_round_trip_with_its_type():
    for seed in range(30):
        setup = Setup(random_table(Random(seed))[0])
        assert repr(Setup.from_json(setup.to_json())) == repr(setup)


def test_nobody_leads_against_the_fool_when_the_deal_passes_clockwise():
    assert Setup(HouseRules(against_fool=True), fool_deals=False) == Setup(fool_deals=False)
