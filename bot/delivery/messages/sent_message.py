"""A message that the bot has sent, with whichever token can change it: a tap's, or the bot's own."""

import math
from dataclasses import dataclass, field
from functools import partial

import discord

from bot.delivery.transport import tokens
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Sender


@dataclass(slots=True)
class TokenMessage:
    """A message that can be changed only through the token of a tap, and only while that lasts."""

    interaction: discord.Interaction = field(repr=False)
    id: int | None  # None when the reply that named it was lost
    expires: float
    follow_up: bool = False  # otherwise it is the interaction's own answer
    public: bool = False
    refused: bool = False

    @property
    def channel(self) -> int | None:
        return self.interaction.channel_id

    @property
    def asked(self) -> int:
        """The id of what last asked for it, by which the newer of two messages is known."""
        return self.interaction.id

    async def turn(self) -> None:
        """Return at once, since a tap's token is exempt from the global limit."""

    async def edit(self, payload: Payload) -> None:
        await payload.edit_by_token(self.interaction, self.id if self.follow_up else None, public=self.public)

    async def delete(self) -> None:
        interaction = self.interaction
        target = self.id if self.follow_up else None if self.public else tokens.private_answer(interaction)
        if target:
            await tokens.use(interaction, partial(interaction.followup.delete_message, target))
        else:
            await tokens.use(interaction, interaction.delete_original_response)

    async def successor(self, payload: Payload) -> "TokenMessage":
        """Post a new message at the bottom of the channel, through the same token."""
        made = await payload.follow_up(self.interaction)
        return TokenMessage(self.interaction, made.id, self.expires, follow_up=True)


@dataclass(slots=True)
class ChannelMessage:
    """A message in a channel or an inbox, which the bot's own token can change at any age. Await `turn` first."""

    sender: Sender = field(repr=False)
    channel: int
    id: int
    asked: int = 0
    expires: float = math.inf
    refused: bool = False

    async def turn(self) -> None:
        await self.sender.request_queue.turn(Urgency.IN_TURN)

    async def edit(self, payload: Payload) -> None:
        await payload.edit_in_channel(self.sender.client, self.channel, self.id)

    async def delete(self) -> None:
        await self.sender.client.get_partial_messageable(self.channel).get_partial_message(self.id).delete()


SentMessage = TokenMessage | ChannelMessage
