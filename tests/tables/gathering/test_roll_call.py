"""Before the deal, whoever has not tapped for ten minutes is called."""

from bot.tables import Pace, Phase
from bot.tables.setup import HOUR, MINUTE
from tests.support.table_steps import ANN, BORIS, SteppedTable


def called_after(seconds, **setup):
    stepped = SteppedTable(2, **setup).mark_present(ANN).wait(seconds)
    return stepped.mark_present(ANN).deal()


def test_the_deal_follows_as_soon_as_the_last_one_called_answers():
    stepped = called_after(10 * MINUTE)
    assert (stepped.table.phase, stepped.table.called) == (Phase.LOBBY, (BORIS,))
    assert stepped.mark_present(BORIS).table.phase is Phase.PLAYING


def test_a_host_left_alone_by_the_call_stays_in_the_lobby():
    table = called_after(10 * MINUTE).wait(31).table
    assert (table.phase, table.people) == (Phase.LOBBY, [ANN])


def test_nobody_is_called_sooner_or_at_the_slow_pace():
    assert called_after(10 * MINUTE - 1).table.phase is Phase.PLAYING
    assert called_after(HOUR, pace=Pace.SLOW).table.phase is Phase.PLAYING
