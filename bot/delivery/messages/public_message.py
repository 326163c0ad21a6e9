"""Keeps the one public message of a table or a night standing, in sight and up to date."""

import asyncio
import logging
import math
from abc import abstractmethod
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Generic, Protocol, TypeVar

import discord

from bot.delivery.messages.context import DeliveryContext, nonce
from bot.delivery.messages.writer import Clocks, Writer
from bot.delivery.transport import permissions
from bot.delivery.transport.errors import (
    THREAD_ARCHIVED,
    THREAD_LOCKED,
    UNKNOWN_CHANNEL,
    UNKNOWN_MESSAGE,
    UNKNOWN_SERVER,
    describe_error,
    is_transient,
)
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Payload
from bot.tables import MessageIds, Place
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

OLD_AGE = 55 * 60  # Discord allows fewer edits of a message that is an hour old
SLOW_OLD_AGE = 4 * 24 * 3600  # it archives a thread after a week with no new message; an edit does not count
SHORT_LIFE = 10  # a table that is deleted this soon, again and again, is probably being cleared by another bot
ASK_AGAIN_AFTER = 30  # every 403 counts toward a ban
PROOF_LASTS = 12.0  # seconds for which a write shows that Discord takes them here. It outlasts a window to throw in
_LONG_REST = 5.0


class Subject(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def place(self) -> Place: ...
    @property
    def posting(self) -> MessageIds: ...


S = TypeVar("S", bound=Subject)
S_co = TypeVar("S_co", bound=Subject, covariant=True)


class Source(Clocks, Protocol[S_co]):
    """The hall for a table, and the programme for a night."""

    def get(self, subject_id: int, /) -> S_co | None: ...
    async def note(self, subject_id: int, change: Callable[[MessageIds], MessageIds], /) -> None: ...


class PublicMessage(Writer, Generic[S]):
    def __init__(
        self,
        context: DeliveryContext,
        source: Source[S],
        subject_id: int,
        on_closed: Callable[[], Awaitable[None]],
        on_parking: Callable[[], None],
    ) -> None:
        """`on_closed` is awaited once the last message is delivered, or cannot be."""
        super().__init__(subject_id, context.tasks, context.sender.clock, source)
        self.parked = False  # the channel refuses the bot, so nothing is sent until someone taps there again
        self.locked = False  # it is in a locked thread, where Discord refuses the players' taps too
        self.may_attach = True
        self.on_posted: Callable[[], None] = lambda: None
        self._context, self._sender, self._tables = context, context.sender, context.tables
        self._source, self._edit_gap = source, context.edit_gap
        self._on_closed, self._on_parking = on_closed, on_parking
        self._shown: Screen | None = None
        self._shown_chapter: object = None
        self._rest_until = 0.0
        self._short_lives = 0
        self._repost = False
        self._strays: set[tuple[int, int]] = set()
        self._maybe_posted = False
        self._refused_at = self._written_at = self._repost_asked_at = -math.inf
        self._waking: asyncio.Task[None] | None = None
        self._last_known = source.get(subject_id)

    def resumed(self) -> None:
        """After a restart, a post may return a message that the last process made and did not live to note."""
        self._maybe_posted = True
        self.wake()

    def park(self, parked: bool) -> None:
        if parked != self.parked:
            self.parked = parked
            self._on_parking()
            self.recheck()

    def permitted(self, permitted: bool) -> None:
        """What a tap says of the channel. If Discord refused the bot all the same, it is not asked at every tap."""
        if not permitted:
            self._refused_at = -math.inf
        self.park(not permitted or self._clock.now() < self._refused_at + ASK_AGAIN_AFTER)

    def admitted(self) -> None:
        """The channel may have stopped refusing the bot."""
        self._refused_at = -math.inf
        self.park(False)

    def repost(self) -> None:
        """Asking again at once changes nothing, or one member could use up the channel's rate limit."""
        if not self.parked and self._clock.now() < self._repost_asked_at + SHORT_LIFE:
            return
        self._repost, self._repost_asked_at = True, self._clock.now()
        self.admitted()
        self.wake()

    def check(self, channel: int, message: int) -> None:
        """Someone tapped this copy of the message. If it is not the current one, it must not stay."""
        if (subject := self._source.get(self._table_id)) and subject.posting.message != message:
            self._strays.add((channel, message))
            self.wake()

    def recheck(self) -> None:
        """Write even if nothing has changed, which finds out whether the message is still there."""
        self._shown = None
        self.wake()

    def visited(self, interaction: discord.Interaction) -> None:
        """Each interaction says what the bot may do in its channel, and can reveal a stray copy of the message."""
        message, about_this = interaction.message, str(self._table_id) in (interaction.custom_id or "").split(":")[2:4]
        if about_this and message and message.flags.components_v2 and not message.flags.ephemeral:
            self.check(message.channel.id, message.id)
        if interaction.channel_id != self._current().place.channel:
            return
        self.may_attach = not permissions.missing(interaction, ("attach_files",))
        self.locked = isinstance(thread := interaction.channel, discord.Thread) and thread.locked
        self.permitted(not self.locked and not permissions.missing(interaction, permissions.to_post(interaction)))

    async def try_discord(self) -> None:
        """If it has not been written lately, write again. A failure then stops the clocks like any other."""
        if self._clock.now() - self._written_at > PROOF_LASTS and not self._sender.request_queue.backed_up:
            self.recheck()
            await self.finished()

    @abstractmethod
    def _screen(self, subject: S, display: Display, /) -> Screen: ...

    @abstractmethod
    def _language(self, subject: S, /) -> str: ...

    @abstractmethod
    def _is_closed(self, subject: S, /) -> bool: ...

    @abstractmethod
    def _chapter(self, subject: S, /) -> object:
        """A stretch of play, such as a bout, during which the message should stay where it is."""

    @abstractmethod
    def _worth_moving(self, subject: S, age: float, buried: bool, /) -> bool: ...

    @abstractmethod
    async def _abandon(self, subject: S, /) -> None:
        """Its channel is gone."""

    def _is_public(self, subject: S, /) -> bool:
        return True

    def _has_nothing_to_tell(self, subject: S, /) -> bool:
        """Then it is not posted for the first time."""
        return False

    def _urgency(self, subject: S, /) -> Urgency:
        return Urgency.FIRST

    async def _write(self) -> None:
        if (wait := self._rest_until - self._clock.now()) > _LONG_REST:
            if self._waking is None or self._waking.done():  # it is a task apart, so that no clock waits for it
                self._waking = self._tasks.start(self._wake_after(wait))
            return
        if wait > 0:
            await self._clock.sleep(wait)
        self._woken = False
        if (subject := self._source.get(self._table_id)) is None:
            return
        self._last_known = subject
        try:
            if not self.parked:
                await self._publish(subject)
                await self._clear_strays()
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            await self._refused(error)
        if self._is_closed(subject) and not self._woken:
            await self._on_closed()

    async def _wake_after(self, seconds: float) -> None:
        await self._clock.sleep(seconds)
        self.wake()

    async def _publish(self, subject: S) -> None:
        if not self._is_public(subject):
            await self._take_down(subject)
            return
        screen = self._draw()
        if screen == self._shown and not self._repost and subject.posting.channel == subject.place.channel:
            return
        urgency, moving = self._urgency(subject), self._must_move(subject)
        if moving:
            with self._showing():
                await self._take_down(subject)
        await self._sender.request_queue.turn(urgency)
        subject = self._current()
        if self._has_nothing_to_tell(subject) and not subject.posting.serial and not self._maybe_posted:
            return
        screen = self._draw() if self._woken else screen
        self._shown = None
        with self._showing():
            await (self._post(subject, screen) if moving else self._edit(subject, screen))
        self._written_at, self.locked = self._clock.now(), False
        self._rest_until = self._written_at + self._edit_gap
        self._shown_chapter = self._chapter(subject)

    async def _clear_strays(self) -> None:
        while self._strays:
            channel, message = self._strays.pop()
            if message != self._current().posting.message:
                await self._context.delete(channel, message, Urgency.IN_TURN)

    def _must_move(self, subject: S) -> bool:
        posting = subject.posting
        if self._repost or posting.message is None or posting.channel != subject.place.channel:
            return True
        if (age := self._tables.clock.now() - posting.at) > SLOW_OLD_AGE:
            return True
        return self._worth_moving(subject, age, self._context.scroll_depth.buries(posting.channel, posting.message))

    async def _take_down(self, subject: S) -> None:
        """The old message goes before the new one comes, so that it never stands twice."""
        posting = subject.posting
        if posting.channel and posting.message:
            await self._context.delete(posting.channel, posting.message, Urgency.FIRST)
            await self._source.note(subject.id, lambda posting: posting._replace(message=None))

    async def _post(self, subject: S, screen: Screen) -> None:
        channel, serial = subject.place.channel, subject.posting.serial
        send = partial(self._context.channel(channel).send, nonce=nonce(subject.id, channel, serial))
        doubtful, self._maybe_posted = self._maybe_posted, True
        sent, message = await self._sender.deliver(
            screen, self._draw, lambda payload: send(**payload.to_send()), channel
        )
        self._maybe_posted = self._repost = False
        now = self._tables.clock.now()
        self._context.scroll_depth.posted(channel, message.id, None, tall=True)
        self.on_posted()
        await self._source.note(
            subject.id, lambda posting: posting._replace(channel=channel, message=message.id, at=now, serial=serial + 1)
        )
        if doubtful:
            self.wake()
        else:
            self._shown = sent

    async def _edit(self, subject: S, screen: Screen) -> None:
        posting = subject.posting
        assert posting.channel and posting.message
        channel, message = posting.channel, posting.message

        async def edit(payload: Payload) -> None:
            await (
                self._sender.client.get_partial_messageable(channel)
                .get_partial_message(message)
                .edit(**payload.to_edit())
            )

        self._shown, _ = await self._sender.deliver(screen, self._draw, edit, posting.channel)
        if screen.picture and not self._shown.picture:
            self._write_again_later(self.recheck)

    async def _refused(self, error: discord.HTTPException) -> None:
        posting, now = self._current().posting, self._clock.now()
        if error.code == UNKNOWN_MESSAGE:
            short = posting.message is None or self._tables.clock.now() - posting.at < SHORT_LIFE
            self._short_lives = self._short_lives + 1 if short else 0
            self._rest_until = now + min(4 ** (self._short_lives - 1), 900) if self._short_lives > 1 else 0
            await self._post_anew()
        elif error.code == THREAD_ARCHIVED and posting.channel and posting.message:
            self._strays.add((posting.channel, posting.message))  # a new message opens the thread again
            await self._post_anew()
        elif error.code in (UNKNOWN_CHANNEL, UNKNOWN_SERVER):
            self.park(True)
            await self._abandon(self._current())
        else:
            self._refused_at, self.locked = now, error.code == THREAD_LOCKED
            self.park(True)
            expected = error.status == 403 or error.code in (THREAD_ARCHIVED, THREAD_LOCKED)
            level = logging.WARNING if expected else logging.ERROR
            log.log(level, "%s %s is parked: Discord refuses it (%s)", self.KIND, self._table_id, describe_error(error))

    async def _post_anew(self) -> None:
        """With a new nonce: Discord answers one whose message has been deleted with Unknown Message."""
        await self._source.note(
            self._table_id, lambda posting: posting._replace(message=None, serial=posting.serial + 1)
        )
        self.wake()

    def _current(self) -> S:
        subject = self._source.get(self._table_id) or self._last_known
        assert subject
        return subject

    def _draw(self) -> Screen:
        subject = self._current()
        sender = self._sender
        pictures = self.may_attach and not sender.backed_up and sender.picture_policy.allowed(subject.place.channel)
        return self._screen(subject, Display(Translator(self._language(subject)), sender.card_labels, pictures))
