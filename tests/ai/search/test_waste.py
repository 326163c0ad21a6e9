from random import Random

import pytest

from bot.ai import Budget, medium
from bot.ai.arena import step
from bot.ai.coach.hints import advise
from bot.ai.coach.review import review
from bot.ai.search.waste import thriftier, wasted
from bot.engine import Game, HouseRules, Move, Record, Rules, shuffle, view_of
from bot.ui.screens.practice.review import MOST_MARKS
from tests.benchmarks.review import KINDS, blunders
from tests.support.ai_positions import position

STOCK = "6d 7d 8d 10d Jd Qd 9h"
RULES = Rules(transfer=True, show_trump=True)


def last_move(hands, moves, **setting):
    *before, move = moves.split(", ")
    view = view_of(position(hands, *before, **setting), int(move[0]))
    assert Move.parse(move) in view.legal
    return view, Move.parse(move)


@pytest.mark.parametrize(
    ("hands", "moves", "better"),
    [
        (["7c 6s", "Ac 9c Ah"], "0 attack 7c, 1 cover 7c Ah", "1 cover 7c 9c"),
        (["7c 6s", "6h Kh"], "0 attack 7c, 1 cover 7c Kh", "1 cover 7c 6h"),
        (["7c 6s", "9c Jh"], "0 attack 7c, 1 cover 7c Jh", "1 cover 7c 9c"),
        (["7c 6s 8s", "7s Ah"], "0 attack 7c, 1 cover 7c Ah", "1 transfer 7s"),
        (["Kc 6s 8s", "Kh 6c"], "0 attack Kc, 1 transfer Kh", "1 show Kh"),
        (["Ah 8s 6s", "7c"], "0 attack Ah", "0 attack 6s"),
        (["7c Ah", "Ac 6s"], "0 attack 7c, 1 cover 7c Ac, 0 attack Ah", "0 pass"),
        (["Jc Jh", "6c 6s"], "0 attack Jc, 1 take, 0 attack Jh", "0 pass"),
        (["7c 6s", "6c Ah"], "0 attack 7c, 1 cover 7c Ah", None),
        (["7c 6s", "Kh Ah"], "0 attack 7c, 1 cover 7c Ah", None),
        (["7c 6s", "Ac Qh"], "0 attack 7c, 1 cover 7c Qh", None),
        (["7c 6s", "9c 6h"], "0 attack 7c, 1 cover 7c 6h", None),
        (["7c 7s", "6h Ah"], "0 attack 7c, 0 attack 7s, 1 cover 7c Ah", None),
    ],
)
def test_a_high_trump_is_waste_only_where_a_cheap_move_would_do(hands, moves, better):
    assert thriftier(*last_move(hands, moves, stock=STOCK, rules=RULES)) == (better and Move.parse(better))


def test_nothing_is_waste_once_the_stock_is_gone():
    assert thriftier(*last_move(["Ah 6s", "7c 7s"], "0 attack Ah")) is None


def test_a_high_trump_that_playouts_show_to_be_worth_it_is_spared():
    """The low trump would invite the three known tens."""
    game = position(["7c 10c 10d 10s 8s 6s", "10h Kh 6c 6d 7s 7d"], "0 attack 7c", stock="8h 9h")
    view, move = view_of(game._replace(shown=game.hands[0]), 1), Move.parse("1 cover 7c Kh")
    assert thriftier(view, move) == Move.parse("1 cover 7c 10h")
    assert wasted(view, move, Random(0)) is None


def with_a_blunder(kind, seed):
    """Return a game of mediums in which seat 0 takes its first chance at that blunder, and the move's number."""
    rng, number = Random(seed), None
    while not number:
        game = Game.start(Rules(), shuffle(HouseRules(), 2, rng))
        while not game.over and (number or len(game.stock) > 2):
            chances = [] if number else [move for each, move in blunders(view_of(game, 0)) if each == kind]
            game = game.play(chances[0]) if chances else step(game, [medium, medium])
            number = len(game.moves) if chances else number
    return Record.of(game), number


@pytest.mark.parametrize("kind", KINDS)
def test_waste_is_marked_with_no_cost_where_playouts_are_too_few_to_show_one(kind):
    for seed in range(3):
        record, number = with_a_blunder(kind, seed)
        (mark,) = [each for each in review(record, 0, Budget(playouts=5), 0)[:MOST_MARKS] if each.number == number]
        assert mark.cost == 0
        assert mark.early == (mark.better not in record._replace(moves=record.moves[: number - 1]).replay().legal(0))


def test_a_hint_does_not_advise_waste(monkeypatch):
    view, ace = last_move(["7c 6s 7s 8s 9s 10s", "9c Ah 6c Ks Js Qs"], "0 attack 7c, 1 cover 7c Ah", stock=STOCK)
    monkeypatch.setattr("bot.ai.levels.best_by_playouts", lambda *_: ace)
    assert advise(view, Budget(playouts=20), 0).move == Move.parse("1 cover 7c 9c")
