"""Steps for invitations and the queue."""

from collections.abc import Collection, Iterable

from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import QueuedPlayer, StoredGame
from bot.tables.gathering import lobby, rematch, seating, sides
from bot.tables.table import HeldSeat, Person, Phase, Seat, Table

LONGEST_QUEUE = 18  # with the seats, it fits the menu that removes people


def require_inviter(table: Table, user: int) -> None:
    lobby.require_lobby(table)
    table.require_seat(user)
    if table.setup.invited_only:
        lobby.require_host(table, user)


def invite(table: Table, moment: Moment, user: int, guest: Person, *, ping: bool) -> Table:
    """Hold a seat for the guest. The host's invitation also undoes a removal."""
    require_inviter(table, user)
    guest_list = table.guest_list
    if guest.id in (*table.people, *(hold.user for hold in guest_list.held_seats)):
        raise Refused(Refusal.ALREADY_INVITED)
    if guest.id in guest_list.removed and user != table.host:
        raise Refused(Refusal.INVITED_WAS_REMOVED)
    if seating.room(table) <= 0:
        raise Refused(Refusal.NO_SEAT_TO_HOLD)
    until = moment.now + seating.invitation_lasts(table.setup.pace)
    hold = HeldSeat(guest.id, guest.name, guest.username, until, sides.LAST, by=user, ping=ping)
    return table._replace(touched=moment.now).with_guest_list(
        held_seats=(*guest_list.held_seats, hold),
        welcome=tuple(dict.fromkeys((*guest_list.welcome, user, guest.id))),
        removed=tuple(each for each in guest_list.removed if each != guest.id),
    )


def ping(table: Table, moment: Moment, guest: int) -> Table:
    """Have a guest pinged whose seat is already held."""
    held_seats = tuple(hold._replace(ping=hold.ping or hold.user == guest) for hold in table.guest_list.held_seats)
    return table.with_guest_list(held_seats=held_seats)


def arrive(table: Table, moment: Moment, person: Person, games: int, last: StoredGame | None = None) -> Table:
    """Take a seat or, if there is none to be had, a place in the queue."""
    try:
        return lobby.join(table, moment, person, games, last)
    except Refused as refused:
        if refused.code not in (Refusal.TABLE_FULL, Refusal.ALREADY_DEALT):
            raise
    seating.require_welcome(table, person.id)
    queue = table.guest_list.queue
    if person.id in table.guest_list.awaited:
        return table
    if len(queue) >= LONGEST_QUEUE:
        raise Refused(Refusal.QUEUE_FULL)
    seat = Seat(person.id, person.name, person.language, games=games, username=person.username)
    return table.with_guest_list(queue=(*queue, seat))


def take_queue(table: Table, moment: Moment, waiting: Iterable[QueuedPlayer]) -> Table:
    """Give a new table the people who queued in its channel, unless it is for the invited only."""
    if table.setup.invited_only:
        return table
    here = (*table.people, *table.guest_list.awaited, *table.guest_list.removed)
    new = {each.user: rematch.queued(each) for each in waiting if each.user not in here}
    queue = (*table.guest_list.queue, *new.values())[:LONGEST_QUEUE]
    return seating.settled(table.with_guest_list(queue=queue), moment)


def can_withdraw(table: Table, user: int) -> bool:
    return user in (*table.guest_list.awaited, *table.guest_list.summoned)


def withdraw(table: Table, moment: Moment, user: int) -> Table:
    """Decline a held seat, or leave the queue, even if it has just given them a seat."""
    if not can_withdraw(table, user):
        raise Refused(Refusal.NOT_AWAITED)
    return expel(table, moment, user)


def lapse(table: Table, moment: Moment) -> Table:
    """Free the held seats that run out first, and any others whose time is up."""
    held_seats = table.guest_list.held_seats
    first = min(hold.until for hold in held_seats)
    return release(table, moment, [hold.user for hold in held_seats if hold.until <= max(first, moment.now)])


def expel(table: Table, moment: Moment, user: int) -> Table:
    """Take away a person's lobby seat, held seat or place in the queue. A game that has begun is left alone."""
    if table.phase is Phase.LOBBY and user in table.people:
        return lobby.vacate(table, moment, [user])
    return release(table, moment, [user]) if user in table.guest_list.awaited else table


def forget(table: Table, moment: Moment, user: int) -> Table:
    """Remove every trace of someone who has no seat here."""
    guest_list = table.guest_list
    return release(table, moment, [user]).with_guest_list(
        removed=tuple(each for each in guest_list.removed if each != user),
        welcome=tuple(each for each in guest_list.welcome if each != user),
    )


def release(table: Table, moment: Moment, users: Collection[int]) -> Table:
    """Free the seats that are held for these people, and their places in the queue."""
    after = seating.settled(seating.released(table, users), moment)
    return lobby.dealt_if_answered(after, moment) if table.guest_list.held_seats else after
