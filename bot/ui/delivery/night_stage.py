"""All of one night's messages: the public one, the hands and the pings. Its tables have none of their own."""

from collections.abc import Callable, Iterable, Sequence

import discord

from bot.nights import Night, NightClosing, NightPhase, NightSight, Programme, night_sight, pinging, rounds
from bot.tables import Phase, Refusal, Refused, Table
from bot.tables.events import Event
from bot.ui.delivery.backstage import Backstage
from bot.ui.delivery.hands import Hand
from bot.ui.delivery.night_hands import NightHand
from bot.ui.delivery.night_pings import NightPings
from bot.ui.delivery.public_message import OLD_AGE, PublicMessage
from bot.ui.delivery.stage import Stage
from bot.ui.look import Look
from bot.ui.parts import Screen
from bot.ui.screens import night as night_screen

_SLOWER = 2.5  # than a table is edited, to leave the channel's other writes to the pings


class PublicNight(PublicMessage[Night]):
    KIND = "Night"

    def __init__(self, backstage: Backstage, programme: Programme, stage: "NightStage") -> None:
        super().__init__(backstage, programme, stage.sight.night.id, stage.retire, lambda: None)
        self._programme, self._stage = programme, stage
        self._edit_gap *= _SLOWER

    def _screen(self, night: Night, look: Look) -> Screen:
        return night_screen.screen(look, self._stage.sight)

    def _language(self, night: Night) -> str:
        return night.plan.setup.language

    def _is_closed(self, night: Night) -> bool:
        return night.phase is NightPhase.OVER

    def _chapter(self, night: Night) -> object:
        return night.phase, night.round

    def _worth_moving(self, night: Night, age: float, buried: bool) -> bool:
        """A sign-up for a later day stays where it is if it can, so that a pin or a link to it keeps working."""
        if night.phase is NightPhase.SIGN_UP:
            return night.plan.starts is None and (buried or age > OLD_AGE)
        return self._chapter(night) != self._shown_chapter and (buried or age > OLD_AGE)

    async def _abandon(self, night: Night) -> None:
        await self._programme.apply(night.id, rounds.stop, NightClosing.UNREACHABLE)


class NightStage:
    def __init__(
        self, backstage: Backstage, programme: Programme, night: Night, on_retired: Callable[[int], None]
    ) -> None:
        self.sight: NightSight = night_sight(night)
        self._backstage, self._programme, self._on_retired = backstage, programme, on_retired
        self._hands: dict[int, NightHand] = {}
        self.public = PublicNight(backstage, programme, self)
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

    async def retire(self) -> None:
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


class NightTable(Stage):
    """What stands for one of a night's tables when its buttons are tapped."""

    def __init__(
        self, backstage: Backstage, table: Table, on_retired: Callable[[int], None], night: NightStage
    ) -> None:
        super().__init__(backstage, table, on_retired)
        self._night = night

    def resumed(self, frozen: Iterable[int]) -> None:
        self.follow(self.table)

    def follow(self, table: Table) -> None:
        self.table = table
        if table.phase is Phase.CLOSED:
            self.public.wake()  # it has nothing to write, and then lets the table go

    def hand(self, user: int) -> Hand:
        return self._night.hand(user)

    def visited(self, interaction: discord.Interaction) -> None:
        self._night.public.visited(interaction)


class NightPresenter:
    """The programme's subscriber for Discord: gives each night a stage, and passes every change on to it."""

    def __init__(self, backstage: Backstage, programme: Programme) -> None:
        self.programme, self._backstage = programme, backstage
        self._stages: dict[int, NightStage] = {}
        programme.subscribe(lambda night: self.stage(night.id).follow(night))
        backstage.hall.subscribe(self._table_changed)

    @property
    def failing(self) -> bool:
        return any(stage.failing for stage in self._stages.values())

    def stage(self, night_id: int) -> NightStage:
        if night_id not in self._stages:
            if (night := self.programme.get(night_id)) is None:
                raise Refused(Refusal.NIGHT_OVER)
            self._stages[night_id] = NightStage(self._backstage, self.programme, night, self._forget)
        return self._stages[night_id]

    def stage_for_table(self, backstage: Backstage, table: Table, on_retired: Callable[[int], None]) -> Stage:
        if table.night and self.programme.get(table.night):
            return NightTable(backstage, table, on_retired, self.stage(table.night))
        return Stage(backstage, table, on_retired)

    def publish_all(self) -> None:
        """Bring every resumed night's messages up to date."""
        for night in self.programme:
            stage = self.stage(night.id)
            stage.public.resumed()
            stage.pings.review()

    def deleted(self, messages: set[int]) -> None:
        for night in self.programme:
            if night.posting.message in messages:
                self.stage(night.id).public.recheck()

    async def try_discord(self, night_id: int) -> None:
        if stage := self._stages.get(night_id):
            await stage.public.try_discord()

    def _table_changed(self, table: Table, events: Sequence[Event]) -> None:
        if stage := self._stages.get(table.night or 0):
            stage.follow_table(table)

    def _forget(self, night_id: int) -> None:
        del self._stages[night_id]
