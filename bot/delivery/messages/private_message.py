"""Keeps one person's private message up to date and in sight, on whichever surface it is given."""

import asyncio
import logging
import math
from abc import abstractmethod
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.sent_message import ChannelMessage, SentMessage, TokenMessage
from bot.delivery.messages.surface import Surface
from bot.delivery.messages.writer import ScreenWriter
from bot.delivery.transport import tokens
from bot.delivery.transport.errors import FAULTS, UNKNOWN_INTERACTION, UNKNOWN_MESSAGE, describe_error, is_transient
from bot.delivery.transport.payload import Payload
from bot.runtime.outages import game_scope
from bot.ui.components import Screen, without_picture

log = logging.getLogger(__name__)

_TURN_BEGINS = 5.0  # seconds. Later in a turn, a message that came to the bottom would move from under a thumb

# It is given the user when their message opens or stops, and whether it stopped without being able to say so.
LifeListener = Callable[[int, bool], None]


class PrivateMessage(ScreenWriter):
    """Answers one person's taps with a private message, and then edits it. A subclass says what it shows."""

    def __init__(self, context: DeliveryContext, name: str, user: int, on_life: LifeListener, surface: Surface) -> None:
        super().__init__(context, name, None)
        self._user, self._on_life, self._surface = user, on_life, surface
        self._message: SentMessage | None = None
        self._replaced: list[SentMessage] = []  # older messages, still to be retired
        self._deleted: deque[int] = deque(maxlen=4)
        self._taps = self._in_flight = 0  # being handled, and writes under way
        self._overlapped = False
        self._answer: Screen | None = None  # drawn for the latest tap, until something may have changed
        self._asleep = False  # the token is about to run out, so the next write is the last
        self._may_move = False  # to the bottom of the channel, with the next write
        self._turn_began = -math.inf  # until the message has moved or been tapped
        self._expiry: asyncio.Task[None] | None = None

    @property
    def alive(self) -> bool:
        """Say whether the person has a message that can be edited."""
        return self._message is not None or self._taps > 0

    @property
    def message(self) -> SentMessage | None:
        return self._message

    def adopt(self, message: SentMessage) -> None:
        """Carry on with a message from before a restart."""
        self._keep(message)

    async def post(self, send: Callable[[Payload], Awaitable[SentMessage]], channel: int) -> None:
        """Show the newest state in a new message that no tap asked for, and retire the old one."""
        with self._writing():
            self._shown, message = await self._sender.deliver(self._draw(), self._draw, send, channel)
            self._keep(message)

    def wake(self) -> None:
        self._answer = None
        super().wake()

    def redraw(self) -> None:
        self._answer = None
        if self._message and not self._taps:
            self.wake()

    @contextmanager
    def tapped(self) -> Iterator[None]:
        """Hold writes back while a tap is handled, since its answer will show the newest state."""
        self._taps, self._answer = self._taps + 1, None
        try:
            yield
        finally:
            self._taps -= 1
            if not self._taps:
                if not self._answer_was_enough():
                    self.wake()
                self._on_life(self._user, False)

    async def answer(self, interaction: discord.Interaction, *, in_place: bool, even_if_buried: bool = False) -> None:
        """Answer a tap: `in_place` if it was on a private message that is in plain sight, or else with a new one."""
        tapped = interaction.message
        self._asleep, self._turn_began = False, -math.inf
        with self.tapped(), self._writing(), self._answering():
            usable = (
                tapped is not None
                and tapped.id not in self._deleted
                and self._surface.may_change(tapped, asked=in_place, live=self._is_live(tapped.id))
                and (even_if_buried or self._in_sight(interaction.channel_id, tapped.id))
            )
            shown, message = await self._surface.answer(interaction, self._draw_answer, tapped if usable else None)
            if message:
                self._shown = shown
                self._keep(message)
            self._may_move = False

    @abstractmethod
    def _has_lost_its_seat(self) -> bool:
        """Say whether the person no longer belongs here, so that the next write is the last."""

    @abstractmethod
    def _shows_a_result(self) -> bool:
        """Say whether the message will never change again, and so need not say when it stops."""

    def _draw_answer(self) -> Screen:
        self._answer = self._draw()
        return self._answer

    def _answer_was_enough(self) -> bool:
        return self._answer is not None and self._shown is self._answer and not (self._replaced or self._is_ending())

    def _begin_turn(self) -> None:
        """Bring the message to the bottom of the channel with the next write, if it is out of sight."""
        self._may_move, self._turn_began = True, self._clock.now()

    def _move_if_turn_just_began(self) -> None:
        if self._clock.now() < self._turn_began + _TURN_BEGINS:
            self._may_move = True
            self.wake()

    @contextmanager
    def _answering(self) -> Iterator[None]:
        """Report an outage if a tap gets no answer, since that person could not play, for however short a time."""
        try:
            yield
        except FAULTS as error:
            too_late = isinstance(error, discord.NotFound) and error.code == UNKNOWN_INTERACTION
            if self._game_id and (too_late or is_transient(error)):
                self._context.outages.begin(game_scope(self._game_id), error)
                self._context.outages.end(game_scope(self._game_id), error, noticed=True)
            raise

    @contextmanager
    def _writing(self) -> Iterator[None]:
        """Write once more after writes that overlapped, since they can land in either order."""
        self._overlapped = self._in_flight > 0
        self._in_flight += 1
        self._shown = None  # a write that fails may have landed all the same
        try:
            yield
        finally:
            self._in_flight -= 1
            if self._overlapped:
                self.rewrite()

    def _is_live(self, message: int) -> bool:
        return self._message is not None and self._message.id == message

    def _in_sight(self, channel: int | None, message: int) -> bool:
        return message not in self._deleted and not self._context.scroll_depth.hides(channel, message, self._user)

    def _keep(self, message: SentMessage) -> None:
        """Keep whichever of two messages was tapped last, and have the other retired."""
        if message.id in self._deleted:
            return
        other, self._message = self._message, message
        if other and other.asked > message.asked:
            other, self._message = message, other
        if other and other.id is not None and other.id != self._message.id:
            self._replaced.append(other)
            self._deleted.append(other.id)
            self._context.scroll_depth.deleted(other.channel, {other.id})
        if message.expires < math.inf and not self._shows_a_result() and (self._expiry is None or self._expiry.done()):
            self._expiry = self._tasks.start(self._expire())

    def _is_ending(self) -> bool:
        return self._asleep or self._has_lost_its_seat()

    async def _write(self) -> None:
        if (message := self._message) and not self._taps:
            last = self._is_ending()  # if it ends during this write, another is needed to say so
            if self._clock.now() >= message.expires + tokens.LAST_EDIT_WITHIN:
                self._drop(message, frozen=True)
            else:
                await self._show(message)
            if last and self._is_ending():
                self._drop(message, frozen=False)
        while self._replaced:
            await self._retire(self._replaced.pop())

    async def _show(self, message: SentMessage) -> None:
        screen, channel = self._draw(), message.channel
        may_move, self._may_move = self._may_move and not self._is_ending(), False
        hidden = may_move and message.id and not self._in_sight(channel, message.id)
        if hidden and isinstance(message, TokenMessage) and tokens.may_follow_up(message.interaction):
            await self._move(message)
        elif screen != self._shown:
            await message.turn()
            if self._taps or message is not self._message:  # a tap came meanwhile, and wakes the writer when it ends
                return
            try:
                with self._writing(), self._showing():
                    await self._edit(screen, message.edit, channel)
            except discord.HTTPException as error:
                if is_transient(error):
                    raise
                self._refused(message, error)

    async def _move(self, message: TokenMessage) -> None:
        """Post the message at the bottom of the channel. The next write adds the picture, or edits one that stayed.

        A follow-up has no nonce, and one that is given up may still be posted. So it is sent once, and with no upload.
        """
        screen = without_picture(self._draw())
        try:
            with self._writing(), self._showing():
                fresh = await message.successor(Payload(screen))
                self._shown, self._turn_began = screen, -math.inf
                self._keep(fresh)
        except FAULTS as error:
            if isinstance(error, discord.HTTPException) and error.status == 401:
                self._refused(message, error)
            else:
                log.warning("%s: a hand stays where it is (%s)", self.name, describe_error(error))
        self.wake()

    def _refused(self, message: SentMessage, error: discord.HTTPException) -> None:
        level = logging.DEBUG if error.status in (401, 404) else logging.WARNING  # it expired, or was dismissed
        log.log(level, "%s: a hand was refused (%s)", self.name, describe_error(error))
        message.refused = True
        self._drop(message, frozen=error.code != UNKNOWN_MESSAGE)

    async def _retire(self, message: SentMessage) -> None:
        if message.refused or self._clock.now() >= message.expires:
            return
        try:
            await self._surface.retire(message)
        except FAULTS as error:
            if is_transient(error):
                if isinstance(message, ChannelMessage):  # it would keep its buttons for ever
                    self._replaced.append(message)
                raise
            # A message that has moved to the bottom is edited through the same token as the one that it replaced.
            token_is_dead = isinstance(error, discord.HTTPException) and error.status == 401
            if token_is_dead and self._message and self._message.asked == message.asked:
                self._drop(self._message, frozen=True)

    def _drop(self, message: SentMessage, *, frozen: bool) -> None:
        if self._message is message:
            self._message = None
            self._on_life(self._user, frozen)

    async def _expire(self) -> None:
        while self._message and (wait := self._message.expires - self._clock.now()) > 0:
            await self._clock.sleep(wait)
        if self._message:
            self._asleep = True
            self.wake()
