"""Runs one table or night. Every change goes one way: lock, step, save, unlock, tell the subscribers."""

import asyncio
import logging
from abc import ABC, abstractmethod
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import ClassVar, Generic, NamedTuple, Protocol, TypeVar

from bot.runtime.clock import Alarm, GameTime, Moment
from bot.runtime.outages import DISCONNECTED, OutageLedger
from bot.runtime.refusals import Refusal, Refused
from bot.storage import StorageError, Store
from bot.tasks import back_off

log = logging.getLogger(__name__)

_SAVING = "saving"  # the cause of an outage while saves fail
_SAVE_AGAIN_AFTER = 0.75  # seconds, as are the pauses below
_FIRST_PAUSE, _LONGEST_PAUSE_FOR_STORAGE, _LONGEST_PAUSE = 0.5, 10, 600


class Runtime(NamedTuple):
    """What all runners share."""

    store: Store
    time: GameTime
    outages: OutageLedger


class Located(Protocol):
    @property
    def guild(self) -> int: ...


class OpenGame(Protocol):
    """The immutable state of a table or a night."""

    @property
    def id(self) -> int: ...

    @property
    def venue(self) -> Located: ...

    @property
    def touched(self) -> float: ...


S = TypeVar("S", bound=OpenGame)
A = TypeVar("A")  # what an alarm says to do
T = TypeVar("T")
Step = Callable[[S, Moment], S]


class Runner(ABC, Generic[S, A]):
    """Holds the state of one table or night, with its lock, its timer and its account of outages.

    A subclass says how the state is saved, what its alarms are, and how it is given lost time back.
    """

    KIND: ClassVar[str]  # for the log
    GONE: ClassVar[Refusal]  # what a step gets once the runner has retired

    def __init__(
        self, runtime: Runtime, state: S, on_commit: Callable[[S], None], lock: asyncio.Lock, part_of: int | None = None
    ) -> None:
        """Call `wake` to start the timer. A table that is `part_of` a night shares that night's outages."""
        self.state = state
        self._store, self._time, self._ledger = runtime
        self._on_commit, self._lock = on_commit, lock
        game_ids = (state.id, part_of) if part_of else (state.id,)
        self._outages = self._ledger.open_account(state.venue.guild, game_ids, self._outage_ended)
        self._fault: StorageError | None = None  # the latest
        self._timer: asyncio.Task[None] | None = None
        self._woken = self._waiting = self._stopped = self._retired = False
        self._held_up = False  # an alarm that would cost a person something is waiting for an outage to end

    @property
    def unsaved(self) -> bool:
        """Say whether the last save failed."""
        return _SAVING in self._outages

    async def apply(self, step: Step[S]) -> S:
        """Run one step and commit it. If it raises Refused or StorageError, nothing has changed."""
        fault = self._fault
        async with self._lock:
            if self._fault is not fault:
                # The step ahead has just waited on the database in vain. Waiting again would miss Discord's 3 s.
                raise StorageError(str(self._fault))
            if self._retired:
                raise Refused(self.GONE)
            with self._noting_storage_faults():
                await self._before_step()
            state, moment, debt = self.state, self._time.moment(), self._outages.debt()
            for seconds, noticed in debt.losses:
                state = self._credit_time(state, moment.now, seconds, noticed)
            state = step(state, moment)
            committed = await self._commit(state) if state is not self.state or self.unsaved else None
            self._outages.pay(debt)
        if committed is not None:
            self._on_commit(committed)
            self.wake()
        return self.state

    async def amend(self, change: Callable[[S], S]) -> None:
        """Record something that has already happened, such as a posted message. It never raises, and tells nobody."""
        async with self._lock:
            self.state = change(self.state)
            if not (self.unsaved or self._retired):  # otherwise the timer's next try saves it
                with suppress(StorageError):
                    await self._commit(self.state)

    async def retire(self) -> None:
        """Take the finished table or night out of storage, and refuse any further step."""
        async with self._lock:
            if not self._retired:
                await self._remove()
                self._retired = True
                await self.stop()

    async def stop(self) -> None:
        """Stop the timer for good."""
        self._stopped = True
        self._ledger.close_account(self._outages)
        if self._timer and self._timer is not asyncio.current_task():
            self._timer.cancel()
            await asyncio.wait([self._timer])

    def wake(self) -> None:
        """Have the timer look at the state afresh. A wait is cut short, but work that may be saving never is."""
        self._woken = True
        if self._timer and self._waiting and self._timer is not asyncio.current_task():
            self._timer.cancel()
            self._timer, self._waiting = None, False
        if self._timer is None and self._may_run:
            self._timer = asyncio.create_task(self._keep_time())

    @abstractmethod
    async def _save(self, state: S) -> S:
        """Store the state and make it the current one. Return what the subscribers should be told."""

    @abstractmethod
    async def _remove(self) -> None: ...

    @abstractmethod
    def _credit_time(self, state: S, now: float, seconds: float, noticed: bool) -> S:
        """Return the state with its deadlines moved on by time that was lost."""

    @abstractmethod
    def _alarms(self, state: S) -> Iterable[Alarm[A]]: ...

    @abstractmethod
    async def _step_for(self, then: A) -> Step[S]:
        """Prepare an alarm's step. This runs as soon as the alarm is set, and may be cancelled."""

    @abstractmethod
    async def _follow_up(self) -> None:
        """Do whatever the saved state calls for. It runs after each change and restart, so it must bear repeating."""

    async def _before_step(self) -> None:
        """Get ready for a step, under the lock."""

    @property
    def _may_run(self) -> bool:
        return not self._stopped and DISCONNECTED not in self._outages

    async def _commit(self, state: S) -> S:
        with self._noting_storage_faults():
            committed = await self._save(state)
        self._outages.end(_SAVING, noticed=True)
        return committed

    @contextmanager
    def _noting_storage_faults(self) -> Iterator[None]:
        try:
            yield
        except StorageError as error:
            self._fault = error
            self._outages.begin(_SAVING, self._time.steady())
            self.wake()
            raise

    def _outage_ended(self, cause: object) -> None:
        if not self._outages.ongoing and (self._held_up or self._outages.owed):
            self._held_up = False
            self.wake()
        elif cause is DISCONNECTED:
            self.wake()

    async def _keep_time(self) -> None:
        failures = 0
        while self._woken and self._may_run:
            self._woken = False
            try:
                await self._do_what_is_due()
                failures = 0
            except Exception as error:
                storage = isinstance(error, StorageError)
                if not failures and storage:
                    log.warning("%s %s cannot be saved, so its clock stands: %s", self.KIND, self.state.id, error)
                elif not failures:
                    log.exception("%s %s: its clock failed, and will be tried again", self.KIND, self.state.id)
                pause = back_off(failures, _FIRST_PAUSE, _LONGEST_PAUSE_FOR_STORAGE if storage else _LONGEST_PAUSE)
                await self._unless_woken(self._time.clock.sleep(pause))
                failures, self._woken = failures + 1, True
        self._timer = None

    async def _do_what_is_due(self) -> None:
        if self.unsaved:
            await self._unless_woken(self._time.clock.sleep(_SAVE_AGAIN_AFTER))
        if self.unsaved or self._outages.debt().losses:
            await self.apply(lambda state, moment: state)
        await self._follow_up()
        if self._woken or (alarm := self._next_alarm(self.state)) is None:
            return
        step = await self._unless_woken(self._wait_for(alarm))
        self._woken = True
        if alarm.charges and self._outages.ongoing:
            self._held_up = True
        elif self._may_run:  # An alarm that a change has overtaken is dropped.
            await self.apply(lambda state, moment: step(state, moment) if self._next_alarm(state) == alarm else state)

    def _next_alarm(self, state: S) -> Alarm[A] | None:
        allowed = (alarm for alarm in self._alarms(state) if not (alarm.charges and self._held_up))
        return min(allowed, key=lambda alarm: alarm.at, default=None)

    async def _wait_for(self, alarm: Alarm[A]) -> Step[S]:
        step, clock = await self._step_for(alarm.then), self._time.clock
        if (wait := alarm.at - clock.now()) > 0:
            await clock.sleep(wait)
        if alarm.charges and not self._outages.ongoing:
            await self._ledger.probe(self._outages)
        return step

    async def _unless_woken(self, wait: Awaitable[T]) -> T:
        """Await something during which `wake` may cancel the timer and start another."""
        self._waiting = True
        try:
            return await wait
        finally:
            if self._timer is asyncio.current_task():
                self._waiting = False
