"""A table's pings: one message for each person, in the channel or, in a slow game, by direct message."""

import logging
from collections.abc import Callable, Iterable
from functools import partial

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.pings import Due, Pings, already_sent
from bot.delivery.messages.public_message import PublicMessage
from bot.delivery.transport.errors import INBOX_CLOSED, describe_error, is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.tables import Pace, Phase, Reminder, Table
from bot.tables.timers.reminders import INVITED, SUMMONED, UNTIL_REOPENED, has_the_turn, is_stale, wanted
from bot.ui import ids
from bot.ui.components import Screen, countdown, plain_message
from bot.ui.controls import Style, button, link
from bot.ui.screens.tables import invitations
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

_ABOUT = {Phase.LOBBY: "remind-deal", Phase.PLAYING: "remind-hand", Phase.BETWEEN: "remind-ready"}


class TablePings(Pings[Table]):
    """Pings each person whom a table waits for, and deletes the ping once it is no longer true."""

    def __init__(
        self, context: DeliveryContext, public: PublicMessage[Table], has_live_hand: Callable[[int], bool]
    ) -> None:
        super().__init__(context, public)
        self._has_live_hand = has_live_hand
        self._reopened: set[int] = set()
        self._frozen: set[int] = set()

    def review(self) -> None:
        if (table := self._service.get(self._id)) and (table.message_ids.reminders or self._wanted(table)):
            self.wake()

    def hand_changed(self, user: int, frozen: bool) -> None:
        if frozen:
            self._frozen.add(user)
        if self._has_live_hand(user) and (table := self._service.get(self._id)):
            self._frozen.discard(user)
            if (user, UNTIL_REOPENED) in already_sent(table):
                self._reopened.add(user)
        self.review()

    async def _write(self) -> None:
        """Send or delete one message, and then look at the table afresh. New ones go first."""
        if (table := self._service.get(self._id)) is None:
            return
        sent = table.message_ids.reminders
        if due := next((each for each in self._wanted(table) if each not in already_sent(table)), None):
            message = await self._send(table, *due)
            where = (message.channel.id, message.id) if message else (None, None)
            await self._public.save_ids(reminders=(*sent, Reminder(*due, *where)))
        elif stale := next((each for each in sent if self._is_stale(table, each)), None):
            if stale.channel and stale.message and not self._public.blocked:
                await self._context.delete(stale.channel, stale.message, Urgency.IN_TURN)
            if stale.subject == UNTIL_REOPENED:
                self._reopened.discard(stale.user)
            await self._public.save_ids(reminders=tuple(each for each in sent if each != stale))
        else:
            return
        self.wake()

    def _wanted(self, table: Table) -> Due:
        return wanted(table, self._has_live_hand, self._frozen)

    def _is_stale(self, table: Table, reminder: Reminder) -> bool:
        reopened = reminder.subject == UNTIL_REOPENED and reminder.user in self._reopened
        return reopened or is_stale(table, reminder, self._has_live_hand)

    async def _send(self, table: Table, user: int, about: int) -> discord.Message | None:
        if about in (INVITED, SUMMONED):
            screen = (invitations.invitation if about == INVITED else invitations.summons)(table, user)
            return await self._in_channel(table, user, screen, invites=about == INVITED)
        turn, when = has_the_turn(table, user), countdown(table.deadline or 0)
        if table.setup.pace is Pace.SLOW and table.phase is Phase.PLAYING and not table.solo:
            words = Translator(table.seats[table.require_seat(user)].language)
            url = f"https://discord.com/channels/{table.venue.guild}/{table.venue.channel}"
            url += f"/{table.message_ids.message}" if table.message_ids.message else ""
            said = words("remind-direct-turn" if turn else "remind-direct-throw", when=when)
            message = await self._directly(table, user, plain_message(said, link(url, words("button-table"))))
            if message or not turn:  # in the channel, a chance to throw in would show what they hold
                return message
        words = Translator(table.setup.language)
        said = words("remind-turn" if turn and not table.solo else _ABOUT[table.phase], mention=f"<@{user}>", when=when)
        opener = button(ids.make("hand", table.id), words("button-hand"), Style.BLUE)
        return await self._in_channel(table, user, plain_message(said, opener))

    async def _in_channel(
        self, table: Table, user: int, screen: Screen, *, invites: bool = False
    ) -> discord.Message | None:
        if self._public.blocked:
            return None
        channel = self._context.channel(table.venue.channel)
        return await self._ping(channel, screen, [user], user, table.wait_number, screen.content, invites=invites)

    async def _directly(self, table: Table, user: int, screen: Screen) -> discord.Message | None:
        if user in self._context.closed_inboxes:
            return None
        await self._sender.request_queue.turn(Urgency.FIRST)
        try:
            with self._showing():
                channel = await self._sender.request(partial(self._sender.client.create_dm, discord.Object(user)))
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            log.info("%s: a direct message was refused (%s)", self.name, describe_error(error))
            self._refused([user], error)
            return None
        return await self._ping(channel, screen, [user], user, table.wait_number, screen.content)

    def _refused(self, users: Iterable[int], error: discord.HTTPException) -> None:
        if error.code in INBOX_CLOSED:
            self._context.closed_inboxes.update(dict.fromkeys(users, True))
