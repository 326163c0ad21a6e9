"""What a rematch's lobby takes over from the last game: its computers, its seats and host for a minute, its queue."""

from bot.ai import Level
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import RematchState, StoredGame, Waiting
from bot.tables.gathering import sides
from bot.tables.playing import matches
from bot.tables.setup import MINUTE, Setup
from bot.tables.table import Gathering, Hold, Seat, Table

SEATS_HELD = MINUTE


def prepared(table: Table, moment: Moment, last: StoredGame, company: RematchState) -> Table:
    """The lobby before anyone has sat down. After an old game nobody is expected back, so nothing is held."""
    computers = tuple(
        placed(Seat(level=Level(each.level)), last, number) for number, each in enumerate(last.players) if each.level
    )
    people = {number: each for number, each in enumerate(last.players) if each.user}
    known = (*(each.user for each in last.players), *(each.user for each in company.queue))
    welcome = tuple(user for user in known if user and table.setup.invited_only)
    gathering = Gathering(removed=company.removed, welcome=welcome)
    table = sides.arranged(table._replace(seats=computers, rematch_of=last.id, gathering=gathering))
    if last.outcome is None or moment.now - max(last.outcome.at, company.at) > table.setup.pace.allows.idle:
        return table
    queue = tuple(queued(each) for each in company.queue if each.user not in company.barred)
    fools = [number for number in last.outcome.result.fools if number in people] if last.outcome.result else []
    leaving = fools[: max(0, len(queue) - len(computers))] if table.setup.fool_leaves else []
    holds = tuple(
        Hold(each.user, each.name, each.username, until=moment.now + SEATS_HELD, order=number)
        for number, each in people.items()
        if each.user and number not in leaving and each.user not in (*company.removed, *company.barred)
    )
    queue = tuple(seat for seat in queue if all(seat.user != hold.user for hold in holds))
    size = len(last.players) if queue and table.setup.fool_leaves else 0
    return table._replace(host=company.host).gathered(holds=holds, queue=queue, size=size)


def require_welcome(user: int, setup: Setup, last: StoredGame, company: RematchState) -> None:
    if user in company.removed:
        raise Refused(Refusal.REMOVED)
    if setup.invited_only and user not in (
        *(each.user for each in last.players),
        *(each.user for each in company.queue),
    ):
        raise Refused(Refusal.INVITED_ONLY)


def placed(seat: Seat, last: StoredGame, number: int) -> Seat:
    """For the player who had this seat in the last game."""
    result = last.outcome.result if last.outcome else None
    dealer = matches.next_dealer(Setup.from_json(last.setup).fool_deals, last.record.deal.lead, result)
    return seat._replace(order=number, side=number % 2, deals=number == dealer)


def handed_on(table: Table, game: int, *, with_queue: bool) -> RematchState:
    """What Play again on this game will find."""
    return RematchState(game, table.touched, table.host, waiting(table) if with_queue else (), table.gathering.removed)


def waiting(table: Table) -> tuple[Waiting, ...]:
    """The table's queue, in the form that is handed on."""
    queue = table.gathering.queue
    return tuple(Waiting(each.user, each.name, each.username, each.language, each.games) for each in queue if each.user)


def queued(person: Waiting) -> Seat:
    """The place in a table's queue of someone who was handed on."""
    return Seat(person.user, person.name, person.language, games=person.games, username=person.username)
