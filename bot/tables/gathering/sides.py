"""The order of a lobby's seats and, for a team game, its two sides.

People choose a side. Computers go wherever they are needed, so nobody has to move one.
"""

from collections.abc import Iterable
from itertools import zip_longest

from bot.engine import MAX_SEATS
from bot.engine.rules import TEAM_SEATS
from bot.tables.table import Seat, Table

LAST = MAX_SEATS  # as a seat's `order`: after everyone who played the last game


def sizes(seats: Iterable[Seat]) -> tuple[int, int]:
    sides = [seat.side for seat in seats]
    return sides.count(0), sides.count(1)


def smaller(seats: Iterable[Seat], tie: int = 0) -> int:
    first, second = sizes(seats)
    return tie if first == second else int(second < first)


def arranged(table: Table) -> Table:
    """Put the seats as they would be dealt: in the last game's order, and in teams from each side in turn."""
    seats = sorted(table.seats, key=lambda seat: seat.order)
    if table.setup.house.rules.teams:
        placed = [seat for seat in seats if seat.user]
        for number, seat in enumerate(seats):
            if seat.user is None:
                seats[number] = seat._replace(side=smaller(placed, tie=seat.side))
                placed.append(seats[number])
        pairs = zip_longest(*([seat for seat in seats if seat.side == side] for side in (0, 1)))
        seats = [seat for pair in pairs for seat in pair if seat]
    return table._replace(seats=tuple(seats))


def alternating(table: Table) -> Table:
    """Put the people on each side in turn."""
    seats = (seat._replace(side=table.people.index(seat.user) % 2) if seat.user else seat for seat in table.seats)
    return arranged(table._replace(seats=tuple(seats)))


def lacking(table: Table) -> int | None:
    """Return how many more players would make two full teams, or None if a side has too many."""
    needed = max(min(TEAM_SEATS), 2 * max(sizes(table.seats)))
    return needed - len(table.seats) if needed <= MAX_SEATS else None
