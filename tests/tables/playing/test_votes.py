"""How a vote to end the game fares when time passes or people go."""

import pytest

from bot.storage import Ending
from bot.tables import Phase, presence
from tests.support.table_steps import ANN, BORIS, CHEN, SteppedTable


@pytest.mark.parametrize(("seconds", "phase"), [(119, Phase.CLOSED), (121, Phase.PLAYING)])
def test_a_vote_lapses_so_that_an_opponent_cannot_escape_later(seconds, phase):
    assert SteppedTable(2).deal().end(ANN).wait(seconds).end(BORIS).table.phase is phase


def test_the_last_one_playing_cannot_call_off_a_game_that_someone_has_won_and_left():
    stepped = SteppedTable(2, 1).deal(trump="h", hands=["", "6c 7d", "Ah"], lead=1).do(presence.leave, ANN)
    assert stepped.end(BORIS).result.fool == 1


def test_a_vote_has_the_game_played_out_when_the_only_one_against_it_leaves():
    stepped = SteppedTable(3).deal().end(ANN, BORIS).do(presence.leave, CHEN)
    assert stepped.table.outcome.ending is Ending.PLAYED_OUT


def test_the_vote_of_someone_who_has_gone_away_does_not_stop_the_last_person_leaving():
    stepped = SteppedTable(2, 1).deal().end(ANN).do(lambda table, moment: table.with_seat(0, away=True))
    assert stepped.do(presence.leave_unwarned, BORIS).table.paused
