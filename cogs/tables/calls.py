"""Finding a game: Ping me for games, and Call players."""

import logging
from collections.abc import Sequence

import discord

from bot.delivery.messages.context import nonce
from bot.delivery.transport import permissions, places, threads
from bot.delivery.transport.errors import FAULTS, describe_error
from bot.delivery.transport.request_queue import Urgency
from bot.runtime.refusals import Refusal, Refused
from bot.tables import Table
from bot.tables.gathering import calls, invitations, seating
from bot.ui.ids import IdFields
from bot.ui.screens.tables import calls as screens
from cogs.base import Cog, Services, guild_of, tap
from cogs.tables.invitations import InvitationsCog

log = logging.getLogger(__name__)


class CallsCog(Cog):
    """Keeps who wants a ping for games, and pings them when a lobby calls."""

    def __init__(self, services: Services, invitations: InvitationsCog) -> None:
        super().__init__(services)
        self._invitations = invitations

    @tap(screens.START, screens.STOP)
    async def choose(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Turn pings on or off. Neither button is a switch, so a second tap changes nothing."""
        places.require_bot(interaction)
        guild, on = guild_of(interaction), fields.verb == screens.START
        await self.store.pings.set_on_call(guild, interaction.user.id, on)
        self.messages.recount_calls(guild)
        answer = self.show if fields else self.reply
        await answer(interaction, screens.chosen(self.words(interaction), on=on))

    @tap("call")
    async def call_players(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Ping those who asked for it. The button on a hand has one more field than the one under Invite."""
        places.require_bot(interaction)
        table, user = await self.mark_present(interaction, fields.number()), interaction.user.id
        words, guild = self.words(interaction), table.venue.guild
        invitations.require_inviter(table, user)
        if threads.is_private(interaction):
            raise Refused(Refusal.NO_CALLS_HERE)
        if table.setup.invited_only or seating.room(table) <= 0:
            raise Refused(Refusal.INVITED_ONLY if table.setup.invited_only else Refusal.NO_SEAT_TO_HOLD)
        permissions.require(interaction, permissions.to_post(interaction), words)
        left_out = calls.left_out(table, self.tables.in_server(guild))
        called = await self.store.pings.call(guild, left_out, self.clock.now())
        sent = not called or await self.sender.defer_if_slow(
            interaction, self._call(table, user, called), in_place=True
        )
        table = self.table_for(interaction, table.id)
        try:
            if fields and sent:
                hand = self.messages.of_table(table).hand_for(interaction)
                hand.extras = hand.extras._replace(called=len(called) or hand.extras.called)
                await hand.answer(interaction, in_place=True, even_if_buried=True)
            elif fields:
                await self.say(interaction, "call.failed")
            else:
                done = words("call.done", count=len(called)) if sent else words("call.failed")
                await self.show(interaction, self._invitations.players(interaction, table, done))
        finally:
            self.messages.recount_calls(guild)

    async def _call(self, table: Table, caller: int, users: Sequence[int]) -> bool:
        channel = self.sender.client.get_partial_messageable(table.venue.channel)
        await self.sender.request_queue.turn(Urgency.FIRST)
        try:
            await self.sender.ping(channel, screens.call(table, caller, users), users, nonce(table.id, "call", *users))
        except FAULTS as error:
            log.warning("Table %s: a call was not posted (%s)", table.id, describe_error(error))
            return False
        return True
