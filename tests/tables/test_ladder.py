"""Whom a person plays next, and which games count on the ladder."""

import pytest

from bot.ai import Level
from bot.runtime.refusals import Refusal
from bot.storage import RUNGS, Author, LadderGame
from bot.tables import ladder
from bot.tables.gathering import lobby
from bot.tables.playing import play
from bot.tables.service import saving
from tests.support.table_steps import ANN, SteppedTable, refusal

WINNING = {"trump": "h", "hands": ["Ah", "6s 7s"]}


def won(stepped):
    stepped.play("0 attack Ah")
    while not stepped.table.outcome:
        stepped.ring()
    assert stepped.result.fool
    return saving.change_between(stepped.table._replace(events=()), stepped.table).ladder


def alone(beaten):
    return SteppedTable(1).do(ladder.note_progress, ANN, beaten)


def test_play_the_computer_seats_the_next_opponent_and_at_the_top_the_last():
    seated = [alone(beaten).do(lobby.play_the_computer, ANN).table.seats[1].level for beaten in range(RUNGS + 1)]
    assert seated == [*Level, Level.HARD]


def test_one_against_one_only_an_opponent_who_was_reached_can_be_chosen():
    assert alone(2).do(lobby.choose_opponent, ANN, Level.GOAT).table.seats[1].level is Level.GOAT
    assert refusal(alone(2).do, lobby.choose_opponent, ANN, Level.MEDIUM) is Refusal.NOT_REACHED
    assert ladder.choices(SteppedTable(2, 1).table) == ladder.choices(SteppedTable(1, 2).table) == list(Level)


@pytest.mark.parametrize(("level", "counts"), [(Level.HARE, False), (Level.GOAT, True), (Level.HARD, False)])
def test_a_win_counts_only_against_the_next_opponent(level, counts):
    stepped = SteppedTable(1, 1, level=level).do(ladder.note_progress, ANN, 1).deal(**WINNING)
    assert won(stepped) == LadderGame(ANN, level.number, climbing=counts, won=True)


def test_hint_costs_one_game_of_a_match_and_not_the_next():
    stepped = SteppedTable(1, 1, level=Level.HARE, match=True).deal(**WINNING).do(ladder.note_hint, ANN)
    assert not won(stepped).counts
    assert won(stepped.ready(ANN).arrange(**WINNING)).counts


def test_a_game_that_the_computer_won_for_someone_does_not_count():
    stepped = SteppedTable(1, 1, level=Level.HARE).deal(**WINNING).do(play.play_out)
    assert stepped.result.fool == 1 and stepped.table.unsaved[0].author is Author.COMPUTER
    assert not ladder.finished(stepped.table).counts


def test_a_beginner_game_or_one_with_two_computers_is_no_part_of_the_ladder():
    assert won(SteppedTable(1, 1, level=Level.HARE, practice=True).deal(**WINNING)) is None
    assert not ladder.climbing(SteppedTable(1, 2, level=Level.HARE).deal().table)
