"""The subcommands of `/durak-admin` that show and change a server's settings."""

import asyncio
from typing import Literal, Unpack

import discord
from discord import app_commands

from bot.delivery.transport import permissions, roles
from bot.runtime.refusals import Refusal, Refused
from bot.storage import ServerSettings, SettingsChange
from bot.tables import Setup
from bot.ui import options
from bot.ui.components import plain_message
from bot.ui.ids import IdFields
from bot.ui.input import time_zones
from bot.ui.screens.servers import admin_changes, admin_settings
from bot.ui.translator import Translator, languages
from cogs.base import command, tap
from cogs.servers.base import GROUP, AdminCommands, managed

_SUGGESTIONS = 25


class SettingsCommands(AdminCommands):
    """Rules, language, time zone, channels, threads and the fool role."""

    @command(group=GROUP)
    async def settings(self, interaction: discord.Interaction) -> None:
        guild = managed(interaction)
        server, season = await self.store.servers.settings(guild.id), await self._season(guild)
        words = self.words(interaction)
        warnings = [*await self._fool_role.warnings(guild, words), *_doubts(guild, server, words)]
        weekly, fault = await self.store.home.subscription(guild.id), _fault(guild, server)
        await self.show(interaction, admin_settings.overview(words, server, season, fault, warnings, weekly))

    @command(group=GROUP)
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._show_rules(interaction, options.FIRST_PAGE)

    @tap("admin-rules")
    async def turn_rules(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._show_rules(interaction, fields.read({page: page for page in options.pages()}.__getitem__))

    @tap("admin-set")
    async def set_rule(self, interaction: discord.Interaction, fields: IdFields) -> None:
        guild, (page, option) = managed(interaction), fields.read(options.find)
        async with self._changing:
            stored = (await self.store.servers.settings(guild.id)).setup
            old = Setup.from_json(stored)
            new = fields.picked(lambda value: option.set(old, value))
            server, done = await self._change(interaction, setup=stored if new == old else new.to_json())
        await self.show(interaction, admin_settings.rules(self.words(interaction), server, page, done, option.name))

    @command(group=GROUP)
    async def language(self, interaction: discord.Interaction) -> None:
        server = await self.store.servers.settings(managed(interaction).id)
        await self.show(interaction, admin_settings.language(self.words(interaction), server))

    @tap("admin-language")
    async def set_language(self, interaction: discord.Interaction, fields: IdFields) -> None:
        known = {admin_settings.AUTOMATIC: None} | {code: code for code in languages()}
        server, done = await self._change(interaction, language=fields.picked(known.__getitem__))
        await self.show(interaction, admin_settings.language(self.words(interaction), server, done))

    @command("time-zone", GROUP)
    async def time_zone(self, interaction: discord.Interaction, zone: str) -> None:
        managed(interaction)
        if (found := await asyncio.to_thread(time_zones.named, zone)) is None:
            raise Refused(Refusal.NO_SUCH_ZONE)
        await self.sender.think(interaction)
        _, done = await self._change(interaction, time_zone=found)
        await self._home.reschedule(managed(interaction).id)
        await self.show(interaction, plain_message(done))

    @time_zone.autocomplete("zone")
    async def suggest_zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = await asyncio.to_thread(time_zones.matching, typed)
        return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in found[:_SUGGESTIONS]]

    @command(group=GROUP)
    async def channels(self, interaction: discord.Interaction) -> None:
        guild = managed(interaction)
        server = await self.store.servers.settings(guild.id)
        await self.show(interaction, admin_settings.channels(self.words(interaction), server, guild.get_channel))

    @tap("admin-channels")
    async def set_channels(self, interaction: discord.Interaction, fields: IdFields) -> None:
        guild = managed(interaction)
        server, done = await self._change(interaction, channels=tuple(sorted(fields.picked_ids())))
        await self.show(interaction, admin_settings.channels(self.words(interaction), server, guild.get_channel, done))

    @command(group=GROUP)
    async def threads(self, interaction: discord.Interaction, choice: Literal["on", "off"]) -> None:
        _, done = await self._change(interaction, threads=choice == "on")
        if choice == "on" and permissions.missing(interaction, permissions.FOR_NEW_THREAD):
            done += f"\n⚠️ {self.words(interaction)('admin-threads.not-here')}"
        await self.show(interaction, plain_message(done))

    @command("fool-role", GROUP)
    async def fool_role(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        guild, words = managed(interaction), self.words(interaction)
        if role is None:
            await self._show_role(interaction, await self.store.servers.settings(guild.id))
            return
        assert isinstance(interaction.user, discord.Member)
        if fault := roles.fault(role, interaction.user):
            raise Refused(Refusal.UNFIT_ROLE, role=role.mention, why=words(f"role-fault-{fault}"))
        await self._set_role(interaction, role.id)

    @tap("admin-no-role")
    async def drop_role(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._set_role(interaction, None)

    async def _show_rules(self, interaction: discord.Interaction, page: str) -> None:
        server = await self.store.servers.settings(managed(interaction).id)
        await self.show(interaction, admin_settings.rules(self.words(interaction), server, page))

    async def _change(
        self, interaction: discord.Interaction, **change: Unpack[SettingsChange]
    ) -> tuple[ServerSettings, str]:
        """Change one setting. Return them all, and a line that says what changed."""
        guild, words, (name,) = managed(interaction), self.words(interaction), change
        before = getattr(await self.store.servers.settings(guild.id), name)
        server = await self.store.servers.change(guild.id, interaction.user.id, self.clock.now(), **change)
        if (after := getattr(server, name)) == before:
            return server, words("admin-unchanged")
        return server, f"✓ {admin_changes.setting(words, name, before, after)}"

    async def _set_role(self, interaction: discord.Interaction, role: int | None) -> None:
        server, done = await self._change(interaction, fool_role=role)
        try:
            await (self.sender.acknowledge if interaction.message else self.sender.think)(interaction)
        finally:
            await self._fool_role.move_now([managed(interaction).id])
        await self._show_role(interaction, server, done)

    async def _show_role(
        self, interaction: discord.Interaction, server: ServerSettings, done: str | None = None
    ) -> None:
        """Show the role's panel. `done` says who wears it, so it is left out until Discord has made that true."""
        guild, words = managed(interaction), self.words(interaction)
        trouble = await self._fool_role.warnings(guild, words)
        warnings = [*trouble, *_doubts(guild, server, words)]
        screen = admin_settings.fool_role(words, server, _fault(guild, server), None if trouble else done, warnings)
        await self.show(interaction, screen)


def _fault(guild: discord.Guild, server: ServerSettings) -> roles.Fault | None:
    return roles.fault(guild.get_role(server.fool_role)) if server.fool_role else None


def _doubts(guild: discord.Guild, server: ServerSettings, words: Translator) -> list[str]:
    return roles.doubts(guild, words) if server.fool_role else []
