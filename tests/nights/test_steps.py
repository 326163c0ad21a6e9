"""Each rule of a night, by its pure steps."""

from dataclasses import replace

import pytest

from bot.engine import PRESETS
from bot.nights import NightCloseReason, NightPhase, Plan, attendance, standings
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Pace, Setup
from tests.support.night_steps import ANN, START, SteppedNight

MINUTE, HOUR = 60, 3600


def refusal(stepped, step, *arguments):
    with pytest.raises(Refused) as raised:
        stepped.do(step, *arguments)
    return raised.value.code


def seated(stepped):
    return sorted(user for game in stepped.night.round_games for user in game.users)


def test_a_night_has_no_teams_matches_slow_pace_or_small_deck():
    setup = Setup(replace(PRESETS["teams"], deck=24), Pace.SLOW, match=True, hints=True)
    assert Plan(setup).fitted().setup == Setup(hints=True)
    kept = Setup(replace(PRESETS["transfer"], deck=52), Pace.QUICK)
    assert Plan(kept).fitted().setup == kept


def test_signing_up_twice_changes_nothing_and_sixty_is_the_most():
    stepped = SteppedNight(60)
    before = stepped.night
    assert stepped.sign_up(ANN, 60).night == before
    with pytest.raises(Refused, match="night-full"):
        stepped.sign_up(61)


def test_only_the_organiser_begins_and_only_with_four():
    stepped = SteppedNight(3)
    assert refusal(stepped, attendance.begin, ANN) is Refusal.NIGHT_TOO_FEW
    assert refusal(stepped.sign_up(4), attendance.begin, 2) is Refusal.NOT_ORGANISER
    begun = stepped.begin().night
    assert stepped.begin().night == begun


def test_an_organiser_hands_the_night_on_by_leaving_or_by_wandering_off():
    stepped = SteppedNight(6).do(attendance.leave, ANN)
    assert stepped.night.organiser == 2
    assert stepped.wait(10 * MINUTE).mark_present(5).do(attendance.begin, 5).night.organiser == 5
    assert SteppedNight(1).do(attendance.leave, ANN).night.close_reason is NightCloseReason.DESERTED


def test_someone_removed_cannot_sign_up_again():
    stepped = SteppedNight(5)
    assert refusal(stepped, attendance.remove, 2, False, 3) is Refusal.NOT_ORGANISER
    assert not stepped.do(attendance.remove, ANN, False, 3).night.includes(3)
    with pytest.raises(Refused, match="night-removed"):
        stepped.sign_up(3)


def test_the_idle_get_two_minutes_and_then_sit_out_until_they_tap():
    stepped = SteppedNight(6).wait(10 * MINUTE).mark_present(2).mark_present(3).begin()
    assert stepped.night.called == (4, 5, 6)
    assert stepped.mark_present(4).wait(119).night.phase is NightPhase.CALLING
    assert seated(stepped.wait(1)) == [1, 2, 3, 4]
    assert seated(stepped.mark_present(6).finish_round().wait(20)) == [1, 2, 3, 4, 6]


def test_the_last_answer_to_the_call_deals_at_once():
    assert seated(SteppedNight(4).wait(HOUR).begin().mark_present(2).mark_present(3).mark_present(4)) == [1, 2, 3, 4]


def test_a_call_starts_again_after_a_restart_and_the_downtime_makes_nobody_idle():
    assert SteppedNight(4).restart(HOUR).begin().night.phase is NightPhase.PLAYING
    stepped = SteppedNight(4).wait(HOUR).begin().wait(110).restart(5)
    assert stepped.wait(119).night.phase is NightPhase.CALLING


@pytest.mark.parametrize(("people", "answering", "down_for", "why"), [
    (3, 3, 0, NightCloseReason.TOO_FEW), (5, 3, 0, NightCloseReason.TOO_FEW),
    (5, 5, 5 * HOUR, NightCloseReason.MISSED), (5, 4, 0, None),
])  # fmt: skip
def test_a_planned_night_starts_by_itself_or_says_why_not(people, answering, down_for, why):
    stepped = SteppedNight(people, starts=START + HOUR).wait(HOUR - 1)
    assert stepped.night.phase is NightPhase.SIGN_UP
    stepped.restart(down_for).wait(1)
    for user in range(1, answering + 1):
        stepped.mark_present(user)
    night = stepped.wait(5 * MINUTE).night
    assert (night.phase, night.close_reason) == (NightPhase.OVER if why else NightPhase.PLAYING, why)


def test_a_sign_up_that_nobody_begins_closes():
    assert SteppedNight(5).wait(3 * HOUR).night.close_reason is NightCloseReason.IDLE


def test_the_next_round_comes_when_all_who_are_here_are_ready():
    stepped = SteppedNight(5).begin()
    assert stepped.do(attendance.ready, 2, 1).night.entrant(2).ready is False, "not while still playing"
    stepped.finish_round(away=[5])
    for user in (1, 2, 3):
        stepped.do(attendance.ready, user, 1)
    assert stepped.do(attendance.ready, 4, 0).night.round == 1, "a stale tap"
    assert seated(stepped.do(attendance.ready, 4, 1)) == [1, 2, 3, 4]
    assert stepped.night.round == 2


def test_a_round_hurries_after_ten_minutes_that_could_be_played_in():
    stepped = SteppedNight(4).begin().wait(9 * MINUTE).restart(HOUR).wait(59)
    assert not stepped.night.hurried
    assert stepped.wait(1).night.hurried
    assert not stepped.finish_round().wait(20).night.hurried


def test_those_who_are_away_are_called_before_the_night_closes_for_too_few():
    stepped = SteppedNight(4).begin().finish_round(away=[3, 4]).wait(20)
    assert stepped.night.called == (3, 4)
    assert seated(stepped.mark_present(3).wait(2 * MINUTE)) == [1, 2, 3]


def test_walking_out_does_not_save_the_lowest_from_the_final():
    stepped = SteppedNight(4).begin().finish_round().do(attendance.leave, 3).do(attendance.leave, 4).wait(20)
    assert (stepped.night.close_reason, seated(stepped)) == (NightCloseReason.TOO_FEW, [3, 4])
    assert standings.titles(stepped.finish_round().night) == (1, 4)


def test_a_latecomer_who_played_half_the_rounds_is_spared_the_final():
    stepped = SteppedNight(4, rounds=2).begin().sign_up(5).finish_round().wait(20)
    with pytest.raises(Refused, match="night-too-late"):
        stepped.sign_up(6)
    assert seated(stepped.finish_round().wait(20)) == [3, 4]


def test_a_drawn_final_has_no_fool():
    stepped = SteppedNight(4, rounds=1).begin().finish_round().wait(20)
    assert standings.titles(stepped.finish(stepped.night.final, [(3, 4)], draw=True).night) == (1, None)


def test_ending_the_night_drops_the_final_unless_that_would_save_whoever_ends_it():
    assert standings.titles(SteppedNight(4).begin().finish_round().do(attendance.end, ANN, False).night) == (1, None)
    stepped = SteppedNight(4).begin().finish_round().do(attendance.end, 4, True)
    assert stepped.night.stopping
    assert standings.titles(stepped.finish_round().night) == (1, 4)


def test_the_organiser_can_go_straight_to_the_final():
    stepped = SteppedNight(4).begin().do(attendance.cut_short, ANN, False).finish_round().wait(20)
    assert (stepped.night.final.round, stepped.night.close_reason) == (2, None)


def test_a_planned_night_that_is_short_waits_five_minutes_and_begins_with_the_fourth():
    stepped = SteppedNight(3, starts=START + MINUTE).wait(6 * MINUTE - 1)
    assert stepped.night.phase is NightPhase.SIGN_UP
    assert seated(stepped.sign_up(4).wait(0)) == [1, 2, 3, 4]
    assert SteppedNight(3, starts=START + MINUTE).wait(6 * MINUTE).night.close_reason is NightCloseReason.TOO_FEW


def test_the_next_in_line_runs_the_night_while_its_organiser_sits_out():
    stepped = SteppedNight(6, starts=START + HOUR).wait(HOUR)
    for user in (3, 4, 5, 6):
        stepped.mark_present(user)
    assert refusal(stepped, attendance.cut_short, 3, False) is Refusal.NOT_ORGANISER, "she may yet answer the call"
    stepped.wait(2 * MINUTE)
    assert refusal(stepped, attendance.cut_short, 4, False) is Refusal.NOT_ORGANISER
    assert stepped.do(attendance.cut_short, 3, False).night.last_round == 1
    assert refusal(stepped.mark_present(ANN), attendance.end, 3, False) is Refusal.NOT_ORGANISER


def test_a_night_that_is_over_is_given_no_time_back():
    stepped = SteppedNight(4).do(attendance.end, ANN, False)
    ended = stepped.night
    assert (ended.phase, stepped.restart(HOUR).night) == (NightPhase.OVER, ended)
