"""A night's pings. All of its tables share one channel's limits, so the people who are due are named together."""

import logging
from collections.abc import Callable
from functools import partial

import discord

from bot.delivery.messages.context import DeliveryContext, nonce
from bot.delivery.messages.writer import Writer
from bot.delivery.nights.public import PublicNight
from bot.delivery.transport.errors import UNKNOWN_MESSAGE, describe_error, is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Payload
from bot.nights import Night
from bot.nights.reminders import CALLED, MOVED, NO_HAND
from bot.nights.rounds import CALL
from bot.nights.service.night_service import NightService
from bot.tables import Reminder
from bot.ui.components import countdown, note
from bot.ui.screens.nights.public import my_cards
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

GATHER = 1.0  # seconds in which the other tables of a round are dealt
GAP = 5.0  # seconds between two pings, each of which is also deleted
Due = list[tuple[int, int]]


class NightPings(Writer):
    KIND = "Night"

    def __init__(
        self,
        context: DeliveryContext,
        programme: NightService,
        night_id: int,
        wanted: Callable[[], Due],
        public: PublicNight,
    ) -> None:
        super().__init__(night_id, context.tasks, context.sender.clock, programme)
        self._context, self._sender, self._programme = context, context.sender, programme
        self._night_id, self._wanted, self._public = night_id, wanted, public
        self._rest_until = 0.0

    def review(self) -> None:
        if night := self._programme.get(self._night_id):
            wanted, sent = set(self._wanted()), set(_subjects(night))
            if sent - wanted or (wanted - sent and not self._public.parked):
                self.wake()

    async def _write(self) -> None:
        """At most one message goes up and one comes down, and then the channel has a rest."""
        await self._clock.sleep(max(self._rest_until - self._clock.now(), GATHER))
        if (night := self._programme.get(self._night_id)) is None:
            return
        if not self._public.parked and (due := [each for each in self._wanted() if each not in _subjects(night)]):
            message = await self._post(night, due)
            where = (night.place.channel, message.id) if message else (None, None)
            if message or not self._public.parked:  # otherwise it is sent when the channel takes posts again
                await self._note((*night.posting.reminders, *(Reminder(*each, *where) for each in due)))
        await self._clear()
        self.review()

    async def _clear(self) -> None:
        """A message goes once none of its people is awaited. Until then, each who has answered is struck off."""
        if (night := self._programme.get(self._night_id)) is None:
            return
        wanted, sent = self._wanted(), night.posting.reminders
        kept = [each for each in sent if (each.user, each.step) in wanted]
        standing = {each.message for each in kept}
        stale = list({each.message: each for each in sent if each.message and each.message not in standing}.values())
        if stale and not self._public.parked:
            gone = stale.pop(0)
            await self._context.delete(night.place.channel, gone.message or 0, Urgency.IN_TURN)
            self._rest_until = max(self._rest_until, self._clock.now() + GAP / 2)
            kept += stale
        if tuple(kept) != sent:
            await self._note(tuple(kept))

    async def _note(self, sent: tuple[Reminder, ...]) -> None:
        await self._programme.note(self._night_id, lambda posting: posting._replace(reminders=sent))

    async def _post(self, night: Night, due: Due) -> discord.Message | None:
        """None when Discord refuses it. It is tried again only if the nonce was to blame: its message was deleted."""
        words, channel = Translator(night.plan.setup.language), night.place.channel
        keys = {CALLED: "night-ping-call", NO_HAND: "night-ping-hand", MOVED: "night-ping-moved"}
        mentions = dict[str, list[str]]()
        for user, subject in dict(due).items():
            mentions.setdefault(keys.get(subject, "night-ping-turn"), []).append(f"<@{user}>")
        # A call whose ping has been held up starts again once that is out.
        when = countdown(max(night.deadline or 0, self._context.tables.clock.now() + CALL - GAP))
        lines = [words(key, mentions=" ".join(each), when=when) for key, each in mentions.items()]
        payload = Payload(note("\n".join(lines), my_cards(words, night.id)), None)
        allowed = discord.AllowedMentions(users=[discord.Object(user) for user in dict(due)])
        self._rest_until = self._clock.now() + GAP
        for attempt in ((), (self._rest_until,)):
            once = nonce(night.id, night.round, due, *attempt)
            send = partial(self._context.channel(channel).send, allowed_mentions=allowed, nonce=once)
            await self._sender.request_queue.turn(Urgency.FIRST)
            try:
                with self._showing():
                    message: discord.Message = await self._sender.request(partial(send, **payload.to_send()))
            except discord.HTTPException as error:
                if is_transient(error):
                    raise
                if error.code != UNKNOWN_MESSAGE:
                    log.warning("Night %s: a ping was refused (%s)", night.id, describe_error(error))
                    if isinstance(error, discord.Forbidden):
                        self._public.post_refused()
                    break
            else:
                self._context.scroll_depth.posted(channel, message.id, None, tall=False)
                return message
        return None


def _subjects(night: Night) -> Due:
    return [(each.user, each.step) for each in night.posting.reminders]
