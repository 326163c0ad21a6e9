"""A table's pings: one message for each person, in the channel or, in a slow game, as a hand in their inbox."""

from collections.abc import Callable, Iterable
from contextlib import suppress

import discord

from bot.delivery.messages.context import DeliveryContext
from bot.delivery.messages.pings import Due, Pings, Posted, already_sent
from bot.delivery.messages.public_message import PublicMessage
from bot.delivery.messages.public_surface import CannotPost
from bot.delivery.tables.inbox_hands import InboxHands
from bot.delivery.transport.request_queue import Urgency
from bot.tables import Pace, Phase, Reminder, Table
from bot.tables.gathering import sides
from bot.tables.timers.reminders import (
    DEALT,
    GAME_OVER,
    HOST_NEEDED,
    INVITED,
    SUMMONED,
    TABLE_CLOSED,
    UNTIL_REOPENED,
    VOTING,
    goes_to_inboxes,
    has_the_turn,
    is_stale,
    wanted,
)
from bot.ui import ids
from bot.ui.components import Screen, countdown, plain_message
from bot.ui.controls import Style, button
from bot.ui.screens.tables import direct, invitations
from bot.ui.translator import Translator

_ABOUT = {Phase.LOBBY: "remind-deal", Phase.PLAYING: "remind-hand", Phase.BETWEEN: "remind-ready"}
_NEWS = {
    DEALT: "remind-dealt",
    HOST_NEEDED: "remind-host",
    GAME_OVER: "remind-next",
    TABLE_CLOSED: "remind-over",
    VOTING: "remind-vote",
}


class TablePings(Pings[Table]):
    """Pings each person whom a table waits for, and deletes the ping once it is no longer true."""

    def __init__(
        self,
        context: DeliveryContext,
        public: PublicMessage[Table],
        has_live_hand: Callable[[int], bool],
        inbox: InboxHands,
        on_held_up: Callable[[], None],
    ) -> None:
        super().__init__(context, public)
        self._has_live_hand, self._inbox, self._on_held_up = has_live_hand, inbox, on_held_up
        self._unreached: dict[int, int] = {}  # the wait in which each could not be sent a direct message
        self._reopened: set[int] = set()
        self._frozen: set[int] = set()

    def review(self) -> None:
        if (table := self._service.get(self._id)) is None:
            return
        if table.message_ids.reminders or self._wanted(table) or self._inbox.ids(table) != table.message_ids.hands:
            self.wake()

    def hand_changed(self, user: int, frozen: bool) -> None:
        if frozen and not self._inbox.has_hand(user):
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
        due = [each for each in self._wanted(table) if each not in already_sent(table)]
        if due and not self._public.surface.can_ping():
            self._on_held_up()
            due = []
        if due:
            with suppress(CannotPost):  # Follow-ups may run out, so whoever has the turn comes first.
                if reminder := await self._tell(table, *min(due, key=lambda each: each[1] == UNTIL_REOPENED)):
                    await self._public.save_ids(reminders=(*sent, reminder), hands=self._inbox.ids(table))
        elif stale := next((each for each in sent if self._is_stale(table, each)), None):
            if stale.channel and stale.message and not self._public.blocked:
                await self._public.surface.delete(stale.channel, stale.message, Urgency.IN_TURN)
            if stale.subject == UNTIL_REOPENED:
                self._reopened.discard(stale.user)
            await self._public.save_ids(reminders=tuple(each for each in sent if each != stale))
        elif (hands := self._inbox.ids(table)) != table.message_ids.hands:
            await self._public.save_ids(hands=hands)
        else:
            return
        self.wake()

    def _wanted(self, table: Table) -> Due:
        if not goes_to_inboxes(table):
            return wanted(table, self._has_live_hand, self._frozen)
        return wanted(table, lambda user: self._can_wait(table, user))

    def _can_wait(self, table: Table, user: int) -> bool:
        """Say whether it is too soon to know if this player of a slow game must be told that it waits for them."""
        if self._unreached.get(user) == table.wait_number:
            return self._has_live_hand(user)
        return self._inbox.is_staying(user) and not self._inbox.tapped_in(user, table.wait_number)

    def _is_stale(self, table: Table, reminder: Reminder) -> bool:
        reopened = reminder.subject == UNTIL_REOPENED and reminder.user in self._reopened
        return reopened or is_stale(table, reminder, self._has_live_hand)

    async def _tell(self, table: Table, user: int, about: int) -> Reminder | None:
        """Tell one person, unless they have seen it. Return None if it must first be decided anew whether to."""
        if about == INVITED:
            message = await self._invite(table, user)
        elif about == SUMMONED:
            message = await self._in_channel(table, user, invitations.summons(table, user))
        elif not goes_to_inboxes(table):
            message = await self._remind(table, user, about)
        elif self._unreached.get(user) == table.wait_number:
            # In the channel, a chance to throw in would show what they hold.
            secret = about not in _NEWS and table.phase is Phase.PLAYING and not has_the_turn(table, user)
            seen = about in (GAME_OVER, TABLE_CLOSED) and self._inbox.just_tapped(user)
            message = None if secret or seen else await self._remind(table, user, about)
        elif self._has_seen(user, about) or await self._post_hand(user, about):
            message = None
        else:
            self._unreached[user] = table.wait_number
            return None
        return Reminder(user, about, *message) if message else Reminder(user, about)

    def _has_seen(self, user: int, about: int) -> bool:
        inbox, result = self._inbox, about in (GAME_OVER, TABLE_CLOSED)
        return inbox.has_hand(user) and (inbox.just_tapped(user) if result else inbox.tapped_in(user, about))

    async def _post_hand(self, user: int, about: int) -> bool:
        with self._showing():
            return await self._inbox.post(user, about)

    async def _invite(self, table: Table, user: int) -> Posted | None:
        """Send an invitation. Only one to play a slow game again may go by direct message."""
        guild, again = table.venue.guild, table.rematch_of and table.setup.pace is Pace.SLOW
        played = any(hold.user == user and hold.order < sides.LAST for hold in table.guest_list.held_seats)
        if again and played and (inbox := await self._context.inboxes.find(guild, user)):
            screen = invitations.invitation(table, user, inbox.language)
            place = direct.place(self._context.server_name(guild), table)
            placed = screen._replace(content=f"{screen.content}\n{place}")
            if message := await self._ping(inbox.channel, placed, [user], user, INVITED, invites=True):
                return message
        screen = invitations.invitation(table, user)
        return await self._in_channel(table, user, screen, invites=not played)  # it lets nobody back into a thread

    async def _remind(self, table: Table, user: int, about: int) -> Posted | None:
        words, turn = Translator(table.setup.language), has_the_turn(table, user) and not table.solo
        key = _NEWS.get(about) or ("remind-turn" if turn else _ABOUT[table.phase])
        key = "remind-closed" if about == TABLE_CLOSED and not table.round else key
        said = words(key, mention=f"<@{user}>", when=countdown(table.deadline or 0))
        opener = button(ids.make("hand", table.id), words("button-hand"), Style.BLUE)
        return await self._in_channel(table, user, plain_message(said, *([] if about == TABLE_CLOSED else [opener])))

    async def _in_channel(self, table: Table, user: int, screen: Screen, *, invites: bool = False) -> Posted | None:
        if self._public.blocked:
            return None
        channel = table.venue.channel
        return await self._ping(channel, screen, [user], user, table.wait_number, screen.content, invites=invites)

    async def _refused(self, channel: int, users: Iterable[int], error: discord.HTTPException) -> None:
        if (table := self._service.get(self._id)) and channel != table.venue.channel:
            for user in users:
                await self._context.inboxes.refused(user, error)
