"""The two sides of a table after the deal. Their places never change, so a computer fills any that is empty."""

from bot.ai import Level
from bot.tables.table import Seat, Table


def side(table: Table, number: int) -> list[int]:
    """Return the seat and all that share its points, dealt in or not. Without teams that is the seat alone."""
    if not table.setup.house.rules.teams:
        return [number]
    return [other for other, seat in enumerate(table.seats) if seat.order % 2 == table.seats[number].order % 2]


def members(table: Table, number: int) -> list[int]:
    """Return the seats that own the places on this seat's side, clockwise. A stand-in computer is left out."""
    seats = table.seats
    # Those who sit out come last in the table, so each takes the place back from their stand-in.
    owners = {seats[n].order: n for n in side(table, number) if not (seats[n].sitting_out and seats[n].left)}
    return list(owners.values())


def people_by_side(table: Table) -> list[list[int]]:
    """Return the people's seats on each side that has any."""
    sides = ([each for each in side(table, first) if table.seats[each].user] for first in (0, 1))
    return [people for people in sides if people]


def next_lineup(table: Table) -> tuple[list[Seat], list[Seat]]:
    """Return the seats that play a match's next game, and those that sit it out."""
    places = [[seat for seat in table.seats if seat.order == order] for order in range(len(table.dealt_in))]
    return [_dealt_in_seat(claims) for claims in places], [seat for seat in table.seats if seat.away and not seat.left]


def _dealt_in_seat(claims: list[Seat]) -> Seat:
    """Choose which of the seats that share one place is dealt in."""
    # The stand-in is easy whatever the other computers are, so that nobody gains by sitting a game out.
    stand_in = Seat(level=Level.EASY, order=claims[0].order, points=claims[0].points)
    candidates = (*(seat for seat in claims if seat.attended), *(seat for seat in claims if seat.level), stand_in)
    return candidates[0]._replace(deals=any(seat.deals for seat in claims))
