"""Runs one table. Every change goes one way: lock, step, save, unlock, tell."""

import asyncio
import logging
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.ai import Level, Minds
from bot.engine import Game, Move, view_of
from bot.storage import Author, StorageError, Store
from bot.tables import alarms, play, saving
from bot.tables.clock import Clock, Moment
from bot.tables.refusals import Refusal, Refused
from bot.tables.table import Phase, Posting, Table

log = logging.getLogger(__name__)

GRACE_AFTER_FAULT = 10.0
NEGLIGIBLE = 0.01  # of a turn. Giving back a shorter outage is not worth a write and an edit of every slow table

Step = Callable[[Table, Moment], Table]


@dataclass(slots=True)
class Shared:
    """What all keepers have in common."""

    store: Store
    minds: Minds
    clock: Clock
    rng: Random
    tell: Callable[[Table], None]
    moves: int = 0

    def moment(self) -> Moment:
        return Moment(self.clock.now(), self.rng)


class Keeper:
    __slots__ = ("_doubtful", "_fault", "_lock", "_retired", "_shared", "_stopped_at", "table", "timer")

    def __init__(self, shared: Shared, table: Table, *, stopped: bool) -> None:
        self.table = table
        self.timer: asyncio.Task[None] | None = None
        self._shared, self._lock = shared, asyncio.Lock()
        self._stopped_at = shared.clock.now() if stopped else None
        self._fault: StorageError | None = None  # the latest
        self._doubtful = False  # a save failed, and a lost connection leaves it unknown whether it was committed
        self._retired = False
        self._set_timer()

    async def apply(self, step: Step) -> Table:
        if await self._change(step):
            self._shared.tell(self.table)
        return self.table

    async def note(self, change: Callable[[Posting], Posting]) -> None:
        """The messages exist whether or not that can be saved, so a failure is not raised."""
        async with self._lock:
            self.table = self.table._replace(posting=change(self.table.posting))
            try:
                await self._save(lambda table, moment: table._replace())
            except (StorageError, Refused):
                log.warning("Table %s: its messages will be saved with its next move", self.table.id)

    async def retire(self) -> None:
        async with self._lock:
            await self._shared.store.tables.remove(self.table.id)
            self._retired = True

    def stop_clock(self) -> None:
        if self._stopped_at is None:
            self._stopped_at = self._shared.clock.now()

    async def start_clock(self) -> None:
        """And give back the time for which it stood."""
        if (stopped_at := self._stopped_at) is None:
            return
        self._stopped_at = None

        def give_back(table: Table, moment: Moment) -> Table:
            lost = moment.now - max(stopped_at, table.touched)
            return alarms.postponed(table, lost) if lost > NEGLIGIBLE * table.setup.pace.allows.turn else table

        try:
            await self.apply(give_back)
        except (StorageError, Refused):
            log.warning("Table %s: the time that Discord was out of reach could not be given back", self.table.id)
        async with self._lock:
            self._set_timer()

    async def _change(self, step: Step) -> bool:
        fault = self._fault
        async with self._lock:
            if self._fault is not fault:
                # The step ahead has just waited on the database in vain. Waiting again would miss Discord's 3 s.
                raise StorageError(str(self._fault))
            if changed := await self._save(step):
                self._set_timer()
            return changed

    async def _save(self, step: Step) -> bool:
        if self._retired:
            raise Refused(Refusal.TABLE_CLOSED)
        try:
            if self._doubtful:
                await self._reload()
            if (table := step(self.table, self._shared.moment())) is self.table:
                return False
            change = saving.change_between(self.table, table)
            recorded = await self._shared.store.tables.save(change)
        except StorageError as error:
            self._fault, self._doubtful = error, True
            raise
        self.table = table._replace(unsaved=(), events=(), recorded=recorded or table.recorded)
        self._shared.moves += len(change.moves)
        if change.outcome:
            log.info("Game %s at table %s: %s", table.game_id, table.id, change.outcome.ending)
        return True

    async def _reload(self) -> None:
        """After a failed save, go by what storage holds, and give time to whoever was refused."""
        stored = await self._shared.store.tables.load(self.table.id)
        table = saving.restored(stored)._replace(posting=self.table.posting) if stored else self.table
        if table.deadline is not None:
            table = table._replace(deadline=max(table.deadline, self._shared.clock.now() + GRACE_AFTER_FAULT))
        self.table, self._doubtful = table, False
        self._set_timer()
        self._shared.tell(table)

    def _set_timer(self) -> None:
        """Called under the lock, so the timer that it cancels is waiting or thinking, and never saving."""
        if self.timer and self.timer is asyncio.current_task():
            return
        if self.timer:
            self.timer.cancel()
        running = self.table.phase is not Phase.CLOSED and self._stopped_at is None
        self.timer = asyncio.create_task(self._keep_time()) if running else None

    async def _keep_time(self) -> None:
        clock, failures = self._shared.clock, 0
        while alarm := alarms.next_alarm(self.table):
            table = self.table
            if (wait := alarm.at - clock.now()) > 0:
                await clock.sleep(wait)
            if self._stopped_at is not None:
                return
            try:
                move = None
                if isinstance(alarm.then, int):
                    level = table.seats[alarm.then].level or Level.EASY
                    move = await self._shared.minds.move(level, view_of(table.live_game, alarm.then))
                await self.apply(partial(_ring, alarm, table.game, move))
                failures = 0
            except Exception as error:
                if not failures:
                    log.error("Table %s: its clock failed", table.id, exc_info=not isinstance(error, StorageError))
                failures += 1
                await clock.sleep(min(2**failures, 8 if isinstance(error, StorageError) else 600))


def _ring(alarm: alarms.Alarm, game: Game | None, move: Move | None, table: Table, moment: Moment) -> Table:
    """An alarm, or a computer's move, for a position that has since changed is dropped."""
    if table.game is not game or alarms.next_alarm(table) != alarm:
        return table
    if isinstance(alarm.then, int):
        assert move is not None
        return play.make(table, moment, move, Author.COMPUTER)
    return alarm.then(table, moment)
