"""Stores nights: the open ones whole, and of the others their plan, their titles and which games were theirs."""

import json
import re
from collections.abc import Callable, Sequence
from functools import partial
from typing import Any, NamedTuple

from bot.engine import Result
from bot.shards import Shards
from bot.storage.boards import standings
from bot.storage.drivers.base import Sql
from bot.storage.errors import StillSignedUp
from bot.storage.feature import FeatureStore, writes
from bot.storage.journal import JournalKind
from bot.storage.tables.games import OUTCOME, outcome_from, timestamp

_COLUMNS = "id, guild, channel, plan, state"
_OPEN = "state IS NOT NULL AND set_aside IS NULL"
_WITH_RESULTS = "night_games g JOIN results r ON r.game = g.game"
_SAVE = f"""INSERT INTO nights ({_COLUMNS}, people, ended, champion, fool) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET state = excluded.state, people = excluded.people, ended = excluded.ended,
        plan = excluded.plan, champion = excluded.champion, fool = excluded.fool"""


class StoredNight(NamedTuple):
    id: int
    guild: int
    channel: int
    plan: str  # JSON that only bot.nights reads, with nothing personal in it
    state: str | None  # the same, with people in it. None once it is retired


class CountedGame(NamedTuple):
    """How one game went into a finished night's titles."""

    game: int
    voided: bool
    notes: str  # a JSON list with an object for each seat, which bot.nights writes


class PlayedGame(NamedTuple):
    """One game of a retired night, with what its titles are worked out from."""

    id: int
    round: int | None  # None for the final
    people: tuple[int, ...]  # by seat. An erased person has a negative stand-in
    result: Result | None
    voided: bool
    notes: str | None


class NightTitles(NamedTuple):
    """A night's champion and fool, and the games that they were worked out from."""

    champion: int | None
    fool: int | None
    counted: tuple[CountedGame, ...]


# It is also given the champion so far.
TitleJudge = Callable[[StoredNight, Sequence[PlayedGame], int | None], NightTitles]


class NightChange(NamedTuple):
    """What one step of a night stores."""

    night: StoredNight
    people: tuple[int, ...] = ()  # those who cannot be erased while it is open
    new_games: tuple[tuple[int, int | None], ...] = ()  # each one's id and round, which is None for the final
    ended: float | None = None
    champion: int | None = None
    fool: int | None = None
    counted: tuple[CountedGame, ...] = ()


class NightStore(FeatureStore):
    """Saves and loads nights, and keeps the titles of finished ones true."""

    async def save(self, change: NightChange) -> None:
        await self._database.write(partial(_save, change))
        if change.new_games:
            await self._journal.note(JournalKind.NIGHT_DEALT, change.night.id, change.new_games[-1][0])

    async def load_open(self, shards: Shards) -> list[StoredNight]:
        rows = await self._database.fetch(f"SELECT {_COLUMNS} FROM nights WHERE {_OPEN} ORDER BY id")
        return [night for row in rows if shards.owns((night := StoredNight(*row)).guild)]

    async def load(self, night_id: int) -> StoredNight | None:
        rows = await self._database.fetch(f"SELECT {_COLUMNS} FROM nights WHERE id = ?", night_id)
        return StoredNight(*rows[0]) if rows else None

    async def void_games(self, guild: int, night_id: int) -> set[int]:
        query = f"SELECT g.game FROM {_WITH_RESULTS} WHERE g.guild = ? AND g.night = ? AND r.voided = 1"
        return {game for (game,) in await self._database.fetch(query, guild, night_id)}

    async def retitle(self, judge: TitleJudge, guild: int | None = None) -> None:
        """Work out the titles of each retired night that has had a game voided or restored since that was last done."""
        query = f"SELECT DISTINCT g.night FROM {_WITH_RESULTS} WHERE g.voided <> r.voided"
        here = () if guild is None else (guild,)
        for (night_id,) in await self._database.fetch(query + " AND g.guild = ?" * len(here), *here):
            await self._database.write(partial(_retitle, judge, night_id))

    @writes
    async def set_aside(self, sql: Sql, night_id: int, why: str) -> None:
        """Keep a night and its tables for the operator to look at, and never load them again."""
        sql.defer("UPDATE nights SET set_aside = ? WHERE id = ?", why, night_id)
        its_tables = "id IN (SELECT game FROM night_games WHERE night = ?)"
        sql.defer(f"UPDATE open_tables SET set_aside = 'with its night' WHERE {its_tables}", night_id)

    async def retire(self, night_id: int) -> None:
        await self._database.execute("UPDATE nights SET state = NULL, people = '' WHERE id = ?", night_id)
        await self._journal.note(JournalKind.NIGHT_OVER, night_id)


async def _save(change: NightChange, sql: Sql) -> None:
    people = "".join(f"<{user}>" for user in change.people)
    await sql.run(_SAVE, *change.night, people, change.ended, change.champion, change.fool)
    games = [(game, change.night.id, change.night.guild, round) for game, round in change.new_games]
    await sql.insert("night_games (game, night, guild, round)", games, "ON CONFLICT DO NOTHING")
    _store_counted(sql, change.counted)


def _store_counted(sql: Sql, counted: Sequence[CountedGame]) -> None:
    for game, voided, notes in counted:
        sql.defer("UPDATE night_games SET voided = ?, notes = ? WHERE game = ?", int(voided), notes, game)


async def _retitle(judge: TitleJudge, night_id: int, sql: Sql) -> None:
    retired = "state IS NULL AND ended IS NOT NULL"  # one that a restore cut short has no titles
    if not (row := await sql.row(f"SELECT {_COLUMNS} FROM nights WHERE id = ? AND {retired}", night_id)):
        return
    night, games = StoredNight(*row), []
    await standings.lock_server(sql, night.guild)  # against a void or an erasure at the same time
    query = f"""SELECT g.game, g.round, r.voided, g.notes, {OUTCOME} FROM {_WITH_RESULTS}
        WHERE g.guild = ? AND g.night = ? ORDER BY g.game"""
    for game, round, voided, notes, *outcome in await sql.run(query, night.guild, night_id):
        people = await sql.column("SELECT person FROM seats WHERE game = ? ORDER BY seat", game)
        games.append(PlayedGame(game, round, tuple(people), outcome_from(outcome).result, bool(voided), notes))
    judged = judge(night, games, await sql.value("SELECT champion FROM nights WHERE id = ?", night_id))
    named = [user if user and user > 0 else None for user in (judged.champion, judged.fool)]
    await sql.run("UPDATE nights SET champion = ?, fool = ? WHERE id = ?", *named, night_id)
    _store_counted(sql, judged.counted)


async def titles(sql: Sql, guild: int, user: int) -> tuple[int, int]:
    """Count how often a member has been the champion, and the Fool of the Night."""
    query = "SELECT champion, fool FROM nights WHERE guild = ? AND (champion = ? OR fool = ?)"
    rows = await sql.run(query, guild, user, user)
    return sum(champion == user for champion, _ in rows), sum(fool == user for _, fool in rows)


async def data(sql: Sql, user: int) -> list[dict[str, Any]]:
    """List the nights that know of a person. One that removed them from its sign-up has only their id."""
    seated = "FROM seats s JOIN night_games g ON g.game = s.game WHERE s.person = ? AND g.notes IS NOT NULL"
    games: dict[int, list[dict[str, Any]]] = {}
    query = f"SELECT g.night, g.round, s.seat, g.notes {seated} ORDER BY g.game"
    for night, round, seat, notes in await sql.run(query, user):
        games.setdefault(night, []).append({"round": round or "final", **json.loads(notes)[seat]})
    rows = await sql.run(
        f"""SELECT id, guild, channel, state, people, ended, champion, fool, set_aside FROM nights
        WHERE champion = ? OR fool = ? OR state LIKE ? OR id IN (SELECT g.night {seated}) ORDER BY id""",
        *(user, user, f"%{user}%", user),
    )
    whole_number = re.compile(rf"(?<![\d.]){user}(?![\d.])")
    return [
        {
            "server": str(guild),
            "channel": str(channel),
            "night": str(night),
            "signed_up": f"<{user}>" in people,
            "entered_as": None if set_aside else _entry(state, user),
            "ended": None if ended is None else timestamp(ended),
            "champion": champion == user,
            "fool": fool == user,
            "games": games.get(night, []),
        }
        for night, guild, channel, state, people, ended, champion, fool, set_aside in rows
        if user in (champion, fool) or night in games or whole_number.search(str(state))
    ]


def _entry(state: str | None, user: int) -> dict[str, Any] | None:
    """Return what an open night calls them. Their scores there follow from their seats, which the download lists."""
    own = (each for each in json.loads(state or "{}").get("entrants", ()) if each["user"] == user)
    return next(({name: each[name] for name in ("name", "username", "language")} for each in own), None)


async def erase(sql: Sql, user: int) -> None:
    """Take a person out of the titles, and empty any night set aside with them in it. An open night refuses this."""
    query = f"SELECT channel FROM nights WHERE {_OPEN} AND people LIKE ? ORDER BY id"
    if channel := await sql.value(query, f"%<{user}>%"):
        raise StillSignedUp(channel)
    query = """UPDATE nights SET state = NULL, people = ''
        WHERE set_aside IS NOT NULL AND (people LIKE ? OR state LIKE ?)"""
    await sql.run(query, f"%<{user}>%", f"%{user}%")
    for title in ("champion", "fool"):
        await sql.run(f"UPDATE nights SET {title} = NULL WHERE {title} = ?", user)
