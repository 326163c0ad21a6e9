import asyncio
import logging
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.cli import restarts
from bot.cli.restarts import FREE_LOGINS, FREE_REFUSALS, GAP, LoginThrottle, pause_after_refusal
from bot.config.settings import Settings
from tests.support.login_server import dead_port, login_server
from tests.support.process import TOKEN, durak

DAY = 86400
posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


class Host:
    """Starts the bot over and over, on a clock that only waiting moves."""

    def __init__(self, folder):
        self.now, self.while_waiting = 1e9, lambda: None
        self.settings = Settings(str(folder / "durak.db"), None, None, logging.INFO, env_file=folder / ".env")

    def sleep(self, seconds):
        self.while_waiting()
        self.now += seconds

    async def start(self, shards=1):
        began, logins = self.now, LoginThrottle(self.settings)
        await logins.take_turn()
        logins.note_shards(shards)
        return self.now - began

    def refused(self):
        began = self.now
        pause_after_refusal(self.settings.env_file)
        return self.now - began


@pytest.fixture
def host(tmp_path, monkeypatch):
    host = Host(tmp_path)

    async def sleep(seconds):
        host.sleep(seconds)

    clock = SimpleNamespace(time=lambda: host.now, monotonic=lambda: host.now, sleep=host.sleep)
    monkeypatch.setattr(restarts, "time", clock)
    monkeypatch.setattr(restarts, "asyncio", SimpleNamespace(sleep=sleep, CancelledError=asyncio.CancelledError))
    monkeypatch.setattr(restarts.signal, "signal", lambda *_: None)
    monkeypatch.setattr(restarts, "data_folder", lambda: tmp_path / "data")
    monkeypatch.setattr(restarts, "_at_a_terminal", lambda: False)
    return host


@pytest.mark.parametrize(("lives", "shards"), [(1, 1), (60, 1), (200, 1), (1, 8), (400, 8)])
@pytest.mark.parametrize("database", [None, "postgresql://db/durak"])
async def test_a_day_of_crashes_leaves_logins_to_spare(host, lives, shards, database):
    host.settings = replace(host.settings, database=database or host.settings.database)
    end, logins = host.now + DAY, 0
    while host.now < end and logins < 1000:
        await host.start(shards)
        logins += shards
        host.now += lives
    assert 400 < logins < 700


async def test_only_a_run_of_starts_is_slowed_and_never_by_more_than_a_gap(host):
    assert [await host.start() for _ in range(FREE_LOGINS + 2)] == [0] * FREE_LOGINS + [GAP] * 2
    host.now -= DAY
    assert await host.start() == GAP
    host.now += 3600
    assert [await host.start() for _ in range(FREE_LOGINS)] == [0] * FREE_LOGINS


async def test_a_host_who_mends_a_setting_stops_the_wait_or_sits_at_a_terminal_starts_at_once(host, monkeypatch):
    def stop():
        raise asyncio.CancelledError

    for _ in range(FREE_LOGINS):
        await host.start()
    host.settings.env_file.write_text("DURAK_BACKUPS=off")
    assert [await host.start(), await host.start()] == [0, GAP]
    host.while_waiting = stop
    with pytest.raises(asyncio.CancelledError):
        await host.start()
    host.while_waiting = lambda: None
    assert [await host.start(), await host.start()] == [0, GAP]
    monkeypatch.setattr(restarts, "_at_a_terminal", lambda: True)
    assert (await host.start(), sum(host.refused() for _ in range(9))) == (0, 0)


def test_a_repeated_refusal_exits_slowly_until_the_settings_change(host):
    assert [host.refused() for _ in range(FREE_REFUSALS + 2)] == [0] * FREE_REFUSALS + [GAP] * 2
    host.while_waiting = lambda: host.settings.env_file.write_text("DURAK_BACKUPS=off")
    assert [host.refused(), host.refused()] == [1, 0]


async def test_a_count_that_is_spoilt_or_cannot_be_kept_does_not_stop_the_bot(host, tmp_path):
    (tmp_path / ".durak.db.starts").write_bytes(b"\xff" * 200)
    assert [await host.start() for _ in range(FREE_LOGINS + 1)][-2:] == [0, GAP]
    (tmp_path / "data").touch()
    host.settings = replace(host.settings, database="postgresql://db/durak")
    assert await host.start() == 0


@posix
async def test_a_bot_that_keeps_being_killed_waits_before_it_logs_in_and_sigterm_ends_the_wait(tmp_path):
    for _ in range(FREE_LOGINS + 2):  # These use up the free starts, and time gives back at most a few.
        limit = restarts.StoredRateLimit(tmp_path / ".durak.db.starts", FREE_LOGINS)
        limit.count(restarts.time.time() + GAP)
        limit.save()
    async with login_server() as discord:
        async with durak(tmp_path, discord.port, DISCORD_TOKEN=TOKEN) as bot:
            await bot.says("Online as")
        async with durak(tmp_path, discord.port, DISCORD_TOKEN=TOKEN) as bot:
            await bot.says("keeps restarting")
            bot.process.terminate()
            assert await bot.status() == 0
    assert discord.requests.count("users/@me") == 1


@posix
async def test_sigterm_ends_the_wait_after_a_refusal(tmp_path):
    with dead_port() as port:
        for number in range(FREE_REFUSALS + 1):
            async with durak(tmp_path, port, DURAK_BACKUPS="weekly") as bot:
                if number == FREE_REFUSALS:
                    await bot.says("keeps being restarted")
                    bot.process.terminate()
                assert await bot.status() == 78
