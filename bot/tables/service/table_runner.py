"""Runs one table. Every change goes one way: lock, step, save, unlock, tell."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.ai import AiService, Level
from bot.engine import Game, Move, view_of
from bot.runtime.clock import Clock, Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import Author, Recorded, StorageError, Store, StoredTable, TableChange
from bot.storage.errors import Unavailable
from bot.tables.playing import play
from bot.tables.service import saving
from bot.tables.table import MessageIds, Phase, Table
from bot.tables.timers import alarms, time_credit
from bot.tables.timers.time_credit import NEGLIGIBLE as NEGLIGIBLE

log = logging.getLogger(__name__)

GRACE_AFTER_FAULT = 10.0  # the longest pause between two tries at a database that is failing, in seconds
TIME_TO_ASK = 0.75  # a save that failed sooner than this leaves time to ask whether it was committed after all
_CUT_OFF, _SAVING = "cut off", "saving"  # causes of an outage

Step = Callable[[Table, Moment], Table]


async def _at_once(table: Table) -> None:
    pass


@dataclass(slots=True)
class Shared:
    """What all keepers have in common."""

    store: Store
    ai: AiService
    clock: Clock
    rng: Random
    tell: Callable[[Table], None]  # it gets the table with the events of the step
    moves: int = 0
    slip: Callable[[], float] = lambda: 0  # see `ClockJumps.total`
    look_for_outages: Callable[[Table], Awaitable[None]] = _at_once  # before the clock costs a person anything
    wind_up: Callable[[Table], Awaitable[None]] = _at_once  # for a closed table

    def moment(self) -> Moment:
        return Moment(self.clock.now(), self.rng)

    def awake(self) -> float:
        """The time by a clock that is never set, and stands while the process does."""
        return self.clock.now() - self.slip()


class Keeper:
    __slots__ = (
        *("_doubtful", "_fault", "_held_up", "_lock", "_outages", "_rearm", "_retired", "_shared", "_slip"),
        *("table", "timer"),
    )

    def __init__(self, shared: Shared, table: Table, *, stopped: bool) -> None:
        self.table = table
        self.timer: asyncio.Task[None] | None = None
        self._shared, self._lock = shared, asyncio.Lock()
        self._outages, self._slip = time_credit.Outages(), shared.slip()
        self._held_up = False  # an alarm that would cost a person something is waiting for an outage to end
        self._fault: StorageError | None = None  # the latest
        # A save that failed, and its table. A lost connection can hide that it was committed.
        self._doubtful: tuple[TableChange, Table] | None = None
        self._rearm = self._retired = False
        if stopped:
            self.stop_clock()
        self.wake()

    @property
    def unsaved(self) -> bool:
        """Its last save failed."""
        return _SAVING in self._outages

    async def apply(self, step: Step) -> Table:
        fault = self._fault
        async with self._locked():
            if self._fault is not fault:
                # The step ahead has just waited on the database in vain. Waiting again would miss Discord's 3 s.
                raise StorageError(str(self._fault))
            await self._settle()
            moment, slip, awake = self._shared.moment(), self._shared.slip(), self._shared.awake()
            repaying = self._outages.payable
            changed = step(self._repaid(moment.now, slip - self._slip, awake), moment)
            saved = await self._save(changed) if changed is not self.table else None
            self._slip = slip
            if repaying:
                self._outages.paid(awake)
        if saved:
            self._shared.tell(saved)
        return self.table

    async def note(self, change: Callable[[MessageIds], MessageIds]) -> None:
        """The messages exist whether or not that can be saved just now, so nothing is raised. Nobody is told."""
        async with self._locked():
            self.table = self.table._replace(posting=change(self.table.posting))
            if self._doubtful:
                self._doubtful = self._doubtful[0], self._doubtful[1]._replace(posting=self.table.posting)
            elif not self._retired:
                with suppress(StorageError):
                    await self._save(self.table, rearm=False)

    async def retire(self) -> None:
        async with self._locked():
            if not self._retired:
                await self._shared.store.tables.remove(self.table.id)
                self._retired = True

    def outage_began(self, cause: object, ago: float = 0) -> None:
        """Until it has ended, the clock does nothing that costs a person anything. Computers play on."""
        self._outages.begin(cause, self._shared.awake() - ago)

    def outage_ended(self, cause: object, *, noticed: bool = False, exact: bool = False) -> None:
        self._outages.end(cause, self._shared.awake(), noticed=noticed, exact=exact)
        if not self._outages.ongoing and (self._held_up or self._outages.payable):
            self._held_up = False
            self.wake()

    def stop_clock(self, ago: float = 0) -> None:
        """No tap can be heard, so nothing at all happens by itself."""
        self.outage_began(_CUT_OFF, ago)

    async def start_clock(self) -> None:
        """And give back the time for which it stood."""
        if _CUT_OFF in self._outages:
            self.outage_ended(_CUT_OFF, exact=True)
            self.wake()

    def wake(self) -> None:
        """Have the timer look at the table afresh. It is never cancelled under the lock, where it may be saving."""
        self._rearm = self._lock.locked()
        if self._rearm or (self.timer and self.timer is asyncio.current_task()):
            return
        if self.timer:
            self.timer.cancel()
        idle = self._retired or _CUT_OFF in self._outages
        self.timer = None if idle else asyncio.create_task(self._keep_time())

    @asynccontextmanager
    async def _locked(self) -> AsyncIterator[None]:
        try:
            async with self._lock:
                yield
        finally:
            if self._rearm:
                self.wake()

    def _repaid(self, now: float, slip: float, awake: float) -> Table:
        table = self.table
        if slip:
            table = time_credit.given_back(
                table, now, slip, time_credit.fair_turn(table) if slip >= time_credit.NOTICED else None
            )
        return self._outages.repaid(table, awake, now)

    async def _save(self, table: Table, *, rearm: bool = True) -> Table:
        """Returns the table as it was committed, with its events."""
        change, began = saving.change_between(self.table, table), self._shared.awake()
        try:
            recorded = await self._shared.store.tables.save(change)
        except StorageError as error:
            self._doubtful = change, table
            if isinstance(error, Unavailable) and self._shared.awake() - began < TIME_TO_ASK:
                with suppress(StorageError):
                    if committed := await self._resolve_doubt():
                        return committed
            self._fault, self._rearm = error, True
            self.outage_began(_SAVING)
            raise
        self.outage_ended(_SAVING, noticed=True)
        return self._committed(table, recorded, rearm=rearm)

    def _committed(self, table: Table, recorded: Recorded | None, *, rearm: bool = True) -> Table:
        table = table._replace(recorded=recorded or table.recorded)
        self.table = table._replace(unsaved=(), events=())
        self._shared.moves += len(table.unsaved)
        self._rearm |= rearm
        return table

    async def _settle(self) -> None:
        """Before anything is built on a save that failed, find out whether it did."""
        if self._retired:
            raise Refused(Refusal.TABLE_CLOSED)
        if self._doubtful:
            try:
                committed = await self._resolve_doubt()
            except StorageError as error:
                self._fault = error
                raise
            if committed:
                self._shared.tell(committed)

    async def _resolve_doubt(self) -> Table | None:
        """The doubtful table if storage holds it, which is then the current one."""
        stored = await self._shared.store.tables.load(self.table.id)
        assert self._doubtful
        (change, table), self._doubtful = self._doubtful, None
        if stored is None or not _holds(stored, change):
            return None
        return self._committed(table, stored.game.recorded if stored.game else None)

    async def _keep_time(self) -> None:
        failures = 0
        while not self._retired and _CUT_OFF not in self._outages:
            try:
                if not await self._next_chore():
                    return
                failures = 0
            except Exception as error:
                storage = isinstance(error, StorageError)
                if not failures and storage:
                    log.warning("Table %s cannot be saved, so its clock stands: %s", self.table.id, error)
                elif not failures:
                    log.exception("Table %s: its clock failed", self.table.id)
                await self._shared.clock.sleep(min(2**failures / 2, GRACE_AFTER_FAULT if storage else 600))
                failures = min(failures + 1, 16)

    async def _next_chore(self) -> bool:
        """False when there is nothing to do until the table changes, or an outage ends."""
        if self.unsaved:
            await self._shared.clock.sleep(TIME_TO_ASK)
            await self.apply(lambda table, moment: table._replace())
        elif self._outages.payable or self._slip != self._shared.slip():
            await self.apply(lambda table, moment: table)
        elif self.table.phase is Phase.CLOSED:
            self._held_up = False
            await self._shared.wind_up(self.table)
            return False
        elif alarm := alarms.next_alarm(self.table, charging=not self._held_up):
            await self._ring(alarm)
        else:
            return False
        return True

    async def _ring(self, alarm: alarms.Alarm) -> None:
        table, shared, charging = self.table, self._shared, not self._held_up
        # A computer thinks during its pause. Afterwards, the delay would show that it had a choice.
        move = None
        if isinstance(alarm.then, int):
            level = table.seats[alarm.then].level or Level.EASY
            move = await shared.ai.move(level, view_of(table.live_game, alarm.then))
        if (wait := alarm.at - shared.clock.now()) > 0:
            await shared.clock.sleep(wait)
        if alarm.charges and not self._outages.ongoing:
            await shared.look_for_outages(table)
        if _CUT_OFF in self._outages or (alarm.charges and self._outages.ongoing):
            self._held_up = True
            return
        await self.apply(partial(_rung, alarm, charging, table.game, move))


def _holds(stored: StoredTable, change: TableChange) -> bool:
    """The moves are compared too, since a pass can leave the state as it was."""
    made = len(stored.game.record.moves) if stored.game else 0
    return stored.state == change.state and all(logged.number < made for logged in change.moves)


def _rung(
    alarm: alarms.Alarm, charging: bool, game: Game | None, move: Move | None, table: Table, moment: Moment
) -> Table:
    """An alarm, or a computer's move, for a position that has since changed is dropped."""
    if table.game is not game or alarms.next_alarm(table, charging=charging) != alarm:
        return table
    if isinstance(alarm.then, int):
        assert move is not None
        return play.make(table, moment, move, Author.COMPUTER)
    return alarm.then(table, moment)
