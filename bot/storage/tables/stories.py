"""Chooses a finished game's story, from those of its play and of its players' earlier games."""

import json
from collections.abc import Sequence

from bot.engine import Result
from bot.storage.boards.tally import ScoredGame, ScoredSeat
from bot.storage.drivers.base import Sql
from bot.storage.servers import restrictions
from bot.storage.tables.games import COUNTS, IS_FOOL, story_from
from bot.storage.tables.rows import Ending, TableChange
from bot.stories import PastGame, Story, StoryKind, best, from_history

_RECENT = 12  # games
_GAMES_OF = f"FROM seats s JOIN results r ON r.game = s.game WHERE s.person = ? AND s.guild = ? AND {COUNTS}"
_LATEST = f"""SELECT s.number, {IS_FOOL}, s.seat = r.maker {_GAMES_OF}
    AND s.solo = ? AND s.number IS NOT NULL ORDER BY s.number DESC LIMIT ?"""
_LAST_GAME = "SELECT max(number) AS number FROM seats WHERE person = ? AND guild = ? AND solo = ? AND game <> ?"


async def choose(sql: Sql, change: TableChange, people: Sequence[ScoredSeat]) -> Story | None:
    """Pick the story of a game whose result is not stored yet. One that was called off hands on its table's last."""
    guild, outcome, true, last = change.guild, change.outcome, change.stories, change.last_story
    if outcome is None or (result := outcome.result) is None or not true:
        return Story(last) if last else None
    solo = ScoredGame(people, None, None, 0).solo
    # A practice game neither adds to a run nor ends one.
    if result.fool is not None and outcome.ending is Ending.PLAYED_OUT and not change.practice:
        true = (*true, *await _of_history(sql, guild, result, people, solo))
    return best(true, last, await _last_told(sql, change, people, solo))


async def _last_told(sql: Sql, change: TableChange, people: Sequence[ScoredSeat], solo: bool) -> StoryKind | None:
    """Return the kind of story of the latest game that any of these people finished here, at whichever table."""
    if not people:
        return None
    latest = f"SELECT max(number) FROM ({' UNION ALL '.join([_LAST_GAME] * len(people))}) AS theirs"
    values = [value for seat in people for value in (seat.person, change.guild, int(solo), change.game)]
    query = f"SELECT team_news FROM results WHERE guild = ? AND number = ({latest})"
    said = await sql.value(query, change.guild, *values)
    story = story_from(json.loads(said or "{}").get("story"))
    return story.kind if story else None


async def _of_history(sql: Sql, guild: int, result: Result, people: Sequence[ScoredSeat], solo: bool) -> list[Story]:
    """Return the stories in the past of the fools and their maker. Someone hidden from the boards has none."""
    past, never_lost = {}, []
    hidden = await restrictions.members(sql, guild, restrictions.Restriction.HIDE)
    for seat in people:
        if seat.seat in (*result.fools, result.maker) and seat.person not in hidden:
            games = past[seat.seat] = await _history(sql, guild, seat.person, solo)
            first = seat.seat in result.fools and not any(game.lost for game in games)
            if first and not await sql.row(f"SELECT 1 {_GAMES_OF} AND {IS_FOOL} LIMIT 1", seat.person, guild):
                never_lost.append(seat.seat)
    return from_history(result, past, never_lost)


async def _history(sql: Sql, guild: int, person: int, solo: bool, limit: int = _RECENT) -> list[PastGame]:
    """Read a person's latest games on one board, newest first, and all of their current run of losses or escapes."""
    rows = await sql.run(_LATEST, person, guild, int(solo), limit)
    games = [PastGame(number, bool(lost), bool(made)) for number, lost, made in rows]
    if len(games) == limit and len({game.lost for game in games}) == 1:
        return await _history(sql, guild, person, solo, limit * 8)
    return games
