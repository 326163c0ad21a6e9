"""Steps from one game to the next: results, a match's points, and who deals."""

from bot.engine import MIN_SEATS, Result
from bot.runtime.clock import Moment
from bot.storage import Ending, Outcome
from bot.tables.events import Finished
from bot.tables.playing import teams
from bot.tables.table import CloseReason, Phase, Seat, Table

POINTS_TO_WIN = 3


def winner(table: Table) -> int | None:
    """Return the seat that has won the match or, in teams, one of those that have."""
    if table.close_reason is CloseReason.FORFEITED:
        staying = [number for number, seat in enumerate(table.seats) if not seat.left]
        return max(staying, key=lambda number: (table.seats[number].ready, table.seats[number].user is not None))
    return next((number for number, seat in enumerate(table.seats) if seat.points >= POINTS_TO_WIN), None)


def can_go_on(table: Table) -> bool:
    if table.setup.house.rules.teams:
        return not any(all(table.seats[each].left for each in people) for people in teams.people_by_side(table))
    return bool(table.staying) and sum(not seat.left for seat in table.seats) >= MIN_SEATS


def lineup(table: Table) -> tuple[list[Seat], list[Seat]]:
    """Return the seats for the next game, and those that sit it out. Whoever has left loses their seat."""
    if table.round and table.setup.house.rules.teams:
        return teams.next_lineup(table)
    staying = sorted((seat for seat in table.seats if not seat.left), key=lambda seat: seat.order)
    staying = [seat._replace(order=order) for order, seat in enumerate(staying)]
    return [seat for seat in staying if not seat.away], [seat for seat in staying if seat.away]


def break_up(table: Table) -> Table:
    """Close a match that cannot go on. It goes to the person or the team that stayed, if one did."""
    return table.closed(CloseReason.FORFEITED if table.staying else CloseReason.DESERTED)


def next_dealer(fool_deals: bool, lead: int, result: Result | None) -> int | None:
    """Return the seat that deals after a game, or None when the rule for a first game applies."""
    if not fool_deals:
        return lead  # the seat on the last dealer's left
    return result.fool if result else None


def conclude(table: Table, moment: Moment, ending: Ending, result: Result) -> Table:
    """Record a game's result, and then close the table or wait for the match's next game."""
    dealer = next_dealer(table.setup.fool_deals, table.live_game.deal.lead, result)
    table = _stopped(table, Outcome(ending, result, moment.now))
    if not table.setup.match:
        return table.closed(None)
    for number in () if result.maker is None else teams.side(table, result.maker):
        table = table.with_seat(number, points=table.seats[number].points + 1)
    if winner(table) is not None:
        return table.closed(None)
    if not can_go_on(table):
        return break_up(table)
    table = table._replace(phase=Phase.BETWEEN, overdue=False)
    return table if dealer is None else table.with_seat(dealer, deals=True)


def call_off(table: Table, moment: Moment, why: CloseReason) -> Table:
    """Close the table. A game in progress counts for nobody."""
    if table.phase is Phase.CLOSED:
        return table
    if table.phase is Phase.PLAYING:
        table = _stopped(table, Outcome(Ending.CALLED_OFF, None, moment.now))
    return table.closed(why)


def _stopped(table: Table, outcome: Outcome) -> Table:
    assert table.game_id is not None
    return table.with_events(Finished(table.game_id, outcome))._replace(
        outcome=outcome, touched=outcome.at, deadline=None, reserved_until=None, declined=(), votes=(), votes_until=None
    )
