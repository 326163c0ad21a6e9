"""`/durak leaderboard` and `/durak stats`."""

import asyncio
import logging
from dataclasses import replace
from typing import Literal

import discord
from cachetools import LRUCache
from discord import app_commands

from bot.delivery.transport import places
from bot.runtime.refusals import Refusal, Refused
from bot.storage import BoardPage, MemberStats, Period, Player, Restriction, StorageError
from bot.storage.boards.periods import date_in
from bot.ui.components import Screen
from bot.ui.display import Display
from bot.ui.ids import IdFields
from bot.ui.names import NamedUser
from bot.ui.screens.boards import board as board_screen
from bot.ui.screens.boards import stats as stats_screen
from bot.ui.screens.boards.choice import LAST_WEEK, BoardChoice, Ranking
from cogs.base import Cog, Services, command, guild_of, public_language, tap

log = logging.getLogger(__name__)

_MOST_REMEMBERED = 50_000


class BoardsCog(Cog):
    """Shows boards and stats, and keeps the names on them up to date."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._names_seen: LRUCache[int, int] = LRUCache(_MOST_REMEMBERED)  # hashes: of a member, and of their names

    @Cog.listener()
    async def on_interaction(self, interaction: discord.Interaction) -> None:
        """Save a member's name if it is new. Without a privileged intent, the bot has no other way to learn it."""
        user = interaction.user
        who, called = hash((places.place_of(interaction).guild, user.id)), hash((user.display_name, user.name))
        if self._names_seen.get(who) != called:
            self._names_seen[who] = called
            await self._save_name(interaction, user)

    @command()
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["all", "season", "month", "week", "last-week"] | None = None,
        by: Literal["fools", "rate", "skill", "solo", "puzzle"] | None = None,
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        await self._save_name(interaction, interaction.user)
        public = interaction.user.id not in await self.store.servers.restricted(guild_of(interaction), Restriction.HIDE)
        when = str(season or period or Period.ALL)
        board = BoardChoice(Ranking(by), when) if by else await self._opening(interaction, when)
        screen = await self._draw(interaction, await self._public_display(interaction), board)
        await self.reply(interaction, screen, public=public)

    @tap("board", "puzzle-board")
    async def open(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open a board in a new private message, so that the result which was tapped stays."""
        await self._save_name(interaction, interaction.user)
        board = await self._opening(interaction, Period.ALL) if fields.verb == "board" else BoardChoice(Ranking.PUZZLE)
        await self.reply(interaction, await self._draw(interaction, self.display(interaction), board))

    @tap("boards")
    async def turn(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Show another board or page. Only a private one is changed in place, so nobody changes another's view."""
        board = BoardChoice.tapped(fields)
        await self._save_name(interaction, interaction.user)
        await self.show(interaction, await self._draw(interaction, self.display(interaction), board))

    @command()
    async def stats(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        await self._show_stats(interaction, member or interaction.user, public=True)

    @tap("stats")
    async def own_stats(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._show_stats(interaction, interaction.user, public=False)

    async def _show_stats(
        self, interaction: discord.Interaction, whose: discord.User | discord.Member, *, public: bool
    ) -> None:
        caller = interaction.user
        other = whose.id != caller.id
        await asyncio.gather(*(self._save_name(interaction, each) for each in {caller, whose}))
        hidden = await self.store.servers.restricted(guild_of(interaction), Restriction.HIDE)
        if other and whose.id in hidden:
            raise Refused(Refusal.STATS_HIDDEN)
        found = await self.store.boards.stats(guild_of(interaction), whose.id, caller.id if other else None)
        found = _not_naming(hidden, found)
        faces = whose.id, found.nemesis.user if found.nemesis else None
        display = await self._public_display(interaction) if public else self.display(interaction)
        display = await self.sender.faces.dressed(display, guild_of(interaction), faces)
        screen = stats_screen.screen(display, found, _named(whose), _named(caller) if other else None)
        await self.reply(interaction, screen, public=public and caller.id not in hidden)

    async def _save_name(self, interaction: discord.Interaction, user: discord.User | discord.Member) -> None:
        place = places.place_of(interaction)
        if isinstance(user, discord.Member) or not place.in_server:
            try:
                await self.store.boards.rename(place.guild, Player(user.id, user.display_name, username=user.name))
            except StorageError as error:
                log.warning("Server %s: a member's new name was not saved: %s", place.guild, error)

    async def _public_display(self, interaction: discord.Interaction) -> Display:
        server = await self.store.servers.settings(guild_of(interaction))
        display = self.sender.shared_display(interaction)
        return display._replace(words=display.words._replace(language=public_language(interaction, server)))

    async def _draw(self, interaction: discord.Interaction, display: Display, board: BoardChoice) -> Screen:
        user = interaction.user
        if board.what is Ranking.PUZZLE:
            today = date_in((await self.store.servers.settings(guild_of(interaction))).time_zone, self.clock.now())
            solvers = await self.store.puzzles.board(guild_of(interaction), today, user.id, board.page)
            display = await self.sender.faces.dressed(
                display, guild_of(interaction), (each.user for each in solvers.top)
            )
            return board_screen.puzzles(display, board, solvers, user.id)
        found = await self._read(interaction, board)
        display = await self.sender.faces.dressed(display, guild_of(interaction), (each.user for each in found.top))
        draw = board_screen.solo if board.what is Ranking.SOLO else board_screen.screen
        return draw(display, board, found, _named(user))

    async def _opening(self, interaction: discord.Interaction, when: str) -> BoardChoice:
        """Return the board to open on: the solo one in the bot's DM, and while only that has anyone on it."""
        board, solo = BoardChoice(Ranking.FOOLS, when), BoardChoice(Ranking.SOLO, when)
        if places.in_bot_dm(interaction):
            return solo
        if when != Period.ALL or (await self._read(interaction, board)).total:
            return board
        return solo if (await self._read(interaction, solo)).total else board

    async def _read(self, interaction: discord.Interaction, board: BoardChoice) -> BoardPage:
        board = board._replace(when=Period.ALL) if board.what is Ranking.SOLO else board
        return await self.store.boards.page(
            guild_of(interaction),
            self.clock.now(),
            period=board.period,
            measure=board.measure,
            solo=board.what is Ranking.SOLO,
            season=board.season,
            last_week=board.when == LAST_WEEK,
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
