"""A hand in a table's channel, which offers Call players to a host who is alone."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

import discord

from bot.delivery.messages.hand import Hand
from bot.delivery.transport import threads
from bot.storage import StorageError
from bot.tables import Table
from bot.tables.gathering import calls


class TableHand(Hand):
    """Counts whom a call would reach before each time that it draws a lone host's lobby."""

    def __init__(self, reach: Callable[[Table], Awaitable[int]], *arguments: Any) -> None:
        super().__init__(*arguments)
        self._reach, self._private_thread = reach, False

    async def answer(self, interaction: discord.Interaction, *, in_place: bool, even_if_buried: bool = False) -> None:
        if table := self._lone_lobby():
            self._private_thread = threads.is_private(interaction)
            await self._count(table)
        await super().answer(interaction, in_place=in_place, even_if_buried=even_if_buried)

    async def _write(self) -> None:
        if table := self._lone_lobby():
            await self._count(table)
        await super()._write()

    def _lone_lobby(self) -> Table | None:
        table = self.table
        return table if table and not table.round and table.host == self._user and calls.needs_players(table) else None

    async def _count(self, table: Table) -> None:
        if not self._private_thread:
            with suppress(StorageError):  # the hand is drawn without the offer
                reach = await self._reach(table)
                self.extras = self.extras._replace(reach=reach)
