"""A bounded pool of worker processes that never queues: a job runs at once or not at all."""

import asyncio
import logging
import multiprocessing
import os
import signal
import sys
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from multiprocessing.process import BaseProcess
from typing import Any, Protocol, TypeVar

log = logging.getLogger(__name__)
T = TypeVar("T")
NICENESS = 10


class _Pipe(Protocol):
    def send(self, obj: Any) -> None: ...
    def recv(self) -> Any: ...
    def poll(self, timeout: float) -> bool: ...
    def close(self) -> None: ...


class WorkerPool:
    """Runs jobs in worker processes. Unlike `ProcessPoolExecutor`, it can kill one worker and lose only that job."""

    def __init__(self, size: int) -> None:
        self._workers = [_Worker() for _ in range(size)]
        self._idle = list(self._workers)
        self._threads = ThreadPoolExecutor(max(size, 1), "durak-search")
        self._closed = False

    async def run(self, job: Callable[[], T], seconds: float) -> T | None:
        """Return the job's result, or None if every worker is busy, or this one dies or takes over `seconds`."""
        if self._closed or not self._idle:
            return None
        worker = self._idle.pop()  # the last one used, so that a quiet bot starts only one

        def work() -> T | None:
            try:
                return worker.run(job, seconds)
            finally:
                self._idle.append(worker)

        # Shielded, because a job that was cancelled before its thread began would never give the worker back.
        return await asyncio.shield(asyncio.get_running_loop().run_in_executor(self._threads, work))

    def close(self) -> None:
        self._closed = True
        for worker in self._workers:
            worker.close()
        self._threads.shutdown(wait=False)


class _Worker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._running: tuple[BaseProcess, _Pipe] | None = None
        self._closed = False

    def run(self, job: Callable[[], T], seconds: float) -> T | None:
        try:
            pipe = self._start()
            pipe.send(job)
            if not pipe.poll(seconds):
                raise TimeoutError(f"no answer in {seconds:g} s")
            result: T = pipe.recv()
        except (OSError, EOFError) as error:
            if not self._closed:
                log.warning("A search worker failed and will be replaced: %r", error)
            self._stop()
            return None
        return result

    def close(self) -> None:
        self._closed = True
        self._stop()

    def _start(self) -> _Pipe:
        with self._lock:
            if self._closed:
                raise EOFError
            if self._running is None:
                context = multiprocessing.get_context("spawn")
                ours, theirs = context.Pipe()
                process = context.Process(target=_serve, args=(theirs,), name="durak-search", daemon=True)
                with theirs:
                    process.start()
                self._running = process, ours
            return self._running[1]

    def _stop(self) -> None:
        # The pipe closes with its last reference, since another thread may be reading it now.
        with self._lock:
            if self._running:
                process, _ = self._running
                process.kill()
                process.join(1)
            self._running = None


def _serve(pipe: _Pipe) -> None:
    """Run a worker's jobs until its pipe closes, which happens however the bot ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(NICENESS)
    with suppress(EOFError, OSError):
        while True:
            pipe.send(pipe.recv()())
