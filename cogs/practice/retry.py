"""Try it again: playing on from a move that Review marked. Nothing is stored, so a restart ends the try."""

from dataclasses import dataclass
from zlib import crc32

import discord
from cachetools import LRUCache

from bot.ai import Level
from bot.delivery.transport.sender import is_answered
from bot.engine import view_of
from bot.practice.session import PracticeGame
from bot.runtime.refusals import Refusal, Refused
from bot.storage import StoredGame
from bot.ui.ids import IdFields
from bot.ui.screens.practice import position, retry
from bot.ui.screens.practice.position import PositionTap
from cogs.base import Cog, Services, is_private, tap

MOST_KEPT = 256
_SHOW_EVERY = 1.0  # seconds, while the computers play on among themselves


@dataclass(slots=True)
class _Try:
    line: PracticeGame
    busy: bool = False

    @property
    def stamp(self) -> int:
        """Return a number that tells this position from any other that a button was drawn for."""
        return crc32(" ".join(map(str, self.line.game.moves)).encode())


class RetryCog(Cog):
    """Plays out tries against hard computers, and keeps the latest in memory."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._tries: LRUCache[tuple[int, int], _Try] = LRUCache(MOST_KEPT)  # by game and move

    @tap(retry.ROUTE)
    async def begin(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Start a try. A tap in Review opens a new message, so that the review keeps its page."""
        game, number = await self._marked(interaction, fields)
        going = self._tries[game.id, number] = _Try(_line_before(game, number))
        answer = self.sender.update if fields else self.sender.reply
        await answer(
            interaction, lambda: retry.screen(self.display(interaction), game, number, going.line, going.stamp)
        )

    @tap(*(f"{verb}:{retry.ROUTE}" for verb in position.VERBS))
    async def play(self, interaction: discord.Interaction, fields: IdFields) -> None:
        game, number = await self._marked(interaction, fields)
        stamp, kept = fields.number(), self._tries.get((game.id, number))
        going = kept or _Try(_line_before(game, number))
        tapped = PositionTap.read(fields, going.line.seat)
        if not kept and stamp != going.stamp:
            await self.show(interaction, retry.lapsed(self.words(interaction), game, number))
            return
        if going.busy:
            await self.sender.acknowledge(interaction)
            return
        self._tries[game.id, number] = going
        current = stamp == going.stamp
        if current and tapped.move and tapped.move in going.line.game.legal():
            going.line = going.line.chosen(tapped.move)

        async def show() -> None:
            """Redraw the position, unless a try that was started over has the message now."""
            if self._tries.get((game.id, number), going) is going or not is_answered(interaction):
                line, stamp, busy, display = going.line, going.stamp, going.busy, self.display
                await self.sender.update(
                    interaction,
                    lambda: retry.screen(display(interaction), game, number, line, stamp, tapped, busy=busy),
                )

        if going.line.begun or (current and fields.verb == "wait"):
            going.busy = True
            try:
                in_place = is_private(interaction)
                while await self.sender.defer_if_slow(interaction, self._play_on(going), in_place=in_place):
                    await show()
            finally:
                going.busy = False
        await show()

    async def _play_on(self, going: _Try) -> bool:
        """Play the computers' moves for about a second, and say whether they have more to make."""
        clock = self.sender.clock
        until = clock.now() + _SHOW_EVERY
        while (seat := going.line.awaited) is not None:
            if clock.now() >= until:
                return True
            move = await self.ai.move(Level.HARD, view_of(going.line.game, seat), practice=True)
            going.line = going.line.answered(move)
        return False

    async def _marked(self, interaction: discord.Interaction, fields: IdFields) -> tuple[StoredGame, int]:
        """Read from the button a finished game, and the number of one of the reader's own moves in it."""
        game, number = await self.finished_game(interaction, fields.number(), Refusal.NO_REVIEW), fields.number()
        moves = game.record.moves
        if not 1 <= number <= len(moves) or game.players[moves[number - 1].seat].user != interaction.user.id:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        return game, number


def _line_before(game: StoredGame, number: int) -> PracticeGame:
    record = game.record
    return PracticeGame.start(record._replace(moves=record.moves[: number - 1]).replay(), record.moves[number - 1].seat)
