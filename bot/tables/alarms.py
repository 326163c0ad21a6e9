"""What a table does by itself, and when."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from bot.ai import easy
from bot.engine import Action, Game, Move, view_of
from bot.storage import Author
from bot.tables import lobby, matches, play, presence
from bot.tables.clock import Moment
from bot.tables.setup import HOUR
from bot.tables.table import Clocked, Closing, Phase, Table

SOLO_IDLE = 24 * HOUR
PEOPLE_FIRST = 3.0  # seconds that people have to throw in before a computer does
MISSES_UNTIL_AWAY = 2


class Alarm(NamedTuple):
    at: float
    then: Callable[[Table, Moment], Table] | int  # a step, or the seat that a computer must move for

    @property
    def charges(self) -> bool:
        """It costs a person something, and so must wait while they cannot see or tap."""
        return not isinstance(self.then, int) and self.then not in (_pass_automatically, _claim_runs_out, _half_gone)


def next_alarm(table: Table, *, charging: bool = True) -> Alarm | None:
    """Every table that is not closed has one, unless those that are `charging` are left out."""
    due = _alarms(table) if charging else (alarm for alarm in _alarms(table) if not alarm.charges)
    return min(due, key=lambda alarm: alarm.at, default=None)


def postponed(table: Table, seconds: float) -> Table:
    """The same table with every instant moved on, so that an outage costs nobody time."""

    def later(instant: float | None) -> float | None:
        return None if instant is None else instant + seconds

    return table._replace(
        seats=tuple(seat._replace(tapped=seat.tapped + seconds) for seat in table.seats),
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
    if table.votes_until is not None:
        yield Alarm(table.votes_until, _votes_lapse)
    if table.paused:
        yield Alarm(idle, play.play_out)
        return
    if table.phase is not Phase.PLAYING or table.solo:
        yield Alarm(idle, _idled)
    if table.called and table.deadline is not None:
        yield Alarm(table.deadline, _call_runs_out)
    if table.phase is Phase.BETWEEN and table.deadline is not None:
        if not table.overdue:
            yield Alarm(table.deadline - presence.patience(table) / 2, _half_gone)
        yield Alarm(table.deadline, presence.deal_without_latecomers)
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
            yield Alarm(table.deadline - table.setup.pace.allows.turn / 2, _half_gone)
        yield Alarm(table.deadline, _turn_runs_out)


def _window_alarms(table: Table) -> Iterator[Alarm]:
    game = table.live_game
    awaited, empty = _awaited(game), _with_nothing_to_throw(table)
    if empty:
        yield Alarm(table.beat, _pass_automatically)
    # Among several people, a computer that went as soon as they had passed would show that they had.
    people = any(table.seats[seat].attended for seat in (awaited if table.solo else game.throwers))
    for seat in awaited:
        if seat not in empty and not table.seats[seat].attended:
            reserved = table.reserved_until is not None
            waits = (people or reserved) and not (reserved and seat == game.bout.attacker)
            yield Alarm(table.touched + PEOPLE_FIRST if waits else table.beat, seat)
    if table.deadline is not None:
        yield Alarm(table.deadline, _window_runs_out)


def _awaited(game: Game) -> list[int]:
    return [seat for seat in game.throwers if seat not in game.bout.passed]


def _with_nothing_to_throw(table: Table) -> list[int]:
    game = table.live_game
    ranks = game.bout.ranks
    return [
        seat
        for seat in _awaited(game)
        if all(card in table.declined for card in game.hands[seat] if card.rank in ranks)
    ]


def _pass_for(table: Table, moment: Moment, seats: list[int]) -> Table:
    for seat in seats:
        table = play.make(table, moment, Move(seat, Action.PASS), Author.CLOCK)
    return table


def _pass_automatically(table: Table, moment: Moment) -> Table:
    return _pass_for(table, moment, _with_nothing_to_throw(table))


def _window_runs_out(table: Table, moment: Moment) -> Table:
    seats = _awaited(table.live_game)
    for seat in seats:
        table = table.with_seat(seat, clocked=Clocked.PASSED)
    return _pass_for(table, moment, seats)


def _half_gone(table: Table, moment: Moment) -> Table:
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


def _votes_lapse(table: Table, moment: Moment) -> Table:
    return table._replace(votes=(), votes_until=None)


def _idled(table: Table, moment: Moment) -> Table:
    return matches.call_off(table, moment, Closing.IDLE)
