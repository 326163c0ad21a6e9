"""The two sides of a table once it has dealt. Their places never change, so a computer fills any that is empty."""

from bot.ai import Level
from bot.tables.table import Seat, Table


def side(table: Table, number: int) -> list[int]:
    """The seat and all who share its points, whether or not they are dealt in. Without teams it is alone."""
    if not table.setup.house.rules.teams:
        return [number]
    return [other for other, seat in enumerate(table.seats) if seat.order % 2 == table.seats[number].order % 2]


def members(table: Table, number: int) -> list[int]:
    """Whose places make up the seat's side, clockwise. A computer that only stands in for someone is left out."""
    seats = table.seats
    # Those who sit out come last in the table, so each takes the place back from their stand-in.
    owners = {seats[n].order: n for n in side(table, number) if not (seats[n].sitting_out and seats[n].left)}
    return list(owners.values())


def people_by_side(table: Table) -> list[list[int]]:
    """The seats of the people on each side that has any."""
    sides = ([each for each in side(table, first) if table.seats[each].user] for first in (0, 1))
    return [people for people in sides if people]


def next_lineup(table: Table) -> tuple[list[Seat], list[Seat]]:
    """Who plays a match's next game, and who sits it out."""
    places = [[seat for seat in table.seats if seat.order == order] for order in range(len(table.dealt_in))]
    return [_player(claims) for claims in places], [seat for seat in table.seats if seat.away and not seat.left]


def _player(claims: list[Seat]) -> Seat:
    """Of the seats that share one place, the one that is dealt in."""
    # The stand-in is easy whatever the other computers are, so that nobody gains by sitting a game out.
    stand_in = Seat(level=Level.EASY, order=claims[0].order, points=claims[0].points)
    candidates = (*(seat for seat in claims if seat.attended), *(seat for seat in claims if seat.level), stand_in)
    return candidates[0]._replace(deals=any(seat.deals for seat in claims))
