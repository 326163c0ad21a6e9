"""Pings the people whom a table or night is waiting for. An edit notifies nobody, so each is a new message."""

import logging
from abc import abstractmethod
from collections.abc import Iterable
from typing import Generic, NamedTuple

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.public_message import PublicMessage, S
from bot.delivery.messages.writer import GameWriter
from bot.delivery.transport.errors import describe_error, is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.ui.components import Screen

log = logging.getLogger(__name__)

Due = list[tuple[int, int]]  # users, each with what their ping is about


class Posted(NamedTuple):
    """Where a ping is."""

    channel: int
    id: int


class Pings(GameWriter, Generic[S]):
    """Sends and remembers pings. A subclass says who is due, and deletes those that are no longer true."""

    def __init__(self, context: DeliveryContext, public: PublicMessage[S]) -> None:
        super().__init__(context, public.name, public.id)
        self._service, self._id, self._public = public.service, public.id, public

    @abstractmethod
    def review(self) -> None:
        """Wake the writer if a ping may be due or stale."""

    def hand_changed(self, user: int, frozen: bool) -> None:
        """Learn that this person's hand has opened or stopped. One that is `frozen` could not say that it had."""
        self.review()

    @abstractmethod
    async def _refused(self, channel: int, users: Iterable[int], error: discord.HTTPException) -> None: ...

    async def _ping(
        self,
        channel: int,
        screen: Screen,
        users: Iterable[int],
        *identity: object,
        invites: bool = False,
    ) -> Posted | None:
        """Post a message that pings only these users. Return None if Discord refuses it."""
        surface = self._public.surface

        async def post(once: str) -> int:
            await surface.turn(Urgency.FIRST)
            with self._showing():
                return await surface.ping(channel, once, screen, users, invites=invites)

        try:
            return Posted(channel, await self._context.post_once(post, self._id, *identity))
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            log.warning("%s: a ping was refused (%s)", self.name, describe_error(error))
            await self._refused(channel, users, error)
            return None


def already_sent(state: S) -> Due:
    return [(each.user, each.subject) for each in state.message_ids.reminders]
