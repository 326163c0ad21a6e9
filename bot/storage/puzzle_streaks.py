"""Counts streaks of solved puzzles. One missed day in each week, from Monday to Sunday, is forgiven.

Days here are ordinals. A solved day's row keeps the streak as it then stood, and each later day builds on that.
"""

from collections.abc import Container, Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from bot.storage.drivers.base import Sql

_HOUR = 3600
_EAST, _WEST = 14 * _HOUR, -12 * _HOUR  # the zones where a date begins first and last


class Streak(NamedTuple):
    """A run of solved puzzles."""

    days: int = 0  # those solved; a forgiven day adds nothing
    forgiven: int = 0  # the run's latest forgiven day, or 0

    def after_missing(self, missed: Iterable[int]) -> "Streak":
        forgiven = self.forgiven
        for day in missed:
            if not self.days or week_of(day) == week_of(forgiven):
                return Streak()
            forgiven = day
        return Streak(self.days, forgiven)


def week_of(day: int) -> int:
    return (day - 1) // 7  # day 1 was a Monday


async def current(sql: Sql, today: int, people: str, *values: object) -> dict[int, Streak]:
    """Return the streaks of those whom the query `people` selects. Anyone who has solved nothing is left out.

    Today is missed only once its tries are used up, and so is yesterday if it was opened.
    """
    query = f"""SELECT t.person, t.day, t.run, t.forgiven,
            (SELECT count(*) FROM puzzle_tries y WHERE y.person = t.person AND y.day = ? AND y.solved IS NULL),
            (SELECT count(*) FROM puzzle_tries y WHERE y.person = t.person AND y.day = ? AND y.solved = 0)
        FROM (SELECT person, max(day) AS day FROM puzzle_tries
            WHERE person IN ({people}) AND solved = 1 AND day <= ? GROUP BY person) latest
        JOIN puzzle_tries t ON t.person = latest.person AND t.day = latest.day"""
    found = await sql.run(query, today - 1, today, *values, today + 2)  # another server may be two dates ahead
    off = await _days_off(sql)
    return {
        person: Streak(run, forgiven).after_missing(
            day for day in range(last + 1, today + failed) if day not in off and not (pending and day == today - 1)
        )
        for person, last, run, forgiven, pending, failed in found
    }


async def count_from(sql: Sql, user: int, first: int) -> None:
    """Store the streak of a day just solved, and of any later day that was solved before it."""
    solved = "FROM puzzle_tries WHERE person = ? AND solved = 1"
    before = await sql.row(f"SELECT day, run, forgiven {solved} AND day < ? ORDER BY day DESC LIMIT 1", user, first)
    last, streak = (before[0], Streak(*before[1:])) if before else (first, Streak())
    off = await _days_off(sql)
    for day in await sql.column(f"SELECT day {solved} AND day >= ? ORDER BY day", user, first):
        streak = streak.after_missing(each for each in range(last + 1, day) if each not in off)
        last, streak = day, streak._replace(days=streak.days + 1)
        await sql.run("UPDATE puzzle_tries SET run = ?, forgiven = ? WHERE person = ? AND day = ?", *streak, user, day)


async def note_days_off(sql: Sql, now: float) -> None:
    """Record the dates that passed whole, in any time zone, since the last heartbeat. They break no streak."""
    if (heartbeat := await sql.value("SELECT max(at) FROM heartbeats")) is None:
        return
    if _day_at(now) < _day_at(heartbeat):  # the clock was wrong, and has been set back
        await sql.run("DELETE FROM days_off WHERE last_day >= ?", _day_at(now))
    elif now - heartbeat > 24 * _HOUR and await sql.row("SELECT 1 FROM puzzle_tries LIMIT 1"):
        days = _day_at(heartbeat + _WEST) + 1, _day_at(now + _EAST) - 1
        await sql.insert("days_off (first_day, last_day)", [days], "ON CONFLICT DO NOTHING")


async def _days_off(sql: Sql) -> Container[int]:
    spans = await sql.run("SELECT first_day, last_day FROM days_off")
    return {day for first, last in spans for day in range(first, last + 1)}


def _day_at(at: float) -> int:
    return datetime.fromtimestamp(at, UTC).toordinal()
