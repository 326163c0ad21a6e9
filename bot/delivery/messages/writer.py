"""The one task that writes a message."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

import discord

from bot.delivery.transport.errors import describe_error, is_transient
from bot.runtime.clock import Clock
from bot.storage import StorageError
from bot.tasks import Tasks, back_off

log = logging.getLogger(__name__)

_UNTIL_LANDED = (4, 26)
_LONGEST_PAUSE = 30  # seconds between the tries of a writer that keeps failing


class Clocks(Protocol):
    """The hall for a table, and the programme for a night."""

    def outage_began(self, subject_id: int, cause: object, /) -> None: ...
    def outage_ended(self, subject_id: int, cause: object, /) -> None: ...


class Writer(ABC):
    """However often it is woken, it has one write in flight, and each write is of the newest state."""

    KIND = "Table"  # of what its id names, for the log

    def __init__(self, table_id: int, tasks: Tasks, clock: Clock, tables: Clocks | None = None) -> None:
        """The `tables` is told for how long the players are kept from seeing what they should."""
        self.failing = False
        self._table_id, self._tasks, self._clock, self._told = table_id, tasks, clock, tables
        self._woken = False
        self._task: asyncio.Task[None] | None = None

    def wake(self) -> None:
        self._woken = True
        if self._task is None:
            self._task = self._tasks.start(self._run())

    async def finished(self) -> None:
        if self._task:
            await asyncio.wait([self._task])

    @abstractmethod
    async def _write(self) -> None: ...

    @contextmanager
    def _showing(self) -> Iterator[None]:
        """Around a request that players need. They count as unable to see until it has worked, or is given up."""
        if self._told:
            self._told.outage_began(self._table_id, self)
        yield
        self._caught_up()

    def _write_again_later(self, again: Callable[[], None]) -> None:
        """An upload that was given up may still land, on top of what was sent in its place."""

        async def later() -> None:
            for pause in _UNTIL_LANDED:
                await self._clock.sleep(pause)
                again()

        self._tasks.start(later())

    def _caught_up(self) -> None:
        self.failing = False
        if self._told:
            self._told.outage_ended(self._table_id, self)

    async def _run(self) -> None:
        failures = 0
        while self._woken:
            await self._tasks.give_way()
            self._woken = False
            try:
                await self._write()
                failures = 0
            except Exception as error:
                if is_transient(error) or isinstance(error, StorageError):
                    await self._after_failure(error, failures)
                    failures, self._woken = failures + 1, True
                    continue
                log.exception("%s %s: a write failed", self.KIND, self._table_id)
            self._caught_up()
        self._task = None

    async def _after_failure(self, error: Exception, earlier: int) -> None:
        if not earlier:
            why = describe_error(error)
            log.warning("%s %s: a write failed (%s), and will be retried", self.KIND, self._table_id, why)
        self.failing = True
        if isinstance(error, discord.RateLimited):
            await self._clock.sleep(min(error.retry_after, _LONGEST_PAUSE))
        else:
            await self._tasks.pause_after_failure(back_off(earlier, 1, _LONGEST_PAUSE))
