import pytest

from bot.ai import Budget, Level
from bot.ai.arena import Contest, interval
from bot.cli import arena
from bot.cli.main import parser_for


@pytest.fixture
def rows(capsys):
    def run(arguments):
        assert arena.run(parser_for("arena").parse_args(["arena", *arguments.split()])) == 0
        return [line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]

    return run


def test_one_command_makes_the_whole_table(rows):
    assert [" ".join(row[:5]) for row in rows("--games 1 --playouts 2 --rules transfer --jobs 1")] == [
        "medium easy transfer 2 1",
        "hard easy transfer 2 1",
        "hard medium transfer 2 1",
        *(f"hard easy transfer {seats} 1" for seats in (3, 4, 5, 6)),
        "hard perfect transfer 2 1",
    ]


def test_a_seed_gives_the_same_result_in_any_process(rows):
    contest = Contest(Level.HARD, Level.MEDIUM, 2, 10)
    scores = [contest.play(Budget(playouts=3), 7, number) for number in range(10)]
    (row,) = rows("hard medium --games 10 --playouts 3 --seed 7 --jobs 2")
    assert row[6] == f"{sum(scores) / 10:.1%}"


def test_mirrored_deals_give_a_level_exactly_half_against_itself():
    contest = Contest(Level.EASY, Level.EASY, 2, 20)
    assert sum(contest.play(Budget(), 0, number) for number in range(20)) == 10


def test_won_endings_are_won_by_hard_and_not_all_by_easy():
    def wins(level):
        return [Contest(level, None, 2, 12).play(Budget(playouts=5000), 0, number) for number in range(12)].count(1)

    assert wins(Level.EASY) < wins(Level.HARD) == 12


@pytest.mark.parametrize(
    ("against", "seats", "result"), [(Level.EASY, 2, "62.5%"), (Level.EASY, 3, "25.0%"), (None, 2, "50.0%")]
)
def test_a_draw_is_half_a_score_but_neither_a_fool_nor_a_won_ending(against, seats, result):
    assert f"| {result} |" in arena.row(Contest(Level.HARD, against, seats, 4), [1, 1, 0.5, 0])


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 300) == pytest.approx((0, 0.0126), abs=1e-4)


def test_perfect_play_is_refused_at_more_than_two_seats(capsys):
    assert arena.run(parser_for("arena").parse_args(["arena", "hard", "perfect", "--seats", "3"])) == 2
    assert "two seats only" in capsys.readouterr().err
