"""What anyone else is given, and when, does not depend on the cards that a seat holds."""

from dataclasses import replace
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.ai import Level
from bot.engine import Action, Card
from bot.storage import Author
from bot.tables import ClockAction, MessageIds, Phase, Reminder, Seat, Table, table_view_of
from bot.tables.playing import play, throw_ins
from bot.tables.timers import alarms
from bot.tables.timers.reminders import wanted
from tests.support.random_rules import random_table
from tests.support.table_steps import ANN, BORIS, CHEN, SteppedTable


def with_other_cards(table, seat, rng):
    """The seat's unseen cards, shuffled with the stock's."""
    game = table.game
    hidden = sorted(game.hands[seat] - game.shown)
    pool = [*hidden, *game.stock[:-1]]
    rng.shuffle(pool)
    hand = (game.hands[seat] & game.shown).union(pool[: len(hidden)])
    hands = (*game.hands[:seat], hand, *game.hands[seat + 1 :])
    return table._replace(game=game._replace(hands=hands, stock=(*pool[len(hidden) :], *game.stock[-1:])))


def given_to_others(table, seat):
    users = [None, *(user for user in table.people if user != table.seats[seat].user)]
    return [table_view_of(table, user) for user in users], wanted(table, lambda user: False)


@settings(max_examples=60, deadline=None, derandomize=True, database=None)
@given(st.integers(0, 10**6), st.integers(0, 25))
def test_the_others_are_given_the_same_whichever_cards_a_seat_holds(seed, moves):
    rng = Random(seed)
    house, seats = random_table(rng, rng.choice([3, 4, 4, 6]))
    seat, stepped = rng.randrange(seats), SteppedTable(seats, seed=seed, house=replace(house, deck=52)).deal()
    while len(stepped.table.game.moves) < moves or stepped.table.game.bout.turn is not None:
        stepped.do(play.make, rng.choice(stepped.table.game.legal()), Author.PERSON)
    tables = [stepped.table, with_other_cards(stepped.table, seat, rng)]
    assert given_to_others(tables[0], seat) == given_to_others(tables[1], seat)
    # The table now passes for those with nothing to throw. Until the bout ends, that must not show either.
    passed = [throw_ins.pause_ends(table, stepped.moment) for table in tables]
    if all(after.phase is Phase.PLAYING and after.wait_number == stepped.table.wait_number for after in passed):
        assert given_to_others(passed[0], seat) == given_to_others(passed[1], seat)


def test_a_view_holds_nothing_of_passes_clocks_or_reminders():
    stepped = (
        SteppedTable(3).deal(trump="h", hands=["9c 9d 6s", "Jc 7s 8s", "9s Kd"]).play("0 attack 9c", "1 cover 9c Jc")
    )
    before = table_view_of(stepped.table, None), table_view_of(stepped.table, ANN)
    table = stepped.play("2 pass").table.with_seat(2, clock_action=ClockAction.PASSED, missed=1)
    table = table._replace(computers_move_at=1, message_ids=MessageIds(reminders=(Reminder(CHEN, 1),)))
    assert (table_view_of(table, None), table_view_of(table, ANN)) == before
    assert table_view_of(table, CHEN).table.seats[2].clock_action is ClockAction.PASSED
    past = table_view_of(stepped.play("0 pass").table, BORIS).view.past
    assert [move.action for move in past[0].moves] == [Action.ATTACK, Action.COVER]


def test_what_is_not_listed_is_hidden():
    """Every field that has a default is given a secret, so a new field is covered as soon as it is added."""
    table = SteppedTable(2).table
    listed = {
        "public",
        "hand_only",
        "phase",
        "close_reason",
        "deadline",
        "called",
        "round",
        "game_id",
        "outcome",
        "recorded",
    }
    listed |= {"overdue", "votes", "votes_until", "wait_number", "interrupted", "game", "guest_list", "night"}
    table = table._replace(**dict.fromkeys(Table._field_defaults.keys() - listed, "secret"))
    listed = {"user", "name", "username", "level", "away", "left", "deals", "points", "ready", "sitting_out", "order"}
    listed |= {"side", "removed", "beaten", "hinted"}
    table = table.with_seat(1, **dict.fromkeys(Seat._field_defaults.keys() - listed, "secret"))
    assert "secret" not in repr(table_view_of(table, ANN))


def window(third, seed, level=None):
    """Boris has covered, and the third seat is a computer's or, with no `level`, that of someone who is away."""
    stepped = SteppedTable(2, 1, seed=seed, level=level) if level else SteppedTable(3, seed=seed)
    stepped.deal(trump="h", hands=["9c 6s Kd", "Jc 7s 8s", third], stock="Ac Ad As 10c 10d 10s 6h")
    stepped.table = stepped.table.with_seat(2, away=level is None)
    return stepped.play("0 attack 9c", "1 cover 9c Jc")


@pytest.mark.parametrize("level", [None, *(level for level in Level if level is not Level.GOAT)])  # it holds none back
def test_a_bout_ends_at_the_same_instant_whether_or_not_a_computer_held_a_card_back(level):
    for seed in range(5):
        empty, holding = window("Qd Qs 7d", seed, level), window("Qd Qs Jh", seed, level)
        assert alarms.next_alarm(empty.table) == alarms.next_alarm(holding.table)
        assert empty.ring().table.game.bout.number == holding.ring().table.game.bout.number == 2


@pytest.mark.parametrize(
    ("level", "third", "thrown"),
    [(Level.HARE, "Qd Qs 9d", []), (Level.GOAT, "Qd Jh 9d", ["Jh"]), (Level.WOLF, "Qd Jh 9d", ["9d"])],
)
def test_among_people_a_computer_throws_in_in_its_own_manner(level, third, thrown):
    stepped = window(third, 0, level).wait(3.1)
    assert [str(card) for card in stepped.table.game.bout.uncovered] == thrown


def test_a_computer_still_gives_people_three_seconds_before_it_throws_in():
    stepped = window("Qd Qs 9d", 0, Level.HARD)
    assert len(stepped.wait(2.9).table.game.bout.pairs) == 1
    assert stepped.wait(0.2).table.game.bout.uncovered == [Card.parse("9d")]
