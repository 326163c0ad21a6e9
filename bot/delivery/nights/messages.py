"""All of one night's messages: the public one, the hands and the pings. Its tables have none of their own."""

import asyncio
from collections.abc import Callable
from contextlib import suppress

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.nights.hand import NightHand
from bot.delivery.nights.public import PublicNight
from bot.delivery.nights.reminders import NightPings
from bot.delivery.tables.messages import GIVE_UP_AFTER, TRY_AGAIN_EVERY
from bot.nights import Night, NightClosing, NightPhase, NightView, night_view_of, reminders, rounds
from bot.nights.service.night_service import NightService
from bot.runtime.refusals import Refused
from bot.storage import StorageError
from bot.tables import Table


class NightMessages:
    def __init__(
        self, context: DeliveryContext, programme: NightService, night: Night, on_retired: Callable[[int], None]
    ) -> None:
        self.seen: NightView = night_view_of(night)
        self._context, self._programme, self._on_retired = context, programme, on_retired
        self._hands: dict[int, NightHand] = {}
        self._shut_out: asyncio.Task[None] | None = None
        self.public = PublicNight(context, programme, night.id, self._retire, self._parking_changed)
        self.public.on_posted = self._wake_hands
        self.pings = NightPings(context, programme, night.id, self._wanted, self.public)
        context.scroll_depth.watch([night.place.channel])

    @property
    def failing(self) -> bool:
        return any(writer.failing for writer in (self.public, self.pings, *self._hands.values()))

    def follow(self, night: Night) -> None:
        if night.phase is not self.seen.night.phase:
            self.public.admitted()  # a channel that refused the sign-up days ago may take the call
        self.seen = night_view_of(night)
        for user, hand in list(self._hands.items()):
            hand.follow_night(self.seen)
            if not hand.alive:
                del self._hands[user]
        self.public.wake()
        self.pings.review()

    def follow_table(self, table: Table) -> None:
        for user, hand in self._hands.items():
            if hand.showing == table.id or table.seat_of(user) is not None:
                hand.follow_night(self.seen)
        self.pings.review()

    def hand(self, user: int) -> NightHand:
        if user not in self._hands:
            self._hands[user] = NightHand(self._context, self.seen, user, lambda user: self.pings.review())
            self._hands[user].parked = self.public.parked
        return self._hands[user]

    async def look_for_outages(self) -> None:
        await self.public.try_discord()
        self._stop_clocks_if_shut_out()

    def _parking_changed(self) -> None:
        for hand in self._hands.values():
            hand.parked = self.public.parked
            hand.wake()
        self.pings.review()
        self._stop_clocks_if_shut_out()

    def _stop_clocks_if_shut_out(self) -> None:
        if self._keeps_people_out():
            self._programme.outage_began(self.seen.night.id, self)
            if self._shut_out is None or self._shut_out.done():
                self._shut_out = self._context.tasks.start(self._wait_to_be_let_in())

    def _keeps_people_out(self) -> bool:
        """The channel refuses the bot, and someone is awaited whom only a ping could reach."""
        night = self.seen.night
        if not self.public.parked or not night.running or night.stopping:
            return False
        if self.public.locked or night.phase is NightPhase.CALLING:
            return True
        tables = (self._context.tables.get(sitting.id) for sitting in night.tables)
        return not all(self._alive(user) for table in tables if table for user in reminders.still_in(table))

    async def _wait_to_be_let_in(self) -> None:
        night_id, clock = self.seen.night.id, self._context.sender.clock
        give_up = clock.now() + GIVE_UP_AFTER
        while self._keeps_people_out():
            if clock.now() >= give_up:
                with suppress(Refused, StorageError):
                    await self._programme.apply(night_id, rounds.stop, NightClosing.UNREACHABLE)
                break
            await clock.sleep(TRY_AGAIN_EVERY)
            self.public.admitted()
            await self.public.finished()
            await self.pings.finished()
        self._programme.outage_ended(night_id, self, noticed=True)

    def _alive(self, user: int) -> bool:
        return user in self._hands and self._hands[user].alive

    async def _retire(self) -> None:
        await self.pings.finished()
        night = self.seen.night
        if self._programme.get(night.id):
            await self._programme.retire(night.id)
            self._context.scroll_depth.unwatch([night.place.channel])
            self._on_retired(night.id)

    def _wanted(self) -> list[tuple[int, int]]:
        night = self.seen.night
        tables = (table for sitting in night.tables if (table := self._context.tables.get(sitting.id)))
        return reminders.wanted(night, tables, self._alive)

    def _wake_hands(self) -> None:
        for hand in self._hands.values():
            hand.wake()
