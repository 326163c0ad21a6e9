"""Counts a board again from its results, in the background.

Ratings and streaks depend on the order of games, so a void means replaying all the others. The request is a row in
`recounts`, removed in the transaction that swaps the new board in, so a kill only makes the work start again.
"""

import asyncio
import time
from collections import defaultdict
from dataclasses import replace
from functools import partial
from itertools import groupby
from operator import itemgetter

from bot.storage.boards import standings
from bot.storage.boards.periods import BoardKey, bounds
from bot.storage.boards.rows import Period
from bot.storage.boards.standings import ServerState
from bot.storage.boards.tally import ScoredGame, Tally, advance
from bot.storage.drivers.base import Database, Sql
from bot.storage.errors import StorageError
from bot.storage.tables import results
from bot.storage.tables.games import COUNTS
from bot.tasks import Tasks

_CHUNK = 250  # games a query
_SLICE_SECONDS = 0.002  # of work, and then as long again of rest


class _Replay:
    def __init__(self, guild: int, asked: BoardKey, server: ServerState) -> None:
        self._guild = guild
        self._asked = self._board = asked
        self._revision = server.revision
        self._tallies: dict[tuple[bool, int], Tally] = defaultdict(Tally)
        self._within = ""
        self._limits: tuple[int, ...] = ()
        if asked.period is Period.SEASON:
            self._within, self._limits = "AND r.season = ?", (asked.era,)
        elif asked.period is not Period.ALL:
            self._within, self._limits = "AND r.at >= ? AND r.at < ?", bounds(asked.period, asked.era, server.time_zone)
            self._board = asked._replace(era=self._limits[0])

    def is_stale(self, server: ServerState) -> bool:
        return server.revision != self._revision

    async def read(self, after: int, sql: Sql) -> tuple[ServerState, list[ScoredGame]]:
        server = await standings.server_of(sql, self._guild)
        query = f"""SELECT r.number, r.fool, r.maker, r.epaulettes, r.at, {standings.SEAT}
            FROM results r JOIN seats s ON s.game = r.game
            WHERE r.guild = ? AND r.number > ? AND r.number <= ? AND {COUNTS} AND r.places IS NOT NULL
                AND s.person IS NOT NULL {self._within}
            ORDER BY r.number, s.seat"""
        rows = await sql.run(query, self._guild, after, after + _CHUNK, *self._limits)
        scored_games = []
        for (_, fool, maker, epaulettes, at), seats in groupby(rows, itemgetter(0, 1, 2, 3, 4)):
            people = [standings.seat_from(row[5:]) for row in seats]
            week = bounds(Period.WEEK, at, server.time_zone)[0]
            scored_games.append(ScoredGame(people=people, fool=fool, maker=maker, epaulettes=epaulettes, week=week))
        return server, scored_games

    def add(self, scored: ScoredGame) -> None:
        advance(scored, [self._tallies[scored.solo, seat.person] for seat in scored.people])

    async def swap_in(self, counted: int, sql: Sql) -> bool:
        """Replace the stored board, or return False if too much has changed since `counted` games were read."""
        guild, board = self._guild, self._board
        server = await standings.lock_server(sql, guild)
        if self.is_stale(server) or server.games > counted + _CHUNK:
            return False
        # The games that have ended meanwhile go on copies, because a write may be run twice.
        tallies, late = dict(self._tallies), (await self.read(counted, sql))[1]
        for scored in late:
            keys = [(scored.solo, seat.person) for seat in scored.people]
            tallies.update({key: replace(tallies.get(key) or Tally()) for key in keys})
            advance(scored, [tallies[key] for key in keys])
        await sql.run(f"DELETE FROM standings WHERE {standings.ON_BOARD}", *standings.key_of(guild, board))
        rows = [standings.row_for(guild, board, *key, tally) for key, tally in tallies.items() if key[1] > 0]
        await sql.insert(standings.INTO, rows)
        await sql.run(f"DELETE FROM recounts WHERE {standings.ON_BOARD}", *standings.key_of(guild, self._asked))
        return True


class Recounter:
    """Runs the waiting recounts, with one task for each server."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._tasks = Tasks(asyncio.sleep, StorageError)
        self._running: dict[int, asyncio.Task[None]] = {}
        self._woken: set[int] = set()
        self._turn = asyncio.Lock()  # however many servers are waiting, they share one slice

    def wake(self, guild: int) -> None:
        self._woken.add(guild)
        if guild not in self._running:
            self._running[guild] = self._tasks.repeat(f"The recount of server {guild}", partial(self._step, guild))

    async def settle(self, guild: int) -> None:
        if task := self._running.get(guild):
            await asyncio.wait([task])

    async def close(self) -> None:
        await self._tasks.close()

    async def _step(self, guild: int) -> float | None:
        self._woken.discard(guild)
        if await self._recount_one(guild) or guild in self._woken:
            return 0
        del self._running[guild]
        return None

    async def _recount_one(self, guild: int) -> bool:
        """Work on the next waiting board, or return False if there is none."""

        async def next_board(sql: Sql) -> _Replay | None:
            query = "SELECT period, era FROM recounts WHERE guild = ? ORDER BY period = 'all' DESC, era DESC LIMIT 1"
            if (row := await sql.row(query, guild)) is None:
                return None
            return _Replay(guild, BoardKey(period=Period(row[0]), era=row[1]), await standings.server_of(sql, guild))

        while await self._database.fetch("SELECT 1 FROM results WHERE guild = ? AND unjudged = 1 LIMIT 1", guild):
            await self._database.write_slowly(partial(results.judge_old_games, guild))
        if (replay := await self._database.read(next_board)) is None:
            return False
        counted = 0
        while True:
            server, scored_games = await self._database.read(partial(replay.read, counted))
            if replay.is_stale(server):
                return True
            await self._add_in_slices(replay, scored_games)
            counted = min(counted + _CHUNK, server.games)
            if counted == server.games and await self._database.write_slowly(partial(replay.swap_in, counted)):
                return True

    async def _add_in_slices(self, replay: _Replay, scored_games: list[ScoredGame]) -> None:
        # On the event loop in slices. A thread would hold the interpreter for longer, and at any moment.
        async with self._turn:
            rest_at = time.perf_counter() + _SLICE_SECONDS
            for scored in scored_games:
                replay.add(scored)
                if time.perf_counter() > rest_at:
                    await asyncio.sleep(_SLICE_SECONDS)
                    rest_at = time.perf_counter() + _SLICE_SECONDS
