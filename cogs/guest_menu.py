"""The menu of people who have no commands."""

import discord

from bot.runtime.refusals import Refusal, Refused
from bot.ui.ids import IdFields
from bot.ui.screens.people import menu
from cogs.base import Cog, Services, tap
from cogs.tables.leaving import LeavingCog


class MenuCog(Cog):
    """Opens the menu, and hands its Leave and its vote to the handlers of those commands."""

    def __init__(self, services: Services, leaving: LeavingCog) -> None:
        super().__init__(services)
        self._leaving = leaving

    @tap("menu")
    async def open(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if table := self.table_here(interaction):
            self.table_for(interaction, table.id)
        await self.reply(interaction, menu.screen(self.words(interaction), table, interaction.user.id))

    @tap("menu:leave")
    async def leave(self, interaction: discord.Interaction, fields: IdFields) -> None:
        self._require_here(interaction, fields.number())
        await self._leaving.leave(interaction)

    @tap("menu:end")
    async def end(self, interaction: discord.Interaction, fields: IdFields) -> None:
        self._require_here(interaction, fields.number())
        await self._leaving.end(interaction)

    def _require_here(self, interaction: discord.Interaction, table_id: int) -> None:
        """Refuse a menu that was opened at an earlier table."""
        if (table := self.table_here(interaction)) is None or table.id != table_id:
            raise Refused(Refusal.TABLE_CLOSED)
