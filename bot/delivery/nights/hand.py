"""One member's private message at a night, which carries on from game to game."""

from collections.abc import Callable

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.tables.hand import Hand
from bot.delivery.transport import permissions
from bot.nights import NightView
from bot.tables import Phase, Seat, Table, table_view_of
from bot.tables.playing import voting
from bot.ui.components import Screen
from bot.ui.screens.nights import private
from bot.ui.screens.nights.private import NEWS


class NightHand(Hand):
    """With no game of its own it follows a bench: a table for one, which is never dealt and never closes."""

    def __init__(self, context: DeliveryContext, seen: NightView, user: int, on_life: Callable[[int], None]) -> None:
        night = seen.night
        self._bench = Table(night.id, night.place, None, night.plan.setup, (Seat(user),), night.touched)
        super().__init__(context, self._bench, user, on_life)
        self.showing = NEWS  # or the standings, or the id of a table to watch
        self.on_frozen = on_life
        self._night = seen.seen_by(user)
        self.follow_night(seen)

    @property
    def table(self) -> Table | None:
        """The game in progress that they were dealt into."""
        return None if self._table is self._bench else self._table

    @property
    def holds_cards(self) -> bool:
        table = self.table
        if table is None or table.seats[seat := table.require_seat(self._user)].left:
            return False
        return not voting.is_out(table.live_game, seat)

    def follow_night(self, seen: NightView, *, noticed: bool = True) -> None:
        """The night has changed, or a table that concerns this hand."""
        if seen.night.round != self._night.night.round:
            self.showing = NEWS
        self._night = seen.seen_by(self._user)
        sitting = seen.night.sitting_of(self._user)
        table = (self._live(sitting.id) if sitting else None) or self._bench
        if table.id != self._table_id:
            self._caught_up()  # an outage that it has reported is that of the table which it leaves
            self._table_id = table.id
        self.follow(table, noticed=noticed)

    def _live(self, table_id: int) -> Table | None:
        table = self._context.tables.get(table_id)
        return table if table and table.phase is Phase.PLAYING else None

    def _draw(self) -> Screen:
        assert self._reader
        display, seen, asleep = self._sender.display(self._reader), self._night, self.extras.asleep
        if self.holds_cards:
            self.showing = NEWS
            return private.captioned(super()._draw(), display, seen)
        if any(each.id == self.showing for each in seen.night.tables) and (watched := self._live(self.showing)):
            return private.watching(display, seen, table_view_of(watched, None), asleep=asleep)
        out = self.table is not None and not self.table.seats[self.table.require_seat(self._user)].left
        remedy = permissions.remedy(self._reader, display.words) if self.parked else None
        return private.screen(display, seen, self.showing, out=out, asleep=asleep, remedy=remedy)
