"""A table's one public message."""

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.public_message import OLD_AGE, PublicMessage, PublicMessageListener
from bot.delivery.messages.public_surface import PublicSurface
from bot.delivery.messages.reactions import Reactions
from bot.delivery.transport.request_queue import Urgency
from bot.runtime.registry import Registry
from bot.tables import Pace, Phase, Table, table_view_of
from bot.ui.components import Screen
from bot.ui.screens.tables import table as table_screen


class PublicTable(PublicMessage[Table]):
    """Shows a table as a spectator sees it. During a game it moves to the bottom only between bouts."""

    def __init__(
        self,
        context: DeliveryContext,
        tables: Registry[Table],
        table: Table,
        owner: PublicMessageListener,
        reactions: Reactions,
        surface: PublicSurface | None,
    ) -> None:
        super().__init__(context, tables, table, owner, surface)
        self._reactions = reactions

    def _draw(self) -> Screen:
        table = self._current()
        display = self._display(table.setup.language).with_reactions(self._reactions.at(table))
        screen = table_screen.screen(display, table_view_of(table, None))
        return table_screen.asleep(display, screen) if self._asleep and table.phase is not Phase.CLOSED else screen

    def _is_new_lobby(self, table: Table) -> bool:
        return table.phase is Phase.LOBBY and not table.message_ids.serial

    def _is_public(self, table: Table) -> bool:
        return table.public and not table.hand_only

    def _worth_a_first_post(self, table: Table) -> bool:
        return table.phase is not Phase.CLOSED or bool(table.outcome and table.outcome.result)

    def _urgency(self, table: Table) -> Urgency:
        return Urgency.IN_TURN if table.phase is Phase.PLAYING and table.message_ids.message else Urgency.FIRST

    def _chapter(self, table: Table) -> object:
        return table.round, table.game.bout.number if table.game else 0

    def _worth_moving(self, table: Table, age: float, buried: bool) -> bool:
        if table.phase is Phase.PLAYING and self._chapter(table) == self._shown_chapter:
            return False
        old = age > OLD_AGE and table.setup.pace is not Pace.SLOW
        return (table.phase is not Phase.CLOSED or table.close_reason is None) and (old or buried)
