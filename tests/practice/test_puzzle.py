"""Two weeks of daily puzzles, checked against a search that knows only the engine."""

import json
import subprocess
import sys
from datetime import date
from itertools import pairwise
from random import Random

import pytest

from bot.engine import Action, Move, Record, Rules
from bot.practice.daily import DailyPuzzle, ImpossibleChoice
from bot.practice.puzzle import GRADES, Extra, extra_puzzle, puzzle_of
from tests.support.process import environment
from tests.support.puzzles import pinned

DAYS = [date(2027, 2, day) for day in range(8, 22)]  # from a Monday
# People are in the middle of these when the bot is upgraded, and their tries are stored as choices among the cards.
LEADS = "Ac 9h Kd 7c Jc 10s 10c Ac 10c Ad Kh 9h Kd 10d"


def likeliest_first(game, move):
    """Sort good moves first, which ends the search sooner and changes no answer."""
    if not move.card:
        return (True,)
    invites = move.action is Action.COVER and any(card.rank == move.card.rank for card in game.hands[1 - move.seat])
    return False, move.card.suit == game.trump, invites, move.card.rank


class BruteForce:
    def __init__(self, seat):
        self.seat, self.known = seat, {}

    def wins(self, game, seat=None):
        """Say whether that seat, by default the solver's, can force the other to be the fool."""
        seat, bout = self.seat if seat is None else seat, game.bout
        if game.over:
            return game.fools == (1 - seat,)
        key = seat, game.hands, bout.attacker, frozenset(bout.cards), tuple(bout.uncovered), bout.taken
        if key not in self.known:
            moves = sorted(game.legal(), key=lambda move: likeliest_first(game, move))
            (mover,) = {move.seat for move in moves}
            self.known[key] = (any if mover == seat else all)(self.wins(game.play(move), seat) for move in moves)
        return self.known[key]


def end_of(game, moves):
    for move in moves:
        game = game.play(move)
    return game


def test_each_days_puzzle_has_one_solution_the_weekdays_grade_and_the_same_lead_as_ever():
    odds, leads = [[] for _ in range(7)], []
    for day in DAYS:
        puzzle = puzzle_of(day)
        seat, game, brute = puzzle.seat, Record.of(puzzle.game).replay(), BruteForce(puzzle.seat)
        assert (game.rules, len(game.hands), game.stock, game.bout.pairs) == (Rules(one_at_a_time=True), 2, (), ())
        assert 6 <= sum(map(len, game.hands)) <= 12 and len(game.hands[seat]) >= 3
        assert [move for move in game.legal() if brute.wins(game.play(move))] == [puzzle.solution]
        prices = {card: (card.suit == game.trump, card.rank) for card in game.hands[seat]}
        assert prices[puzzle.solution.card] > min(prices.values())
        odds[day.weekday()].append(puzzle.odds)
        leads.append(str(puzzle.solution.card))
    assert all(max(easier) < min(harder) for easier, harder in pairwise(odds))
    assert " ".join(leads) == LEADS


@pytest.mark.parametrize("day", [date(2027, 2, 1), date(2027, 2, 5), date(2027, 2, 17)], ids=str)
def test_the_defence_forgives_no_mistake_and_the_odds_are_those_of_random_play(day):
    daily = DailyPuzzle(day)
    seat = daily.puzzle.seat
    brute, rng = BruteForce(seat), Random(1)

    def chance(choices):
        line = daily.line(choices)
        if line.over or not brute.wins(line.game):
            return float(brute.wins(line.game))
        moves = line.game.legal(seat)
        return sum(chance(choices + daily.choice(move)) for move in moves) / len(moves)

    assert int(1 / chance("") + 1e-9) == daily.puzzle.odds
    for _ in range(20):
        choices, mistake = "", None
        while not (line := daily.line(choices)).over:
            move = rng.choice(line.game.legal(seat))
            mistake = mistake or (None if brute.wins(line.game.play(move)) else move)
            choices += daily.choice(move)
        lesson = daily.lesson(choices)
        assert (line.game.fools == (1 - seat,)) == (mistake is None)
        assert (lesson and lesson.refutation[0]) == mistake
        if lesson:
            refuted, lost = end_of(lesson.game, lesson.refutation), brute.wins(lesson.game.play(mistake), 1 - seat)
            assert refuted.over and refuted.fools == ((seat,) if lost else ())
            assert end_of(lesson.game, lesson.solution).fools == (1 - seat,)


def test_an_extra_puzzle_has_its_difficulty_and_is_not_the_puzzle_of_its_day():
    for difficulty, weekday in (("easy", 0), ("medium", 3)):
        daily = pinned(weekday)
        extra = Extra(difficulty, daily.day, 0)
        puzzle = extra_puzzle(Extra.parse(str(extra)))
        assert puzzle.odds in GRADES[weekday].odds and puzzle.game.deal != daily.game.deal


def test_choices_that_nobody_could_have_made_are_refused():
    with pytest.raises(ImpossibleChoice):
        DailyPuzzle(DAYS[0]).line("t")


def durak_puzzle(folder, day, **settings):
    launch = [sys.executable, "-c", "from bot.cli.main import main; raise SystemExit(main())", "puzzle", "--date", day]
    return subprocess.run(launch, env=environment(folder, **settings), capture_output=True, text=True)


def test_the_command_prints_the_same_record_in_every_process(tmp_path):
    (printed,) = {durak_puzzle(tmp_path, "2027-02-05", PYTHONHASHSEED=seed).stdout for seed in ("1", "2")}
    data, puzzle = json.loads(printed), DailyPuzzle(date(2027, 2, 5)).puzzle
    assert Record.from_json(data).replay() == puzzle.game
    assert (data["seat"], Move.parse(data["solution"])) == (puzzle.seat, puzzle.solution)
    assert data["number"] == 766
    assert data["rules"].keys() == Rules.__dataclass_fields__.keys()


def test_the_command_refuses_what_is_not_a_date(tmp_path):
    done = durak_puzzle(tmp_path, "2027-02-30")
    assert (done.returncode, done.stdout) == (2, "") and "'2027-02-30' is not a date" in done.stderr
