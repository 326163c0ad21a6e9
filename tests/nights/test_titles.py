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
from tests.support.night_steps import ANN, Evening

DISPLAY = Display(Translator(), CardLabels())


def said(screen):
    (box,) = screen.parts
    return "\n".join(part.get("content", "") for part in box["components"]).replace("\\.", ".")


def public(evening):
    return said(night.screen(DISPLAY, night_view_of(evening.night)))


def private(evening, user):
    return said(night_hand.screen(DISPLAY, night_view_of(evening.night).seen_by(user), 0, out=False, asleep=False))


def play(evening, *order, **more):
    return evening.finish(evening.night.tables[0], [(user,) for user in order], **more)


def to_the_end(evening):
    return evening.wait(20).finish_round()


@pytest.mark.parametrize(
    ("step", "mark"),
    [((attendance.leave, 1), "left"), ((attendance.remove, 9, True, 1), "removed"), ((attendance.bar, 1), "removed")],
)
def test_a_leader_who_is_gone_is_marked_and_the_next_is_champion(step, mark):
    evening = to_the_end(Evening(4, rounds=1).begin().finish_round().do(*step))
    assert standings.titles(evening.night) == (2, 4)
    assert f"1. Player 1 **100** ({mark})" in public(evening)
    assert "has left or was removed cannot be champion" in public(evening)


def test_a_leader_who_comes_back_keeps_the_title():
    evening = Evening(4, rounds=1).begin().finish_round().do(attendance.leave, 1).wait(20).sign_up(1).finish_round()
    assert standings.titles(evening.night) == (1, 4)


def test_points_that_the_computer_won_stand_but_win_no_title():
    evening = to_the_end(play(Evening(4, rounds=1).begin(), 1, 2, 3, 4, played_for=[1]).restart(5))
    assert standings.titles(evening.night) == (2, 4)
    assert "1. Player 1 **100** (🤖 100)" in public(evening)
    assert "do not count for the title" in public(evening)


def test_a_finalist_does_not_become_champion_when_all_the_others_go():
    evening = to_the_end(Evening(4, rounds=1).begin().finish_round().do(attendance.leave, 1).do(attendance.leave, 2))
    assert standings.titles(evening.night) == (None, 4)
    assert "no champion" in public(evening)
    assert "Fool of the Night: Player 4" in public(evening)


def test_going_home_early_neither_saves_a_loser_nor_costs_a_winner():
    evening = Evening(5).begin().finish_round().do(attendance.leave, 2).do(attendance.leave, 5)
    for _ in range(2):
        evening.wait(20)
        play(evening, 1, 3, 4)
    assert sorted(evening.wait(20).night.final.users) == [4, 5]
    assert "fewest points a game: Player 4 8, Player 5 0." in public(evening)


def test_a_latecomer_who_is_spared_the_final_is_named():
    evening = Evening(4, rounds=2).begin().sign_up(5).finish_round().wait(20).finish_round()
    assert "too late for the final: Player 5." in public(evening)
    assert "too late for the final: Player 5." in private(evening, 4)


def test_ties_share_a_place_and_a_lot_is_owned_up_to():
    evening = Evening(4, rounds=1).begin()
    evening.finish(evening.night.tables[0], [(1, 2), (3,), (4,)])
    champion, _ = standings.titles(to_the_end(evening).night)
    assert f"Tied with Player {3 - champion}, so the title was drawn by lot." in public(evening)
    assert public(evening).index("Champion") < public(evening).index("Tied with") < public(evening).index("Fool of the")
    assert all(line in public(evening) for line in ("1. Player 1 **83**", "1. Player 2 **83**", "3. Player 3 **33**"))
    assert all("Your place: **1** of 4" in private(evening, user) for user in (1, 2))


def test_a_lot_for_the_last_seat_in_the_final_is_owned_up_to():
    evening = Evening(4, rounds=1).begin()
    evening.finish(evening.night.tables[0], [(1,), (2, 3), (4,)]).wait(20)
    (spared,) = {2, 3}.difference(evening.night.final.users)
    assert f"spared by lot: Player {spared}." in public(evening)


def test_a_void_game_scores_nothing_until_it_is_restored():
    evening = play(play(Evening(4, rounds=2).begin(), 1, 2, 3, 4).wait(20), 2, 4, 3, 1)
    before = evening.night
    evening.do(voids.follow, {before.sittings[1].id}).restart(0)
    assert [(each.user, each.games) for each in standings.standings(evening.night)] == [(1, 1), (2, 1), (3, 1), (4, 1)]
    assert "voided this game" in private(evening, 2)
    assert evening.do(voids.follow, set()).night == before


@pytest.mark.parametrize("begun", [False, True])
@pytest.mark.parametrize(("step", "why"), [((attendance.remove, ANN, False, 3), ""), ((attendance.bar, 3), "barred")])
def test_someone_removed_reads_that_they_were_removed(begun, step, why):
    evening = (Evening(5).begin() if begun else Evening(5)).do(*step).restart(0)
    assert "You were removed from the night" in private(evening, 3)
    assert why in private(evening, 3)
    with pytest.raises(Refused) as raised:
        evening.do(attendance.leave, 3)
    assert raised.value.code is Refusal.NIGHT_REMOVED
    evening.do(attendance.readmit, ANN, False, 3).do(attendance.unbar, 3)
    assert "left" not in private(evening, 3)
    assert not evening.sign_up(3).night.was_removed(3)
