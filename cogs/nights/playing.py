"""The buttons of everyone at a night: signing up, beginning, getting ready, watching and leaving."""

import discord

from bot.delivery.nights.messages import NightMessages
from bot.nights import attendance
from bot.ui.ids import Fields
from bot.ui.screens.nights import organising
from bot.ui.screens.nights.private import NEWS, STANDINGS
from cogs.base import channel_of, guild_of, is_private, person_of, tap
from cogs.nights.base import NightCog


class NightPlaying(NightCog):
    @tap("signup")
    async def sign_up(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self.tables.require_unbarred(guild_of(interaction), interaction.user.id)
        async with self.answering(interaction, self.night_stage(interaction, night_id := fields.number())):
            await self.programme.sign_up(night_id, person_of(interaction))

    @tap("begin", "night-begin-early")
    async def begin(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, night_id := fields.number())
        if fields.verb == "begin" and attendance.is_early(stage.seen.night, self.tables.clock.now()):
            attendance.require_organiser(stage.seen.night, interaction.user.id, moderator=False)
            await self.sender.reply(interaction, lambda: organising.early(self.display(interaction).words, stage.seen))
            return
        async with self.answering(interaction, stage):
            await self.programme.apply(night_id, attendance.begin, interaction.user.id)

    @tap("hand:night")
    async def my_cards(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self.show_hand(interaction, self.night_stage(interaction, fields.number()), NEWS)

    @tap("ready:night")
    async def ready(self, interaction: discord.Interaction, fields: Fields) -> None:
        async with self.answering(interaction, self.night_stage(interaction, night_id := fields.number())):
            await self.programme.apply(night_id, attendance.ready, interaction.user.id, fields.number())

    @tap("night-watch")
    async def watch(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, fields.number())
        await self.show_hand(interaction, stage, next((s.id for s in stage.seen.night.tables if not s.done), STANDINGS))

    @tap("night-show")
    async def show(self, interaction: discord.Interaction, fields: Fields) -> None:
        stage = self.night_stage(interaction, fields.number())
        await self.show_hand(interaction, stage, fields.number() if fields else fields.picked(int))

    @tap("night-leave")
    async def leave(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._leave(interaction, self.night_stage(interaction, fields.number()))

    async def choose_what_to_leave(self, interaction: discord.Interaction, likeliest: NightMessages) -> None:
        """For `/durak leave`, which does not say which of the channel's nights is meant."""
        here = self.programme.in_channel(channel_of(interaction))
        theirs = [night for night in here if night.includes(interaction.user.id)]
        if len(theirs) < 2:
            await self._leave(interaction, likeliest)
            return
        words, zone = self.display(interaction).words, await self.zone(interaction)
        question = organising.which(words, "night-which.leave", "night-leave", theirs, zone)
        await self.sender.reply(interaction, lambda: question)

    async def _leave(self, interaction: discord.Interaction, stage: NightMessages) -> None:
        night = await self.programme.apply(stage.seen.night.id, attendance.leave, interaction.user.id)
        key = "night-left.played" if night.entrant(interaction.user.id) else "night-left"
        if is_private(interaction):
            await self.sender.update(interaction, lambda: organising.said(self.display(interaction).words(key)))
        else:
            await self.say(interaction, key)
