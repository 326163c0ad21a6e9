"""All of this process's open nights: finding one, opening one, and telling a subscriber what happens at each."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from typing import Concatenate, ParamSpec
from weakref import WeakValueDictionary

from bot.nights import attendance, rescheduling, rounds, standings
from bot.nights.night import Night, NightClosing, NightPhase, Plan
from bot.nights.service import saving, voids
from bot.nights.service.night_runner import CUT_OFF, Keeper, Shared
from bot.runtime.clock import Moment
from bot.runtime.refusals import Refusal, Refused
from bot.shards import Shards
from bot.tables import MessageIds, Person, Place, Table
from bot.tables.events import Closed, Event, Opened
from bot.tables.service.table_service import TableService
from bot.tables.table_view import NEWCOMER_GAMES

log = logging.getLogger(__name__)
P = ParamSpec("P")

MOST_IN_A_CHANNEL, MOST_ORGANISED = 5, 3
_IMMINENT = 3600  # seconds. A second night opened this close to a planned one would keep it from its channel


async def _at_once(night: Night) -> None:
    pass


class NightService:
    def __init__(self, tables: TableService) -> None:
        self.tables = tables
        self._shared = Shared(tables, self._tell, self._channel_is_taken, _at_once)
        self._subscribers: list[Callable[[Night], None]] = []
        self._keepers: dict[int, Keeper] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by channel
        tables.subscribe(self._table_changed)
        tables.before_opening(self._require_free)

    def __iter__(self) -> Iterator[Night]:
        return iter([keeper.night for keeper in self._keepers.values()])

    def subscribe(self, subscriber: Callable[[Night], None]) -> None:
        """It is called once each change is committed, and must not block."""
        self._subscribers.append(subscriber)

    def before_charging(self, look_for_outages: Callable[[Night], Awaitable[None]]) -> None:
        """Awaited before a wait runs out. It reports what it finds, and the night then waits."""
        self._shared.look_for_outages = look_for_outages

    def get(self, night_id: int) -> Night | None:
        keeper = self._keepers.get(night_id)
        return keeper.night if keeper else None

    def in_channel(self, channel: int) -> list[Night]:
        """Those that are not over: the one that is running, and then the soonest first."""
        nights = (night for night in self if night.place.channel == channel and night.phase is not NightPhase.OVER)
        return sorted(nights, key=lambda night: (not night.running, night.plan.starts or 0))

    async def resume(self, shards: Shards) -> None:
        """Read the open nights back. Call it before the tables are resumed, which renews the heartbeat."""
        store, now = self.tables.store, self.tables.clock.now()
        beats = await store.tables.last_beats()
        await store.nights.retitle(voids.retitled)
        for stored in await store.nights.load_open(shards):
            void = await store.nights.void_games(stored.guild, stored.id)
            try:
                night = voids.marked(saving.restored(stored), void)
                stopped = max([night.touched, *(at for owner, at in beats if owner.owns(stored.guild))])
                standings.ranking(night)  # it fails here, not later, on a result of someone who is not in the night
                if night.phase is not NightPhase.OVER:
                    night = rounds.given_back(night, now, now - stopped)
            except (ValueError, LookupError, TypeError, AttributeError) as error:
                log.error("Night %s cannot be read, and is dropped: %r", stored.id, error)
                await store.nights.retire(stored.id)
                continue
            await store.nights.save(saving.change_between(night, night))
            self._keep(night).outage_began(CUT_OFF)

    async def open(self, place: Place, organiser: Person, plan: Plan, *, insists: bool = False) -> Night:
        """Open a sign-up, or sign up for the channel's night that has the same start.

        Someone who `insists` on the plan is not signed up for a night with other rules or rounds.
        """
        games = await self._games_played(organiser.id)
        async with self._lock(place.channel):
            here = self.in_channel(place.channel)
            same = next((night for night in here if _answers(night, plan, self.tables.clock.now())), None)
            if same is None:
                if plan.starts is not None and plan.starts <= self.tables.clock.now():
                    raise Refused(Refusal.START_PASSED)
                self.tables.opening_limits.require_few_wasted(place.guild, organiser.id, self._awake())
                organised = [n for n in self if (n.place.guild, n.organiser) == (place.guild, organiser.id)]
                if len(here) >= MOST_IN_A_CHANNEL or len(organised) >= MOST_ORGANISED:
                    raise Refused(Refusal.TOO_MANY_NIGHTS, channel=MOST_IN_A_CHANNEL, member=MOST_ORGANISED)
                night = attendance.opened(self.tables.moment(), place, organiser, games, plan)
                await self.tables.store.nights.save(saving.change_between(None, night))
                self._keep(night).wake()
                self._tell(night)
                return night
        if insists and (same.plan.setup.house, same.plan.rounds) != (plan.fitted().setup.house, plan.rounds):
            raise Refused(Refusal.NIGHT_PLANNED)
        return await self.apply(same.id, attendance.sign_up, organiser, games)

    async def move(self, night_id: int, user: int, moderator: bool, starts: float) -> Night:
        """Move a sign-up's start. Each move can ping people, so moves are limited as wasted openings are."""

        def step(night: Night, moment: Moment) -> Night:
            moved = rescheduling.move(night, moment, user, moderator, starts, self.in_channel(night.place.channel))
            if moved != night:
                noise = night.place.guild, user, self._awake(), Refusal.MOVING_TOO_FAST
                self.tables.opening_limits.require_few_wasted(*noise)
                self.tables.opening_limits.wasted(*noise)
            return moved

        return await self.apply(night_id, step)

    async def sign_up(self, night_id: int, person: Person) -> Night:
        return await self.apply(night_id, attendance.sign_up, person, await self._games_played(person.id))

    async def apply(
        self, night_id: int, step: Callable[Concatenate[Night, Moment, P], Night], /, *args: P.args, **kwargs: P.kwargs
    ) -> Night:
        """Run one step and commit it. Raises Refused or StorageError, and then nothing has changed."""
        if night_id not in self._keepers:
            raise Refused(Refusal.NIGHT_OVER)
        return await self._keepers[night_id].apply(lambda night, moment: step(night, moment, *args, **kwargs))

    async def follow_voids(self, guild: int) -> None:
        """Bring the server's nights up to date after a void or a restore. `resume` does it if this is cut short."""
        nights = self.tables.store.nights
        for night in [each for each in self if each.place.guild == guild and each.sittings]:
            with suppress(Refused):  # it has just been retired
                await self.apply(night.id, voids.follow, await nights.void_games(guild, night.id))
        await nights.retitle(voids.retitled, guild)

    async def note(self, night_id: int, change: Callable[[MessageIds], MessageIds]) -> None:
        if keeper := self._keepers.get(night_id):
            await keeper.note(change)

    async def retire(self, night_id: int) -> None:
        """Forget a night that is over. Its plan, its titles and which games were its stay in storage."""
        if keeper := self._keepers.get(night_id):
            await keeper.retire()
            self._keepers.pop(night_id, None)

    def outage_began(self, night_id: int, cause: object) -> None:
        """The night's people may be unable to see or tap, at any of its tables too."""
        if keeper := self._keepers.get(night_id):
            keeper.outage_began(cause)
            for sitting in keeper.night.tables:
                self.tables.outage_began(sitting.id, cause)

    def outage_ended(self, night_id: int, cause: object, *, noticed: bool = False) -> None:
        if keeper := self._keepers.get(night_id):
            keeper.outage_ended(cause, noticed=noticed)
            for sitting in keeper.night.tables:
                self.tables.outage_ended(sitting.id, cause, noticed=noticed)

    def stop_clocks(self, shards: Shards, ago: float = 0) -> None:
        for keeper in self._keepers_of(shards):
            keeper.outage_began(CUT_OFF, ago)

    def start_clocks(self, shards: Shards) -> None:
        for keeper in self._keepers_of(shards):
            keeper.outage_ended(CUT_OFF)

    async def close(self) -> None:
        await asyncio.gather(*(keeper.stop() for keeper in self._keepers.values()))

    def _keep(self, night: Night) -> Keeper:
        keeper = self._keepers[night.id] = Keeper(self._shared, night, self._lock(night.place.channel))
        return keeper

    def _awake(self) -> float:
        return self.tables.clock.now() - self.tables.slip()

    def _lock(self, channel: int) -> asyncio.Lock:
        return self._locks.setdefault(channel, asyncio.Lock())

    def _tell(self, night: Night) -> None:
        for subscriber in self._subscribers:
            try:
                subscriber(night)
            except Exception:
                log.exception("Night %s: a subscriber failed", night.id)
        if night.phase is NightPhase.OVER:
            if night.round <= 1 and night.closing in (NightClosing.ENDED, NightClosing.DESERTED):
                self.tables.opening_limits.wasted(night.place.guild, night.organiser, self._awake())
            for waiting in self.in_channel(night.place.channel):
                self._keepers[waiting.id].wake()

    def _table_changed(self, table: Table, events: Sequence[Event]) -> None:
        if (keeper := self._keepers.get(table.night or 0)) and any(isinstance(e, Opened | Closed) for e in events):
            keeper.wake()

    def _channel_is_taken(self, night: Night) -> bool:
        return any(other.running and other.id != night.id for other in self.in_channel(night.place.channel))

    def _require_free(self, place: Place) -> None:
        if any(night.running for night in self.in_channel(place.channel)):
            raise Refused(Refusal.NIGHT_RUNNING)

    def _keepers_of(self, shards: Shards) -> list[Keeper]:
        return [keeper for keeper in self._keepers.values() if shards.owns(keeper.night.place.guild)]

    async def _games_played(self, user: int) -> int:
        return await self.tables.store.tables.games_played(user, NEWCOMER_GAMES)


def _answers(night: Night, plan: Plan, now: float) -> bool:
    """Whether this night is the one that someone who asks for the plan is after."""
    if plan.starts is None:
        return night.running or night.plan.starts is None or night.plan.starts - now <= _IMMINENT
    return night.plan.starts == plan.starts and (not night.running or plan.starts - now <= _IMMINENT)
