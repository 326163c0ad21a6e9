"""Forgets what has gone: a deleted channel at once, and the data of a place without the bot in time."""

import asyncio

import discord

from bot.jobs.base import Job

_SWEEP_EVERY = 3600  # seconds


class RetentionJob(Job):
    """Follows servers and channels as they come and go, and sweeps every hour for what was missed."""

    _sweeper: asyncio.Task[None] | None = None

    async def on_ready(self) -> None:
        """Start the sweep. Before READY the cache is empty, and every server would seem to be gone."""
        if self._sweeper is None:
            self._sweeper = self.tasks.repeat("The hourly sweep", self._sweep)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.store.servers.left(guild.id, self.clock.now())

    async def on_guild_join(self, guild: discord.Guild) -> None:
        await self.store.servers.returned(guild.id)
        await self._forget_channels(guild)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._forget_channels(channel.guild)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        """Forget channels that were deleted during an outage. At start-up the sweep does it for all servers."""
        if self.bot.is_ready():
            await self._forget_channels(guild)

    async def _forget_channels(self, guild: discord.Guild) -> None:
        """Drop deleted channels from the allowed ones. A hidden one is still cached, but not one in an outage."""
        allowed = (await self.store.servers.settings(guild.id)).channels
        if not guild.unavailable and (gone := [channel for channel in allowed if guild.get_channel(channel) is None]):
            await self.store.servers.forget_channels(guild.id, gone, self.clock.now())

    async def _sweep(self) -> float:
        now, contained = self.clock.now, self.tasks.contained
        with contained("Noting which servers have left"):
            await self._note_departures()
        with contained("Forgetting old pings"):
            await self.store.pings.forget_old(now())
        with contained("Forgetting who played together"):
            await self.store.tables.forget_old_rematches(now())
        with contained("Forgetting deleted channels"):
            for guild in await self.store.servers.with_channels(self.shards):
                if server := self.bot.get_guild(guild):
                    with contained(f"Server {guild}: forgetting deleted channels"):
                        await self._forget_channels(server)
        with contained("Deleting the data of departed servers"):
            present = {guild.id for guild in self.bot.guilds}  # in case a return could not be saved
            await self.store.servers.purge(self.shards, now(), spared=present)
        return _SWEEP_EVERY

    async def _note_departures(self) -> None:
        """Catch up with servers that left or came back unheard. One that is in an outage is still in the cache."""
        for guild, left_at in (await self.store.servers.known(self.shards)).items():
            present = self.bot.get_guild(guild) is not None
            with self.tasks.contained(f"Server {guild}: noting whether it has left"):
                if present and left_at is not None:
                    await self.store.servers.returned(guild)
                elif not present and left_at is None:
                    await self.store.servers.left(guild, self.clock.now())
