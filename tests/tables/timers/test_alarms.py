"""What a table does by itself, and when."""

import pytest

from bot.storage import Ending
from bot.tables import CloseReason, Pace, Phase
from bot.tables.setup import HOUR, MINUTE
from bot.tables.table import ClockAction
from tests.support.table_steps import ANN, SteppedTable

THREE = {"trump": "h", "hands": ["9c 9d 6s Ah", "Jc Qc Jd 7h 8s", "9s Js Kd 6c"]}


def moves(stepped):
    return [str(move) for move in stepped.table.game.moves]


@pytest.mark.parametrize(
    ("pace", "turn", "window"), [(Pace.QUICK, 20, 6), (Pace.NORMAL, 60, 10), (Pace.SLOW, 24 * HOUR, 12 * HOUR)]
)
def test_a_turn_that_runs_out_is_a_miss_and_a_window_that_runs_out_is_only_a_pass(pace, turn, window):
    stepped = SteppedTable(3, pace=pace).deal(**THREE)
    assert moves(stepped.wait(turn - 0.1)) == []
    assert moves(stepped.wait(0.2)) == ["0 attack 6s"]
    assert stepped.play("1 cover 6s 8s").wait(window - 0.1).table.game.bout.number == 1
    assert stepped.wait(0.2).table.game.bout.number == 2
    ann, _, chen = stepped.table.seats
    assert (ann.missed, chen.missed, chen.clock_action) == (1, 0, ClockAction.PASSED)


@pytest.mark.parametrize(
    ("pace", "idle"), [(Pace.QUICK, 15 * MINUTE), (Pace.NORMAL, 30 * MINUTE), (Pace.SLOW, 48 * HOUR)]
)
def test_an_idle_lobby_closes(pace, idle):
    stepped = SteppedTable(1 if pace is Pace.SLOW else 2, pace=pace)
    assert stepped.wait(idle - 1).table.phase is Phase.LOBBY
    assert stepped.wait(2).table.close_reason is CloseReason.IDLE


def paused():
    stepped = SteppedTable(2).deal()
    while not stepped.table.paused:
        stepped.ring()
    return stepped


def test_a_paused_game_stands_still_for_the_idle_time_and_is_then_played_out():
    stepped = paused()
    game = stepped.table.game
    assert stepped.wait(30 * MINUTE - 1).table.game == game
    assert stepped.wait(2).table.outcome.ending is Ending.PLAYED_OUT


def test_a_paused_game_goes_on_with_a_fresh_clock_when_someone_returns():
    stepped = paused().wait(20 * MINUTE).mark_present(ANN)
    assert not stepped.table.paused
    assert stepped.table.deadline > stepped.now


def test_a_computer_pauses_to_be_followed_and_throws_in_after_people_have_had_three_seconds():
    stepped = SteppedTable(1, 2).deal(trump="h", hands=["9c 9d 6s", "Jc Qs Kd As", "9s 7d"]).play("0 attack 9c")
    assert len(moves(stepped.wait(0.59))) == 1
    assert moves(stepped.wait(stepped.table.computers_move_at - stepped.now + 0.01))[-1] == "1 cover 9c Jc"
    assert len(moves(stepped.wait(2.9))) == 2
    assert moves(stepped.wait(0.2))[-1] == "2 attack 9s"
