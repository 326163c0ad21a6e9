"""Keeps the one public message of a table or a night standing, in sight and up to date."""

import logging
import math
from abc import abstractmethod
from contextlib import suppress
from functools import partial
from typing import Any, Generic, Protocol, Self, TypeVar

import discord

from bot.delivery.messages.context import DeliveryContext, nonce
from bot.delivery.messages.public_surface import CannotPost, ChannelSurface, MadePrivate, PublicSurface
from bot.delivery.messages.sent_message import SentMessage
from bot.delivery.messages.writer import ScreenWriter
from bot.delivery.transport import errors, permissions, tokens
from bot.delivery.transport.request_queue import Urgency
from bot.runtime.refusals import Refused
from bot.runtime.registry import Registry
from bot.runtime.runner import OpenGame
from bot.tables import MessageIds, Venue
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

OLD_AGE = 55 * 60  # Discord allows fewer edits of a message that is an hour old
_SLOW_OLD_AGE = 4 * 24 * 3600  # it archives a thread after a week with no new message; an edit does not count
_AGEING = 3 * 60  # with so little left of its token, a message moves at the next chance
_SHORT_LIFE = 10  # a message that is deleted this soon, again and again, is probably being cleared by another bot
_ASK_AGAIN_AFTER = 30  # every 403 counts toward a ban
_PROOF_LASTS = 12.0  # seconds for which a write shows that Discord takes them here. It outlasts a window to throw in
_BUSY_GAPS = 4  # between two edits of a game in play while the bot is busy, since the players go by their hands
_LONG_REST, _QUEUE_CLEARS = 5.0, 1.0  # seconds


class PostedGame(OpenGame, Protocol):
    """A table or night, with the ids of its messages."""

    @property
    def venue(self) -> Venue: ...

    @property
    def message_ids(self) -> MessageIds: ...

    def _replace(self, *, message_ids: MessageIds) -> Self: ...


S = TypeVar("S", bound=PostedGame)


class PublicMessageListener(Protocol):
    """What a public message tells its owner."""

    def on_posted(self) -> None: ...

    def on_blocking_changed(self) -> None: ...

    async def on_last_write(self) -> None:
        """Learn that the message of an ended game has been delivered, or cannot be."""


class PublicMessage(ScreenWriter, Generic[S]):
    """Posts, edits and moves the public message of a table or night. A subclass says what it shows."""

    _EDIT_GAPS = 1.0  # how many of the usual gaps it leaves between two edits
    _QUIET_GAPS = 2.0  # which leaves most of the channel's allowance to the moves

    def __init__(
        self,
        context: DeliveryContext,
        service: Registry[S],
        state: S,
        owner: PublicMessageListener,
        surface: PublicSurface | None = None,
    ) -> None:
        super().__init__(context, f"{service.RUNNER.KIND} {state.id}", state.id)
        self.surface = surface or ChannelSurface(context)
        self.behind = False  # the newest state is not shown, for lack of a token
        self.blocked = False  # the channel refuses the bot, so nothing is sent until someone taps there again
        self.locked = False  # it is in a locked thread, where Discord refuses the players' taps too
        self.service, self.id, self._last_known, self._owner = service, state.id, state, owner
        self._may_attach = True
        self._shown_chapter: object = None
        self._rest_until, self._short_lives = 0.0, 0
        self._repost = self._maybe_posted = False
        self._strays: set[tuple[int, int]] = set()  # other copies, still to be deleted
        self._refused_at = self._written_at = self._repost_asked_at = -math.inf
        self._asleep = False  # its token is about to run out, and there is none fresher

    @property
    def message_id(self) -> int | None:
        return self._current().message_ids.message

    async def save_ids(self, **changes: Any) -> None:
        """Remember which messages the table or night has, so that a restart neither loses nor doubles them."""
        await self.service.amend(self.id, lambda game: game._replace(message_ids=game.message_ids._replace(**changes)))

    def resume(self) -> None:
        """Write after a restart, when a post may return a message that the last process did not live to note."""
        self._maybe_posted = True
        self.wake()

    def block(self) -> None:
        """Stop writing, because the channel has refused the bot or is gone."""
        self._refused_at = self._clock.now()
        self._set_blocked(True)

    def unblock(self) -> None:
        """Try the channel again, since it may have stopped refusing the bot."""
        self._refused_at = -math.inf
        self._set_blocked(False)

    def repost(self) -> None:
        """Move the message to the bottom. A quick repeat is ignored, or one member could use up the rate limit."""
        if self.blocked or self._clock.now() >= self._repost_asked_at + _SHORT_LIFE:
            self._repost, self._repost_asked_at = True, self._clock.now()
            self.unblock()
            self.wake()

    def learn_from(self, interaction: discord.Interaction) -> None:
        """Note what an interaction shows: what the bot may do in the channel, and any stray copy of the message."""
        self.note_stray(interaction)
        if interaction.channel_id != self._current().venue.channel:
            return
        self._may_attach = not permissions.missing(interaction, ("attach_files",))
        self.locked = isinstance(thread := interaction.channel, discord.Thread) and thread.locked
        if forbidden := self.locked or bool(permissions.missing(interaction, permissions.to_post(interaction))):
            self._refused_at = -math.inf
        # If Discord has refused the bot although its permissions are right, it is not asked again at every tap.
        self._set_blocked(forbidden or self._clock.now() < self._refused_at + _ASK_AGAIN_AFTER)

    def note_stray(self, interaction: discord.Interaction) -> None:
        """Delete the tapped message if it is an old copy of this one, or a ping that only this tap can delete."""
        ids, tapped = self._current().message_ids, interaction.message
        if tapped is None or tapped.flags.ephemeral or tapped.id == ids.message:
            return
        about_this = str(self.id) in (interaction.custom_id or "").split(":")[2:4]
        is_a_copy = interaction.guild_id and tapped.flags.components_v2
        left_over = tokens.on_public(interaction) and all(each.message != tapped.id for each in ids.reminders)
        if about_this and (is_a_copy or left_over):
            self._strays.add((tapped.channel.id, tapped.id))
            self.wake()

    async def probe(self) -> None:
        """Write again unless that was done lately. A failure then counts as an outage, like any other."""
        if self._clock.now() - self._written_at > _PROOF_LASTS and not self._sender.request_queue.backed_up:
            self.rewrite()
            await self.finished()

    @abstractmethod
    def _chapter(self, state: S, /) -> object:
        """Name the stretch of play, such as a bout, during which the message should stay where it is."""

    @abstractmethod
    def _worth_moving(self, state: S, age: float, buried: bool, /) -> bool: ...

    def _is_public(self, state: S, /) -> bool:
        return True

    def _is_new_lobby(self, state: S, /) -> bool:
        return False

    def _worth_a_first_post(self, state: S, /) -> bool:
        return True

    def _urgency(self, state: S, /) -> Urgency:
        return Urgency.FIRST

    def _until_quiet(self) -> float:
        """Wait for the other tables' requests too."""
        return max(super()._until_quiet(), _QUEUE_CLEARS if self._sender.request_queue.backlog else 0)

    def _set_blocked(self, blocked: bool) -> None:
        if blocked != self.blocked:
            self.blocked = blocked
            self._owner.on_blocking_changed()
            self.rewrite()

    async def _write(self) -> None:
        if (wait := self._rest_until - self._clock.now()) > _LONG_REST:
            self.wake_within(wait)  # instead of sleeping here, so that no deadline waits for it
            return
        if self._sender.backed_up and self._urgency(self._current()) is Urgency.IN_TURN:
            wait = max(wait, self._written_at + self._context.edit_gap * _BUSY_GAPS - self._clock.now())
        if wait > 0:
            await self._clock.sleep(wait)
        self._woken = False
        if (state := self.service.get(self.id)) is None:
            return
        self._last_known, self.behind = state, False
        try:
            if not self.blocked:
                await (self._publish(state) if self._is_public(state) else self._take_down(state))
                await self._delete_strays()
        except CannotPost:
            self.wake()  # to edit the old message instead, if that can still be done
        except MadePrivate:
            self._maybe_posted = False
            with suppress(Refused):
                await self.service.abandon(self.id)
        except discord.HTTPException as error:
            if errors.is_transient(error):
                raise
            await self._refused(error)
        if self.service.has_ended(state) and not self._woken:
            await self._owner.on_last_write()

    async def _publish(self, state: S) -> None:
        ids = state.message_ids
        message = self.surface.find(ids.channel, ids.message) if ids.channel and ids.message else None
        expired = message is None or self._has_expired(message)
        self._asleep = expired and not self.surface.can_post(outlasting=message)
        if message is None and self._asleep:
            self.behind = True
            return
        screen, due = self._draw(), self._repost or (expired and not self._asleep)
        if screen == self._shown and not due and ids.channel == state.venue.channel:
            return
        urgency, moving = self._urgency(state), (due or self._must_move(state, message)) and self.surface.can_post()
        if moving and not self.surface.POSTS_FIRST:
            with self._showing():
                await self._take_down(state)
        await self.surface.turn(urgency)
        state = self._current()
        if not (self._worth_a_first_post(state) or state.message_ids.serial or self._maybe_posted):
            return
        screen = self._draw() if self._woken else screen
        self._shown, spare = None, self._spare
        with self._showing():
            if moving or message is None:
                await self._post(state, screen)
            else:
                await self._edit(screen, message.edit, message.channel)
        self._written_at, self.locked = self._clock.now(), False
        if not spare:
            self._rest_until = self._written_at + self._context.edit_gap * self._EDIT_GAPS
        self._shown_chapter = self._chapter(state)

    def _has_expired(self, message: SentMessage) -> bool:
        """Say whether the message's token is nearly at its end. If not, see that the writer wakes when it is."""
        left = message.expires - self._clock.now()
        if 0 < left < math.inf:
            self.wake_within(left)
        return left <= 0

    async def _delete_strays(self) -> None:
        while self._strays:
            channel, message = self._strays.pop()
            if message != self.message_id:
                await self.surface.delete(channel, message, Urgency.IN_TURN)

    def _must_move(self, state: S, message: SentMessage | None) -> bool:
        ids = state.message_ids
        if message is None or ids.message is None or ids.channel != state.venue.channel:
            return True
        age = self._context.game_clock.now() - ids.at
        buried = self._context.scroll_depth.buries(ids.channel, ids.message)
        ageing = message.expires - self._clock.now() < _AGEING and self.surface.can_post(outlasting=message)
        oldest = _SLOW_OLD_AGE if message.expires == math.inf else OLD_AGE
        return age > oldest or self._worth_moving(state, age, buried or ageing)

    async def _take_down(self, state: S) -> None:
        """Delete the message. An old one goes before the new one comes, so that it never stands twice."""
        if state.message_ids.channel and state.message_ids.message:
            await self.surface.delete(state.message_ids.channel, state.message_ids.message, Urgency.FIRST)
            await self.save_ids(message=None)

    async def _post(self, state: S, screen: Screen) -> None:
        channel, serial = state.venue.channel, state.message_ids.serial
        send = partial(self.surface.post, channel, nonce(state.id, channel, serial), first=self._is_new_lobby(state))
        doubtful, self._maybe_posted = self._maybe_posted, True
        sent, made = await self._sender.deliver(screen, self._draw, send, channel)
        self._maybe_posted = self._repost = False
        now = self._context.game_clock.now()
        self._context.scroll_depth.posted(channel, made, None, tall=True)
        self._owner.on_posted()
        await self.save_ids(channel=channel, message=made, at=now, serial=serial + 1)
        if state.message_ids.message:
            self._strays.add((channel, state.message_ids.message))
        if message := self.surface.find(channel, made):
            self._has_expired(message)
        if doubtful:
            self.wake()
        else:
            self._shown = sent

    async def _refused(self, error: discord.HTTPException) -> None:
        state = self._current()
        ids, now = state.message_ids, self._clock.now()
        if error.code == errors.UNKNOWN_MESSAGE:
            short = ids.message is None or self._context.game_clock.now() - ids.at < _SHORT_LIFE
            self._short_lives = self._short_lives + 1 if short else 0
            self._rest_until = now + min(4 ** (self._short_lives - 1), 900) if self._short_lives > 1 else 0
            await self._post_anew(state)
        elif ids.channel and ids.message and not self.surface.find(ids.channel, ids.message):
            self.wake()  # its token has died
        elif error.code == errors.THREAD_ARCHIVED and ids.channel and ids.message:
            self._strays.add((ids.channel, ids.message))  # a new message opens the thread again
            await self._post_anew(state)
        elif error.code in (errors.UNKNOWN_CHANNEL, errors.UNKNOWN_SERVER):
            self.block()
            await self.service.abandon(state.id)
        else:
            self.locked = error.code == errors.THREAD_LOCKED
            self.block()
            expected = error.status == 403 or error.code in (errors.THREAD_ARCHIVED, errors.THREAD_LOCKED)
            level = logging.WARNING if expected else logging.ERROR
            log.log(level, "%s cannot be posted: Discord refuses it (%s)", self.name, errors.describe_error(error))

    async def _post_anew(self, state: S) -> None:
        """Post with a new nonce, since Discord answers one whose message has been deleted with Unknown Message."""
        await self.save_ids(message=None, serial=state.message_ids.serial + 1)
        self.wake()

    def _current(self) -> S:
        return self.service.get(self.id) or self._last_known

    def _display(self, language: str) -> Display:
        sender, venue = self._sender, self._current().venue
        pictures = self._may_attach and not sender.backed_up and sender.picture_policy.allowed(venue.channel)
        return Display(
            Translator(language, venue.has_guests), sender.card_labels, pictures, *sender.faces.of(venue.guild)
        )
