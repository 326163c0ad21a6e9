"""Runs background work, so that no failure goes unlogged and no loop stays stopped."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterator
from contextlib import contextmanager
from typing import Any

log = logging.getLogger(__name__)

FIRST_PAUSE, LONGEST_PAUSE = 2, 300  # seconds before work that failed is started again
_AT_A_TIME = 6  # callers of `give_way`, which is about one table's messages


def back_off(failures: int, first: float, longest: float) -> float:
    """Return the pause after a failure. It starts at `first`, and doubles with each earlier failure in a row."""
    return float(min(first * 2 ** min(failures, 32), longest))


class Tasks:
    """Keeps background tasks, so that they are neither collected early nor left running at exit."""

    def __init__(self, sleep: Callable[[float], Coroutine[Any, Any, None]], *foreseen: type[Exception]) -> None:
        """A `foreseen` error explains itself, and is logged without a traceback."""
        self._sleep, self._foreseen = sleep, foreseen
        self._closed = False
        self._running: set[asyncio.Task[None]] = set()
        self._naps: set[asyncio.Task[None]] = set()
        self._turnstile = asyncio.Semaphore(_AT_A_TIME)

    def start(self, work: Coroutine[Any, Any, None]) -> asyncio.Task[None]:
        """Run the work once, and log it if it fails. After `close`, it is cancelled before it begins."""
        task = asyncio.create_task(work, name=getattr(work, "__qualname__", None))
        if self._closed:
            task.cancel()
        self._running.add(task)
        task.add_done_callback(self._ended)
        return task

    def repeat(self, name: str, step: Callable[[], Awaitable[float | None]], after: float = 0) -> asyncio.Task[None]:
        """Run `step` again and again. It returns the seconds until its next run, or None when there is no more to do.

        A failure is logged, and the next run comes after a pause that doubles with each failure in a row.
        """

        async def loop() -> None:
            pause: float | None = after
            failures = 0
            while pause is not None:
                if pause:
                    await self._sleep(pause)
                try:
                    pause, failures = await step(), 0
                except Exception as error:
                    pause, failures = back_off(failures, FIRST_PAUSE, LONGEST_PAUSE), failures + 1
                    self._log(f"{name} failed, and will be tried again in {pause:.0f} s", error)

        return self.start(loop())

    @contextmanager
    def contained(self, name: str) -> Iterator[None]:
        """Log a failure inside the block and go on, so that one part of a sweep cannot stop the others."""
        try:
            yield
        except Exception as error:
            self._log(f"{name} failed, and will be tried again", error)

    @contextmanager
    def joined(self) -> Iterator[None]:
        """Have `close` cancel a task that a library started, while it is in this block. After `close`, it ends here."""
        if self._closed or (task := asyncio.current_task()) is None:
            raise asyncio.CancelledError
        self._running.add(task)
        try:
            yield
        finally:
            self._running.discard(task)

    async def give_way(self) -> None:
        """Let callers go on a few at a time, with a turn of the event loop between them for answering taps."""
        async with self._turnstile:
            await asyncio.sleep(0)

    async def pause_after_failure(self, seconds: float) -> None:
        """Sleep after a failure. All but the first seconds of it can be cut short by `end_back_offs`."""
        nap = self.start(self._sleep(seconds))
        self._naps.add(nap)
        nap.add_done_callback(self._naps.discard)
        await self._sleep(min(seconds, FIRST_PAUSE))
        await asyncio.wait([nap])

    def end_back_offs(self) -> None:
        """Wake everything in `pause_after_failure`, because what it waits for has been seen to work."""
        for nap in self._naps:
            nap.cancel()

    async def close(self) -> None:
        self._closed = True
        while running := [task for task in self._running if not task.done()]:
            for task in running:
                task.cancel()
            await asyncio.gather(*running, return_exceptions=True)

    def _ended(self, task: asyncio.Task[None]) -> None:
        self._running.discard(task)
        if not task.cancelled() and (error := task.exception()):
            self._log(f"The background task {task.get_name()} failed", error)

    def _log(self, what: str, error: BaseException) -> None:
        if isinstance(error, self._foreseen):
            log.error("%s: %s", what, error)
        else:
            log.error("%s", what, exc_info=error)
