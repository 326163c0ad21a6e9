"""Works out what a table does next by itself, and when."""

from collections.abc import Callable, Iterator

from bot.ai import easy
from bot.engine import view_of
from bot.runtime.clock import Alarm, Moment
from bot.storage import Author
from bot.tables.gathering import invitations, lobby
from bot.tables.playing import play, readiness, throw_ins, voting
from bot.tables.setup import HOUR, Pace
from bot.tables.table import ClockAction, CloseReason, Phase, Table

SOLO_IDLE = 24 * HOUR
MISSES_UNTIL_AWAY = 2

StepOrSeat = Callable[[Table, Moment], Table] | int  # a step, or the seat that a computer must move for


def next_alarm(table: Table) -> Alarm[StepOrSeat] | None:
    """Return the earliest alarm. Every open table has one."""
    return min(pending(table), key=lambda alarm: alarm.at, default=None)


def postponed(table: Table, seconds: float) -> Table:
    """Move every time in the table later, so that an outage costs nobody time."""

    def later(instant: float | None) -> float | None:
        return None if instant is None else instant + seconds

    held_seats = tuple(hold._replace(until=hold.until + seconds) for hold in table.guest_list.held_seats)
    return table._replace(
        seats=tuple(seat._replace(tapped=seat.tapped + seconds) for seat in table.seats),
        guest_list=table.guest_list._replace(held_seats=held_seats),
        touched=table.touched + seconds,
        computers_move_at=table.computers_move_at + seconds,
        deadline=later(table.deadline),
        reserved_until=later(table.reserved_until),
        votes_until=later(table.votes_until),
    )


def pending(table: Table) -> Iterator[Alarm[StepOrSeat]]:
    idle = table.touched + (SOLO_IDLE if table.solo else table.setup.pace.allows.idle)
    if table.phase is Phase.CLOSED:
        return
    if voting.carried(table):  # its last holdout has gone away, or got out
        yield Alarm(table.touched, voting.carry, charges=False)
        return
    if table.phase is Phase.PLAYING and not voting.anyone_stays(table):
        yield Alarm(table.touched, play.play_out, charges=False)
        return
    if table.votes_until is not None:
        yield Alarm(table.votes_until, voting.lapse)
    if table.paused:
        yield Alarm(table.touched if table.night else idle, play.play_out)  # a night waits for no table
        return
    if table.phase is Phase.BETWEEN and table.deadline is not None:
        if not table.overdue:
            began = table.deadline - readiness.wait(table)
            yield Alarm(began + readiness.time_to_answer(table) / 2, _mark_overdue, charges=False)
        yield Alarm(table.deadline, readiness.deal_without_latecomers)
    elif table.phase is not Phase.PLAYING or table.solo:
        yield Alarm(idle, _idle_runs_out)
    if table.guest_list.held_seats:
        yield Alarm(min(hold.until for hold in table.guest_list.held_seats), invitations.lapse)
    if table.called and table.deadline is not None:
        yield Alarm(table.deadline, _call_runs_out)
    if table.phase is Phase.LOBBY and (idle_at := lobby.host_idle_at(table)) is not None:
        yield Alarm(idle_at, lobby.replace_host)
    if table.phase is Phase.PLAYING:
        if table.reserved_until is not None:
            yield Alarm(table.reserved_until, _claim_runs_out, charges=False)
        turn = table.live_game.bout.turn
        yield from _window_alarms(table) if turn is None else _turn_alarms(table, turn)


def _turn_alarms(table: Table, seat: int) -> Iterator[Alarm[StepOrSeat]]:
    if not table.seats[seat].attended:
        yield Alarm(table.computers_move_at, seat, charges=False)
    elif table.deadline is not None:
        if not table.overdue:
            yield Alarm(table.deadline - table.setup.pace.allows.turn / 2, _mark_overdue, charges=False)
        yield Alarm(table.deadline, _turn_runs_out)


def _window_alarms(table: Table) -> Iterator[Alarm[StepOrSeat]]:
    if (passing := throw_ins.automatic_passes(table)) or throw_ins.next_auto_throw(table):
        at = table.touched if table.solo else table.computers_move_at
        yield Alarm(at, throw_ins.pause_ends, charges=False)
    if due := throw_ins.next_computer(table, passing):
        at, seat = due
        yield Alarm(at, seat if table.solo else throw_ins.throw_in, charges=False)
    if table.deadline is not None:
        yield Alarm(table.deadline, throw_ins.window_runs_out)


def _mark_overdue(table: Table, moment: Moment) -> Table:
    """Note that half the time has gone. In a slow game that is a new wait, so that the player is told once more."""
    return table._replace(overdue=True, wait_number=table.wait_number + (table.setup.pace is Pace.SLOW))


def _turn_runs_out(table: Table, moment: Moment) -> Table:
    seat, wait_number = table.live_game.bout.turn, table.wait_number
    assert seat is not None
    missed = table.seats[seat].missed + 1
    table = table.with_seat(seat, missed=missed, away=missed >= MISSES_UNTIL_AWAY, clock_action=ClockAction.PLAYED)
    while table.phase is Phase.PLAYING and table.wait_number == wait_number:
        table = play.make(table, moment, easy(view_of(table.live_game, seat)), Author.CLOCK)
    return table


def _claim_runs_out(table: Table, moment: Moment) -> Table:
    return table._replace(reserved_until=None)


def _call_runs_out(table: Table, moment: Moment) -> Table:
    return lobby.vacate(table, moment, table.called)


def _idle_runs_out(table: Table, moment: Moment) -> Table:
    if lobby.can_deal_itself(table):
        return lobby.dealt(table, moment)
    return voting.abandon(table, moment, CloseReason.IDLE)
