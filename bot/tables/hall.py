"""All of this process's open tables: finding one, opening one, and passing each change to its keeper."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from random import Random
from typing import Concatenate, ParamSpec, Protocol
from weakref import WeakValueDictionary

from bot.ai import Minds
from bot.shards import Shards
from bot.storage import Store, StoredGame
from bot.tables import lobby, presence, saving
from bot.tables.clock import Clock, Moment
from bot.tables.keeper import Keeper, Shared
from bot.tables.refusals import Refusal, Refused
from bot.tables.setup import Setup
from bot.tables.sight import NEWCOMER_GAMES
from bot.tables.table import Person, Phase, Place, Posting, Table

P = ParamSpec("P")

MOST_HOSTED = 5


class Listener(Protocol):
    def changed(self, table: Table) -> None:
        """Called once a change is committed. It must not block."""


class Hall:
    def __init__(self, store: Store, minds: Minds, clock: Clock, rng: Random) -> None:
        self.store, self.minds, self.clock = store, minds, clock
        self.listener: Listener | None = None
        self._shared = Shared(store, minds, clock, rng, self._tell)
        self._keepers: dict[int, Keeper] = {}
        self._opening: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()  # by server

    def __iter__(self) -> Iterator[Table]:
        return iter([keeper.table for keeper in self._keepers.values()])

    def __len__(self) -> int:
        return len(self._keepers)

    @property
    def moves(self) -> int:
        """Made since start-up."""
        return self._shared.moves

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
        games = await self._games_played(host.id)
        async with self._opening.setdefault(guild, asyncio.Lock()):
            tables = self.in_server(guild)
            rematches = (t for t in tables if last and t.rematch_of == last.id and (not t.solo or host.id in t.people))
            if rematch := next(rematches, None):
                return await self.apply(rematch.id, lobby.join, host, games, last)
            if sum(table.host == host.id for table in tables) >= MOST_HOSTED:
                raise Refused(Refusal.HOSTING_TOO_MANY, most=MOST_HOSTED)
            place = await find_place()
            if holder := self.holder(guild, place.channel):
                await self.apply(holder.id, presence.make_way, host.id)
            table = lobby.opened(self._shared.moment(), place, host, games, setup, last)
            await self.store.tables.save(saving.change_between(None, table))
            self._keepers[table.id] = Keeper(self._shared, table, stopped=False)
        self._tell(table)
        return table

    async def join(self, table_id: int, person: Person) -> Table:
        table = self.get(table_id)
        last = await self.store.tables.game(table.rematch_of) if table and table.rematch_of else None
        return await self.apply(table_id, lobby.join, person, await self._games_played(person.id), last)

    async def apply(
        self, table_id: int, step: Callable[Concatenate[Table, Moment, P], Table], /, *args: P.args, **kwargs: P.kwargs
    ) -> Table:
        """Run one step and commit it. Raises Refused or StorageError, and then nothing has changed."""
        if table_id not in self._keepers:
            raise Refused(Refusal.TABLE_CLOSED)
        return await self._keepers[table_id].apply(lambda table, moment: step(table, moment, *args, **kwargs))

    async def note(self, table_id: int, change: Callable[[Posting], Posting]) -> None:
        """Remember a table's messages. The listener is not told."""
        if keeper := self._keepers.get(table_id):
            await keeper.note(change)

    async def retire(self, table_id: int) -> None:
        """Forget a closed table, once its last message is delivered."""
        await self._keepers[table_id].retire()
        del self._keepers[table_id]

    def stop_clocks(self, shards: Shards) -> None:
        """While these servers' taps cannot be heard."""
        for keeper in self._keepers_of(shards):
            keeper.stop_clock()

    async def start_clocks(self, shards: Shards) -> None:
        await asyncio.gather(*(keeper.start_clock() for keeper in self._keepers_of(shards)))

    async def close(self) -> None:
        self.stop_clocks(Shards())
        timers = [keeper.timer for keeper in self._keepers.values() if keeper.timer]
        for timer in timers:
            timer.cancel()
        await asyncio.gather(*timers, return_exceptions=True)

    def _keepers_of(self, shards: Shards) -> list[Keeper]:
        return [keeper for keeper in self._keepers.values() if shards.owns(keeper.table.place.guild)]

    def _tell(self, table: Table) -> None:
        if self.listener:
            self.listener.changed(table)

    async def _games_played(self, user: int) -> int:
        return await self.store.tables.games_played(user, NEWCOMER_GAMES)
