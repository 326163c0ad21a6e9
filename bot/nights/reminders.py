"""Decides whom a night pings, and about what."""

from collections.abc import Callable, Iterable

from bot.nights.night import Night
from bot.tables import Phase, Table
from bot.tables.playing import voting

CALLED, NO_HAND, MOVED = 0, -1, -2  # what a ping is about. Any other subject is a turn
_MOST_WAITS = 100_000  # in one game


def wanted(night: Night, tables: Iterable[Table], alive: Callable[[int], bool]) -> list[tuple[int, int]]:
    """Return each user who should be pinged, with the subject. `alive` says whether a user's hand can be edited."""
    due = [(user, CALLED if night.running else MOVED) for user in night.called]
    for table in tables:
        if table.phase is not Phase.PLAYING or table.paused:
            continue
        game = table.live_game
        for number, seat in enumerate(table.seats):
            if seat.user is None or seat.left or voting.is_out(game, number):
                continue
            if not alive(seat.user):
                due.append((seat.user, NO_HAND))
            if table.overdue and game.bout.turn == number and not seat.away:
                due.append((seat.user, night.round * _MOST_WAITS + table.wait_number))
    return due
