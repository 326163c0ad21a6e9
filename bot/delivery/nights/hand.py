"""One member's private message at a night, which carries on from game to game."""

from collections.abc import Callable

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.hand import Hand
from bot.delivery.messages.private_message import LifeListener
from bot.delivery.messages.public_message import PublicMessage
from bot.delivery.messages.reactions import Reactions
from bot.nights import Night, NightView
from bot.tables import Table, table_view_of
from bot.tables.playing import voting
from bot.ui.components import Screen
from bot.ui.screens.nights import private
from bot.ui.screens.nights.private import NEWS, OwnGame


class NightHand(Hand):
    """Shows a member their cards while they hold any, and otherwise their news, the standings or a table to watch."""

    def __init__(
        self,
        context: DeliveryContext,
        public: PublicMessage[Night],
        user: int,
        on_life: LifeListener,
        reactions: Reactions,
        seen: NightView,
        table_in_play: Callable[[int], Table | None],
        ended_table: Callable[[int], Table | None],
    ) -> None:
        super().__init__(context, public, user, on_life, reactions)
        self.showing = NEWS  # or the standings, or the id of a table to watch
        self._night, self._table_in_play, self._ended_table = seen, table_in_play, ended_table
        self.follow_night(seen)

    def follow_night(self, seen: NightView) -> None:
        """Take up a change of the night, or of a table that concerns this hand."""
        if seen.night.round != self._night.night.round:
            self.showing = NEWS
        self._night, game = seen.seen_by(self._user), seen.night.game_of(self._user)
        self.follow(self._table_in_play(game.id) if game else None)

    def shows(self, table: Table) -> bool:
        return self.showing == table.id or super().shows(table)

    def _draw(self) -> Screen:
        display, seen, table = self._display(), self._night, self.table
        seated = table is not None and not table.seats[table.require_seat(self._user)].left
        if table and seated and not voting.is_out(table.live_game, table.require_seat(self._user)):
            self.showing = NEWS
            return private.captioned(super()._draw(), display, seen)
        own = OwnGame(table, self.extras.picker) if table and seated else None
        in_this_round = any(each.id == self.showing for each in seen.night.round_games)
        if in_this_round and (watched := self._table_in_play(self.showing)):
            display, own = self._with_reactions(display, watched), own if super().shows(watched) else None
            return private.watching(display, seen, table_view_of(watched, None), own=own, asleep=self._asleep)
        display, remedy = self._with_reactions(display, own.table) if own else display, self._remedy(display)
        game = seen.night.game_of(self._user)
        over = self._ended_table(game.id) if game and game.counts else None
        ended = table_view_of(over, self._user) if over else None
        return private.screen(display, seen, self.showing, own=own, ended=ended, asleep=self._asleep, remedy=remedy)
