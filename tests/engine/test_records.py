import re

import pytest

from bot.engine import Card, Deal, Move, NotationError, Record, RecordError, Rules, full_deck, position_json, view_of
from tests.support.notation import cards, play, position

# Spades are trumps. Seat 0 holds the clubs and hearts from nine to jack, and seat 1 the diamonds and spades.
DECK = [str(card) for card in full_deck(24)]
RECORD = {"format": 1, "seats": 2, "lead": 0, "deck": DECK, "moves": []}


@pytest.mark.parametrize("text", ["Qh", "qh", "QH", "Q♥", "q♡", "Q♥\ufe0f", " Qh "])
def test_a_card_is_read_in_any_case_and_with_a_suit_symbol(text):
    assert Card.parse(text) == Card(12, "h")


@pytest.mark.parametrize("text", ["", "1c", "11c", "Qx", "hQ", "Q"])
def test_other_text_is_not_a_card(text):
    with pytest.raises(NotationError):
        Card.parse(text)


@pytest.mark.parametrize("text", ["0 attack 9c", "1 cover 10c Jc", "1 transfer 9h", "1 show 9h", "1 take", "0 pass"])
def test_each_kind_of_move_is_written_as_it_is_read(text):
    assert str(Move.parse(text.upper())) == text


def test_a_whole_number_may_be_written_with_a_point():
    assert Record.from_json(RECORD | {"format": 1.0, "seats": 2.0}).replay() == Record.from_json(RECORD).replay()


def test_unknown_keys_are_ignored_and_missing_rules_are_classic():
    record = Record.from_json(RECORD | {"server": 7, "rules": {"transfer": True, "jokers": True}})
    assert record.rules == Rules(transfer=True)


NEWER = {"teams": True, "show_trump": True, "first_transfer": False, "trump_swap": True}


@pytest.mark.parametrize("name", NEWER)
def test_a_record_that_changes_a_newer_rule_is_format_2(name):
    record = Record(Rules(**{name: NEWER[name]}), Deal(4, full_deck(36), 0))
    assert record.to_json()["format"] == 2
    assert Record.from_json(record.to_json()) == record


def test_every_other_record_is_written_as_format_1_whatever_it_was_read_as():
    written = Record.from_json(RECORD | {"format": 2, "rules": {"transfer": True, "teams": False}}).to_json()
    assert written["format"] == 1
    assert list(written["rules"]) == ["transfer", "throwers", "limit", "throw_after_take", "one_at_a_time"]


def test_in_format_1_the_newer_rules_are_unknown_keys():
    assert Record.from_json(RECORD | {"rules": NEWER | {"trump_swap": "maybe"}}).rules == Rules()


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"format": 3}, '"format" must be the number 1 or 2'),
        ({"format": 2, "rules": {"teams": True}}, "teams need 4 or 6 seats, not 2"),
        ({"format": 2, "rules": {"trump_swap": 1}}, 'the rule "trump_swap" must be one of: true, false'),
        ({"format": True}, '"format" must be the number 1'),
        ({"seats": 7}, '"seats" must be a whole number from 2 to 6'),
        ({"seats": 2.5}, '"seats" must be a whole number'),
        ({"seats": 5}, "24 cards are too few for 5 seats"),
        ({"lead": 2}, '"lead" must be a whole number from 0 to 1'),
        ({"deck": DECK[1:]}, "24, 36 or 52 cards, not 23"),
        ({"deck": ["As", *DECK[1:]]}, '"deck" lacks 9c'),
        ({"deck": ["Joker", *DECK[1:]]}, "'Joker' is not a card"),
        ({"announced": "9s"}, '"announced" must be the lowest trump dealt, and held by the seat that leads'),
        ({"rules": []}, '"rules" must be a JSON object'),
        ({"rules": {"limit": 6}}, "six, five-first, hand"),
        ({"rules": {"transfer": "no"}}, "true, false"),
        ({"moves": [0]}, '"moves" must be a list of strings'),
        ({"moves": ["0 attack 9c", "1 cover 9s"]}, "move 2 ('1 cover 9s'): not a move"),
        ({"moves": ["0 attack As"]}, "move 1 ('0 attack As'): seat 0 does not hold As"),
        ({"moves": ["4 pass"]}, "there is no seat 4"),
        ({"moves": ["1 attack 9d"]}, "seat 1 has no move here"),
        ({"moves": ["0 attack 9c", "1 cover 9c Jd"]}, "the legal moves of this seat are 1 cover 9c 9s"),
    ],
)
def test_a_bad_record_names_its_cause(change, cause):
    with pytest.raises(RecordError, match=re.escape(cause)):
        Record.from_json(RECORD | change).replay()


def test_a_finished_position_has_a_result_and_no_roles():
    game = play(position(trump="h", hands=["9c", "7s"]), "0 attack 9c", "1 take")
    assert position_json(game) == {
        "hands": [[], ["7s", "9c"]],
        "stock": 0,
        "attacker": None,
        "defender": None,
        "bout": [],
        "legal": [],
        "result": {"fool": 1},
    }


def test_everyone_knows_the_cards_that_a_defender_took_and_no_others():
    game = play(position(trump="h", hands=["9c 6s", "7s 8s"]), "0 attack 9c", "1 take", "0 pass")
    view = view_of(game, None)
    assert (view.hand, view.legal, view.counts) == (set(), (), (1, 3))
    assert view.known == (set(), set(cards("9c")))
