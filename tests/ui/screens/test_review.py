import re
from dataclasses import replace
from functools import cache
from random import Random

import pytest

from bot.ai import Verdict
from bot.cli.demo.history import played_out
from bot.engine import Card, Deal, Game, HouseRules, Limit, Move, Record, Rules, full_deck, result_of, shuffle
from bot.storage import Author, Ending, Outcome, Player, StoredGame
from bot.ui.art import EMOJI_NAMES
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.practice import review
from bot.ui.screens.practice.review import ReviewReader
from bot.ui.translator import Translator, languages

words = Translator()
EMOJIS = CardLabels(dict.fromkeys(EMOJI_NAMES, 2**63 - 1))
PLAYERS = (Player(1, "Ann"), Player(None, level="easy"), Player(None), Player(None, level="easy"))


def stored(game, players=PLAYERS):
    outcome = Outcome(Ending.PLAYED_OUT if game.over else Ending.CALLED_OFF, result_of(game), 0)
    return StoredGame(2**63 - 1, 1, Record.of(game), players, "", (Author.PERSON,) * len(game.moves), outcome)


def shown(game, reader, bout, display=None):
    parts = review.screen(display or Display(words, CardLabels()), game, reader, bout).parts[0]["components"]
    said = "\n".join(part.get("content", "") for part in parts)
    return said.replace("\ufe0e", ""), {each["custom_id"].split(":")[-1]: each for each in parts[-1]["components"]}


def verdict(game, bout, certain=False):
    """Against that bout's lead."""
    number = sum(len(each.moves) for each in game.past[: bout - 1]) + 1
    lead = game.moves[number - 1]
    return Verdict(number, bout, lead, lead._replace(card=Card.parse("As")), 0.12, certain)


@pytest.fixture
def game():
    return played_out(Game.start(Rules(), shuffle(HouseRules(), 4, Random(3))))


def test_each_page_opens_every_hand_as_its_bout_began(game):
    before = Game.start(game.rules, game.deal)
    for bout in game.past:
        said, _ = shown(stored(game), ReviewReader(None), bout.number)
        for hand in filter(None, before.hands):
            assert "\n" + CardLabels().cards(hand, game.trump).replace("\ufe0e", "") + "\n" in said
        for move in bout.moves:
            before = before.play(move)


def test_computers_are_lettered_and_an_erased_player_has_no_name(game):
    said, _ = shown(stored(game), ReviewReader(None), 1)
    assert re.findall(r"\*\*(.+)\*\*", said)[:4] == ["Ann", "🤖 Magpie A", words("review-erased"), "🤖 Magpie B"]


@pytest.mark.parametrize("certain", [False, True])
def test_a_mark_says_what_was_better_and_is_certain_only_if_solved(game, certain):
    said, _ = shown(stored(game), ReviewReader(0, [verdict(game, 2, certain)]), 2)
    assert "Better: Play A♠" in said
    assert (words("review-certain") in said, "about 12%" in said) == (certain, not certain)


def test_a_certain_mark_says_whether_the_better_move_wins_or_draws(game):
    for draws in (False, True):
        said, _ = shown(stored(game), ReviewReader(0, [verdict(game, 2, True)._replace(draws=draws)]), 2)
        assert ("makes sure of a draw" in said, "wins" in said) == (draws, not draws)


@pytest.mark.parametrize(("early", "advice"), [(False, "Better: Pass."), (True, "Better: Wait.")])
def test_waste_is_named_with_no_cost_and_is_not_crowded_out_by_costs(game, early, advice):
    waste = verdict(game, 2)._replace(cost=0, better=Move.parse("0 pass"), early=early)
    said, _ = shown(stored(game), ReviewReader(0, [waste, *(verdict(game, bout) for bout in range(3, 8))]), 2)
    assert advice in said and words("review-waste") in said
    assert "%" not in said and words("review-clean") not in said


def test_the_jump_goes_round_the_marked_bouts(game):
    reader = ReviewReader(0, [verdict(game, 4), verdict(game, 2)])
    jumps = [shown(stored(game), reader, bout)[1]["mark"]["custom_id"].split(":")[3] for bout in range(1, 6)]
    assert jumps == ["2", "4", "4", "2", "2"]


@pytest.mark.parametrize("author", [Author.CLOCK, Author.COMPUTER])
def test_nobody_is_blamed_for_a_move_that_was_made_for_them(game, author):
    mark, record = verdict(game, 2), stored(game)
    authors = tuple(author if number == mark.number else each for number, each in enumerate(record.authors, 1))
    said, buttons = shown(replace(record, authors=authors), ReviewReader(0, [mark]), 2)
    assert "⚠️" not in said and "mark" not in buttons
    assert words("review-clean") in said


@pytest.mark.parametrize("moves", [0, 1])
def test_a_game_that_stopped_in_its_first_bout_has_one_page(game, moves):
    stopped = Record(game.rules, game.deal, tuple(game.moves[:moves])).replay()
    for bout in (0, 1, 99):
        said, buttons = shown(stored(stopped), ReviewReader(None), bout)
        assert words("review-title", bout=1, bouts=1) in said and words("called-off") in said
        assert all(each["disabled"] for each in buttons.values())


@cache
def longest_bout():
    """Seat 1 takes until it holds 25 cards. Then all play all that they can."""
    rng, best = Random(1), None
    for _ in range(60):
        game = Game.start(Rules(limit=Limit.HAND), Deal(6, tuple(rng.sample(full_deck(52), 52)), 0))
        while not game.over and len(game.past) < 25:
            carded = [move for move in game.legal() if move.card]
            hoards = game.bout.turn == 1 == game.bout.defender and len(game.hands[1]) < 25
            game = game.play(Move.parse("1 take") if hoards else rng.choice(carded or game.legal()))
        bout = max(game.past, key=lambda each: len(each.cards))
        best = max(best or (0,), (len(bout.cards), bout.number, game), key=lambda each: each[0])
    return best


@pytest.mark.parametrize("language", languages())
def test_a_page_fits_discord_with_52_emoji_cards_the_longest_names_and_a_huge_bout(language):
    cards, bout, game = longest_bout()
    assert cards >= 20
    record = stored(game, tuple(Player(seat + 1, "*" * 32) for seat in range(6)))
    first = verdict(game, bout)
    better = Move.parse("0 cover 10d 10h")
    reader = ReviewReader(0, [first._replace(number=first.number + step, better=better) for step in range(8)])
    for number in range(1, len(game.past) + 1):
        parts = review.screen(Display(Translator(language), EMOJIS), record, reader, number).parts[0]["components"]
        assert sum(len(part.get("content", "").encode("utf-16-le")) // 2 for part in parts) <= 4000
    said, _ = shown(record, reader, bout, Display(Translator(language), EMOJIS))
    assert said.count("⚠️") == review.MOST_MARKS
