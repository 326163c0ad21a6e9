"""Stores where each server wants its weekly post, and which weeks and seasons have been posted."""

from dataclasses import dataclass, field
from datetime import date, datetime, timedelta
from functools import partial

from bot.shards import Shards
from bot.storage.boards import honours, standings
from bot.storage.boards.honours import Honours
from bot.storage.boards.periods import bounds, zone_of
from bot.storage.boards.rows import AdminAction, AdminEntry, Period
from bot.storage.drivers.base import Row, Sql
from bot.storage.feature import FeatureStore, writes
from bot.storage.journal import JournalKind
from bot.storage.servers.settings import log_change

_SUBSCRIBED = """SELECT guild, weekly_channel, language, weekly_language, time_zone, weekly_done, weekly_sending,
    weekly_refusal FROM servers WHERE weekly_channel IS NOT NULL AND left_at IS NULL"""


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
        return Week(datetime.fromtimestamp(start, zone_of(time_zone)).date(), start, end)

    @property
    def sunday(self) -> date:
        return self.monday + timedelta(6)


@dataclass(frozen=True, slots=True)
class Subscription:
    """Where a server's weekly post goes, and how far it has got."""

    guild: int
    channel: int
    language: str | None  # the server's setting
    admins_language: str
    time_zone: str
    done: date  # the Monday of the last week that was posted or skipped
    sending: float | None  # when an unconfirmed post was sent
    refusal: str | None  # Discord's reason, while it refuses the post


@dataclass(frozen=True, slots=True)
class SeasonEnd:
    """A season whose end has yet to be announced."""

    guild: int
    season: int
    channel: int  # where the admin ended it
    language: str
    sending: float | None = field(default=None, compare=False)  # when an unconfirmed post was sent


class WeeklyStore(FeatureStore):
    async def subscriptions(self, shards: Shards) -> list[Subscription]:
        return [_subscription(row) for row in await self._database.fetch(_SUBSCRIBED) if shards.owns(row[0])]

    async def subscription(self, guild: int) -> Subscription | None:
        return next(map(_subscription, await self._database.fetch(f"{_SUBSCRIBED} AND guild = ?", guild)), None)

    @writes
    async def set_channel(self, sql: Sql, guild: int, channel: int | None, language: str, by: int, at: float) -> bool:
        """Set the post's channel, and say whether it changed. The first post covers the week that is running."""
        zone = (await standings.lock_server(sql, guild)).time_zone
        old, done = (await sql.run("SELECT weekly_channel, weekly_done FROM servers WHERE guild = ?", guild))[0]
        if channel == old:
            return False
        await sql.run(
            """UPDATE servers SET weekly_channel = ?, weekly_language = ?, weekly_done = ?, weekly_refusal = NULL
            WHERE guild = ?""",
            *(channel, language, done if old else max(done, Week.before(at, zone).monday.toordinal()), guild),
        )
        await log_change(sql, guild, AdminEntry(by, at, AdminAction.SETTINGS, {"weekly": [old, channel]}))
        return True

    @writes
    async def channel_gone(self, sql: Sql, guild: int, channel: int, at: float) -> None:
        """Turn the post off, if that was its channel."""
        await standings.lock_server(sql, guild)
        if await sql.row("SELECT 1 FROM servers WHERE guild = ? AND weekly_channel = ?", guild, channel):
            await sql.run("UPDATE servers SET weekly_channel = NULL, weekly_sending = NULL WHERE guild = ?", guild)
            await log_change(sql, guild, AdminEntry(None, at, AdminAction.WEEKLY_GONE, {}))

    @writes
    async def claim(self, sql: Sql, seen: Subscription, at: float) -> bool:
        """Note that the post is about to be sent, or return False if the subscription has changed since `seen`."""
        await standings.lock_server(sql, seen.guild)
        row = await sql.row(f"{_SUBSCRIBED} AND guild = ?", seen.guild)
        if row is None or _subscription(row) != seen:
            return False
        await sql.run("UPDATE servers SET weekly_sending = ? WHERE guild = ?", at, seen.guild)
        return True

    async def not_sent(self, guild: int, refusal: str | None) -> None:
        query = "UPDATE servers SET weekly_sending = NULL, weekly_refusal = ? WHERE guild = ?"
        await self._database.execute(query, refusal, guild)

    async def done(self, guild: int, week: Week) -> None:
        query = "UPDATE servers SET weekly_done = ?, weekly_sending = NULL, weekly_refusal = NULL WHERE guild = ?"
        await self._database.execute(query, week.monday.toordinal(), guild)
        await self._journal.note(JournalKind.WEEK, guild, week.monday.toordinal())

    async def seasons_owed(self, shards: Shards) -> list[SeasonEnd]:
        query = """SELECT guild, season_owed, season_channel, season_language, season_sending FROM servers
            WHERE season_owed IS NOT NULL AND left_at IS NULL"""
        return [SeasonEnd(*row) for row in await self._database.fetch(query) if shards.owns(row[0])]

    async def season_sending(self, end: SeasonEnd, at: float | None) -> None:
        """Note that the announcement is about to be sent, or with None that Discord did not take it."""
        query = "UPDATE servers SET season_sending = ? WHERE guild = ? AND season_owed = ?"
        await self._database.execute(query, at, end.guild, end.season)

    async def season_done(self, end: SeasonEnd) -> None:
        query = """UPDATE servers SET season_owed = NULL, season_channel = NULL, season_language = NULL,
            season_sending = NULL WHERE guild = ? AND season_owed = ?"""
        await self._database.execute(query, end.guild, end.season)
        await self._journal.note(JournalKind.SEASON, end.guild, end.season)

    async def of_week(self, guild: int, week: Week) -> Honours:
        return await self._database.read(partial(honours.of_week, guild, week.start, week.end))

    async def of_season(self, guild: int, season: int) -> Honours:
        return await self._database.read(partial(honours.of_season, guild, season))


def _subscription(row: Row) -> Subscription:
    guild, channel, language, admins_language, time_zone, done, sending, refusal = row
    return Subscription(guild, channel, language, admins_language, time_zone, date.fromordinal(done), sending, refusal)
