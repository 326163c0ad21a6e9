"""The subcommands of `/durak-admin` that work on a server's past games."""

import asyncio

import discord
from discord import app_commands

from bot.delivery.transport import permissions
from bot.runtime.refusals import Refusal, Refused
from bot.storage import AdminAction, NoSuchGame, zone_of
from bot.ui.components import plain_message
from bot.ui.ids import IdFields
from bot.ui.screens.servers import admin_changes, admin_history, spreadsheet
from cogs.base import command, public_language, tap
from cogs.servers.base import GROUP, AdminCommands, managed

GameNumber = app_commands.Range[int, 1, 2**31 - 1]
_LARGEST_FILE = 8 * 2**20  # even where Discord allows more, so that an upload ends within a request's time limit


class HistoryCommands(AdminCommands):
    """Seasons, voiding and restoring games, the export, and the log of admins' changes."""

    @command(group=GROUP)
    async def season(self, interaction: discord.Interaction) -> None:
        current = await self._season(managed(interaction))
        await self.show(interaction, admin_history.ask_season(self.words(interaction), current))

    @tap("admin-season")
    async def start_season(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """End the season that the button names, so that a second tap, or a second admin, ends no other."""
        guild, ending, said = managed(interaction), fields.number(), "admin-season.already"
        language = public_language(interaction, await self.store.servers.settings(guild.id))
        announce = (interaction.channel_id, language) if interaction.channel_id else None
        async with self._changing:
            if (season := await self._season(guild)) == ending:
                season = await self.store.servers.new_season(guild.id, interaction.user.id, self.clock.now(), announce)
                said = "changed-season"
        await self.show(interaction, plain_message(self.words(interaction)(said, season=season)))
        if said == "changed-season":
            await self._home.announce_seasons(interaction)

    @tap("admin-cancel")
    async def cancel(self, interaction: discord.Interaction, fields: IdFields) -> None:
        managed(interaction)
        await self.show(interaction, plain_message(self.words(interaction)("admin-cancel.done")))

    @command(group=GROUP)
    async def void(self, interaction: discord.Interaction, game: GameNumber | None = None) -> None:
        await self._amend(interaction, AdminAction.VOID, game)

    @command(group=GROUP)
    async def restore(self, interaction: discord.Interaction, game: GameNumber | None = None) -> None:
        await self._amend(interaction, AdminAction.RESTORE, game)

    @tap("admin-void", "admin-restore")
    async def pick_game(self, interaction: discord.Interaction, fields: IdFields) -> None:
        action = AdminAction(fields.verb.removeprefix("admin-"))
        await self._amend(interaction, action, fields.number() if fields else fields.picked(int))

    @command(group=GROUP)
    async def export(self, interaction: discord.Interaction) -> None:
        guild, words = managed(interaction), self.words(interaction)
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

    @command(group=GROUP)
    async def log(self, interaction: discord.Interaction) -> None:
        await self._show_log(interaction, 0)

    @tap("admin-log")
    async def turn_log(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._show_log(interaction, fields.number())

    async def _show_log(self, interaction: discord.Interaction, page: int) -> None:
        size = admin_changes.LOG_PAGE
        entries = await self.store.servers.log(managed(interaction).id, size + 1, page * size)
        await self.show(interaction, admin_changes.log(self.words(interaction), entries, page))

    async def _amend(self, interaction: discord.Interaction, action: AdminAction, number: int | None) -> None:
        """Void or restore a game. If no number is given, offer the recent ones."""
        guild, words, voiding = managed(interaction), self.words(interaction), action is AdminAction.VOID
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
            await self.nights.follow_voids(guild.id)
            await self.sender.faces.refresh(guild.id)
            await self._fool_role.move_now([guild.id])
            screen = admin_history.done(words, action, number, game, await self._fool_role.warnings(guild, words))
        await self.show(interaction, screen)
