"""One week of daily puzzles, made once for all tests."""

from datetime import date, timedelta
from functools import cache

from bot.practice.puzzle import puzzle_of


@cache
def pinned(weekday):
    return puzzle_of(date(2027, 2, 15) + timedelta(weekday))
