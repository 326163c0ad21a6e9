"""A server's data goes 30 days after it removes the bot."""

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

    async def _sweep(self) -> None:
        while True:
            try:
                await self._call_the_roll()
                for guild in await self.store.servers.purge(self.services.shards, self.hall.clock.now()):
                    log.info("Deleted the data of server %s, which removed the bot 30 days ago", guild)
            except StorageError as error:
                log.error("Departed servers could not be cleared, and will be tried again in an hour: %s", error)
            await self.hall.clock.sleep(_SWEEP_EVERY)

    async def _call_the_roll(self) -> None:
        """Catch up with servers that left or came back unheard. One that is in an outage is still in the cache."""
        for guild, left_at in (await self.store.servers.known(self.services.shards)).items():
            present = self.courier.client.get_guild(guild) is not None
            if present and left_at is not None:
                await self.store.servers.returned(guild)
            elif not present and left_at is None:
                await self.store.servers.left(guild, self.hall.clock.now())
