"""The work of `/durak-admin bar` and `hide`. The admin's permission has been checked."""

from contextlib import suppress

import discord

from bot.nights import attendance
from bot.runtime.refusals import Refused
from bot.storage import Restriction
from bot.tables.gathering import invitations
from bot.ui.screens.servers import restrictions
from cogs.base import Cog, guild_of


class RestrictionsCog(Cog):
    async def run(self, interaction: discord.Interaction, kind: Restriction, member: discord.User | None) -> None:
        """With no member, list those that it applies to."""
        if member:
            await self.change(interaction, kind, member.id, on=True)
            return
        members = await self.store.servers.restricted(guild_of(interaction), kind)
        await self.sender.reply(
            interaction, lambda: restrictions.listing(self.display(interaction).words, kind, members)
        )

    async def change(self, interaction: discord.Interaction, kind: Restriction, user: int, *, on: bool) -> None:
        guild, now = guild_of(interaction), self.clock.now()
        changed = await self.store.servers.restrict(guild, kind, user, interaction.user.id, now, on=on)
        if kind is Restriction.BAR:
            await self._apply_bar(guild, user, on=on)
        screen = restrictions.done(self.display(interaction).words, kind, user, on=on, changed=changed)
        await self.sender.update(interaction, lambda: screen)

    async def _apply_bar(self, guild: int, user: int, *, on: bool) -> None:
        for table in self.tables.in_server(guild) if on else ():
            with suppress(Refused):  # it has just closed
                await self.tables.apply(table.id, invitations.expel, user)
        programme = self.services.nights.programme
        for night in [each for each in programme if each.place.guild == guild]:
            with suppress(Refused):
                await programme.apply(night.id, attendance.bar if on else attendance.unbar, user)
