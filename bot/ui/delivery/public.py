"""Keeps a table's one public message standing, in sight and up to date."""

import logging
import math
from collections.abc import Awaitable, Callable
from functools import partial

import discord

from bot.tables import Closing, Pace, Phase, Table, sight_of, voting
from bot.ui.delivery.backstage import Backstage, nonce
from bot.ui.delivery.courier import Parcel, described, is_passing
from bot.ui.delivery.pacer import Urgency
from bot.ui.delivery.writer import Writer
from bot.ui.look import Look
from bot.ui.parts import Screen
from bot.ui.screens import table as table_screen
from bot.ui.words import Words

log = logging.getLogger(__name__)

OLD_AGE = 55 * 60  # Discord allows fewer edits of a message that is an hour old
SLOW_OLD_AGE = 4 * 24 * 3600  # it archives a thread after a week with no new message; an edit does not count
SHORT_LIFE = 10  # a table that is deleted this soon, again and again, is probably being cleared by another bot
ASK_AGAIN_AFTER = 30  # every 403 counts toward a ban
UNKNOWN_CHANNEL, UNKNOWN_SERVER, UNKNOWN_MESSAGE = 10003, 10004, 10008
THREAD_ARCHIVED, THREAD_LOCKED = 50083, 160005


class PublicTable(Writer):
    def __init__(
        self,
        backstage: Backstage,
        table_id: int,
        on_closed: Callable[[], Awaitable[None]],
        on_parking: Callable[[], None],
    ) -> None:
        """`on_closed` is awaited once the last message is delivered, or cannot be."""
        super().__init__(table_id, backstage.tasks, backstage.courier.clock, backstage.hall)
        self.parked = False  # the channel refuses the bot, so nothing is sent until someone taps there again
        self.may_attach = True
        self.on_posted: Callable[[], None] = lambda: None
        self._backstage, self._courier, self._hall = backstage, backstage.courier, backstage.hall
        self._on_closed, self._on_parking = on_closed, on_parking
        self._shown: Screen | None = None
        self._shown_bout: tuple[int, int] | None = None
        self._rest_until = 0.0
        self._short_lives = 0
        self._repost = False
        self._strays: set[tuple[int, int]] = set()
        self._maybe_posted = False
        self._refused_at = -math.inf
        self._last_known = backstage.hall.get(table_id)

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
        self._repost = True
        self.admitted()
        self.wake()

    def check(self, channel: int, message: int) -> None:
        """Someone tapped this copy of the table. If it is not the current one, it must not stay."""
        if (table := self._hall.get(self._table_id)) and table.posting.message != message:
            self._strays.add((channel, message))
            self.wake()

    def recheck(self) -> None:
        """Write even if nothing has changed, which finds out whether the message is still there."""
        self._shown = None
        self.wake()

    async def _write(self) -> None:
        if (wait := self._rest_until - self._clock.now()) > 0:
            await self._clock.sleep(wait)
        self._woken = False
        if (table := self._hall.get(self._table_id)) is None:
            return
        self._last_known = table
        try:
            if not self.parked:
                await self._publish(table)
                await self._clear_strays()
        except discord.HTTPException as error:
            if is_passing(error):
                raise
            await self._refused(error)
        if table.phase is Phase.CLOSED and not self._woken:
            await self._on_closed()

    async def _publish(self, table: Table) -> None:
        if table.aside or not table.public:
            await self._take_down(table)
            return
        screen = self._draw()
        if screen == self._shown and not self._repost and table.posting.channel == table.place.channel:
            return
        urgency = Urgency.IN_TURN if table.phase is Phase.PLAYING and table.posting.message else Urgency.FIRST
        moving = self._must_move(table)
        if moving:
            await self._take_down(table)
        await self._courier.pacer.turn(urgency)
        table = self._current()
        if _never_shown(table) and not self._maybe_posted:
            return
        screen = self._draw() if self._woken else screen
        self._shown = None
        with self._showing():
            await (self._post(table, screen) if moving else self._edit(table, screen))
        self._rest_until = self._clock.now() + self._backstage.edit_gap
        self._shown_bout = _bout(table)

    async def _clear_strays(self) -> None:
        while self._strays:
            channel, message = self._strays.pop()
            if message != self._current().posting.message:
                await self._backstage.delete(channel, message, Urgency.IN_TURN)

    def _must_move(self, table: Table) -> bool:
        posting = table.posting
        if self._repost or posting.message is None or posting.channel != table.place.channel:
            return True
        if (age := self._hall.clock.now() - posting.at) > SLOW_OLD_AGE:
            return True
        if table.phase is Phase.PLAYING and _bout(table) == self._shown_bout:
            return False
        old = age > OLD_AGE and table.setup.pace is not Pace.SLOW
        worth_moving = table.phase is not Phase.CLOSED or table.closing is None
        return worth_moving and (old or self._backstage.chat.buries(posting.channel, posting.message))

    async def _take_down(self, table: Table) -> None:
        """The old message goes before the new one comes, so that a table never stands twice."""
        posting = table.posting
        if posting.channel and posting.message:
            await self._backstage.delete(posting.channel, posting.message, Urgency.FIRST)
            await self._hall.note(table.id, lambda posting: posting._replace(message=None))

    async def _post(self, table: Table, screen: Screen) -> None:
        channel, serial = table.place.channel, table.posting.serial
        send = partial(self._backstage.channel(channel).send, nonce=nonce(table.id, channel, serial))
        doubtful, self._maybe_posted = self._maybe_posted, True
        sent, message = await self._courier.deliver(
            screen, self._draw, lambda parcel: send(**parcel.to_send()), channel
        )
        self._maybe_posted = self._repost = False
        now = self._hall.clock.now()
        self._backstage.chat.posted(channel, message.id, None, tall=True)
        self.on_posted()
        await self._hall.note(
            table.id, lambda posting: posting._replace(channel=channel, message=message.id, at=now, serial=serial + 1)
        )
        if doubtful:
            self.wake()
        else:
            self._shown = sent

    async def _edit(self, table: Table, screen: Screen) -> None:
        posting = table.posting
        assert posting.channel and posting.message
        message = self._backstage.channel(posting.channel).get_partial_message(posting.message)

        async def edit(parcel: Parcel) -> None:
            await message.edit(**parcel.to_edit())

        self._shown, _ = await self._courier.deliver(screen, self._draw, edit, posting.channel)
        if screen.picture and not self._shown.picture:
            self._write_again_later(self.recheck)

    async def _refused(self, error: discord.HTTPException) -> None:
        posting, now = self._current().posting, self._clock.now()
        if error.code == UNKNOWN_MESSAGE:
            short = posting.message is None or self._hall.clock.now() - posting.at < SHORT_LIFE
            self._short_lives = self._short_lives + 1 if short else 0
            self._rest_until = now + min(4 ** (self._short_lives - 1), 900) if self._short_lives > 1 else 0
            await self._post_anew()
        elif error.code == THREAD_ARCHIVED and posting.channel and posting.message:
            self._strays.add((posting.channel, posting.message))  # a new message opens the thread again
            await self._post_anew()
        elif error.code in (UNKNOWN_CHANNEL, UNKNOWN_SERVER):
            self.park(True)
            await self._hall.apply(self._table_id, voting.abandon, Closing.UNREACHABLE)
        else:
            self._refused_at = now
            self.park(True)
            expected = error.status == 403 or error.code in (THREAD_ARCHIVED, THREAD_LOCKED)
            level = logging.WARNING if expected else logging.ERROR
            log.log(level, "Table %s is parked: Discord refuses it (%s)", self._table_id, described(error))

    async def _post_anew(self) -> None:
        """With a new nonce: Discord answers one whose message has been deleted with Unknown Message."""
        await self._hall.note(self._table_id, lambda posting: posting._replace(message=None, serial=posting.serial + 1))
        self.wake()

    def _current(self) -> Table:
        table = self._hall.get(self._table_id) or self._last_known
        assert table
        return table

    def _draw(self) -> Screen:
        table = self._current()
        courier = self._courier
        pictures = self.may_attach and not courier.backed_up and courier.uploads.allowed(table.place.channel)
        return table_screen.screen(Look(Words(table.setup.language), courier.faces, pictures), sight_of(table, None))


def _never_shown(table: Table) -> bool:
    """It closed with nothing to tell before it was first posted."""
    return table.phase is Phase.CLOSED and not table.posting.serial and not (table.outcome and table.outcome.result)


def _bout(table: Table) -> tuple[int, int]:
    return table.round, table.game.bout.number if table.game else 0
