"""`durak advise`: a computer player's move for each record on standard input."""

import argparse
import sys

from bot.ai import Budget, Level
from bot.ai.levels import choose
from bot.cli.arguments import LEVELS, add_thinking, budget_of, level_named
from bot.cli.json_lines import answer_each
from bot.engine import Record, RecordError, view_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = 'Each line of standard input is a record with a "seat" added. Each answer is like: 1 cover 9c Jc'
    parser.add_argument("--level", type=level_named, default=Level.HARD, help=f"{LEVELS}, which is the default")
    add_thinking(parser)


def run(args: argparse.Namespace) -> int:
    return answer_each(sys.stdin.buffer, lambda data: _move(data, args.level, budget_of(args), args.seed))


def _move(data: object, level: Level, budget: Budget, seed: int) -> str:
    game = Record.from_json(data).replay()
    seat = data.get("seat") if isinstance(data, dict) else None
    if type(seat) is not int or not 0 <= seat < len(game.hands):
        raise RecordError(f'"seat" must be a whole number from 0 to {len(game.hands) - 1}')
    view = view_of(game, seat)
    if not view.legal:
        raise RecordError("the game is already over" if view.over else f"seat {seat} has no move here")
    return str(choose(level, view, budget, seed))
