"""Each rule of a night, by its pure steps."""

from dataclasses import replace

import pytest

from bot.engine import PRESETS
from bot.nights import NightClosing, NightPhase, Plan, attendance, standings
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Pace, Setup
from tests.support.night_steps import ANN, START, Evening

MINUTE, HOUR = 60, 3600


def refusal(evening, step, *arguments):
    with pytest.raises(Refused) as raised:
        evening.do(step, *arguments)
    return raised.value.code


def seated(evening):
    return sorted(user for sitting in evening.night.tables for user in sitting.users)


def test_a_night_has_no_teams_matches_slow_pace_or_small_deck():
    setup = Setup(replace(PRESETS["teams"], deck=24), Pace.SLOW, match=True, hints=True)
    assert Plan(setup).fitted().setup == Setup(hints=True)
    kept = Setup(replace(PRESETS["transfer"], deck=52), Pace.QUICK)
    assert Plan(kept).fitted().setup == kept


def test_signing_up_twice_changes_nothing_and_sixty_is_the_most():
    evening = Evening(60)
    before = evening.night
    assert evening.sign_up(ANN, 60).night == before
    with pytest.raises(Refused, match="night-full"):
        evening.sign_up(61)


def test_only_the_organiser_begins_and_only_with_four():
    evening = Evening(3)
    assert refusal(evening, attendance.begin, ANN) is Refusal.NIGHT_TOO_FEW
    assert refusal(evening.sign_up(4), attendance.begin, 2) is Refusal.NOT_ORGANISER
    begun = evening.begin().night
    assert evening.begin().night == begun


def test_an_organiser_hands_the_night_on_by_leaving_or_by_wandering_off():
    evening = Evening(6).do(attendance.leave, ANN)
    assert evening.night.organiser == 2
    assert evening.wait(10 * MINUTE).greet(5).do(attendance.begin, 5).night.organiser == 5
    assert Evening(1).do(attendance.leave, ANN).night.closing is NightClosing.DESERTED


def test_someone_removed_cannot_sign_up_again():
    evening = Evening(5)
    assert refusal(evening, attendance.remove, 2, False, 3) is Refusal.NOT_ORGANISER
    assert not evening.do(attendance.remove, ANN, False, 3).night.includes(3)
    with pytest.raises(Refused, match="night-removed"):
        evening.sign_up(3)


def test_the_idle_get_two_minutes_and_then_sit_out_until_they_tap():
    evening = Evening(6).wait(10 * MINUTE).greet(2).greet(3).begin()
    assert evening.night.called == (4, 5, 6)
    assert evening.greet(4).wait(119).night.phase is NightPhase.CALLING
    assert seated(evening.wait(1)) == [1, 2, 3, 4]
    assert seated(evening.greet(6).finish_round().wait(20)) == [1, 2, 3, 4, 6]


def test_the_last_answer_to_the_call_deals_at_once():
    assert seated(Evening(4).wait(HOUR).begin().greet(2).greet(3).greet(4)) == [1, 2, 3, 4]


def test_a_call_starts_again_after_a_restart_and_the_downtime_makes_nobody_idle():
    assert Evening(4).restart(HOUR).begin().night.phase is NightPhase.PLAYING
    evening = Evening(4).wait(HOUR).begin().wait(110).restart(5)
    assert evening.wait(119).night.phase is NightPhase.CALLING


@pytest.mark.parametrize(("people", "answering", "down_for", "why"), [
    (3, 3, 0, NightClosing.TOO_FEW), (5, 3, 0, NightClosing.TOO_FEW),
    (5, 5, 5 * HOUR, NightClosing.MISSED), (5, 4, 0, None),
])  # fmt: skip
def test_a_planned_night_starts_by_itself_or_says_why_not(people, answering, down_for, why):
    evening = Evening(people, starts=START + HOUR).wait(HOUR - 1)
    assert evening.night.phase is NightPhase.SIGN_UP
    evening.restart(down_for).wait(1)
    for user in range(1, answering + 1):
        evening.greet(user)
    night = evening.wait(5 * MINUTE).night
    assert (night.phase, night.closing) == (NightPhase.OVER if why else NightPhase.PLAYING, why)


def test_a_sign_up_that_nobody_begins_closes():
    assert Evening(5).wait(3 * HOUR).night.closing is NightClosing.IDLE


def test_the_next_round_comes_when_all_who_are_here_are_ready():
    evening = Evening(5).begin()
    assert evening.do(attendance.ready, 2, 1).night.entrant(2).ready is False, "not while still playing"
    evening.finish_round(away=[5])
    for user in (1, 2, 3):
        evening.do(attendance.ready, user, 1)
    assert evening.do(attendance.ready, 4, 0).night.round == 1, "a stale tap"
    assert seated(evening.do(attendance.ready, 4, 1)) == [1, 2, 3, 4]
    assert evening.night.round == 2


def test_a_round_hurries_after_ten_minutes_that_could_be_played_in():
    evening = Evening(4).begin().wait(9 * MINUTE).restart(HOUR).wait(59)
    assert not evening.night.hurried
    assert evening.wait(1).night.hurried
    assert not evening.finish_round().wait(20).night.hurried


def test_those_who_are_away_are_called_before_the_night_closes_for_too_few():
    evening = Evening(4).begin().finish_round(away=[3, 4]).wait(20)
    assert evening.night.called == (3, 4)
    assert seated(evening.greet(3).wait(2 * MINUTE)) == [1, 2, 3]


def test_walking_out_does_not_save_the_lowest_from_the_final():
    evening = Evening(4).begin().finish_round().do(attendance.leave, 3).do(attendance.leave, 4).wait(20)
    assert (evening.night.closing, seated(evening)) == (NightClosing.TOO_FEW, [3, 4])
    assert standings.titles(evening.finish_round().night) == (1, 4)


def test_a_latecomer_who_played_half_the_rounds_is_spared_the_final():
    evening = Evening(4, rounds=2).begin().sign_up(5).finish_round().wait(20)
    with pytest.raises(Refused, match="night-too-late"):
        evening.sign_up(6)
    assert seated(evening.finish_round().wait(20)) == [3, 4]


def test_a_drawn_final_has_no_fool():
    evening = Evening(4, rounds=1).begin().finish_round().wait(20)
    assert standings.titles(evening.finish(evening.night.final, [(3, 4)], draw=True).night) == (1, None)


def test_ending_the_night_drops_the_final_unless_that_would_save_whoever_ends_it():
    assert standings.titles(Evening(4).begin().finish_round().do(attendance.end, ANN, False).night) == (1, None)
    evening = Evening(4).begin().finish_round().do(attendance.end, 4, True)
    assert evening.night.stopping
    assert standings.titles(evening.finish_round().night) == (1, 4)


def test_the_organiser_can_go_straight_to_the_final():
    evening = Evening(4).begin().do(attendance.cut_short, ANN, False).finish_round().wait(20)
    assert (evening.night.final.round, evening.night.closing) == (2, None)


def test_a_planned_night_that_is_short_waits_five_minutes_and_begins_with_the_fourth():
    evening = Evening(3, starts=START + MINUTE).wait(6 * MINUTE - 1)
    assert evening.night.phase is NightPhase.SIGN_UP
    assert seated(evening.sign_up(4).wait(0)) == [1, 2, 3, 4]
    assert Evening(3, starts=START + MINUTE).wait(6 * MINUTE).night.closing is NightClosing.TOO_FEW


def test_the_next_in_line_runs_the_night_while_its_organiser_sits_out():
    evening = Evening(6, starts=START + HOUR).wait(HOUR)
    for user in (3, 4, 5, 6):
        evening.greet(user)
    assert refusal(evening, attendance.cut_short, 3, False) is Refusal.NOT_ORGANISER, "she may yet answer the call"
    evening.wait(2 * MINUTE)
    assert refusal(evening, attendance.cut_short, 4, False) is Refusal.NOT_ORGANISER
    assert evening.do(attendance.cut_short, 3, False).night.last_round == 1
    assert refusal(evening.greet(ANN), attendance.end, 3, False) is Refusal.NOT_ORGANISER
