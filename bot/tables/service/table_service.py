"""All of this process's open tables: finding one, opening one, and telling subscribers what happens at each."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import suppress
from random import Random
from typing import Concatenate, ParamSpec, Protocol
from weakref import WeakValueDictionary

from bot.ai import AiService
from bot.runtime.clock import Clock, ClockJumps, Moment
from bot.runtime.refusals import Refusal, Refused
from bot.shards import Shards
from bot.storage import StorageError, Store, StoredGame
from bot.storage.errors import Unavailable
from bot.tables import presence
from bot.tables.events import Closed, Event, Finished
from bot.tables.gathering import invitations, lobby, rematch
from bot.tables.service import saving
from bot.tables.service.opening_limits import MOST_HOSTED as MOST_HOSTED
from bot.tables.service.opening_limits import OpeningLimits
from bot.tables.service.table_runner import GRACE_AFTER_FAULT, TIME_TO_ASK, Keeper, Shared
from bot.tables.setup import Setup
from bot.tables.table import MessageIds, Person, Phase, Place, Seat, Table
from bot.tables.table_view import NEWCOMER_GAMES
from bot.tasks import Tasks

log = logging.getLogger(__name__)
P = ParamSpec("P")

# Called once each change is committed, and must not block. A change with no event is one such as a new seat or a vote.
Subscriber = Callable[[Table, Sequence[Event]], None]


class Listener(Protocol):
    def changed(self, table: Table) -> None:
        """Like a `Subscriber` that needs no events."""


class TableService:
    def __init__(self, store: Store, ai: AiService, clock: Clock, rng: Random) -> None:
        self.store, self.ai, self.clock = store, ai, clock
        self.listener: Listener | None = None
        self._subscribers: list[Subscriber] = []
        self._shared = Shared(store, ai, clock, rng, self._tell, wind_up=self._wind_up)
        self.opening_limits = OpeningLimits()
        self._cut_off: set[Shards] = set()
        self._keepers: dict[int, Keeper] = {}
        self._holds: dict[int, set[object]] = {}  # by table
        self._seating: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by channel
        self._check_place: Callable[[Place], None] = lambda place: None
        self._chores = Tasks(clock.sleep, StorageError)

    def __iter__(self) -> Iterator[Table]:
        return iter([keeper.table for keeper in self._keepers.values()])

    def __len__(self) -> int:
        return len(self._keepers)

    @property
    def moves(self) -> int:
        """Made since start-up."""
        return self._shared.moves

    @property
    def saves_failing(self) -> bool:
        return any(keeper.unsaved for keeper in self._keepers.values())

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def before_charging(self, look_for_outages: Callable[[Table], Awaitable[None]]) -> None:
        """Awaited before a clock costs a person anything. It reports what it finds, and the clock then waits."""
        self._shared.look_for_outages = look_for_outages

    def before_opening(self, check: Callable[[Place], None]) -> None:
        """It raises Refused for a place where no lobby may be opened just now."""
        self._check_place = check

    def moment(self) -> Moment:
        return self._shared.moment()

    def slip(self) -> float:
        """See `ClockJumps.total`."""
        return self._shared.slip()

    def allow_for(self, slips: ClockJumps) -> None:
        """Charge nobody for a system clock that is set, or a process that is suspended."""
        self._shared.slip = slips.total
        self._chores.repeat("Watching the system clock", lambda: slips.watch(self._wake_all))

    def get(self, table_id: int) -> Table | None:
        keeper = self._keepers.get(table_id)
        return keeper.table if keeper else None

    def in_server(self, guild: int) -> list[Table]:
        """Its tables that are not closed, newest first."""
        tables = (keeper.table for keeper in reversed(self._keepers.values()))
        return [table for table in tables if table.place.guild == guild and table.phase is not Phase.CLOSED]

    def holder(self, guild: int, channel: int) -> Table | None:
        return next((t for t in self.in_server(guild) if t.place.channel == channel and t.holds_channel), None)

    def own(self, guild: int, channel: int, user: int) -> Table | None:
        """The user's table in this channel, or else in a thread that was opened from it."""
        seated = [
            table
            for table in self.in_server(guild)
            if channel in (table.place.channel, table.place.parent)
            and any(seat.user == user and not seat.left for seat in table.seats)
        ]
        return min(seated, key=lambda table: (table.place.channel != channel, table.aside), default=None)

    def adopt(self, table: Table) -> None:
        """Take on a stored table. Its clock stands until `start_clocks`."""
        self._keepers[table.id] = Keeper(self._shared, table, stopped=True)

    async def open(
        self,
        guild: int,
        find_place: Callable[[], Awaitable[Place]],
        host: Person,
        setup: Setup,
        last: StoredGame | None,
    ) -> Table:
        """Open a lobby. After a `last` game, join its rematch if someone has opened that already."""
        await self.require_unbarred(guild, host.id)
        games = await self._games_played(host.id)
        if last:
            await self.opening_limits.wait_for_rematch(last.id)
        tables = self.in_server(guild)
        rematches = (t for t in tables if last and t.rematch_of == last.id and (not t.solo or host.id in t.people))
        if opened := next(rematches, None):
            return await self.apply(opened.id, invitations.arrive, host, games, last)
        with self.opening_limits.claim(guild, host.id, last.id if last else None, tables, self._shared.awake()):
            company = await self.store.tables.company(guild, last.id) if last else None
            if last and company:  # before a thread is made, or another table gives way
                rematch.require_welcome(host.id, setup, last, company)
            self._check_place(place := await find_place())
            async with self._seating.setdefault(place.channel, asyncio.Lock()):
                if holder := self.holder(guild, place.channel):
                    holder = await self.apply(holder.id, presence.make_way, host.id)
                stored = await self.store.tables.queue(guild, place.channel, self.clock.now() - setup.pace.allows.idle)
                behind = rematch.waiting(holder) if holder and holder.aside else ()
                moment = self._shared.moment()
                table = lobby.opened(moment, place, host, games, setup, last, company)
                table = invitations.take_queue(table, moment, [*stored, *behind])
                table = await self.admit(invitations.arrive(table, moment, host, games, last))
                if holder and behind and not setup.invited_only:
                    with suppress(Refused, StorageError):  # the new table is open, whatever becomes of the old
                        await self.apply(holder.id, invitations.release, [each.user for each in behind])
                return table

    async def seat(self, place: Place, seats: Sequence[Seat], setup: Setup) -> Table:
        """Open a table for the program: dealt to these seats, with no host and no public message."""
        return await self.admit(lobby.seated(self._shared.moment(), place, seats, setup))

    async def join(self, table_id: int, person: Person, *, or_queue: bool = False) -> Table:
        if (table := self.get(table_id)) is None:
            raise Refused(Refusal.TABLE_CLOSED)
        await self.require_unbarred(table.place.guild, person.id)
        last = await self.store.tables.game(table.rematch_of) if table.rematch_of else None
        step = invitations.arrive if or_queue else lobby.join
        return await self.apply(table_id, step, person, await self._games_played(person.id), last)

    async def require_unbarred(self, guild: int, user: int) -> None:
        if await self.store.servers.is_barred(guild, user):
            raise Refused(Refusal.BARRED)

    async def apply(
        self, table_id: int, step: Callable[Concatenate[Table, Moment, P], Table], /, *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Run one step and commit it. Raises Refused or StorageError, and then nothing has changed."""
        if table_id not in self._keepers:
            raise Refused(Refusal.TABLE_CLOSED)
        return await self._keepers[table_id].apply(lambda table, moment: step(table, moment, *args, **kwargs))

    async def note(self, table_id: int, change: Callable[[MessageIds], MessageIds]) -> None:
        """Remember a table's messages. Subscribers are not told."""
        if keeper := self._keepers.get(table_id):
            await keeper.note(change)

    def hold(self, table_id: int, holder: object) -> None:
        """Keep a table after it has closed, until `release`. With no hold, a closed table is retired at once.

        It stays in storage too, so a holder that is killed finds it, with its result, among the tables that resume.
        """
        self._holds.setdefault(table_id, set()).add(holder)

    def release(self, table_id: int, holder: object) -> None:
        self._holds.get(table_id, set()).discard(holder)
        if (keeper := self._keepers.get(table_id)) and keeper.table.phase is Phase.CLOSED:
            keeper.wake()

    async def retire(self, table_id: int) -> None:
        """Forget a closed table now, whoever holds it."""
        if keeper := self._keepers.get(table_id):
            await keeper.retire()
            self._keepers.pop(table_id, None)
            self._holds.pop(table_id, None)

    def outage_began(self, table_id: int, cause: object) -> None:
        """This table's players may be unable to see or tap: see `bot.tables.timers.time_credit`."""
        if keeper := self._keepers.get(table_id):
            keeper.outage_began(cause)

    def outage_ended(self, table_id: int, cause: object, *, noticed: bool = False) -> None:
        if keeper := self._keepers.get(table_id):
            keeper.outage_ended(cause, noticed=noticed)

    def stop_clocks(self, shards: Shards, ago: float = 0) -> None:
        """While these servers' taps cannot be heard, as they could not for the last `ago` seconds."""
        self._cut_off.add(shards)
        for keeper in self._keepers_of(shards):
            keeper.stop_clock(ago)

    async def start_clocks(self, shards: Shards) -> None:
        self._cut_off.discard(shards)
        for keeper in self._keepers_of(shards):
            await keeper.start_clock()

    async def close(self) -> None:
        self.stop_clocks(Shards())
        tasks = [keeper.timer for keeper in self._keepers.values() if keeper.timer]
        for task in tasks:
            task.cancel()
        await asyncio.gather(self._chores.close(), *tasks, return_exceptions=True)

    async def admit(self, table: Table) -> Table:
        """Save a table that a step has just made, and run it."""
        await self._save_new(table)
        stopped = any(shards.owns(table.place.guild) for shards in self._cut_off)
        keeper = self._keepers[table.id] = Keeper(self._shared, table._replace(unsaved=(), events=()), stopped=stopped)
        self._tell(table)
        return keeper.table

    async def _save_new(self, table: Table) -> None:
        """A connection can break after the commit. The table then either opens, or does not stay in storage."""
        began = self._shared.awake()
        try:
            await self.store.tables.save(saving.change_between(None, table))
        except Unavailable:
            with suppress(StorageError):
                if self._shared.awake() - began < TIME_TO_ASK and await self.store.tables.load(table.id):
                    return
            self._chores.repeat(f"Table {table.id}: undoing its opening", lambda: self._unsave(table.id))
            raise

    async def _unsave(self, table_id: int) -> None:
        pause = 0.5
        while True:
            with suppress(StorageError):
                return await self.store.tables.remove(table_id)
            await self.clock.sleep(pause := min(2 * pause, GRACE_AFTER_FAULT))

    async def _wind_up(self, table: Table) -> None:
        if not self._holds.get(table.id):
            await self.retire(table.id)

    def _tell(self, committed: Table) -> None:
        table, events = self._keepers[committed.id].table, committed.events
        for event in events:
            if isinstance(event, Finished):
                log.info("Game %s at table %s: %s", event.game_id, table.id, event.outcome.ending)
            elif isinstance(event, Closed):
                self.opening_limits.closed(committed, self._shared.awake())
        for subscriber in self._subscribers:
            try:
                subscriber(table, events)
            except Exception:
                log.exception("Table %s: a subscriber failed", table.id)
        if self.listener:
            self.listener.changed(table)

    def _wake_all(self) -> None:
        for keeper in self._keepers.values():
            keeper.wake()

    def _keepers_of(self, shards: Shards) -> list[Keeper]:
        return [keeper for keeper in self._keepers.values() if shards.owns(keeper.table.place.guild)]

    async def _games_played(self, user: int) -> int:
        return await self.store.tables.games_played(user, NEWCOMER_GAMES)
