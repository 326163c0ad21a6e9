"""`/durak-admin`. Every answer is private, and every handler starts by asking `managed` for its server."""

import asyncio
from typing import Literal, Unpack

import discord
from discord import app_commands

from bot.delivery.transport import permissions, roles
from bot.jobs.fool_role import FoolRoleJob
from bot.jobs.weekly import WeeklyJob
from bot.runtime.refusals import Refusal, Refused
from bot.storage import AdminAction, NoSuchGame, Period, Restriction, ServerSettings, SettingsChange, zone_of
from bot.storage.boards.periods import bounds
from bot.tables import Setup
from bot.ui import options
from bot.ui.components import Screen, note
from bot.ui.ids import Fields
from bot.ui.input import time_zones
from bot.ui.screens.boards import weekly as weekly_screen
from bot.ui.screens.servers import admin_changes, admin_history, admin_settings, spreadsheet
from bot.ui.translator import Translator, language_of, languages
from cogs.base import Cog, Services, command, public_language, tap
from cogs.servers.check import CheckCog
from cogs.servers.restrictions import RestrictionsCog

GameNumber = app_commands.Range[int, 1, 2**31 - 1]
_SUGGESTIONS = 25
_LARGEST_FILE = 8 * 2**20  # whatever more Discord allows, so that an upload ends within the courier's time limit


def managed(interaction: discord.Interaction) -> discord.Guild:
    """A server can show the command to anyone, and a panel outlives its reader's permissions."""
    granted = interaction.permissions
    if interaction.guild is None or not (granted.manage_guild or granted.administrator):
        raise Refused(Refusal.NOT_ADMIN)
    return interaction.guild


class AdminCog(Cog):
    group = app_commands.Group(
        name="durak-admin",
        description="durak-admin",
        default_permissions=discord.Permissions(manage_guild=True),
        allowed_contexts=app_commands.AppCommandContext(guild=True),
        guild_only=True,
    )

    def __init__(self, services: Services, fool_role: FoolRoleJob, weekly: WeeklyJob) -> None:
        super().__init__(services)
        self._fool_role, self._weekly = fool_role, weekly
        self._check, self._restrictions = CheckCog(services, fool_role), RestrictionsCog(services)
        self._changing = asyncio.Lock()  # held from reading a value to writing what follows from it
        self._exporting = asyncio.Lock()  # a large server's results take tens of megabytes

    @command(group=group)
    async def settings(self, interaction: discord.Interaction) -> None:
        guild = managed(interaction)
        server, season = await self.store.servers.settings(guild.id), await self._season(guild)
        words = self._words(interaction)
        warnings = [*await self._fool_role.trouble(guild, words), *_doubts(guild, server, words)]
        weekly, fault = await self.store.weekly.subscription(guild.id), _fault(guild, server)
        await self._show(interaction, admin_settings.overview(words, server, season, fault, warnings, weekly))

    @Cog.listener()
    async def on_message(self, message: discord.Message) -> None:
        self._check.heard(message)

    @command(group=group)
    async def check(self, interaction: discord.Interaction) -> None:
        await self._check.run(interaction, managed(interaction))

    @command(group=group)
    async def rules(self, interaction: discord.Interaction) -> None:
        await self._show_rules(interaction, options.FIRST_PAGE)

    @tap("admin-rules")
    async def turn_rules(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._show_rules(interaction, fields.read({page: page for page in options.pages()}.__getitem__))

    @tap("admin-set")
    async def set_rule(self, interaction: discord.Interaction, fields: Fields) -> None:
        guild, (page, option) = managed(interaction), fields.read(options.find)
        async with self._changing:
            stored = (await self.store.servers.settings(guild.id)).setup
            old = Setup.from_json(stored)
            new = fields.picked(lambda value: option.set(old, value))
            server, done = await self._change(interaction, setup=stored if new == old else new.to_json())
        await self._show(interaction, admin_settings.rules(self._words(interaction), server, page, done, option.name))

    @command(group=group)
    async def language(self, interaction: discord.Interaction) -> None:
        server = await self.store.servers.settings(managed(interaction).id)
        await self._show(interaction, admin_settings.language(self._words(interaction), server))

    @tap("admin-language")
    async def set_language(self, interaction: discord.Interaction, fields: Fields) -> None:
        known = {admin_settings.AUTOMATIC: None} | {code: code for code in languages()}
        server, done = await self._change(interaction, language=fields.picked(known.__getitem__))
        await self._show(interaction, admin_settings.language(self._words(interaction), server, done))

    @command("time-zone", group)
    async def time_zone(self, interaction: discord.Interaction, zone: str) -> None:
        managed(interaction)
        if (found := await asyncio.to_thread(time_zones.named, zone)) is None:
            raise Refused(Refusal.NO_SUCH_ZONE)
        await self.sender.think(interaction)
        _, done = await self._change(interaction, time_zone=found)
        await self.sender.update(interaction, lambda: note(done))

    @time_zone.autocomplete("zone")
    async def suggest_zones(self, interaction: discord.Interaction, typed: str) -> list[app_commands.Choice[str]]:
        found = await asyncio.to_thread(time_zones.matching, typed)
        return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in found[:_SUGGESTIONS]]

    @command(group=group)
    async def channels(self, interaction: discord.Interaction) -> None:
        guild = managed(interaction)
        server = await self.store.servers.settings(guild.id)
        await self._show(interaction, admin_settings.channels(self._words(interaction), server, guild.get_channel))

    @tap("admin-channels")
    async def set_channels(self, interaction: discord.Interaction, fields: Fields) -> None:
        guild = managed(interaction)
        server, done = await self._change(interaction, channels=tuple(sorted(fields.picked_ids())))
        await self._show(
            interaction, admin_settings.channels(self._words(interaction), server, guild.get_channel, done)
        )

    @command(group=group)
    async def threads(self, interaction: discord.Interaction, choice: Literal["on", "off"]) -> None:
        _, done = await self._change(interaction, threads=choice == "on")
        if choice == "on" and permissions.missing(interaction, permissions.FOR_NEW_THREAD):
            done += f"\n⚠️ {self._words(interaction)('admin-threads.not-here')}"
        await self._show(interaction, note(done))

    @command("fool-role", group)
    async def fool_role(self, interaction: discord.Interaction, role: discord.Role | None = None) -> None:
        guild, words = managed(interaction), self._words(interaction)
        if role is None:
            await self._show_role(interaction, await self.store.servers.settings(guild.id))
            return
        assert isinstance(interaction.user, discord.Member)
        if fault := roles.fault(role, interaction.user):
            raise Refused(Refusal.UNFIT_ROLE, role=role.mention, why=words(f"role-fault-{fault}"))
        await self._set_role(interaction, role.id)

    @tap("admin-no-role")
    async def drop_role(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._set_role(interaction, None)

    @command(group=group)
    async def weekly(self, interaction: discord.Interaction) -> None:
        await self._show_weekly(interaction)

    @tap("admin-weekly")
    async def set_weekly(self, interaction: discord.Interaction, fields: Fields) -> None:
        guild, words, channel = managed(interaction), self._words(interaction), next(iter(fields.picked_ids()), None)
        if channel is not None:
            found = guild.get_channel(channel)
            granted = found.permissions_for(guild.me) if found else discord.Permissions.none()
            if not all(getattr(granted, name) for name in permissions.IN_CHANNEL):
                raise Refused(Refusal.CANNOT_POST_THERE, channel=f"<#{channel}>")
        language, done = language_of(interaction.locale.value), words("admin-unchanged")
        if await self.store.weekly.set_channel(guild.id, channel, language, interaction.user.id, self.clock.now()):
            done = f"✓ {admin_changes.setting(words, 'weekly', None, channel)}"
        await self._show_weekly(interaction, done)

    async def _show_weekly(self, interaction: discord.Interaction, done: str | None = None) -> None:
        guild = managed(interaction).id
        _, due = bounds(Period.WEEK, self.clock.now(), (await self.store.servers.settings(guild)).time_zone)
        subscription = await self.store.weekly.subscription(guild)
        await self._show(interaction, weekly_screen.settings(self._words(interaction), subscription, due, done))

    @command(group=group)
    async def season(self, interaction: discord.Interaction) -> None:
        current = await self._season(managed(interaction))
        await self._show(interaction, admin_history.ask_season(self._words(interaction), current))

    @tap("admin-season")
    async def start_season(self, interaction: discord.Interaction, fields: Fields) -> None:
        """The button names the season that it ends, so a second tap, or a second admin, ends no other."""
        guild, ending, said = managed(interaction), fields.number(), "admin-season.already"
        language = public_language(interaction, await self.store.servers.settings(guild.id))
        announce = (interaction.channel_id, language) if interaction.channel_id else None
        async with self._changing:
            if (season := await self._season(guild)) == ending:
                season = await self.store.servers.new_season(guild.id, interaction.user.id, self.clock.now(), announce)
                said = "changed-season"
        await self._show(interaction, note(self._words(interaction)(said, season=season)))
        if said == "changed-season":
            await self._weekly.announce_seasons(interaction)

    @tap("admin-cancel")
    async def cancel(self, interaction: discord.Interaction, fields: Fields) -> None:
        managed(interaction)
        await self._show(interaction, note(self._words(interaction)("admin-cancel.done")))

    @command(group=group)
    async def void(self, interaction: discord.Interaction, game: GameNumber | None = None) -> None:
        await self._amend(interaction, AdminAction.VOID, game)

    @command(group=group)
    async def restore(self, interaction: discord.Interaction, game: GameNumber | None = None) -> None:
        await self._amend(interaction, AdminAction.RESTORE, game)

    @tap("admin-void", "admin-restore")
    async def pick_game(self, interaction: discord.Interaction, fields: Fields) -> None:
        action = AdminAction(fields.verb.removeprefix("admin-"))
        await self._amend(interaction, action, fields.number() if fields else fields.picked(int))

    @command(group=group)
    async def bar(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        managed(interaction)
        await self._restrictions.run(interaction, Restriction.BAR, member)

    @command(group=group)
    async def hide(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        managed(interaction)
        await self._restrictions.run(interaction, Restriction.HIDE, member)

    @tap("admin-restrict")
    async def restrict(self, interaction: discord.Interaction, fields: Fields) -> None:
        managed(interaction)
        kind, on = fields.read(Restriction), fields.read({"off": False, "on": True}.__getitem__)
        user = fields.number() if fields else fields.picked(int)
        await self._restrictions.change(interaction, kind, user, on=on)

    @command(group=group)
    async def export(self, interaction: discord.Interaction) -> None:
        guild, words = managed(interaction), self._words(interaction)
        permissions.require(interaction, ("attach_files",), words)
        await self.sender.think(interaction)
        zone = zone_of((await self.store.servers.settings(guild.id)).time_zone)
        async with self._exporting:
            lines = [spreadsheet.line(game, zone) async for game in self.store.servers.results(guild.id)]
            if not lines:
                raise Refused(Refusal.NO_RESULTS)
            files = await asyncio.to_thread(spreadsheet.files, lines, min(interaction.filesize_limit, _LARGEST_FILE))
        caption = words("admin-export", count=len(lines), zone=f"`{zone}`")
        for part, (name, content) in enumerate(files, 1):
            which = f" {words('admin-export.part', part=part, parts=len(files))}" if len(files) > 1 else ""
            await self.sender.attach(interaction, caption + which, name, content)

    @command(group=group)
    async def log(self, interaction: discord.Interaction) -> None:
        await self._show_log(interaction, 0)

    @tap("admin-log")
    async def turn_log(self, interaction: discord.Interaction, fields: Fields) -> None:
        await self._show_log(interaction, fields.number())

    def _words(self, interaction: discord.Interaction) -> Translator:
        return self.display(interaction).words

    async def _show(self, interaction: discord.Interaction, screen: Screen) -> None:
        await (self.sender.update if interaction.message else self.sender.reply)(interaction, lambda: screen)

    async def _show_rules(self, interaction: discord.Interaction, page: str) -> None:
        server = await self.store.servers.settings(managed(interaction).id)
        await self._show(interaction, admin_settings.rules(self._words(interaction), server, page))

    async def _show_log(self, interaction: discord.Interaction, page: int) -> None:
        size = admin_changes.LOG_PAGE
        entries = await self.store.servers.log(managed(interaction).id, size + 1, page * size)
        await self._show(interaction, admin_changes.log(self._words(interaction), entries, page))

    async def _season(self, guild: discord.Guild) -> int:
        return (await self.store.boards.page(guild.id, self.clock.now(), size=1)).seasons

    async def _change(
        self, interaction: discord.Interaction, **change: Unpack[SettingsChange]
    ) -> tuple[ServerSettings, str]:
        """Change one setting. Gives them all, and what that did."""
        guild, words, (name,) = managed(interaction), self._words(interaction), change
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
            await self._fool_role.settle([managed(interaction).id])
        await self._show_role(interaction, server, done)

    async def _show_role(
        self, interaction: discord.Interaction, server: ServerSettings, done: str | None = None
    ) -> None:
        """`done` says who wears the role, so it is left out while Discord has not made that true."""
        guild, words = managed(interaction), self._words(interaction)
        trouble = await self._fool_role.trouble(guild, words)
        warnings = [*trouble, *_doubts(guild, server, words)]
        screen = admin_settings.fool_role(words, server, _fault(guild, server), None if trouble else done, warnings)
        await self.sender.update(interaction, lambda: screen)

    async def _amend(self, interaction: discord.Interaction, action: AdminAction, number: int | None) -> None:
        """With no number, offer the recent games."""
        guild, words, voiding = managed(interaction), self._words(interaction), action is AdminAction.VOID
        await (self.sender.acknowledge if interaction.message else self.sender.think)(interaction)
        if number is None:
            games = await self.store.boards.recent_games(guild.id, voided=not voiding)
            screen = admin_history.recent(words, action, games)
        else:
            amend = self.store.servers.void if voiding else self.store.servers.restore
            try:
                game = await amend(guild.id, number, interaction.user.id, self.clock.now())
            except NoSuchGame:
                raise Refused(Refusal.NO_SUCH_GAME, game=str(number)) from None
            await self.services.nights.programme.follow_voids(guild.id)
            await (mover := self._fool_role).settle([guild.id])
            screen = admin_history.done(words, action, number, game, await mover.trouble(guild, words))
        await self.sender.update(interaction, lambda: screen)


def _fault(guild: discord.Guild, server: ServerSettings) -> roles.Fault | None:
    return roles.fault(guild.get_role(server.fool_role)) if server.fool_role else None


def _doubts(guild: discord.Guild, server: ServerSettings, words: Translator) -> list[str]:
    return roles.doubts(guild, words) if server.fool_role else []
