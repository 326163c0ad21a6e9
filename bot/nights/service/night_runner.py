"""Runs one night. Every change goes one way: lock, step, save, unlock, tell, and then see to the tables."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from functools import partial

from bot.nights import rounds, table_sync
from bot.nights.night import Night, NightPhase, Sitting
from bot.nights.service import saving
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.storage import StorageError, StoredGame
from bot.tables import MessageIds, Phase, Table
from bot.tables.service.table_runner import GRACE_AFTER_FAULT
from bot.tables.service.table_service import TableService
from bot.tables.timers.time_credit import NOTICED

log = logging.getLogger(__name__)

CUT_OFF, _SAVING = "cut off", "saving"  # causes of an outage
_LONGEST_SLEEP = 600  # seconds. A start is a time of day, and the system clock may be set before it comes

Step = Callable[[Night, Moment], Night]


@dataclass(slots=True)
class Shared:
    """What all keepers have in common."""

    tables: TableService
    tell: Callable[[Night], None]
    channel_is_taken: Callable[[Night], bool]  # by another night
    look_for_outages: Callable[[Night], Awaitable[None]]  # before a wait runs out


class Keeper:
    def __init__(self, shared: Shared, night: Night, lock: asyncio.Lock) -> None:
        """The nights of one channel share a `lock`, so that only one can begin."""
        self.night = night
        self._shared, self._tables, self._lock = shared, shared.tables, lock
        self._outages: dict[object, float] = {}  # when each began, by cause
        self._lost_since: float | None = None
        self._slip = self._tables.slip()
        self._worker: asyncio.Task[None] | None = None
        self._timer: asyncio.Task[None] | None = None
        self._woken = self._stopped = False
        for sitting in self._unfinished():
            self._tables.hold(sitting.id, self)

    async def apply(self, step: Step) -> Night:
        """Raises Refused or StorageError, and then nothing has changed."""
        async with self._lock:
            if self._stopped:
                raise Refused(Refusal.NIGHT_OVER)
            before, moment, slip = self.night, self._tables.moment(), self._tables.slip()
            since = None if self._outages else self._lost_since
            night = before
            if since is not None or slip != self._slip:
                lost = slip - self._slip + (0 if since is None else moment.now - slip - since)
                night = rounds.given_back(night, moment.now, lost)
            if (stepped := step(night, moment)) != night:
                night = stepped._replace(touched=moment.now)
            if night.running and not before.running and self._shared.channel_is_taken(night):
                raise Refused(Refusal.NIGHT_RUNNING)
            if night != before or _SAVING in self._outages:
                await self._save(night)
            self._slip = slip
            if since is not None:
                self._lost_since = None
        if night != before:
            self._shared.tell(night)
            self.wake()
        return night

    async def note(self, change: Callable[[MessageIds], MessageIds]) -> None:
        """Remember the night's messages, whether or not that can be saved just now. Nobody is told."""
        async with self._lock:
            self.night = self.night._replace(posting=change(self.night.posting))
            if not self._stopped:
                with suppress(StorageError):
                    await self._save(self.night)

    async def retire(self) -> None:
        async with self._lock:
            await self._tables.store.nights.retire(self.night.id)
        await self.stop()

    def outage_began(self, cause: object, ago: float = 0) -> None:
        """Until it has ended, none of the night's waits runs out."""
        self._outages.setdefault(cause, self._awake() - ago)

    def outage_ended(self, cause: object, *, noticed: bool = False) -> None:
        if (began := self._outages.pop(cause, None)) is None:
            return
        if noticed or self._awake() - began >= NOTICED:
            self._lost_since = began if self._lost_since is None else min(began, self._lost_since)
        self.wake()

    def wake(self) -> None:
        self._woken = True
        if self._worker is None and not self._stopped:
            self._worker = asyncio.create_task(self._work())

    async def stop(self) -> None:
        self._stopped = True
        tasks = [task for task in (self._worker, self._timer) if task]
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)

    async def _save(self, night: Night) -> None:
        """A save that seemed to fail may have been committed. Nothing was built on it, and the next replaces it."""
        try:
            await self._tables.store.nights.save(saving.change_between(self.night, night))
        except StorageError:
            self.outage_began(_SAVING)
            self.wake()
            raise
        self.night = night
        self.outage_ended(_SAVING, noticed=True)

    async def _work(self) -> None:
        failures = 0
        while self._woken and CUT_OFF not in self._outages:
            self._woken = False
            try:
                await self._see_to_tables()
                await self._keep_time()
                failures = 0
            except Exception as error:
                storage = isinstance(error, StorageError)
                if not failures and storage:
                    log.warning("Night %s cannot be saved, so it waits: %s", self.night.id, error)
                elif not failures:
                    log.exception("Night %s could not go on, and will be tried again", self.night.id)
                await self._tables.clock.sleep(min(2**failures / 2, GRACE_AFTER_FAULT if storage else 600))
                failures, self._woken = min(failures + 1, 16), True
        self._worker = None

    async def _see_to_tables(self) -> None:
        """Whatever is missing is done, so it does not matter where an earlier process stopped."""
        for sitting in self._unfinished():
            table = self._tables.get(sitting.id)
            if table is None:
                await self._deal(sitting)
            elif table.phase is Phase.CLOSED:
                await self._score(sitting, await self._tables.store.tables.game(sitting.id), table)
                self._tables.release(table.id, self)
            elif table_sync.out_of_line(table, self.night):
                await self._tables.apply(table.id, table_sync.brought_into_line, self.night)

    async def _deal(self, sitting: Sitting) -> None:
        game = await self._tables.store.tables.game(sitting.id)
        if game is None:
            self._tables.hold(sitting.id, self)
            await self._tables.admit(table_sync.dealt(self.night, sitting, self._tables.moment()))
            return
        if game.outcome:
            await self._score(sitting, game, None)
        else:
            log.warning("Night %s: table %s is lost, and its players get a new deal", self.night.id, sitting.id)
            await self.apply(partial(rounds.deal_again, sitting_id=sitting.id))
        self._tables.release(sitting.id, self)

    async def _score(self, sitting: Sitting, game: StoredGame | None, table: Table | None) -> None:
        result = game.outcome.result if game and game.outcome else None
        away = table_sync.away_at(table) if table else []
        played_for = table_sync.played_for(self.night, game, table) if game else []
        await self.apply(partial(rounds.score, sitting_id=sitting.id, result=result, away=away, played_for=played_for))

    async def _keep_time(self) -> None:
        if self._timer:
            self._timer.cancel()
        owed = self._lost_since is not None and not self._outages
        if owed or _SAVING in self._outages or self._slip != self._tables.slip():
            await self.apply(lambda night, moment: night)
        if self._outages or (alarm := rounds.next_alarm(self.night)) is None:
            return
        if (wait := alarm.at - self._tables.clock.now()) > 0:
            self._timer = asyncio.create_task(self._wake_in(min(wait, _LONGEST_SLEEP)))
        elif not (self.night.phase is NightPhase.SIGN_UP and self._shared.channel_is_taken(self.night)):
            await self._shared.look_for_outages(self.night)
            if not self._outages:
                nearby = table_sync.playing_nearby(self.night, self._tables, self._tables.clock.now())
                await self.apply(partial(_rung, alarm, nearby))

    async def _wake_in(self, seconds: float) -> None:
        await self._tables.clock.sleep(seconds)
        self.wake()

    def _unfinished(self) -> list[Sitting]:
        return [sitting for sitting in self.night.tables if not sitting.done]

    def _awake(self) -> float:
        return self._tables.clock.now() - self._tables.slip()


def _rung(alarm: rounds.Alarm, nearby: list[int], night: Night, moment: Moment) -> Night:
    """An alarm that has been overtaken is dropped."""
    if rounds.next_alarm(night) != alarm:
        return night
    return alarm.then(rounds.make_up_numbers(night, moment, nearby), moment)
