"""Adding, resuming and retiring this process's tables."""

import asyncio
import logging
from collections.abc import Sequence
from contextlib import suppress
from functools import partial
from typing import Any

from bot.ai import AiService
from bot.runtime.outages import NOTICED
from bot.runtime.registry import Registry, stopped_at
from bot.runtime.runner import Runner, Runtime
from bot.shards import Shards
from bot.storage import StorageError
from bot.storage.errors import DatabaseUnavailable
from bot.storage.tables.open_tables import UndecodedTable
from bot.tables.events import Finished
from bot.tables.playing import voting
from bot.tables.service import saving
from bot.tables.service.table_runner import TIME_TO_ASK, TableRunner, game_is_unloaded
from bot.tables.setup import Pace
from bot.tables.table import CloseReason, Phase, Table
from bot.tables.timers import alarms, time_credit

log = logging.getLogger(__name__)

_LOADED_A_SECOND = 50  # slow games, in the background after a restart


class TableRegistry(Registry[Table]):
    """Holds the open tables, from their first save or a restart until nothing needs them any more."""

    RUNNER = TableRunner

    def __init__(self, runtime: Runtime, ai: AiService) -> None:
        super().__init__(runtime)
        self.moves = 0  # made since start-up
        self._ai = ai
        self._pins: dict[int, set[object]] = {}  # by table, as are the next two
        self._unloaded: dict[int, UndecodedTable] = {}
        self._undoing: dict[int, asyncio.Task[None]] = {}

    def has_ended(self, table: Table) -> bool:
        return table.phase is Phase.CLOSED

    async def abandon(self, table_id: int) -> None:
        await self.apply(table_id, voting.abandon, CloseReason.UNREACHABLE)

    async def add(self, table: Table) -> Table:
        """Save a table that a step has just made, and run it."""
        await self._save_new(table)
        runner = self._run(table._replace(unsaved=(), events=()))
        self._committed(table)
        return runner.state

    async def resume(self, shards: Shards) -> list[Table]:
        """Run the stored tables again, with the time since the last heartbeat given back, and return them.

        Replaying thousands of slow games takes seconds, so those come back without their games. Each is loaded when it
        is first needed, or else in its turn in the background, the nearest deadline first.
        """
        heartbeats, tables = await self.store.tables.last_heartbeats(), []
        found, now = await self.store.tables.load_open(shards), self.time.clock.now()
        for stored in found:
            with self._reading(stored.id):
                table = saving.restored_without_game(stored.without_game())
                if table.phase is not Phase.PLAYING or table.setup.pace is not Pace.SLOW:
                    table = saving.with_game(table, stored.decode().game)
                tables.append(time_credit.after_restart(table, now, now - _clock_stopped(table, heartbeats)))
        await self._set_aside_unreadable()
        await self.store.tables.resume({table.id: saving.state_of(table) for table in tables}, shards, now)
        for table in tables:
            self._run(table)
        rows, latest_first = {each.id: each for each in found}, sorted(tables, key=lambda each: -(each.deadline or 0))
        self._unloaded = {table.id: rows[table.id] for table in latest_first if game_is_unloaded(table)}
        if self._unloaded:
            self._tasks.repeat("Loading the slow games", self._load_next)
        return tables

    def pin(self, table_id: int, by: object) -> None:
        """Keep a table after it has closed, until `unpin`. With no pin, a closed table is retired at once.

        It stays in storage too, so that whoever pinned it finds it again, with its result, after a kill.
        """
        self._pins.setdefault(table_id, set()).add(by)

    def unpin(self, table_id: int, by: object) -> None:
        self._pins.get(table_id, set()).discard(by)
        if not self._pins.get(table_id):
            self._pins.pop(table_id, None)
            if (runner := self._runners.get(table_id)) and self.has_ended(runner.state):
                runner.wake()

    def _run(self, table: Table) -> TableRunner:
        runner = self._runners[table.id] = TableRunner(self.runtime, table, self._ai, self._committed, self._closed)
        runner.wake()
        return runner

    def _runner(self, table_id: int) -> Runner[Table, Any] | None:
        if stored := self._unloaded.pop(table_id, None):
            runner = self._runners[table_id]
            with self._reading(table_id):
                runner.state = saving.with_game(runner.state, stored.decode().game)
                runner.wake()
            if game_is_unloaded(runner.state):
                self._tasks.start(self._runners.pop(table_id).stop())
                self._tasks.start(self._set_aside_unreadable())
        return self._runners.get(table_id)

    async def _load_next(self) -> float | None:
        if self._unloaded:
            self._runner(next(reversed(self._unloaded)))
        return 1 / _LOADED_A_SECOND if self._unloaded else None

    def _committed(self, table: Table) -> None:
        self.moves += len(table.unsaved)
        for event in table.events:
            if isinstance(event, Finished):
                log.info("Game %s at table %s: %s", event.game_id, table.id, event.outcome.ending)
        self._tell(self._runners[table.id].state, table.events)

    async def _closed(self, table_id: int) -> None:
        if table_id not in self._pins:
            await self.retire(table_id)

    async def _save_new(self, table: Table) -> None:
        """Save a new table. If the connection breaks after the commit, it either opens or does not stay in storage."""
        if undoing := self._undoing.pop(table.id, None):  # a night deals a table again under the same id
            undoing.cancel()
        began = self.time.steady()
        try:
            await self.store.tables.save(saving.change_between(None, table))
        except DatabaseUnavailable:
            with suppress(StorageError):
                if self.time.steady() - began < TIME_TO_ASK and await self.store.tables.load(table.id):
                    return
            undo = partial(self._undo_opening, table.id)
            self._undoing[table.id] = self._tasks.repeat(f"Table {table.id}: undoing its opening", undo)
            raise

    async def _undo_opening(self, table_id: int) -> float | None:
        try:
            await self.store.tables.discard(table_id)
        except StorageError:
            return 2  # seconds. The failed save has been logged already
        del self._undoing[table_id]
        return None

    async def _set_aside(self, table_id: int, why: str) -> None:
        await self.store.tables.set_aside(table_id, why)


def _clock_stopped(table: Table, heartbeats: Sequence[tuple[Shards, float]]) -> float:
    """Return the instant from which a resumed table is owed time."""
    alarm, stopped = None if game_is_unloaded(table) else alarms.next_alarm(table), stopped_at(table, heartbeats)
    due = alarm.at if alarm else table.deadline
    # If something was overdue, the clock was standing already, and nothing says since when.
    return table.touched if due is not None and due < stopped - NOTICED else stopped
