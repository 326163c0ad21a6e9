"""`/durak puzzle`: the daily puzzle. A scored try is saved move by move, and any other lives in its buttons' ids."""

import asyncio
from collections.abc import Callable, Coroutine
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from typing import Any, TypeVar

import discord
from cachetools import LRUCache, cached

from bot.delivery.transport import places
from bot.delivery.transport.errors import FAULTS
from bot.delivery.transport.sender import Draw
from bot.practice.daily import DailyPuzzle, ImpossibleChoice
from bot.practice.puzzle import EXTRA_GRADES, EXTRAS, TRIES, Extra
from bot.practice.session import PracticeGame
from bot.runtime.refusals import Refusal, Refused
from bot.storage import Player, zone_of
from bot.storage.boards.periods import date_in
from bot.storage.puzzle_streaks import Streak
from bot.storage.puzzles import PuzzleTry
from bot.ui.ids import IdFields
from bot.ui.screens.practice import position, puzzle
from bot.ui.screens.practice.position import PositionTap
from cogs.base import Cog, Services, command, guild_of, is_private, public_language, tap

T = TypeVar("T")
_DAY = timedelta(1)
_DAYS_KEPT, _EXTRAS_KEPT, _PEOPLE_KEPT = 6, 24, 10_000


class _Searcher:
    """Runs searches in one thread, and keeps the puzzles that were searched last."""

    def __init__(self, kept: int) -> None:
        self._thread = ThreadPoolExecutor(1, "puzzle")
        self._puzzle = cached(LRUCache(kept))(DailyPuzzle)  # used only in that thread

    async def ask(self, which: date | Extra, question: Callable[[DailyPuzzle], T]) -> T:
        try:
            return await asyncio.get_running_loop().run_in_executor(self._thread, lambda: question(self._puzzle(which)))
        except ImpossibleChoice:
            raise Refused(Refusal.UNKNOWN_BUTTON) from None

    def close(self) -> None:
        self._thread.shutdown(wait=False, cancel_futures=True)


class PuzzleCog(Cog):
    """Plays the daily puzzle and the extra ones. Each kind has its own thread, so the daily one waits for no extra."""

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._dailies, self._extras = _Searcher(_DAYS_KEPT), _Searcher(_EXTRAS_KEPT)
        self._last_slots: LRUCache[tuple[int, str], int] = LRUCache(_PEOPLE_KEPT)  # by person and difficulty

    async def cog_unload(self) -> None:
        self._dailies.close()
        self._extras.close()

    @command("puzzle")
    async def today(self, interaction: discord.Interaction) -> None:
        await self._answer(interaction, self._open(interaction))

    @tap(puzzle.ROUTE)
    async def open(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open today's puzzle or, if the button names a day, the one that midnight cut short."""
        day = await self._day(interaction, fields.number()) if fields else None
        work = self._resume(interaction, day, PositionTap()) if day else self._open(interaction)
        await self._answer(interaction, work)

    @tap(*(f"{verb}:{puzzle.ROUTE}" for verb in position.VERBS))
    async def play(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if which := await self._which(interaction, fields):
            await self._answer(interaction, self._play(interaction, which, fields))

    @tap("puzzle-again")
    async def again(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if which := await self._which(interaction, fields):
            await self._answer(interaction, self._again(interaction, which))

    @tap("puzzle-why", "puzzle-solution")
    async def explain(self, interaction: discord.Interaction, fields: IdFields) -> None:
        if which := await self._which(interaction, fields):
            solution = fields.verb == "puzzle-solution"
            await self._answer(interaction, self._explain(interaction, which, fields.read(str), solution=solution))

    @tap("puzzle-another")
    async def another(self, interaction: discord.Interaction, fields: IdFields) -> None:
        await self.show(interaction, puzzle.another(self.words(interaction)))

    @tap("puzzle-extra")
    async def extra(self, interaction: discord.Interaction, fields: IdFields) -> None:
        """Open the person's next extra puzzle of a difficulty. The clock picks their first."""
        if (difficulty := fields.read(str)) not in EXTRA_GRADES:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        key, now = (interaction.user.id, difficulty), self.clock.now()
        slot = self._last_slots[key] = (self._last_slots.get(key, int(now)) + 1) % EXTRAS
        which = Extra(difficulty, date_in("UTC", now), slot)
        await self._answer(interaction, self._unscored(interaction, which, "", PositionTap()))

    @tap("puzzle-share")
    async def share(self, interaction: discord.Interaction, fields: IdFields) -> None:
        guild, user, stored = guild_of(interaction), interaction.user, self.store.puzzles
        day = await self._day(interaction, fields.number())
        if (found := await self._stored(interaction, day)) is None or _at_stake(found):
            raise Refused(Refusal.UNKNOWN_BUTTON)
        language = public_language(interaction, await self.store.servers.settings(guild))
        words = self.words(interaction)._replace(language=language)
        screen = puzzle.shared(words, user.display_name, day, found)
        if (last := await stored.share(guild, user.id, day)) >= day.toordinal():
            await self.say(interaction, "puzzle-shared.already" if last == day.toordinal() else "puzzle-shared.later")
            return
        try:
            await self.reply(interaction, screen, public=True)
        except FAULTS:
            await stored.unshare(guild, user.id, day, last)
            raise

    async def _open(self, interaction: discord.Interaction) -> Draw:
        user, today = interaction.user, await self._today(interaction)
        player = Player(user.id, user.display_name, None, user.name)
        without_bot_at = None if places.place_of(interaction).has_bot else self.clock.now()
        await self.store.puzzles.open(guild_of(interaction), player, today, without_bot_at)
        return await self._resume(interaction, today, PositionTap())

    async def _play(self, interaction: discord.Interaction, which: date | Extra, fields: IdFields) -> Draw:
        """Play the tapped move. A tap on a position that the scored tries have left only shows where they stand."""
        number, choices = fields.number(), fields.read(str)  # an unscored try's number is 0
        line = await self._line(which, choices)
        tapped, choice = PositionTap.read(fields, line.seat), ""
        if move := tapped.move:
            if move not in line.game.legal(line.seat):
                raise Refused(Refusal.UNKNOWN_BUTTON)
            choice = await self._search(which, lambda daily: daily.choice(move))
        if isinstance(which, Extra) or not number:
            return await self._unscored(interaction, which, choices + choice, tapped)
        found = await self._stored(interaction, which)
        if choice and found and (found.number, found.latest) == (number, choices):
            if found.solved is not None:
                return await self._unscored(interaction, which, choices + choice, tapped, lapsed=True)
            won = puzzle.solved(await self._line(which, choices + choice))
            outcome = won if won or number == TRIES else None
            await self.store.puzzles.play(interaction.user.id, which, found.choices + choice, outcome, self.clock.now())
        return await self._resume(interaction, which, tapped)

    async def _again(self, interaction: discord.Interaction, which: date | Extra) -> Draw:
        """Begin the next scored try if the last has missed and one is left, or else an unscored one."""
        if isinstance(which, date):
            found = await self._stored(interaction, which)
            if found and _at_stake(found) and (await self._line(which, found.latest)).over:
                await self.store.puzzles.try_again(interaction.user.id, which, found, self.clock.now())
        return await self._unscored(interaction, which, "", PositionTap())

    async def _explain(
        self, interaction: discord.Interaction, which: date | Extra, choices: str, *, solution: bool
    ) -> Draw:
        if isinstance(which, date) and _at_stake(await self._stored(interaction, which)):
            return await self._resume(interaction, which, PositionTap())
        if (found := await self._search(which, lambda daily: daily.lesson(choices))) is None:
            raise Refused(Refusal.UNKNOWN_BUTTON)
        return lambda: puzzle.lesson(self.display(interaction), which, choices, found, solution=solution)

    async def _resume(self, interaction: discord.Interaction, day: date, tapped: PositionTap) -> Draw:
        """Show the scored try as it is stored. Someone who has none on that day gets today's puzzle."""
        if (found := await self._stored(interaction, day)) is None:
            return await self._open(interaction)
        line = await self._line(day, found.latest)
        if not (_at_stake(found) or line.over):
            return await self._unscored(interaction, day, found.latest, tapped, lapsed=True)
        zone = await self._zone(interaction)
        today = date_in(zone, self.clock.now())
        yesterday = await self._stored(interaction, today - _DAY)
        streak = await self.store.puzzles.streak(interaction.user.id, today) if line.over else Streak()
        failed = found.solved is False and not streak.days
        lost = failed and (await self.store.puzzles.streak(interaction.user.id, day - _DAY)).days > 0
        unfinished = day == today and bool(yesterday and _at_stake(yesterday))
        scoring = puzzle.Scoring(today, zone_of(zone), streak, unfinished, lost)
        attempt = puzzle.Attempt(day, found.latest, line, found, scoring)
        return lambda: puzzle.screen(self.display(interaction), attempt, tapped)

    async def _unscored(
        self,
        interaction: discord.Interaction,
        which: date | Extra,
        choices: str,
        tapped: PositionTap,
        *,
        lapsed: bool = False,
    ) -> Draw:
        """Show a try that does not count or, while a day can still be scored, the one that does."""
        found = None
        if isinstance(which, date) and _at_stake(found := await self._stored(interaction, which)):
            return await self._resume(interaction, which, PositionTap())
        attempt = puzzle.Attempt(which, choices, await self._line(which, choices), found, lapsed=lapsed)
        return lambda: puzzle.screen(self.display(interaction), attempt, tapped)

    async def _stored(self, interaction: discord.Interaction, day: date) -> PuzzleTry | None:
        return (await self.store.puzzles.tries(interaction.user.id, day)).get(day)

    async def _line(self, which: date | Extra, choices: str) -> PracticeGame:
        return await self._search(which, lambda daily: daily.line(choices))

    async def _search(self, which: date | Extra, question: Callable[[DailyPuzzle], T]) -> T:
        return await (self._extras if isinstance(which, Extra) else self._dailies).ask(which, question)

    async def _answer(self, interaction: discord.Interaction, work: Coroutine[Any, Any, Draw]) -> None:
        """Answer with the work's screen. The work is slow for the first to ask for a puzzle, which is then made."""
        draw = await self.sender.defer_if_slow(interaction, work, in_place=is_private(interaction))
        await self.sender.update(interaction, draw)

    async def _zone(self, interaction: discord.Interaction) -> str:
        return (await self.store.servers.settings(guild_of(interaction))).time_zone

    async def _today(self, interaction: discord.Interaction) -> date:
        return date_in(await self._zone(interaction), self.clock.now())

    async def _which(self, interaction: discord.Interaction, fields: IdFields) -> date | Extra | None:
        """Read a button's puzzle. An old extra one is not made again: the tap is answered, and None returned."""
        named = fields.read(lambda text: int(text) if text.isdigit() else Extra.parse(text))
        if not isinstance(named, Extra):
            return await self._day(interaction, named)
        if (date_in("UTC", self.clock.now()) - named.day).days in (0, 1):
            return named
        await self.show(interaction, puzzle.another(self.words(interaction), gone=True))
        return None

    async def _day(self, interaction: discord.Interaction, number: int) -> date:
        """Check a button's day, and end its tries if it is older than yesterday.

        Any day but those two is only for people who opened it, since making it holds everyone's thread.
        """
        if not 1 <= number <= date.max.toordinal():
            raise Refused(Refusal.UNKNOWN_BUTTON)
        day, today = date.fromordinal(number), await self._today(interaction)
        if day not in (today, today - _DAY):
            if (found := await self._stored(interaction, day)) is None:
                raise Refused(Refusal.UNKNOWN_BUTTON)
            if day < today and _at_stake(found):
                await self.store.puzzles.lapse(interaction.user.id, day)
        return day


def _at_stake(found: PuzzleTry | None) -> bool:
    """Say whether a day might still be scored in some server, in which case nothing else of it may be shown."""
    return found is None or found.solved is None
