import pytest

from bot.ai import Budget, Level
from bot.ai.arena import MatchUp, interval
from bot.cli.commands import arena
from bot.cli.main import parser_for


@pytest.fixture
def rows(capsys):
    def run(arguments):
        assert arena.run(parser_for("arena").parse_args(["arena", *arguments.split()])) == 0
        return [line.strip("| ").split(" | ") for line in capsys.readouterr().out.splitlines()[2:]]

    return run


def test_one_command_makes_the_whole_table(rows):
    assert [" ".join(row[:5]) for row in rows("--games 1 --playouts 2 --rules transfer --jobs 1")] == [
        *(f"{pair} transfer 2 1" for pair in ("goat hare", "easy goat", "medium easy", "wolf medium", "hard wolf")),
        "hard easy transfer 2 1",
        "hard medium transfer 2 1",
        *(f"hard easy transfer {seats} 1" for seats in (3, 4, 5, 6)),
        "hard perfect transfer 2 1",
    ]


@pytest.mark.parametrize(("rules", "before"), [("teams", 0), ("classic", 12)])
def test_the_team_rows_stand_alone_or_end_the_classic_table(rows, rules, before):
    assert [" ".join(row[:6]) for row in rows(f"--games 1 --playouts 2 --rules {rules} --jobs 1")[before:]] == [
        f"{match_up} teams 4 1 team score" for match_up in ("medium easy", "hard easy", "hard medium")
    ]


@pytest.mark.parametrize("seats", [4, 6])
def test_each_deal_is_played_from_both_sides_by_a_whole_team(seats):
    contest = MatchUp(Level.EASY, Level.EASY, seats, 20, "teams")
    scores = [contest.play(Budget(), 0, number) for number in range(20)]
    assert {0, 1} <= set(scores[::2])
    assert scores[::2] == [1 - score for score in scores[1::2]]


def test_a_seed_gives_the_same_result_in_any_process(rows):
    contest = MatchUp(Level.HARD, Level.MEDIUM, 2, 10)
    scores = [contest.play(Budget(playouts=3), 7, number) for number in range(10)]
    (row,) = rows("hard medium --games 10 --playouts 3 --seed 7 --jobs 2")
    assert row[6] == f"{sum(scores) / 10:.1%}"


def test_a_level_has_a_number_and_an_animal_and_only_the_sixth_heeds_playouts(rows):
    assert rows("5 4 --games 6 --playouts 1 --jobs 1") == rows("Wolf medium --games 6 --playouts 9999 --jobs 1")


@pytest.mark.parametrize("arguments", ["0", "7", "perfect", "6 fox"])
def test_an_unknown_level_is_refused_with_the_names(capsys, arguments):
    with pytest.raises(SystemExit):
        parser_for("arena").parse_args(["arena", *arguments.split()])
    assert "must be 1 to 6" in capsys.readouterr().err


def test_mirrored_deals_give_a_level_exactly_half_against_itself():
    contest = MatchUp(Level.EASY, Level.EASY, 2, 20)
    assert sum(contest.play(Budget(), 0, number) for number in range(20)) == 10


def test_won_endings_are_won_by_hard_and_not_all_by_easy():
    def wins(level):
        return [MatchUp(level, None, 2, 12).play(Budget(playouts=5000), 0, number) for number in range(12)].count(1)

    assert wins(Level.EASY) < wins(Level.HARD) == 12


@pytest.mark.parametrize(
    ("against", "seats", "result"), [(Level.EASY, 2, "62.5%"), (Level.EASY, 3, "25.0%"), (None, 2, "50.0%")]
)
def test_a_draw_is_half_a_score_but_neither_a_fool_nor_a_won_ending(against, seats, result):
    assert f"| {result} |" in arena.row(MatchUp(Level.HARD, against, seats, 4), [1, 1, 0.5, 0])


def test_the_interval_is_wilsons():
    assert interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 300) == pytest.approx((0, 0.0126), abs=1e-4)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("hard perfect --seats 3", "two seats only"),
        ("hard perfect --rules teams", "two seats only"),
        ("--rules teams --seats 5", "teams need 4 or 6 seats, not 5"),
    ],
)
def test_seats_that_cannot_play_the_contest_are_refused(capsys, arguments, cause):
    assert arena.run(parser_for("arena").parse_args(["arena", *arguments.split()])) == 2
    assert cause in capsys.readouterr().err
