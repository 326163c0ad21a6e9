"""Leaving, idling and voting never save a loser, and never cost a winner."""

import pytest

from bot.runtime.refusals import Refusal
from bot.storage import Ending
from bot.tables import CloseReason, Phase, presence, table_view_of
from bot.tables.playing import voting
from bot.tables.playing.voting import VoteEffect
from bot.tables.setup import HOUR
from tests.support.table_steps import ANN, BORIS, CHEN, DANA, MODERATOR, SteppedTable, refusal

ANN_IS_OUT = {"trump": "h", "hands": ["", "6c 7d", "Ah Kh"], "lead": 1}


def test_a_game_is_called_off_when_every_person_agrees():
    stepped = SteppedTable(3, 1).deal().end(ANN, BORIS)
    assert table_view_of(stepped.table, None).vote_effect is VoteEffect.CALLED_OFF
    assert stepped.end(CHEN).table.outcome.ending is Ending.CALLED_OFF


def test_a_moderator_calls_a_game_off_only_with_no_seat_and_leaving_does_not_give_one_up():
    stepped = SteppedTable(3).deal().do(presence.leave, CHEN)
    assert refusal(stepped.do, presence.end, CHEN, True) is Refusal.CANNOT_END
    assert stepped.do(presence.end, ANN, True).table.phase is Phase.PLAYING
    assert stepped.end(MODERATOR).table.outcome.ending is Ending.CALLED_OFF


def test_a_vote_carries_when_its_last_holdout_goes_away_and_the_game_is_played_out():
    stepped = SteppedTable(2).deal(trump="h", hands=["6c 7d", "Ah Kh"], lead=1)
    stepped.table = stepped.table.with_seat(1, missed=1)
    assert stepped.end(ANN).wait(59).table.phase is Phase.PLAYING
    assert stepped.wait(2).result.fool == 0


@pytest.mark.parametrize("voters", [(BORIS, CHEN), (ANN, BORIS, CHEN)])
def test_someone_who_is_out_keeps_that_result_whether_or_not_they_answer(voters):
    stepped = SteppedTable(3).deal(**ANN_IS_OUT).end(*voters[:-1])
    assert table_view_of(stepped.table, CHEN).vote_effect is VoteEffect.PLAYED_OUT
    assert stepped.end(CHEN).result.places[0] == (0,)


def test_in_a_match_someone_who_is_out_and_silent_keeps_the_result_and_the_match():
    stepped = SteppedTable(3, match=True).deal(**ANN_IS_OUT).end(BORIS, CHEN)
    assert table_view_of(stepped.table, None).outvotes
    stepped.table = stepped.table._replace(deadline=stepped.now + HOUR)
    assert stepped.wait(121).table.phase is Phase.BETWEEN
    assert stepped.result.places[0] == (0,)


def test_friends_cannot_call_a_game_off_once_a_computer_is_out():
    stepped = SteppedTable(2, 1).deal(trump="h", hands=["9c 6s 7s 8s", "Ac Ah", ""]).end(ANN)
    assert table_view_of(stepped.table, BORIS).vote_effect is VoteEffect.PLAYED_OUT
    assert stepped.end(BORIS).result.fool == 0


def test_a_solo_game_is_called_off_only_before_ones_first_move():
    cards = {"trump": "h", "hands": ["9c 6s", "Jc 7s"]}
    assert SteppedTable(1, 1).deal(**cards).end(ANN).table.outcome.ending is Ending.CALLED_OFF
    stepped = SteppedTable(1, 1).deal(**cards).play("0 attack 9c")
    assert refusal(stepped.end, ANN) is Refusal.MUST_CONFIRM
    assert stepped.do(presence.leave, ANN, 1).result.fool == 0


def test_an_idle_solo_game_is_played_out_even_after_it_gave_up_its_channel():
    stepped = SteppedTable(1, 1).deal(trump="h", hands=["9c 6s 7s", "Jc Ah"]).play("0 attack 9c")
    stepped.do(presence.make_way, DANA).wait(25 * HOUR)
    assert (stepped.table.hand_only, stepped.result.fool) == (True, 0)


@pytest.mark.parametrize("typed", [(presence.leave, ANN), (presence.leave, ANN, 1), (presence.end, ANN, False)])
def test_someone_who_has_played_their_last_card_cannot_be_made_the_fool(typed):
    stepped = SteppedTable(1, 1).deal(trump="h", hands=["Ac", "7s 8s"]).play("0 attack Ac")
    assert stepped.do(*typed).result.fool == 1


def test_someone_who_has_left_cannot_concede():
    stepped = SteppedTable(3).deal(trump="h", hands=["9c", "6d 7d", "Ah 8s"]).do(presence.leave, CHEN)
    stepped.play("0 attack 9c", "1 take").wait(2.5)
    assert stepped.table.game.playing == [1, 2]
    assert refusal(stepped.do, presence.leave, CHEN, 1) is Refusal.YOU_LEFT


def test_a_lost_channel_calls_off_only_a_game_in_which_no_person_has_moved():
    cards = {"trump": "h", "hands": ["9c 6s 7s", "Jc Ah"]}
    assert SteppedTable(2).deal(**cards).do(voting.abandon, CloseReason.UNREACHABLE).result is None
    assert (
        SteppedTable(2).deal(**cards).play("0 attack 9c").do(voting.abandon, CloseReason.UNREACHABLE).result.fool == 0
    )


def test_a_new_table_cannot_take_a_paused_match_from_someone_who_is_out_and_waiting():
    stepped = SteppedTable(3, match=True).deal(**ANN_IS_OUT)
    stepped.table = stepped.table.with_seat(1, away=True).with_seat(2, away=True)
    assert stepped.table.paused
    assert refusal(stepped.do, presence.make_way, BORIS) is Refusal.CHANNEL_BUSY
