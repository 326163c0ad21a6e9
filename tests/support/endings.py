"""Small endings, and a plain search of them over the engine's own moves, to check the solver against."""

from random import Random

from bot.ai.search.playout import DRAW, FOOL, SAFE
from bot.engine import full_deck
from tests.support.ai_positions import position
from tests.support.random_rules import random_rules


def _state_key(game):
    """Return all that decides how a game can go on."""
    bout = game.bout._replace(number=min(game.bout.number, 2), opener=0, moves=(), pairs=frozenset(game.bout.pairs))
    return game.hands, bout, bool(game.bout.show) and not game.bout.answered


def worth(start, seat, hasty=None):
    """Return the seat's result with best play. Only the `hasty` seat throws in before an answer, and is the faster.

    Every position starts as a draw, and results spread back from the finished ones, so endless play stays a draw.
    """
    values, choices = {}, {}

    def visit(game):
        key, bout = _state_key(game), game.bout
        if key not in values:
            values[key] = DRAW if not game.fools else FOOL if game.fools == (seat,) else SAFE
            if not game.over:
                movers = [bout.attacker if bout.turn is None else bout.turn]
                movers += [hasty] if bout.turn == bout.defender and bout.attacker == hasty else []
                choices[key] = [(mover, [visit(game.play(move)) for move in game.legal(mover)]) for mover in movers]
        return key

    first, before = visit(start), None
    while values != before:
        before = dict(values)
        for key, turns in choices.items():
            best = []
            for mover, keys in turns:
                best = [(max if mover == seat else min)([*best, *(values[each] for each in keys)])]
            (values[key],) = best
    return values[first]


def small_endings(seeds):
    """Yield positions of up to six cards, from few ranks so that there is much to throw in."""
    for seed in seeds:
        rng = Random(seed)
        pack = [str(card) for card in rng.sample(full_deck(36)[:12], rng.randint(4, 6))]
        cut = rng.randint(2, len(pack) - 2)
        game = position([" ".join(pack[:cut]), " ".join(pack[cut:])], rules=random_rules(rng, 2))
        for _ in range(rng.randrange(4)):
            game = game if game.over else game.play(rng.choice(game.legal()))
        if not game.over:
            yield game, game.mover
