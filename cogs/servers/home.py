"""`/durak-admin weekly`, and the greeting's button that makes a channel the server's home."""

import asyncio

import discord

from bot.delivery.transport import permissions
from bot.runtime.refusals import Refusal, Refused
from bot.ui.ids import IdFields
from bot.ui.input import time_zones
from bot.ui.screens.servers import admin_changes, home
from bot.ui.translator import language_of
from cogs.base import channel_of, command, tap
from cogs.forms import show_form
from cogs.servers.base import GROUP, AdminCommands, managed


class HomeCommands(AdminCommands):
    """Where the bot posts unasked, how often, and by which clock."""

    @command(group=GROUP)
    async def weekly(self, interaction: discord.Interaction) -> None:
        await self._show_home(interaction)

    @tap("admin-weekly")
    async def set_home(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Change the channel, or how often it gets a post. With no channel yet, a button takes the one it is in."""
        async with self._changing:
            found = await self.store.home.subscription(managed(interaction).id)
            if fields:
                daily = fields.read({home.MORNINGS: True, home.MONDAYS: False, home.OFF: None}.__getitem__)
                channel = None if daily is None else found.channel if found else channel_of(interaction)
            else:
                channel = next(iter(fields.picked_ids()), None)
                daily = found is not None and found.daily_since is not None
            done = await self._subscribe(interaction, channel, daily=bool(daily))
        await self._show_home(interaction, done)

    @tap("admin-home")
    async def adopt_channel(self, interaction: discord.Interaction, fields: IdFields) -> None:
        channel = channel_of(interaction)
        await self._subscribe(interaction, channel, daily=True)
        await self.store.home.acted_on(managed(interaction).id)
        await self._confirm(interaction, self.words(interaction)("changed-mornings", value=f"<#{channel}>"))

    @tap("admin-zone-form")
    async def ask_for_city(self, interaction: discord.Interaction, fields: IdFields) -> None:
        managed(interaction)
        await show_form(interaction, home.zone_form(self.words(interaction)), "zone")

    @tap("admin-zone")
    async def set_zone(self, interaction: discord.Interaction, fields: IdFields) -> None:
        guild = managed(interaction).id
        if (zone := await asyncio.to_thread(time_zones.named, fields.picked(str))) is None:
            raise Refused(Refusal.NO_SUCH_ZONE)
        await self.sender.acknowledge(interaction)
        await self.store.servers.change(guild, interaction.user.id, self.clock.now(), time_zone=zone)
        await self._home.reschedule(guild)
        await self._confirm(interaction, admin_changes.setting(self.words(interaction), "time_zone", None, zone))

    async def _subscribe(self, interaction: discord.Interaction, channel: int | None, *, daily: bool) -> str:
        """Store the choice, and return a line that says what changed."""
        guild, words = managed(interaction), self.words(interaction)
        if channel is not None:
            found = guild.get_channel(channel)
            granted = found.permissions_for(guild.me) if found else discord.Permissions.none()
            if not all(getattr(granted, name) for name in permissions.IN_CHANNEL):
                raise Refused(Refusal.CANNOT_POST_THERE, channel=f"<#{channel}>")
        language, by = language_of(interaction.locale.value), interaction.user.id
        if not await self.store.home.set_channel(guild.id, channel, language, by, self.clock.now(), daily=daily):
            return words("admin-unchanged")
        await self._home.reschedule(guild.id)
        return f"✓ {admin_changes.setting(words, 'mornings' if daily and channel else 'weekly', None, channel)}"

    async def _show_home(self, interaction: discord.Interaction, done: str | None = None) -> None:
        guild, stored = managed(interaction).id, self.store.home
        found, ask = await stored.subscription(guild), not await stored.has_zone(guild)
        screen = home.settings(self.words(interaction), found, self.clock.now(), done, ask_zone=ask)
        await self.show(interaction, screen)

    async def _confirm(self, interaction: discord.Interaction, done: str) -> None:
        guild, stored = managed(interaction).id, self.store.home
        found, ask = await stored.subscription(guild), not await stored.has_zone(guild)
        screen = home.confirmed(self.words(interaction), found, self.clock.now(), f"✓ {done}", ask_zone=ask)
        await self.show(interaction, screen)
