"""Stores where each server wants its posts, and which mornings, weeks and seasons have been posted."""

from dataclasses import dataclass, field
from datetime import date
from functools import partial

from bot.shards import Shards
from bot.storage.boards import honours, standings, yesterday
from bot.storage.boards.honours import Honours
from bot.storage.boards.rows import AdminAction, AdminEntry
from bot.storage.boards.yesterday import Yesterday
from bot.storage.drivers.base import Row, Sql
from bot.storage.feature import FeatureStore, writes
from bot.storage.journal import JournalKind
from bot.storage.servers.editions import Edition, Mornings, Subscription, Week
from bot.storage.servers.settings import log_change

_SUBSCRIBED = """SELECT guild, weekly_channel, language, weekly_language, time_zone, weekly_done, weekly_sending,
    weekly_refusal, daily_since, morning_done, morning_posted, mornings_ignored
    FROM servers WHERE weekly_channel IS NOT NULL AND left_at IS NULL"""


@dataclass(frozen=True, slots=True)
class SeasonEnd:
    """A season whose end has yet to be announced."""

    guild: int
    season: int
    channel: int  # where the admin ended it
    language: str
    sending: float | None = field(default=None, compare=False)  # when an unconfirmed post was sent


class HomeStore(FeatureStore):
    async def subscriptions(self, shards: Shards) -> list[Subscription]:
        return [_subscription(row) for row in await self._database.fetch(_SUBSCRIBED) if shards.owns(row[0])]

    async def subscription(self, guild: int) -> Subscription | None:
        return next(map(_subscription, await self._database.fetch(f"{_SUBSCRIBED} AND guild = ?", guild)), None)

    async def has_zone(self, guild: int) -> bool:
        """Say whether an admin has chosen the server's time zone, even if they chose UTC."""
        query = "SELECT 1 FROM servers WHERE guild = ? AND (zone_chosen = 1 OR time_zone <> 'UTC')"
        return bool(await self._database.fetch(query, guild))

    @writes
    async def set_channel(
        self, sql: Sql, guild: int, channel: int | None, language: str, by: int, at: float, *, daily: bool = False
    ) -> bool:
        """Set where and how often to post, and say whether that changed. The first week told is the running one."""
        zone, daily = (await standings.lock_server(sql, guild)).time_zone, daily and channel is not None
        query = "SELECT weekly_channel, weekly_done, daily_since FROM servers WHERE guild = ?"
        old, done, since = (await sql.run(query, guild))[0]
        if (channel, daily) == (old, since is not None):
            return False
        await sql.run(
            """UPDATE servers SET weekly_channel = ?, weekly_language = ?, weekly_done = ?, weekly_refusal = NULL,
            daily_since = ?, mornings_ignored = 0 WHERE guild = ?""",
            *(channel, language, done if old else max(done, Week.before(at, zone).monday.toordinal())),
            *((at if since is None else since) if daily else None, guild),
        )
        detail = {"mornings" if daily else "weekly": [old, channel]}
        await log_change(sql, guild, AdminEntry(by, at, AdminAction.SETTINGS, detail))
        return True

    @writes
    async def channel_gone(self, sql: Sql, guild: int, channel: int, at: float) -> None:
        """Turn the post off, if that was its channel."""
        await standings.lock_server(sql, guild)
        if await sql.row("SELECT 1 FROM servers WHERE guild = ? AND weekly_channel = ?", guild, channel):
            query = (
                "UPDATE servers SET weekly_channel = NULL, weekly_sending = NULL, daily_since = NULL WHERE guild = ?"
            )
            await sql.run(query, guild)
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

    async def done(self, found: Subscription, edition: Edition, posted: float | None = None) -> None:
        """Note that an edition was posted at this time, or with None that it was skipped."""
        guild, week = found.guild, (edition.week.monday if edition.week else found.done).toordinal()
        mornings = found.mornings
        if edition.day:
            mornings = mornings._replace(done=edition.day.toordinal(), posted=posted or mornings.posted)
        unanswered = int(bool(edition.day and posted))
        await self._database.execute(
            """UPDATE servers SET weekly_done = ?, weekly_sending = NULL, weekly_refusal = NULL, morning_done = ?,
            morning_posted = ?, mornings_ignored = mornings_ignored + ? WHERE guild = ?""",
            *(week, mornings.done, float(mornings.posted), unanswered, guild),
        )
        notes: list[tuple[JournalKind, int | str, object]] = [(JournalKind.WEEK, guild, week)] if edition.week else []
        if edition.day:
            notes.append((JournalKind.MORNING, guild, mornings._replace(ignored=mornings.ignored + unanswered)))
        await self._journal.note_all(notes)

    async def acted_on(self, guild: int) -> None:
        """Note that the morning posts are not being ignored."""
        query = "UPDATE servers SET mornings_ignored = 0 WHERE guild = ? AND mornings_ignored > 0"
        await self._database.execute(query, guild)

    async def played_since_last_post(self, found: Subscription) -> bool:
        return await self._database.read(partial(yesterday.anyone_played, found.guild, found.mornings.posted))

    async def of_morning(self, found: Subscription, day: date) -> Yesterday:
        return await self._database.read(partial(yesterday.before, found.guild, day, found.time_zone))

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
    guild, channel, language, admins_language, time_zone, done, sending, refusal, daily_since, *mornings = row
    place = guild, channel, language, admins_language, time_zone
    return Subscription(*place, date.fromordinal(done), sending, refusal, daily_since, Mornings(*mornings))
