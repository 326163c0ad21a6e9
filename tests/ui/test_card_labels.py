from bot.engine import Card, full_deck
from bot.ui.art import EMOJI_NAMES
from bot.ui.card_labels import CardLabels, needed_for
from bot.ui.controls import Style

USUAL = dict.fromkeys(EMOJI_NAMES[: len(needed_for(36))], 1)


def test_the_usual_deck_is_ready_first_and_a_larger_one_stays_wholly_in_text():
    card_labels = CardLabels(USUAL | {"card_2c": 1})
    assert [card_labels.for_deck(size).pictorial for size in (24, 36, 52)] == [True, True, False]
    assert "<:" not in card_labels.for_deck(52).cards(full_deck(52), "h")


def test_one_missing_emoji_costs_only_the_decks_that_have_its_card():
    card_labels = CardLabels({name: 1 for name in EMOJI_NAMES if name != "card_6h_trump"})
    assert [card_labels.for_deck(size).pictorial for size in (24, 36, 52)] == [True, False, False]


def test_a_card_that_has_no_emoji_is_spelled():
    two = Card.parse("2c")
    assert (
        CardLabels(USUAL).card(two)
        == CardLabels(USUAL).button("id", two, "h", Style.GREY, True)["label"]
        == CardLabels().card(two)
    )
