"""Tells the outage ledger when a shard or a server cannot be heard, and looks for a gateway that has gone silent."""

import logging
from dataclasses import dataclass

import discord

from bot.delivery.transport import gateway_probe
from bot.jobs.base import Job
from bot.runtime.outages import EVERYWHERE, NOTICED, OutageLedger, server_scope
from bot.shards import Shards

log = logging.getLogger(__name__)


@dataclass(eq=False)
class ConnectionWatch(Job):
    """Stops the timers of the tables and nights whose taps Discord is not delivering."""

    outages: OutageLedger

    def __post_init__(self) -> None:
        super().__post_init__()
        self.bot.add_listener(self.on_shard_connect, "on_shard_resumed")
        self.outages.add_probe(EVERYWHERE, self._probe_gateway)

    async def on_shard_connect(self, shard: int) -> None:
        self.outages.connect(self._only(shard))

    async def on_shard_disconnect(self, shard: int) -> None:
        self.outages.disconnect(self._only(shard))

    async def on_guild_unavailable(self, guild: discord.Guild) -> None:
        self.outages.begin(server_scope(guild.id), self)

    async def on_guild_available(self, guild: discord.Guild) -> None:
        self.outages.end(server_scope(guild.id), self)

    def _only(self, shard: int) -> Shards:
        return Shards((shard,), self.bot.shard_count)

    async def _probe_gateway(self, guild: int) -> None:
        socket = gateway_probe.socket_of(self.bot, guild)
        if socket is None or (silence := await gateway_probe.silence_on(socket)) is None:
            return
        shard = socket.shard_id or 0
        if self._only(shard) not in self.outages.lost_shards and socket is gateway_probe.socket_of(self.bot, guild):
            log.warning("Shard %s has been silent for %.0f s. Its clocks stand while it reconnects", shard, silence)
            self.outages.disconnect(self._only(shard), ago=max(silence, NOTICED))
            self.tasks.start(socket.close(4000))
