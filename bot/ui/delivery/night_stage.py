"""All of one night's messages: the public one, the hands and the pings. Its tables have none of their own."""

from collections.abc import Callable

from bot.nights import Night, NightSight, Programme, night_sight, pinging
from bot.tables import Table
from bot.ui.delivery.backstage import Backstage
from bot.ui.delivery.night_hands import NightHand
from bot.ui.delivery.night_pings import NightPings
from bot.ui.delivery.night_public import PublicNight


class NightStage:
    def __init__(
        self, backstage: Backstage, programme: Programme, night: Night, on_retired: Callable[[int], None]
    ) -> None:
        self.sight: NightSight = night_sight(night)
        self._backstage, self._programme, self._on_retired = backstage, programme, on_retired
        self._hands: dict[int, NightHand] = {}
        self.public = PublicNight(backstage, programme, night.id, self._retire)
        self.public.on_posted = self._wake_hands
        self.pings = NightPings(backstage, programme, night.id, self._wanted, lambda: self.public.parked)
        backstage.chat.watch([night.place.channel])

    @property
    def failing(self) -> bool:
        return any(writer.failing for writer in (self.public, self.pings, *self._hands.values()))

    def follow(self, night: Night) -> None:
        if night.phase is not self.sight.night.phase:
            self.public.admitted()  # a channel that refused the sign-up days ago may take the call
        self.sight = night_sight(night)
        for user, hand in list(self._hands.items()):
            hand.follow_night(self.sight)
            if not hand.alive:
                del self._hands[user]
        self.public.wake()
        self.pings.review()

    def follow_table(self, table: Table) -> None:
        for user, hand in self._hands.items():
            if hand.showing == table.id or table.seat_of(user) is not None:
                hand.follow_night(self.sight)
        self.pings.review()

    def hand(self, user: int) -> NightHand:
        if user not in self._hands:
            self._hands[user] = NightHand(self._backstage, self.sight, user, lambda user: self.pings.review())
        return self._hands[user]

    async def _retire(self) -> None:
        await self.pings.finished()
        night = self.sight.night
        if self._programme.get(night.id):
            await self._programme.retire(night.id)
            self._backstage.chat.unwatch([night.place.channel])
            self._on_retired(night.id)

    def _wanted(self) -> list[tuple[int, int]]:
        night, hall = self.sight.night, self._backstage.hall
        tables = (table for sitting in night.tables if (table := hall.get(sitting.id)))
        return pinging.wanted(night, tables, lambda user: user in self._hands and self._hands[user].alive)

    def _wake_hands(self) -> None:
        for hand in self._hands.values():
            hand.wake()
