"""`durak demo`: the real bot on a simulated Discord, played in a browser."""

import argparse
import asyncio
import logging
import sys
from importlib.util import find_spec

from bot.cli.arguments import whole_number
from bot.engine import MAX_SEATS
from bot.nights.night import FEWEST, MOST
from bot.ui.translator import ENGLISH, languages

_EXTRA = ("simcord", "markdown_it", "linkify_it", "regex")  # SimCord, and what its page needs


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("--no-browser", action="store_true", help="only print the page's URL")
    add("--language", choices=languages(), default=ENGLISH, help="the members' language in Discord")
    most = MAX_SEATS - 1
    add("--friends", type=whole_number(0, most), default=most, metavar="N", help="more members to view the page as")
    about = "play a night among simulated members, N people in all; 12 by default"
    add("--night", type=whole_number(FEWEST, MOST), nargs="?", const=12, metavar="N", help=about)
    add("--history", type=whole_number(0, 1000), default=0, metavar="N", help="finished games to put on the boards")
    add("--speed", type=whole_number(1, 20), default=1, metavar="N", help="run every clock N times as fast")
    add("--seed", type=int, metavar="N", help="deal the same cards each time")
    add("--text", action="store_true", help="show cards as text, as the bot does until its emojis are uploaded")


def run(args: argparse.Namespace) -> int:
    if not all(map(find_spec, _EXTRA)):
        print("durak: the demo needs SimCord. Install durak-bot with its extra, as durak-bot[demo]", file=sys.stderr)
        return 1
    for name in ("discord.state", "discord.client"):  # they warn of intents and of voice, which mean nothing here
        logging.getLogger(name).setLevel(logging.ERROR)
    from bot.cli.demo.server import serve

    asyncio.run(serve(args))
    return 0
