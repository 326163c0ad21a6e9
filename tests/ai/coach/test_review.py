import json
from pathlib import Path
from random import Random

import pytest

from bot.ai import Budget, budget, easy, medium
from bot.ai.arena import step
from bot.ai.budget import BudgetMeter
from bot.ai.coach.review import review, seed_of
from bot.ai.levels import hard
from bot.ai.search.ending import solve
from bot.ai.search.playout import DRAW, SAFE
from bot.ai.search.position import Position
from bot.engine import Action, Game, HouseRules, Record, Rules, shuffle, view_of
from tests.support.ai_positions import played, wasteful

THINK = Budget(playouts=150)


def before(record, verdict):
    return record._replace(moves=record.moves[: verdict.number - 1]).replay()


def dearest_plain(view):
    """Play badly but waste no trump: the highest plain card, or else a take or a pass."""
    plain = [move for move in view.legal if move.card and move.card.suit != view.trump]
    return max(plain, key=lambda move: move.card.rank, default=view.legal[-1])


def test_a_review_names_the_seats_own_moves_with_a_legal_better_one():
    record = played(3, wasteful, seats=3)
    verdicts = review(record, 0, THINK, 0)
    assert verdicts
    for verdict in verdicts:
        game = before(record, verdict)
        assert (verdict.played, verdict.bout) == (record.moves[verdict.number - 1], game.bout.number)
        assert verdict.played != verdict.better
        assert {verdict.played, verdict.better} <= set(game.legal(0))
        assert 0 <= verdict.cost <= 1


def test_a_team_game_with_every_newer_rule_is_reviewed():
    rules = Rules(transfer=True, teams=True, show_trump=True, first_transfer=False, trump_swap=True)
    game = Game.start(rules, shuffle(HouseRules(rules), 4, Random(0)))
    while not game.over:
        game = step(game, [wasteful, *[medium] * 3])
    assert game.swap
    assert any(bout.show for bout in game.past)
    record = Record.of(game)
    verdicts = review(record, 0, Budget(playouts=400), 0)
    assert verdicts
    assert all(verdict.better in before(record, verdict).legal(0) for verdict in verdicts)


def test_a_verdict_is_certain_only_in_a_solved_ending():
    kinds = set()
    for seed in range(2, 6):
        record = played(seed, easy)
        for verdict in review(record, 0, THINK, 0):
            assert verdict.certain == (not before(record, verdict).stock)
            assert not verdict.certain or verdict.cost in (0.5, 1)
            kinds.add(verdict.certain)
    assert kinds == {True, False}


def test_a_verdict_does_not_depend_on_cards_that_the_seat_could_not_know():
    record = played(0, wasteful, deck=36)
    early = record._replace(moves=record.moves[:10])
    drawn, deck = 36 - len(early.replay().stock), record.deal.deck
    other = early._replace(deal=record.deal._replace(deck=(*deck[:drawn], *reversed(deck[drawn:-1]), deck[-1])))
    assert view_of(other.replay(), 0) == view_of(early.replay(), 0)
    assert review(early, 0, Budget(playouts=400), 0) == review(other, 0, Budget(playouts=400), 0) != []


def test_a_single_possible_deal_played_out_is_no_ground_for_a_verdict():
    record = played(0, wasteful, deck=36)
    assert all(len(before(record, verdict).stock) != 1 for verdict in review(record, 0, THINK, 0) if verdict.cost)


def test_hards_own_endings_draw_no_certain_verdict():
    for seed in range(2):
        record = played(seed, lambda view: easy(view) if view.stock else hard(view, Budget(playouts=5000), 0))
        assert not any(verdict.certain for verdict in review(record, 0, Budget(playouts=40), 0))


def test_a_seat_that_had_no_choice_gets_no_verdict():
    record = played(0, easy)
    assert record.moves[0].action is Action.ATTACK
    assert review(record._replace(moves=record.moves[:1]), 1 - record.moves[0].seat, THINK, 0) == []


def test_the_trump_ace_spent_where_the_queen_would_do_is_marked():
    record = Record.from_json(json.loads(Path(__file__).with_name("blunder.json").read_text()))
    marks = {verdict.bout: verdict for verdict in review(record, 0, THINK, seed_of(record))[:5]}
    assert str(marks[1].played) == "0 cover 7h Ac"
    assert str(marks[1].better) in ("0 cover 7h Qh", "0 cover 7h Kh")


def test_a_budget_of_time_gives_the_same_review_however_the_clock_runs(monkeypatch):
    record, think = played(3, wasteful), Budget(seconds=0.015)
    calm = review(record, 0, think, 0)
    monkeypatch.setattr(budget, "perf_counter", iter(range(10**9)).__next__)
    assert review(record, 0, think, 0) == calm != []


@pytest.mark.parametrize("seed", [1, 4])
def test_one_mistake_takes_one_mark(seed):
    verdicts = review(played(seed, dearest_plain), 0, Budget(playouts=300), 0)
    missed = [(verdict.better.action, verdict.better.card) for verdict in verdicts if verdict.better.card]
    assert len({verdict.bout for verdict in verdicts}) == len(verdicts) > 0
    assert len(set(missed)) == len(missed)


def test_a_move_that_was_made_for_the_reader_is_not_judged():
    record = played(3, wasteful)
    worst = review(record, 0, THINK, 0)[0].number
    assert worst not in {verdict.number for verdict in review(record, 0, THINK, 0, {worst})}


@pytest.mark.parametrize(("seed", "draws"), [(2, False), (7, True)])
def test_a_certain_verdict_knows_whether_the_better_move_wins_or_draws(seed, draws):
    record = played(seed, easy)
    verdict = max(review(record, 0, THINK, 0), key=lambda verdict: verdict.number)
    position = Position.of(view_of(before(record, verdict), 0))
    better, made = (
        solve(position, move, BudgetMeter(Budget(playouts=10_000))).result for move in (verdict.better, verdict.played)
    )
    assert (verdict.certain, verdict.draws, verdict.cost) == (True, draws, (better - made) / 2)
    assert better == (DRAW if draws else SAFE)
