"""`/durak leaderboard` and `/durak stats`."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from typing import Literal

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.runtime.refusals import Refusal, Refused
from bot.storage import BoardPage, Measure, MemberStats, Period, Player, Restriction, StorageError
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.ids import IdFields
from bot.ui.names import NamedUser
from bot.ui.screens.boards import board as board_screen
from bot.ui.screens.boards import stats as stats_screen
from bot.ui.screens.boards.board import BoardChoice
from bot.ui.translator import Translator
from cogs.base import Cog, Services, command, guild_of, public_language, tap

log = logging.getLogger(__name__)

_MOST_REMEMBERED = 50_000


class BoardsCog(Cog):
    """Shows boards and stats, and keeps the names on them up to date."""

    def __init__(
        self, services: Services, puzzle_board: Callable[[discord.Interaction, Translator], Awaitable[Screen]]
    ) -> None:
        super().__init__(services)
        self._puzzle_board = puzzle_board
        self._names_seen: LRUCache[int, int] = LRUCache(_MOST_REMEMBERED)  # hashes: of a member, and of their names

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Save a member's name if it is new. Without a privileged intent, the bot has no other way to learn it."""
        user = interaction.user
        who, called = hash((interaction.guild_id, user.id)), hash((user.display_name, user.name))
        if self._names_seen.get(who) != called:
            self._names_seen[who] = called
            await self._save_name(user)

    @command()
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["all", "season", "month", "week"] | None = None,
        by: Literal["fools", "rate", "skill", "solo", "puzzle"] | None = None,
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        await self._save_name(interaction.user)
        public = interaction.user.id not in await self.store.servers.restricted(guild_of(interaction), Restriction.HIDE)
        if by == "puzzle":
            solvers = await self._puzzle_board(interaction, (await self._public_display(interaction)).words)
            await self.reply(interaction, solvers, public=public)
            return
        board = BoardChoice(Period.SEASON if season else Period(period or Period.ALL), season=season or 0)
        if by is None:
            board = await self._first_tab(interaction, board)
        else:
            board = board._replace(solo=True) if by == "solo" else board._replace(measure=Measure(by))
        found, display = await self._read(interaction, board), await self._public_display(interaction)
        screen = board_screen.screen(display.words, board, found, _named(interaction.user))
        await self.reply(interaction, screen, public=public)

    @tap("board", "boards")
    async def turn(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Show another board or page. Only a private one is changed in place, so nobody changes another's view."""
        on_board, user = fields.verb == "boards", interaction.user
        await self._save_name(user)
        board = BoardChoice.tapped(fields) if on_board else await self._first_tab(interaction, BoardChoice())
        found = await self._read(interaction, board)
        screen = board_screen.screen(self.words(interaction), board, found, _named(user))
        await (self.show if on_board else self.reply)(interaction, screen)

    @command()
    async def stats(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        caller, whose = interaction.user, member or interaction.user
        other = whose.id != caller.id
        await asyncio.gather(*map(self._save_name, {caller, whose}))
        hidden = await self.store.servers.restricted(guild_of(interaction), Restriction.HIDE)
        if other and whose.id in hidden:
            raise Refused(Refusal.STATS_HIDDEN)
        found = await self.store.boards.stats(guild_of(interaction), whose.id, caller.id if other else None)
        found = _not_naming(hidden, found)
        display = await self._public_display(interaction)
        screen = stats_screen.screen(display, found, _named(whose), _named(caller) if other else None)
        await self.reply(interaction, screen, public=caller.id not in hidden)

    async def _save_name(self, user: discord.User | discord.Member) -> None:
        if isinstance(user, discord.Member):
            try:
                await self.store.boards.rename(user.guild.id, Player(user.id, user.display_name, username=user.name))
            except StorageError as error:
                log.warning("Server %s: a member's new name was not saved: %s", user.guild.id, error)

    async def _public_display(self, interaction: discord.Interaction) -> Display:
        server = await self.store.servers.settings(guild_of(interaction))
        return self.sender.shared_display(interaction)._replace(words=Translator(public_language(interaction, server)))

    async def _first_tab(self, interaction: discord.Interaction, board: BoardChoice) -> BoardChoice:
        """Return the board to open on: the solo one while only that has anyone on it."""
        solo = board._replace(solo=True)
        if (await self._read(interaction, board)).total or not (await self._read(interaction, solo)).total:
            return board
        return solo

    async def _read(self, interaction: discord.Interaction, board: BoardChoice) -> BoardPage:
        return await self.store.boards.page(
            guild_of(interaction),
            self.clock.now(),
            period=board.period,
            measure=board.measure,
            solo=board.solo,
            season=board.season or None,
            page=board.page,
            caller=interaction.user.id,
        )


def _not_naming(hidden: list[int], stats: MemberStats) -> MemberStats:
    if stats.nemesis and stats.nemesis.user in hidden:
        stats = replace(stats, nemesis=replace(stats.nemesis, user=None, name="", username=""))
    if stats.partner and stats.partner.user in hidden:
        stats = replace(stats, partner=replace(stats.partner, user=None, name="", username=""))
    return stats


def _named(user: discord.User | discord.Member) -> NamedUser:
    return NamedUser(user.id, user.display_name, user.name)
