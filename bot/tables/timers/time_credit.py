"""Time in which a table's players could not see or tap. This is the one place that decides what they get back."""

from bot.tables.setup import MINUTE, Pace
from bot.tables.table import Phase, Table
from bot.tables.timers import alarms

NOTICED = 8.0  # seconds. Anything shorter is Discord's everyday slowness, such as a wait for a channel's rate limit
NEGLIGIBLE = 0.01  # of a turn. Giving back less is not worth a write and an edit of every slow table
WANDERED_OFF = MINUTE  # after an outage this long, whoever has the turn is pinged at once
LONGEST_FAIR_TURN = 10 * MINUTE


class Outages:
    """One table's outages. Its instants come from any clock that neither steps nor runs while the process sleeps."""

    __slots__ = ("_begun", "_noticed", "_owed_from", "_paid_until")

    def __init__(self) -> None:
        self._begun: dict[object, float] = {}  # by cause
        self._owed_from: float | None = None
        self._noticed = False
        self._paid_until = float("-inf")

    def __contains__(self, cause: object) -> bool:
        return cause in self._begun

    @property
    def ongoing(self) -> bool:
        return bool(self._begun)

    @property
    def payable(self) -> bool:
        """Time is owed, and nothing is adding to it any more."""
        return self._owed_from is not None and not self._begun

    def begin(self, cause: object, at: float) -> None:
        self._begun.setdefault(cause, at)

    def end(self, cause: object, at: float, *, noticed: bool = False, exact: bool = False) -> None:
        """A short outage is forgotten, unless a player has `noticed` it or even its seconds are owed as `exact`."""
        if (begun := self._begun.pop(cause, None)) is None:
            return
        noticed = noticed or at - begun >= NOTICED
        if noticed or exact:
            self._noticed |= noticed
            self._owed_from = begun if self._owed_from is None else min(begun, self._owed_from)

    def repaid(self, table: Table, at: float, now: float) -> Table:
        """The table with what is `payable` given back. Call `paid` once that is saved."""
        if self._owed_from is None or self._begun:
            return table
        lost = max(0, min(at - max(self._owed_from, self._paid_until), now - table.touched))
        return given_back(table, now, lost, fair_turn(table) if self._noticed else None)

    def paid(self, at: float) -> None:
        self._owed_from, self._noticed, self._paid_until = None, False, at


def fair_turn(table: Table) -> float:
    return min(table.setup.pace.allows.turn, LONGEST_FAIR_TURN)


def given_back(table: Table, now: float, lost: float, at_least: float | None, *, exactly: bool = False) -> Table:
    """Move every instant on by `lost`. With `at_least`, that much time is left to act in, and the players are told."""
    if table.phase is Phase.CLOSED:
        return table
    matters = abs(lost) > NEGLIGIBLE * table.setup.pace.allows.turn
    if matters or exactly:
        table = alarms.postponed(table, lost)
    if at_least is None or table.deadline is None or not (matters or table.deadline < now + at_least):
        return table
    table = table._replace(deadline=max(table.deadline, now + at_least))
    if table.setup.pace is not Pace.SLOW:
        # A new step replaces any reminder, which names the old deadline.
        overdue = lost >= WANDERED_OFF if table.phase is Phase.PLAYING else table.overdue
        table = table._replace(step=table.step + 1, overdue=overdue)
    return table._replace(interrupted=table.step)
