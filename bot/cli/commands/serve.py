"""Plain `durak`: run the bot until it is told to stop."""

import asyncio
import logging
import os
import platform
import signal
import sys
import threading
import time
from collections.abc import Callable
from contextlib import AsyncExitStack, suppress
from functools import partial

import discord

from bot.app import DurakBot
from bot.cli import gc_tuning, login_errors, logs, proxy
from bot.cli.account_link import account_line
from bot.cli.first_run import obtain_token
from bot.cli.restarts import LoginThrottle
from bot.config.settings import Settings, Token
from bot.delivery.transport.permissions import invite_link
from bot.shards import Shards
from bot.storage import open_store
from bot.storage.backups.daily import keep_backups
from bot.tasks import Tasks, back_off
from bot.version import VERSION

log = logging.getLogger(__name__)

_FIRST_WAIT, _LONGEST_WAIT = 1, 300  # seconds between logins; 1,000 in a day would cost the token
_CLOSE_TIMEOUT = 3.0  # seconds for the bot to close, before the database does
_DEADLINE = 4.5  # seconds from a signal to the exit, whatever hangs


def run(settings: Settings) -> None:
    token = obtain_token(settings.env_file)
    log.info("Durak %s, on Python %s and discord.py %s", VERSION, platform.python_version(), discord.__version__)
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False  # the bot has no voice
    gc_tuning.tune()
    with suppress(asyncio.CancelledError), asyncio.Runner(loop_factory=gc_tuning.new_loop) as runner:
        runner.run(_serve(settings, token))
    log.info("Stopped")


async def _serve(settings: Settings, token: Token) -> None:
    _cancel_on_signals()
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(await open_store(settings.database, settings.shards or Shards()))
        logs.say(f"Database: {store.location} (games: {await store.count_games()})")
        metrics, bot = None, None

        def new_bot() -> DurakBot:
            nonlocal bot
            record_answer = metrics.record_answer if metrics else None
            bot = DurakBot(store, settings.shards, record_answer=record_answer, proxy=proxy.for_discord())
            return bot

        if settings.metrics:
            from bot.monitoring.metrics import Metrics

            metrics = Metrics(store, lambda: bot)
            await stack.enter_async_context(metrics.served_at(settings.metrics))
        logins = LoginThrottle(settings)
        await logins.take_turn()
        online = asyncio.create_task(_stay_online(new_bot, token, logins))
        lost = asyncio.create_task(store.lost())
        keeping = partial(keep_backups, store, settings.database, daily=settings.backups)
        backups = Tasks(asyncio.sleep).repeat("Keeping the backups", keeping)
        stack.push_async_callback(_cancel_all, online, lost, backups)
        await asyncio.wait((online, lost), return_when=asyncio.FIRST_COMPLETED)
        if lost.done():
            raise lost.result()
        online.result()


async def _cancel_all(*tasks: asyncio.Task[object]) -> None:
    for task in tasks:
        task.cancel()
    for outcome in await asyncio.gather(*(task for task in tasks if not task.done()), return_exceptions=True):
        if isinstance(outcome, Exception):
            raise outcome


async def _stay_online(new_bot: Callable[[], DurakBot], token: Token, logins: LoginThrottle) -> None:
    """Log in again after each failed login. discord.py reconnects only a session that it has begun."""
    failures = 0
    while True:
        bot = new_bot()  # a closed one cannot restart
        began = time.monotonic()
        try:
            return await _run_bot(bot, token, logins)
        except login_errors.FAILURES as error:
            if time.monotonic() - began > _LONGEST_WAIT:
                failures = 0
            pause = max(back_off(failures, _FIRST_WAIT, _LONGEST_WAIT), login_errors.asked_to_wait(error))
            log.warning("%s. Trying again in %d s", login_errors.explain(error), pause)
        await asyncio.sleep(pause)
        failures += 1


async def _run_bot(bot: DurakBot, token: Token, logins: LoginThrottle) -> None:
    async def announce() -> None:
        bot.remove_listener(announce, "on_ready")  # it fires again after a reconnection
        gc_tuning.freeze_live_objects()
        assert bot.application_id is not None
        logs.say(f"Online as {bot.user}. Invite it to a server: {invite_link(bot.application_id)}")
        logs.say(account_line(bot.application_id, allowed=bot.command_sync.for_accounts))

    async def count_shards() -> None:
        logins.note_shards(bot.shard_count or 1)

    bot.add_listener(announce, "on_ready")
    bot.add_listener(count_shards, "on_connect")
    try:
        await bot.start(token.secret)
    finally:
        with suppress(TimeoutError):
            await asyncio.wait_for(bot.close(), _CLOSE_TIMEOUT)


def _cancel_on_signals() -> None:
    loop, task = asyncio.get_running_loop(), asyncio.current_task()
    assert task is not None

    def stop() -> None:
        if not task.cancelling():  # a second Ctrl-C must not cut the closing short
            task.cancel()
            deadline = threading.Timer(_DEADLINE, _abandon)
            deadline.daemon = True
            deadline.start()

    if sys.platform == "win32":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGBREAK):
            signal.signal(number, lambda *_: loop.is_closed() or loop.call_soon_threadsafe(stop))
    else:
        for number in (signal.SIGINT, signal.SIGTERM):
            loop.add_signal_handler(number, stop)


def _abandon() -> None:
    """Exit at once. That is safe at any instant, since a move is committed before anyone sees it."""
    log.error("Closing took too long, so the process ends without it")
    logs.drain(0.2)
    os._exit(1)


if __name__ == "__main__":
    raise SystemExit("This file is only a part of the bot. To start it, run main.py in the top folder.")
