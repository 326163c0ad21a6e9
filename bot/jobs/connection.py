"""Tells the outage ledger when a shard or a server cannot be heard, and looks for a gateway that has gone silent."""

import logging

import discord
from discord.ext import commands

from bot.delivery.transport import gateway_probe
from bot.runtime.outages import EVERYWHERE, NOTICED, OutageLedger, server_scope
from bot.shards import Shards
from bot.tasks import Tasks

log = logging.getLogger(__name__)


class ConnectionWatch:
    """Stops the timers of the tables and nights whose taps Discord is not delivering."""

    def __init__(self, client: commands.AutoShardedBot, outages: OutageLedger, tasks: Tasks) -> None:
        self._client, self._outages, self._tasks = client, outages, tasks

    def listen(self) -> None:
        self._outages.add_probe(EVERYWHERE, self._probe_gateway)
        self._client.add_listener(self.on_shard_connect, "on_shard_resumed")
        for listener in (self.on_shard_connect, self.on_shard_disconnect):
            self._client.add_listener(listener)
        for server_listener in (self.on_guild_unavailable, self.on_guild_available):
            self._client.add_listener(server_listener)

    async def on_shard_connect(self, shard: int) -> None:
        self._outages.connect(self._only(shard))

    async def on_shard_disconnect(self, shard: int) -> None:
        self._outages.disconnect(self._only(shard))

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self._outages.begin(server_scope(guild.id), self)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self._outages.end(server_scope(guild.id), self)

    def _only(self, shard: int) -> Shards:
        return Shards((shard,), self._client.shard_count)

    async def _probe_gateway(self, guild: int) -> None:
        socket = gateway_probe.socket_of(self._client, guild)
        if socket is None or (silence := await gateway_probe.silence_on(socket)) is None:
            return
        shard = socket.shard_id or 0
        if self._only(shard) not in self._outages.lost_shards and socket is gateway_probe.socket_of(
            self._client, guild
        ):
            log.warning("Shard %s has been silent for %.0f s. Its clocks stand while it reconnects", shard, silence)
            self._outages.disconnect(self._only(shard), ago=max(silence, NOTICED))
            self._tasks.start(socket.close(4000))
