"""The live messages of a table where the bot is not a member, and can write only for a while after each tap."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.game_messages import GIVE_UP_AFTER
from bot.delivery.messages.public_message import OLD_AGE
from bot.delivery.messages.public_surface import TokenSurface
from bot.delivery.tables.messages import TableMessages
from bot.runtime.outages import game_scope
from bot.runtime.refusals import Refused
from bot.storage import StorageError
from bot.tables import CloseReason, Phase, Table
from bot.tables.playing import matches
from bot.tables.service.table_service import TableService
from bot.tables.timers import reminders

_DAY = 24 * 3600
WAITS_FOR_A_TAP, KEEPS_A_RESULT = 30 * _DAY, 7 * _DAY


class TokenTableMessages(TableMessages):
    """Takes up each new token, and stops the table's clock while a turn cannot be shown for lack of one."""

    def __init__(
        self, context: DeliveryContext, tables: TableService, table: Table, on_done: Callable[[int], None]
    ) -> None:
        self._surface = TokenSurface(context, table.venue.channel)
        super().__init__(context, tables, table, on_done, self._surface)
        context.sender.tokens.watch(table.venue.channel, self._token_came)

    async def on_last_write(self) -> None:
        """Keep a closed table whose message is out of date, so that a tap on that can still bring the result."""
        left = self.state.touched + KEEPS_A_RESULT - self._context.game_clock.now()
        table = self._current()
        unseen = self.public.behind and table.message_ids.serial and table.outcome and table.outcome.result
        if unseen and left > 0:
            self.public.wake_within(left)
        else:
            await super().on_last_write()

    async def _let_go(self) -> None:
        await super()._let_go()
        self._context.sender.tokens.unwatch(self.state.venue.channel, self._token_came)

    def _current(self) -> Table:
        return self._tables.get(self.state.id) or self.state

    def _token_came(self, interaction: discord.Interaction) -> None:
        self._surface.open = True
        self.public.note_stray(interaction)
        self.public.wake()
        if self._shut_out and not self._shut_out.done():
            self._wait_if_shut_out()  # its end sends the pings, which then name the new deadline
        else:
            self.pings.review()

    def _is_shut_out(self) -> bool:
        table = self._current()
        sent = {(each.user, each.subject): each.message for each in table.message_ids.reminders}
        return any(
            not sent.get((user, about)) and ((user, about) in sent or not self._surface.can_ping())
            for user, about in reminders.on_the_clock(table, self.has_live_hand)
            if not (user in self._hands and self._hands[user].last_wait_shown == table.wait_number)
        )

    async def _wait_to_be_let_in(self) -> None:
        """Wait for any tap. The time counts from the table's last post, so that a restart does not begin it again."""
        clock, table = self._context.game_clock, self._current()
        last_tap = table.message_ids.at + OLD_AGE if table.message_ids.at else table.touched
        give_up = max(last_tap + WAITS_FOR_A_TAP, clock.now() + GIVE_UP_AFTER)
        while self._is_shut_out() and clock.now() < give_up:
            self._pause = self._context.tasks.start(clock.sleep(give_up - clock.now()))
            await asyncio.wait([self._pause])
        if self._is_shut_out():
            with suppress(Refused, StorageError):
                await self._tables.apply(table.id, matches.call_off, CloseReason.IDLE)
        self._context.outages.end(game_scope(table.id), self, noticed=True)
        with suppress(Refused, StorageError):
            await self._tables.apply(table.id, lambda table, moment: table)  # which gives the lost time back
        self._shut_out = None
        if self._current().phase is not Phase.CLOSED:
            self.pings.review()
            self._wait_if_shut_out()
