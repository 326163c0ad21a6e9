"""Finds out whether someone may still play in a server. Members are not cached, so each check asks Discord."""

import discord

from bot.delivery.transport import internals
from bot.delivery.transport.errors import is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender
from bot.storage import Store


async def fetch(sender: Sender, guild: int, user: int, urgency: Urgency) -> discord.Member | None:
    """Return the member, or None if they or the bot have left the server. A fault that may pass is raised."""
    try:
        return await sender.queued(urgency, lambda: internals.fetch_member(sender.client, guild, user))
    except discord.HTTPException as error:
        if is_transient(error):
            raise
        return None


async def may_play(sender: Sender, store: Store, guild: int, user: int) -> bool:
    """Say whether someone is still in the server, and not barred there. A fault that may pass is raised."""
    if await store.servers.is_barred(guild, user):
        return False
    return await fetch(sender, guild, user, Urgency.IN_TURN) is not None
