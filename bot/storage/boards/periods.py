"""Works out which boards a game counts on."""

import re
from datetime import date, datetime, time, timedelta, timezone, tzinfo
from typing import NamedTuple
from zoneinfo import ZoneInfo

from bot.storage.boards.rows import Period

_OFFSET = re.compile(r"UTC([+-])(\d\d?)(?::([0-5]\d))?")


class BoardKey(NamedTuple):
    """Identifies one of a server's boards."""

    period: Period
    era: int  # a season's number, the instant at which a month or week begins, or 0 for all time


def zone_of(time_zone: str) -> tzinfo:
    """Return the zone for a name such as Europe/Riga, or an offset such as UTC+5:30. `str` gives the text back."""
    if offset := _OFFSET.fullmatch(time_zone):
        ahead = timedelta(hours=int(offset[2]), minutes=int(offset[3] or 0))
        return timezone(ahead if offset[1] == "+" else -ahead, time_zone)
    return ZoneInfo(time_zone)


def date_in(time_zone: str, at: float) -> date:
    return datetime.fromtimestamp(at, zone_of(time_zone)).date()


def bounds(period: Period, at: float, time_zone: str) -> tuple[int, int]:
    """Return when the month or week around an instant begins, and when the next does."""
    zone = zone_of(time_zone)
    today = date_in(time_zone, at)
    if period is Period.WEEK:
        first = today - timedelta(today.weekday())
        following = first + timedelta(7)
    else:
        first = today.replace(day=1)
        following = (first + timedelta(31)).replace(day=1)
    start, end = (int(datetime.combine(day, time(), zone).timestamp()) for day in (first, following))
    return start, end


def board_of(period: Period, season: int, at: float, time_zone: str) -> BoardKey:
    if period is Period.ALL:
        return BoardKey(period, 0)
    return BoardKey(period, season if period is Period.SEASON else bounds(period, at, time_zone)[0])


def boards_of(season: int, at: float, time_zone: str) -> list[BoardKey]:
    return [board_of(period, season, at, time_zone) for period in Period]
