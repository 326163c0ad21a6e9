"""Leaving, voting and matches for a team. Ann and Chen play Boris and Dana."""

import pytest

from bot.ai import Level
from bot.engine import PRESETS
from bot.runtime.refusals import Refusal
from bot.storage import Ending
from bot.tables import CloseReason, Phase, presence, table_view_of
from bot.tables.playing import matches, play, readiness, teams
from bot.tables.playing.voting import VoteEffect
from bot.tables.setup import MINUTE
from tests.support.table_steps import ANN, BORIS, CHEN, DANA, SteppedTable, refusal

ALL_IN = {"trump": "h", "hands": ["9c 6s", "Jc 7s", "8d Kd", "Ah 7d"], "teams": True}
CHEN_AND_DANA_ARE_OUT = {"trump": "h", "hands": ["9c 6s", "Jc Ah", "", ""], "teams": True}


def seated(*users, level=Level.EASY, **setup):
    """A lobby with these people in these places, and a computer for each None."""
    stepped = SteppedTable(len(users), house=PRESETS["teams"], **setup)
    seats = {seat.user: seat for seat in stepped.table.seats}
    computer = seats[ANN]._replace(user=None, name="", level=level)
    return stepped.reseat(seats.get(user, computer) for user in users)


def after_a_game(*users, **setup):
    """A match in which Ann's team has lost the first game, and Ann deals the next."""
    stepped = seated(*users or (ANN, BORIS, CHEN, DANA), match=True, **setup)
    hands = ["9c 6s", "Jc Ah", *[""] * (len(stepped.table.seats) - 2)]
    return stepped.deal(trump="h", hands=hands, teams=True).do(play.play_out)


def test_nobody_concedes_for_a_partner_who_is_still_in():
    stepped = seated(ANN, BORIS, CHEN, DANA).deal(**ALL_IN).do(presence.leave, ANN, 1)
    assert (stepped.table.phase, stepped.table.seats[0].left) == (Phase.PLAYING, True)


def test_the_last_of_a_team_concedes_for_all_of_it_after_a_question():
    stepped = seated(ANN, BORIS, CHEN, DANA).deal(**CHEN_AND_DANA_ARE_OUT)
    assert refusal(stepped.do, presence.leave, BORIS) is Refusal.MUST_CONFIRM
    assert stepped.do(presence.leave, BORIS, 1).result.fools == (1, 3)


def test_someone_who_is_out_and_leaves_still_loses_with_their_team():
    stepped = seated(ANN, BORIS, CHEN, DANA).deal(**CHEN_AND_DANA_ARE_OUT).do(presence.leave, CHEN)
    assert stepped.do(play.play_out).result.fools == (0, 2)


def test_two_people_against_computers_keep_their_clocks_and_cannot_call_off_a_game_that_has_begun():
    stepped = seated(ANN, None, CHEN, None).deal(**ALL_IN).play("0 attack 9c")
    assert (stepped.table.against_computers, stepped.table.solo) == (True, False)
    assert stepped.table.deadline is not None
    assert table_view_of(stepped.end(ANN).table, CHEN).vote_effect is VoteEffect.PLAYED_OUT
    assert stepped.end(CHEN).table.outcome.ending is Ending.PLAYED_OUT


def test_someone_whose_partner_is_a_computer_is_asked_before_the_game_is_played_out():
    stepped = seated(ANN, None, None, None).deal(**ALL_IN).play("0 attack 9c")
    assert refusal(stepped.do, presence.end, ANN, False, warned=False) is Refusal.MUST_AGREE
    assert stepped.end(ANN).table.outcome.ending is Ending.PLAYED_OUT


def test_the_winning_team_scores_and_the_fool_with_cards_deals():
    stepped = after_a_game()
    assert [seat.points for seat in stepped.table.seats] == [0, 1, 0, 1]
    assert stepped.ready(ANN, BORIS, CHEN, DANA).table.game.deal.lead == 1


def test_an_easy_computer_stands_in_for_a_latecomer_who_then_gets_place_and_points_back():
    stepped = after_a_game(ANN, BORIS, CHEN, DANA, None, None, level=Level.HARD)
    table = stepped.ready(BORIS, CHEN, DANA).wait(2 * MINUTE).table
    assert [seat.user or seat.level for seat in table.dealt_in] == [Level.EASY, BORIS, CHEN, DANA, *[Level.HARD] * 2]
    assert table.game.deal.lead == 1, "the stand-in deals for Ann"
    assert [table.seats[number].user for number in teams.members(table, 0)] == [ANN, CHEN, None]
    stepped.arrange(trump="h", hands=["", "6c 7c", "Ah", "", "", ""], lead=2, teams=True).do(play.play_out)
    table = stepped.ready(ANN, BORIS, CHEN, DANA).table
    assert [seat.user for seat in table.seats] == [ANN, BORIS, CHEN, DANA, None, None]
    assert [seat.points for seat in table.seats] == [1] * 6


def test_a_computer_takes_a_leavers_place_and_the_match_goes_to_the_team_that_stays():
    stepped = after_a_game().do(presence.leave, BORIS).ready(ANN, CHEN, DANA)
    assert [(seat.user, seat.points) for seat in stepped.table.seats] == [(ANN, 0), (None, 1), (CHEN, 0), (DANA, 1)]
    table = stepped.do(presence.leave, DANA).do(play.play_out).table
    assert (table.close_reason, matches.winner(table)) == (CloseReason.FORFEITED, 0)


def test_a_match_goes_to_a_person_and_never_to_the_leavers_computer():
    table = after_a_game(None, BORIS, ANN, None).do(presence.leave, ANN).table
    assert (table.close_reason, matches.winner(table)) == (CloseReason.FORFEITED, 1)


@pytest.mark.parametrize(("comes", "phase"), [((), Phase.CLOSED), ((DANA,), Phase.PLAYING)])
def test_a_game_needs_someone_of_each_team_and_without_one_the_match_is_forfeited(comes, phase):
    stepped = after_a_game()
    stepped.table = stepped.table.with_seat(1, away=True).with_seat(2, away=True).with_seat(3, away=True)
    assert readiness.awaited(stepped.ready(ANN).wait(29 * MINUTE).table) == [1, 3]
    table = stepped.ready(*comes).wait(MINUTE).table
    assert (table.phase, matches.winner(table)) == (phase, None if comes else 0)
