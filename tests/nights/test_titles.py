"""Who is champion, who plays the final, and what the screens say about both."""

import pytest

from bot.nights import attendance, night_view_of, standings
from bot.nights.service import voids
from bot.runtime.refusals import Refusal, Refused
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.nights import private as night_hand
from bot.ui.screens.nights import public as night
from bot.ui.translator import Translator
from tests.support.night_steps import ANN, SteppedNight

DISPLAY = Display(Translator(), CardLabels())


def said(screen):
    (box,) = screen.parts
    return "\n".join(part.get("content", "") for part in box["components"]).replace("\\.", ".")


def public(stepped):
    return said(night.screen(DISPLAY, night_view_of(stepped.night)))


def private(stepped, user):
    return said(night_hand.screen(DISPLAY, night_view_of(stepped.night).seen_by(user), 0, asleep=False))


def play(stepped, *order, **more):
    return stepped.finish(stepped.night.round_games[0], [(user,) for user in order], **more)


def to_the_end(stepped):
    return stepped.wait(20).finish_round()


@pytest.mark.parametrize(
    ("step", "mark"),
    [((attendance.leave, 1), "left"), ((attendance.remove, 9, True, 1), "removed"), ((attendance.bar, 1), "removed")],
)
def test_a_leader_who_is_gone_is_marked_and_the_next_is_champion(step, mark):
    stepped = to_the_end(SteppedNight(4, rounds=1).begin().finish_round().do(*step))
    assert standings.titles(stepped.night) == (2, 4)
    assert f"1. Player 1 **100** ({mark})" in public(stepped)
    assert "who left or were removed cannot be champion" in public(stepped)


def test_a_leader_who_comes_back_keeps_the_title():
    stepped = (
        SteppedNight(4, rounds=1).begin().finish_round().do(attendance.leave, 1).wait(20).sign_up(1).finish_round()
    )
    assert standings.titles(stepped.night) == (1, 4)


def test_points_that_the_computer_won_stand_but_win_no_title():
    stepped = to_the_end(play(SteppedNight(4, rounds=1).begin(), 1, 2, 3, 4, played_for=[1]).restart(5))
    assert standings.titles(stepped.night) == (2, 4)
    assert "1. Player 1 **100** (🤖 100)" in public(stepped)
    assert "do not count towards becoming champion" in public(stepped)


def test_a_finalist_does_not_become_champion_when_all_the_others_go():
    stepped = to_the_end(
        SteppedNight(4, rounds=1).begin().finish_round().do(attendance.leave, 1).do(attendance.leave, 2)
    )
    assert standings.titles(stepped.night) == (None, 4)
    assert "no champion" in public(stepped)
    assert "Fool of the Night: Player 4" in public(stepped)


def test_going_home_early_neither_saves_a_loser_nor_costs_a_winner():
    stepped = SteppedNight(5).begin().finish_round().do(attendance.leave, 2).do(attendance.leave, 5)
    for _ in range(2):
        stepped.wait(20)
        play(stepped, 1, 3, 4)
    assert sorted(stepped.wait(20).night.final.users) == [4, 5]
    assert "lowest average scores: Player 4 8, Player 5 0." in public(stepped)


def test_a_latecomer_who_is_spared_the_final_is_named():
    stepped = SteppedNight(4, rounds=2).begin().sign_up(5).finish_round().wait(20).finish_round()
    assert "too late for the final: Player 5." in public(stepped)
    assert "too late for the final: Player 5." in private(stepped, 4)


def test_ties_share_a_place_and_a_lot_is_owned_up_to():
    stepped = SteppedNight(4, rounds=1).begin()
    stepped.finish(stepped.night.round_games[0], [(1, 2), (3,), (4,)])
    champion, _ = standings.titles(to_the_end(stepped).night)
    assert f"Tied with Player {3 - champion}, and won the title in a random draw." in public(stepped)
    assert public(stepped).index("Champion") < public(stepped).index("Tied with") < public(stepped).index("Fool of the")
    assert all(line in public(stepped) for line in ("1. Player 1 **83**", "1. Player 2 **83**", "3. Player 3 **33**"))
    assert all("Your place: **1** of 4" in private(stepped, user) for user in (1, 2))


def test_a_lot_for_the_last_seat_in_the_final_is_owned_up_to():
    stepped = SteppedNight(4, rounds=1).begin()
    stepped.finish(stepped.night.round_games[0], [(1,), (2, 3), (4,)]).wait(20)
    (spared,) = {2, 3}.difference(stepped.night.final.users)
    assert f"saved by a random draw: Player {spared}." in public(stepped)


def test_a_void_game_scores_nothing_until_it_is_restored():
    stepped = play(play(SteppedNight(4, rounds=2).begin(), 1, 2, 3, 4).wait(20), 2, 4, 3, 1)
    before = stepped.night
    stepped.do(voids.follow, {before.games[1].id}).restart(0)
    assert [(each.user, each.games) for each in standings.standings(stepped.night)] == [(1, 1), (2, 1), (3, 1), (4, 1)]
    assert "voided this game" in private(stepped, 2)
    assert stepped.do(voids.follow, set()).night == before


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize(("step", "why"), [((attendance.remove, ANN, False, 3), ""), ((attendance.bar, 3), "barred")])
def test_someone_removed_reads_that_they_were_removed(begun, step, why):
    stepped = (SteppedNight(5).begin() if begun else SteppedNight(5)).do(*step).restart(0)
    assert "You were removed from the night" in private(stepped, 3)
    assert why in private(stepped, 3)
    with pytest.raises(Refused) as raised:
        stepped.do(attendance.leave, 3)
    assert raised.value.code is Refusal.NIGHT_REMOVED
    stepped.do(attendance.readmit, ANN, False, 3).do(attendance.unbar, 3)
    assert "left" not in private(stepped, 3)
    assert not stepped.sign_up(3).night.was_removed(3)
