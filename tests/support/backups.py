"""Runs the daily backups on a clock that jumps ahead."""

import asyncio

import pytest

from bot.storage.backups.daily import keep_backups

HOUR = 3600


async def run_backups(store, location, since, hours=0, daily=True):
    """Run the bot's backups for so many hours, which pass at once."""
    now = since

    async def sleep(seconds):
        nonlocal now
        if (now := now + seconds) > since + hours * HOUR:
            raise asyncio.CancelledError

    with pytest.raises(asyncio.CancelledError):
        await keep_backups(store, location, daily=daily, now=lambda: now, sleep=sleep)
