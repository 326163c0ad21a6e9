"""All the live messages of a table that is not part of a night."""

from collections.abc import Callable

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.game_messages import GIVE_UP_AFTER, GameMessages
from bot.delivery.messages.hand import Hand
from bot.delivery.tables.pings import TablePings
from bot.delivery.tables.public import PublicTable
from bot.tables import Phase, Table
from bot.tables.service.table_service import TableService
from bot.tables.table_view import only_passes
from bot.ui.reactions import Reaction


class TableMessages(GameMessages[Table, Hand]):
    """Passes each change of a table on to its public message, its hands and its pings."""

    def __init__(
        self, context: DeliveryContext, tables: TableService, table: Table, on_done: Callable[[int], None]
    ) -> None:
        super().__init__(context, tables, table, on_done)
        self.public = PublicTable(context, tables, table, self, self._reactions)
        self.pings = TablePings(context, self.public, self.has_live_hand)
        self._tables = tables
        tables.pin(table.id, self)

    def follow_table(self, table: Table) -> None:
        if table.venue != self.state.venue:
            self._context.scroll_depth.watch(table.venue.channels)
            self._context.scroll_depth.unwatch(self.state.venue.channels)
        passers, self.state = only_passes(self.state, table), table
        for user, hand in list(self._hands.items()):
            hand.follow(table, noticed=passers is None or user in passers)
            if not hand.alive and table.seat_of(user) is None:
                del self._hands[user]
        if passers is None:
            self.public.wake()
        self.pings.review()

    def react(self, table: Table, seat: int, reaction: Reaction) -> None:
        super().react(table, seat, reaction)
        self.public.wake_when_quiet()

    def _new_hand(self, user: int) -> Hand:
        hand = Hand(self._context, self.public, user, self.pings.hand_changed, self._reactions)
        hand.follow(self.state)
        return hand

    def _needs_the_channel(self) -> bool:
        if self.state.solo or self.state.phase not in (Phase.PLAYING, Phase.BETWEEN):
            return False
        return self.public.locked or not all(map(self.has_live_hand, self.state.voters))

    def _patience(self) -> float:
        return max(GIVE_UP_AFTER, self.state.setup.pace.allows.idle)

    async def _let_go(self) -> None:
        self._tables.unpin(self.state.id, self)
