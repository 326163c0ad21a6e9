"""Throw in for me: what it throws, and that nobody else can tell who has it on or what they hold."""

from itertools import product

import pytest

from bot.engine import Action, Card, Record
from bot.storage import Author, Ending, Outcome, Player, StoredGame, StoredTable
from bot.storage.tables.concessions import given_up
from bot.tables import Pace, table_view_of
from bot.tables.playing import auto_throw
from bot.tables.service import saving
from bot.tables.setup import HOUR
from bot.tables.table_view import only_passes
from bot.tables.timers import alarms
from bot.tables.timers.reminders import wanted
from tests.support.table_steps import ANN, BORIS, CHEN, SteppedTable

STOCK = "Ac Ad As Qc Qs 6h"


def window(third, *, on=(CHEN,), first="8c 6s Kd", second="Jc 7s 7d Qd", seed=0, pace=Pace.SLOW, answer="cover 8c Jc"):
    """Ann has led 8c, and Boris has answered. Chen holds the `third` hand."""
    stepped = SteppedTable(3, seed=seed, pace=pace).deal(trump="h", hands=[first, second, third], stock=STOCK)
    for user in on:
        stepped.do(auto_throw.switch, user, True)
    return stepped.play("0 attack 8c", f"1 {answer}")


def thrown(stepped):
    return [str(logged.move.card) for logged in stepped.table.unsaved if logged.author is Author.AUTO]


def test_it_throws_the_lowest_plain_card_first_and_one_a_pause():
    stepped = window("10s 8s 8h Ks", second="10c 9s Kc 7d", answer="cover 8c 10c")
    began = stepped.now
    assert thrown(stepped.ring()) == ["8s"]
    assert 1 <= stepped.now - began <= 2.5
    assert thrown(stepped.play("1 take").wait(0.99)) == ["8s"]
    assert thrown(stepped.wait(10)) == ["8s", "10s"]
    assert Card.parse("8h") in stepped.table.game.hands[2]
    assert stepped.table.game.bout.number == 2


@pytest.mark.parametrize("seed", range(5))
def test_a_pass_looks_the_same_whatever_the_seat_holds_and_whether_it_is_on(seed):
    """The twins hold nothing, a trump and a court card. With 8d, Ann keeps the window open after Chen's pass."""
    twins = [("9d Ks", ()), ("9d Ks", (CHEN,)), ("8h Ks", (CHEN,)), ("Jd Ks", (CHEN,))]
    for first, second in product(("8c 6s Kd", "8c 8d Kd"), ("Jc 7s 7d Qd", "Jc 7s")):
        histories = []
        for third, on in twins:
            stepped, history = window(third, on=on, first=first, second=second, seed=seed), []
            while stepped.table.game.bout.number == 1:
                before = stepped.table
                assert not table_view_of(before, CHEN).must_act
                assert CHEN not in dict(wanted(before, lambda user: False))
                after = stepped.ring().table
                views = [table_view_of(after, user)._replace(table=None) for user in (None, ANN, BORIS)]
                history.append((stepped.now, after.seats[:2], views, only_passes(before, after)))
            histories.append(history)
            assert thrown(stepped) == []
        assert all(history == histories[0] for history in histories)


def test_switching_shows_to_nobody_else():
    for stepped in (SteppedTable(3, pace=Pace.SLOW), window("8s Ks", on=())):
        before, after = stepped.table, stepped.do(auto_throw.switch, CHEN, True).table
        assert only_passes(before, after) == {CHEN}
        assert table_view_of(before, ANN) == table_view_of(after, ANN)


def test_it_waits_for_the_attackers_first_claim_on_the_last_card():
    stepped = window("8s Ks", first="8c 8d Kd", second="Jc 7s")
    assert thrown(stepped.wait(2.9)) == []
    assert thrown(stepped.wait(0.2)) == ["8s"]
    assert thrown(window("8s Ks", on=(ANN, CHEN), first="8c 8d Kd", second="Jc 7s").wait(2.5)) == ["8d"]


def test_it_never_throws_a_card_that_its_owner_passed_over():
    stepped = window("8s Ks", on=(), first="8c 8d Kd").play("2 pass").do(auto_throw.switch, CHEN, True)
    stepped.play("0 attack 8d", "1 cover 8d Qd").wait(10)
    assert (thrown(stepped), stepped.table.game.bout.number) == ([], 2)


def test_it_does_nothing_at_another_pace_or_once_it_is_off():
    for stepped in (window("8s Ks", pace=Pace.NORMAL), window("8s Ks").do(auto_throw.switch, CHEN, False)):
        assert thrown(stepped.wait(5)) == []
        assert table_view_of(stepped.table, CHEN).must_act


def test_its_throws_neither_give_a_game_up_nor_hide_that_someone_has():
    stepped = SteppedTable(2, seed=1, pace=Pace.SLOW).deal()
    game = stepped.table.game
    while not game.over:
        game = game.play(game.legal(game.mover)[0])
    leads = {id(bout.moves[0]) for bout in game.past}

    def gave_up(otherwise):
        authors = [
            Author.PERSON if move.seat else Author.AUTO if throw else otherwise
            for move in game.moves
            for throw in [move.action is Action.ATTACK and id(move) not in leads]
        ]
        assert Author.AUTO in authors
        stored = StoredGame(1, 1, Record.of(game), (Player(ANN, "Ann"), Player(BORIS, "Boris")), "", tuple(authors))
        return given_up(stored, Outcome(Ending.PLAYED_OUT, None, 0))

    assert (gave_up(Author.PERSON), gave_up(Author.CLOCK)) == ({}, {0: 1})


def test_a_window_stored_with_four_hours_gets_the_twelve_that_the_hand_promises():
    table = window("8s Ks", on=()).wait(5).table
    older = table._replace(deadline=table.touched + 4 * HOUR)
    restored = saving.restored_without_game(StoredTable(table.id, 1, saving.state_of(older), None))
    assert restored.deadline == alarms.next_alarm(table).at == table.touched + 12 * HOUR
