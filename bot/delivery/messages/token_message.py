"""A private message, which can be changed only through the token of a tap, and only while that lasts."""

from dataclasses import dataclass, field

import discord

from bot.delivery.transport.payload import Payload

TOKEN_LIFE = 14 * 60  # Discord's is 15 minutes, and a hand needs a last edit to say that it has stopped


@dataclass(slots=True)
class TokenMessage:
    interaction: discord.Interaction = field(repr=False)
    id: int | None  # None when the reply that named it was lost
    expires: float
    follow_up: bool = False  # otherwise it is the interaction's own answer
    refused: bool = False

    async def edit(self, payload: Payload) -> None:
        await payload.edit_by_token(self.interaction, self.id if self.follow_up else None)

    async def delete(self) -> None:
        if self.follow_up and self.id:
            await self.interaction.followup.delete_message(self.id)
        else:
            await self.interaction.delete_original_response()

    async def successor(self, payload: Payload) -> "TokenMessage":
        """Post a new message at the bottom of the channel, through the same token."""
        made = await self.interaction.followup.send(**payload.to_send(), ephemeral=True, wait=True)
        return TokenMessage(self.interaction, made.id, self.expires, follow_up=True)
