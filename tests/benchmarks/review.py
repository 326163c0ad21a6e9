"""How well Review finds planted blunders and spares hard's moves: `uv run python -m tests.benchmarks.review`."""

from argparse import ArgumentParser
from itertools import count, islice
from random import Random
from statistics import mean
from time import process_time

from bot.ai import Budget, medium
from bot.ai.arena import interval, player, step
from bot.ai.budget import Meter
from bot.ai.levels import Level
from bot.ai.minds import THINK
from bot.ai.position import Position
from bot.ai.review import review, seed_of
from bot.ai.search import trials
from bot.engine import Action, Card, Game, HouseRules, Record, Rules, shuffle, view_of
from bot.engine.cards import ACE
from bot.ui.screens.review import MOST_MARKS

HARD = Budget(playouts=2000)
LOW = 10
TEN_POINTS = 0.1
SCREENING_DEALS, CONFIRMING_DEALS = 300, 5000


def gains(view, played, others, deals, rng):
    """How much less likely each of the other moves is to make the seat the fool, over the same deals."""
    results = {move: [] for move in (played, *others)}
    for _ in islice(trials(view, Position.of(view), results, Meter(Budget(playouts=10**9)), rng), deals):
        pass
    return {move: (sum(results[move]) - sum(results[played])) / deals / 2 for move in others}


def blunder(view, rng):
    """The trump ace on a low card that a plain one covers, if a long search says that it costs ten points."""
    covers = [move for move in view.legal if move.action is Action.COVER]
    for ace in covers:
        if (ace.card.rank, ace.card.suit) == (ACE, view.trump) and ace.target.rank <= LOW:
            plain = [move for move in covers if move.target == ace.target and move.card.suit != view.trump]
            if plain and view.stock > 2:
                screened = gains(view, ace, plain, SCREENING_DEALS, rng)
                best = max(plain, key=screened.get)
                if (
                    screened[best] >= TEN_POINTS / 2
                    and gains(view, ace, [best], CONFIRMING_DEALS, rng)[best] >= TEN_POINTS
                ):
                    return ace
    return None


def planted(seats, seed):
    """A game of hard at seat 0 against mediums, and the number of its one blunder. None if no chance for one came."""
    rng = Random(f"{seats} {seed}")
    game = Game.start(Rules(), shuffle(HouseRules(), seats, rng))
    players, number = [player(Level.HARD, HARD, rng), *[medium] * (seats - 1)], None
    while not game.over and (number or (Card(ACE, game.trump) in game.hands[0] and len(game.stock) > 2)):
        if number is None and game.bout.turn == 0 and (move := blunder(view_of(game, 0), rng)):
            game = game.play(move)
            number = len(game.moves)
        else:
            game = step(game, players)
    return number and (Record.of(game), number)


def choices(record):
    game, total = Game.start(record.rules, record.deal), 0
    for move in record.moves:
        total += move.seat == 0 and len(game.legal(0)) > 1
        game = game.play(move)
    return total


def share(part, whole):
    low, high = interval(part / whole, whole)
    return f"{part} of {whole}, {part / whole:.1%} ({low:.1%} to {high:.1%})"


def measure(seats, games, first_seed):
    found, marked, own, times = 0, 0, 0, []
    for record, number in islice(filter(None, (planted(seats, seed) for seed in count(first_seed))), games):
        started = process_time()
        marks = {verdict.number for verdict in review(record, 0, THINK, seed_of(record))[:MOST_MARKS]}
        times.append(process_time() - started)
        found += number in marks
        marked += len(marks - {number})
        own += choices(record) - 1
    print(
        f"{seats} seats: blunders marked {share(found, games)}; hard's own moves marked {share(marked, own)}; "
        f"CPU a review: mean {mean(times):.1f} s, most {max(times):.1f} s",
        flush=True,
    )


if __name__ == "__main__":
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="planted games a row")
    parser.add_argument("--seats", type=int, nargs="+", default=[2, 4])
    parser.add_argument("--seed", type=int, default=1_000_000, help="of the first deal that is tried")
    options = parser.parse_args()
    for seats in options.seats:
        measure(seats, options.games, options.seed)
