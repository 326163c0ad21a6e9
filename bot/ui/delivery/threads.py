"""A thread for a table of its own."""

import asyncio
from typing import Final

import discord

from bot.tables import Refusal, Refused
from bot.ui import names, permissions
from bot.ui.delivery.courier import FAULTS, Courier
from bot.ui.delivery.pacer import Urgency
from bot.ui.words import Words

TIME_TO_SPARE = 2.0  # of the 3 s that the interaction has for its answer
A_WEEK: Final = 10080  # minutes; the longest that Discord keeps a quiet thread open


def possible(interaction: discord.Interaction) -> bool:
    """A thread, or a voice channel's chat, cannot hold threads. The table then stays where it is."""
    return isinstance(interaction.channel, discord.TextChannel)


async def open_for(courier: Courier, interaction: discord.Interaction, language: str) -> int:
    channel = interaction.channel
    assert isinstance(channel, discord.TextChannel)
    permissions.require(interaction, permissions.FOR_NEW_THREAD, courier.look(interaction).words)
    name = Words(language)("thread-name", host=names.plain(interaction.user.display_name))
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    try:
        # Not retried: a thread has no nonce, so a lost reply would make two.
        async with asyncio.timeout(TIME_TO_SPARE):
            await courier.pacer.turn(Urgency.FIRST)
            thread = await channel.create_thread(name=name, type=kind, auto_archive_duration=A_WEEK)
    except FAULTS:
        raise Refused(Refusal.NO_THREAD) from None
    return thread.id
