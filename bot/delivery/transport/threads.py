"""A thread for a table of its own."""

import logging
from typing import Final

import discord

from bot.delivery.transport import permissions
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import FAULTS, TIME_TO_SPARE, Sender, describe_error
from bot.runtime.refusals import Refusal, Refused
from bot.ui import names
from bot.ui.translator import Translator

__all__ = ["A_WEEK", "TIME_TO_SPARE", "is_private", "may_add_people", "open_for", "possible"]

log = logging.getLogger(__name__)

A_WEEK: Final = 10080  # minutes; the longest that Discord keeps a quiet thread open


def possible(interaction: discord.Interaction) -> bool:
    """A thread, or a voice channel's chat, cannot hold threads. The table then stays where it is."""
    return isinstance(interaction.channel, discord.TextChannel)


def is_private(interaction: discord.Interaction) -> bool:
    """Whether this is a private thread, which a mention lets a person into."""
    return isinstance(interaction.channel, discord.Thread) and interaction.channel.is_private()


def may_add_people(interaction: discord.Interaction) -> bool:
    """Whether this person could bring someone here themselves. A private thread can leave that to moderators."""
    channel = interaction.channel
    closed = isinstance(channel, discord.Thread) and channel.is_private() and not channel.invitable
    return not closed or interaction.permissions.manage_threads or interaction.permissions.administrator


async def open_for(sender: Sender, interaction: discord.Interaction, language: str) -> int:
    """Discord can take longer than an answer may, so call it through `Sender.defer_if_slow`."""
    channel = interaction.channel
    assert isinstance(channel, discord.TextChannel)
    permissions.require(interaction, permissions.FOR_NEW_THREAD, sender.display(interaction).words)
    host = names.Named(interaction.user.id, interaction.user.display_name, interaction.user.name)
    name = Translator(language)("thread-name", host=names.apart([host])[host.user])
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    try:
        await sender.request_queue.turn(Urgency.FIRST)
        # Not retried: a thread has no nonce, so a lost reply would make two.
        thread = await channel.create_thread(name=name, type=kind, auto_archive_duration=A_WEEK)
    except FAULTS as error:
        log.warning("Channel %s: a thread was not opened (%s)", channel.id, describe_error(error))
        raise Refused(Refusal.NO_THREAD) from None
    return thread.id
