"""What every table's writers have in common."""

import hashlib
from dataclasses import dataclass, field

import discord

from bot.delivery.transport.inboxes import ClosedInboxes
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.scroll_depth import ScrollDepth
from bot.delivery.transport.sender import Sender
from bot.tables.service.table_service import TableService
from bot.tasks import Tasks


@dataclass(frozen=True, slots=True)
class DeliveryContext:
    tables: TableService
    sender: Sender
    scroll_depth: ScrollDepth
    tasks: Tasks
    edit_gap: float  # seconds between two edits of one table
    closed_inboxes: ClosedInboxes = field(default_factory=ClosedInboxes)

    def channel(self, channel: int) -> discord.PartialMessageable:
        return self.sender.client.get_partial_messageable(channel)

    async def delete(self, channel: int, message: int, urgency: Urgency) -> None:
        """A message that is gone already, or out of the bot's reach, needs no deleting."""
        await self.sender.request_queue.turn(urgency)
        self.scroll_depth.deleted(channel, {message})
        try:
            await self.sender.request(self.channel(channel).get_partial_message(message).delete)
        except discord.HTTPException as error:
            if error.status not in (400, 403, 404):
                raise


def nonce(*identity: object) -> str:
    """The same for every attempt at one post, even across a restart, so that Discord makes only one message."""
    return hashlib.blake2b(repr(identity).encode(), digest_size=12).hexdigest()
