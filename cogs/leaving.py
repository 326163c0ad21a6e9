"""Leaving a table, ending it, and losing its channel."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.storage import StorageError
from bot.tables import Closing, Refusal, Refused, Table, presence, sight_of, voting
from bot.ui.ids import Fields
from bot.ui.parts import note
from bot.ui.screens import leaving
from cogs.base import Cog, command, is_private, tap
from cogs.gathering import Gathering


class Leaving(Cog):
    @command()
    async def leave(self, interaction: discord.Interaction) -> None:
        table = self.stage(interaction, self.table_in_channel(interaction)).table
        user = interaction.user.id
        if user in table.gathering.awaited:
            await self.sibling(Gathering).withdraw(interaction, table)
            return
        try:
            await self.hall.apply(table.id, presence.leave, user)
        except Refused as refused:
            if refused.code is not Refusal.MUST_CONFIRM:
                raise
            await self._ask(interaction, table, refused)
            return
        await self.courier.reply(interaction, lambda: leaving.left(self.look(interaction), sight_of(table, user)))

    @tap("leave")
    async def leave_lobby(self, interaction: discord.Interaction, fields: Fields) -> None:
        table = self.stage(interaction, fields.number()).table
        await self.hall.apply(table.id, presence.leave_lobby, interaction.user.id)
        await self.courier.acknowledge(interaction)

    @tap("concede")
    async def concede(self, interaction: discord.Interaction, fields: Fields) -> None:
        table = self.stage(interaction, fields.number()).table
        await self.hall.apply(table.id, presence.leave, interaction.user.id, fields.number())
        key = "left-match" if table.setup.match else "left-table"
        await self.courier.update(interaction, lambda: note(self.look(interaction).words(key)))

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
            after = await self.hall.apply(table.id, presence.end, user, moderator, warned)
        except Refused as refused:
            if refused.code not in (Refusal.MUST_CONFIRM, Refusal.MUST_AGREE):
                raise
            await self._ask(interaction, table, refused)
            return
        answer = leaving.voted(self.look(interaction), sight_of(table, user), sight_of(after, user))
        await (self.courier.update if warned else self.courier.reply)(interaction, lambda: answer)

    async def _ask(self, interaction: discord.Interaction, table: Table, refused: Refused) -> None:
        question = leaving.question(self.look(interaction), sight_of(table, interaction.user.id), refused)
        await self.courier.reply(interaction, lambda: question)

    @Cog.listener()
    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._abandon(self.hall.in_server(guild.id))

    @Cog.listener()
    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        tables = self.hall.in_server(channel.guild.id)
        await self._abandon(table for table in tables if channel.id in (table.place.channel, table.place.parent))

    @Cog.listener()
    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._abandon(t for t in self.hall.in_server(event.guild_id) if t.place.channel == event.thread_id)

    async def _abandon(self, tables: Iterable[Table]) -> None:
        for table in tables:
            # If it cannot be closed now, it is parked, and its own clock will close it.
            with suppress(Refused, StorageError):
                self.presenter.stage(table.id).public.park(True)
                await self.hall.apply(table.id, voting.abandon, Closing.UNREACHABLE)
