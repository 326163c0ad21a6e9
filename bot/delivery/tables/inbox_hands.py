"""The hands that a slow table keeps in its players' direct messages."""

from collections.abc import Callable, Collection
from functools import partial
from typing import NamedTuple

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.hand import Hand
from bot.delivery.messages.sent_message import ChannelMessage
from bot.delivery.messages.surface import InboxSurface, Surface
from bot.delivery.transport.errors import is_transient
from bot.delivery.transport.payload import Payload
from bot.delivery.transport.request_queue import Urgency
from bot.tables import Phase, Table, table_view_of
from bot.tables.table import DirectHand

STAYS_FOR = 3 * 60  # seconds after a tap, in which a player is taken to be watching for their next move
_SEES_THE_END = 20  # seconds after a tap, in which a result needs no new message


class _Tap(NamedTuple):
    at: float
    wait_number: int  # of the table as the tap found it


class InboxHands:
    """Keeps one live hand for each player in their inbox, and knows who has tapped lately."""

    def __init__(
        self,
        context: DeliveryContext,
        table: Table,
        new_hand: Callable[[int, Surface], Hand],
        on_change: Callable[[], None],
    ) -> None:
        """`on_change` is called when someone stops watching."""
        self.hands: dict[int, Hand] = {}
        self._context, self._clock, self._table = context, context.sender.clock, table
        self._new_hand, self._on_change = new_hand, on_change
        # Those from before a restart, which are left as they are until something happens.
        self._stored = {each.user: each for each in table.message_ids.hands}
        self._taps: dict[int, _Tap] = {}

    def hand(self, user: int) -> Hand:
        if user not in self.hands:
            self.hands[user] = self._new_hand(user, InboxSurface(self._context, user, lambda: self._table))
            if stored := self._stored.pop(user, None):
                self.hands[user].adopt(ChannelMessage(self._context.sender, stored.channel, stored.message))
        return self.hands[user]

    def has_hand(self, user: int) -> bool:
        return user in self._stored or (user in self.hands and self.hands[user].alive)

    def ids(self, table: Table) -> tuple[DirectHand, ...]:
        """Return the live hands of those who have a seat, to be saved."""
        found = dict(self._stored)
        for user, hand in self.hands.items():
            if isinstance(message := hand.message, ChannelMessage):
                found[user] = DirectHand(user, message.channel, message.id)
        return tuple(found[user] for user in sorted(found) if user in table.people)

    def follow(self, table: Table, passers: Collection[int] | None) -> None:
        self._table = table
        for user in list(self._stored):
            self.hand(user)
        for user, hand in self.hands.items():
            hand.follow(table, noticed=passers is None or user in passers)

    def show_deadline(self) -> None:
        """Bring up to date the hands from before a restart that say when their owner's time runs out."""
        table = self._table
        for user in list(self._stored):
            if table.phase is not Phase.PLAYING or table_view_of(table, user).must_act:
                self.hand(user).redraw()

    def note_tap(self, user: int) -> None:
        if user not in self._taps:
            self._context.tasks.start(self._forget_tap(user))
        self._taps[user] = _Tap(self._clock.now(), self._table.wait_number)

    def is_staying(self, user: int) -> bool:
        return user in self._taps and self.has_hand(user)

    def tapped_in(self, user: int, wait_number: int) -> bool:
        return user in self._taps and self._taps[user].wait_number == wait_number

    def just_tapped(self, user: int) -> bool:
        return user in self._taps and self._clock.now() <= self._taps[user].at + _SEES_THE_END

    async def post(self, user: int, about: int) -> bool:
        """Send a player their hand as a new message, which notifies them. Return False if they cannot be sent one."""
        table, context = self._table, self._context
        with (hand := self.hand(user)).tapped():
            language = next((seat.language for seat in table.seats if seat.user == user), None)
            if (inbox := await context.inboxes.find(table.venue.guild, user, language)) is None:
                return False
            await hand.finished()

            async def post(once: str) -> None:
                await context.sender.request_queue.turn(Urgency.FIRST)
                await hand.post(partial(self._send, inbox.channel, once), inbox.channel)

            try:
                await context.post_once(post, table.id, "hand", user, table.round, table.wait_number, about)
            except discord.HTTPException as error:
                if is_transient(error):
                    raise
                await context.inboxes.refused(user, error)
                return False
        return True

    async def finished(self) -> None:
        for hand in list(self.hands.values()):
            await hand.finished()

    async def _send(self, channel: int, once: str, payload: Payload) -> ChannelMessage:
        made = await self._context.channel(channel).send(**payload.to_send(), nonce=once)
        return ChannelMessage(self._context.sender, channel, made.id, made.id)

    async def _forget_tap(self, user: int) -> None:
        while (wait := self._taps[user].at + STAYS_FOR - self._clock.now()) > 0:
            await self._clock.sleep(wait)
        del self._taps[user]
        self._on_change()
