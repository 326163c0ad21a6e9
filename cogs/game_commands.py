"""The four commands that act on whatever is being played in the channel: a table or a night."""

import discord

from bot.delivery.transport import places
from bot.nights import Night
from bot.ui.screens.people.my_games import Purpose
from cogs.base import Cog, Services, channel_of, command
from cogs.nights.organising import NightOrganisingCog
from cogs.nights.playing import NightPlayingCog
from cogs.people.my_games import MyGamesCog
from cogs.tables.leaving import LeavingCog
from cogs.tables.play import PlayCog


class GameCommandsCog(Cog):
    """Hands `/durak hand`, `table`, `leave` and `end` to the cog of the table or night that is meant."""

    def __init__(
        self,
        services: Services,
        play: PlayCog,
        leaving: LeavingCog,
        at_night: NightPlayingCog,
        organising: NightOrganisingCog,
        my_games: MyGamesCog,
    ) -> None:
        super().__init__(services)
        self._play, self._leaving, self._at_night, self._organising = play, leaving, at_night, organising
        self._my_games = my_games

    @command()
    async def hand(self, interaction: discord.Interaction) -> None:
        night = self._night_meant(interaction)
        if not (night and night.includes(interaction.user.id)) and await self._my_games.answer_if_away(interaction):
            return
        await (self._at_night.show_hand(interaction, night) if night else self._play.open_hand_here(interaction))

    @command()
    async def table(self, interaction: discord.Interaction) -> None:
        night = self._night_meant(interaction, even_if_planned=False)
        await (self._at_night.repost(interaction, night) if night else self._play.repost(interaction))

    @command()
    async def leave(self, interaction: discord.Interaction) -> None:
        if places.in_bot_dm(interaction) and await self._my_games.answer_if_away(interaction, Purpose.LEAVE):
            return
        night = self._night_meant(interaction)
        await (self._at_night.choose_what_to_leave(interaction, night) if night else self._leaving.leave(interaction))

    @command()
    async def end(self, interaction: discord.Interaction) -> None:
        if places.in_bot_dm(interaction) and await self._my_games.answer_if_away(interaction, Purpose.END):
            return
        night = self._night_meant(interaction, even_if_planned=False)
        await (self._organising.choose_what_to_end(interaction, night) if night else self._leaving.end(interaction))

    def _night_meant(self, interaction: discord.Interaction, *, even_if_planned: bool = True) -> Night | None:
        """Return the night that a command is about, or None if it is about a table.

        A night that the caller is playing comes first, then their own table, then a night that they have signed up for
        (one with a start time only `even_if_planned`), then the channel's table, and last any other night.
        """
        here, table = self.nights.in_channel(channel_of(interaction)), self.table_here(interaction)
        user = interaction.user.id
        own = next((night for night in here if night.includes(user)), None)
        if table and table.night is None and not (own and own.running):
            at_table = user in (*table.people, *table.guest_list.awaited)
            if own is None or at_table or (own.plan.starts is not None and not even_if_planned):
                return None
        return self.night_for(interaction, (own or here[0]).id) if here else None
