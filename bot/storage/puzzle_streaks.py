"""Counts streaks of solved puzzles. One missed day in each week, from Monday to Sunday, is forgiven.

Days here are ordinals. A solved day's row keeps the streak as it then stood, and each later day builds on that.
"""

from collections.abc import Container, Iterable
from datetime import UTC, datetime
from typing import NamedTuple

from bot.storage.drivers.base import Sql

_HOUR = 3600
_EAST, _WEST = 14 * _HOUR, -12 * _HOUR  # the zones where a date begins first and last
_SINCE = "day, forgiven, pending, failed"  # the columns of `_latest` that say whether a streak stands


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


async def current(sql: Sql, today: int, user: int) -> Streak:
    if (found := await sql.row(f"SELECT run, {_SINCE} FROM ({_latest(today, '?')}) latest", user)) is None:
        return Streak()
    return _as_of(today, await _days_off(sql), *found)


async def unbroken(sql: Sql, today: int, people: str, *values: object) -> str:
    """Return a query for the `person` and `run` of each streak that still stands. It takes the `values` of `people`.

    Many people share one last day, so each such case is judged once, and the people stay in the database.
    """
    latest, off = f"FROM ({_latest(today, people)}) latest", await _days_off(sql)
    cases = await sql.run(f"SELECT DISTINCT {_SINCE} {latest}", *values)
    standing = [str(tuple(case)) for case in cases if _as_of(today, off, 1, *case).days]
    wanted = f"({_SINCE}) IN (VALUES {', '.join(standing)})" if standing else "1 = 0"
    return f"SELECT person, run {latest} WHERE {wanted}"


def _latest(today: int, people: str) -> str:
    """Return a query for each person's last solved day. Another server may be two dates ahead."""
    theirs = "SELECT count(*) FROM puzzle_tries y WHERE y.person = t.person"
    return f"""SELECT t.person, t.day, t.run, t.forgiven,
            ({theirs} AND y.day = {today - 1} AND y.solved IS NULL) AS pending,
            ({theirs} AND y.day = {today} AND y.solved = 0) AS failed
        FROM (SELECT person, max(day) AS day FROM puzzle_tries
            WHERE person IN ({people}) AND solved = 1 AND day <= {today + 2} GROUP BY person) newest
        JOIN puzzle_tries t ON t.person = newest.person AND t.day = newest.day"""


def _as_of(today: int, off: Container[int], run: int, last: int, forgiven: int, pending: int, failed: int) -> Streak:
    """Bring a streak up to date. Today is missed only once its tries are used up, as is yesterday if it was opened."""
    return Streak(run, forgiven).after_missing(
        day for day in range(last + 1, today + failed) if day not in off and not (pending and day == today - 1)
    )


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
