"""Chooses a finished game's story, from those of its play and of its players' earlier games."""

import json
from collections.abc import Sequence
from typing import NamedTuple

from bot.engine import Result
from bot.storage.boards.tally import ScoredGame, ScoredSeat
from bot.storage.drivers.base import Sql
from bot.storage.servers import restrictions
from bot.storage.tables.games import COUNTS, IS_FOOL, story_from
from bot.storage.tables.rows import Ending, Outcome
from bot.stories import PastGame, Story, StoryKind, best, from_history

_RECENT = 12  # games
_GAMES_OF = f"FROM seats s JOIN results r ON r.game = s.game WHERE s.person = ? AND s.guild = ? AND {COUNTS}"
_LATEST = f"""SELECT s.number, {IS_FOOL}, s.seat = r.maker, r.team_news {_GAMES_OF}
    AND s.solo = ? AND s.number IS NOT NULL ORDER BY s.number DESC LIMIT ?"""


class _History(NamedTuple):
    games: list[PastGame]  # newest first
    last_told: Story | None


async def choose(
    sql: Sql, guild: int, outcome: Outcome, people: Sequence[ScoredSeat], true: Sequence[Story], last: StoryKind | None
) -> Story | None:
    """Pick the story of a game whose result is not stored yet. One that was called off hands on its table's `last`."""
    result = outcome.result
    if result is None or not true:
        return Story(last) if last else None
    if result.fool is None or outcome.ending is not Ending.PLAYED_OUT:
        return best(true, last)
    of_history, told_them = await _of_history(sql, guild, result, people)
    return best([*true, *of_history], last, told_them)


async def _of_history(
    sql: Sql, guild: int, result: Result, people: Sequence[ScoredSeat]
) -> tuple[list[Story], StoryKind | None]:
    """Return the stories in the past of the fools and their maker, and the kind that they were last told.

    Someone who is hidden from the boards has no past here.
    """
    solo, past, never_lost = ScoredGame(people, None, None, 0).solo, {}, []
    told: dict[int, StoryKind] = {}  # by the game's number
    hidden = await restrictions.members(sql, guild, restrictions.Restriction.HIDE)
    for seat in people:
        if seat.seat in (*result.fools, result.maker) and seat.person not in hidden:
            games, last_told = await _history(sql, guild, seat.person, solo)
            past[seat.seat] = games
            told |= {games[0].number: last_told.kind} if last_told else {}
            first = seat.seat in result.fools and not any(game.lost for game in games)
            if first and not await sql.row(f"SELECT 1 {_GAMES_OF} AND {IS_FOOL} LIMIT 1", seat.person, guild):
                never_lost.append(seat.seat)
    return from_history(result, past, never_lost), told[max(told)] if told else None


async def _history(sql: Sql, guild: int, person: int, solo: bool, limit: int = _RECENT) -> _History:
    """Read a person's latest games on one board, and at least all of their current run of losses or of escapes."""
    rows = await sql.run(_LATEST, person, guild, int(solo), limit)
    games = [PastGame(number, bool(lost), bool(made)) for number, lost, made, _ in rows]
    if len(games) == limit and len({game.lost for game in games}) == 1:
        return await _history(sql, guild, person, solo, limit * 8)
    return _History(games, story_from(json.loads(rows[0][3] or "{}").get("story")) if rows else None)
