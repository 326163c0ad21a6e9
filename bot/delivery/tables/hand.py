"""Keeps one player's private hand up to date and in sight, through the token of their newest tap."""

import asyncio
import logging
import math
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.token_message import TOKEN_LIFE as TOKEN_LIFE
from bot.delivery.messages.token_message import TokenMessage
from bot.delivery.messages.writer import Writer
from bot.delivery.transport import permissions
from bot.delivery.transport.errors import FAULTS, UNKNOWN_INTERACTION, UNKNOWN_MESSAGE, describe_error, is_transient
from bot.delivery.transport.sender import Payload
from bot.tables import Phase, Table, TableView, table_view_of
from bot.ui.components import Screen, without_picture
from bot.ui.screens.tables import hand as hand_screen
from bot.ui.screens.tables.hand import Extras
from bot.ui.screens.tables.hand_text import warns_at

log = logging.getLogger(__name__)

_TURN_BEGINS = 5.0  # seconds. Later in a turn, a hand that came to the bottom would move from under a thumb


class Hand(Writer):
    def __init__(self, context: DeliveryContext, table: Table, user: int, on_life: Callable[[int], None]) -> None:
        """`on_life` is called whenever the hand is opened, or can no longer be edited."""
        super().__init__(table.id, context.tasks, context.sender.clock, context.tables)
        self.extras = Extras()
        self.parked = False  # the public table cannot be posted
        self.on_frozen: Callable[[int], None] = lambda user: None  # Discord stopped taking edits before its time
        self._context, self._sender = context, context.sender
        self._table, self._user, self._on_life = table, user, on_life
        self._reader: discord.Interaction | None = None  # the latest tap, which says how to draw
        self._message: TokenMessage | None = None
        self._replaced: list[TokenMessage] = []  # older hands, still to be deleted
        self._deleted: deque[int] = deque(maxlen=4)
        self._shown: Screen | None = None
        self._seen: tuple[Table, TableView] | None = None
        self._drawn: tuple[object, Screen] | None = None  # the last screen, with what it was drawn from
        self._taps = 0  # being handled
        self._in_flight = 0
        self._overlapped = False
        self._turn: tuple[int, int | None] = (0, None)  # the game, and the step if the table waits for the reader
        self._may_move = False  # to the bottom of the channel, with the next write
        self._turn_began = -math.inf  # until the hand has moved or been tapped
        self._expiry: asyncio.Task[None] | None = None
        self._warning: asyncio.Task[None] | None = None

    @property
    def alive(self) -> bool:
        return self._message is not None or self._taps > 0

    def follow(self, table: Table, *, noticed: bool = True) -> None:
        before, self._table = self._table, table
        if self.extras != Extras():
            self.extras = _outlived(self.extras, before, table, self._user)
        if table.phase is Phase.CLOSED and self._expiry:
            self._expiry.cancel()
        if table.deadline != before.deadline and self._warning:
            self._warning.cancel()
            self._warning = None
        if noticed and self._message and not self._taps:
            self.wake()

    def table_reposted(self) -> None:
        """It is posted again between bouts, and so can land under a hand whose turn has just begun."""
        if self._message and self._table_view().must_act and self._clock.now() < self._turn_began + _TURN_BEGINS:
            self._may_move = True
            self.wake()

    @contextmanager
    def tapped(self) -> Iterator[None]:
        """While a tap is handled its answer will show the newest state, so the writer stands back."""
        self._taps += 1
        try:
            yield
        finally:
            self._taps -= 1
            if not self._taps:
                self.wake()
                self._on_life(self._user)

    async def answer(self, interaction: discord.Interaction, *, in_place: bool) -> None:
        """Show the hand in the tapped message if that is a hand in plain sight, and otherwise in a new one."""
        tapped = interaction.message
        self._reader = interaction
        self.extras = self.extras._replace(asleep=False)
        self._turn_began = -math.inf
        expires = self._clock.now() + TOKEN_LIFE
        with self.tapped(), self._writing(), self._answering():
            if in_place and tapped and tapped.flags.ephemeral and self._in_sight(interaction.channel_id, tapped.id):
                self._shown, message = await self._sender.update(interaction, self._draw), tapped.id
                self._keep(TokenMessage(interaction, message, expires))
            else:
                self._shown, made = await self._sender.reply(interaction, self._draw)
                self._keep(TokenMessage(interaction, made, expires))
            self._may_move = False

    @contextmanager
    def _answering(self) -> Iterator[None]:
        """Someone whose tap got no answer could not play, for however short a time."""
        try:
            yield
        except FAULTS as error:
            if is_transient(error) or (isinstance(error, discord.NotFound) and error.code == UNKNOWN_INTERACTION):
                self._context.tables.outage_began(self._table_id, error)
                self._context.tables.outage_ended(self._table_id, error, noticed=True)
            raise

    def _in_sight(self, channel: int | None, message: int) -> bool:
        return message not in self._deleted and not self._context.scroll_depth.hides(channel, message, self._user)

    def _keep(self, message: TokenMessage) -> None:
        """Of two hands, the one that was tapped last is kept, and the other is deleted."""
        if message.id in self._deleted:
            return
        other, self._message = self._message, message
        if other and other.interaction.id > message.interaction.id:
            other, self._message = message, other
        if other and other.id is not None and other.id != self._message.id:
            self._replaced.append(other)
            self._deleted.append(other.id)
            self._context.scroll_depth.deleted(other.interaction.channel_id, {other.id})
        if self._table.phase is not Phase.CLOSED and (self._expiry is None or self._expiry.done()):
            self._expiry = self._tasks.start(self._expire())

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Two writes in flight can land in either order, and a failed one may have landed: then write once more."""
        self._overlapped = self._in_flight > 0
        self._in_flight += 1
        self._shown = None
        try:
            yield
        finally:
            self._in_flight -= 1
            if self._overlapped:
                self._rewrite()

    def _rewrite(self) -> None:
        self._shown = None
        self.wake()

    def _table_view(self) -> TableView:
        """Taking it also notes that a turn has begun, and sets the warning of its last seconds."""
        table = self._table
        if self._seen is None or self._seen[0] is not table:
            self._seen = table, (seen := table_view_of(table, self._user))
            turn = (table.round, table.step if seen.must_act else None)
            if turn != self._turn and (seen.must_act or table.round != self._turn[0]):
                self._may_move, self._turn_began = True, self._clock.now()
            self._turn = turn
            if self._warning is None and (at := warns_at(seen)) is not None:
                self._warning = self._tasks.start(self._wake_at(at))
        return self._seen[1]

    def _draw(self) -> Screen:
        assert self._reader
        seen, display = self._table_view(), self._sender.display(self._reader)
        display = display._replace(pictures=display.pictures and not self._sender.backed_up)
        warning = permissions.remedy(self._reader, display.words) if self.parked else None
        hurry = (at := warns_at(seen)) is not None and self._context.tables.clock.now() >= at
        sources = (self._table, display, self.extras, warning, hurry)
        if self._drawn is None or self._drawn[0] != sources:
            self._drawn = sources, hand_screen.screen(display, seen, self.extras._replace(hurry=hurry), warning)
        return self._drawn[1]

    async def _write(self) -> None:
        message = self._message
        if message and not self._taps:
            if self._clock.now() >= message.expires + 45:  # the process was suspended past the last edit's time
                self._drop(message, frozen=True)
            else:
                await self._show(message)
            if self.extras.asleep or self._table.seat_of(self._user) is None:
                self._drop(message)
        while self._replaced:
            await self._delete(self._replaced.pop())

    async def _show(self, message: TokenMessage) -> None:
        screen, channel = self._draw(), message.interaction.channel_id
        last_write = self.extras.asleep or self._table.seat_of(self._user) is None
        may_move, self._may_move = self._may_move and not last_write, False
        if may_move and message.id is not None and not self._in_sight(channel, message.id):
            await self._move(message)
            return
        if screen == self._shown:
            return
        try:
            with self._writing(), self._showing():
                self._shown, _ = await self._sender.deliver(screen, self._draw, message.edit, channel)
                if screen.picture and not self._shown.picture:
                    self._write_again_later(self._rewrite)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            self._refused(message, error)

    async def _move(self, message: TokenMessage) -> None:
        """Post the hand at the bottom of the channel. The next write adds the picture, or edits one that did not move.

        A follow-up has no nonce, and one that is given up may still be posted. So it is sent once, and with no upload.
        """
        screen = without_picture(self._draw())
        try:
            with self._writing(), self._showing():
                fresh = await message.successor(Payload(screen, None))
                self._shown, self._turn_began = screen, -math.inf
                self._keep(fresh)
        except FAULTS as error:
            if isinstance(error, discord.HTTPException) and error.status == 401:
                self._refused(message, error)
            else:
                log.warning("Table %s: a hand stays where it is (%s)", self._table_id, describe_error(error))
        self.wake()

    def _refused(self, message: TokenMessage, error: discord.HTTPException) -> None:
        level = logging.DEBUG if error.status in (401, 404) else logging.WARNING  # it expired, or was dismissed
        log.log(level, "Table %s: a hand was refused (%s)", self._table_id, describe_error(error))
        message.refused = True
        self._drop(message, frozen=error.code != UNKNOWN_MESSAGE)

    async def _delete(self, message: TokenMessage) -> None:
        if message.refused or self._clock.now() >= message.expires:
            return
        try:
            await self._sender.request(message.delete)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            # A hand that has moved to the bottom is edited through the same token as the one that it replaced.
            if error.status == 401 and self._message and self._message.interaction is message.interaction:
                self._drop(self._message, frozen=True)

    def _drop(self, message: TokenMessage, *, frozen: bool = False) -> None:
        if self._message is message:
            self._message = None
            (self.on_frozen if frozen else self._on_life)(self._user)

    async def _wake_at(self, instant: float) -> None:
        clock = self._context.tables.clock
        while (wait := instant - clock.now()) > 0:
            await clock.sleep(wait)
        self.wake()

    async def _expire(self) -> None:
        while self._message and (wait := self._message.expires - self._clock.now()) > 0:
            await self._clock.sleep(wait)
        if self._message:
            self.extras = self.extras._replace(asleep=True)
            self.wake()


def _outlived(extras: Extras, before: Table, after: Table, user: int) -> Extras:
    """What is left of the extras after a change. A question stays through others' moves while it still applies."""
    old, new = table_view_of(before, user).view, table_view_of(after, user).view
    if old is None or new is None or (before.round, old.bout.number) != (after.round, new.bout.number):
        return Extras(asleep=extras.asleep)
    if (old.bout.pairs, old.bout.taken, old.bout.defender) == (new.bout.pairs, new.bout.taken, new.bout.defender):
        return extras
    if new.bout.moves and new.bout.moves[-1].seat == new.seat:
        return Extras(page=extras.page, asleep=extras.asleep)
    # Another's move puts the cards that answer it on the first page.
    applies = any(move.card == extras.question for move in new.legal)
    return Extras(question=extras.question if applies else None, asleep=extras.asleep)
