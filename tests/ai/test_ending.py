"""The solver against a plain search over the engine's own moves."""

from math import inf
from random import Random

from bot.ai import Budget, easy
from bot.ai.arena import fool_of
from bot.ai.budget import Meter
from bot.ai.ending import solve
from bot.ai.levels import hard
from bot.ai.playout import DRAW, FOOL, SAFE
from bot.ai.position import Position
from bot.engine import Move, Rules, full_deck, view_of
from tests.ai.positions import position, random_rules

PLENTY = Budget(playouts=10_000)


def worth(game, seat, hasty=None, path=()):
    """The seat's result with best play. Only the `hasty` seat throws in before an answer, and it is the faster."""
    if game.over:
        return DRAW if not game.playing else FOOL if game.playing == [seat] else SAFE
    bout = game.bout
    if not bout.pairs:
        if (game.hands, bout.attacker) in path:
            return DRAW
        path = (*path, (game.hands, bout.attacker))

    def best(mover, *results):
        results = [*results, *(worth(game.play(move), seat, hasty, path) for move in game.legal(mover))]
        return max(results) if mover == seat else min(results)

    result = best(bout.attacker if bout.turn is None else bout.turn)
    return best(hasty, result) if bout.turn == bout.defender and bout.attacker == hasty else result


def small_endings(seeds):
    """Positions of up to six cards, from few ranks so that there is much to throw in."""
    for seed in seeds:
        rng = Random(seed)
        pack = [str(card) for card in rng.sample(full_deck(36)[:12], rng.randint(4, 6))]
        cut = rng.randint(2, len(pack) - 2)
        game = position([" ".join(pack[:cut]), " ".join(pack[cut:])], rules=random_rules(rng))
        for _ in range(rng.randrange(4)):
            game = game if game.over else game.play(rng.choice(game.legal()))
        if not game.over:
            yield game, game.bout.attacker if game.bout.turn is None else game.bout.turn


def test_the_solver_agrees_with_the_engine_and_is_certain_only_when_speed_cannot_matter():
    seen = set()
    for game, seat in small_endings([*range(70), 322, 376]):
        for move in game.legal(seat):
            solved, after = solve(Position.of(view_of(game, seat)), move, Meter(Budget(inf))), game.play(move)
            assert solved.result == worth(after, seat), (game.hands, game.bout, move)
            if solved.certain:
                assert worth(after, seat, hasty=0) == worth(after, seat, hasty=1) == solved.result
            seen.add(solved)
    assert seen >= {(FOOL, True), (DRAW, True), (SAFE, True), (SAFE, False), (FOOL, False)}


def test_hard_never_gives_up_a_forced_win_or_draw():
    for game, seat in small_endings(range(150, 210)):
        assert worth(game.play(hard(view_of(game, seat), PLENTY, 0)), seat) == worth(game, seat)


def test_in_a_lost_ending_hard_plays_for_the_opponents_mistakes():
    players = [lambda view: hard(view, PLENTY, 0), easy]
    rng, stolen = Random(1), 0
    for _ in range(150):
        pack = [str(card) for card in rng.sample(full_deck(36)[:20], 8)]
        game = position([" ".join(pack[:4]), " ".join(pack[4:])])
        start = Position.of(view_of(game, 0))
        if all(solve(start, move, Meter(PLENTY)).result == FOOL for move in game.legal(0)):
            stolen += (fool_of(game, players) == 1) - (fool_of(game, [easy, easy]) == 1)
    assert stolen > 3


def test_an_ending_too_deep_for_the_budget_is_not_called_solved():
    pack = [str(card) for card in Random(2).sample(full_deck(36), 24)]
    game = position([" ".join(pack[:12]), " ".join(pack[12:])], rules=Rules(transfer=True))
    view = view_of(game, 0)
    assert solve(Position.of(view), Move.parse(f"0 attack {pack[0]}"), Meter(Budget(playouts=10))) is None
    assert hard(view, Budget(playouts=10), 0) in view.legal
