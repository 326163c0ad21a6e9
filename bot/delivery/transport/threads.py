"""Opens a thread for a table or finds its old one, and tells what kind of thread a channel is."""

import logging
from functools import partial
from typing import Final

import discord

from bot.delivery.transport import permissions, places
from bot.delivery.transport.errors import FAULTS, describe_error, is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender
from bot.runtime.refusals import Refusal, Refused
from bot.ui import names
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

A_WEEK: Final = 10080  # minutes; the longest that Discord keeps a quiet thread open


def possible(interaction: discord.Interaction) -> bool:
    """Say whether this channel can hold the bot's threads. A thread cannot, nor can a voice channel's chat."""
    return places.place_of(interaction).has_bot and isinstance(interaction.channel, discord.TextChannel)


def is_private(interaction: discord.Interaction) -> bool:
    """Say whether this is a private thread, which a mention lets a person into."""
    return isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()


def may_add_people(interaction: discord.Interaction) -> bool:
    """Say whether this person could bring someone here themselves. A private thread can leave that to moderators."""
    channel = interaction.channel
    closed = isinstance(channel, discord.Thread) and channel.is_private() and not channel.invitable
    return not closed or interaction.permissions.manage_threads or interaction.permissions.administrator


async def create(channel: discord.TextChannel, name: str) -> discord.Thread:
    """Create a public thread. Do not retry it: a thread has no nonce, so a lost reply would make two."""
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    return await channel.create_thread(name=name, type=kind, auto_archive_duration=A_WEEK)


async def open_for(sender: Sender, interaction: discord.Interaction, language: str) -> int:
    """Open the host's thread, and return its id. It can be slow, so call it through `Sender.defer_if_slow`."""
    channel = interaction.channel
    assert isinstance(channel, discord.TextChannel)
    permissions.require(interaction, permissions.FOR_NEW_THREAD, sender.display(interaction).words)
    host = names.NamedUser(interaction.user.id, interaction.user.display_name, interaction.user.name)
    name = Translator(language)("thread-name", host=names.distinct_labels([host])[host.user])
    try:
        await sender.request_queue.turn(Urgency.FIRST)
        thread = await create(channel, name)
    except FAULTS as error:
        log.warning("Channel %s: a thread was not opened (%s)", channel.id, describe_error(error))
        raise Refused(Refusal.NO_THREAD) from None
    return thread.id


async def require_usable(sender: Sender, guild: int, channel_id: int, allowed: tuple[int, ...]) -> None:
    """Refuse unless a table may open again in a thread or channel, for a tap that was made somewhere else."""
    try:  # an archived thread is not cached
        channel = await sender.queued(Urgency.FIRST, partial(sender.client.fetch_channel, channel_id))
        if not isinstance(channel, discord.Thread | discord.abc.GuildChannel) or channel.guild.id != guild:
            raise Refused(Refusal.PLACE_GONE)
        granted = channel.permissions_for(channel.guild.me)
    except (discord.HTTPException, discord.ClientException) as error:
        if is_transient(error):
            raise
        raise Refused(Refusal.PLACE_GONE) from None
    thread = channel if isinstance(channel, discord.Thread) else None
    if allowed and channel_id not in allowed and not (thread and thread.parent_id in allowed):
        raise permissions.not_allowed(allowed)
    needed = permissions.IN_THREAD if thread else permissions.IN_CHANNEL
    if (thread and thread.locked) or not all(getattr(granted, name) for name in needed):
        raise Refused(Refusal.PLACE_GONE)
