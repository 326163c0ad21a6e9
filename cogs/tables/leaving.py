"""Leaving a table, and ending it."""

import discord

from bot.runtime.refusals import Refusal, Refused
from bot.tables import Table, presence, table_view_of
from bot.ui.components import plain_message
from bot.ui.ids import IdFields
from bot.ui.screens.tables import leaving
from cogs.base import Cog, Services, is_private, tap
from cogs.tables.invitations import InvitationsCog


class LeavingCog(Cog):
    """Lets a person leave or vote to end, and asks first when that would cost them."""

    def __init__(self, services: Services, invitations: InvitationsCog) -> None:
        super().__init__(services)
        self._invitations = invitations

    async def leave(self, interaction: discord.Interaction) -> None:
        user, here = interaction.user.id, self.table_here(interaction)
        known_here = here is not None and user in (*here.people, *here.guest_list.awaited)
        if not known_here and await self._invitations.leave_between_tables(interaction):
            return
        table = self.table_for(interaction, self.table_in_channel(interaction))
        if user in table.guest_list.awaited:
            await self._invitations.withdraw(interaction, table)
        else:
            await self._leave(interaction, table, warned=False)

    @tap("leave")
    async def tap_leave(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Leave by the lobby's button or, if the id has a round, by the one under the bot's question."""
        table = self.table_for(interaction, fields.number())
        if fields:
            await self._leave(interaction, table, warned=fields.number() == table.round)
            return
        await self.tables.apply(table.id, presence.leave_lobby, interaction.user.id)
        await self.sender.acknowledge(interaction)

    async def _leave(self, interaction: discord.Interaction, table: Table, *, warned: bool) -> None:
        user = interaction.user.id
        try:
            await self.tables.apply(table.id, presence.leave if warned else presence.leave_unwarned, user)
        except Refused as refused:
            if refused.code not in (Refusal.MUST_CONFIRM, Refusal.LAST_TO_LEAVE):
                raise
            await self._ask(interaction, table, refused)
            return
        await self.show(interaction, leaving.left(self.display(interaction), table_view_of(table, user)))

    @tap("concede")
    async def concede(self, interaction: discord.Interaction, fields: IdFields) -> None:
        table = self.table_for(interaction, fields.number())
        await self.tables.apply(table.id, presence.leave, interaction.user.id, fields.number())
        key = "left-match" if table.setup.match else "left-table"
        await self.show(interaction, plain_message(self.words(interaction)(key)))

    async def end(self, interaction: discord.Interaction) -> None:
        table = await self.mark_present(interaction, self.table_in_channel(interaction))
        await self._end(interaction, table, interaction.permissions.manage_messages, warned=False)

    @tap("end")
    async def agree(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Vote by a button. In private it is the one under the bot's question, unless its id says to ask."""
        table = await self.mark_present(interaction, fields.number())
        await self._end(interaction, table, moderator=False, warned=is_private(interaction) and not fields)

    async def _end(self, interaction: discord.Interaction, table: Table, moderator: bool, *, warned: bool) -> None:
        """Close the table or vote to. Whoever is `warned` has tapped the bot's question, which the answer replaces."""
        user = interaction.user.id
        try:
            after = await self.tables.apply(table.id, presence.end, user, moderator, warned)
        except Refused as refused:
            if refused.code not in (Refusal.MUST_CONFIRM, Refusal.MUST_AGREE):
                raise
            await self._ask(interaction, table, refused)
            return
        answer = leaving.voted(self.display(interaction), table_view_of(table, user), table_view_of(after, user))
        await (self.show if warned else self.reply)(interaction, answer)

    async def _ask(self, interaction: discord.Interaction, table: Table, refused: Refused) -> None:
        question = leaving.question(self.display(interaction), table_view_of(table, interaction.user.id), refused)
        await self.reply(interaction, question)
