"""Batches writes, so that those which arrive during one commit share the next."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any, NamedTuple

from bot.storage.drivers.base import Body, Sql, T
from bot.storage.errors import DatabaseUnavailable, StorageError


class _Write(NamedTuple):
    body: Body[Any]
    done: asyncio.Future[Any]


class GroupCommitter:
    """Commits queued writes together, in its own task, so that a cancelled caller cannot interrupt a commit."""

    def __init__(self, commit: Callable[[Body[list[Any]]], Awaitable[list[Any]]]) -> None:
        self._commit = commit
        self._waiting: list[_Write] = []
        self._task: asyncio.Task[None] | None = None
        self._closed = False

    async def write(self, body: Body[T]) -> T:
        if self._closed:
            raise StorageError("The database is closed.")
        done: asyncio.Future[T] = asyncio.get_running_loop().create_future()
        self._waiting.append(_Write(body, done))
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._drain(), name="storage writer")
        return await done

    async def close(self) -> None:
        self._closed = True
        if self._task:
            await asyncio.wait([self._task])

    async def _drain(self) -> None:
        while self._waiting:
            batch, self._waiting = self._waiting, []
            try:
                await self._write_together(batch)
            except DatabaseUnavailable as error:
                # Those behind would wait as long again for the same answer.
                _fail(batch + self._waiting, error)
                self._waiting = []

    async def _write_together(self, batch: list[_Write]) -> None:
        batch = [write for write in batch if not write.done.cancelled()]
        if not batch:
            return

        async def bodies(sql: Sql) -> list[Any]:
            return [await write.body(sql) for write in batch]

        try:
            values = await self._commit(bodies)
        except DatabaseUnavailable:
            raise
        except Exception as error:
            if len(batch) == 1:
                _fail(batch, error)
            else:
                for write in batch:  # one by one, so that only the faulty write fails
                    await self._write_together([write])
        else:
            for write, value in zip(batch, values, strict=True):
                if not write.done.done():
                    write.done.set_result(value)


def _fail(batch: list[_Write], error: Exception) -> None:
    for write in batch:
        if not write.done.done():
            write.done.set_exception(error)
