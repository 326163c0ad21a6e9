"""The one task that writes a message."""

import asyncio
import logging
import math
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.transport.errors import describe_error, is_transient
from bot.delivery.transport.payload import Payload
from bot.runtime.clock import Clock
from bot.runtime.outages import game_scope
from bot.storage import StorageError
from bot.tasks import Tasks, back_off
from bot.ui.components import Screen

log = logging.getLogger(__name__)

_UNTIL_LANDED = (4, 26)  # seconds between the rewrites that follow an upload which was given up
_LONGEST_PAUSE = 30  # seconds between the tries of a writer that keeps failing


class Writer(ABC):
    """Keeps a message up to date. However often it is woken, it has one write in flight, of the newest state."""

    def __init__(self, name: str, tasks: Tasks, clock: Clock) -> None:
        self.failing = False
        self.name, self._tasks, self._clock = name, tasks, clock
        self._woken = False
        self._task: asyncio.Task[None] | None = None
        self._alarm: asyncio.Task[None] | None = None
        self._alarm_at = math.inf

    def wake(self) -> None:
        self._woken = True
        if self._task is None:
            self._task = self._tasks.start(self._run())

    def wake_within(self, seconds: float) -> None:
        """Set the one alarm, unless it is due sooner. A write that still needs a later one sets it again."""
        if (at := self._clock.now() + seconds) < self._alarm_at:
            self.stop_alarm()
            self._alarm, self._alarm_at = self._tasks.start(self._ring(seconds)), at

    def stop_alarm(self) -> None:
        if self._alarm:
            self._alarm.cancel()
        self._alarm, self._alarm_at = None, math.inf

    async def finished(self) -> None:
        """Wait until there is nothing left to write."""
        if self._task:
            await asyncio.wait([self._task])

    @abstractmethod
    async def _write(self) -> None: ...

    def _caught_up(self) -> None:
        self.failing = False

    async def _ring(self, after: float) -> None:
        await self._clock.sleep(after)
        self._alarm, self._alarm_at = None, math.inf
        self.wake()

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
                    await self._pause_after(error, failures)
                    failures, self._woken = failures + 1, True
                    continue
                log.exception("%s: a write failed", self.name)
            self._caught_up()
        self._task = None

    async def _pause_after(self, error: Exception, earlier_failures: int) -> None:
        if not earlier_failures:
            log.warning("%s: a write failed (%s), and will be retried", self.name, describe_error(error))
        self.failing = True
        if isinstance(error, discord.RateLimited):
            await self._clock.sleep(min(error.retry_after, _LONGEST_PAUSE))
        else:
            await self._tasks.pause_after_failure(back_off(earlier_failures, 1, _LONGEST_PAUSE))


class GameWriter(Writer):
    """A writer for a table or night. While it cannot write, it reports an outage, so that no deadline runs out."""

    _spare = False  # the write that is due or under way is one that the game can do without, so it stops no clock

    def __init__(self, context: DeliveryContext, name: str, game_id: int | None) -> None:
        super().__init__(name, context.tasks, context.sender.clock)
        self._context, self._sender = context, context.sender
        self._game_id = game_id  # whose deadlines wait for it

    @contextmanager
    def _showing(self) -> Iterator[None]:
        """Count the players as unable to see until the request in this block has worked, or has been given up."""
        if self._game_id and not self._spare:
            self._context.outages.begin(game_scope(self._game_id), self)
        yield
        self._caught_up()

    def _caught_up(self) -> None:
        super()._caught_up()
        if self._game_id:
            self._context.outages.end(game_scope(self._game_id), self)


class ScreenWriter(GameWriter):
    """A writer that keeps one message showing a screen."""

    _shown: Screen | None = None  # None while it is not known what the message shows
    _QUIET_GAPS = 1.0  # how many of the usual gaps between edits must pass before a spare write
    _edited_at = -math.inf
    _awaiting_quiet: asyncio.Task[None] | None = None

    def wake(self) -> None:
        if self._spare and self._task and self._game_id:  # from now on the players are waiting for that write
            self._context.outages.begin(game_scope(self._game_id), self)
        self._spare = False
        super().wake()

    def wake_when_quiet(self) -> None:
        """Show something that the game can do without: with the next write, or by a spare one when there is a lull."""
        if self._awaiting_quiet is None or self._awaiting_quiet.done():
            self._awaiting_quiet = self._tasks.start(self._write_in_a_lull())

    def rewrite(self) -> None:
        """Write even if nothing has changed, which also finds out whether the message is still there."""
        self._shown = None
        self.wake()

    @abstractmethod
    def _draw(self) -> Screen: ...

    def _until_quiet(self) -> float:
        return self._edited_at + self._context.edit_gap * self._QUIET_GAPS - self._clock.now()

    async def _write_in_a_lull(self) -> None:
        while self._task or self._until_quiet() > 0:
            await (self.finished() if self._task else self._clock.sleep(self._until_quiet()))
        self.wake()
        self._spare = True

    async def _edit(self, screen: Screen, edit: Callable[[Payload], Awaitable[object]], channel: int | None) -> None:
        self._shown, _ = await self._sender.deliver(screen, self._draw, edit, channel)
        self._edited_at = self._clock.now()
        if screen.picture and not self._shown.picture:
            self._tasks.start(self._rewrite_later())

    async def _rewrite_later(self) -> None:
        """Write again, since an upload that was given up may still land on top of what was sent in its place."""
        for pause in _UNTIL_LANDED:
            await self._clock.sleep(pause)
            self.rewrite()
