"""What is particular to running a table: the computers' moves, and a save whose outcome is in doubt."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable
from contextlib import suppress

from bot.ai import AiService, Level
from bot.engine import view_of
from bot.runtime.clock import Alarm
from bot.runtime.refusals import Refusal
from bot.runtime.runner import Runner, Runtime, Step
from bot.storage import Author, RecordedResult, StorageError, TableChange
from bot.storage.errors import DatabaseUnavailable
from bot.tables.playing import play
from bot.tables.service import saving
from bot.tables.table import Phase, Table
from bot.tables.timers import alarms, time_credit
from bot.tables.timers.alarms import StepOrSeat

TIME_TO_ASK = 0.75  # seconds. A save that failed sooner leaves time to ask whether it was committed after all


class TableRunner(Runner[Table, StepOrSeat]):
    """Runs one table."""

    KIND, GONE = "Table", Refusal.TABLE_CLOSED

    def __init__(
        self,
        runtime: Runtime,
        table: Table,
        ai: AiService,
        on_commit: Callable[[Table], None],
        on_closed: Callable[[int], Awaitable[None]],
    ) -> None:
        super().__init__(runtime, table, on_commit, asyncio.Lock(), part_of=table.night)
        self._ai, self._on_closed = ai, on_closed
        # A save that failed, and its table. A lost connection can hide that it was committed.
        self._doubtful: tuple[TableChange, Table] | None = None

    @property
    def _may_run(self) -> bool:
        return super()._may_run and not game_is_unloaded(self.state)

    async def _save(self, table: Table) -> Table:
        change, began = saving.change_between(self.state, table), self._time.steady()
        try:
            return self._adopt(table, await self._store.tables.save(change))
        except StorageError as error:
            self._doubtful = change, table
            if isinstance(error, DatabaseUnavailable) and self._time.steady() - began < TIME_TO_ASK:
                with suppress(StorageError):
                    if committed := await self._resolve_doubt():
                        return committed
            raise

    async def _before_step(self) -> None:
        """Find out whether a save that seemed to fail was committed, before anything is built on it."""
        if committed := await self._resolve_doubt():
            self._on_commit(committed)

    async def _remove(self) -> None:
        await self._store.tables.remove(self.state.id)

    def _credit_time(self, table: Table, now: float, seconds: float, noticed: bool) -> Table:
        return time_credit.after_outage(table, now, seconds, noticed)

    def _alarms(self, table: Table) -> Iterable[Alarm[StepOrSeat]]:
        return alarms.pending(table)

    async def _step_for(self, then: StepOrSeat) -> Step[Table]:
        """Let a computer think during its pause. Afterwards, the delay would show that it had a choice."""
        game = self.state.game
        if not isinstance(then, int):
            return lambda table, moment: then(table, moment) if table.game is game else table
        move = await self._ai.move(self.state.seats[then].level or Level.EASY, view_of(self.state.live_game, then))
        return lambda table, moment: play.make(table, moment, move, Author.COMPUTER) if table.game is game else table

    async def _follow_up(self) -> None:
        if self.state.phase is Phase.CLOSED:
            await self._on_closed(self.state.id)

    def _adopt(self, table: Table, recorded: RecordedResult | None) -> Table:
        """Make a committed table the current one, and return it with its events."""
        table = table._replace(recorded=recorded or table.recorded)
        self.state = table._replace(unsaved=(), events=())
        return table

    async def _resolve_doubt(self) -> Table | None:
        """Adopt and return the table of the save that seemed to fail, if storage turns out to hold it."""
        if self._doubtful is None:
            return None
        stored = await self._store.tables.load(self.state.id)
        (change, table), self._doubtful = self._doubtful, None
        if stored is None or stored.state != change.state:
            return None
        made, recorded = (len(stored.game.record.moves), stored.game.recorded) if stored.game else (0, None)
        if any(logged.number >= made for logged in change.moves):  # a pass can leave the state as it was
            return None
        return self._adopt(table._replace(message_ids=self.state.message_ids), recorded)


def game_is_unloaded(table: Table) -> bool:
    """Say whether this is a resumed table whose game has yet to be replayed."""
    return table.game is None and table.phase is Phase.PLAYING
