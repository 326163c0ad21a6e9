"""Giving a table back the time in which its players could not see or tap."""

from bot.tables.setup import MINUTE, Pace
from bot.tables.table import Phase, Table
from bot.tables.timers import alarms

NEGLIGIBLE = 0.01  # of a turn. Giving back less is not worth a write and an edit of every slow table
WANDERED_OFF = MINUTE  # after an outage this long, whoever has the turn is pinged at once
LONGEST_FAIR_TURN = 10 * MINUTE


def after_outage(table: Table, now: float, lost: float, noticed: bool) -> Table:
    """Give back what an outage has cost since the last move. If players `noticed` it, they get a fair turn too."""
    lost = min(lost, max(0, now - table.touched))
    moved = alarms.postponed(table, lost) if _matters(table, lost) else table
    return _with_time_to_act(moved, now, lost, _fair_turn(table)) if noticed else moved


def after_restart(table: Table, now: float, lost: float) -> Table:
    """Give back the time for which the bot was down, and at least half a fair turn, since every hand has frozen.

    `lost` is negative if the system clock was set back. A slow table's game need not be loaded.
    """
    least = _fair_turn(table) / 2
    if table.phase is Phase.PLAYING and table.game and table.game.bout.turn is None:
        least = min(least, table.setup.pace.allows.window)
    return table if table.phase is Phase.CLOSED else _with_time_to_act(alarms.postponed(table, lost), now, lost, least)


def _fair_turn(table: Table) -> float:
    return min(table.setup.pace.allows.turn, LONGEST_FAIR_TURN)


def _matters(table: Table, lost: float) -> bool:
    return table.phase is not Phase.CLOSED and abs(lost) > NEGLIGIBLE * table.setup.pace.allows.turn


def _with_time_to_act(table: Table, now: float, lost: float, least: float) -> Table:
    """Leave at least so many seconds before the deadline, and mark the table so that the players are told."""
    if table.deadline is None or not (_matters(table, lost) or table.deadline < now + least):
        return table
    table = table._replace(deadline=max(table.deadline, now + least))
    if table.setup.pace is not Pace.SLOW:
        # A new wait number replaces any reminder, which names the old deadline.
        overdue = lost >= WANDERED_OFF if table.phase is Phase.PLAYING else table.overdue
        table = table._replace(wait_number=table.wait_number + 1, overdue=overdue)
    return table._replace(interrupted=table.wait_number)
