"""All of this process's open tables. Every change goes one way: lock, step, save, unlock, tell the listener."""

from __future__ import annotations

import asyncio
import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from random import Random
from typing import Concatenate, ParamSpec, Protocol

from bot.ai import Level, Minds
from bot.engine import Game, Move, view_of
from bot.storage import Author, StorageError, Store, StoredGame
from bot.tables import alarms, lobby, play, presence, saving
from bot.tables.clock import Clock, Moment
from bot.tables.refusals import Refusal, Refused
from bot.tables.setup import Setup
from bot.tables.sight import NEWCOMER_GAMES
from bot.tables.table import Person, Phase, Place, Posting, Table

log = logging.getLogger(__name__)
P = ParamSpec("P")

MOST_HOSTED = 5
GRACE_AFTER_FAULT = 10.0


class Listener(Protocol):
    def changed(self, table: Table) -> None:
        """Called once a change is committed. It must not block."""


@dataclass(slots=True)
class _Slot:
    table: Table
    lock: asyncio.Lock = field(default_factory=asyncio.Lock)
    timer: asyncio.Task[None] | None = None
    doubtful: bool = False  # a save failed, and a lost connection leaves it unknown whether it was committed


class Hall:
    def __init__(self, store: Store, minds: Minds, clock: Clock, rng: Random) -> None:
        self.store, self.minds, self.clock, self._rng = store, minds, clock, rng
        self.listener: Listener | None = None
        self.moves = 0
        self._slots: dict[int, _Slot] = {}
        self._opening: dict[int, asyncio.Lock] = {}  # by server, while tables are being opened there
        self._openers: dict[int, int] = {}

    def __iter__(self) -> Iterator[Table]:
        return iter([slot.table for slot in self._slots.values()])

    def __len__(self) -> int:
        return len(self._slots)

    def get(self, table_id: int) -> Table | None:
        slot = self._slots.get(table_id)
        return slot.table if slot else None

    def in_server(self, guild: int) -> list[Table]:
        """Its tables that are not closed, newest first."""
        tables = (slot.table for slot in reversed(self._slots.values()))
        return [table for table in tables if table.place.guild == guild and table.phase is not Phase.CLOSED]

    def holder(self, guild: int, channel: int) -> Table | None:
        return next((t for t in self.in_server(guild) if t.place.channel == channel and t.holds_channel), None)

    def find(self, guild: int, channel: int, user: int) -> Table | None:
        """The table that a command in this channel is about: the user's own, or else the channel's."""
        own = [
            table
            for table in self.in_server(guild)
            if channel in (table.place.channel, table.place.parent)
            and any(seat.user == user and not seat.left for seat in table.seats)
        ]
        return min(own, key=lambda t: (t.place.channel != channel, t.aside), default=self.holder(guild, channel))

    def adopt(self, table: Table) -> None:
        """Take on a table that is already in storage, and start its clock."""
        self._slots[table.id] = slot = _Slot(table)
        self._set_timer(slot)

    def check_may_host(self, guild: int, user: int) -> None:
        if sum(table.host == user for table in self.in_server(guild)) >= MOST_HOSTED:
            raise Refused(Refusal.HOSTING_TOO_MANY, most=MOST_HOSTED)

    async def open(self, place: Place, host: Person, setup: Setup, last: StoredGame | None = None) -> Table:
        """Open a lobby. After a `last` game, join its rematch if someone has opened that already."""
        guild = place.guild
        games = await self._games_played(host.id)
        self._openers[guild] = self._openers.get(guild, 0) + 1
        try:
            async with self._opening.setdefault(guild, asyncio.Lock()):
                if last and (rematch := self.rematch_of(last)):
                    return await self.apply(rematch.id, lobby.join, host, games)
                self.check_may_host(guild, host.id)
                if holder := self.holder(guild, place.channel):
                    await self.apply(holder.id, presence.make_way, host.id)
                table = lobby.opened(self._moment(), place, host, games, setup, last)
                await self.store.tables.save(saving.change_between(None, table))
                self.adopt(table)
        finally:
            self._openers[guild] -= 1
            if not self._openers[guild]:
                del self._openers[guild], self._opening[guild]
        self._tell(table)
        return table

    def rematch_of(self, game: StoredGame) -> Table | None:
        return next((table for table in self.in_server(game.guild) if table.rematch_of == game.id), None)

    async def join(self, table_id: int, person: Person) -> Table:
        return await self.apply(table_id, lobby.join, person, await self._games_played(person.id))

    async def apply(
        self, table_id: int, step: Callable[Concatenate[Table, Moment, P], Table], /, *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Run one step and commit it. Raises Refused or StorageError, and then nothing has changed."""
        slot = self._slot(table_id)
        async with slot.lock:
            await self._confirm(slot)
            table = step(slot.table, self._moment(), *args, **kwargs)
            if table is slot.table:
                return table
            await self._commit(slot, table)
            self._set_timer(slot)
        self._tell(slot.table)
        return slot.table

    async def note(self, table_id: int, change: Callable[[Posting], Posting]) -> None:
        """Remember a table's messages. They exist whether or not that can be saved, so a failure is not raised."""
        if (slot := self._slots.get(table_id)) is None:
            return
        async with slot.lock:
            slot.table = slot.table._replace(posting=change(slot.table.posting))
            try:
                await self._confirm(slot)
                await self._commit(slot, slot.table)
            except (StorageError, Refused):
                log.warning("Table %s: its messages will be saved with its next move", table_id)

    async def retire(self, table_id: int) -> None:
        """Forget a closed table, once its last message is delivered."""
        async with self._slots[table_id].lock:
            await self.store.tables.remove(table_id)
            del self._slots[table_id]

    async def close(self) -> None:
        timers = [slot.timer for slot in self._slots.values() if slot.timer]
        for timer in timers:
            timer.cancel()
        await asyncio.gather(*timers, return_exceptions=True)

    def _slot(self, table_id: int) -> _Slot:
        if table_id not in self._slots:
            raise Refused(Refusal.TABLE_CLOSED)
        return self._slots[table_id]

    def _moment(self) -> Moment:
        return Moment(self.clock.now(), self._rng)

    def _tell(self, table: Table) -> None:
        if self.listener:
            self.listener.changed(table)

    async def _games_played(self, user: int) -> int:
        return await self.store.tables.games_played(user, NEWCOMER_GAMES)

    async def _commit(self, slot: _Slot, table: Table) -> None:
        self._slot(table.id)  # it may have been retired while this step waited for the lock
        change = saving.change_between(slot.table, table)
        try:
            recorded = await self.store.tables.save(change)
        except StorageError:
            slot.doubtful = True
            raise
        slot.table = table._replace(unsaved=(), recorded=recorded or table.recorded)
        self.moves += len(change.moves)
        if change.outcome:
            log.info("Game %s at table %s: %s", table.game_id, table.id, change.outcome.ending)

    async def _confirm(self, slot: _Slot) -> None:
        """After a failed save, go by what storage holds, and give back time to whoever was refused."""
        if not slot.doubtful:
            return
        stored = await self.store.tables.load(slot.table.id)
        table = saving.restored(stored)._replace(posting=slot.table.posting) if stored else slot.table
        if table.deadline is not None:
            table = table._replace(deadline=max(table.deadline, self.clock.now() + GRACE_AFTER_FAULT))
        slot.table, slot.doubtful = table, False
        self._set_timer(slot)
        self._tell(table)

    def _set_timer(self, slot: _Slot) -> None:
        """Called under the lock, so the timer that it cancels is waiting or thinking, and never saving."""
        if slot.timer is asyncio.current_task():
            return
        if slot.timer:
            slot.timer.cancel()
        slot.timer = None if slot.table.phase is Phase.CLOSED else asyncio.create_task(self._keep_time(slot))

    async def _keep_time(self, slot: _Slot) -> None:
        failures = 0
        while alarm := alarms.next_alarm(slot.table):
            table = slot.table
            if (wait := alarm.at - self.clock.now()) > 0:
                await self.clock.sleep(wait)
            try:
                move = None
                if isinstance(alarm.then, int):
                    level = table.seats[alarm.then].level or Level.EASY
                    move = await self.minds.move(level, view_of(table.live_game, alarm.then))
                await self.apply(table.id, _ring, alarm, table.game, move)
                failures = 0
            except Exception as error:
                if not failures:
                    log.error("Table %s: its clock failed", table.id, exc_info=not isinstance(error, StorageError))
                failures += 1
                await self.clock.sleep(min(2**failures, 8 if isinstance(error, StorageError) else 600))


def _ring(table: Table, moment: Moment, alarm: alarms.Alarm, game: Game | None, move: Move | None) -> Table:
    if table.game is not game or alarms.next_alarm(table) != alarm:
        return table
    if isinstance(alarm.then, int):
        assert move is not None
        return play.make(table, moment, move, Author.COMPUTER)
    return alarm.then(table, moment)
