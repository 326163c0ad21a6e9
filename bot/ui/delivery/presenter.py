"""The hall's listener: gives each table a stage, and passes every change on to it."""

from collections.abc import Callable

from bot.tables import Pace, Phase, Refusal, Refused, Table
from bot.ui.delivery.backstage import Backstage
from bot.ui.delivery.stage import Stage

SLOW_TABLES_A_SECOND = 4  # at start-up


class Presenter:
    def __init__(self, backstage: Backstage, on_result: Callable[[Table], None]) -> None:
        self._backstage, self._on_result = backstage, on_result
        self._stages: dict[int, Stage] = {}
        self._resumed: set[int] = set()  # and not yet published

    def changed(self, table: Table) -> None:
        known = self._stages.get(table.id)
        if table.outcome and (known is None or known.table.outcome != table.outcome):
            self._on_result(table)
        self.stage(table.id).follow(table)

    def stage(self, table_id: int) -> Stage:
        if table_id not in self._stages:
            if (table := self._backstage.hall.get(table_id)) is None:
                raise Refused(Refusal.TABLE_CLOSED)
            self._stages[table_id] = stage = Stage(self._backstage, table, self._forget)
            if table.id in self._resumed:
                self._resumed.remove(table.id)
                stage.public.resumed()
        return self._stages[table_id]

    def heard(self, channel: int, message: int) -> None:
        self._backstage.chat.heard(channel, message)

    def deleted(self, channel: int, messages: set[int]) -> None:
        if self._backstage.chat.watches(channel):
            for table in self._backstage.hall:
                if table.posting.message in messages:
                    self.stage(table.id).public.recheck()

    def expect(self, tables: list[Table]) -> None:
        """These were open when the last process stopped."""
        self._resumed = {table.id for table in tables}

    async def publish_all(self) -> None:
        """Bring every resumed table's messages up to date: live games at once, and slow ones a few at a time."""
        hall = self._backstage.hall
        for table in sorted(hall, key=_can_wait):
            if table.id in self._resumed and _can_wait(table):
                await hall.clock.sleep(1 / SLOW_TABLES_A_SECOND)
            if table.id in self._resumed and (current := hall.get(table.id)):
                self.changed(current)

    def _forget(self, table_id: int) -> None:
        del self._stages[table_id]


def _can_wait(table: Table) -> bool:
    return table.phase is not Phase.CLOSED and (table.setup.pace is Pace.SLOW or table.solo)
