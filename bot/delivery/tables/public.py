"""A table's one public message."""

from collections.abc import Awaitable, Callable

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.public_message import ASK_AGAIN_AFTER as ASK_AGAIN_AFTER
from bot.delivery.messages.public_message import OLD_AGE as OLD_AGE
from bot.delivery.messages.public_message import SHORT_LIFE as SHORT_LIFE
from bot.delivery.messages.public_message import SLOW_OLD_AGE as SLOW_OLD_AGE
from bot.delivery.messages.public_message import PublicMessage
from bot.delivery.messages.public_message import log as log
from bot.delivery.transport.request_queue import Urgency
from bot.tables import Closing, Pace, Phase, Table, table_view_of
from bot.tables.playing import voting
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.screens.tables import table as table_screen


class PublicTable(PublicMessage[Table]):
    def __init__(
        self,
        context: DeliveryContext,
        table_id: int,
        on_closed: Callable[[], Awaitable[None]],
        on_parking: Callable[[], None],
    ) -> None:
        super().__init__(context, context.tables, table_id, on_closed, on_parking)

    def _screen(self, table: Table, display: Display) -> Screen:
        return table_screen.screen(display, table_view_of(table, None))

    def _language(self, table: Table) -> str:
        return table.setup.language

    def _is_closed(self, table: Table) -> bool:
        return table.phase is Phase.CLOSED

    def _is_public(self, table: Table) -> bool:
        return table.public and not table.aside

    def _has_nothing_to_tell(self, table: Table) -> bool:
        return table.phase is Phase.CLOSED and not (table.outcome and table.outcome.result)

    def _urgency(self, table: Table) -> Urgency:
        return Urgency.IN_TURN if table.phase is Phase.PLAYING and table.posting.message else Urgency.FIRST

    def _chapter(self, table: Table) -> object:
        return table.round, table.game.bout.number if table.game else 0

    def _worth_moving(self, table: Table, age: float, buried: bool) -> bool:
        if table.phase is Phase.PLAYING and self._chapter(table) == self._shown_chapter:
            return False
        old = age > OLD_AGE and table.setup.pace is not Pace.SLOW
        return (table.phase is not Phase.CLOSED or table.closing is None) and (old or buried)

    async def _abandon(self, table: Table) -> None:
        await self._tables.apply(table.id, voting.abandon, Closing.UNREACHABLE)
