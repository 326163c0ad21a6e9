"""A player's private hand, at a table of its own or at one of a night's."""

import asyncio
from typing import Any

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.private_message import LifeListener, PrivateMessage
from bot.delivery.messages.public_message import PublicMessage
from bot.delivery.messages.reactions import Reactions
from bot.delivery.messages.sent_message import SentMessage
from bot.delivery.messages.surface import EphemeralSurface, Surface
from bot.tables import Phase, Table, TableView, table_view_of
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.screens.tables import hand as hand_screen
from bot.ui.screens.tables.hand import HandState
from bot.ui.screens.tables.hand_text import warns_at


class Hand(PrivateMessage):
    """Shows one player their cards at the table that it follows, and comes into sight when their turn begins."""

    def __init__(
        self,
        context: DeliveryContext,
        public: PublicMessage[Any],
        user: int,
        on_life: LifeListener,
        reactions: Reactions,
        surface: Surface | None = None,
    ) -> None:
        super().__init__(context, public.name, user, on_life, surface or EphemeralSurface(context))
        self.table: Table | None = None  # at a night there is none between games
        self.extras = HandState()
        self.last_wait_shown: int | None = None  # the `wait_number` that the message showed when it stopped
        self._public, self._reactions = public, reactions
        self._seen: tuple[Table, TableView] | None = None
        self._drawn: tuple[object, Screen] | None = None  # the last screen, with what it was drawn from
        self._turn: tuple[int, int | None] = (0, None)  # the round, and the step if the table waits for the reader
        self._warning: asyncio.Task[None] | None = None

    def follow(self, table: Table | None, *, noticed: bool = True) -> None:
        """Take up the table's newest state, and redraw unless this player cannot have `noticed` the change."""
        before, self.table = self.table, table
        if (game_id := table.id if table else None) != self._game_id:
            self._caught_up()  # an outage that it has reported is that of the table which it leaves
            self._game_id, self.extras = game_id, HandState()
        elif before and table and self.extras != HandState():
            picker = self.extras.picker if before.round == table.round else None  # it stays under the thumb
            self.extras = _still_true(self.extras, before, table, self._user)._replace(picker=picker)
        if self._expiry and self._shows_a_result():
            self._expiry.cancel()
        if self._warning and (table and table.deadline) != (before and before.deadline):
            self._warning.cancel()
            self._warning = None
        if noticed:
            self.redraw()

    def shows(self, table: Table) -> bool:
        return self.table is not None and self.table.id == table.id

    def on_public_posted(self) -> None:
        """Come back into sight if the public message, which moves between bouts, has landed on a turn just begun."""
        if self._message and self.table and self._view_of(self.table).must_act:
            self._move_if_turn_just_began()

    def _has_lost_its_seat(self) -> bool:
        return self.table is not None and self.table.seat_of(self._user) is None

    def _shows_a_result(self) -> bool:
        return self.table is not None and self.table.phase is Phase.CLOSED

    def _drop(self, message: SentMessage, *, frozen: bool) -> None:
        if self._message is message and self._shown and self._seen:
            self.last_wait_shown = self._seen[0].wait_number
        super()._drop(message, frozen=frozen)

    def _display(self) -> Display:
        return self._surface.display()

    def _with_reactions(self, display: Display, table: Table) -> Display:
        """Add the reactions at a table: everyone's, or only the reader's if they have turned the others' off."""
        chosen = self._sender.preferences.get(self._user)
        return display.with_reactions(
            self._reactions.at(table, self._user if chosen and not chosen.reactions else None)
        )

    def _remedy(self, display: Display) -> str | None:
        """Say what would let the bot post, if the channel refuses it."""
        return self._surface.remedy(display.words) if self._public.blocked else None

    def _draw(self) -> Screen:
        assert self.table
        seen, display = self._view_of(self.table), self._with_reactions(self._display(), self.table)
        if display.pictures and self._sender.backed_up:
            display = display._replace(pictures=False)
        hurry = (at := warns_at(seen)) is not None and self._context.game_clock.now() >= at
        extras, remedy = self.extras._replace(hurry=hurry, asleep=self._asleep), self._remedy(display)
        sources = (self.table, display, extras, remedy)
        if self._drawn is None or self._drawn[0] != sources:
            self._drawn = sources, hand_screen.screen(display, seen, extras, remedy)
        return self._drawn[1]

    def _view_of(self, table: Table) -> TableView:
        """Return the player's view. A new one also notes that a turn has begun, and sets the warning of its end."""
        if self._seen is None or self._seen[0] is not table:
            self._seen = table, (seen := table_view_of(table, self._user))
            turn = (table.round, table.wait_number if seen.must_act else None)
            if turn != self._turn and (seen.must_act or table.round != self._turn[0]):
                self._begin_turn()
            self._turn = turn
            if self._warning is None and (at := warns_at(seen)) is not None:
                self._warning = self._tasks.start(self._wake_at(at))
        return self._seen[1]

    async def _wake_at(self, instant: float) -> None:
        clock = self._context.game_clock
        while (wait := instant - clock.now()) > 0:
            await clock.sleep(wait)
        self.wake()


def _still_true(extras: HandState, before: Table, after: Table, user: int) -> HandState:
    """Return what is left of the extras after a change. A question stays through others' moves while it applies."""
    if after.phase is Phase.LOBBY:
        return HandState(reach=extras.reach, called=extras.called)
    old, new = table_view_of(before, user).view, table_view_of(after, user).view
    if old is None or new is None or (before.round, old.bout.number) != (after.round, new.bout.number):
        return HandState()
    if (old.bout.pairs, old.bout.taken, old.bout.defender) == (new.bout.pairs, new.bout.taken, new.bout.defender):
        return extras
    if new.bout.moves and new.bout.moves[-1].seat == new.seat:
        return HandState(page=extras.page)
    # Another's move puts the cards that answer it on the first page.
    return HandState(question=extras.question if any(move.card == extras.question for move in new.legal) else None)
