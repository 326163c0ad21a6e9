"""What a rematch's lobby takes over from the last game: its computers, its queue and, for a while, its seats."""

from bot.ai import Level
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import QueuedPlayer, RematchState, StoredGame
from bot.tables.gathering import seating, sides
from bot.tables.playing import matches
from bot.tables.setup import MINUTE, Pace, Setup
from bot.tables.table import GuestList, HeldSeat, Seat, Table

SEATS_HELD = MINUTE


def prepared(table: Table, moment: Moment, last: StoredGame, carried: RematchState) -> Table:
    """Set up a rematch's lobby before anyone sits down. Long after the last game, only a slow one holds seats."""
    computers = tuple(
        placed(Seat(level=Level(each.level)), last, number) for number, each in enumerate(last.players) if each.level
    )
    people = {number: each for number, each in enumerate(last.players) if each.user}
    known = (*(each.user for each in last.players), *(each.user for each in carried.queue))
    welcome = tuple(user for user in known if user and table.setup.invited_only)
    guest_list = GuestList(removed=carried.removed, welcome=welcome)
    told = last.recorded.story.kind if last.recorded and last.recorded.story else None
    table = sides.arranged(table._replace(seats=computers, rematch_of=last.id, last_story=told, guest_list=guest_list))
    recent = last.outcome and moment.now - max(last.outcome.at, carried.at) <= table.setup.pace.allows.idle
    if last.outcome is None or not (recent or table.setup.pace is Pace.SLOW):
        return table
    queue = tuple(queued(each) for each in carried.queue if recent and each.user not in carried.barred)
    fools = [number for number in last.outcome.result.fools if number in people] if last.outcome.result else []
    leaving = fools[: max(0, len(queue) - len(computers))] if table.setup.fool_leaves else []
    held_seats = tuple(
        HeldSeat(each.user, each.name, each.username, until=moment.now + SEATS_HELD, order=number)
        for number, each in people.items()
        if each.user and number not in leaving and each.user not in (*carried.removed, *carried.barred)
    )
    queue = tuple(seat for seat in queue if all(seat.user != hold.user for hold in held_seats))
    size = len(last.players) if queue and table.setup.fool_leaves else 0
    return table._replace(host=carried.host).with_guest_list(held_seats=held_seats, queue=queue, size=size)


def as_challenge(table: Table, moment: Moment, host: int) -> Table:
    """Give a slow rematch to whoever opened it, and turn the held seats into their invitations."""
    held_seats = tuple(hold._replace(by=host) for hold in table.guest_list.held_seats)
    welcome = tuple(dict.fromkeys((*table.guest_list.welcome, host, *(hold.user for hold in held_seats))))
    return seating.renewed(table._replace(host=host).with_guest_list(held_seats=held_seats, welcome=welcome), moment)


def require_welcome(user: int, setup: Setup, last: StoredGame, carried: RematchState) -> None:
    if user in carried.removed:
        raise Refused(Refusal.REMOVED)
    if setup.invited_only and user not in [each.user for each in last.players] + [each.user for each in carried.queue]:
        raise Refused(Refusal.INVITED_ONLY)


def placed(seat: Seat, last: StoredGame, number: int) -> Seat:
    """Give a seat the place, side and deal that follow from its `number` in the last game."""
    result = last.outcome.result if last.outcome else None
    dealer = matches.next_dealer(Setup.from_json(last.setup).fool_deals, last.record.deal.lead, result)
    return seat._replace(order=number, side=number % 2, deals=number == dealer)


def waiting(table: Table) -> tuple[QueuedPlayer, ...]:
    """Return the table's queue in its stored form."""
    queue = table.guest_list.queue
    return tuple(
        QueuedPlayer(each.user, each.name, each.username, each.language, each.games) for each in queue if each.user
    )


def queued(person: QueuedPlayer) -> Seat:
    """Turn a stored queue entry into a place in a table's queue."""
    return Seat(person.user, person.name, person.language, games=person.games, username=person.username)
