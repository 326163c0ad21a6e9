"""Keeps one player's private hand up to date, through the token of their newest tap."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

import discord

from bot.tables import Phase, Table, sight_of
from bot.ui import permissions
from bot.ui.delivery.backstage import Backstage
from bot.ui.delivery.courier import FAULTS, described, is_passing
from bot.ui.delivery.public import UNKNOWN_MESSAGE
from bot.ui.delivery.writer import Writer
from bot.ui.parts import Screen
from bot.ui.screens import hand as hand_screen
from bot.ui.screens.hand import Extras

log = logging.getLogger(__name__)

_TOO_LATE = 10062
TOKEN_LIFE = 14 * 60  # Discord's is 15 minutes, and the hand needs a last edit to say that it has stopped


@dataclass(slots=True)
class _Token:
    interaction: discord.Interaction = field(repr=False)
    message: int | None  # None when the reply that named it was lost
    expires: float
    refused: bool = False


class Hand(Writer):
    def __init__(self, backstage: Backstage, table: Table, user: int, on_life: Callable[[int], None]) -> None:
        """`on_life` is called whenever the hand is opened, or can no longer be edited."""
        super().__init__(table.id, backstage.tasks, backstage.courier.clock, backstage.hall)
        self.extras = Extras()
        self.parked = False  # the public table cannot be posted
        self.on_frozen: Callable[[int], None] = lambda user: None  # Discord stopped taking edits before its time
        self._backstage, self._courier = backstage, backstage.courier
        self._table, self._user, self._on_life = table, user, on_life
        self._reader: discord.Interaction | None = None  # the latest tap, which says how to draw
        self._token: _Token | None = None
        self._replaced: list[_Token] = []  # older hands, still to be deleted
        self._deleted: deque[int] = deque(maxlen=4)
        self._shown: Screen | None = None
        self._drawn: tuple[object, Screen] | None = None  # the last screen, with what it was drawn from
        self._taps = 0  # being handled
        self._in_flight = 0
        self._overlapped = False
        self._expiry: asyncio.Task[None] | None = None

    @property
    def alive(self) -> bool:
        return self._token is not None or self._taps > 0

    def follow(self, table: Table, *, noticed: bool = True) -> None:
        before, self._table = self._table, table
        if self.extras != Extras():
            self.extras = _outlived(self.extras, before, table, self._user)
        if table.phase is Phase.CLOSED and self._expiry:
            self._expiry.cancel()
        if noticed and self._token and not self._taps:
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
        expires = self._clock.now() + TOKEN_LIFE
        with self.tapped(), self._writing(), self._answering():
            if in_place and tapped and self._in_sight(interaction.channel_id, tapped):
                self._shown, message = await self._courier.update(interaction, self._draw), tapped.id
                self._keep(_Token(interaction, message, expires))
            else:
                self._shown, made = await self._courier.reply(interaction, self._draw)
                self._keep(_Token(interaction, made, expires))

    @contextmanager
    def _answering(self) -> Iterator[None]:
        """Someone whose tap got no answer could not play, for however short a time."""
        try:
            yield
        except FAULTS as error:
            if is_passing(error) or (isinstance(error, discord.NotFound) and error.code == _TOO_LATE):
                self._backstage.hall.outage_began(self._table_id, error)
                self._backstage.hall.outage_ended(self._table_id, error, noticed=True)
            raise

    def _in_sight(self, channel: int | None, message: discord.Message) -> bool:
        buried = self._backstage.chat.buries(channel, message.id)
        return message.flags.ephemeral and message.id not in self._deleted and not buried

    def _keep(self, token: _Token) -> None:
        """Of two hands, the one that was tapped last is kept, and the other is deleted."""
        if token.message in self._deleted:
            return
        other, self._token = self._token, token
        if other and other.interaction.id > token.interaction.id:
            other, self._token = token, other
        if other and other.message is not None and other.message != self._token.message:
            self._replaced.append(other)
            self._deleted.append(other.message)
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
                self._shown = None
                self.wake()

    def _draw(self) -> Screen:
        assert self._reader
        look = self._courier.look(self._reader)
        look = look._replace(pictures=look.pictures and not self._courier.pacer.backed_up)
        warning = permissions.remedy(self._reader, look.words) if self.parked else False
        sources = (self._table, look, self.extras, warning)
        if self._drawn is None or self._drawn[0] != sources:
            self._drawn = sources, hand_screen.screen(look, sight_of(self._table, self._user), self.extras, warning)
        return self._drawn[1]

    async def _write(self) -> None:
        token = self._token
        if token and not self._taps:
            if self._clock.now() >= token.expires + 45:  # the process was suspended past the last edit's time
                self._drop(token, frozen=True)
            elif (screen := self._draw()) != self._shown:
                await self._edit(token, screen)
            if self.extras.asleep or self._table.seat_of(self._user) is None:
                self._drop(token)
        while self._replaced:
            await self._delete(self._replaced.pop())

    async def _edit(self, token: _Token, screen: Screen) -> None:
        edit = token.interaction.edit_original_response
        try:
            with self._writing(), self._showing():
                self._shown, _ = await self._courier.deliver(
                    screen, self._draw, lambda parcel: edit(**parcel.to_edit()), token.interaction.channel_id
                )
        except discord.HTTPException as error:
            if error.status not in (401, 403, 404):
                raise
            log.debug("Table %s: a hand can no longer be edited (%s)", self._table_id, described(error))
            token.refused = True
            self._drop(token, frozen=error.code != UNKNOWN_MESSAGE)

    async def _delete(self, token: _Token) -> None:
        if token.refused or self._clock.now() >= token.expires:
            return
        try:
            await self._courier.request(token.interaction.delete_original_response)
        except discord.HTTPException as error:
            if is_passing(error):
                raise

    def _drop(self, token: _Token, *, frozen: bool = False) -> None:
        if self._token is token:
            self._token = None
            (self.on_frozen if frozen else self._on_life)(self._user)

    async def _expire(self) -> None:
        while self._token and (wait := self._token.expires - self._clock.now()) > 0:
            await self._clock.sleep(wait)
        if self._token:
            self.extras = self.extras._replace(asleep=True)
            self.wake()


def _outlived(extras: Extras, before: Table, after: Table, user: int) -> Extras:
    """What is left of the extras after a change. A question stays through others' moves while it still applies."""
    old, new = sight_of(before, user).view, sight_of(after, user).view
    if old is None or new is None or (before.round, old.bout.number) != (after.round, new.bout.number):
        return Extras(asleep=extras.asleep)
    if (old.bout.pairs, old.bout.taken) == (new.bout.pairs, new.bout.taken):
        return extras
    applies = old.hand == new.hand and any(move.card == extras.question for move in new.legal)
    return Extras(question=extras.question if applies else None, page=extras.page, asleep=extras.asleep)
