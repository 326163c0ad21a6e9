"""Works out what a table does next by itself, and when."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.ai import easy
from bot.engine import view_of
from bot.runtime.clock import Moment
from bot.storage import Author
from bot.tables.gathering import invitations, lobby
from bot.tables.playing import play, readiness, throw_ins, voting
from bot.tables.setup import HOUR
from bot.tables.table import Clocked, Closing, Phase, Table

SOLO_IDLE = 24 * HOUR
MISSES_UNTIL_AWAY = 2


class Alarm(NamedTuple):
    """Something that a table will do by itself at a set time."""

    at: float
    then: Callable[[Table, Moment], Table] | int  # a step, or the seat that a computer must move for

    @property
    def charges(self) -> bool:
        """Whether it costs a person something, and so must wait while they cannot see or tap."""
        free = (throw_ins.pass_automatically, throw_ins.throw_in, voting.carry, _finish, _claim_runs_out, _mark_overdue)
        return not isinstance(self.then, int) and self.then not in free


def next_alarm(table: Table, *, charging: bool = True) -> Alarm | None:
    """Return the earliest alarm. Every open table has one, unless `charging` is off and all of them charge."""
    due = _alarms(table) if charging else (alarm for alarm in _alarms(table) if not alarm.charges)
    return min(due, key=lambda alarm: alarm.at, default=None)


def postponed(table: Table, seconds: float) -> Table:
    """Move every time in the table later, so that an outage costs nobody time."""

    def later(instant: float | None) -> float | None:
        return None if instant is None else instant + seconds

    holds = tuple(hold._replace(until=hold.until + seconds) for hold in table.gathering.holds)
    return table._replace(
        seats=tuple(seat._replace(tapped=seat.tapped + seconds) for seat in table.seats),
        gathering=table.gathering._replace(holds=holds),
        touched=table.touched + seconds,
        beat=table.beat + seconds,
        deadline=later(table.deadline),
        reserved_until=later(table.reserved_until),
        votes_until=later(table.votes_until),
    )


def _alarms(table: Table) -> Iterator[Alarm]:
    idle = table.touched + (SOLO_IDLE if table.solo else table.setup.pace.allows.idle)
    if table.phase is Phase.CLOSED:
        return
    if voting.carried(table):  # its last holdout has gone away, or got out
        yield Alarm(table.touched, voting.carry)
        return
    if table.phase is Phase.PLAYING and not _anyone_is_in(table):
        yield Alarm(table.touched, _finish)
        return
    if table.votes_until is not None:
        yield Alarm(table.votes_until, voting.lapse)
    if table.paused:
        yield Alarm(table.touched if table.night else idle, play.play_out)  # a night waits for no table
        return
    if table.phase is Phase.BETWEEN and table.deadline is not None:
        if not table.overdue:
            yield Alarm(table.deadline - readiness.wait(table) + readiness.time_to_answer(table) / 2, _mark_overdue)
        yield Alarm(table.deadline, readiness.deal_without_latecomers)
    elif table.phase is not Phase.PLAYING or table.solo:
        yield Alarm(idle, _close_idle)
    if table.gathering.holds:
        yield Alarm(min(hold.until for hold in table.gathering.holds), invitations.lapse)
    if table.called and table.deadline is not None:
        yield Alarm(table.deadline, _call_runs_out)
    if table.phase is Phase.LOBBY and (idle_at := lobby.host_idle_at(table)) is not None:
        yield Alarm(idle_at, lobby.replace_host)
    if table.phase is Phase.PLAYING:
        if table.reserved_until is not None:
            yield Alarm(table.reserved_until, _claim_runs_out)
        turn = table.live_game.bout.turn
        yield from _window_alarms(table) if turn is None else _turn_alarms(table, turn)


def _turn_alarms(table: Table, seat: int) -> Iterator[Alarm]:
    if not table.seats[seat].attended:
        yield Alarm(table.beat, seat)
    elif table.deadline is not None:
        if not table.overdue:
            yield Alarm(table.deadline - table.setup.pace.allows.turn / 2, _mark_overdue)
        yield Alarm(table.deadline, _turn_runs_out)


def _window_alarms(table: Table) -> Iterator[Alarm]:
    if passing := throw_ins.automatic_passes(table):
        yield Alarm(table.touched if table.solo else table.beat, throw_ins.pass_automatically)
    if due := throw_ins.next_computer(table, passing):
        at, seat = due
        yield Alarm(at, seat if table.solo else throw_ins.throw_in)
    if table.deadline is not None:
        yield Alarm(table.deadline, throw_ins.window_runs_out)


def _anyone_is_in(table: Table) -> bool:
    """Say whether the game still has a person who has not left for good."""
    return any(table.seats[seat].user and not table.seats[seat].left for seat in table.live_game.playing)


def _finish(table: Table, moment: Moment) -> Table:
    """Play out a game that no person is in. Unlike `play_out` itself, this alarm charges nobody."""
    return play.play_out(table, moment)


def _mark_overdue(table: Table, moment: Moment) -> Table:
    return table._replace(overdue=True)


def _turn_runs_out(table: Table, moment: Moment) -> Table:
    seat, step = table.live_game.bout.turn, table.step
    assert seat is not None
    missed = table.seats[seat].missed + 1
    table = table.with_seat(seat, missed=missed, away=missed >= MISSES_UNTIL_AWAY, clocked=Clocked.PLAYED)
    while table.phase is Phase.PLAYING and table.step == step:
        table = play.make(table, moment, easy(view_of(table.live_game, seat)), Author.CLOCK)
    return table


def _claim_runs_out(table: Table, moment: Moment) -> Table:
    return table._replace(reserved_until=None)


def _call_runs_out(table: Table, moment: Moment) -> Table:
    return lobby.vacate(table, moment, table.called)


def _close_idle(table: Table, moment: Moment) -> Table:
    return voting.abandon(table, moment, Closing.IDLE)
