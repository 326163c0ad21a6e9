"""Review: stepping through a finished game, with the coach's marks."""

import discord
from cachetools import LRUCache

from bot.ai import Verdict
from bot.delivery.transport.sender import is_answered
from bot.runtime.refusals import Refusal
from bot.storage import Author, StoredGame
from bot.ui.ids import IdFields
from bot.ui.screens.practice import review
from cogs.base import Cog, Services, is_private, tap

MOST_KEPT = 256


class ReviewCog(Cog):
    """Shows a review's pages, and keeps the coach's latest verdicts."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._verdicts: LRUCache[tuple[int, int], list[Verdict]] = LRUCache(MOST_KEPT)  # by game and seat

    @tap("review")
    async def review(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Show a bout. The first tap names none, and opens a new message so that the result stays where it is."""
        game = await self.finished_game(interaction, fields.number(), Refusal.NO_REVIEW)
        in_place = bool(fields) and is_private(interaction)
        bout = fields.number() if fields else 1
        seat = next((seat for seat, player in enumerate(game.players) if player.user == interaction.user.id), None)
        if seat is not None and (game.id, seat) not in self._verdicts:
            await (self.sender.acknowledge if in_place else self.sender.think)(interaction)
        reader = review.ReviewReader(seat, None if seat is None else await self._judged(game, seat))
        answer = self.sender.update if in_place or is_answered(interaction) else self.sender.reply
        await answer(interaction, lambda: review.screen(self.display(interaction), game, reader, bout))

    async def _judged(self, game: StoredGame, seat: int) -> list[Verdict] | None:
        verdicts = self._verdicts.get((game.id, seat))
        if verdicts is None:
            automatic = {number for number, author in enumerate(game.authors, 1) if author is not Author.PERSON}
            verdicts = await self.ai.review(game.record, seat, automatic)
        if verdicts is not None:
            self._verdicts[game.id, seat] = verdicts
        return verdicts
