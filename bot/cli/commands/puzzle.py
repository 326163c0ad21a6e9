"""`durak puzzle`: a daily puzzle, as a record."""

import argparse
import json
from dataclasses import asdict
from datetime import UTC, date, datetime

from bot.engine import Record
from bot.practice.puzzle import number_of, puzzle_of


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--date", metavar="YYYY-MM-DD", type=_day, help="by default, today in UTC")


def run(args: argparse.Namespace) -> int:
    puzzle = puzzle_of(args.date or datetime.now(UTC).date())
    about = {"date": str(puzzle.day), "seat": puzzle.seat, "solution": str(puzzle.solution), "odds": puzzle.odds}
    about["number"] = number_of(puzzle.day)
    print(json.dumps(Record.of(puzzle.game).to_json() | {"rules": asdict(puzzle.game.rules)} | about))
    return 0


def _day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise argparse.ArgumentTypeError(f"{text[:40]!r} is not a date; write it like 2027-01-31") from None
