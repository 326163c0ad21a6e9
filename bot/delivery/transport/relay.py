"""Passes a tap in the bot's DM, which Discord always sends to shard 0, to the process that serves its server."""

import asyncio
import math
import zlib
from base64 import b85decode, b85encode
from collections.abc import MutableMapping
from hashlib import sha256

import discord
import orjson
from cachetools import TTLCache

from bot.delivery.transport import internals
from bot.delivery.transport.internals import Json
from bot.shards import Shards
from bot.storage import StorageError
from bot.storage.offers import OPEN_FOR, Offer, Offers
from bot.tasks import Tasks

_PATIENCE = OPEN_FOR + 0.6  # seconds, so that an acceptance at the last moment still arrives
_TIME_TO_ANSWER = 3.0


def packed(interaction: Json) -> str:
    return b85encode(zlib.compress(orjson.dumps(interaction))).decode()


class Relay:
    """Sends interactions to other processes, and handles theirs. A process that has every shard never starts it."""

    def __init__(self, client: discord.Client, offers: Offers, shards: Shards, tasks: Tasks) -> None:
        self._client, self._offers, self._shards, self._tasks = client, offers, shards, tasks
        self._arrived: MutableMapping[int, Json] = TTLCache(math.inf, _TIME_TO_ANSWER)  # by interaction, as is the next
        self._accepted: dict[int, asyncio.Event] = {}

    @property
    def _channel(self) -> str:
        """Name the channel after the bot's token, since any user of the database may use a channel that they know."""
        return "durak_" + sha256(f"relay {internals.token_of(self._client)}".encode()).hexdigest()[:40]

    async def start(self) -> None:
        internals.watch_interactions(self._client, self._keep)
        await self._offers.listen(self._channel, self._offered, self._was_accepted)

    def is_needed_for(self, guild: int) -> bool:
        return not self._shards.owns(guild)

    async def pass_on(self, interaction: discord.Interaction, guild: int) -> bool:
        """Return whether the server's process has taken the interaction. If not, it is still this one's to answer."""
        if (arrived := self._arrived.pop(interaction.id, None)) is None:
            return False
        accepted = self._accepted[interaction.id] = asyncio.Event()
        try:
            async with asyncio.timeout(_PATIENCE):
                await self._offers.make(self._channel, interaction.id, guild, packed(arrived))
                return await accepted.wait()
        except (TimeoutError, StorageError):
            return accepted.is_set()
        finally:
            del self._accepted[interaction.id]

    def _keep(self, interaction: Json) -> None:
        if not interaction.get("guild_id"):
            self._arrived[int(interaction["id"])] = interaction

    def _was_accepted(self, interaction_id: int) -> None:
        if accepted := self._accepted.get(interaction_id):
            accepted.set()

    def _offered(self, offer: Offer) -> None:
        if self._shards.owns(offer.guild):
            self._tasks.start(self._take(offer))

    async def _take(self, offer: Offer) -> None:
        if await self._offers.accept(self._channel, offer):
            internals.receive_interaction(self._client, orjson.loads(zlib.decompress(b85decode(offer.text))))
