"""Leaving a table, ending it, and losing its channel."""

from collections.abc import Iterable
from contextlib import suppress

import discord

from bot.storage import StorageError
from bot.tables import Closing, Phase, Refusal, Refused, Table, matches, presence
from bot.ui import ids
from bot.ui.ids import Fields
from bot.ui.parts import Style, button, note
from cogs.base import Cog, command, tap


class Leaving(Cog):
    @command()
    async def leave(self, interaction: discord.Interaction) -> None:
        table = self.stage(interaction, self.table_in_channel(interaction)).table
        try:
            await self.hall.apply(table.id, presence.leave, interaction.user.id)
        except Refused as refused:
            if refused.code is not Refusal.MUST_CONFIRM:
                raise
            look = self.look(interaction)
            concede = button(ids.make("concede", table.id, table.round), look.words("button-concede"), Style.RED)
            question = note(look.refusal(refused), concede)
            await self.courier.reply(interaction, lambda: question)
            return
        await self.say(interaction, "left-game" if table.phase is Phase.PLAYING else "left-table")

    @tap("leave")
    async def leave_lobby(self, interaction: discord.Interaction, fields: Fields) -> None:
        table = self.stage(interaction, fields.number()).table
        await self.hall.apply(table.id, presence.leave_lobby, interaction.user.id)
        await self.courier.acknowledge(interaction)

    @tap("concede")
    async def concede(self, interaction: discord.Interaction, fields: Fields) -> None:
        table = self.stage(interaction, fields.number()).table
        await self.hall.apply(table.id, presence.leave, interaction.user.id, fields.number())
        await self.courier.update(interaction, lambda: note(self.look(interaction).words("left-table")))

    @command()
    async def end(self, interaction: discord.Interaction) -> None:
        table = await self.visit(interaction, self.table_in_channel(interaction))
        await self._end(interaction, table, interaction.permissions.manage_messages)

    @tap("end")
    async def agree(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._end(interaction, await self.visit(interaction, fields.number()), moderator=False)

    async def _end(self, interaction: discord.Interaction, table: Table, moderator: bool) -> None:
        table = await self.hall.apply(table.id, presence.end, interaction.user.id, moderator)
        await self.say(interaction, "ended" if table.phase is Phase.CLOSED else "voted")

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
                await self.hall.apply(table.id, matches.call_off, Closing.UNREACHABLE)
