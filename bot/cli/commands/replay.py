"""`durak replay`: the position that each record leads to."""

import argparse
import json
import sys
from pathlib import Path

from bot.cli.json_lines import answer_each
from bot.engine import Record, position_json


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="JSON records, one a line or in an array; - is standard input")


def run(args: argparse.Namespace) -> int:
    if args.file == "-":
        return answer_each(sys.stdin.buffer, _position)
    with Path(args.file).open("rb") as stream:
        return answer_each(stream, _position)


def _position(data: object) -> str:
    return json.dumps(position_json(Record.from_json(data).replay()))
