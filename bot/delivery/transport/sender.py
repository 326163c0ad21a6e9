"""Sends screens to Discord, and copes with the faults that a request can meet."""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Coroutine, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from typing import Any, TypeVar

import discord

from bot.delivery.transport import errors, internals, places, tokens
from bot.delivery.transport.emoji_labels import EmojiLabels
from bot.delivery.transport.faces import Faces
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.picture_policy import AFTER_A_REFUSAL, SLOW, PicturePolicy
from bot.delivery.transport.picture_renderer import PictureRenderer
from bot.delivery.transport.preference_cache import PreferenceCache
from bot.delivery.transport.request_queue import RequestQueue, Urgency
from bot.delivery.transport.retry_after import time_limit
from bot.delivery.transport.scroll_depth import ScrollDepth
from bot.runtime.clock import Clock
from bot.ui.card_labels import CardLabels
from bot.ui.components import Screen, without_picture
from bot.ui.display import Display
from bot.ui.translator import Translator, language_of

log = logging.getLogger(__name__)
T = TypeVar("T")
Draw = Callable[[], Screen]

_RETRY_PAUSES = (0.1, 0.4, 1.0)  # all inside the 3 s that an answer has
DEFER_AFTER = 1.5  # seconds of those 3, after which the answer to slow work is deferred
ANSWERED = "answered"  # in an interaction's extras: when it got its answer, or a deferred one was filled in
_THINKING = "thinking"  # in an interaction's extras: its answer is a "thinking" message that is still to be filled
_READER = "reader"  # there too


def is_answered(interaction: discord.Interaction) -> bool:
    """Say whether the interaction has had its answer. discord.py does not know of one whose reply was lost."""
    return ANSWERED in interaction.extras or interaction.response.is_done()


def _reader_of(interaction: discord.Interaction) -> tuple[Translator, bool]:
    """Return the reader's words, and whether a picture may be attached. A hand asks again at every move."""
    reader: tuple[Translator, bool] | None = interaction.extras.get(_READER)
    if reader is None:
        granted = interaction.app_permissions
        may_attach = granted.attach_files or granted.administrator or places.in_bot_dm(interaction)
        words = Translator(language_of(interaction.locale.value), places.place_of(interaction).has_guests)
        reader = interaction.extras[_READER] = words, may_attach
    return reader


def _may_be_the_pictures_fault(error: BaseException) -> bool:
    if isinstance(error, discord.HTTPException):
        shut_out = (*errors.SHUT_OUT, *errors.INBOX_CLOSED, errors.TOO_MANY_INBOXES, tokens.NO_MORE_FOLLOW_UPS)
        return error.status not in (401, 404) and error.code not in shut_out
    return not isinstance(error, discord.RateLimited)


class Sender:
    """Answers interactions and sends screens, with retries and with plainer screens to fall back on."""

    def __init__(
        self,
        client: discord.Client,
        clock: Clock,
        request_queue: RequestQueue,
        *,
        picture_policy: PicturePolicy,
        emoji_labels: EmojiLabels,
        preferences: PreferenceCache,
        faces: Faces,
        scroll_depth: ScrollDepth,
        on_answer: Callable[[discord.Interaction], None],
    ) -> None:
        self.client, self.clock, self.request_queue = client, clock, request_queue
        self.picture_policy, self.preferences, self.faces = picture_policy, preferences, faces
        self._emoji_labels, self._scroll_depth, self._on_answer = emoji_labels, scroll_depth, on_answer
        self.renderer, self.tokens = PictureRenderer(), tokens.RecentTokens(clock)

    @property
    def card_labels(self) -> CardLabels:
        return self._emoji_labels.current

    @property
    def backed_up(self) -> bool:
        """Say whether there is so much to send that tables and hands should go without their pictures."""
        return self.request_queue.backed_up or self.picture_policy.busy or self.renderer.backed_up

    def display(self, interaction: discord.Interaction) -> Display:
        """Return how to draw a private answer: in its reader's language, and with their preferences."""
        return self.as_preferred(self.shared_display(interaction), interaction.user.id)

    def as_preferred(self, display: Display, user: int) -> Display:
        if (chosen := self.preferences.get(user)) is None:
            return display
        card_labels = display.card_labels.for_reader(display.words if chosen.card_words else None, chosen.by_suit)
        pictures = display.pictures and chosen.pictures
        return display._replace(card_labels=card_labels, pictures=pictures, direct_messages=chosen.direct_messages)

    def shared_display(self, interaction: discord.Interaction) -> Display:
        """Return how to draw an answer that others see too, which ignores the caller's preferences."""
        words, may_attach = _reader_of(interaction)
        pictures = may_attach and self.picture_policy.allowed(interaction.channel_id)
        return Display(words, self.card_labels, pictures, *self.faces.of(places.scope_of(interaction)))

    @contextmanager
    def handling(self, interaction: discord.Interaction) -> Iterator[None]:
        """Pass the interaction's token on to its channel's tables once the block has answered it, if they need it."""
        needed = self.tokens.track(interaction)
        yield
        internals.break_cycle(interaction)
        if needed and ANSWERED in interaction.extras and not interaction.extras.get(_THINKING):
            self.tokens.offer(interaction)

    def close(self) -> None:
        self.request_queue.close()
        self.renderer.close()

    async def request(self, call: Callable[[], Awaitable[T]]) -> T:
        """Make a request, and retry a few times after a 5xx, a short rate limit, a dropped connection or a timeout."""
        pauses = iter(_RETRY_PAUSES)
        while True:
            try:
                return await call()
            except errors.FAULTS as error:
                pause = next(pauses, None)
                if pause is None or not errors.is_transient(error) or isinstance(error, discord.RateLimited):
                    raise
            await self.clock.sleep(pause)

    async def queued(self, urgency: Urgency, call: Callable[[], Awaitable[T]]) -> T:
        """Make a request on a bot route, which first waits for its turn under the global limit."""
        await self.request_queue.turn(urgency)
        return await self.request(call)

    async def ping(
        self, to: discord.abc.Messageable, screen: Screen, users: Iterable[int], nonce: str, *, invites: bool = False
    ) -> discord.Message:
        """Post a message that notifies only these users. Take a turn in the request queue first.

        A mention lets a person into a private thread, so there only its members are notified, unless this `invites`.
        """
        if isinstance(to, discord.PartialMessageable) and not invites:
            users = await self._allowed_in(to.id, users)
        mentions = discord.AllowedMentions(users=[discord.Object(user) for user in users])
        message = Payload(screen).to_send()
        return await self.request(lambda: to.send(allowed_mentions=mentions, nonce=nonce, **message))

    async def _allowed_in(self, channel: int, users: Iterable[int]) -> list[int]:
        """Leave out the users who are not in this channel, if it is a private thread."""
        fetch = partial(self.client.fetch_channel, channel)  # an archived thread is not cached
        thread = self.client.get_channel(channel) or await self.queued(Urgency.FIRST, fetch)
        if not (isinstance(thread, discord.Thread) and thread.is_private()):
            return list(users)
        members = []
        for user in users:  # the list of members, and news of a removal, need a privileged intent
            with suppress(discord.NotFound):
                await self.queued(Urgency.FIRST, partial(thread.fetch_member, user))
                members.append(user)
        return members

    async def deliver(
        self, screen: Screen, redraw: Draw, call: Callable[[Payload], Awaitable[T]], channel: int | None = None
    ) -> tuple[Screen, T]:
        """Send the screen, or a plainer one if its picture or an emoji is refused. Return what was sent."""
        self.picture_policy.count()
        payload = Payload(screen, await self.renderer.png(screen.picture) if screen.picture else None)
        try:
            if screen.picture is None:
                return screen, await self.request(lambda: call(payload))
            with time_limit(SLOW):
                return screen, await call(payload)
        except errors.FAULTS as error:
            refused = error.status if isinstance(error, discord.HTTPException) else None
            reason = errors.describe_error(error)
            if refused == 400 and "emoji" in reason.lower():
                self._emoji_labels.refused()
                if (in_text := redraw()) != screen:
                    return await self.deliver(in_text, redraw, call, channel)
            if not screen.picture or not _may_be_the_pictures_fault(error):
                raise
            if refused != 429:
                self.picture_policy.failed(channel)
            sent = await self.deliver(without_picture(redraw()), redraw, call, channel)
            if not errors.is_transient(error):
                log.warning("Channel %s: a picture was refused (%s), so text is sent", channel, reason)
                self.picture_policy.pause(channel, AFTER_A_REFUSAL)
            return sent

    async def reply(
        self, interaction: discord.Interaction, draw: Draw, *, public: bool = False
    ) -> tuple[Screen, int | None]:
        """Answer with a new message. Return what was sent, and the message's id if Discord's reply arrived."""
        token = tokens.of(interaction)
        if token and token.on_public and not is_answered(interaction):
            await self.acknowledge(interaction)  # so that its token can edit the tapped message

        async def send(payload: Payload) -> int | None:
            if interaction.extras.get(_THINKING):
                return await self._fill(interaction, payload)
            if is_answered(interaction):
                followed = await payload.follow_up(interaction, public=public)
                if token and not public:
                    token.answer = token.answer or followed.id
                return followed.id
            attempt = interaction.response.send_message(**payload.to_send(), ephemeral=not public)
            made = await self._answer(interaction, attempt)
            return made.message_id if made else None

        sent, made = await self.deliver(draw(), draw, send, interaction.channel_id)
        reader = None if public else interaction.user.id
        self._scroll_depth.posted(interaction.channel_id, made or interaction.id, reader, tall=sent.content is None)
        return sent, made

    async def update(self, interaction: discord.Interaction, draw: Draw, *, even_if_public: bool = False) -> Screen:
        """Answer by changing the tapped message, or with a new private one if that is public or there is none.

        After `think` or `acknowledge`, change the message that they were about.
        """
        tapped_private = interaction.message and (even_if_public or interaction.message.flags.ephemeral)
        nothing_to_change = tokens.on_public(interaction) or not (is_answered(interaction) or tapped_private)
        if interaction.extras.get(_THINKING) or nothing_to_change:
            return (await self.reply(interaction, draw))[0]

        async def edit(payload: Payload) -> None:
            if is_answered(interaction):
                await self._fill(interaction, payload)
            else:
                await self._answer(interaction, payload.edit_tapped(interaction))

        return (await self.deliver(draw(), draw, edit, interaction.channel_id))[0]

    async def defer_if_slow(
        self, interaction: discord.Interaction, work: Coroutine[Any, Any, T], *, in_place: bool = False
    ) -> T:
        """Await the work, and defer the answer if it is slow: with `think`, or with `acknowledge` if `in_place`."""
        task = asyncio.create_task(work)
        try:
            done, _ = await asyncio.wait([task], timeout=DEFER_AFTER)
            if not done and not is_answered(interaction):
                with suppress(*errors.FAULTS):  # the work may be saving, and must not be cut short
                    await (self.acknowledge if in_place else self.think)(interaction)
            return await task
        finally:
            task.cancel()

    async def acknowledge(self, interaction: discord.Interaction) -> None:
        """Answer a tap with nothing. Only `update` may follow, and only if the tapped message was private."""
        await self.request(lambda: self._answer(interaction, interaction.response.defer()))

    async def think(self, interaction: discord.Interaction) -> None:
        """Answer with a new private "thinking" message, for `update` to fill when the work may take over 3 s."""
        if tokens.on_public(interaction):
            await self.acknowledge(interaction)
            return
        await self.request(lambda: self._answer(interaction, interaction.response.defer(ephemeral=True, thinking=True)))
        interaction.extras[_THINKING] = True

    async def attach(self, interaction: discord.Interaction, caption: str, name: str, data: bytes) -> None:
        """Send a file privately, in a message of its own. Call `think` first."""

        def send() -> Awaitable[object]:
            file = discord.File(io.BytesIO(data), name)
            if interaction.extras.get(_THINKING):
                return interaction.edit_original_response(content=caption, attachments=[file])
            return interaction.followup.send(caption, file=file, ephemeral=True)

        await self.request(lambda: tokens.use(interaction, send, follow_up=not interaction.extras.get(_THINKING)))
        interaction.extras.pop(_THINKING, None)

    async def remove_if_abandoned(self, interaction: discord.Interaction) -> None:
        """Delete a closed table's tapped message, if it was left standing because no token could change it."""
        if tokens.on_public(interaction) and interaction.message and not self.tokens.editor(interaction.message.id):
            with suppress(*errors.FAULTS):
                await tokens.use(interaction, interaction.delete_original_response)

    async def _fill(self, interaction: discord.Interaction, payload: Payload) -> int:
        message = await payload.edit_by_token(interaction)
        interaction.extras.pop(_THINKING, None)
        interaction.extras[ANSWERED] = self.clock.now()
        return message

    async def _answer(self, interaction: discord.Interaction, attempt: Awaitable[T]) -> T | None:
        made = None
        try:
            made = await attempt
        except discord.HTTPException as error:
            if error.code != errors.ALREADY_ANSWERED:  # an earlier attempt arrived, and its reply was lost
                raise
        interaction.extras[ANSWERED] = self.clock.now()
        self._on_answer(interaction)
        return made
