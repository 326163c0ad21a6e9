"""What the parts of `/durak-admin` share. Every answer is private, and every handler starts by calling `managed`."""

import asyncio
from collections.abc import Callable

import discord
from discord import app_commands

from bot.delivery.transport import places
from bot.jobs.fool_role import FoolRoleJob
from bot.jobs.home import HomeJob
from bot.runtime.refusals import Refusal, Refused
from cogs.base import Cog, Services

GROUP = app_commands.Group(
    name="durak-admin",
    description="durak-admin",
    default_permissions=discord.Permissions(manage_guild=True),
    allowed_contexts=app_commands.AppCommandContext(guild=True),
    guild_only=True,
)


def managed(interaction: discord.Interaction) -> discord.Guild:
    """Return the server, or refuse someone who cannot manage it.

    Discord's own check is not enough: a server can show the command to anyone, and a panel outlives a permission.
    """
    places.require_bot(interaction)
    granted = interaction.permissions
    if interaction.guild is None or not (granted.manage_guild or granted.administrator):
        raise Refused(Refusal.NOT_ADMIN)
    return interaction.guild


class AdminCommands(Cog):
    """The base of each set of `/durak-admin` subcommands."""

    group = GROUP

    def __init__(self, services: Services, fool_role: FoolRoleJob, home: HomeJob) -> None:
        super().__init__(services)
        self._fool_role, self._home = fool_role, home
        self._changing = asyncio.Lock()  # held from reading a value to writing what follows from it
        self._exporting = asyncio.Lock()  # a large server's results take tens of megabytes
        self._checks: dict[int, Callable[[discord.Message], None]] = {}  # the listener of each server's running check

    async def _season(self, guild: discord.Guild) -> int:
        return (await self.store.boards.page(guild.id, self.clock.now(), size=1)).seasons
