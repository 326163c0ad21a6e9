"""The buttons of everyone at a night: signing up, beginning, getting ready, watching and leaving."""

import discord

from bot.delivery.transport import permissions
from bot.nights import Night, attendance, night_view_of
from bot.tables import Phase
from bot.ui.ids import IdFields
from bot.ui.screens.nights import organising
from bot.ui.screens.nights.private import STANDINGS
from cogs.base import channel_of, guild_of, is_private, person_of, tap
from cogs.nights.base import NightCog


class NightPlayingCog(NightCog):
    """Answers a member's taps at a night, apart from their cards, which are played as at any table."""

    @tap("signup")
    async def sign_up(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self.tables.require_unbarred(guild_of(interaction), interaction.user.id)
        async with self.answering(interaction, night := self.night_for(interaction, fields.number())):
            await self.nights.sign_up(night.id, person_of(interaction))

    @tap("begin", "night-begin-early")
    async def begin(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night = self.night_for(interaction, fields.number())
        if fields.verb == "begin" and attendance.is_early(night, self.clock.now()):
            attendance.require_organiser(night, interaction.user.id, moderator=False)
            await self.reply(interaction, organising.early(self.words(interaction), night_view_of(night)))
            return
        async with self.answering(interaction, night):
            await self.nights.apply(night.id, attendance.begin, interaction.user.id)

    @tap("hand:night")
    async def my_cards(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self.show_hand(interaction, self.night_for(interaction, fields.number()))

    @tap("ready:night")
    async def ready(self, interaction: discord.Interaction, fields: IdFields) -> None:
        async with self.answering(interaction, night := self.night_for(interaction, fields.number())):
            await self.nights.apply(night.id, attendance.ready, interaction.user.id, fields.number())

    @tap("night-watch")
    async def watch(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night = self.night_for(interaction, fields.number())
        showing = next((each.id for each in night.round_games if not each.done), STANDINGS)
        await self.show_hand(interaction, night, showing)

    @tap("night-show")
    async def switch_view(self, interaction: discord.Interaction, fields: IdFields) -> None:
        night = self.night_for(interaction, fields.number())
        await self.show_hand(interaction, night, fields.number() if fields else fields.picked(int))

    @tap("night-leave")
    async def leave(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._leave(interaction, self.night_for(interaction, fields.number()))

    async def answer_old_cards(self, interaction: discord.Interaction, table_id: int) -> bool:
        """Answer a tap on the cards of a night's finished game with the night's news. Return False for any other."""
        if (table := self.tables.get(table_id)) and table.phase is Phase.PLAYING:
            return False
        for night in self.nights.in_channel(channel_of(interaction)):
            if any(each.id == table_id for each in night.games):
                await self.show_hand(interaction, self.night_for(interaction, night.id))
                return True
        return False

    async def repost(self, interaction: discord.Interaction, night: Night) -> None:
        """Move the night's public message to the bottom of the channel."""
        permissions.require(interaction, permissions.to_post(interaction), self.words(interaction))
        public = self.messages.of_night(night).public
        try:
            await self.say(interaction, "night-reposted")
        finally:
            public.repost()

    async def choose_what_to_leave(self, interaction: discord.Interaction, likeliest: Night) -> None:
        """Answer `/durak leave`, which does not say which of the channel's nights is meant."""
        here = self.nights.in_channel(channel_of(interaction))
        if len(theirs := [night for night in here if night.includes(interaction.user.id)]) < 2:
            await self._leave(interaction, likeliest)
        else:
            words, zone = self.words(interaction), await self.zone(interaction)
            await self.show(interaction, organising.which(words, "night-which.leave", "night-leave", theirs, zone))

    async def _leave(self, interaction: discord.Interaction, night: Night) -> None:
        night = await self.nights.apply(night.id, attendance.leave, interaction.user.id)
        key = "night-left.played" if night.entrant(interaction.user.id) else "night-left"
        if is_private(interaction):
            await self.show(interaction, organising.said(self.words(interaction)(key)))
        else:
            await self.say(interaction, key)
