"""`/durak puzzle`: the daily puzzle. The scored try is saved move by move, and any other lives in its buttons' ids."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, date, datetime, timedelta
from typing import Any, TypeVar

import discord
from cachetools import LRUCache, cached

from bot.delivery.transport.errors import FAULTS
from bot.delivery.transport.sender import Draw
from bot.practice.daily import DailyPuzzle, ImpossibleChoice
from bot.practice.session import PracticeGame
from bot.runtime.refusals import Refusal, Refused
from bot.storage import Player
from bot.ui.ids import IdFields
from bot.ui.screens.practice import position, puzzle
from bot.ui.screens.practice.position import PositionTap
from bot.ui.translator import Translator
from cogs.base import Cog, Services, command, guild_of, is_private, public_language, tap

T = TypeVar("T")
_DAY = timedelta(1)
_DAYS_KEPT = 4


class PuzzleCog(Cog):
    """Plays the daily puzzle. Its searches run in a thread of their own."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._thread = ThreadPoolExecutor(1, "puzzle")
        self._daily = cached(LRUCache(_DAYS_KEPT))(DailyPuzzle)  # used only in that thread

    async def cog_unload(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)

    @command("puzzle")
    async def today(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, self._open(interaction))

    @tap(puzzle.ROUTE)
    async def open(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open today's puzzle or, if the button names a day, the try that midnight cut short."""
        day = await self._day(interaction, fields) if fields else None
        work = self._resume(interaction, day, PositionTap()) if day else self._open(interaction)
        await self._answer(interaction, work)

    @tap(*(f"{verb}:{puzzle.ROUTE}" for verb in position.VERBS))
    async def play(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self._answer(interaction, self._play(interaction, fields))

    @tap("puzzle-again")
    async def again(self, interaction: discord.Interaction, fields: IdFields) -> None:
        day = await self._day(interaction, fields)
        await self._answer(interaction, self._unscored(interaction, day, "", PositionTap()))

    @tap("puzzle-why", "puzzle-solution")
    async def explain(self, interaction: discord.Interaction, fields: IdFields) -> None:
        day, choices = await self._day(interaction, fields), fields.read(str)
        solution = fields.verb == "puzzle-solution"

        async def work() -> Draw:
            if await self._at_stake(interaction, day):
                return await self._resume(interaction, day, PositionTap())
            if (found := await self._search(day, lambda daily: daily.lesson(choices))) is None:
                raise Refused(Refusal.UNKNOWN_BUTTON)
            return lambda: puzzle.lesson(self.display(interaction), day, choices, found, solution=solution)

        await self._answer(interaction, work())

    @tap("puzzle-share")
    async def share(self, interaction: discord.Interaction, fields: IdFields) -> None:
        guild, user, stored = guild_of(interaction), interaction.user, self.store.puzzles
        day = await self._day(interaction, fields)
        found = (await stored.tries(user.id, day)).get(day)
        if found is None or found.solved is None:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        words = Translator(public_language(interaction, await self.store.servers.settings(guild)))
        screen = puzzle.shared(words, user.display_name, day, found.solved, found.run)
        if (last := await stored.share(guild, user.id, day)) >= day.toordinal():
            await self.say(interaction, "puzzle-shared.already" if last == day.toordinal() else "puzzle-shared.later")
            return
        try:
            await self.reply(interaction, screen, public=True)
        except FAULTS:
            await stored.unshare(guild, user.id, day, last)
            raise

    async def _open(self, interaction: discord.Interaction) -> Draw:
        user, today = interaction.user, self._today()
        await self.store.puzzles.open(guild_of(interaction), Player(user.id, user.display_name, None, user.name), today)
        return await self._resume(interaction, today, PositionTap())

    async def _play(self, interaction: discord.Interaction, fields: IdFields) -> Draw:
        """Play the tapped move. A tap on a position that the scored try has left only shows where the try stands."""
        day, scored, choices = await self._day(interaction, fields), bool(fields.number()), fields.read(str)
        line = await self._line(day, choices)
        tapped, after = PositionTap.read(fields, line.seat), choices
        if move := tapped.move:
            if move not in line.game.legal(line.seat):
                raise Refused(Refusal.UNKNOWN_BUTTON)
            after += await self._search(day, lambda daily: daily.choice(move))
        if not scored:
            return await self._unscored(interaction, day, after, tapped)
        if day < self._today() - _DAY:
            return await self._unscored(interaction, day, after, tapped, lapsed=True)
        if move:
            outcome = puzzle.solved(await self._line(day, after))
            await self.store.puzzles.play(interaction.user.id, day, after, outcome, self.clock.now())
        return await self._resume(interaction, day, tapped)

    async def _resume(self, interaction: discord.Interaction, day: date, tapped: PositionTap) -> Draw:
        """Show the scored try as it is stored. Someone who has erased it gets today's ending afresh."""
        today = self._today()
        tries = await self.store.puzzles.tries(interaction.user.id, min(day, today - _DAY))
        if (found := tries.get(day)) is None:
            return await self._open(interaction)
        if day < today - _DAY and found.solved is None:
            return await self._unscored(interaction, day, found.choices, tapped, lapsed=True)
        yesterday = tries.get(today - _DAY)
        attempt = puzzle.Attempt(
            day=day,
            choices=found.choices,
            line=await self._line(day, found.choices),
            scored=True,
            today=today,
            streak=await self.store.puzzles.streak(interaction.user.id, today) if found.solved else 0,
            unfinished=day == today and yesterday is not None and yesterday.solved is None,
        )
        return lambda: puzzle.screen(self.display(interaction), attempt, tapped)

    async def _unscored(
        self, interaction: discord.Interaction, day: date, choices: str, tapped: PositionTap, *, lapsed: bool = False
    ) -> Draw:
        if await self._at_stake(interaction, day):
            return await self._resume(interaction, day, PositionTap())
        line = await self._line(day, choices)
        attempt = puzzle.Attempt(day, choices, line, scored=False, today=self._today(), streak=0, lapsed=lapsed)
        return lambda: puzzle.screen(self.display(interaction), attempt, tapped)

    async def _at_stake(self, interaction: discord.Interaction, day: date) -> bool:
        """Say whether the day's scored try is still to be played, in which case nothing else of it may be shown."""
        found, today = (await self.store.puzzles.tries(interaction.user.id, day)).get(day), self._today()
        return day == today if found is None else found.solved is None and day >= today - _DAY

    async def _line(self, day: date, choices: str) -> PracticeGame:
        return await self._search(day, lambda daily: daily.line(choices))

    async def _search(self, day: date, ask: Callable[[DailyPuzzle], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, lambda: ask(self._daily(day)))
        except ImpossibleChoice:
            raise Refused(Refusal.UNKNOWN_BUTTON) from None

    async def _answer(self, interaction: discord.Interaction, work: Coroutine[Any, Any, Draw]) -> None:
        """Answer with the work's screen. The work is slow for the first to ask on a day, whose ending is then made."""
        draw = await self.sender.defer_if_slow(interaction, work, in_place=is_private(interaction))
        await self.sender.update(interaction, draw)

    def _today(self) -> date:
        return datetime.fromtimestamp(self.clock.now(), UTC).date()

    async def _day(self, interaction: discord.Interaction, fields: IdFields) -> date:
        """Read a button's day. An old one is only for those who opened it, since making it holds everyone's thread."""
        if not 1 <= (number := fields.number()) <= self._today().toordinal():
            raise Refused(Refusal.UNKNOWN_BUTTON)
        day = date.fromordinal(number)
        if day < self._today() - _DAY and day not in await self.store.puzzles.tries(interaction.user.id, day):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        return day
