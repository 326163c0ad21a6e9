"""Sitting a game out, handing a table on, and tables that have no host."""

import json

import pytest

from bot.ai import Level
from bot.runtime.refusals import Refused
from bot.storage import StoredTable
from bot.tables import Closing, Pace, Phase, Place, Seat, Setup, presence, table_view_of
from bot.tables.events import Dealt, Opened
from bot.tables.gathering import lobby
from bot.tables.playing import matches, play
from bot.tables.service import saving
from bot.tables.setup import HOUR, MINUTE
from bot.tables.timers.reminders import wanted
from bot.ui.card_labels import CardLabels
from bot.ui.display import Display
from bot.ui.screens.tables import hand
from bot.ui.screens.tables import table as table_screen
from bot.ui.translator import Translator
from tests.support.table_steps import ANN, BORIS, CHEN, DANA, Sitting, person


def after_a_game(people, computers=0):
    return Sitting(people, computers, match=True).deal().do(play.play_out)


def test_whoever_sits_a_game_out_keeps_their_points_and_their_place_round_the_table():
    sitting = after_a_game(3, 1)
    sitting.table = sitting.table.with_seat(1, points=2)
    sitting.ready(ANN, CHEN).wait(2 * MINUTE)
    assert [player.user for player in saving.change_between(None, sitting.table).new_game.players] == [ANN, CHEN, None]
    assert table_view_of(sitting.table, BORIS).view.hand == frozenset()
    table = sitting.do(play.play_out).ready(BORIS, ANN, CHEN).table
    assert [seat.user for seat in table.dealt_in] == [ANN, BORIS, CHEN, None]
    assert table.seats[1].points == 2


def test_the_next_game_does_not_wait_for_someone_who_is_away_unless_it_needs_them():
    sitting = after_a_game(3)
    sitting.table = sitting.table.with_seat(1, away=True).with_seat(2, away=True)
    sitting.ready(ANN).wait(29 * MINUTE)
    assert [user for user, _ in wanted(sitting.table, lambda user: True)] == [BORIS, CHEN]
    assert [seat.user for seat in sitting.ready(CHEN).table.dealt_in] == [ANN, CHEN]


def test_neither_a_vote_nor_a_tap_puts_off_the_end_of_a_match_with_too_few():
    sitting = after_a_game(2).ready(BORIS).wait(29 * MINUTE).end(ANN).ready(BORIS).wait(MINUTE)
    assert (sitting.table.closing, matches.winner(sitting.table)) == (Closing.FORFEITED, 1)


def test_a_match_that_nobody_goes_on_with_has_no_winner():
    table = after_a_game(2).wait(30 * MINUTE).table
    assert (table.closing, matches.winner(table)) == (Closing.IDLE, None)


def test_the_wait_starts_afresh_when_the_only_one_who_was_ready_leaves():
    sitting = after_a_game(3).ready(ANN).wait(20 * MINUTE).do(presence.leave, ANN)
    assert sitting.table.deadline is None
    assert sitting.ready(BORIS).wait(29 * MINUTE).table.phase is Phase.BETWEEN


def test_a_short_wait_that_the_last_release_stored_does_not_forfeit_a_match():
    table = after_a_game(2).ready(ANN).table
    state = json.loads(saving.state_of(table._replace(deadline=table.touched + 2 * MINUTE)))
    del state["public"]
    assert saving.restored(StoredTable(table.id, 1, json.dumps(state), None)).deadline == table.deadline


def test_a_host_who_leaves_a_match_hands_it_on():
    assert after_a_game(3).do(presence.leave, ANN).table.host == BORIS
    assert Sitting(3, match=True).deal().do(presence.leave, ANN).table.host == BORIS


def test_an_ignored_lobby_goes_to_whoever_tapped_last_and_closes_on_time():
    sitting = Sitting(3).wait(MINUTE).greet(BORIS).wait(8 * MINUTE)
    assert sitting.table.host == ANN
    assert sitting.wait(MINUTE).table.host == BORIS
    assert sitting.wait(21 * MINUTE).table.closing is Closing.IDLE


def test_whoever_comes_to_a_lobby_that_everyone_ignores_can_deal():
    sitting = Sitting(2).wait(15 * MINUTE).do(lobby.join, person(CHEN), 3)
    assert sitting.greet(CHEN).do(lobby.deal, CHEN).table.called == (ANN, BORIS)


def test_a_slow_lobby_keeps_its_host():
    assert Sitting(2, pace=Pace.SLOW).wait(HOUR).greet(BORIS).table.host == ANN


def test_a_table_that_the_program_opens_is_dealt_and_needs_no_host():
    sitting, display = Sitting(), Display(Translator(), CardLabels())
    seats = [Seat(user, "Name") for user in (ANN, BORIS, CHEN)] + [Seat(level=Level.EASY)]
    table = sitting.table = lobby.seated(sitting.moment, Place(1, 2), seats, Setup(match=True))
    assert [type(event) for event in table.events] == [Opened, Dealt]
    assert (table.phase, table.host, table.public, table.holds_channel) == (Phase.PLAYING, None, False, False)
    sitting.do(presence.make_way, DANA).do(presence.leave, ANN)
    while sitting.table.phase is not Phase.CLOSED:
        if sitting.ring().table.phase is not Phase.PLAYING or sitting.table.game.bout.number == 1:
            assert table_screen.screen(display, table_view_of(sitting.table, None)).parts
            assert hand.screen(display, table_view_of(sitting.table, BORIS), hand.Extras(), None).parts
    assert (sitting.table.host, len(sitting.result.places) > 1) == (None, True)


@pytest.mark.parametrize(("users", "error"), [([1], Refused), (range(1, 8), Refused), ([1, 1], ValueError)])
def test_the_program_cannot_open_a_table_that_could_not_be_dealt(users, error):
    with pytest.raises(error):
        lobby.seated(Sitting().moment, Place(1, 2), [Seat(user) for user in users], Setup())
