"""Reactions. None is a step of the table, so none is saved, waits for its lock or touches its clocks."""

import math

import discord
from cachetools import TTLCache

from bot.delivery.messages.hand import Hand
from bot.tables import Phase, Table
from bot.ui.ids import IdFields
from bot.ui.reactions import Reaction
from bot.ui.screens.tables.banter import Picker
from cogs.base import Cog, Services, tap
from cogs.tables.play import AnswerForNight

ONE_EVERY = 5.0  # seconds


class BanterCog(Cog):
    """Opens a hand's row of reactions, and shows the chosen one to the table."""

    def __init__(self, services: Services, answer_for_night: AnswerForNight) -> None:
        super().__init__(services)
        self._answer_for_night = answer_for_night
        self._just_reacted = TTLCache[int, bool](math.inf, ONE_EVERY, self.sender.clock.now)  # by user

    @tap("banter", "react")
    async def banter(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if await self._answer_for_night(interaction, table_id := fields.number()):
            return
        table, user = self.table_for(interaction, table_id), interaction.user.id
        table.require_seat(user)
        with (hand := self.messages.of_table(table).hand_for(interaction)).tapped():
            if fields.verb == "react":
                self._react(table, user, hand, fields.read(Reaction) if fields else fields.picked(Reaction))
            else:
                hand.extras = hand.extras._replace(picker=Picker(fields.number()) if fields else None)
            from_menu = interaction.message is not None and not interaction.message.flags.components_v2
            await hand.answer(interaction, in_place=not from_menu, even_if_buried=True)

    def _react(self, table: Table, user: int, hand: Hand, reaction: Reaction) -> None:
        if user in self._just_reacted:
            picker = hand.extras.picker or Picker()
            hand.extras = hand.extras._replace(picker=picker._replace(too_soon=True))
            return
        hand.extras = hand.extras._replace(picker=None)
        seat = table.seats[number := table.require_seat(user)]
        if table.phase is Phase.PLAYING and not (seat.left or seat.sitting_out):
            self._just_reacted[user] = True
            self.messages.of_table(table).react(table, number, reaction)
