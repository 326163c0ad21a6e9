"""The parts that every live message needs."""

import hashlib
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from typing import TypeVar

import discord

from bot.delivery.messages.sent_message import ChannelMessage
from bot.delivery.transport.errors import UNKNOWN_MESSAGE
from bot.delivery.transport.inboxes import Inboxes
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.scroll_depth import ScrollDepth
from bot.delivery.transport.sender import Sender
from bot.runtime.clock import Clock
from bot.runtime.outages import OutageLedger
from bot.tasks import Tasks

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class DeliveryContext:
    """The parts that all live messages share."""

    sender: Sender
    scroll_depth: ScrollDepth
    tasks: Tasks
    outages: OutageLedger
    game_clock: Clock  # the one that deadlines go by. Waits go by the sender's
    edit_gap: float  # seconds between two edits of one table
    inboxes: Inboxes

    def server_name(self, guild: int) -> str:
        """Return a server's name, which is empty for a moment after a start."""
        server = self.sender.client.get_guild(guild)
        return (server and server.name) or ""

    def channel(self, channel: int) -> discord.PartialMessageable:
        return self.sender.client.get_partial_messageable(channel)

    async def post_once(self, post: Callable[[str], Awaitable[T]], *identity: object) -> T:
        """Post with the nonce of this identity, or with a new one if Discord says that its message was deleted."""
        try:
            return await post(nonce(*identity))
        except discord.HTTPException as error:
            if error.code != UNKNOWN_MESSAGE:
                raise
        return await post(nonce(*identity, self.sender.clock.now()))

    async def delete(self, channel: int, message: int, urgency: Urgency) -> None:
        """Delete a message, unless it is gone already or out of the bot's reach."""
        await self.sender.request_queue.turn(urgency)
        self.scroll_depth.deleted(channel, {message})
        try:
            await self.sender.request(ChannelMessage(self.sender, channel, message).delete)
        except discord.HTTPException as error:
            if error.status not in (400, 403, 404):
                raise


def nonce(*identity: object) -> str:
    """Make the nonce of a post. It is the same at every attempt, so that Discord makes only one message."""
    return hashlib.blake2b(repr(identity).encode(), digest_size=12).hexdigest()
