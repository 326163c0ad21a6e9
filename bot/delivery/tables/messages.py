"""All of one table's messages: the public table, the hands and the reminders."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.tables.hand import Hand
from bot.delivery.tables.public import PublicTable
from bot.delivery.tables.reminders import Reminders
from bot.runtime.refusals import Refused
from bot.storage import StorageError
from bot.tables import Closing, Phase, Table
from bot.tables.playing import voting
from bot.tables.table_view import only_passes

TRY_AGAIN_EVERY, GIVE_UP_AFTER = 60, 3600  # seconds, while a channel that refuses the bot keeps people from playing


class TableMessages:
    def __init__(self, context: DeliveryContext, table: Table, on_retired: Callable[[int], None]) -> None:
        self.table = table
        self.public = PublicTable(context, table.id, self._retire, self._parking_changed)
        self._reminders = Reminders(context, table.id, self._alive, lambda: self.public.parked)
        self._context, self._on_retired = context, on_retired
        self._hands: dict[int, Hand] = {}
        self._ended = False
        self._shut_out: asyncio.Task[None] | None = None
        self.public.on_posted = self._reposted
        context.tables.hold(table.id, self)
        context.scroll_depth.watch(_channels(table))

    @property
    def failing(self) -> bool:
        """Discord has not taken the last write of one of its messages."""
        return any(writer.failing for writer in (self.public, self._reminders, *self._hands.values()))

    def resumed(self, frozen: Iterable[int]) -> None:
        """After a restart. These people had a hand that was being kept up to date."""
        self.public.resumed()
        for user in frozen:
            self._reminders.hand_froze(user)

    def follow(self, table: Table) -> None:
        if table.place != self.table.place:
            self._context.scroll_depth.watch(_channels(table))
            self._context.scroll_depth.unwatch(_channels(self.table))
        passers, self.table = only_passes(self.table, table), table
        for user, hand in list(self._hands.items()):
            hand.follow(table, noticed=passers is None or user in passers)
            if not hand.alive and table.seat_of(user) is None:
                del self._hands[user]
        if passers is None:
            self.public.wake()
        self._reminders.review(table)

    def hand(self, user: int) -> Hand:
        if user not in self._hands:
            self._hands[user] = Hand(self._context, self.table, user, self._reminders.hand_changed)
            self._hands[user].parked = self.public.parked
            self._hands[user].on_frozen = self._reminders.hand_froze
        return self._hands[user]

    def visited(self, interaction: discord.Interaction) -> None:
        self.public.visited(interaction)

    async def reminded(self) -> None:
        """Wait until the pings that are due have been sent, and the stale ones deleted."""
        await self._reminders.finished()

    async def look_for_outages(self) -> None:
        await self.public.try_discord()
        if self._keeps_people_out() and (self._shut_out is None or self._shut_out.done()):
            self._context.tables.outage_began(self.table.id, self)
            self._shut_out = self._context.tasks.start(self._wait_to_be_let_in())

    def _keeps_people_out(self) -> bool:
        """The channel refuses the bot, and someone has no hand either, so nothing can tell them of their turn."""
        if not self.public.parked or self.table.solo or self.table.phase not in (Phase.PLAYING, Phase.BETWEEN):
            return False
        return self.public.locked or not all(map(self._alive, self.table.voters))

    async def _wait_to_be_let_in(self) -> None:
        tables, clock = self._context.tables, self._context.sender.clock
        give_up = clock.now() + max(GIVE_UP_AFTER, self.table.setup.pace.allows.idle)
        while self._keeps_people_out():
            if clock.now() >= give_up:
                with suppress(Refused, StorageError):
                    await tables.apply(self.table.id, voting.abandon, Closing.UNREACHABLE)
                break
            await clock.sleep(TRY_AGAIN_EVERY)
            self.public.admitted()
            await self.public.finished()
        tables.outage_ended(self.table.id, self, noticed=True)

    def _parking_changed(self) -> None:
        for hand in self._hands.values():
            hand.parked = self.public.parked
            hand.follow(self.table)

    def _reposted(self) -> None:
        for hand in self._hands.values():
            hand.table_reposted()

    def _alive(self, user: int) -> bool:
        return user in self._hands and self._hands[user].alive

    async def _retire(self) -> None:
        await self._reminders.finished()
        if not self._ended:
            self._ended = True
            self._context.scroll_depth.unwatch(_channels(self.table))
            self._on_retired(self.table.id)
            self._context.tables.release(self.table.id, self)


def _channels(table: Table) -> list[int]:
    return [channel for channel in (table.place.channel, table.place.parent) if channel]
