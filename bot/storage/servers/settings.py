"""Stores what a server's admins decide. Each change is logged with who made it, in the same transaction."""

import json
from collections.abc import AsyncIterator, Collection
from dataclasses import asdict, replace
from functools import partial
from typing import Unpack

from bot.shards import Shards
from bot.storage.boards import standings
from bot.storage.boards.periods import BoardKey, boards_of, bounds, zone_of
from bot.storage.boards.rows import AdminAction, AdminEntry, GameSummary, Period, SettingsChange
from bot.storage.drivers.base import Sql
from bot.storage.feature import FeatureStore, writes
from bot.storage.journal import JournalKind
from bot.storage.servers import purge, restrictions
from bot.storage.servers.restrictions import Restriction
from bot.storage.tables import results
from bot.storage.tables.games import summaries
from bot.storage.tables.rows import ServerSettings

_PAGE = 250


class ServerStore(FeatureStore):
    """Keeps each server's settings, seasons, voided games, restrictions and admin log."""

    async def settings(self, guild: int) -> ServerSettings:
        return await self._database.read_one(partial(_settings, guild))

    async def change(self, guild: int, by: int, at: float, **changes: Unpack[SettingsChange]) -> ServerSettings:
        """Change some settings, and return them all. An unknown time zone is a ValueError."""
        if "time_zone" in changes:
            try:
                zone_of(changes["time_zone"])
            except (LookupError, ValueError, OSError):
                raise ValueError(f"{changes['time_zone']!r} is not a time zone") from None

        async def write(sql: Sql) -> ServerSettings:
            await standings.lock_server(sql, guild)
            old = await _settings(guild, sql)
            new = replace(old, **changes)
            await sql.run(
                """UPDATE servers SET setup = ?, language = ?, time_zone = ?, channels = ?, threads = ?, fool_role = ?
                WHERE guild = ?""",
                *(new.setup, new.language, new.time_zone, json.dumps(new.channels), int(new.threads), new.fool_role),
                guild,
            )
            if "time_zone" in changes:
                await sql.run("UPDATE servers SET zone_chosen = 1 WHERE guild = ?", guild)
            before = asdict(old)
            if detail := {name: [before[name], now] for name, now in asdict(new).items() if now != before[name]}:
                await log_change(sql, guild, AdminEntry(by, at, AdminAction.SETTINGS, detail))
            if new.time_zone != old.time_zone:
                await sql.run("DELETE FROM standings WHERE guild = ? AND period IN ('month', 'week')", guild)
                last_week = bounds(Period.WEEK, at, new.time_zone)[0] - 1  # its post may be owed
                # Movement on the longer boards counts from the start of the week, which has moved too.
                boards = boards_of((await standings.server_of(sql, guild)).season, at, new.time_zone)
                await standings.ask_for_recount(sql, guild, [*boards, BoardKey(Period.WEEK, last_week)])
            return new

        try:
            return await self._database.write_slowly(write)
        finally:
            self._recounter.wake(guild)

    @writes
    async def new_season(self, sql: Sql, guild: int, by: int, at: float, announce: tuple[int, str] | None) -> int:
        """Start a season and return its number. `announce` is the channel and language for the old one's results."""
        season = (await standings.lock_server(sql, guild)).season + 1
        await sql.run("UPDATE servers SET season = ? WHERE guild = ?", season, guild)
        if announce:
            owe = """UPDATE servers SET season_owed = ?, season_channel = ?, season_language = ?,
                season_sending = NULL WHERE guild = ?"""
            await sql.run(owe, season - 1, *announce, guild)
        await log_change(sql, guild, AdminEntry(by, at, AdminAction.SEASON, {"season": season}))
        return season

    async def void(self, guild: int, number: int, by: int, at: float) -> GameSummary | None:
        """Take a game off the boards. Return None if it is void; raise NoSuchGame if it is unknown or called off."""
        return await self._set_voided(guild, number, by, at, AdminAction.VOID)

    async def restore(self, guild: int, number: int, by: int, at: float) -> GameSummary | None:
        """Put a voided game back. Return None if it is not void; raise NoSuchGame as `void` does."""
        return await self._set_voided(guild, number, by, at, AdminAction.RESTORE)

    async def _set_voided(self, guild: int, number: int, by: int, at: float, action: AdminAction) -> GameSummary | None:
        async def write(sql: Sql) -> GameSummary | None:
            if not await results.set_voided(sql, guild, number, action is AdminAction.VOID):
                return None
            await log_change(sql, guild, AdminEntry(by, at, action, {"game": number}))
            return (await summaries("guild = ? AND number = ?", (guild, number), sql))[0]

        try:
            return await self._database.write(write)
        finally:
            self._recounter.wake(guild)

    async def is_barred(self, guild: int, user: int) -> bool:
        return await self._database.read_one(lambda sql: restrictions.applies(sql, guild, Restriction.BAR, user))

    async def restricted(self, guild: int, kind: Restriction) -> list[int]:
        return await self._database.read_one(lambda sql: restrictions.members(sql, guild, kind))

    @writes
    async def restrict(
        self, sql: Sql, guild: int, kind: Restriction, user: int, by: int, at: float, *, on: bool
    ) -> bool:
        """Bar or hide a member, or undo it, and say whether that changed anything."""
        await standings.lock_server(sql, guild)
        if await restrictions.applies(sql, guild, kind, user) == on:
            return False
        key = guild, kind.value, user
        if on:
            await sql.insert("restrictions (guild, kind, person)", [key])
        else:
            await sql.run("DELETE FROM restrictions WHERE guild = ? AND kind = ? AND person = ?", *key)
        await log_change(sql, guild, AdminEntry(by, at, AdminAction(kind if on else f"un{kind}"), {}, user))
        return True

    async def log(self, guild: int, limit: int = 20, skip: int = 0) -> list[AdminEntry]:
        """Return entries of the admin log, newest first."""
        query = """SELECT person, at, action, detail, member FROM admin_log
            WHERE guild = ? ORDER BY number DESC LIMIT ? OFFSET ?"""
        return [
            AdminEntry(by, at, AdminAction(action), json.loads(detail), member)
            for by, at, action, detail, member in await self._database.fetch(query, guild, limit, skip)
        ]

    async def results(self, guild: int) -> AsyncIterator[GameSummary]:
        """Yield every result, oldest first, including the voided and the called off."""
        where, after = "guild = ? AND number > ? ORDER BY number LIMIT ?", 0
        while page := await self._database.read(partial(summaries, where, (guild, after, _PAGE))):
            for game in page:
                yield game
            after = page[-1].number

    async def with_channels(self, shards: Shards) -> list[int]:
        """Return these shards' servers that allow tables only in some channels."""
        rows = await self._database.fetch("SELECT guild FROM servers WHERE channels <> '[]'")
        return [guild for (guild,) in rows if shards.owns(guild)]

    @writes
    async def forget_channels(self, sql: Sql, guild: int, gone: Collection[int], at: float) -> None:
        """Take deleted channels off the allowed ones."""
        await standings.lock_server(sql, guild)
        old = (await _settings(guild, sql)).channels
        if (new := tuple(channel for channel in old if channel not in gone)) != old:
            await sql.run("UPDATE servers SET channels = ? WHERE guild = ?", json.dumps(new), guild)
            await log_change(sql, guild, AdminEntry(None, at, AdminAction.CHANNEL_GONE, {"channels": [old, new]}))

    async def known(self, shards: Shards) -> dict[int, float | None]:
        """Return these shards' servers that have anything stored, each with when it removed the bot, or None."""
        query = """SELECT guild, left_at FROM servers
            UNION SELECT guild, NULL FROM open_tables WHERE guild NOT IN (SELECT guild FROM servers)"""
        return {guild: left_at for guild, left_at in await self._database.fetch(query) if shards.owns(guild)}

    async def left(self, guild: int, at: float) -> None:
        """Record that a server has removed the bot. Recording it again does not restart its 30 days."""
        query = """INSERT INTO servers (guild, left_at) VALUES (?, ?)
            ON CONFLICT (guild) DO UPDATE SET left_at = coalesce(servers.left_at, excluded.left_at)"""
        await self._database.execute(query, guild, at)
        await self._journal.note(JournalKind.LEFT, guild)

    async def returned(self, guild: int) -> None:
        query = "UPDATE servers SET left_at = NULL, played_at = NULL WHERE guild = ? AND purging = 0"
        await self._database.execute(query, guild)
        await purge.finish(self._database, guild)  # a half-deleted history would not add up

    async def purge(self, shards: Shards, now: float, spared: Collection[int] = ()) -> list[int]:
        """Delete all of each place whose lifetime is over, and say which they were."""
        return await purge.departed(self._database, self._journal, shards, now, spared)


async def _settings(guild: int, sql: Sql) -> ServerSettings:
    query = "SELECT setup, language, time_zone, channels, threads, fool_role FROM servers WHERE guild = ?"
    if (row := await sql.row(query, guild)) is None:
        return ServerSettings()
    setup, language, time_zone, channels, threads, fool_role = row
    return ServerSettings(setup, language, time_zone, tuple(json.loads(channels)), bool(threads), fool_role)


async def log_change(sql: Sql, guild: int, entry: AdminEntry) -> None:
    number = await sql.value("SELECT coalesce(max(number), 0) + 1 FROM admin_log WHERE guild = ?", guild)
    row = guild, number, entry.by, entry.at, entry.action.value, json.dumps(entry.detail), entry.member
    await sql.insert("admin_log (guild, number, person, at, action, detail, member)", [row])
