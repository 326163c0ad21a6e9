"""Who gets a lobby's seats: those for whom one is held, then the queue, then anyone. A computer makes way for all."""

from collections.abc import Collection

from bot.engine import HAND_SIZE, MAX_SEATS
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.tables.gathering import sides
from bot.tables.setup import HOUR, MINUTE, Pace
from bot.tables.table import CloseReason, Phase, Seat, Table


def invitation_lasts(pace: Pace) -> int:
    return 48 * HOUR if pace is Pace.SLOW else 5 * MINUTE


def capacity(table: Table) -> int:
    """Return the most people that the lobby seats."""
    setup, size = table.setup, table.guest_list.size
    most = min(MAX_SEATS, setup.house.deck_size(MAX_SEATS) // HAND_SIZE)
    return min(most, size) if size and setup.fool_leaves else most


def room(table: Table) -> int:
    """Count the seats that are neither taken by a person nor held for one."""
    return capacity(table) - len(table.people) - len(table.guest_list.held_seats)


def require_welcome(table: Table, user: int) -> None:
    guest_list = table.guest_list
    if user in guest_list.removed:
        raise Refused(Refusal.REMOVED)
    if table.setup.invited_only and user not in (table.host, *guest_list.welcome, *guest_list.awaited):
        raise Refused(Refusal.INVITED_ONLY)


def released(table: Table, users: Collection[int]) -> Table:
    """Drop these people's held seats and places in the queue."""
    guest_list = table.guest_list
    return table.with_guest_list(
        held_seats=tuple(hold for hold in guest_list.held_seats if hold.user not in users),
        queue=tuple(seat for seat in guest_list.queue if seat.user not in users),
    )


def renewed(table: Table, moment: Moment) -> Table:
    """Start every invitation's time afresh, at the table's pace."""
    until = moment.now + invitation_lasts(table.setup.pace)
    held_seats = tuple(hold._replace(until=until) if hold.by else hold for hold in table.guest_list.held_seats)
    return table.with_guest_list(held_seats=held_seats)


def sit(table: Table, moment: Moment, seat: Seat) -> Table:
    """Seat a person for whom there is room."""
    assert seat.user
    table, seats = released(table, [seat.user]), list(table.seats)
    teams = table.setup.house.rules.teams
    computers = [number for number, each in enumerate(seats) if each.user is None]
    if computers and (len(seats) >= capacity(table) or (teams and sides.lacking(table) == 0)):
        del seats[computers[-1]]
    if seat.order == sides.LAST:
        returning = (Seat(side=hold.order % 2) for hold in table.guest_list.held_seats if hold.order < sides.LAST)
        seat = seat._replace(side=sides.smaller([*(each for each in seats if each.user), *returning]))
    return sides.arranged(table._replace(seats=(*seats, seat), touched=moment.now))


def settled(table: Table, moment: Moment) -> Table:
    """Fill the free seats from the queue, and see that the lobby has a host. Close it if nobody is left or due."""
    if table.phase is not Phase.LOBBY:
        return table
    while table.guest_list.queue and room(table) > 0:
        seat = table.guest_list.queue[0]
        table = sit(table, moment, seat._replace(tapped=moment.now, order=sides.LAST))
        table = table.with_guest_list(summoned=(*table.guest_list.summoned, seat.user))
    returning = [hold.user for hold in table.guest_list.held_seats if hold.by is None]
    if not table.people and not returning:
        return table.closed(CloseReason.DESERTED)
    if table.host in (*table.people, *returning):
        return table
    present = [user for user in table.people if user not in table.guest_list.summoned]
    return table._replace(host=next(iter(present if returning else present or table.people), None))


def is_alone(table: Table, user: int) -> bool:
    """Say whether this is a lobby with no other person in it or expected."""
    return table.phase is Phase.LOBBY and table.people == [user] and not table.guest_list.awaited
