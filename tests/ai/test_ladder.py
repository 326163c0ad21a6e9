"""The six opponents: how strong each is, and the manner that a player would notice."""

from functools import cache, partial
from random import Random
from statistics import mean

import pytest

from bot.ai import Budget, Level, at_once
from bot.ai.arena import MatchUp, fool_of, player, step
from bot.ai.levels import hare, medium, weak_suit, with_fixed_work, wolf
from bot.engine import Action, Game, HouseRules, Rules, shuffle, view_of
from tests.support.ai_positions import position, random_start

STOCK = "6d 7d 8d 10d Jd Qd Ah"


def deal(seed):
    return Game.start(Rules(), shuffle(HouseRules(), 2, Random(seed)))


def newcomer(rng, view):
    """Tap any lit button, but beat a card whenever that is possible."""
    return rng.choice([move for move in view.legal if move.action is Action.COVER] or view.legal)


@cache
def choices():
    """Return the positions with a choice, while there is a stock, from games between two badgers."""
    views = []

    def watched(view):
        views.append(view)
        return at_once(Level.MEDIUM, view)

    for seed in range(25):
        fool_of(deal(seed), [watched, watched])
    return [view for view in views if view.stock]


def rates(when, does):
    """Return how often each of the lower five does something, given the same chances."""
    views = [view for view in choices() if when(view)]
    assert len(views) > 30
    return {level.animal: mean(does(view, with_fixed_work(level, view)) for view in views) for level in [*Level][:5]}


def only_with_a_trump(view, otherwise):
    return view.legal[-1].action is otherwise and all(move.card.suit == view.trump for move in view.legal[:-1])


def test_a_level_is_found_by_its_number_its_animal_or_its_stored_value():
    assert [Level.parse(number) for number in "123456"] == ["hare", "goat", "easy", "medium", "wolf", "hard"]
    assert [Level.parse(name).number for name in ("Magpie", "badger", "BEAR", "easy", 5)] == [3, 4, 6, 3, 5]


def test_the_hare_loses_to_a_newcomer_more_often_than_not_but_not_always():
    fools = [fool_of(deal(seed), [hare, partial(newcomer, Random(seed))]) for seed in range(100)]
    assert 60 <= fools.count(0) <= 85


@pytest.mark.parametrize(("number", "games"), [(2, 20), (3, 120), (4, 120)])
def test_each_beats_the_one_below(number, games):
    match_up = MatchUp(Level.parse(number), Level.parse(number - 1), 2, games)
    assert mean(match_up.play(Budget(), 2026, game) for game in range(games)) >= 0.57


def test_the_wolf_wins_an_ending_that_is_too_long_for_the_badger_to_count():
    game = position(["Ah 8s 7s 10d 10s", "9d Qs 6c Jd 9s"])
    assert (fool_of(game, [wolf, medium]), fool_of(game, [medium, medium])) == (1, 0)


def test_the_hare_leads_high_cards():
    high = rates(lambda view: not view.bout.pairs, lambda view, move: move.card.rank >= 12)
    assert high.pop("hare") > 0.75 and max(high.values()) < 0.45


def test_the_hare_never_throws_in_and_the_goat_always_does():
    throws = rates(lambda view: view.legal[-1].action is Action.PASS, lambda view, move: move.card is not None)
    assert (throws.pop("hare"), throws.pop("goat")) == (0, 1) and all(0.4 < rate < 0.9 for rate in throws.values())


def test_the_magpie_keeps_the_trumps_that_the_goat_throws_in():
    throws = rates(partial(only_with_a_trump, otherwise=Action.PASS), lambda view, move: move.card is not None)
    assert (throws["magpie"], throws["goat"]) == (0, 1)


def test_the_badger_takes_to_keep_a_trump_and_those_below_it_never_do():
    takes = rates(partial(only_with_a_trump, otherwise=Action.TAKE), lambda view, move: move.card is None)
    assert takes["badger"] > 0.25 and takes["hare"] == takes["goat"] == takes["magpie"] == 0


def test_the_wolf_leads_the_weak_suit():
    def has_a_low_one(view):
        return not view.bout.pairs and any(card.suit == weak_suit(view) and card.rank <= 11 for card in view.hand)

    hunts = rates(has_a_low_one, lambda view, move: move.card.suit == weak_suit(view))
    assert hunts.pop("wolf") == 1 and max(hunts.values()) < 0.75


def test_the_wolf_goes_back_to_a_suit_that_was_not_beaten():
    game = position(["9c Jc 6s Ks Qs As 9d", "7s 8s 9s 10s Js Kd"], "0 attack 9c", "1 take", "0 pass", stock=STOCK)
    view = view_of(game, 0)
    assert (str(wolf(view)), str(at_once(Level.MEDIUM, view))) == ("0 attack Jc", "0 attack 6s")


@pytest.mark.parametrize("level", [Level.HARE, Level.GOAT, Level.WOLF])
def test_a_table_of_one_animal_finishes_under_any_house_rules(level):
    for seed in range(12):
        rng = Random(seed)
        game, players = random_start(rng), [player(level, Budget(), rng)] * 6
        for _ in range(3000):
            game = game if game.over else step(game, players)
        assert game.over
