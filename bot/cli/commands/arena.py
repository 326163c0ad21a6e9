"""`durak arena`: play the levels against each other, and print the results as a Markdown table."""

import argparse
import multiprocessing
import os
import signal
import sys
from functools import partial
from itertools import pairwise

from bot.ai import Level
from bot.ai.arena import ENDING_CARDS, MatchUp, interval
from bot.cli.arguments import LEVELS, add_thinking, budget_of, level_named, whole_number
from bot.engine import MAX_SEATS, MIN_SEATS, PRESETS
from bot.engine.rules import TEAM_SEATS

PERFECT = "perfect"
TEAMS = "teams"
TWO_SEAT_GAMES, TEAM_GAMES, OTHER_GAMES = 1000, 600, 300


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.epilog = "With none of LEVEL, AGAINST and --seats, it makes the whole strength table."
    add = parser.add_argument
    add("level", metavar="LEVEL", nargs="?", type=level_named, help=f"at one seat or on one team: {LEVELS}")
    about = f"the level at the other seats (default: easy), or {PERFECT} for won endings against perfect play"
    add(
        "against",
        metavar="AGAINST",
        nargs="?",
        type=lambda text: text if text == PERFECT else level_named(text),
        help=about,
    )
    add("--seats", type=whole_number(MIN_SEATS, MAX_SEATS), metavar="N", help="2 to 6 (default: 2, or 4 in teams)")
    add("--rules", choices=list(PRESETS), default="classic")
    about = f"for each row (default: {TWO_SEAT_GAMES} whole games for two, {TEAM_GAMES} in teams, else {OTHER_GAMES})"
    add("--games", type=whole_number(1, 10**6), metavar="N", help=about)
    add("--jobs", type=whole_number(1, 256), metavar="N", help="processes (default: one a core)")
    add_thinking(parser)


def run(args: argparse.Namespace) -> int:
    from tqdm import tqdm

    counts = PRESETS[args.rules].rules.seat_counts
    seats = args.seats or counts[0]
    if seats not in counts:
        print(f"durak arena: teams need 4 or 6 seats, not {seats}", file=sys.stderr)
        return 2
    if args.against == PERFECT and seats != MIN_SEATS:
        print("durak arena: perfect play is for two seats only", file=sys.stderr)
        return 2
    match_ups = _match_ups(args, seats)
    print("| Player | Against | Rules | Seats | Games | Measure | Result | 95% interval |")
    print("| --- | --- | --- | --- | --- | --- | --- | --- |", flush=True)
    games = sum(match_up.games for match_up in match_ups)
    jobs = min(args.jobs or os.cpu_count() or 1, games)
    with (  # The workers leave Ctrl-C to this process.
        multiprocessing.get_context("spawn").Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool,
        tqdm(total=games, unit="game", leave=False, disable=None) as bar,
    ):
        for match_up in match_ups:
            scores = []
            for score in pool.imap_unordered(partial(match_up.play, budget_of(args), args.seed), range(match_up.games)):
                scores.append(score)
                bar.update()
            bar.write(row(match_up, scores))
            sys.stdout.flush()
    return 0


def row(match_up: MatchUp, scores: list[float]) -> str:
    if match_up.against is None:
        measure, points = f"wins of won endings, up to {ENDING_CARDS} cards", float(scores.count(1))
    elif match_up.seats == MIN_SEATS:
        measure, points = "score", sum(scores)
    elif PRESETS[match_up.preset].rules.teams:
        measure, points = "team score", sum(scores)
    else:
        measure, points = "times the fool", scores.count(0)
    share = points / len(scores)
    low, high = interval(share, len(scores))
    cells = match_up.level, match_up.against or PERFECT, match_up.preset, match_up.seats, len(scores), measure
    return f"| {' | '.join(map(str, cells))} | {share:.1%} | {100 * low:.1f} to {high:.1%} |"


def _match_ups(args: argparse.Namespace, seats: int) -> list[MatchUp]:
    def match_up(level: Level, against: Level | None, seats: int, preset: str = args.rules) -> MatchUp:
        games = TEAM_GAMES if preset == TEAMS else TWO_SEAT_GAMES if against and seats == MIN_SEATS else OTHER_GAMES
        return MatchUp(level, against, seats, args.games or games, preset)

    if args.level or args.seats:
        against = None if args.against == PERFECT else args.against or Level.EASY
        return [match_up(args.level or Level.HARD, against, seats)]
    levels = [(Level.MEDIUM, Level.EASY), (Level.HARD, Level.EASY), (Level.HARD, Level.MEDIUM)]
    in_teams = [match_up(level, against, min(TEAM_SEATS), TEAMS) for level, against in levels]
    if args.rules == TEAMS:
        return in_teams
    return [
        *(match_up(level, below, MIN_SEATS) for below, level in pairwise(Level)),
        *(match_up(Level.HARD, against, MIN_SEATS) for against in (Level.EASY, Level.MEDIUM)),
        *(match_up(Level.HARD, Level.EASY, more) for more in range(MIN_SEATS + 1, MAX_SEATS + 1)),
        match_up(Level.HARD, None, MIN_SEATS),
        *(in_teams if args.rules == "classic" else ()),  # the Teams preset is Classic in teams
    ]
