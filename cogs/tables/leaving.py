"""Leaving a table, ending it, and losing its channel."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.runtime.refusals import Refusal, Refused
from bot.storage import StorageError
from bot.tables import Closing, Table, presence, table_view_of
from bot.tables.playing import voting
from bot.ui.components import note
from bot.ui.ids import Fields
from bot.ui.screens.tables import leaving
from cogs.base import Cog, command, is_private, tap
from cogs.tables.invitations import Gathering


class Leaving(Cog):
    @command()
    async def leave(self, interaction: discord.Interaction) -> None:
        user, gathering, here = interaction.user.id, self.sibling(Gathering), self.table_here(interaction)
        known_here = here is not None and user in (*here.people, *here.gathering.awaited)
        if not known_here and await gathering.leave_between_tables(interaction):
            return
        table = self.stage(interaction, self.table_in_channel(interaction)).table
        if user in table.gathering.awaited:
            await gathering.withdraw(interaction, table)
        else:
            await self._leave(interaction, table, warned=False)

    @tap("leave")
    async def tap_leave(self, interaction: discord.Interaction, fields: Fields) -> None:
        """The lobby's button, or with a round the one under our question."""
        table = self.stage(interaction, fields.number()).table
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
        await self.sender.update(
            interaction, lambda: leaving.left(self.display(interaction), table_view_of(table, user))
        )

    @tap("concede")
    async def concede(self, interaction: discord.Interaction, fields: Fields) -> None:
        table = self.stage(interaction, fields.number()).table
        await self.tables.apply(table.id, presence.leave, interaction.user.id, fields.number())
        key = "left-match" if table.setup.match else "left-table"
        await self.sender.update(interaction, lambda: note(self.display(interaction).words(key)))

    @command()
    async def end(self, interaction: discord.Interaction) -> None:
        table = await self.visit(interaction, self.table_in_channel(interaction))
        await self._end(interaction, table, interaction.permissions.manage_messages, warned=False)

    @tap("end")
    async def agree(self, interaction: discord.Interaction, fields: Fields) -> None:
        table = await self.visit(interaction, fields.number())
        await self._end(interaction, table, moderator=False, warned=is_private(interaction))

    async def _end(self, interaction: discord.Interaction, table: Table, moderator: bool, *, warned: bool) -> None:
        """Whoever is `warned` has tapped our question, which the answer then replaces."""
        user = interaction.user.id
        try:
            after = await self.tables.apply(table.id, presence.end, user, moderator, warned)
        except Refused as refused:
            if refused.code not in (Refusal.MUST_CONFIRM, Refusal.MUST_AGREE):
                raise
            await self._ask(interaction, table, refused)
            return
        answer = leaving.voted(self.display(interaction), table_view_of(table, user), table_view_of(after, user))
        await (self.sender.update if warned else self.sender.reply)(interaction, lambda: answer)

    async def _ask(self, interaction: discord.Interaction, table: Table, refused: Refused) -> None:
        question = leaving.question(self.display(interaction), table_view_of(table, interaction.user.id), refused)
        await self.sender.reply(interaction, lambda: question)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(self.tables.in_server(guild.id))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        tables = self.tables.in_server(channel.guild.id)
        await self._abandon(table for table in tables if channel.id in (table.place.channel, table.place.parent))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(t for t in self.tables.in_server(event.guild_id) if t.place.channel == event.thread_id)

    async def _abandon(self, tables: Iterable[Table]) -> None:
        for table in tables:
            # If it cannot be closed now, it is parked, and its own clock will close it.
            with suppress(Refused, StorageError):
                self.presenter.stage(table.id).public.park(True)
                await self.tables.apply(table.id, voting.abandon, Closing.UNREACHABLE)
