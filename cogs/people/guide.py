"""`/durak rules` and How to play."""

import discord

from bot.delivery.tables.guides import OpenGuides
from bot.tables import Setup, Table
from bot.ui.ids import IdFields
from bot.ui.screens.people import guide
from cogs.base import Cog, Services, command, guild_of, tap


class GuideCog(Cog):
    """Shows the guide for the rules of the table here, or else for the server's."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._guides = OpenGuides(self.sender, services.tasks)
        self.tables.subscribe(self._guides.table_changed)

    @command()
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._open(interaction, self.table_here(interaction))

    @tap("learn")
    async def learn(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._open(interaction, self.table_here(interaction))

    @tap("guide")
    async def how_to_play(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._open(interaction, self.tables.get(fields.number()))

    @tap("lesson")
    async def turn_page(self, interaction: discord.Interaction, fields: IdFields) -> None:
        page, carried = guide.read(fields)
        table = self.table_here(interaction)
        setup = table.setup if table else carried or await self._servers_default(interaction)
        from_server = table is None and carried is None
        await self.sender.update(
            interaction, lambda: guide.screen(self.display(interaction), setup, page, from_server=from_server)
        )
        self._follow_rules(interaction, table, page)

    async def _open(self, interaction: discord.Interaction, table: Table | None) -> None:
        if table and table.venue.guild == guild_of(interaction):
            setup = table.setup
            await self.mark_present(interaction, table.id)
        else:
            table, setup = None, await self._servers_default(interaction)
        page = guide.PAGES[0]
        await self.sender.reply(
            interaction, lambda: guide.screen(self.display(interaction), setup, page, from_server=table is None)
        )
        self._follow_rules(interaction, table, page)

    async def _servers_default(self, interaction: discord.Interaction) -> Setup:
        return Setup.from_json((await self.store.servers.settings(guild_of(interaction))).setup)

    def _follow_rules(self, interaction: discord.Interaction, drawn: Table | None, page: str) -> None:
        if drawn and (table := self.tables.get(drawn.id)):
            self._guides.shown(table, interaction, page, drawn.setup)
