"""Pings the people that a table is waiting for. An edit notifies nobody, so each is a new message, deleted later."""

import logging
from collections.abc import Callable
from functools import partial

import discord

from bot.delivery.messages.context import DeliveryContext, nonce
from bot.delivery.messages.writer import Writer
from bot.delivery.transport.errors import UNKNOWN_MESSAGE, describe_error, is_transient
from bot.delivery.transport.request_queue import Urgency
from bot.delivery.transport.sender import Payload
from bot.tables import Pace, Phase, Reminder, Table
from bot.tables.timers.reminders import INVITED, SUMMONED, UNTIL_REOPENED, has_the_turn, is_stale, wanted
from bot.ui import ids
from bot.ui.components import Screen, Style, button, countdown, link, note
from bot.ui.screens.tables import invitations
from bot.ui.translator import Translator

log = logging.getLogger(__name__)

_ABOUT = {Phase.LOBBY: "remind-deal", Phase.PLAYING: "remind-hand", Phase.BETWEEN: "remind-ready"}


class Reminders(Writer):
    def __init__(
        self, context: DeliveryContext, table_id: int, alive: Callable[[int], bool], parked: Callable[[], bool]
    ) -> None:
        super().__init__(table_id, context.tasks, context.sender.clock, context.tables)
        self._context, self._sender, self._tables = context, context.sender, context.tables
        self._alive, self._parked = alive, parked
        self._reopened: set[int] = set()
        self._frozen: set[int] = set()

    def review(self, table: Table) -> None:
        if table.posting.reminders or self._wanted(table):
            self.wake()

    def hand_froze(self, user: int) -> None:
        """It stopped without the last edit that would have said so."""
        self._frozen.add(user)
        self.hand_changed(user)

    def hand_changed(self, user: int) -> None:
        if table := self._tables.get(self._table_id):
            if self._alive(user):
                self._frozen.discard(user)
                if (user, UNTIL_REOPENED) in _subjects(table):
                    self._reopened.add(user)
            self.review(table)

    async def _write(self) -> None:
        """One message at a time, looking at the table afresh after each. New ones go first."""
        if (table := self._tables.get(self._table_id)) is None:
            return
        sent = table.posting.reminders
        if due := next((each for each in self._wanted(table) if each not in _subjects(table)), None):
            sent = (*sent, await self._send(table, *due))
        elif stale := next((each for each in sent if self._is_stale(table, each)), None):
            if stale.channel and stale.message and not self._parked():
                await self._context.delete(stale.channel, stale.message, Urgency.IN_TURN)
            if stale.step == UNTIL_REOPENED:
                self._reopened.discard(stale.user)
            sent = tuple(each for each in sent if each != stale)
        else:
            return
        await self._tables.note(table.id, lambda posting: posting._replace(reminders=sent))
        self.wake()

    def _wanted(self, table: Table) -> list[tuple[int, int]]:
        return wanted(table, self._alive, self._frozen)

    def _is_stale(self, table: Table, reminder: Reminder) -> bool:
        reopened = reminder.step == UNTIL_REOPENED and reminder.user in self._reopened
        return reopened or is_stale(table, reminder, self._alive)

    async def _send(self, table: Table, user: int, step: int) -> Reminder:
        if step in (INVITED, SUMMONED):
            return await self._gather(table, user, step)
        seat = table.require_seat(user)
        turn = has_the_turn(table, user)
        when = countdown(table.deadline or 0)
        message = None
        if table.setup.pace is Pace.SLOW and table.phase is Phase.PLAYING and not table.solo:
            words = Translator(table.seats[seat].language)
            url = f"https://discord.com/channels/{table.place.guild}/{table.place.channel}"
            url += f"/{table.posting.message}" if table.posting.message else ""
            said = words("remind-direct-turn" if turn else "remind-direct-throw", when=when)
            message = await self._direct(table, user, note(said, link(url, words("button-table"))))
            if message is None and not turn:
                return Reminder(user, step)
        if message is None and not self._parked():
            words = Translator(table.setup.language)
            key = "remind-turn" if turn and not table.solo else _ABOUT[table.phase]
            opener = button(ids.make("hand", table.id), words("button-hand"), Style.BLUE)
            screen = note(words(key, mention=f"<@{user}>", when=when), opener)
            message = await self._post(table, user, self._context.channel(table.place.channel), screen)
        return Reminder(user, step, message.channel.id, message.id) if message else Reminder(user, step)

    async def _gather(self, table: Table, user: int, step: int) -> Reminder:
        screen = (invitations.invitation if step == INVITED else invitations.summons)(table, user)
        channel = self._context.channel(table.place.channel)
        message = None if self._parked() else await self._post(table, user, channel, screen)
        return Reminder(user, step, message.channel.id, message.id) if message else Reminder(user, step)

    async def _direct(self, table: Table, user: int, screen: Screen) -> discord.Message | None:
        if self._context.closed_inboxes.holds(user, self._clock.now()):
            return None
        await self._sender.request_queue.turn(Urgency.FIRST)
        try:
            with self._showing():
                channel = await self._sender.request(partial(self._sender.client.create_dm, discord.Object(user)))
            return await self._post(table, user, channel, screen)
        except discord.HTTPException as error:
            if is_transient(error):
                raise
            log.info("Table %s: a direct message was refused (%s)", table.id, describe_error(error))
            self._context.closed_inboxes.refused(user, error.code, self._clock.now())
        return None

    async def _post(
        self, table: Table, user: int, channel: discord.abc.Messageable, screen: Screen
    ) -> discord.Message | None:
        """None when Discord refuses it. It is tried again only if the nonce was to blame: its message was deleted."""
        mentions = discord.AllowedMentions(users=[discord.Object(user)])
        for attempt in ((), ("again",)):
            once = nonce(table.id, user, table.step, screen.content, *attempt)
            send = partial(channel.send, allowed_mentions=mentions, nonce=once, **Payload(screen, None).to_send())
            await self._sender.request_queue.turn(Urgency.FIRST)
            try:
                with self._showing():
                    return await self._sender.request(send)
            except discord.HTTPException as error:
                if is_transient(error):
                    raise
                log.warning("Table %s: a reminder was refused (%s)", table.id, describe_error(error))
                self._context.closed_inboxes.refused(user, error.code, self._clock.now())
                if error.code != UNKNOWN_MESSAGE:
                    break
        return None


def _subjects(table: Table) -> list[tuple[int, int]]:
    return [(each.user, each.step) for each in table.posting.reminders]
