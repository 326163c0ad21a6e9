from random import Random

import pytest

from bot.engine import PRESETS, Deal, Game, HouseRules, Rules, full_deck, shuffle, view_of
from bot.engine.rules import FirstLead, Redeal, Turned
from tests.support.notation import cards, holds, roles


def deals(house, seats, count=200, **options):
    return [shuffle(house, seats, Random(seed), **options) for seed in range(count)]


def trumps_dealt(deal):
    return [card for hand in deal.hands() for card in hand if card.suit == deal.deck[-1].suit]


@pytest.mark.parametrize("seats", [1, 7])
def test_fewer_than_two_or_more_than_six_cannot_play(seats):
    with pytest.raises(ValueError, match="cannot be dealt"):
        shuffle(HouseRules(deck=52), seats, Random(0))


@pytest.mark.parametrize(("size", "lowest"), [(24, "9"), (36, "6"), (52, "2")])
def test_each_deck_runs_from_its_lowest_rank_to_the_ace(size, lowest):
    deck = shuffle(HouseRules(deck=size), 2, Random(0)).deck
    assert len(set(deck)) == len(deck) == size
    assert (min(deck).face, max(deck).face) == (lowest, "A")


def test_auto_is_36_cards_for_up_to_four_and_52_for_more():
    assert [len(shuffle(HouseRules(), seats, Random(0)).deck) for seats in range(2, 7)] == [36, 36, 36, 52, 52]


def test_the_deck_must_hold_six_cards_a_player():
    with pytest.raises(ValueError, match="24 cards cannot be dealt to 5 seats"):
        shuffle(HouseRules(deck=24), 5, Random(0))


def test_cards_are_dealt_one_at_a_time_from_seat_0_and_the_rest_is_the_stock():
    game = Game.start(Rules(), Deal(3, full_deck(24), lead=2))
    assert holds(game, 0, "9c 9s 10h Jd Qc Qs")
    assert holds(game, 1, "9d 10c 10s Jh Qd Kc")
    assert list(game.stock) == cards("Kh Ks Ac Ad Ah As")
    assert roles(game) == (2, 0)


def test_the_last_card_is_turned_up_and_names_trumps():
    view = view_of(Game.start(Rules(), Deal(2, full_deck(36), lead=0)), None)
    assert (str(view.turned), view.trump) == ("As", "s")


def test_with_no_stock_the_turned_card_is_shown_and_stays_in_the_last_hand():
    game = Game.start(Rules(), Deal(4, full_deck(24), lead=0))
    assert game.stock == ()
    assert view_of(game, 0).known == (set(), set(), set(), set(cards("As")))


def test_lowest_of_its_suit_changes_places_with_the_turned_card():
    for plain, swapped in zip(deals(HouseRules(), 2), deals(HouseRules(turned=Turned.LOWEST), 2), strict=True):
        turned, lowest = plain.deck[-1], swapped.deck[-1]
        assert (lowest.face, lowest.suit) == ("6", turned.suit)
        assert swapped.deck == tuple({turned: lowest, lowest: turned}.get(card, card) for card in plain.deck)


def test_the_lowest_trump_leads_and_is_announced():
    for deal in filter(trumps_dealt, deals(HouseRules(), 3)):
        assert deal.announced == min(trumps_dealt(deal))
        assert deal.announced in view_of(Game.start(Rules(), deal), None).known[deal.lead]


def test_a_random_seat_leads_when_nobody_has_a_trump():
    trumpless = [deal for deal in deals(HouseRules(), 2, count=1000) if not trumps_dealt(deal)]
    assert {(deal.lead, deal.announced) for deal in trumpless} == {(0, None), (1, None)}


def test_dealers_left_gives_any_seat_the_first_lead_and_announces_nothing():
    dealt = deals(HouseRules(first_lead=FirstLead.DEALERS_LEFT), 3)
    assert {(deal.lead, deal.announced) for deal in dealt} == {(0, None), (1, None), (2, None)}


@pytest.mark.parametrize(("fool", "lead"), [(0, 1), (2, 0)])
def test_in_a_rematch_the_player_on_the_fools_left_leads(fool, lead):
    assert {(deal.lead, deal.announced) for deal in deals(HouseRules(), 3, 20, dealer=fool)} == {(lead, None)}


@pytest.mark.parametrize(("fool", "lead"), [(0, 2), (2, 1)])
def test_against_the_fool_the_player_on_the_fools_right_leads_a_rematch(fool, lead):
    for deal in deals(HouseRules(against_fool=True), 3, 5, dealer=fool):
        assert roles(Game.start(Rules(), deal)) == (lead, fool)


def test_against_the_fool_changes_nothing_in_a_first_game():
    assert deals(HouseRules(against_fool=True), 3, 20) == deals(HouseRules(), 3, 20)


@pytest.mark.parametrize("turned", Turned)
def test_five_of_a_suit_deals_again_when_any_hand_has_five_or_six_of_one_suit_and_only_then(turned):
    def longest(deal):
        return max(sum(card.suit == suit for card in hand) for hand in deal.hands() for suit in "cdhs")

    plain = deals(HouseRules(turned=turned), 6)
    strict = deals(HouseRules(turned=turned, redeal=Redeal.FIVE_OF_A_SUIT), 6)
    assert max(map(longest, strict)) == 4 < max(map(longest, plain))
    assert [one == other for one, other in zip(plain, strict, strict=True)] == [longest(deal) < 5 for deal in plain]


@pytest.mark.parametrize("seats", [2, 3, 5])
def test_teams_are_dealt_only_to_four_or_six(seats):
    with pytest.raises(ValueError, match=f"teams need 4 or 6 seats, not {seats}"):
        shuffle(PRESETS["teams"], seats, Random(0))


def test_the_teams_preset_is_classic_in_teams():
    assert PRESETS["teams"] == HouseRules(Rules(teams=True))


@pytest.mark.parametrize(
    ("name", "column"),
    [
        ("classic", (False, "all", "six", True, False, None, "lowest-trump", "random")),
        ("transfer", (True, "all", "six", True, False, None, "lowest-trump", "random")),
        ("night-one", (False, "neighbours", "six", False, True, None, "dealers-left", "lowest")),
    ],
)
def test_each_preset_has_its_options(name, column):
    house = PRESETS[name]
    rules = house.rules
    assert (rules.transfer, rules.throwers, rules.limit, rules.throw_after_take, rules.one_at_a_time) == column[:5]
    assert (house.deck, house.first_lead, house.turned) == column[5:]
