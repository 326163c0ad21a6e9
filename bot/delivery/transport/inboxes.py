"""Finds the channel for a person's direct messages, if the bot may send them any."""

import logging
from functools import partial
from typing import NamedTuple

import discord

from bot.delivery.transport import membership
from bot.delivery.transport.errors import INBOX_CLOSED, UNKNOWN_CHANNEL, describe_error, is_transient
from bot.delivery.transport.request_queue import RequestQueue, Urgency
from bot.delivery.transport.sender import Sender
from bot.runtime.clock import Clock
from bot.storage import Store
from bot.storage.people.inboxes import Inbox

log = logging.getLogger(__name__)

_STAYS_CLOSED = 24 * 3600  # seconds. Each refusal counts towards a ban
_SHARE_OF_REQUESTS = 1 / 20  # that may open a channel. Discord can quarantine a bot that opens many at once


class OpenInbox(NamedTuple):
    channel: int
    language: str | None


class Inboxes:
    """Opens each person's channel once, and leaves alone those who refuse direct messages."""

    def __init__(self, sender: Sender, store: Store, game_clock: Clock, requests_a_second: float) -> None:
        self._sender, self._store, self._game_clock = sender, store, game_clock
        self._openings = RequestQueue(sender.clock, requests_a_second * _SHARE_OF_REQUESTS)

    async def find(self, guild: int, user: int, language: str | None = None) -> OpenInbox | None:
        """Return where to write to a person about a game in this server, or None if they are not to be written to.

        Their `language` is kept for an invitation, which finds them with no seat to say it.
        """
        if (chosen := self._sender.preferences.get(user)) and not chosen.direct_messages:
            return None
        inbox = await self._store.inboxes.of(user)
        if self._game_clock.now() < inbox.closed_until:
            return None
        if not await membership.may_play(self._sender, self._store, guild, user):
            return None
        if (channel := inbox.channel or await self._open(user)) is None:
            return None
        if (found := inbox._replace(channel=channel, language=language or inbox.language)) != inbox:
            await self._store.inboxes.save(user, found)
        return OpenInbox(channel, found.language)

    async def refused(self, user: int, error: discord.HTTPException) -> None:
        """Learn from a direct message that Discord has refused."""
        log.info("A direct message was refused (%s)", describe_error(error))
        if error.code in INBOX_CLOSED:
            inbox = await self._store.inboxes.of(user)
            await self._store.inboxes.save(user, inbox._replace(closed_until=self._game_clock.now() + _STAYS_CLOSED))
        elif error.code == UNKNOWN_CHANNEL:
            await self._store.inboxes.save(user, Inbox())

    def close(self) -> None:
        self._openings.close()

    async def _open(self, user: int) -> int | None:
        await self._openings.turn(Urgency.FIRST)
        try:
            made = await self._sender.queued(
                Urgency.FIRST, partial(self._sender.client.create_dm, discord.Object(user))
            )
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            await self.refused(user, error)
            return None
        return made.id
