"""Keeps an open guide true while a lobby's host changes the rules."""

from collections.abc import Sequence

import discord

from bot.delivery.messages.writer import Writer
from bot.delivery.transport.sender import Sender
from bot.delivery.transport.tokens import TOKEN_LIFE
from bot.engine import HouseRules
from bot.tables import Phase, Table
from bot.tables.events import Event
from bot.tasks import Tasks
from bot.ui.components import Screen
from bot.ui.screens.people import guide


class OpenGuides:
    """Redraws each reader's latest guide, for as long as its token lasts."""

    def __init__(self, sender: Sender, tasks: Tasks) -> None:
        self._sender, self._tasks = sender, tasks
        self._by_table: dict[int, dict[int, _OpenGuide]] = {}

    def shown(self, drawn: Table, page: str, interaction: discord.Interaction, table: Table) -> None:
        """Follow a guide that has just been `drawn` from a table, which may have changed meanwhile."""
        if table.phase is Phase.LOBBY:
            reader = _OpenGuide(drawn, page, interaction, self._sender, self._tasks)
            self._by_table.setdefault(table.id, {})[interaction.user.id] = reader
            reader.follow(table)

    def table_changed(self, table: Table, events: Sequence[Event]) -> None:
        for reader in self._by_table.get(table.id, {}).values():
            reader.follow(table)
        if table.phase is not Phase.LOBBY:
            self._by_table.pop(table.id, None)


class _OpenGuide(Writer):
    def __init__(self, table: Table, page: str, interaction: discord.Interaction, sender: Sender, tasks: Tasks) -> None:
        super().__init__(f"Table {table.id}", tasks, sender.clock)
        self._sender, self._interaction, self._table, self._page = sender, interaction, table, page
        self._shown, self._expires = _rules_of(table), self._clock.now() + TOKEN_LIFE

    def follow(self, table: Table) -> None:
        self._table = table
        self.wake()

    async def _write(self) -> None:
        interaction, table = self._interaction, self._table
        if self._shown == _rules_of(table) or self._clock.now() >= self._expires:
            return

        def draw() -> Screen:
            return guide.screen(self._sender.display(interaction), table.setup, len(table.seats), self._page, table.id)

        try:
            await self._sender.deliver(
                draw(), draw, lambda each: each.edit_by_token(interaction), interaction.channel_id
            )
        except discord.HTTPException as error:
            if error.status not in (401, 403, 404):
                raise
            self._expires = 0
        self._shown = _rules_of(table)


def _rules_of(table: Table) -> tuple[HouseRules, int]:
    return table.setup.house, table.setup.house.deck_size(len(table.seats))
