"""The one task that writes a message."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Coroutine
from typing import Any

from bot.storage import StorageError
from bot.tables import Clock
from bot.ui.delivery.courier import described, is_passing

log = logging.getLogger(__name__)

_LONGEST_PAUSE = 60


class Tasks:
    """Background tasks, kept so that they are neither collected early nor left running at exit."""

    def __init__(self) -> None:
        self._running: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        task = asyncio.create_task(work)
        self._running.add(task)
        task.add_done_callback(self._running.discard)
        return task

    async def close(self) -> None:
        while running := [task for task in self._running if not task.done()]:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)


class Writer(ABC):
    """However often it is woken, it has one write in flight, and each write is of the newest state."""

    def __init__(self, table_id: int, tasks: Tasks, clock: Clock) -> None:
        self._table_id, self._tasks, self._clock = table_id, tasks, clock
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

    async def _run(self) -> None:
        failures = 0
        while self._woken:
            self._woken = False
            try:
                await self._write()
                failures = 0
            except Exception as error:
                if is_passing(error) or isinstance(error, StorageError):
                    if not failures:
                        log.warning(
                            "Table %s: a write failed (%s), and will be retried", self._table_id, described(error)
                        )
                    await self._clock.sleep(min(2**failures, _LONGEST_PAUSE))
                    failures, self._woken = failures + 1, True
                else:
                    log.exception("Table %s: a write failed", self._table_id)
        self._task = None
