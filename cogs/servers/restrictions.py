"""`/durak-admin bar` and `hide`."""

from contextlib import suppress

import discord

from bot.nights import attendance
from bot.runtime.refusals import Refused
from bot.storage import Restriction
from bot.tables.gathering import invitations
from bot.ui.ids import IdFields
from bot.ui.screens.servers import restrictions
from cogs.base import command, tap
from cogs.servers.base import GROUP, AdminCommands, managed


class RestrictionCommands(AdminCommands):
    """Barring a member from games, and hiding one from the boards."""

    @command(group=GROUP)
    async def bar(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        await self._restrict_or_list(interaction, Restriction.BAR, member)

    @command(group=GROUP)
    async def hide(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        await self._restrict_or_list(interaction, Restriction.HIDE, member)

    @tap("admin-restrict")
    async def restrict(self, interaction: discord.Interaction, fields: IdFields) -> None:
        managed(interaction)
        kind, on = fields.read(Restriction), fields.read({"off": False, "on": True}.__getitem__)
        await self._restrict(interaction, kind, fields.number() if fields else fields.picked(int), on=on)

    async def _restrict_or_list(
        self, interaction: discord.Interaction, kind: Restriction, member: discord.User | None
    ) -> None:
        if member:
            await self._restrict(interaction, kind, member.id, on=True)
        else:
            members = await self.store.servers.restricted(managed(interaction).id, kind)
            await self.show(interaction, restrictions.listing(self.words(interaction), kind, members))

    async def _restrict(self, interaction: discord.Interaction, kind: Restriction, user: int, *, on: bool) -> None:
        guild, now = managed(interaction).id, self.clock.now()
        changed = await self.store.servers.restrict(guild, kind, user, interaction.user.id, now, on=on)
        if kind is Restriction.BAR:
            await self._apply_bar(guild, user, on=on)
        else:
            await self.sender.faces.refresh(guild)
        screen = restrictions.done(self.words(interaction), kind, user, on=on, changed=changed)
        await self.show(interaction, screen)

    async def _apply_bar(self, guild: int, user: int, *, on: bool) -> None:
        for table in self.tables.in_server(guild) if on else ():
            with suppress(Refused):  # it has just closed
                await self.tables.apply(table.id, invitations.expel, user)
        for night in self.nights.in_server(guild):
            with suppress(Refused):
                await self.nights.apply(night.id, attendance.bar if on else attendance.unbar, user)
