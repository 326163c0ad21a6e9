"""Command-line arguments that several commands share."""

import argparse
from collections.abc import Callable

from bot.ai import Budget, Level

HOUR_MS = 3_600_000
LEVELS = "1 to 6, an animal such as wolf, or easy (3), medium (4) or hard (6)"


def whole_number(lowest: int, highest: int) -> Callable[[str], int]:
    def read(text: str) -> int:
        try:
            if lowest <= (number := int(text)) <= highest:
                return number
        except ValueError:
            pass
        raise argparse.ArgumentTypeError(f"must be a whole number from {lowest} to {highest}")

    return read


def level_named(text: str) -> Level:
    try:
        return Level.parse(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"must be {LEVELS}") from None


def add_thinking(parser: argparse.ArgumentParser) -> None:
    add_either = parser.add_mutually_exclusive_group().add_argument
    about, usual = "hard's time for a move (default: %(default)s)", round(Budget().seconds * 1000)
    add_either("--think-ms", type=whole_number(0, HOUR_MS), default=usual, metavar="MS", help=about)
    about = "hard's work for a move, in place of time, so that a seed always gives the same result"
    add_either("--playouts", type=whole_number(1, 10**8), metavar="N", help=about)
    parser.add_argument("--seed", type=int, default=0, metavar="N", help="for all randomness (default: %(default)s)")


def budget_of(args: argparse.Namespace) -> Budget:
    return Budget(args.think_ms / 1000, args.playouts)
