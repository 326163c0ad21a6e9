"""All the live messages of a night. Its tables have none of their own."""

from collections.abc import Callable
from contextlib import suppress

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.game_messages import GameMessages
from bot.delivery.messages.pings import Due
from bot.delivery.nights.hand import NightHand
from bot.delivery.nights.pings import NightPings
from bot.delivery.nights.public import PublicNight
from bot.nights import Night, NightCloseReason, NightPhase, night_view_of, reminders
from bot.nights.service.night_service import NightService
from bot.storage import StorageError
from bot.tables import Phase, Table
from bot.tables.playing import voting
from bot.tables.service import saving
from bot.tables.service.table_service import TableService


class NightMessages(GameMessages[Night, NightHand]):
    """Passes each change of a night, and of its tables, on to its public message, its hands and its pings."""

    def __init__(
        self,
        context: DeliveryContext,
        nights: NightService,
        tables: TableService,
        night: Night,
        on_done: Callable[[int], None],
    ) -> None:
        super().__init__(context, nights, night, on_done)
        self.public = PublicNight(context, nights, night, self)
        self.pings = NightPings(context, self.public, self._wanted_pings)
        self._tables, self._seen = tables, night_view_of(night)
        self._ended: dict[int, Table | None] = {}  # this round's finished tables; None while one is being read

    def follow(self, night: Night) -> None:
        if night.phase is not self.state.phase and night.close_reason is not NightCloseReason.UNREACHABLE:
            self.public.unblock()  # a channel that refused the sign-up days ago may take the call
        if night.round != self.state.round:
            self._ended.clear()
        self.state, self._seen = night, night_view_of(night)
        for user, hand in list(self._hands.items()):
            hand.follow_night(self._seen)
            if not hand.alive:
                del self._hands[user]
        self.public.wake()
        self.pings.review()

    def follow_table(self, table: Table) -> None:
        if table.recorded:
            self._ended[table.id] = table
        for user, hand in self._hands.items():
            if hand.showing == table.id or table.seat_of(user) is not None:
                hand.follow_night(self._seen)
        self.pings.review()

    def _new_hand(self, user: int) -> NightHand:
        return NightHand(
            self._context,
            self.public,
            user,
            self.pings.hand_changed,
            self._reactions,
            self._seen,
            self._table_in_play,
            self._ended_table,
        )

    def _needs_the_channel(self) -> bool:
        if not self.state.running or self.state.stopping:
            return False
        if self.public.locked or self.state.phase is NightPhase.CALLING:
            return True
        return not all(self.has_live_hand(user) for each in self._tables_in_play() for user in voting.still_in(each))

    async def _let_go(self) -> None:
        await self._service.retire(self.state.id)

    def _wanted_pings(self) -> Due:
        return reminders.wanted(self.state, self._tables_in_play(), self.has_live_hand)

    def _table_in_play(self, table_id: int) -> Table | None:
        table = self._tables.get(table_id)
        return table if table and table.phase is Phase.PLAYING else None

    def _ended_table(self, table_id: int) -> Table | None:
        """Return a finished table. After a restart it is read in the background, and its hands are then redrawn."""
        if table_id not in self._ended:
            self._ended[table_id] = None
            self._context.tasks.start(self._read_ended(table_id))
        return self._ended[table_id]

    async def _read_ended(self, table_id: int) -> None:
        with suppress(StorageError):  # the hands give the places all the same
            if game := await self._tables.store.tables.game(table_id):
                table = self._ended[table_id] = saving.of_finished_game(game, self.state.venue)
                self.redraw_hands(table.people)

    def _tables_in_play(self) -> list[Table]:
        return [table for game in self.state.round_games if (table := self._table_in_play(game.id))]
