"""Brings a restored database up to date with the journal.

This runs at every start, because a backup can also be put back by hand. An up-to-date database is left as it is.
"""

import json
import logging
from collections.abc import Collection
from typing import Any

from bot.shards import Shards
from bot.storage.drivers.base import Database, Sql
from bot.storage.journal import JournalKind, JournalNotes
from bot.storage.people import privacy
from bot.storage.servers import fool_roles

log = logging.getLogger(__name__)


async def catch_up(database: Database, notes: JournalNotes, shards: Shards, also_erased: Collection[int] = ()) -> None:
    async def write(sql: Sql) -> int:
        await _close_what_has_moved_on(sql, notes, shards)
        await _skip_what_was_posted(sql, notes, shards)
        for guild, noted in notes[JournalKind.ROLES].items():
            if shards.owns(guild):
                await fool_roles.catch_up(sql, guild, noted)
        done = set(await sql.column("SELECT number FROM erasures"))
        owed = dict.fromkeys(also_erased) | {user: n for user, n in notes[JournalKind.ERASED].items() if n not in done}
        for user, number in owed.items():
            await _unseat(sql, user)
            await privacy.erase(user, number, sql)
        return len(owed)

    if (also_erased or any(notes.values())) and (erased := await database.write_slowly(write)):
        await database.scrub()
        log.warning("Erasures made since the backup have been made again: %s", erased)


async def _close_what_has_moved_on(sql: Sql, notes: JournalNotes, shards: Shards) -> None:
    """Drop the tables and nights that went on after the backup. Their messages are left as they are."""
    for table, guild in await sql.run("SELECT id, guild FROM open_tables"):
        game = notes[JournalKind.GAME_OVER].get(table)
        lacks_result = game and not await sql.row("SELECT 1 FROM results WHERE game = ?", game)
        if shards.owns(guild) and (lacks_result or table in notes[JournalKind.TABLE_OVER]):
            await _drop_table(sql, table)
    for night, guild in await sql.run("SELECT id, guild FROM nights WHERE state IS NOT NULL"):
        game = notes[JournalKind.NIGHT_DEALT].get(night)
        lacks_round = game and not await sql.row("SELECT 1 FROM night_games WHERE game = ?", game)
        if shards.owns(guild) and (lacks_round or night in notes[JournalKind.NIGHT_OVER]):
            await _drop_night(sql, night)


async def _skip_what_was_posted(sql: Sql, notes: JournalNotes, shards: Shards) -> None:
    for guild, week in notes[JournalKind.WEEK].items():
        if shards.owns(guild):
            query = "UPDATE servers SET weekly_done = ?, weekly_sending = NULL WHERE guild = ? AND weekly_done < ?"
            sql.defer(query, week, guild, week)
    for guild, (day, posted, ignored) in notes[JournalKind.MORNING].items():
        if shards.owns(guild):
            query = """UPDATE servers SET morning_done = ?, morning_posted = ?, mornings_ignored = ?,
                weekly_sending = NULL WHERE guild = ? AND morning_done < ?"""
            sql.defer(query, day, float(posted), ignored, guild, day)
    for guild, season in notes[JournalKind.SEASON].items():
        if shards.owns(guild):
            sql.defer("UPDATE servers SET season = ? WHERE guild = ? AND season <= ?", season + 1, guild, season)
            sql.defer("UPDATE servers SET season_owed = NULL WHERE guild = ? AND season_owed <= ?", guild, season)


async def _drop_table(sql: Sql, table: int) -> None:
    """Delete a table with its unfinished game, and close that game's night, which would deal it again."""
    game = await sql.value("SELECT game FROM open_tables WHERE id = ?", table)
    await sql.run("DELETE FROM open_tables WHERE id = ?", table)
    if game is None or await sql.row("SELECT 1 FROM results WHERE game = ?", game):
        return
    for rows, column in (("moves", "game"), ("seats", "game"), ("games", "id")):
        await sql.run(f"DELETE FROM {rows} WHERE {column} = ?", game)
    if night := await sql.value("SELECT night FROM night_games WHERE game = ?", game):
        await _drop_night(sql, night)


async def _drop_night(sql: Sql, night: int) -> None:
    await sql.run("UPDATE nights SET state = NULL, people = '' WHERE id = ?", night)
    query = "SELECT t.id FROM open_tables t JOIN night_games g ON g.game = t.game WHERE g.night = ?"
    for table in await sql.column(query, night):
        await _drop_table(sql, table)


async def _unseat(sql: Sql, user: int) -> None:
    """Take an erased person out of lobbies, queues and sign-ups, and drop whatever cannot go on without them."""
    for night, state in await sql.run("SELECT id, state FROM nights WHERE people LIKE ?", f"%<{user}>%"):
        if rest := _state_without(state, user, "entrants", "organiser"):
            query = "UPDATE nights SET state = ?, people = replace(people, ?, '') WHERE id = ?"
            await sql.run(query, rest, f"<{user}>", night)
        else:
            await _drop_night(sql, night)
    for table, _, set_aside in await privacy.tables_holding(sql, user):
        if set_aside is not None:
            continue
        state = await sql.value("SELECT state FROM open_tables WHERE id = ?", table)
        if rest := _state_without(state, user, "seats", "host"):
            await sql.run("UPDATE open_tables SET state = ? WHERE id = ?", rest, table)
        else:
            await _drop_table(sql, table)


def _state_without(stored: str, user: int, players: str, leader: str) -> str | None:
    """Return a state without a person, or None if they were dealt in, were alone there, or cannot be taken out."""
    try:
        before = json.loads(stored)
        state = _without(before, user)
        people = [each["user"] for each in state[players] if each.get("user")]
        if not people or (state["round"] and len(state[players]) < len(before[players])):
            return None
        state[leader] = state[leader] or people[0]
    except (ValueError, LookupError, TypeError, AttributeError):
        return None
    return json.dumps(state, separators=(",", ":"))


def _without(value: Any, user: int) -> Any:
    """Return a JSON value without a person: lists lose their id and entries, and fields that name them become null."""
    if isinstance(value, dict):
        return {name: _without(each, user) for name, each in value.items()}
    if isinstance(value, list):
        others = (each for each in value if (each.get("user") if isinstance(each, dict) else each) != user)
        return [_without(each, user) for each in others]
    return None if value == user else value
