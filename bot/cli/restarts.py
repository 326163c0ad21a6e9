"""Slowing down a bot that something keeps restarting, as Docker does after every exit.

Discord resets a token after 1,000 gateway logins in a day. Each start is written down before it logs in, so it counts
however the process ends.
"""

import asyncio
import hashlib
import json
import logging
import os
import signal
import sys
import time
from contextlib import suppress
from pathlib import Path

from bot.config.envfile import MAX_SIZE
from bot.config.settings import NAMES, Settings, data_folder
from bot.storage import is_postgres
from bot.version import VERSION

log = logging.getLogger(__name__)

GAP = 150  # seconds between starts for each shard, which makes 576 logins a day
FREE_LOGINS, FREE_REFUSALS = 10, 3  # how many can come in a row with no wait


class StoredRateLimit:
    """Allows a few events in a row and then one in each gap, counting across processes in a small file."""

    def __init__(self, file: Path, free: int) -> None:
        self._file, self._free = file, free
        try:
            clear_at, gap, fingerprint = json.loads(file.read_bytes())
            self._clear_at, self.gap, self.fingerprint = float(clear_at), float(gap), str(fingerprint)
        except (OSError, ValueError, TypeError):
            self.forget()

    def forget(self) -> None:
        self._clear_at, self.gap, self.fingerprint = 0.0, float(GAP), ""

    def wait(self, now: float) -> float:
        """Return the seconds until the next event is allowed: at most one gap, even if the clock was put back."""
        return min(max(0, self._clear_at - now - (self._free - 1) * self.gap), self.gap)

    def count(self, now: float) -> None:
        self._clear_at = min(max(self._clear_at, now) + self.gap, now + self._free * self.gap)

    def save(self) -> bool:
        """Write the count, and say whether that worked. It is written in place, which a full disk still allows."""
        try:
            self._file.parent.mkdir(parents=True, exist_ok=True)
            with os.fdopen(os.open(self._file, os.O_WRONLY | os.O_CREAT, 0o600), "w") as file:
                file.write(json.dumps([self._clear_at, self.gap, self.fingerprint]).ljust(80))
                file.truncate()
        except OSError as error:
            log.warning("Restarts cannot be counted, since %s cannot be written: %s", self._file, error.strerror)
            return False
        return True


class LoginThrottle:
    """Keeps the starts of one bot under Discord's daily limit."""

    def __init__(self, settings: Settings) -> None:
        if is_postgres(settings.database):
            file = data_folder() / f".starts-{_digest(settings.database, settings.shards)}"
        else:
            file = (database := Path(settings.database)).with_name(f".{database.name}.starts")
        self._limit, self._fingerprint = StoredRateLimit(file, FREE_LOGINS), _fingerprint(settings.env_file)

    async def take_turn(self) -> None:
        """Wait if the bot has started too often, unless a person has started it or changed its settings."""
        limit = self._limit
        if limit.fingerprint == self._fingerprint and not _at_a_terminal() and (wait := limit.wait(time.time())):
            log.warning(
                "The bot keeps restarting, and Discord allows 1,000 logins a day. Logging in after %.0f s. "
                "To log in now, stop it and start it again",
                wait,
            )
            try:
                await asyncio.sleep(wait)
            except asyncio.CancelledError:
                limit.fingerprint = ""
                limit.save()
                raise
        limit.fingerprint = self._fingerprint
        limit.count(time.time())
        limit.save()

    def note_shards(self, count: int) -> None:
        """Widen the gap for a bot with several shards, since each logs in."""
        if self._limit.gap != GAP * count:
            self._limit.gap = GAP * count
            self._limit.save()


def pause_after_refusal(env_file: Path) -> None:
    """Delay the exit of a bot that is refused again and again. A signal or a change of `.env` ends the wait."""
    if _at_a_terminal():
        return
    limit = StoredRateLimit(data_folder() / ".refusals", FREE_REFUSALS)
    fingerprint, now = _fingerprint(env_file), time.time()
    if limit.fingerprint != fingerprint:
        limit.forget()
    limit.fingerprint, wait = fingerprint, limit.wait(now)
    limit.count(now + wait)
    if not limit.save() and _in_a_container():  # as when the refusal is about its volume's permissions
        wait = GAP
    if wait:
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            print(f"durak: it keeps being restarted with this fault, so it exits in {wait:.0f} s", file=sys.stderr)
            end = time.monotonic() + wait
            while time.monotonic() < end and _fingerprint(env_file) == fingerprint:
                time.sleep(1)


def _fingerprint(env_file: Path) -> str:
    """Hash what a host changes to mend the bot: its settings and its release."""
    written = b""
    with suppress(OSError):
        if env_file.is_file():
            with env_file.open("rb") as file:
                written = file.read(MAX_SIZE)
    return _digest(VERSION, env_file.absolute(), written, [os.environ.get(name) for name in NAMES])


def _digest(*parts: object) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:16]


def _at_a_terminal() -> bool:
    """Say whether a person started the bot. A container can have a terminal with nobody at it."""
    return bool(sys.stdin and sys.stdin.isatty() and sys.stdout.isatty()) and not _in_a_container()


def _in_a_container() -> bool:
    return os.getpid() == 1 or (os.getppid() == 1 and "INVOCATION_ID" not in os.environ)  # systemd sets that
