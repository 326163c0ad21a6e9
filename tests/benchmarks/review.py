"""How well Review finds planted blunders and spares hard's moves: `uv run python -m tests.benchmarks.review`.

The planting looks only at the cards. It asks neither a playout nor `bot.ai.search.waste` whether a move is bad.
"""

from argparse import ArgumentParser
from collections import Counter
from random import Random
from statistics import mean
from time import process_time

from bot.ai import Budget, medium
from bot.ai.arena import interval, player, step
from bot.ai.coach.review import review, seed_of
from bot.ai.levels import Level
from bot.ai.service import THINK
from bot.engine import Action, Game, HouseRules, Record, Rules, shuffle
from bot.ui.screens.practice.review import MOST_MARKS

HARD = Budget(playouts=2000)
TEN, KING = 10, 13
KINDS = ("cover", "cover with a low trump in hand", "lead", "throw-in")
MOST_PLANTED = 3  # in a game


def blunders(view):
    """Find each way to spend the trump king or ace needlessly now, with its kind."""
    for move in view.legal:
        if move.card and move.card.suit == view.trump and move.card.rank >= KING:
            others = [each.card for each in view.legal if each.card and each.target == move.target]
            plain = any(card.suit != view.trump for card in others)
            if move.action is Action.ATTACK and view.bout.pairs:
                yield "throw-in", move
            elif move.action is Action.ATTACK and plain:
                yield "lead", move
            elif move.action is Action.COVER and move.target.rank <= TEN and plain:
                yield "cover", move
            elif move.action is Action.COVER and move.target.rank <= TEN and any(card.rank < TEN for card in others):
                yield "cover with a low trump in hand", move


def planted(seats, seed):
    """Return a game between mediums, and the kind of each blunder in it by the move's number.

    Each game has one kind, in turn. Seat 0 is dealt the trump king or ace, and takes every chance to make that blunder.
    A game with no such chance is dealt again.
    """
    rng, wanted, kinds = Random(f"{seats} {seed}"), KINDS[seed % len(KINDS)], {}

    def blundering(view):
        chances = [move for kind, move in blunders(view) if kind == wanted]
        if chances and view.stock > 2 and len(kinds) < MOST_PLANTED:
            kinds[len(game.moves) + 1] = wanted
            return rng.choice(chances)
        return medium(view)

    while not kinds:
        game = Game.start(Rules(), shuffle(HouseRules(), seats, rng))
        if any(card.suit == game.trump and card.rank >= KING for card in game.hands[0]):
            while not game.over and (kinds or len(game.stock) > 2):
                game = step(game, [blundering, *[medium] * (seats - 1)])
    return Record.of(game), kinds


def choices(record):
    game, total = Game.start(record.rules, record.deal), 0
    for move in record.moves:
        total += move.seat == 0 and len(game.legal(0)) > 1
        game = game.play(move)
    return total


def share(part, whole):
    low, high = interval(part / whole, whole)
    return f"{part} of {whole}, {part / whole:.1%} ({low:.1%} to {high:.1%})"


def unplanted(seats, seed):
    """Play a game of hard at seat 0 against mediums, on any deal."""
    rng = Random(f"{seats} {seed} own")
    game = Game.start(Rules(), shuffle(HouseRules(), seats, rng))
    while not game.over:
        game = step(game, [player(Level.HARD, HARD, rng), *[medium] * (seats - 1)])
    return Record.of(game)


def measure(seats, games, own_games, first_seed):
    made, found, marked, own, times = Counter(), Counter(), 0, 0, []

    def marks(record):
        started = process_time()
        verdicts = review(record, 0, THINK, seed_of(record))
        times.append(process_time() - started)
        return {verdict.number for verdict in verdicts[:MOST_MARKS]}

    for seed in range(first_seed, first_seed + games):
        record, kinds = planted(seats, seed)
        made.update(kinds.values())
        found.update(kinds[number] for number in marks(record) & set(kinds))
    print(f"{seats} seats: blunders marked {share(found.total(), made.total())}")
    print(*(f"  {kind}: {found[kind]} of {made[kind]}" for kind in KINDS), sep="\n", flush=True)
    # Hard's own moves are counted in other games, since planting spends the trumps that hard could be marked for.
    for seed in range(first_seed, first_seed + own_games):
        record = unplanted(seats, seed)
        marked += len(marks(record))
        own += choices(record)
    print(f"{seats} seats: hard's own moves marked {share(marked, own)}")
    print(f"  CPU a review: mean {mean(times):.1f} s, most {max(times):.1f} s", flush=True)


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=40, help="planted games a row")
    parser.add_argument("--own-games", type=int, default=30, help="games a row in which hard's moves are counted")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--seed", type=int, default=5_000_000, help="of the first game")
    options = parser.parse_args()
    for seats in options.seats:
        measure(seats, options.games, options.own_games, options.seed)
