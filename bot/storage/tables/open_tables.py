"""Saves and loads open tables, their games and the heartbeat."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.shards import Shards
from bot.storage import puzzle_streaks
from bot.storage.boards import members
from bot.storage.drivers.base import Row, Sql
from bot.storage.errors import StorageError
from bot.storage.feature import FeatureStore, reads, writes
from bot.storage.journal import JournalKind
from bot.storage.people.ladder import beaten_by
from bot.storage.people.privacy import tables_holding
from bot.storage.servers import lifetime
from bot.storage.tables import rematches, results, sittings
from bot.storage.tables.games import GameRows, insert_game, read_games
from bot.storage.tables.rows import QueuedPlayer, RecordedResult, RematchState, StoredGame, StoredTable, TableChange

_PAGE = 500
_OPEN = "SELECT id, guild, state, game FROM open_tables WHERE set_aside IS NULL"
_SAVE_TABLE = """INSERT INTO open_tables (id, guild, state, game) VALUES (?, ?, ?, ?)
    ON CONFLICT (id) DO UPDATE SET state = excluded.state, game = excluded.game"""
# A repeat leaves the move as it is. A different move under the same number becomes a null, and so is refused.
_SAVE_MOVE = """INSERT INTO moves (game, number, move, author, at) VALUES (?, ?, ?, ?, ?)
    ON CONFLICT (game, number) DO UPDATE SET move = NULL WHERE moves.move <> excluded.move"""


class Background(NamedTuple):
    """What a person brings to a seat, from every server."""

    games: int  # that they have finished, counted up to a limit
    beaten: int  # opponents on the ladder
    auto_throw: bool


class UndecodedTable(NamedTuple):
    """An open table as it was read, so that decoding its game can wait until that is needed."""

    id: int
    guild: int
    state: str
    game_id: int | None
    game_rows: GameRows | None

    def without_game(self) -> StoredTable:
        if not isinstance(self.state, str):
            raise StorageError("Its state is not text.")
        return StoredTable(self.id, self.guild, self.state, None)

    def decode(self) -> StoredTable:
        if self.game_id is not None and self.game_rows is None:
            raise StorageError(f"Game {self.game_id} is missing.")
        return replace(self.without_game(), game=self.game_rows.decode() if self.game_rows else None)


class TableStore(FeatureStore):
    async def save(self, change: TableChange) -> RecordedResult | None:
        """Commit one step of a table. Repeating a change writes nothing more, and gives the same answer.

        A connection that breaks during the commit leaves it unknown whether the step is stored; `load` tells.
        """
        recorded = await self._database.write(partial(_save, change))
        if change.outcome and not change.new_game:  # no backup holds a game that began in this very step
            await self._journal.note(JournalKind.GAME_OVER, change.table, change.game)
        return recorded

    async def load_open(self, shards: Shards) -> list[UndecodedTable]:
        """Read these shards' tables, oldest first."""
        owned = [row for row in await self._database.fetch(f"{_OPEN} ORDER BY id") if shards.owns(row[1])]
        pages = (owned[start : start + _PAGE] for start in range(0, len(owned), _PAGE))
        return [table for page in pages for table in await self._database.read(partial(_with_games, page))]

    @writes
    async def load(self, sql: Sql, table_id: int) -> StoredTable | None:
        """Read a table as a write, so as to be in line behind any commit that is still on its way."""
        found = await _with_games(await sql.run(f"{_OPEN} AND id = ?", table_id), sql)
        return found[0].decode() if found else None

    @reads
    async def holding(self, sql: Sql, user: int) -> list[UndecodedTable]:
        """Read the tables that name a person, whichever process runs them."""
        found = [await sql.row(f"{_OPEN} AND id = ?", table) for table, *_ in await tables_holding(sql, user)]
        return await _with_games([row for row in found if row], sql)

    async def server_of_table(self, table_id: int) -> int | None:
        rows = await self._database.fetch("SELECT guild FROM open_tables WHERE set_aside IS NULL AND id = ?", table_id)
        return rows[0][0] if rows else None

    async def server_of_game(self, game_id: int) -> int | None:
        rows = await self._database.fetch("SELECT guild FROM games WHERE id = ?", game_id)
        return rows[0][0] if rows else None

    async def set_aside(self, table_id: int, why: str) -> None:
        """Keep a table for the operator to look at, and never load it again."""
        await self._database.execute("UPDATE open_tables SET set_aside = ? WHERE id = ?", why, table_id)

    async def remove(self, table_id: int) -> None:
        """Forget a closed table, so that not even a restore brings it back. Its games and results stay."""
        await self.discard(table_id)
        await self._journal.note(JournalKind.TABLE_OVER, table_id)

    async def discard(self, table_id: int) -> None:
        """Delete a table's row, as for one whose opening failed. Its id may be used again."""
        await self._database.execute("DELETE FROM open_tables WHERE id = ?", table_id)

    async def game(self, game_id: int) -> StoredGame | None:
        games = await self._database.read(lambda sql: read_games(sql, [game_id]))
        return games[game_id].decode() if games else None

    async def keep_post(self, game_id: int, channel: int, message: int, posted: float) -> None:
        """Remember the public message that shows a solo game's result."""
        query = "UPDATE games SET channel = ?, message = ?, posted = ? WHERE id = ?"
        await self._database.execute(query, channel, message, posted, game_id)

    async def post_of(self, game_id: int, channel: int) -> tuple[int, float] | None:
        """Return the id of that message and when it was posted, if it was in this channel."""
        query = "SELECT message, posted FROM games WHERE id = ? AND channel = ?"
        rows = await self._database.fetch(query, game_id, channel)
        return (rows[0][0], rows[0][1]) if rows else None

    async def rematch_state(self, guild: int, game_id: int) -> RematchState:
        return await self._database.read(partial(rematches.read, guild, game_id))

    async def queue(self, guild: int, channel: int, since: float) -> list[QueuedPlayer]:
        return await self._database.read_one(partial(rematches.queue, guild, channel, since))

    async def leave_queue(self, guild: int, channel: int, user: int) -> bool:
        """Give up a place that waits for the channel's next table. False if they had none."""
        return await self._database.write(partial(rematches.leave_queue, guild, channel, user))

    async def forget_old_rematches(self, now: float) -> None:
        await self._database.execute("DELETE FROM company WHERE at <= ?", now - rematches.KEPT)

    async def background(self, user: int, most_games: int) -> Background:
        """Return what a person brings to a seat, in one statement, since everyone who sits down asks for it."""
        query = f"""SELECT
            (SELECT count(*) FROM (SELECT 1 FROM seats WHERE person = ? AND number IS NOT NULL LIMIT ?) AS few),
            {beaten_by("?")}, (SELECT auto_throw FROM preferences WHERE person = ?)"""
        ((games, beaten, auto_throw),) = await self._database.fetch(query, user, most_games, user, user)
        return Background(games, beaten, bool(auto_throw))

    async def beat(self, shards: Shards, at: float) -> None:
        await self._database.write(partial(_store_heartbeat, shards, at))

    async def last_heartbeats(self) -> list[tuple[Shards, float]]:
        rows = await self._database.fetch("SELECT shard, shard_count, at FROM heartbeats ORDER BY shard_count, shard")
        return [(Shards((shard,), count), at) for shard, count, at in rows]

    async def resume(self, states: Mapping[int, str], shards: Shards, at: float) -> None:
        """Rewrite states together with the heartbeat, so that a downtime is given back exactly once."""

        async def write(sql: Sql) -> None:
            for table, state in states.items():
                sql.defer("UPDATE open_tables SET state = ? WHERE id = ?", state, table)
            await _store_heartbeat(shards, at, sql)

        await self._database.write_slowly(write)


async def _save(change: TableChange, sql: Sql) -> RecordedResult | None:
    sql.defer(_SAVE_TABLE, change.table, change.guild, change.state, change.game)
    if change.without_bot_at is not None:
        await lifetime.renew(sql, change.guild, change.without_bot_at)
    for user in change.dequeued:
        rematches.dequeue(sql, change.guild, change.channel, user)
    if change.rematch_state:
        await rematches.keep(sql, change.guild, change.channel, change.rematch_state)
    if change.game is None:
        return None
    if change.new_game:
        await insert_game(sql, change.game, change.guild, change.new_game)
        await sittings.join(sql, change.game, change.new_game)
    for logged in change.moves:
        sql.defer(_SAVE_MOVE, change.game, logged.number, str(logged.move), logged.author.value, logged.at)
    if change.outcome is None:
        return None
    recorded = await results.record(sql, change)
    await members.rename_seats(sql, change.guild, change.game, change.players)
    return recorded


async def _store_heartbeat(shards: Shards, at: float, sql: Sql) -> None:
    await puzzle_streaks.note_days_off(sql, at)
    rows = [(shards.count, shard, at) for shard in shards.ids]
    update = "ON CONFLICT (shard_count, shard) DO UPDATE SET at = excluded.at"
    await sql.insert("heartbeats (shard_count, shard, at)", rows, update)


async def _with_games(rows: Sequence[Row], sql: Sql) -> list[UndecodedTable]:
    games = await read_games(sql, [game for *_, game in rows if game is not None])
    return [UndecodedTable(table, guild, state, game, games.get(game)) for table, guild, state, game in rows]
