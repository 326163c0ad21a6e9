"""Finding, opening, resuming and retiring this process's tables."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial
from typing import Any, NamedTuple

from bot.ai import AiService
from bot.runtime.clock import Moment
from bot.runtime.outages import NOTICED
from bot.runtime.refusals import Refusal, Refused
from bot.runtime.registry import Registry, stopped_at
from bot.runtime.runner import Runner, Runtime
from bot.runtime.saved_state import UNREADABLE
from bot.shards import Shards
from bot.storage import StorageError, StoredGame
from bot.storage.errors import DatabaseUnavailable
from bot.storage.tables.open_tables import Background, UndecodedTable
from bot.tables import presence
from bot.tables.events import Closed, Finished
from bot.tables.gathering import invitations, lobby, rematch
from bot.tables.playing import auto_throw, voting
from bot.tables.service import saving
from bot.tables.service.opening_limits import OpeningLimits
from bot.tables.service.table_runner import TIME_TO_ASK, TableRunner, game_is_unloaded
from bot.tables.setup import Pace, Setup
from bot.tables.table import CloseReason, MessageIds, Person, Phase, Table, Venue
from bot.tables.table_view import NEWCOMER_GAMES
from bot.tables.timers import alarms, time_credit

log = logging.getLogger(__name__)

_LOADED_A_SECOND = 50  # slow games, in the background after a restart


class Resumed(NamedTuple):
    """A table that was open when the last process stopped."""

    table: Table
    given_back: float  # seconds


class TableService(Registry[Table]):
    """Holds the open tables, from their first save or a restart until nothing needs them any more."""

    RUNNER = TableRunner

    def __init__(self, runtime: Runtime, ai: AiService) -> None:
        super().__init__(runtime, runtime.store.tables.set_aside)
        self.opening_limits = OpeningLimits(self.time.steady)
        self.moves = 0  # made since start-up
        self._ai, self._shards = ai, Shards()
        self._pins: dict[int, set[object]] = {}  # by table, as are the next two
        self._unloaded: dict[int, UndecodedTable] = {}
        self._undoing: dict[int, asyncio.Task[None]] = {}

    def has_ended(self, table: Table) -> bool:
        return table.phase is Phase.CLOSED

    async def abandon(self, table_id: int) -> None:
        await self.apply(table_id, voting.abandon, CloseReason.UNREACHABLE)

    def channel_table(self, guild: int, channel: int) -> Table | None:
        """Return the table that occupies this channel."""
        return next((t for t in self.in_server(guild) if t.venue.channel == channel and t.occupies_channel), None)

    def table_of(self, guild: int, channel: int, user: int) -> Table | None:
        """Return the user's table in this channel, or else in a thread that was opened from it."""
        seated = [table for table in self.in_server(guild) if channel in table.venue.channels and user in table.staying]
        return min(seated, key=lambda table: (table.venue.channel != channel, table.hand_only), default=None)

    async def open(
        self,
        guild: int,
        find_place: Callable[[], Awaitable[Venue]],
        host: Person,
        setup: Setup,
        last: StoredGame | None,
        *,
        or_hand_only: bool = False,
    ) -> Table:
        """Open a lobby. After a `last` game, join its rematch if someone has opened that already.

        With `or_hand_only`, which is for a solo game, a channel that others are using gives a table with no post.
        """
        await self.require_unbarred(guild, host.id)
        background = await self.background(host.id)
        games, host = background.games, host._replace(beaten=background.beaten)
        hosted = await self._hosted_in_other_processes(host.id)
        if last:
            await self.opening_limits.wait_for_rematch(last.id)
        tables = self.in_server(guild)
        rematches = (t for t in tables if last and t.rematch_of == last.id and (not t.solo or host.id in t.people))
        if opened := next(rematches, None):
            return await self._seat(opened.id, invitations.arrive, host, background, last)
        hosted += _hosted_by(host.id, (runner.state for runner in self._runners.values()))
        with self.opening_limits.reserve(guild, host.id, last.id if last else None, hosted):
            handed_on = await self.store.tables.rematch_state(guild, last.id) if last else None
            if last and handed_on:  # before a thread is made, or another table gives way
                rematch.require_welcome(host.id, setup, last, handed_on)
            venue = await find_place()
            async with self._channel_lock(venue.channel):
                if former := self.channel_table(guild, venue.channel):
                    try:
                        former = await self.apply(former.id, presence.make_way, host.id)
                    except Refused as refused:
                        if not (or_hand_only and refused.code is Refusal.CHANNEL_BUSY):
                            raise
                        table = lobby.opened(self.time.moment(), venue, host, games, setup, None)
                        return await self.add(table._replace(hand_only=True))
                since = self.time.clock.now() - setup.pace.allows.idle
                stored = await self.store.tables.queue(guild, venue.channel, since)
                behind, moment = rematch.waiting(former) if former and former.hand_only else (), self.time.moment()
                table = lobby.opened(moment, venue, host, games, setup, last, handed_on)
                table = invitations.take_queue(table, moment, [*stored, *behind])
                table = invitations.arrive(table, moment, host, games, last)
                if last and table.solo and (post := await self.store.tables.post_of(last.id, venue.channel)):
                    table = table._replace(message_ids=MessageIds(venue.channel, *post, serial=1))
                queued = [each.user for each in (*stored, *behind, *(handed_on.queue if handed_on else ()))]
                chosen = await self.store.people.auto_throwers(queued) if queued else []
                chosen += [host.id] if background.auto_throw else []
                table = await self.add(auto_throw.switched_on(table, chosen))
                if former and behind and not setup.invited_only:
                    with suppress(Refused, StorageError):  # the new table is open, whatever becomes of the old
                        await self.apply(former.id, invitations.release, [each.user for each in behind])
                return table

    async def join(self, table_id: int, person: Person, *, or_queue: bool = False) -> Table:
        if (table := self.get(table_id)) is None:
            raise Refused(Refusal.TABLE_CLOSED)
        await self.require_unbarred(table.venue.guild, person.id)
        last = await self.store.tables.game(table.rematch_of) if table.rematch_of else None
        step = invitations.arrive if or_queue else lobby.join
        return await self._seat(table_id, step, person, await self.background(person.id), last)

    async def require_unbarred(self, guild: int, user: int) -> None:
        if await self.store.servers.is_barred(guild, user):
            raise Refused(Refusal.BARRED)

    async def background(self, user: int) -> Background:
        """Return what a person brings to a seat. Games are counted only as far as it takes to tell a newcomer."""
        return await self.store.tables.background(user, NEWCOMER_GAMES)

    async def add(self, table: Table) -> Table:
        """Save a table that a step has just made, and run it."""
        await self._save_new(table)
        runner = self._run(table._replace(unsaved=(), events=()))
        self._committed(table)
        return runner.state

    async def resume(self, shards: Shards) -> list[Resumed]:
        """Run the stored tables again, with the time since the last heartbeat given back, and return them.

        Replaying thousands of slow games takes seconds, so those come back without their games. Each is loaded when it
        is first needed, or else in its turn in the background, the nearest deadline first.
        """
        self._shards = shards
        heartbeats, resumed = await self.store.tables.last_heartbeats(), []
        found, now = await self.store.tables.load_open(shards), self.time.clock.now()
        for stored in found:
            with self._reading(stored.id):
                table = saving.restored_without_game(stored.without_game())
                if table.phase is not Phase.PLAYING or table.setup.pace is not Pace.SLOW:
                    table = saving.with_game(table, stored.decode().game)
                lost = now - _clock_stopped(table, heartbeats)
                resumed.append(Resumed(time_credit.after_restart(table, now, lost), lost))
        tables = [each.table for each in resumed]
        await self._set_aside_unreadable()
        await self.store.tables.resume({table.id: saving.state_of(table) for table in tables}, shards, now)
        for table in tables:
            self._run(table)
        rows, latest_first = {each.id: each for each in found}, sorted(tables, key=lambda each: -(each.deadline or 0))
        self._unloaded = {table.id: rows[table.id] for table in latest_first if game_is_unloaded(table)}
        self._tasks.repeat("Loading the slow games", self._load_next)
        return resumed

    def pin(self, table_id: int, by: object) -> None:
        """Keep a table after it has closed, until `unpin`. With no pin, a closed table is retired at once.

        It stays in storage too, so that whoever pinned it finds it again, with its result, after a kill.
        """
        self._pins.setdefault(table_id, set()).add(by)

    def unpin(self, table_id: int, by: object) -> None:
        self._pins.get(table_id, set()).discard(by)
        if not self._pins.get(table_id):
            self._pins.pop(table_id, None)
            if (runner := self._runners.get(table_id)) and self.has_ended(runner.state):
                runner.wake()

    async def _seat(
        self, table_id: int, step: Callable[..., Table], person: Person, brings: Background, last: StoredGame | None
    ) -> Table:
        """Apply a step that seats or queues a person, who brings their choice of Throw in for me with them."""
        person = person._replace(beaten=brings.beaten)

        def seated(table: Table, moment: Moment) -> Table:
            newcomers = [person.id] if brings.auto_throw and person.id not in table.people else []
            return auto_throw.switched_on(step(table, moment, person, brings.games, last), newcomers)

        return await self.apply(table_id, seated)

    async def _hosted_in_other_processes(self, user: int) -> list[int]:
        tables = []
        for stored in await self.store.tables.holding(user) if self._shards.share < 1 else ():
            if not self._shards.owns(stored.guild):
                with suppress(*UNREADABLE):  # its own process sets it aside
                    tables.append(saving.restored_without_game(stored.without_game()))
        return _hosted_by(user, tables)

    def _run(self, table: Table) -> TableRunner:
        runner = self._runners[table.id] = TableRunner(self.runtime, table, self._ai, self._committed, self._closed)
        runner.wake()
        return runner

    def _runner(self, table_id: int) -> Runner[Table, Any] | None:
        if stored := self._unloaded.pop(table_id, None):
            runner = self._runners[table_id]
            with self._reading(table_id):
                runner.state = saving.with_game(runner.state, stored.decode().game)
                runner.wake()
            if game_is_unloaded(runner.state):
                self._tasks.start(self._runners.pop(table_id).stop())
                self._tasks.start(self._set_aside_unreadable())
        return self._runners.get(table_id)

    async def _load_next(self) -> float | None:
        if self._unloaded:
            self._runner(next(reversed(self._unloaded)))
        return 1 / _LOADED_A_SECOND if self._unloaded else None

    def _committed(self, table: Table) -> None:
        self.moves += len(table.unsaved)
        for event in table.events:
            if isinstance(event, Finished):
                log.info("Game %s at table %s: %s", event.game_id, table.id, event.outcome.ending)
            elif isinstance(event, Closed):
                self.opening_limits.closed(table)
        self._tell(self._runners[table.id].state, table.events)

    async def _closed(self, table_id: int) -> None:
        if table_id not in self._pins:
            await self.retire(table_id)

    async def _save_new(self, table: Table) -> None:
        """Save a new table. If the connection breaks after the commit, it either opens or does not stay in storage."""
        if undoing := self._undoing.pop(table.id, None):  # a night deals a table again under the same id
            undoing.cancel()
        began = self.time.steady()
        try:
            await self.store.tables.save(saving.change_between(None, table))
        except DatabaseUnavailable:
            with suppress(StorageError):
                if self.time.steady() - began < TIME_TO_ASK and await self.store.tables.load(table.id):
                    return
            undo = partial(self._undo_opening, table.id)
            self._undoing[table.id] = self._tasks.repeat(f"Table {table.id}: undoing its opening", undo)
            raise

    async def _undo_opening(self, table_id: int) -> float | None:
        try:
            await self.store.tables.discard(table_id)
        except StorageError:
            return 2  # seconds. The failed save has been logged already
        del self._undoing[table_id]
        return None


def _hosted_by(user: int, tables: Iterable[Table]) -> list[int]:
    """Return the place of each open table that this person hosts."""
    return [table.venue.guild for table in tables if table.host == user and table.phase is not Phase.CLOSED]


def _clock_stopped(table: Table, heartbeats: Sequence[tuple[Shards, float]]) -> float:
    """Return the instant from which a resumed table is owed time."""
    alarm, stopped = None if game_is_unloaded(table) else alarms.next_alarm(table), stopped_at(table, heartbeats)
    due = alarm.at if alarm else table.deadline
    # If something was overdue, the clock was standing already, and nothing says since when.
    return table.touched if due is not None and due < stopped - NOTICED else stopped
