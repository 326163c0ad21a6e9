"""Keeps an open guide true while a lobby's host changes the rules."""

from collections.abc import Sequence

import discord

from bot.delivery.messages.sent_message import TOKEN_LIFE
from bot.delivery.messages.writer import Writer
from bot.delivery.transport.sender import Sender
from bot.tables import Phase, Setup, Table
from bot.tables.events import Event
from bot.tasks import Tasks
from bot.ui.components import Screen
from bot.ui.screens.people import guide


class OpenGuides:
    """Redraws each reader's latest page. An older one, or one whose token is dead, catches up when turned."""

    def __init__(self, sender: Sender, tasks: Tasks) -> None:
        self._sender, self._tasks = sender, tasks
        self._by_table: dict[int, dict[int, _OpenGuide]] = {}

    def shown(self, table: Table, interaction: discord.Interaction, page: str, setup: Setup) -> None:
        """Follow a page that has just been drawn from `setup`, which the table may have changed meanwhile."""
        if table.phase is Phase.LOBBY:
            readers = self._by_table.setdefault(table.id, {})
            reader = readers.setdefault(interaction.user.id, _OpenGuide(table, self._sender, self._tasks))
            reader.turned(interaction, page, setup)
            reader.follow(table.setup)

    def table_changed(self, table: Table, events: Sequence[Event]) -> None:
        for reader in self._by_table.get(table.id, {}).values():
            reader.follow(table.setup)
        if table.phase is not Phase.LOBBY:
            self._by_table.pop(table.id, None)


class _OpenGuide(Writer):
    def __init__(self, table: Table, sender: Sender, tasks: Tasks) -> None:
        super().__init__(f"Table {table.id}", tasks, sender.clock)
        self._sender, self._setup = sender, table.setup

    def turned(self, interaction: discord.Interaction, page: str, setup: Setup) -> None:
        self._interaction, self._page, self._shown = interaction, page, (page, setup.house)
        self._expires = self._clock.now() + TOKEN_LIFE

    def follow(self, setup: Setup) -> None:
        self._setup = setup
        self.wake()

    async def _write(self) -> None:
        interaction, page, setup = self._interaction, self._page, self._setup
        if self._shown == (page, setup.house) or self._clock.now() >= self._expires:
            return

        def draw() -> Screen:
            return guide.screen(self._sender.display(interaction), setup, page)

        try:
            await self._sender.deliver(
                draw(), draw, lambda each: each.edit_by_token(interaction), interaction.channel_id
            )
        except discord.HTTPException as error:
            if error.status not in (401, 403, 404):
                raise
            self._expires = 0
        self._shown = page, setup.house
