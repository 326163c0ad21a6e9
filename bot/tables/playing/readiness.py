"""The wait between two games of a match: who is ready, who sits out, and what happens when too few are left."""

from bot.engine import MIN_SEATS
from bot.runtime.clock import Moment
from bot.tables.playing import play, teams
from bot.tables.setup import MINUTE
from bot.tables.table import CloseReason, Seat, Table


def time_to_answer(table: Table) -> float:
    """Return how long a vote, or a match's next game, waits for the others."""
    return max(2 * MINUTE, table.setup.pace.allows.turn)


def too_few(table: Table) -> bool:
    """Say whether the computers and those who are ready are too few for a game. A team needs one of its people."""
    if table.setup.house.rules.teams:
        return bool(_of_unready_teams(table))
    return sum(seat.user is None or _is_ready(seat) for seat in table.seats) < MIN_SEATS


def awaited(table: Table) -> list[int]:
    """Return the seats that the next game waits for. Someone who is away counts only if it needs them."""
    if table.setup.house.rules.teams:
        needed = _of_unready_teams(table)
    else:
        needed = list(range(len(table.seats))) if too_few(table) or not table.voters else []
    unready = (number for number, seat in enumerate(table.seats) if seat.user and not seat.left and not _is_ready(seat))
    return [number for number in unready if number in needed or not table.seats[number].away]


def wait(table: Table) -> float:
    """Return the whole length of the wait that ends at the table's `deadline`."""
    return table.setup.pace.allows.idle if too_few(table) else time_to_answer(table)


def after_change(before: Table, table: Table, moment: Moment) -> Table:
    """Deal if nobody is awaited now that someone has got ready or left, and otherwise set the wait that applies."""
    if not any(map(_is_ready, table.seats)):
        return table._replace(deadline=None, overdue=False)
    if not awaited(table):
        return play.deal(table._replace(votes=(), votes_until=None), moment)
    if table.deadline is not None and too_few(before) == too_few(table):
        return table
    return table._replace(deadline=moment.now + wait(table), overdue=False, wait_number=table.wait_number + 1)


def deal_without_latecomers(table: Table, moment: Moment) -> Table:
    """End the wait. Latecomers sit the game out or, if there can be no game without them, forfeit the match."""
    if too_few(table):
        return table.closed(CloseReason.FORFEITED)._replace(touched=moment.now)
    seats = tuple(seat._replace(away=True) if seat.user and not seat.ready else seat for seat in table.seats)
    return after_change(table, table._replace(seats=seats, deadline=None), moment)


def _of_unready_teams(table: Table) -> list[int]:
    """Return the people's seats in each team that has nobody ready."""
    sides = teams.people_by_side(table)
    return [number for people in sides if not any(_is_ready(table.seats[each]) for each in people) for number in people]


def _is_ready(seat: Seat) -> bool:
    return seat.ready and seat.attended
