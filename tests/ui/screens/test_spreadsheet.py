import csv
import io
import zipfile
from zoneinfo import ZoneInfo

import pytest

from bot.engine import Result
from bot.storage import Ending, GameSummary, Outcome, Player
from bot.ui.screens.servers import spreadsheet
from tests.support.stored_games import ANNA, BORIS, COMPUTER, NOON

SECOND_LOSES = Result(((0,), (1,)), 1, 0)


def line(*players, number=1, result=SECOND_LOSES):
    outcome = Outcome(Ending.PLAYED_OUT if result else Ending.CALLED_OFF, result, NOON)
    return spreadsheet.line(GameSummary(number, number, 1, False, players, outcome), ZoneInfo("UTC"))


def rows(content):
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"), newline="")))


def row(*players, **more):
    ((_, content),) = spreadsheet.files([line(*players, **more)], 10_000)
    return rows(content)[0]


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+1", "-1", "@SUM(A1)", "\t=1", " =1", "＝1", "007", "1e5", "(5)", "$5", "50%", "TRUE", "#N/A"),
        *("1/2", "May 5", "Mar99", "march-3", "5 Sept", "1. Okt", "8 марта", "9 травня", "12:30", "5 pm"),
        *("3 Mrz", "7 фев", "1 ноя", "2 кві", "4 листопада", "9 Dezember"),
    ],
)
def test_a_name_that_excel_would_interpret_is_marked_as_text(name):
    cell = row(ANNA, Player(5, name))["fool"]
    assert cell[0] == "'" and cell.replace("'", "") == name


@pytest.mark.parametrize(
    "name",
    [
        *("Вера", "Bob99", 'a, "b"', "Mary", "🃏 Joker", "Maria99", "Julia 7", "Janet2", "Decker-1", "Марта5x", "May"),
        *("2pac", "4ever", "50 Cent", "Jan2cool", "(Anna)", "#1 fan", ".dot", "$money", "e5", "Trueman"),
    ],
)
def test_any_other_name_is_written_as_it_is(name):
    assert row(ANNA, Player(5, name))["fool"] == name


def test_no_formula_starts_where_the_separator_is_a_semicolon():
    assert row(ANNA, Player(5, "a;=1+1"))["fool"] == "a;'=1+1"


def test_players_are_listed_in_order_of_going_out_with_shared_places():
    found = row(ANNA, COMPUTER, Player(None), result=Result(((1, 2), (0,)), 0, 1))
    listed = [(found[f"player_{n}"], found[f"player_{n}_place"]) for n in (1, 2, 3, 4)]
    assert listed == [("[computer: easy]", "1"), ("[erased]", "1"), ("Anna", "3"), ("", "")]


def test_a_game_that_was_called_off_has_players_but_no_places():
    found = row(ANNA, BORIS, result=None)
    assert (found["ending"], found["fool"], found["player_2"], found["player_2_place"]) == (
        "called off",
        "",
        "Boris",
        "",
    )


@pytest.mark.parametrize(("limit", "several"), [(20_000, False), (2_000, True)])
def test_results_too_large_for_an_upload_are_zipped_and_split_and_none_is_lost(limit, several):
    files = spreadsheet.files([line(ANNA, BORIS, number=number) for number in range(1000)], limit)
    assert (len(files) > 1) is several and all(len(content) <= limit for _, content in files)
    sheets = [zipfile.ZipFile(io.BytesIO(content)).read(name.replace(".zip", ".csv")) for name, content in files]
    assert [int(each["game"]) for sheet in sheets for each in rows(sheet)] == list(range(1000))
