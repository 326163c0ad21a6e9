"""What happens around a table in its channel: chat that buries it, and moderators who delete it."""

import discord

from cogs.base import Cog, Services


class Channel(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._unavailable: set[int] = set()  # servers that are in an outage of Discord's

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Tables and reminders do not count, since they come and go. A public leaderboard does."""
        own = message.author == self.sender.client.user and message.interaction_metadata is None
        if self.sender.client.user in message.mentions:  # which adds the bot to a private thread
            self.presenter.admitted(message.channel.id)
        if not own and not message.flags.ephemeral:
            self.presenter.heard(message.channel.id, message.id)

    @Cog.listener()
    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._unavailable.add(guild.id)
        for table in self.tables.in_server(guild.id):
            self.tables.outage_began(table.id, self)

    @Cog.listener()
    async def on_guild_available(self, guild: discord.Guild) -> None:
        if guild.id in self._unavailable:
            self._unavailable.remove(guild.id)
            for table in self.tables.in_server(guild.id):
                self.tables.outage_ended(table.id, self)

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.presenter.admitted(thread.id)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.presenter.deleted(event.channel_id, {event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.presenter.deleted(event.channel_id, event.message_ids)
