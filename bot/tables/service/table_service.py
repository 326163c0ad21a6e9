"""Finding, opening and joining tables."""

from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.ai import AiService
from bot.runtime.refusals import Refusal, Refused
from bot.runtime.runner import Runtime
from bot.storage import StorageError, StoredGame
from bot.tables import presence
from bot.tables.events import Closed
from bot.tables.gathering import invitations, lobby, rematch
from bot.tables.service.opening_limits import OpeningLimits
from bot.tables.service.table_registry import TableRegistry
from bot.tables.setup import Setup
from bot.tables.table import Person, Table, Venue
from bot.tables.table_view import NEWCOMER_GAMES


class TableService(TableRegistry):
    """The open tables as the cogs use them: by channel and by player, with the checks on opening and joining one."""

    def __init__(self, runtime: Runtime, ai: AiService) -> None:
        super().__init__(runtime, ai)
        self.opening_limits = OpeningLimits()

    def channel_table(self, guild: int, channel: int) -> Table | None:
        """Return the table that occupies this channel."""
        return next((t for t in self.in_server(guild) if t.venue.channel == channel and t.occupies_channel), None)

    def table_of(self, guild: int, channel: int, user: int) -> Table | None:
        """Return the user's table in this channel, or else in a thread that was opened from it."""
        seated = [
            table
            for table in self.in_server(guild)
            if channel in (table.venue.channel, table.venue.parent)
            and any(seat.user == user and not seat.left for seat in table.seats)
        ]
        return min(seated, key=lambda table: (table.venue.channel != channel, table.hand_only), default=None)

    async def open(
        self,
        guild: int,
        find_place: Callable[[], Awaitable[Venue]],
        host: Person,
        setup: Setup,
        last: StoredGame | None,
    ) -> Table:
        """Open a lobby. After a `last` game, join its rematch if someone has opened that already."""
        await self.require_unbarred(guild, host.id)
        games = await self.games_played(host.id)
        if last:
            await self.opening_limits.wait_for_rematch(last.id)
        tables = self.in_server(guild)
        rematches = (t for t in tables if last and t.rematch_of == last.id and (not t.solo or host.id in t.people))
        if opened := next(rematches, None):
            return await self.apply(opened.id, invitations.arrive, host, games, last)
        with self.opening_limits.reserve(guild, host.id, last.id if last else None, tables, self.time.steady()):
            handed_on = await self.store.tables.rematch_state(guild, last.id) if last else None
            if last and handed_on:  # before a thread is made, or another table gives way
                rematch.require_welcome(host.id, setup, last, handed_on)
            venue = await find_place()
            async with self._channel_lock(venue.channel):
                if former := self.channel_table(guild, venue.channel):
                    former = await self.apply(former.id, presence.make_way, host.id)
                since = self.time.clock.now() - setup.pace.allows.idle
                stored = await self.store.tables.queue(guild, venue.channel, since)
                behind, moment = rematch.waiting(former) if former and former.hand_only else (), self.time.moment()
                table = lobby.opened(moment, venue, host, games, setup, last, handed_on)
                table = invitations.take_queue(table, moment, [*stored, *behind])
                table = await self.add(invitations.arrive(table, moment, host, games, last))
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
        return await self.apply(table_id, step, person, await self.games_played(person.id), last)

    async def require_unbarred(self, guild: int, user: int) -> None:
        if await self.store.servers.is_barred(guild, user):
            raise Refused(Refusal.BARRED)

    async def games_played(self, user: int) -> int:
        """Count a person's finished games, only as far as it takes to tell a newcomer."""
        return await self.store.tables.games_played(user, NEWCOMER_GAMES)

    def _committed(self, table: Table) -> None:
        if any(isinstance(event, Closed) for event in table.events):
            self.opening_limits.closed(table, self.time.steady())
        super()._committed(table)
