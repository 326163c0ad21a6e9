"""The two ways to write a channel's public messages: with the bot's token, or with those of recent interactions."""

import logging
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import partial

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.sent_message import ChannelMessage, SentMessage, TokenMessage
from bot.delivery.transport import errors, tokens
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.request_queue import Urgency
from bot.ui.components import Accent, Screen, panel, plain_message, text

log = logging.getLogger(__name__)

_FRESHER = 30  # seconds that a token must outlast another by, to be worth a new post


class CannotPost(Exception):
    """No token is left that could post in the channel. The next tap brings one."""


class MadePrivate(Exception):
    """Discord showed a new table only to the person who opened it. They have been told why."""


class PublicSurface(ABC):
    """Posts, finds and deletes the public messages of one table or night."""

    POSTS_FIRST = False  # a post may turn out to be impossible, so the message that it replaces goes only afterwards

    def __init__(self, context: DeliveryContext) -> None:
        self._context, self._sender = context, context.sender

    def can_post(self, *, outlasting: SentMessage | None = None) -> bool:
        return True

    def can_ping(self) -> bool:
        return True

    async def turn(self, urgency: Urgency) -> None:
        """Wait until a post or an edit may be made."""
        await self._sender.request_queue.turn(urgency)

    @abstractmethod
    def find(self, channel: int, message: int) -> SentMessage | None:
        """Return the message, if it can still be changed."""

    @abstractmethod
    async def post(self, channel: int, nonce: str, payload: Payload, *, first: bool) -> int:
        """Post a message, and return its id. The `first` is that of a new lobby."""

    @abstractmethod
    async def ping(self, channel: int, nonce: str, screen: Screen, users: Iterable[int], *, invites: bool) -> int:
        """Post a message that notifies only these users, and return its id."""

    @abstractmethod
    async def delete(self, channel: int, message: int, urgency: Urgency) -> None:
        """Delete a message, unless it is gone already or out of reach."""


class ChannelSurface(PublicSurface):
    """Writes with the bot's own token, which never runs out."""

    def find(self, channel: int, message: int) -> SentMessage:
        return ChannelMessage(self._sender, channel, message)

    async def post(self, channel: int, nonce: str, payload: Payload, *, first: bool) -> int:
        return (await self._context.channel(channel).send(nonce=nonce, **payload.to_send())).id

    async def ping(self, channel: int, nonce: str, screen: Screen, users: Iterable[int], *, invites: bool) -> int:
        return (await self._sender.ping(self._context.channel(channel), screen, users, nonce, invites=invites)).id

    async def delete(self, channel: int, message: int, urgency: Urgency) -> None:
        await self._context.delete(channel, message, urgency)


class TokenSurface(PublicSurface):
    """Writes with the tokens of the channel's latest taps and commands. A follow-up has no nonce."""

    POSTS_FIRST = True

    def __init__(self, context: DeliveryContext, channel: int) -> None:
        super().__init__(context)
        self.open = False  # a token has come since this began, so a new table is posted by whoever opened it
        self._channel, self._tokens = channel, context.sender.tokens
        self._muted: set[int] = set()  # people whose posts Discord makes private

    def can_post(self, *, outlasting: SentMessage | None = None) -> bool:
        return bool(self._posters(after=outlasting.expires + _FRESHER if outlasting else 0))

    def can_ping(self) -> bool:
        """Leave each token's last follow-up for the table."""
        return bool(self._posters(spare=1))

    async def turn(self, urgency: Urgency) -> None:
        """Return at once, since a tap's token is exempt from the global limit."""

    def find(self, channel: int, message: int) -> TokenMessage | None:
        if (editor := self._tokens.editor(message)) is None:
            return None
        interaction, expires, follow_up = editor
        return TokenMessage(interaction, message, expires, follow_up, public=True)

    async def post(self, channel: int, nonce: str, payload: Payload, *, first: bool) -> int:
        return await self._follow_up(payload, (), spare=0, first=first)

    async def ping(self, channel: int, nonce: str, screen: Screen, users: Iterable[int], *, invites: bool) -> int:
        return await self._sender.request(partial(self._follow_up, Payload(screen), list(users), spare=1, first=False))

    async def delete(self, channel: int, message: int, urgency: Urgency) -> None:
        self._context.scroll_depth.deleted(channel, {message})
        if found := self.find(channel, message):
            await self._delete(found)

    def _posters(self, *, spare: int = 0, after: float = 0) -> list[discord.Interaction]:
        found = self._tokens.posters(self._channel, spare=spare, after=after) if self.open else ()
        return [each for each in found if each.user.id not in self._muted]

    async def _follow_up(self, payload: Payload, users: Sequence[int], *, spare: int, first: bool) -> int:
        """Post with the newest token that works, and whose post everyone can see."""
        while interaction := next(iter(self._posters(spare=spare)), None):
            try:
                made = await payload.follow_up(interaction, public=True, notify=users)
            except discord.HTTPException as error:
                if error.status not in (401, 403, 404) and error.code != tokens.NO_MORE_FOLLOW_UPS:
                    raise
                log.debug("Channel %s: a token could not post (%s)", self._channel, errors.describe_error(error))
                if token := tokens.of(interaction):
                    token.follow_ups = 0
                continue
            if not made.flags.ephemeral:
                self._tokens.posted(interaction, made.id)
                return made.id
            self._muted.add(interaction.user.id)
            private = TokenMessage(interaction, made.id, 0, follow_up=True)
            words, told = self._sender.display(interaction).words, None
            if first:
                told = panel(Accent.CALM, text(words("table-made-private")))
            elif users and not self._posters(spare=spare):
                told = plain_message(words("ping-made-private", mention=" ".join(f"<@{each}>" for each in users)))
            with suppress(*errors.FAULTS):
                await (self._sender.request(partial(private.edit, Payload(told))) if told else self._delete(private))
            if first:
                raise MadePrivate
        raise CannotPost

    async def _delete(self, message: TokenMessage) -> None:
        try:
            await self._sender.request(message.delete)
        except discord.HTTPException as error:
            if errors.is_transient(error):
                raise
