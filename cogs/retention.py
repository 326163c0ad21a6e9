"""Forgets what has gone: a deleted channel at once, and a server's data 30 days after it removes the bot."""

import asyncio
import logging

import discord

from bot.storage import StorageError
from cogs.base import Cog

log = logging.getLogger(__name__)

_SWEEP_EVERY = 3600  # seconds


class Retention(Cog):
    _sweeper: asyncio.Task[None] | None = None

    @Cog.listener()
    async def on_ready(self) -> None:
        """No sooner, since until now every server would seem to be gone."""
        if self._sweeper is None:
            self._sweeper = self.services.tasks.start(self._sweep())

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.servers.left(guild.id, self.hall.clock.now())

    @Cog.listener()
    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.servers.returned(guild.id)
        await self._forget_channels(guild)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._forget_channels(channel.guild)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        """At start-up the sweep does this, with one query for all servers."""
        if self.courier.client.is_ready():
            await self._forget_channels(guild)

    async def _forget_channels(self, guild: discord.Guild) -> None:
        """A channel hidden from the bot is still in the cache, but those of a server in an outage may not be."""
        allowed = (await self.store.servers.settings(guild.id)).channels
        if not guild.unavailable and (gone := [channel for channel in allowed if guild.get_channel(channel) is None]):
            await self.store.servers.forget_channels(guild.id, gone, self.hall.clock.now())

    async def _sweep(self) -> None:
        while True:
            try:
                await self._call_the_roll()
                await self.store.pings.forget_old(self.hall.clock.now())
                await self.store.tables.forget_old_company(self.hall.clock.now())
                for guild in await self.store.servers.with_channels(self.services.shards):
                    if server := self.courier.client.get_guild(guild):
                        await self._forget_channels(server)
                for guild in await self.store.servers.purge(self.services.shards, self.hall.clock.now()):
                    log.info("Deleted the data of server %s, which removed the bot 30 days ago", guild)
            except StorageError as error:
                log.error(
                    "Departed servers and channels could not be cleared, and will be tried again in an hour: %s", error
                )
            await self.hall.clock.sleep(_SWEEP_EVERY)

    async def _call_the_roll(self) -> None:
        """Catch up with servers that left or came back unheard. One that is in an outage is still in the cache."""
        for guild, left_at in (await self.store.servers.known(self.services.shards)).items():
            present = self.courier.client.get_guild(guild) is not None
            if present and left_at is not None:
                await self.store.servers.returned(guild)
            elif not present and left_at is None:
                await self.store.servers.left(guild, self.hall.clock.now())
