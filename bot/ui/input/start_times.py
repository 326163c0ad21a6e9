"""Reads a night's start from what its organiser typed or picked. Times of day are in the server's zone."""

import re
from collections.abc import Collection, Iterator
from contextlib import suppress
from datetime import date, datetime, time, timedelta, tzinfo
from typing import NamedTuple

from babel.dates import format_date

from bot.storage import zone_of
from bot.ui.input import time_zones
from bot.ui.input.start_words import MONTHS, WEEKDAYS, versions
from bot.ui.translator import Translator, locale_of

_DAYS_AHEAD = 14  # far enough for both meanings of "next Friday"
_HOUR = 3600
_JUST_PASSED = 600  # seconds in which 20:00 may well not mean tomorrow
_NAMED_DAYS = {"today": 0, "tomorrow": 1, "overmorrow": 2}
_PARTS = {  # of the day, with the hours that each can mean
    "am": range(12),
    "pm": range(12, 24),
    "morning": range(13),
    "noon": range(11, 15),
    "afternoon": range(11, 20),
    "evening": (*range(16, 24), *range(5)),
    "night": (*range(18, 24), *range(6)),
    "midnight": (0,),
}
_USUAL_HOURS = {"morning": (9, 10, 11), "afternoon": (14, 15, 16), "evening": (19, 20, 21), "night": (20, 21, 22)}
_SPAN = re.compile(r"(?:(\d\d?(?:\.5)?)? ?(hours) ?)?(?:(\d{1,3})(?(2)(?: minutes)?| minutes))?")
_CLOCK = re.compile(
    r"(?:(\d\d?)(?: minutes)? (past|to) )?(\d\d?)(?:(?:[:. ]|-(?=[03]0|45)| hours )?(\d\d))?\.?(?: hours| minutes)?"
)
_LATER = re.compile(r"\b(in )?(?P<count>\d\d? )?(?P<unit>days|weeks)(?: (?P<after>from|in)\b|(?(1)|(?!)))")
_DAY, _MONTH = r"(?P<day>\d\d?)", f"(?P<month>{'|'.join(MONTHS)})"
_DATES = (
    rf"(?P<year>\d{{4}})[-./](?P<month>\d\d?)[-./]{_DAY}",
    rf"(?<!at ){_DAY}[-./](?P<month>\d\d?)(?:[-./](?P<year>\d\d|\d{{4}}))?\.?",
    rf"(?P<month>\d\d?)/{_DAY}(?:/(?P<year>\d\d|\d{{4}}))?",
    rf"(?<!at ){_DAY}(?:\.| th)? {_MONTH}(?: (?P<year>20[2-9]\d)(?= ))?",
    rf"(?<!^\d )(?<!^\d\d ){_MONTH} {_DAY}(?: th)?(?: (?P<year>20[2-9]\d)(?= ))?",
    rf"{_DAY}(?:\.| th|(?= \d\d?:\d\d$))",
)


class StartMatches(NamedTuple):
    """The starts that a typed text can mean."""

    starts: list[float]  # those that it can mean and that can be booked, the soonest first
    sure: bool = False  # there is one, and nothing else can have been meant


def read(typed: str, now: float, zone: tzinfo, words: Translator, begun: Collection[float] = ()) -> StartMatches:
    """Find every start that a text can mean. None is in the past, unless it is that of a night which has `begun`."""
    exact = bool(re.search(r"·|\d{4}-", typed))  # a suggestion, whose time is on the 24-hour clock
    typed, zone = _with_zone(typed.replace(f"· {zone}", ""), zone)
    here = datetime.fromtimestamp(now, zone)
    twelve = not exact and "h" in locale_of(words.language).time_formats["short"].pattern
    series = [each for text in versions(typed, words.language) for each in _series(text, here, twelve)]
    if stamp := re.fullmatch(r"\s*<t:(\d{1,11})(?::\w)?>\s*", typed):
        series = [([float(stamp[1])], True)]
    found, sure = set(), True
    lately = max(now - _JUST_PASSED, datetime.combine(here, time(), zone).timestamp())
    for instants, said in (each for each in series if each[0]):
        found |= {each for each in instants if each in begun}
        found |= set([each for each in instants if each > now][:1])
        sure &= said and not (len(instants) > 1 and any(lately <= each <= now for each in instants))
    if under_way := [each for each in found if now - _HOUR <= each <= now]:
        return StartMatches([max(under_way)], sure=True)
    starts = sorted(each for each in found if each <= (here + timedelta(_DAYS_AHEAD)).timestamp())
    return StartMatches(starts, sure and len(starts) == len(found) == 1)


def label(start: float, zone: tzinfo, words: Translator) -> str:
    """Write a start for people, in a form that `read` accepts.

    Discord sends a suggestion's label in place of its value when the command is edited after the pick.
    """
    at = datetime.fromtimestamp(start, zone)
    return f"{format_date(at, 'EEE d MMM', locale_of(words.language))} · {at:%H:%M} · {_offset_if_needed(at) or zone}"


def value(start: float, zone: tzinfo) -> str:
    """Write a start as a suggestion's value, which is the same in every language."""
    at = datetime.fromtimestamp(start, zone)
    return f"{at:%Y-%m-%d %H:%M} {_offset_if_needed(at)}".strip()


def weeks_after(starts: float, now: float, zone: tzinfo) -> float:
    """Move a start on by whole weeks, at least one, until it is in the future. It keeps its time of day."""
    start = datetime.fromtimestamp(starts, zone) + timedelta(weeks=1)
    while start.timestamp() <= now:
        start += timedelta(weeks=1)
    return start.timestamp()


def _offset_if_needed(at: datetime) -> str:
    """Return the UTC offset if this hour comes twice because the clocks go back, and otherwise nothing."""
    return f"UTC{at:%z}" if at.replace(fold=0).utcoffset() != at.replace(fold=1).utcoffset() else ""


def _with_zone(typed: str, usual: tzinfo) -> tuple[str, tzinfo]:
    """Split off the zone that a text such as "8pm EST" ends in. Without one, the zone is the `usual`."""
    rest, _, last = typed.strip().rpartition(" ")
    zone = time_zones.abbreviated(last) if last[:1].isalpha() else None
    return (rest, zone_of(zone)) if zone else (typed, usual)


def _series(text: str, now: datetime, twelve: bool) -> Iterator[tuple[list[float], bool]]:
    """Yield, for each way to read the text, the instants that fit in order, and whether it gave a time of day."""
    text = _without(text, "nothing")
    span = _SPAN.fullmatch(_without(text, "in"))
    if span and span[0] and ("in" in text.split() or float(span[1] or 0) <= 12):
        minutes = 60 * float(span[1] or bool(span[2])) + int(span[3] or 0)
        yield [60.0 * round(now.timestamp() / 60 + minutes)], True
    for days, rest in _days(text, now.date()):
        for later, at, said in _times(_without(rest, "at").replace("oclock", "hours"), twelve):
            for fold in (0, 1):  # they differ where the clocks change
                starts = (datetime.combine(day + timedelta(later), at, now.tzinfo) for day in days)
                yield [start.replace(fold=fold).timestamp() for start in starts], said
        if not text:  # nothing has been typed yet
            for ahead in range(1, 8):
                yield from _series(f"in {ahead} days", now, twelve)


def _days(text: str, today: date) -> Iterator[tuple[list[date], str]]:
    """Yield, for each way to read the text, the days that fit in order, and the rest of the text."""
    words = text.split()
    weekdays = {WEEKDAYS.index(word) for word in words if word in WEEKDAYS}
    aheads = {_NAMED_DAYS[word] for word in words if word in _NAMED_DAYS}
    monday = 7 - today.weekday()
    spans = [range(-1, 9)]
    if found := _LATER.search(text):
        later = int(found["count"] or 1) * (7 if found["unit"] == "weeks" else 1)
        text, counted_on = text.replace(found[0], ""), found["after"] == "from"
        if weekdays and not aheads and (counted_on or found["unit"] == "weeks"):
            # "A week from Friday", said on a Friday, may count from the next. "In a week" may go by the calendar.
            other = later + 1 if counted_on else later + monday - 7
            spans = [range(later, later + 7), range(other, other + 7)]
        else:
            aheads = {later + ahead for ahead in aheads or {0}}
    text = _without(text, *WEEKDAYS, *_NAMED_DAYS, "next", "nextweek", "from")
    if found and {"next", "nextweek"}.intersection(words):
        spans = []  # too far ahead to book
    elif "nextweek" in words:
        spans = [range(monday, monday + 7)] if weekdays else []
    elif "next" in words:  # the first to come, or the one in the week after this, which for some begins on Sunday
        second = monday if monday > 1 else 7
        spans = [range(1, 8), range(second, second + 7)] if weekdays else []

    def fitting(days: list[date]) -> list[date]:
        return [day for day in days if weekdays <= {day.weekday()} and aheads <= {(day - today).days}]

    for span in spans:
        yield fitting([today + timedelta(ahead) for ahead in aheads or span]), text
    for pattern in _DATES:
        for found in re.finditer(rf"(?<!\S)(?=({pattern})(?!\S))", text):
            yield fitting(_dated(found.groupdict(), today)), f"{text[: found.start()]} {text[found.end(1) :]}"


def _dated(fields: dict[str, str], today: date) -> list[date]:
    """Return the first date from yesterday on that has these fields, in a list that is empty if none has."""
    month, year = fields.get("month"), fields.get("year")
    months = range(1, 13) if month is None else [MONTHS.index(month) + 1 if month in MONTHS else int(month)]
    years = [int(year) % 100 + 2000] if year else [today.year - 1, today.year, today.year + 1]
    days = []
    for each in ((year, month) for year in years for month in months):
        with suppress(ValueError):
            days.append(date(*each, int(fields["day"])))
    return [day for day in days if day >= today - timedelta(1)][:1]


def _times(text: str, twelve: bool) -> Iterator[tuple[int, time, bool]]:
    """Yield each time that the text can mean: how many days later, the time of day, and whether that was given.

    With a `twelve`-hour clock, 10:30 can be in the evening. On any clock 8 and 8:30 can, and 08:30 cannot.
    """
    parts = {word for word in text.split() if word in _PARTS}
    text = _without(text, *_PARTS) or ("12" if parts & {"noon", "midnight"} else "")
    if not text:
        for part in (parts or {"evening"}) & _USUAL_HOURS.keys():
            yield from ((0, time(hour), False) for hour in _USUAL_HOURS[part])
    found = _CLOCK.fullmatch(text)
    if not found or int(found[3]) > 24 or max(int(found[1] or 0), int(found[4] or 0)) > 59:
        return
    written, minutes = int(found[3]), int(found[4] or 0) + int(found[1] or 0) * (-1 if found[2] == "to" else 1)
    plain = found[3][0] == "0" or (found[4] and written >= (12 if twelve else 10))
    hours = {written % 12, written % 12 + 12} if 1 <= written <= 12 and (parts or not plain) else {written}
    for hour in hours:
        if all(hour % 24 in _PARTS[part] for part in parts):
            later, minute = divmod(60 * hour + minutes, 24 * 60)
            small_hours = hour < 6 and (parts & {"evening", "night", "midnight"} or (written == 12 and not parts))
            for shift in (0, 1) if small_hours else (0,):  # one on Friday night is on Saturday, or may be
                yield later + shift, time(*divmod(minute, 60)), True


def _without(text: str, *unwanted: str) -> str:
    return " ".join(word for word in text.split() if word not in unwanted)
