"""Sitting a game out, handing a table on, and tables that have no host."""

import json

from bot.ai import Level
from bot.storage import StoredTable
from bot.tables import CloseReason, Pace, Phase, Seat, Setup, Venue, presence, table_view_of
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
from tests.support.table_steps import ANN, BORIS, CHEN, DANA, SteppedTable, person


def after_a_game(people, computers=0):
    return SteppedTable(people, computers, match=True).deal().do(play.play_out)


def test_whoever_sits_a_game_out_keeps_their_points_and_their_place_round_the_table():
    stepped = after_a_game(3, 1)
    stepped.table = stepped.table.with_seat(1, points=2)
    stepped.ready(ANN, CHEN).wait(2 * MINUTE)
    assert [player.user for player in saving.change_between(None, stepped.table).new_game.players] == [ANN, CHEN, None]
    assert table_view_of(stepped.table, BORIS).view.hand == frozenset()
    table = stepped.do(play.play_out).ready(BORIS, ANN, CHEN).table
    assert [seat.user for seat in table.dealt_in] == [ANN, BORIS, CHEN, None]
    assert table.seats[1].points == 2


def test_the_next_game_does_not_wait_for_someone_who_is_away_unless_it_needs_them():
    stepped = after_a_game(3)
    stepped.table = stepped.table.with_seat(1, away=True).with_seat(2, away=True)
    stepped.ready(ANN).wait(29 * MINUTE)
    assert [user for user, _ in wanted(stepped.table, lambda user: True)] == [BORIS, CHEN]
    assert [seat.user for seat in stepped.ready(CHEN).table.dealt_in] == [ANN, CHEN]


def test_neither_a_vote_nor_a_tap_puts_off_the_end_of_a_match_with_too_few():
    stepped = after_a_game(2).ready(BORIS).wait(29 * MINUTE).end(ANN).ready(BORIS).wait(MINUTE)
    assert (stepped.table.close_reason, matches.winner(stepped.table)) == (CloseReason.FORFEITED, 1)


def test_a_match_that_nobody_goes_on_with_has_no_winner():
    table = after_a_game(2).wait(30 * MINUTE).table
    assert (table.close_reason, matches.winner(table)) == (CloseReason.IDLE, None)


def test_the_wait_starts_afresh_when_the_only_one_who_was_ready_leaves():
    stepped = after_a_game(3).ready(ANN).wait(20 * MINUTE).do(presence.leave, ANN)
    assert stepped.table.deadline is None
    assert stepped.ready(BORIS).wait(29 * MINUTE).table.phase is Phase.BETWEEN


def test_a_short_wait_that_the_last_release_stored_does_not_forfeit_a_match():
    table = after_a_game(2).ready(ANN).table
    state = json.loads(saving.state_of(table._replace(deadline=table.touched + 2 * MINUTE)))
    del state["public"]
    assert saving.restored(StoredTable(table.id, 1, json.dumps(state), None)).deadline == table.deadline


def test_a_host_who_leaves_a_match_hands_it_on():
    assert after_a_game(3).do(presence.leave, ANN).table.host == BORIS
    assert SteppedTable(3, match=True).deal().do(presence.leave, ANN).table.host == BORIS


def test_an_ignored_lobby_goes_to_whoever_tapped_last_and_closes_on_time():
    stepped = SteppedTable(3).wait(MINUTE).mark_present(BORIS).wait(8 * MINUTE)
    assert stepped.table.host == ANN
    assert stepped.wait(MINUTE).table.host == BORIS
    assert stepped.wait(21 * MINUTE).table.close_reason is CloseReason.IDLE


def test_whoever_comes_to_a_lobby_that_everyone_ignores_can_deal():
    stepped = SteppedTable(2).wait(15 * MINUTE).do(lobby.join, person(CHEN), 3)
    assert stepped.mark_present(CHEN).do(lobby.deal, CHEN).table.called == (ANN, BORIS)


def test_a_slow_lobby_keeps_its_host():
    assert SteppedTable(2, pace=Pace.SLOW).wait(HOUR).mark_present(BORIS).table.host == ANN


def test_a_table_that_the_program_opens_is_dealt_and_needs_no_host():
    stepped, display = SteppedTable(), Display(Translator(), CardLabels())
    seats = [Seat(user, "Name") for user in (ANN, BORIS, CHEN)] + [Seat(level=Level.EASY)]
    table = stepped.table = lobby.seated(stepped.moment, Venue(1, 2), seats, Setup(match=True))
    assert [type(event) for event in table.events] == [Opened, Dealt]
    assert (table.phase, table.host, table.public, table.occupies_channel) == (Phase.PLAYING, None, False, False)
    stepped.do(presence.make_way, DANA).do(presence.leave, ANN)
    while stepped.table.phase is not Phase.CLOSED:
        if stepped.ring().table.phase is not Phase.PLAYING or stepped.table.game.bout.number == 1:
            assert table_screen.screen(display, table_view_of(stepped.table, None)).parts
            assert hand.screen(display, table_view_of(stepped.table, BORIS), hand.HandState(), None).parts
    assert (stepped.table.host, len(stepped.result.places) > 1) == (None, True)
