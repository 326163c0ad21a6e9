"""Gives each table and night its live messages, and passes every change on to them."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.game_messages import GameMessages
from bot.delivery.nights.messages import NightMessages
from bot.delivery.tables.messages import TableMessages
from bot.delivery.tables.token_messages import TokenTableMessages
from bot.delivery.transport.tokens import TOKEN_LIFE
from bot.nights import Night
from bot.nights.service.night_service import NightService
from bot.tables import Pace, Phase, Table
from bot.tables.events import Event
from bot.tables.gathering import calls
from bot.tables.service.table_service import Resumed, TableService

SLOW_TABLES_A_SECOND = 4  # at start-up
_NOTICEABLE = 10 * 60  # seconds by which a deadline must have moved for an old direct message to be edited


class _Unpublished(NamedTuple):
    """What a resumed table's messages need, until they have been brought up to date."""

    can_wait: bool
    deadline_moved: bool


class MessageRegistry:
    """Subscribes to the open tables and nights, and finds the messages of each."""

    def __init__(self, context: DeliveryContext, tables: TableService, nights: NightService) -> None:
        self._context, self._tables, self._nights = context, tables, nights
        self._of_tables: dict[int, TableMessages] = {}
        self._of_nights: dict[int, NightMessages] = {}
        self._resumed: dict[int, _Unpublished] = {}
        tables.subscribe(self._table_changed)
        nights.subscribe(lambda night, events: self.of_night(night).follow(night))
        context.sender.preferences.subscribe(self._redraw_hands)
        context.sender.faces.subscribe(self._redraw_faces)

    @property
    def failing(self) -> bool:
        return any(messages.failing for messages in self._all())

    def recount_calls(self, guild: int) -> None:
        """Update a server's offers of Call players, after a change in whom a call would reach."""
        for table in filter(calls.needs_players, self._tables.in_server(guild)):
            if messages := self._of_tables.get(table.id):
                messages.recount_call()

    def of_night(self, night: Night) -> NightMessages:
        if night.id not in self._of_nights:
            self._of_nights[night.id] = NightMessages(self._context, self._nights, self._tables, night, self._forget)
        return self._of_nights[night.id]

    def of_table(self, table: Table) -> TableMessages | NightMessages:
        """Return the messages that show this table, which are its night's if it has one."""
        if night := self._nights.get(table.night or 0):
            return self.of_night(night)
        if table.id not in self._of_tables:
            kind = TokenTableMessages if table.venue.has_guests else TableMessages
            messages = self._of_tables[table.id] = kind(self._context, self._tables, table, self._forget)
            if table.phase is Phase.CLOSED:
                messages.public.wake()  # no change is left to come that would lead to its last write
            if resumed := self._resumed.pop(table.id, None):
                self._tables.unpin(table.id, self)
                messages.public.resume()
                for user in table.people if self._had_live_hands(table) else ():
                    messages.pings.hand_changed(user, True)
                messages.pings.review()
                if resumed.deadline_moved:
                    messages.inbox.show_deadline()
        return self._of_tables[table.id]

    def expect(self, resumed: Sequence[Resumed]) -> None:
        """Keep these tables, which were open when the last process stopped, until `publish_resumed` has shown them."""
        for table, given_back in resumed:
            if not self._nights.get(table.night or 0):
                self._resumed[table.id] = _Unpublished(self._can_wait(table), given_back > _NOTICEABLE)
                self._tables.pin(table.id, self)

    async def publish_resumed(self) -> None:
        """Bring the messages up to date after a restart: nights and live games at once, the rest a few at a time."""
        for messages in map(self.of_night, self._nights):
            messages.public.resume()
            messages.pings.review()
        for table_id, resumed in sorted(self._resumed.items(), key=lambda each: each[1].can_wait):
            if resumed.can_wait and table_id in self._resumed:
                await self._context.sender.clock.sleep(1 / SLOW_TABLES_A_SECOND)
            if table_id in self._resumed and (table := self._tables.get(table_id)):
                self.of_table(table)

    def chat_posted(self, channel: int, message: int) -> None:
        self._context.scroll_depth.heard(channel, message)

    def messages_deleted(self, channel: int, deleted: Collection[int]) -> None:
        if self._context.scroll_depth.watches(channel):
            self._context.scroll_depth.deleted(channel, deleted)
            for messages in self._all():
                if messages.public.message_id in deleted:
                    messages.public.rewrite()

    def let_into(self, thread: int) -> None:
        """Post again in a private thread to which the bot has just been added."""
        for messages in self._all():
            if messages.state.venue.channel == thread:
                messages.public.unblock()

    async def abandon(self, guild: int, channel: int | None = None) -> None:
        """End the tables and nights of a channel that was deleted or, with no channel, of a server that is gone."""
        nights, tables = self._nights.in_server(guild), self._tables.in_server(guild)
        lost: list[GameMessages[Any, Any]] = [
            *(self.of_night(each) for each in nights if channel in (None, *each.venue.channels)),
            *(self.of_table(each) for each in tables if channel in (None, *each.venue.channels)),
        ]
        for messages in dict.fromkeys(lost):
            await messages.abandon()

    def _all(self) -> list[GameMessages[Any, Any]]:
        return [*self._of_tables.values(), *self._of_nights.values()]

    def _forget(self, game_id: int) -> None:
        self._of_tables.pop(game_id, None)
        self._of_nights.pop(game_id, None)

    def _table_changed(self, table: Table, events: Sequence[Event]) -> None:
        waits = (resumed := self._resumed.get(table.id)) and resumed.can_wait
        if events or not waits:  # a timer that starts again does not let it jump the queue
            self.of_table(table).follow_table(table)

    def _redraw_hands(self, users: Collection[int]) -> None:
        for messages in self._all():
            messages.redraw_hands(users)

    def _redraw_faces(self, guild: int, users: set[int], lost: bool) -> None:
        for table in self._tables.in_server(guild):
            messages = self._of_tables.get(table.id) or self._of_nights.get(table.night or 0)
            if messages and not users.isdisjoint(table.people):
                (messages.redraw_hands if lost else messages.show_with_next_move)(table.people)
                messages.public.wake()

    def _had_live_hands(self, table: Table) -> bool:
        """Say whether the last move was so shortly before the restart that no hand had yet said that it had stopped."""
        return table.phase is Phase.PLAYING and self._context.game_clock.now() - table.touched < TOKEN_LIFE

    def _can_wait(self, table: Table) -> bool:
        if table.phase is Phase.PLAYING and table.solo:
            return not self._had_live_hands(table)
        idle = table.setup.pace is Pace.SLOW or (table.phase is Phase.LOBBY and not table.called)
        return idle and table.phase is not Phase.CLOSED
