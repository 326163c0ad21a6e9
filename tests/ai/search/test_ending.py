"""The solver against a plain search over the engine's own moves."""

from math import inf
from random import Random

from bot.ai import Budget, easy
from bot.ai.arena import fool_of
from bot.ai.budget import BudgetMeter
from bot.ai.levels import hard
from bot.ai.search.ending import solve
from bot.ai.search.playout import DRAW, FOOL, SAFE
from bot.ai.search.position import Position
from bot.engine import Action, Move, Rules, full_deck, view_of
from tests.support.ai_positions import position
from tests.support.endings import small_endings, worth

PLENTY = Budget(playouts=10_000)


def rare_endings():
    """Yield endings whose result hangs on who taps first or on a shown trump, which few random ones do."""
    yield position(["6h 6d 6s 7h", "7c 8h"], "0 attack 6h", rules=Rules(transfer=True, throw_after_take=False)), 1
    yield position(["7c 7h 8c 8s", "7s 8h"], rules=Rules(throw_after_take=False)), 0
    showing = Rules(transfer=True, show_trump=True)
    yield position(["7h 6c 7c", "8c 7s 6s"], rules=showing), 0
    yield position(["7s 6c 6d 7c", "6s 7h"], "0 attack 7c", rules=showing), 1


def test_the_solver_agrees_with_the_engine_and_is_certain_only_when_speed_cannot_matter():
    seen, actions = set(), set()
    for game, seat in (*small_endings(range(45)), *rare_endings()):
        for move in game.legal(seat):
            solved, after = solve(Position.of(view_of(game, seat)), move, BudgetMeter(Budget(inf))), game.play(move)
            assert solved.result == worth(after, seat), (game.hands, game.bout, move)
            if solved.certain:
                assert worth(after, seat, hasty=0) == worth(after, seat, hasty=1) == solved.result
            seen.add(solved)
            actions.add(move.action)
    assert actions == set(Action)
    assert seen >= {(FOOL, True), (DRAW, True), (SAFE, True), (SAFE, False), (FOOL, False)}


def test_hard_never_gives_up_a_forced_win_or_draw():
    for game, seat in small_endings(range(150, 190)):
        assert worth(game.play(hard(view_of(game, seat), PLENTY, 0)), seat) == worth(game, seat)


def test_in_a_lost_ending_hard_plays_for_the_opponents_mistakes():
    players = [lambda view: hard(view, PLENTY, 0), easy]
    rng, stolen = Random(1), 0
    for _ in range(150):
        pack = [str(card) for card in rng.sample(full_deck(36)[:20], 8)]
        game = position([" ".join(pack[:4]), " ".join(pack[4:])])
        start = Position.of(view_of(game, 0))
        if all(solve(start, move, BudgetMeter(PLENTY)).result == FOOL for move in game.legal(0)):
            stolen += (fool_of(game, players) == 1) - (fool_of(game, [easy, easy]) == 1)
    assert stolen > 3


def test_an_ending_too_deep_for_the_budget_is_not_called_solved():
    pack = [str(card) for card in Random(2).sample(full_deck(36), 24)]
    game = position([" ".join(pack[:12]), " ".join(pack[12:])], rules=Rules(transfer=True))
    view = view_of(game, 0)
    assert solve(Position.of(view), Move.parse(f"0 attack {pack[0]}"), BudgetMeter(Budget(playouts=10))) is None
    assert hard(view, Budget(playouts=10), 0) in view.legal
