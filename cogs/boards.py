"""`/durak leaderboard` and `/durak stats`."""

from typing import Literal

import discord
from discord import app_commands

from bot.storage import BoardPage, Measure, Period
from bot.ui.ids import Fields
from bot.ui.look import Look
from bot.ui.screens import board as board_screen
from bot.ui.screens import stats as stats_screen
from bot.ui.screens.board import Board
from bot.ui.words import Words
from cogs.base import Cog, command, guild_of, public_language, tap


class Boards(Cog):
    @command()
    async def leaderboard(
        self,
        interaction: discord.Interaction,
        period: Literal["all", "season", "month", "week"] | None = None,
        by: Literal["fools", "rate", "skill", "solo"] | None = None,
        season: app_commands.Range[int, 1] | None = None,
    ) -> None:
        board = Board(Period.SEASON if season else Period(period or Period.ALL), season=season or 0)
        if by is None:
            board = await self._first_tab(interaction, board)
        else:
            board = board._replace(solo=True) if by == "solo" else board._replace(measure=Measure(by))
        found, look, user = await self._read(interaction, board), await self._for_all(interaction), interaction.user
        screen = board_screen.screen(look.words, board, found, user.id, user.display_name)
        await self.courier.reply(interaction, lambda: screen, public=True)

    @tap("board", "boards")
    async def turn(self, interaction: discord.Interaction, fields: Fields) -> None:
        """Only a private board is changed in place, so that one reader never changes another's view."""
        on_board, user = fields.verb == "boards", interaction.user
        board = Board.tapped(fields) if on_board else await self._first_tab(interaction, Board())
        found = await self._read(interaction, board)
        screen = board_screen.screen(self.look(interaction).words, board, found, user.id, user.display_name)
        answer = self.courier.update if on_board else self.courier.reply
        await answer(interaction, lambda: screen)

    @command()
    async def stats(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        caller, whose = interaction.user, member or interaction.user
        other = whose.id != caller.id
        found = await self.store.boards.stats(guild_of(interaction), whose.id, caller.id if other else None)
        look = await self._for_all(interaction)
        screen = stats_screen.screen(look, found, whose.display_name, caller.display_name if other else None)
        await self.courier.reply(interaction, lambda: screen, public=True)

    async def _for_all(self, interaction: discord.Interaction) -> Look:
        server = await self.store.servers.settings(guild_of(interaction))
        return self.look(interaction)._replace(words=Words(public_language(interaction, server)))

    async def _first_tab(self, interaction: discord.Interaction, board: Board) -> Board:
        """The solo board, while only it has anyone on it."""
        solo = board._replace(solo=True)
        if (await self._read(interaction, board)).total or not (await self._read(interaction, solo)).total:
            return board
        return solo

    async def _read(self, interaction: discord.Interaction, board: Board) -> BoardPage:
        return await self.store.boards.page(
            guild_of(interaction),
            self.hall.clock.now(),
            period=board.period,
            measure=board.measure,
            solo=board.solo,
            season=board.season or None,
            page=board.page,
            caller=interaction.user.id,
        )
