"""The CPU time of a move at each level: `uv run python -m tests.benchmarks.thinking`."""

from random import Random
from statistics import mean, quantiles
from time import process_time

from bot.ai import Budget, Level, easy
from bot.ai.arena import fool_of
from bot.ai.levels import choose
from bot.engine import Game, HouseRules, Rules, shuffle

TABLE_BUDGET = Budget(playouts=1000)


def move_times(level, seats, games):
    times = []

    def timed(view):
        started = process_time()
        move = choose(level, view, TABLE_BUDGET, len(times))
        times.append(1000 * (process_time() - started))
        return move

    for seed in range(games):
        fool_of(Game.start(Rules(), shuffle(HouseRules(), seats, Random(seed))), [timed, *[easy] * (seats - 1)])
    return times


if __name__ == "__main__":
    for level, games in ((Level.MEDIUM, 200), (Level.WOLF, 50), (Level.HARD, 10)):
        for seats in (2, 4, 6):
            times = move_times(level, seats, games)
            print(
                f"{level}, {seats} seats, {len(times)} choices: mean {mean(times):.2f} ms, "
                f"99th percentile {quantiles(times, n=100, method='inclusive')[-1]:.2f} ms, most {max(times):.2f} ms"
            )
