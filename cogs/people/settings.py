"""`/durak settings`. Everyone's choices are kept in memory, so that drawing a screen never reads the database."""

import asyncio
from contextlib import suppress

import discord

from bot.storage import Preferences, StorageError
from bot.ui.ids import Fields
from bot.ui.screens.people import settings
from cogs.base import Cog, Services, command, guild_of, tap

_ASK_EVERY = 2  # seconds, for a choice that was made through another process


class Settings(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._revision = 0
        self._reading = asyncio.Lock()

    async def cog_load(self) -> None:
        await self.catch_up()
        if self.services.shards.share < 1:
            self.services.tasks.repeat("Following people's settings", self._follow, after=_ASK_EVERY)

    @command()
    async def settings(self, interaction: discord.Interaction) -> None:
        await self._show(interaction, None)

    @tap("prefer")
    async def choose(self, interaction: discord.Interaction, fields: Fields) -> None:
        name = settings.SETTINGS[fields.read(settings.SETTINGS.index)]
        on, user = bool(fields.picked(settings.VALUES.index)), interaction.user.id
        if name == settings.CALLS:
            await self.store.pings.set_on_call(guild_of(interaction), user, on)
        else:
            await self.store.people.choose(user, name, on)
        await self._show(interaction, name)

    async def catch_up(self) -> None:
        """Take up any change, and redraw the open hands that it affects."""
        async with self._reading:
            if await self.store.people.revision() == self._revision:
                return
            self._revision, chosen = await self.store.people.everyone()
            before, self.sender.preferences = self.sender.preferences, chosen
        for table in self.tables:
            if any(before.get(user) != chosen.get(user) for user in table.people):
                self.presenter.changed(table)

    async def _show(self, interaction: discord.Interaction, changed: str | None) -> None:
        await self.catch_up()
        user = interaction.user.id
        on_call = await self.store.pings.is_on_call(guild_of(interaction), user)
        chosen = self.sender.preferences.get(user, Preferences())
        await self.sender.update(
            interaction, lambda: settings.screen(self.display(interaction).words, chosen, on_call, changed)
        )

    async def _follow(self) -> float:
        with suppress(StorageError):  # the heartbeat reports a database that is down
            await self.catch_up()
        return _ASK_EVERY
