"""Finds out whether the gateway would deliver a tap. discord.py itself notices a silent one only after a minute."""

import asyncio
from contextlib import suppress
from time import perf_counter

import discord

from bot.delivery.transport.internals import Pulse, Socket, websocket_of

PATIENCE = 4.0  # seconds for an answer
_BETWEEN_HEARTBEATS = 1.5  # Discord closes a connection that sends more than 120 events in a minute
_POLL = 0.02


def socket_of(client: discord.Client, guild: int) -> Socket | None:
    """Return the gateway connection of a server's shard. A simulator has none."""
    socket = websocket_of(client, guild)
    return socket if isinstance(socket, Socket) else None


async def silence_on(socket: Socket) -> float | None:
    """Return how long the socket has been silent, or None if it answers, since every earlier tap has then arrived."""
    asked, pulse = perf_counter(), Pulse(socket)
    if pulse.stopped:
        return None  # discord.py has reported the disconnection itself
    while pulse.last_received() <= asked:
        if perf_counter() - asked > PATIENCE:
            return perf_counter() - pulse.last_received()
        if pulse.last_sent() < min(asked, perf_counter() - _BETWEEN_HEARTBEATS):
            with suppress(OSError, discord.ConnectionClosed):
                await pulse.send()
        await asyncio.sleep(_POLL)
    return None
