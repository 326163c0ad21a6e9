"""`/durak rules` and How to play."""

from functools import partial

import discord

from bot.tables import Setup, Table
from bot.ui import options
from bot.ui.ids import Fields
from bot.ui.screens import guide
from cogs.base import Cog, command, guild_of, tap


class Guide(Cog):
    @command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._open(interaction, self.table_here(interaction))

    @tap("guide")
    async def how_to_play(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._open(interaction, self.hall.get(fields.number()))

    @tap("lesson")
    async def turn_page(self, interaction: discord.Interaction, fields: Fields) -> None:
        page, setup = guide.PAGES[fields.read(guide.PAGES.index)], Setup()
        for name in guide.FOLLOWED:
            setup = fields.read(partial(options.find(name)[1].set, setup))
        await self.courier.update(interaction, lambda: guide.screen(self.look(interaction), setup, page))

    async def _open(self, interaction: discord.Interaction, table: Table | None) -> None:
        if table and table.place.guild == interaction.guild_id:
            setup = table.setup
            await self.visit(interaction, table.id)
        else:
            server = await self.store.servers.settings(guild_of(interaction))
            setup = Setup.from_json(server.setup)
        await self.courier.reply(interaction, lambda: guide.screen(self.look(interaction), setup, guide.PAGES[0]))
