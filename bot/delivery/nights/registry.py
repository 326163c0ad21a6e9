"""Gives each night a stage, and passes on to it every change of the night and of its tables."""

from collections.abc import Callable, Iterable, Sequence

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.nights.messages import NightMessages
from bot.delivery.tables.hand import Hand
from bot.delivery.tables.messages import TableMessages
from bot.nights.service.night_service import NightService
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Phase, Table
from bot.tables.events import Event


class NightTable(TableMessages):
    """What stands for one of a night's tables when its buttons are tapped."""

    def __init__(
        self, context: DeliveryContext, table: Table, on_retired: Callable[[int], None], night: NightMessages
    ) -> None:
        super().__init__(context, table, on_retired)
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
    def __init__(self, context: DeliveryContext, programme: NightService) -> None:
        self.programme, self._context = programme, context
        self._stages: dict[int, NightMessages] = {}
        programme.subscribe(lambda night: self.stage(night.id).follow(night))
        context.tables.subscribe(self._table_changed)

    @property
    def failing(self) -> bool:
        return any(stage.failing for stage in self._stages.values())

    def stage(self, night_id: int) -> NightMessages:
        if night_id not in self._stages:
            if (night := self.programme.get(night_id)) is None:
                raise Refused(Refusal.NIGHT_OVER)
            self._stages[night_id] = NightMessages(self._context, self.programme, night, self._forget)
        return self._stages[night_id]

    def stage_for_table(
        self, context: DeliveryContext, table: Table, on_retired: Callable[[int], None]
    ) -> TableMessages:
        if table.night and self.programme.get(table.night):
            return NightTable(context, table, on_retired, self.stage(table.night))
        return TableMessages(context, table, on_retired)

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
            await stage.look_for_outages()

    def _table_changed(self, table: Table, events: Sequence[Event]) -> None:
        if stage := self._stages.get(table.night or 0):
            stage.follow_table(table)

    def _forget(self, night_id: int) -> None:
        del self._stages[night_id]
