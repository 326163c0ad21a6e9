"""My games: what `/durak hand` shows away from a table, and `leave` and `end` in the bot's DM."""

from contextlib import suppress

import discord

from bot.delivery.transport import places
from bot.runtime.saved_state import UNREADABLE
from bot.tables import Phase, Table, table_view_of
from bot.tables.service.saving import restored
from bot.ui.ids import IdFields
from bot.ui.screens.people import my_games
from bot.ui.screens.people.my_games import ListedGame, Purpose
from cogs.base import Cog, tap


class MyGamesCog(Cog):
    """Lists a person's open tables in every place. Where the bot is only a visitor, it lists that place's alone."""

    async def answer_if_away(self, interaction: discord.Interaction, purpose: Purpose = Purpose.OPEN) -> bool:
        """Answer with the list and return True, unless the caller has one table here, or no table to list.

        The bot's DM is the place for the list, so there only someone whose one game is in the DM goes straight to it.
        """
        user, place, in_dm = interaction.user.id, places.place_of(interaction), places.in_bot_dm(interaction)
        seated = (table.venue for table in self.tables.in_server(place.guild) if user in table.staying)
        here = [venue.channel for venue in seated if place.channel in venue.channels]
        if not in_dm and (place.channel in here or len(here) == 1):
            return False
        games = await self.sender.defer_if_slow(interaction, self._games(interaction, purpose))
        if (here and len(games) == 1) if in_dm else not games:
            return False
        await self.reply(interaction, my_games.screen(self.display(interaction), games, 0, purpose))
        return True

    @tap("games")
    async def turn_page(self, interaction: discord.Interaction, fields: IdFields) -> None:
        page, purpose = fields.number(), fields.read(Purpose)
        games = await self.sender.defer_if_slow(interaction, self._games(interaction, purpose), in_place=True)
        await self.show(interaction, my_games.screen(self.display(interaction), games, page, purpose))

    async def _games(self, interaction: discord.Interaction, purpose: Purpose) -> list[ListedGame]:
        """Find the caller's tables in storage, since some may be another process's."""
        user, place, tables = interaction.user.id, places.place_of(interaction), []
        for stored in await self.store.tables.holding(user):
            if place.has_guests and stored.guild != place.guild:
                continue
            with suppress(*UNREADABLE):  # its own process sets a damaged one aside
                tables.append(self.tables.get(stored.id) or restored(stored.decode()))
        listed = (self._listed(interaction, table) for table in tables if table.phase is not Phase.CLOSED)
        return [g for g in listed if user in g.seen.table.staying or (g.invited_until and purpose is Purpose.OPEN)]

    def _listed(self, interaction: discord.Interaction, table: Table) -> ListedGame:
        user, same_place = interaction.user.id, table.venue.guild == places.place_of(interaction).guild
        server = None if same_place else self.sender.client.get_guild(table.venue.guild)
        until = next((hold.until for hold in table.guest_list.held_seats if hold.user == user and hold.by), None)
        visits = places.in_bot_dm(interaction) and (table.venue.has_bot or not until)
        opens_here = table.night is None and (same_place or visits)
        stalled = not until and table.deadline is not None and table.deadline < self.clock.now()
        return ListedGame(table_view_of(table, user), server.name if server else None, opens_here, until, stalled)
