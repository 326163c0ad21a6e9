"""When a night starts, from what its organiser typed or picked. Times of day are in the server's zone."""

import re
from datetime import date, datetime, time, timedelta, tzinfo

from babel import Locale
from babel.dates import format_date

from bot.ui.words import ENGLISH, Words

_DAYS_AHEAD = 7
_EVENING = (time(19), time(20), time(21))
_TIME = re.compile(r"(?<![\d-])(\d\d?)(?:[:.](\d\d)\s*([ap]m)?|\s*([ap]m))(?![\w.])")
_HOUR = re.compile(r"(?<![\w.:-])(\d\d?):?\d?$")
_WORD = re.compile(r"[\w’'-]+")


def matching(typed: str, now: float, zone: tzinfo, words: Words) -> list[datetime]:
    """The soonest first. With no time of day, each day's evening is offered."""
    at, day_words = _read(typed, zone, words)
    today = datetime.fromtimestamp(now, zone).date()
    found = []
    for ahead in range(_DAYS_AHEAD + 1):
        day = today + timedelta(ahead)
        spellings = _spellings(day, ahead, words.language) | _spellings(day, ahead, ENGLISH)
        if all(any(_fits(word, each) for each in spellings) for word in day_words):
            found += [datetime.combine(day, each, zone) for each in ((at,) if at else _EVENING)]
    latest = datetime.fromtimestamp(now, zone) + timedelta(_DAYS_AHEAD)
    return [start for start in found if now < start.timestamp() <= latest.timestamp()]


def named(typed: str, now: float, zone: tzinfo, words: Words) -> float | None:
    """It must have a time of day. With no day, it is the next such time."""
    found = matching(typed, now, zone, words) if _read(typed, zone, words)[0] else []
    return found[0].timestamp() if found else None


def label(start: datetime, words: Words) -> str:
    """`named` reads it back, since Discord sends a suggestion's label when the command is edited after the pick."""
    return f"{format_date(start, 'EEE d MMM', _locale(words.language))} · {start:%H:%M} · {start.tzinfo}"


def weeks_after(starts: float, now: float, zone: tzinfo) -> float:
    """The same weekday and time of day a week later, or as many weeks later as puts it in the future."""
    start = datetime.fromtimestamp(starts, zone) + timedelta(weeks=1)
    while start.timestamp() <= now:
        start += timedelta(weeks=1)
    return start.timestamp()


def _read(typed: str, zone: tzinfo, words: Words) -> tuple[time | None, list[str]]:
    """The time of day, and the other words. A time that no clock shows stays among the words, and so fits no day."""
    fillers = f"{words('start-fillers')} {Words()('start-fillers')}".casefold().split()
    text = " ".join(word for word in typed.replace(f"· {zone}", "").casefold().split() if word not in fillers)
    if found := _TIME.search(text):
        hour, minute, half = int(found[1]), int(found[2] or 0), found[3] or found[4]
    elif found := _HOUR.search(text):
        hour, minute, half = int(found[1]), 0, None
    if not found or minute > 59 or hour > (12 if half else 23):
        return None, _WORD.findall(text)
    if half:
        hour = hour % 12 + (12 if half == "pm" else 0)
    return time(hour, minute), _WORD.findall(f"{text[: found.start()]} {text[found.end() :]}")


def _spellings(day: date, ahead: int, language: str) -> set[str]:
    words = Words(language)
    relative = [words("start-today"), words("start-tomorrow")][ahead : ahead + 1]
    spelled = format_date(day, "EEEE EEE d dd MMMM MMM", _locale(language))
    return {
        *_WORD.findall(
            " ".join(
                (
                    spelled,
                    *relative,
                )
            ).casefold()
        ),
        day.isoformat(),
    }


def _fits(word: str, spelling: str) -> bool:
    """A word may be unfinished, but a number may not: 2 is not the 25th."""
    return word == spelling if word.isdecimal() else spelling.startswith(word)


def _locale(language: str) -> Locale:
    return Locale.parse(language, sep="-")
