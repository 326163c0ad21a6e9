"""All the live messages of a table that is not part of a night."""

from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.game_messages import GIVE_UP_AFTER, GameMessages
from bot.delivery.messages.hand import Hand
from bot.delivery.messages.public_surface import PublicSurface
from bot.delivery.messages.surface import Surface
from bot.delivery.tables.hand import TableHand
from bot.delivery.tables.inbox_hands import InboxHands
from bot.delivery.tables.pings import TablePings
from bot.delivery.tables.public import PublicTable
from bot.delivery.transport import places
from bot.storage import StorageError
from bot.tables import Pace, Phase, Table
from bot.tables.gathering import calls
from bot.tables.service.table_service import TableService
from bot.tables.table_view import only_passes
from bot.ui.reactions import Reaction


class TableMessages(GameMessages[Table, Hand]):
    """Passes each change of a table on to its public message, its hands and its pings."""

    def __init__(
        self,
        context: DeliveryContext,
        tables: TableService,
        table: Table,
        on_done: Callable[[int], None],
        surface: PublicSurface | None = None,
    ) -> None:
        super().__init__(context, tables, table, on_done)
        self.public = PublicTable(context, tables, table, self, self._reactions, surface)
        self.inbox = InboxHands(context, table, self._new_inbox_hand, lambda: self.pings.review())
        self.pings = TablePings(context, self.public, self.has_live_hand, self.inbox, self._wait_if_shut_out)
        self._tables = tables
        tables.pin(table.id, self)

    def hand_for(self, interaction: discord.Interaction) -> Hand:
        """Return the hand in the inbox for a tap that was made there, and otherwise the ephemeral one."""
        user, slow = interaction.user.id, self.state.setup.pace is Pace.SLOW
        if slow:
            self.inbox.note_tap(user)
        in_inbox = places.in_bot_dm(interaction) and (slow or self.inbox.has_hand(user))
        return self.inbox.hand(user) if in_inbox else self.hand(user)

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
        self.pings.review()  # first, so that a hand which is about to be replaced is not edited
        self.inbox.follow(table, passers)

    async def on_last_write(self) -> None:
        self.pings.review()
        await self.pings.finished()
        self.inbox.follow(self.state, None)  # a restart may have cut off their last edit
        await self.inbox.finished()
        await super().on_last_write()

    def redraw_hands(self, users: Collection[int]) -> None:
        for user in filter(self.inbox.has_hand, users):
            self.inbox.hand(user)  # which takes up one from before a restart
        super().redraw_hands(users)

    def react(self, table: Table, seat: int, reaction: Reaction) -> None:
        super().react(table, seat, reaction)
        self.public.wake_when_quiet()

    def recount_call(self) -> None:
        """Redraw the hand of a host who is offered Call players."""
        if calls.needs_players(self.state) and (hand := self._hands.get(self.state.host or 0)):
            hand.redraw()

    async def _reach(self, table: Table) -> int:
        left_out = calls.left_out(table, self._tables.in_server(table.venue.guild))
        return await self._tables.store.pings.would_call(table.venue.guild, left_out, self._context.game_clock.now())

    def _new_hand(self, user: int) -> Hand:
        hand = TableHand(self._reach, self._context, self.public, user, self.pings.hand_changed, self._reactions)
        hand.follow(self.state)
        return hand

    def _new_inbox_hand(self, user: int, surface: Surface) -> Hand:
        hand = Hand(self._context, self.public, user, lambda *_: self.pings.review(), self._reactions, surface)
        hand.follow(self.state)
        return hand

    def _hands_by_surface(self) -> Sequence[Mapping[int, Hand]]:
        return [self._hands, self.inbox.hands]

    def _needs_the_channel(self) -> bool:
        if self.state.solo or self.state.phase not in (Phase.PLAYING, Phase.BETWEEN):
            return False
        locked = self.public.locked
        return not all(
            self.inbox.has_hand(user) or (self.has_live_hand(user) and not locked) for user in self.state.voters
        )

    def _patience(self) -> float:
        return max(GIVE_UP_AFTER, self.state.setup.pace.allows.idle)

    async def _let_go(self) -> None:
        table = self._tables.get(self.state.id) or self.state
        ids = table.message_ids
        if table.solo and table.game_id and ids.channel and ids.message:
            with suppress(StorageError):  # Play again then posts a new message
                await self._tables.store.tables.keep_post(table.game_id, ids.channel, ids.message, ids.at)
        self._tables.unpin(self.state.id, self)
