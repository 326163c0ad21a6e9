"""The real bot in this process, talking to the tests' stand-in for Discord over loopback."""

import asyncio
from contextlib import asynccontextmanager

import discord.gateway
import discord.http
import yarl

from bot.cli import gc_tuning
from tests.support.login_server import login_server
from tests.support.process import TOKEN
from tests.support.wire import Wire


def run(main):
    """Run a coroutine the way the `durak` command does."""
    gc_tuning.tune()
    with asyncio.Runner(loop_factory=gc_tuning.new_loop) as runner:
        runner.run(main)


@asynccontextmanager
async def stand_in():
    async with login_server(Wire) as wire:
        discord.http.Route.BASE = f"http://127.0.0.1:{wire.port}/api/v10"
        discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(f"ws://127.0.0.1:{wire.port}/")
        yield wire


@asynccontextmanager
async def online(bot):
    """Start the bot, and yield as soon as it can hear a tap."""
    await bot.login(TOKEN)
    session = asyncio.create_task(bot.connect())
    try:
        await bot.wait_for("connect", timeout=60)
        yield
    finally:
        await bot.close()
        await session
