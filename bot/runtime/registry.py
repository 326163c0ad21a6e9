"""The base of the services that hold a process's open tables and nights."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, ClassVar, Concatenate, Generic, ParamSpec
from weakref import WeakValueDictionary

from bot.runtime.clock import Moment
from bot.runtime.refusals import Refused
from bot.runtime.runner import Runner, Runtime, S
from bot.runtime.saved_state import UNREADABLE
from bot.shards import Shards
from bot.storage import StorageError
from bot.tasks import Tasks

log = logging.getLogger(__name__)
P = ParamSpec("P")

# It gets the new state and the step's events once each change is committed, and must not block.
Subscriber = Callable[[S, Sequence[Any]], None]


class Registry(ABC, Generic[S]):
    """Keeps a runner for each open table or night, finds it by id, and tells subscribers of its changes."""

    RUNNER: ClassVar[type[Runner[Any, Any]]]

    def __init__(self, runtime: Runtime, set_aside: Callable[[int, str], Awaitable[None]]) -> None:
        """`set_aside` keeps an unreadable table or night in storage for the host to look at, never to be loaded."""
        self._set_aside = set_aside
        self.runtime, self.store, self.time = runtime, runtime.store, runtime.time
        self._runners: dict[int, Runner[S, Any]] = {}  # oldest first
        self._subscribers: list[Subscriber[S]] = []
        self._unreadable: dict[int, str] = {}
        self._channel_locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._tasks = Tasks(self.time.clock.sleep, StorageError)
        self.time.subscribe(self._wake_all)

    def __iter__(self) -> Iterator[S]:
        return iter([state for game_id in list(self._runners) if (state := self.get(game_id))])

    def __len__(self) -> int:
        return len(self._runners)

    @property
    def saves_failing(self) -> bool:
        return any(runner.unsaved for runner in self._runners.values())

    def subscribe(self, subscriber: Subscriber[S]) -> None:
        self._subscribers.append(subscriber)

    def get(self, game_id: int) -> S | None:
        runner = self._runner(game_id)
        return runner.state if runner else None

    def in_server(self, guild: int) -> list[S]:
        """Return the server's tables or nights that have not ended, newest first."""
        here = [game_id for game_id, runner in reversed(self._runners.items()) if runner.state.venue.guild == guild]
        return [state for state in map(self.get, here) if state and not self.has_ended(state)]

    async def apply(
        self, game_id: int, step: Callable[Concatenate[S, Moment, P], S], /, *args: P.args, **kwargs: P.kwargs
    ) -> S:
        """Run one step and commit it. If it raises Refused or StorageError, nothing has changed."""
        if (runner := self._runner(game_id)) is None:
            raise Refused(self.RUNNER.GONE)
        return await runner.apply(lambda state, moment: step(state, moment, *args, **kwargs))

    async def amend(self, game_id: int, change: Callable[[S], S]) -> None:
        """Record something that has already happened, such as a posted message. It never raises, and tells nobody."""
        if runner := self._runner(game_id):
            await runner.amend(change)

    async def retire(self, game_id: int) -> None:
        """Forget a table or night that has ended. Its games and results stay in storage."""
        if runner := self._runners.get(game_id):
            await runner.retire()
            self._runners.pop(game_id, None)

    async def close(self) -> None:
        await asyncio.gather(self._tasks.close(), *(runner.stop() for runner in self._runners.values()))

    @abstractmethod
    def has_ended(self, state: S) -> bool: ...

    @abstractmethod
    async def abandon(self, game_id: int) -> None:
        """End a table or night whose channel can no longer be reached."""

    def _runner(self, game_id: int) -> Runner[S, Any] | None:
        return self._runners.get(game_id)

    def _channel_lock(self, channel: int) -> asyncio.Lock:
        return self._channel_locks.setdefault(channel, asyncio.Lock())

    def _tell(self, state: S, events: Sequence[Any] = ()) -> None:
        for subscriber in self._subscribers:
            try:
                subscriber(state, events)
            except Exception:
                log.exception("%s %s: a subscriber failed", self.RUNNER.KIND, state.id)

    @contextmanager
    def _reading(self, game_id: int) -> Iterator[None]:
        """Mark a stored table or night for `_set_aside_unreadable` if the block cannot read it."""
        try:
            yield
        except UNREADABLE as error:
            # The error's text can quote a hand, so only the database gets it.
            log.error("%s %s cannot be read (%s), and is set aside", self.RUNNER.KIND, game_id, type(error).__name__)
            self._unreadable[game_id] = repr(error)

    async def _set_aside_unreadable(self) -> None:
        while self._unreadable:
            await self._set_aside(*self._unreadable.popitem())

    def _wake_all(self) -> None:
        for runner in self._runners.values():
            runner.wake()


def stopped_at(state: S, heartbeats: Sequence[tuple[Shards, float]]) -> float:
    """Return the last instant at which an earlier process is known to have run this table or night."""
    return max([state.touched, *(at for shards, at in heartbeats if shards.owns(state.venue.guild))])
