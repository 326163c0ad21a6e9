"""The places where a private message can be: among the ephemeral ones of a channel, or in a person's inbox."""

from abc import ABC, abstractmethod
from collections.abc import Callable

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.sent_message import ChannelMessage, SentMessage, TokenMessage
from bot.delivery.transport import permissions, places, tokens
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.sender import Draw
from bot.tables import Table
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.screens.tables import direct
from bot.ui.translator import Translator


class Surface(ABC):
    """Makes and retires one person's private messages, and says how to draw them."""

    def __init__(self, context: DeliveryContext) -> None:
        self._context, self._sender = context, context.sender

    @abstractmethod
    def display(self) -> Display: ...

    @abstractmethod
    def remedy(self, words: Translator) -> str | None:
        """Say what would let the bot post in the table's channel, if that can be told from here."""

    @abstractmethod
    def may_change(self, tapped: discord.Message, *, asked: bool, live: bool) -> bool:
        """Say whether to answer by changing the tapped message, given whether that is `asked` for or it is `live`."""

    @abstractmethod
    async def answer(
        self, interaction: discord.Interaction, draw: Draw, in_place: discord.Message | None
    ) -> tuple[Screen, SentMessage | None]:
        """Answer a tap by changing the message `in_place`, or else with a new one."""

    @abstractmethod
    async def retire(self, message: SentMessage) -> None:
        """Take away the cards and buttons of a message that another has replaced."""


class EphemeralSurface(Surface):
    """Messages that only the tapper sees, which last as long as the token of their tap."""

    _reader: discord.Interaction  # the latest tap

    def display(self) -> Display:
        display, visited = self._sender.display(self._reader), places.visited(self._reader)
        return display._replace(away_from=self._context.server_name(visited)) if visited else display

    def remedy(self, words: Translator) -> str | None:
        return permissions.remedy(self._reader, words)

    def may_change(self, tapped: discord.Message, *, asked: bool, live: bool) -> bool:
        return asked and tapped.flags.ephemeral

    async def answer(
        self, interaction: discord.Interaction, draw: Draw, in_place: discord.Message | None
    ) -> tuple[Screen, SentMessage]:
        self._reader, expires = interaction, self._sender.clock.now() + tokens.TOKEN_LIFE
        if in_place:
            return await self._sender.update(interaction, draw), TokenMessage(interaction, in_place.id, expires)
        shown, made = await self._sender.reply(interaction, draw)
        return shown, TokenMessage(interaction, made, expires, follow_up=tokens.on_public(interaction))

    async def retire(self, message: SentMessage) -> None:
        await self._sender.request(message.delete)


class InboxSurface(Surface):
    """Ordinary direct messages about a table, which the bot can edit at any age."""

    def __init__(self, context: DeliveryContext, user: int, table: Callable[[], Table]) -> None:
        super().__init__(context)
        self.channel: int | None = None  # once it is known
        self._user, self._table = user, table
        self._language = table().setup.language

    def display(self) -> Display:
        table, sender = self._table(), self._sender
        if (seat := table.seat_of(self._user)) is not None:
            self._language = table.seats[seat].language
        guild, pictures = table.venue.guild, sender.picture_policy.allowed(self.channel)
        display = Display(Translator(self._language), sender.card_labels, pictures, *sender.faces.of(guild))
        return sender.as_preferred(display, self._user)._replace(away_from=self._context.server_name(guild))

    def remedy(self, words: Translator) -> None:
        return None

    def may_change(self, tapped: discord.Message, *, asked: bool, live: bool) -> bool:
        return (asked or live) and not tapped.flags.ephemeral

    async def answer(
        self, interaction: discord.Interaction, draw: Draw, in_place: discord.Message | None
    ) -> tuple[Screen, SentMessage | None]:
        made: int | None
        self.channel = channel = interaction.channel_id
        if in_place:
            shown, made = await self._sender.update(interaction, draw, even_if_public=True), in_place.id
        else:
            shown, made = await self._sender.reply(interaction, draw, public=True)
        return shown, ChannelMessage(self._sender, channel, made, interaction.id) if channel and made else None

    async def retire(self, message: SentMessage) -> None:
        await message.turn()
        await self._sender.request(lambda: message.edit(Payload(direct.retired(self.display().words))))
