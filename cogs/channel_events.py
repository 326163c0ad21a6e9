"""What happens in the channel of a table or night: chat that buries it, and moderators who delete things."""

import discord

from cogs.base import Cog


class ChannelEventsCog(Cog):
    """Passes the gateway's news of channels on to the live messages."""

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        """Count chat. Tables and pings do not count, since they come and go, but a public leaderboard does."""
        own = message.author == self.sender.client.user and message.interaction_metadata is None
        if self.sender.client.user in message.mentions:  # which adds the bot to a private thread
            self.messages.let_into(message.channel.id)
        if not own and not message.flags.ephemeral:
            self.messages.chat_posted(message.channel.id, message.id)

    @Cog.listener()
    async def on_thread_join(self, thread: discord.Thread) -> None:
        self.messages.let_into(thread.id)

    @Cog.listener()
    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        self.messages.messages_deleted(event.channel_id, {event.message_id})

    @Cog.listener()
    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        self.messages.messages_deleted(event.channel_id, event.message_ids)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self.messages.abandon(guild.id)

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self.messages.abandon(channel.guild.id, channel.id)

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self.messages.abandon(event.guild_id, event.thread_id)
