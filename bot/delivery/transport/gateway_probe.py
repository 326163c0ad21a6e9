"""Finds out whether the gateway would deliver a tap. discord.py itself notices a silent one only after a minute."""

import asyncio
from contextlib import suppress
from time import perf_counter

import discord
from discord.gateway import DiscordWebSocket

PATIENCE = 4.0  # seconds for an answer
_BETWEEN_HEARTBEATS = 1.5  # Discord closes a connection that sends more than 120 events in a minute
_POLL = 0.02


def socket_of(client: discord.Client, guild: int) -> DiscordWebSocket | None:
    """None on a simulator, which has no connection to go silent."""
    socket = client._get_websocket(guild)
    return socket if isinstance(socket, DiscordWebSocket) else None


async def silence_on(socket: DiscordWebSocket) -> float | None:
    """None if anything arrives from now on, for every earlier tap has then arrived too. Else how long it has been."""
    asked, pulse = perf_counter(), socket._keep_alive
    if pulse is None:
        return None  # discord.py has seen the connection end, and has said so
    while pulse._last_recv <= asked:
        if perf_counter() - asked > PATIENCE:
            return perf_counter() - pulse._last_recv
        if pulse._last_send < min(asked, perf_counter() - _BETWEEN_HEARTBEATS):
            with suppress(OSError, discord.ConnectionClosed):
                await socket.send_heartbeat(pulse.beat())
        await asyncio.sleep(_POLL)
    return None
