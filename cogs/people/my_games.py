"""My games: what `/durak hand` shows away from a table."""

from contextlib import suppress

import discord

from bot.storage import StorageError
from bot.tables import Phase, Table, table_view_of
from bot.tables.service.saving import restored
from bot.ui.ids import IdFields
from bot.ui.screens.people import my_games
from bot.ui.screens.people.my_games import ListedGame
from cogs.base import Cog, channel_of, tap


class MyGamesCog(Cog):
    """Lists a person's open tables in every server."""

    async def answer_if_away(self, interaction: discord.Interaction) -> bool:
        """Answer with the list and return True, unless the caller is in a server and has one table here, or none."""
        user, guild, channel = interaction.user.id, interaction.guild_id, channel_of(interaction)
        nearby = self.tables.in_server(guild) if guild else ()
        here = [table.venue.channel for table in nearby if channel in table.venue.channels and user in table.staying]
        if channel in here or len(here) == 1:
            return False
        games = await self.sender.defer_if_slow(interaction, self._games(interaction))
        if games or guild is None:
            await self.reply(interaction, my_games.screen(self.display(interaction), games))
        return bool(games) or guild is None

    @tap("games")
    async def turn_page(self, interaction: discord.Interaction, fields: IdFields) -> None:
        page = fields.number()
        games = await self.sender.defer_if_slow(interaction, self._games(interaction), in_place=True)
        await self.show(interaction, my_games.screen(self.display(interaction), games, page))

    async def _games(self, interaction: discord.Interaction) -> list[ListedGame]:
        """Find the caller's tables in storage, since some may be another process's."""
        user, tables = interaction.user.id, []
        for stored in await self.store.tables.holding(user):
            with suppress(ValueError, LookupError, TypeError, StorageError):  # its own process sets a damaged one aside
                tables.append(self.tables.get(stored.id) or restored(stored.decode()))
        return [self._listed(interaction, t) for t in tables if t.phase is not Phase.CLOSED and user in t.staying]

    def _listed(self, interaction: discord.Interaction, table: Table) -> ListedGame:
        same_server = table.venue.guild == interaction.guild_id
        server = None if same_server else self.sender.client.get_guild(table.venue.guild)
        opens_here = table.night is None and (same_server or interaction.guild_id is None)
        return ListedGame(table_view_of(table, interaction.user.id), server.name if server else None, opens_here)
