"""A night's pings. All of its tables share one channel's limits, so the people who are due are named together."""

from collections.abc import Callable, Iterable

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.pings import Due, Pings, Posted, already_sent
from bot.delivery.messages.public_message import PublicMessage
from bot.delivery.transport.request_queue import Urgency
from bot.nights import Night
from bot.nights.reminders import CALLED, MOVED, NO_HAND
from bot.nights.rounds import CALL
from bot.tables import Reminder
from bot.ui.components import countdown, plain_message
from bot.ui.screens.nights.public import my_cards
from bot.ui.translator import Translator

GATHER = 1.0  # seconds in which the other tables of a round are dealt
GAP = 5.0  # seconds between two pings, each of which is also deleted
_ABOUT = {CALLED: "night-ping-call", NO_HAND: "night-ping-hand", MOVED: "night-ping-moved"}


class NightPings(Pings[Night]):
    """Pings everyone whom a night waits for, in one message every few seconds."""

    def __init__(self, context: DeliveryContext, public: PublicMessage[Night], wanted: Callable[[], Due]) -> None:
        super().__init__(context, public)
        self._wanted = wanted
        self._rest_until = 0.0

    def review(self) -> None:
        if night := self._service.get(self._id):
            wanted, sent = set(self._wanted()), set(already_sent(night))
            if sent - wanted or (wanted - sent and not self._public.blocked):
                self.wake()

    async def _write(self) -> None:
        """Send at most one message and delete at most one, and then give the channel a rest."""
        await self._clock.sleep(max(self._rest_until - self._clock.now(), GATHER))
        if (night := self._service.get(self._id)) is None:
            return
        if not self._public.blocked and (due := [each for each in self._wanted() if each not in already_sent(night)]):
            message = await self._send(night, due)
            where = (night.venue.channel, message.id) if message else (None, None)
            if message or not self._public.blocked:  # otherwise it is sent when the channel takes posts again
                sent = (Reminder(*each, *where) for each in due)
                await self._public.save_ids(reminders=(*night.message_ids.reminders, *sent))
        await self._clear()
        self.review()

    async def _clear(self) -> None:
        """Strike off those who have answered, and delete a message once none of its people is awaited."""
        if (night := self._service.get(self._id)) is None:
            return
        wanted, sent = self._wanted(), night.message_ids.reminders
        kept = [each for each in sent if (each.user, each.subject) in wanted]
        standing = {each.message for each in kept}
        stale = list({each.message: each for each in sent if each.message and each.message not in standing}.values())
        if stale and not self._public.blocked:
            await self._context.delete(night.venue.channel, stale.pop(0).message or 0, Urgency.IN_TURN)
            self._rest_until = max(self._rest_until, self._clock.now() + GAP / 2)
            kept += stale
        if tuple(kept) != sent:
            await self._public.save_ids(reminders=tuple(kept))

    async def _send(self, night: Night, due: Due) -> Posted | None:
        words, channel, mentions = Translator(night.plan.setup.language), night.venue.channel, dict[str, list[str]]()
        for user, about in dict(due).items():
            mentions.setdefault(_ABOUT.get(about, "night-ping-turn"), []).append(f"<@{user}>")
        # A call whose ping has been held up starts again once that is out.
        when = countdown(max(night.deadline or 0, self._context.game_clock.now() + CALL - GAP))
        lines = [words(key, mentions=" ".join(each), when=when) for key, each in mentions.items()]
        screen, self._rest_until = plain_message("\n".join(lines), my_cards(words, night.id)), self._clock.now() + GAP
        if message := await self._ping(channel, screen, dict(due), night.round, due):
            self._context.scroll_depth.posted(channel, message.id, None, tall=False)
        return message

    async def _refused(self, channel: int, users: Iterable[int], error: discord.HTTPException) -> None:
        # Discord lets a bot edit its message in a channel where it may not post, so an edit does not find this out.
        if isinstance(error, discord.Forbidden):
            self._public.block()
