"""Works out which post a server's home channel is owed, and when. Nothing here reads the database or the clock."""

from dataclasses import dataclass, field
from datetime import date, datetime, time, timedelta
from typing import NamedTuple

from bot.storage.boards.periods import bounds, date_in, zone_of
from bot.storage.boards.rows import Period

MOST_IGNORED = 3  # morning posts in a row that nobody acts on
_MORNING, _TOO_LATE = 9, 18  # hours of the server's day
_SHORTEST_GAP = 12 * 3600  # between two morning posts, which only a change of time zone can bring so close
_DAY = timedelta(1)


@dataclass(frozen=True, slots=True)
class Week:
    """A week from Monday, in a server's time zone."""

    monday: date  # names the week, so that a change of time zone cannot make it a new one
    start: int
    end: int

    @staticmethod
    def before(now: float, time_zone: str) -> "Week":
        """Return the last week that has ended."""
        start, end = bounds(Period.WEEK, bounds(Period.WEEK, now, time_zone)[0] - 1, time_zone)
        return Week(date_in(time_zone, start), start, end)

    @property
    def sunday(self) -> date:
        return self.monday + timedelta(6)


class Mornings(NamedTuple):
    """How far a server's morning posts have got."""

    done: int = 0  # the ordinal of the last date that was posted or skipped
    posted: float = 0  # when the last one was sent
    ignored: int = 0  # how many in a row nobody has been seen to act on


@dataclass(frozen=True, slots=True)
class Subscription:
    """Where a server's posts go, how often, and how far they have got."""

    guild: int
    channel: int
    language: str | None  # the server's setting
    admins_language: str
    time_zone: str
    done: date  # the Monday of the last week that was posted or skipped
    sending: float | None = None  # when an unconfirmed post was sent
    refusal: str | None = None  # Discord's reason, while it refuses the post
    daily_since: float | None = None  # when an admin asked for a post every morning; None for Mondays only
    mornings: Mornings = field(default_factory=Mornings)


class Edition(NamedTuple):
    """What one post covers: a morning, the last week, or both."""

    day: date | None
    week: Week | None


def owed(found: Subscription, now: float) -> Edition | None:
    """Return the post that is due now, if any. A week whose Monday was missed comes with the next morning."""
    last = Week.before(now, found.time_zone)
    week = last if last.monday > found.done else None
    if found.daily_since is None:
        return Edition(None, week) if week else None
    return Edition(date_in(found.time_zone, now), week) if next_due(found, now) <= now else None


def next_due(found: Subscription, now: float) -> float:
    """Return when the running week ends or, with a post every morning, the first that can still be made is due."""
    zone, mornings = found.time_zone, found.mornings
    if found.daily_since is None:
        return bounds(Period.WEEK, now, zone)[1]
    day = date_in(zone, now)
    if now >= instant(day, zone, _TOO_LATE):
        day += _DAY
    day = max(day, date.fromordinal(mornings.done + 1))
    while (due := instant(day, zone, _MORNING)) < max(found.daily_since, mornings.posted + _SHORTEST_GAP):
        day += _DAY
    return due


def instant(day: date, time_zone: str, hour: int = 0) -> float:
    return datetime.combine(day, time(hour), zone_of(time_zone)).timestamp()
