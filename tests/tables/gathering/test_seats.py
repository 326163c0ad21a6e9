"""Who gets a seat in a full lobby."""

from bot.tables.gathering import invitations
from tests.support.table_steps import ANN, BORIS, SteppedTable, person


def test_a_person_takes_a_computers_seat():
    table = SteppedTable(1, 5).do(invitations.arrive, person(BORIS), 3).table
    assert (table.people, len(table.seats), table.guest_list.queue) == ([ANN, BORIS], 6, ())
