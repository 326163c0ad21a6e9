"""The hall's subscriber for Discord: gives each table a stage, and passes every change on to it."""

from collections.abc import Callable, Sequence

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.tables.hand import TOKEN_LIFE
from bot.delivery.tables.messages import TableMessages
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Pace, Phase, Table
from bot.tables.events import Event

SLOW_TABLES_A_SECOND = 4  # at start-up


class MessageRegistry:
    def __init__(self, context: DeliveryContext) -> None:
        self._context, self._tables = context, context.tables
        self.new_stage: Callable[[DeliveryContext, Table, Callable[[int], None]], TableMessages] = TableMessages
        self._stages: dict[int, TableMessages] = {}
        self._resumed: dict[int, bool] = {}  # not yet published, and whether each can wait

    @property
    def failing(self) -> bool:
        return any(stage.failing for stage in self._stages.values())

    def told(self, table: Table, events: Sequence[Event]) -> None:
        if events or not self._resumed.get(table.id):  # a clock that starts again does not let it jump the queue
            self.changed(table)

    def changed(self, table: Table) -> None:
        self.stage(table.id).follow(table)

    def stage(self, table_id: int) -> TableMessages:
        if table_id not in self._stages:
            table = self._tables.get(table_id)
            if table is None:
                raise Refused(Refusal.TABLE_CLOSED)
            self._stages[table_id] = stage = self.new_stage(self._context, table, self._forget)
            if table.phase is Phase.CLOSED:
                stage.public.wake()  # no change is left to come that would end this stage
            if self._resumed.pop(table_id, None) is not None:
                self._tables.release(table_id, self)
                stage.resumed(table.people if self._was_in_hand(table) else ())
        return self._stages[table_id]

    def heard(self, channel: int, message: int) -> None:
        self._context.scroll_depth.heard(channel, message)

    def deleted(self, channel: int, messages: set[int]) -> None:
        if self._context.scroll_depth.watches(channel):
            self._context.scroll_depth.deleted(channel, messages)
            for stage in self._stages.values():
                if (table := self._tables.get(stage.table.id)) and table.posting.message in messages:
                    stage.public.recheck()

    def admitted(self, channel: int) -> None:
        """The bot has been let into this thread."""
        for stage in self._stages.values():
            if stage.table.place.channel == channel:
                stage.public.admitted()

    async def try_discord(self, table: Table) -> None:
        if stage := self._stages.get(table.id):
            await stage.look_for_outages()

    def expect(self, tables: list[Table]) -> None:
        """These were open when the last process stopped."""
        self._resumed = {table.id: self._can_wait(table) for table in tables}
        for table in tables:
            self._tables.hold(table.id, self)

    async def publish_all(self) -> None:
        """Bring every resumed table's messages up to date: live games at once, and the rest a few at a time."""
        for table_id, can_wait in sorted(self._resumed.items(), key=lambda each: each[1]):
            if can_wait and table_id in self._resumed:
                await self._context.sender.clock.sleep(1 / SLOW_TABLES_A_SECOND)
            if table_id in self._resumed and (table := self._tables.get(table_id)):
                self.changed(table)

    def _forget(self, table_id: int) -> None:
        del self._stages[table_id]

    def _was_in_hand(self, table: Table) -> bool:
        """Its last move was so shortly before the restart that no hand had yet said that it had stopped."""
        return table.phase is Phase.PLAYING and self._tables.clock.now() - table.touched < TOKEN_LIFE

    def _can_wait(self, table: Table) -> bool:
        if table.phase is Phase.PLAYING and table.solo:
            return not self._was_in_hand(table)
        idle = table.setup.pace is Pace.SLOW or (table.phase is Phase.LOBBY and not table.called)
        return idle and table.phase is not Phase.CLOSED
