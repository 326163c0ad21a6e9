"""`/durak settings`: a person's own preferences."""

import discord

from bot.delivery.transport import places
from bot.storage import Preferences
from bot.ui.ids import IdFields
from bot.ui.screens.people import settings
from cogs.base import Cog, command, guild_of, tap


class SettingsCog(Cog):
    """Shows the panel of preferences, and stores each choice."""

    @command()
    async def settings(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, None)

    @tap("settings")
    async def open(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._show(interaction, None)

    @tap("prefer")
    async def choose(self, interaction: discord.Interaction, fields: IdFields) -> None:
        name = settings.SETTINGS[fields.read(settings.SETTINGS.index)]
        on, user = bool(fields.picked(settings.VALUES.index)), interaction.user.id
        if name == settings.CALLS:
            places.require_bot(interaction)
            await self.store.pings.set_on_call(guild_of(interaction), user, on)
            self.messages.recount_calls(guild_of(interaction))
        else:
            await self.store.people.choose(user, name, on)
        await self._show(interaction, name)

    async def _show(self, interaction: discord.Interaction, changed: str | None) -> None:
        await self.sender.preferences.refresh()
        user, here = interaction.user.id, places.place_of(interaction)
        on_call = await self.store.pings.is_on_call(here.guild, user) if here.has_bot else None
        chosen = self.sender.preferences.get(user) or Preferences()
        answer = self.show if changed else self.reply
        await answer(interaction, settings.screen(self.words(interaction), chosen, on_call, changed))
