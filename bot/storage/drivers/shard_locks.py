"""The PostgreSQL driver that writes, and the advisory locks that keep other processes off its shards.

The connection that holds the locks is the one that writes, so no move is saved without them. It also listens, so a
process hears the others just when it can act on what they say.
"""

import asyncio
import logging
import re
import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from math import gcd
from typing import Any

import asyncpg

from bot.shards import Shards
from bot.storage.drivers.base import Body, Database, Sql, T
from bot.storage.drivers.group_commit import GroupCommitter
from bot.storage.drivers.postgres import PROMPT_SECONDS, PostgresReader, configure, connecting, transact, translated
from bot.storage.drivers.postgres_url import CONNECT_SECONDS, connect_arguments
from bot.storage.errors import DatabaseRefused, DatabaseUnavailable, StorageError
from bot.storage.lifecycle.location import describe
from bot.tasks import Tasks

log = logging.getLogger(__name__)

_GATE = 0x44550000  # the lock (_GATE, 0) queues starting processes; (_GATE + shard count, shard) is a shard's
_READ_SECONDS = 2.5
_RETRY_SECONDS = 0.2
_LOOK_SECONDS = 1.0
_GRACE_SECONDS = 0.5  # the server takes a moment to notice that a process has died
_BEGIN = "BEGIN; SET LOCAL lock_timeout = '1s'"
_HELD = f"""SELECT l.classid::bigint - {_GATE}, l.objid::bigint, l.pid, a.application_name
    FROM pg_locks l LEFT JOIN pg_stat_activity a ON a.pid = l.pid
    WHERE l.locktype = 'advisory' AND l.granted AND l.objsubid = 2 AND l.pid <> pg_backend_pid()
        AND l.classid::bigint BETWEEN {_GATE + 1} AND {_GATE + 0xFFFF}
        AND l.database = (SELECT oid FROM pg_database WHERE datname = current_database())"""


async def enter_gate(sql: Sql) -> bool:
    """Make other starting processes wait until this transaction ends, and say whether any is running already."""
    await sql.run(f"SELECT pg_advisory_xact_lock({_GATE}, 0)")
    return bool(await sql.run(_HELD))


async def _until_closed(connection: "asyncpg.Connection[Any]") -> None:
    """Wait for a connection to end. asyncpg tells no listener if it drops one after an unexpected message."""
    broken = asyncio.Event()
    connection.add_termination_listener(lambda _: broken.set())
    while not connection.is_closed():
        with suppress(TimeoutError):
            async with asyncio.timeout(_LOOK_SECONDS):
                await broken.wait()


class PostgresDatabase(Database):
    """A PostgreSQL database in which this process holds its shards' locks, and so may write."""

    def __init__(self, url: str, shards: Shards, readers: PostgresReader) -> None:
        self._url = url
        self._shards = shards
        self._readers = readers
        # The server keeps 63 bytes of a name, in ASCII, and this one must come back whole to be recognised.
        name = re.sub(r"[^ -~]", "?", connect_arguments(url)["server_settings"]["application_name"])
        self._name = f"{name[:50]} {secrets.token_hex(6)}"
        self._writer = GroupCommitter(self._commit)
        self._connection: asyncpg.Connection[Any] | None = None
        self._listeners: dict[str, Callable[..., None]] = {}  # by channel
        self._tasks = Tasks(asyncio.sleep)
        self._lost: asyncio.Future[DatabaseRefused] = asyncio.get_running_loop().create_future()

    @staticmethod
    async def open(url: str, shards: Shards, prepare: Body[None]) -> "PostgresDatabase":
        """Connect and lock the shards. `prepare` runs in that transaction, while other starting processes wait."""
        database = PostgresDatabase(url, shards, await PostgresReader.open(url, _READ_SECONDS))
        try:
            await database._connect(prepare)
        except BaseException:
            await database.close()
            raise
        database._tasks.repeat("Keeping the shard locks", database._keep_locks)
        return database

    async def read(self, body: Body[T]) -> T:
        return await self._readers.read(body)

    async def write(self, body: Body[T]) -> T:
        return await self._writer.write(body)

    async def write_slowly(self, body: Body[T]) -> T:
        await self._locked_connection(time.monotonic() + PROMPT_SECONDS)
        return await self._readers.on_pool(_BEGIN, body, 60)

    async def listen(self, channel: str, heard: Callable[[str], None]) -> None:
        async def subscribe(sql: Sql) -> None:  # as a write, since the connection does one thing at a time
            assert self._connection
            await self._connection.add_listener(channel, self._listeners[channel])
            await sql.run(f"LISTEN {channel}")  # asyncpg would not say it again after a rollback

        self._listeners[channel] = lambda _connection, _pid, _channel, notice: heard(notice)
        await self.write(subscribe)

    async def lost(self) -> DatabaseRefused:
        return await asyncio.shield(self._lost)

    async def close(self) -> None:
        await self._writer.close()
        await self._tasks.close()
        if self._connection:
            with suppress(StorageError), translated(self._url):
                await self._connection.close(timeout=1)
        await self._readers.close()

    async def _commit(self, body: Body[T]) -> T:
        deadline = time.monotonic() + PROMPT_SECONDS
        connection = await self._locked_connection(deadline)
        return await transact(connection, self._url, _BEGIN, body, deadline - time.monotonic())

    async def _locked_connection(self, deadline: float) -> "asyncpg.Connection[Any]":
        while self._connection is None or self._connection.is_closed():
            if self._lost.done():
                raise DatabaseUnavailable(str(self._lost.result()))
            if time.monotonic() > deadline - 2 * _RETRY_SECONDS:
                raise DatabaseUnavailable(f"{describe(self._url)} cannot be reached.")
            await asyncio.sleep(_RETRY_SECONDS / 4)
        return self._connection

    async def _keep_locks(self) -> None:
        """Take the locks again when the connection breaks, unless another process has got there first."""
        while True:
            if self._connection and not self._connection.is_closed():
                await _until_closed(self._connection)
                log.warning("Lost the connection to %s. Moves are refused until it is back.", describe(self._url))
            try:
                await self._connect(None)
                log.info("Connected to %s again.", describe(self._url))
            except DatabaseRefused as refusal:
                log.critical("%s This process will save nothing more.", refusal)
                self._lost.set_result(refusal)
                return
            except StorageError:
                await asyncio.sleep(_RETRY_SECONDS)

    async def _connect(self, prepare: Body[None] | None) -> None:
        async def claim(sql: Sql) -> None:
            await self._take_locks(sql)
            if prepare:
                await prepare(sql)
            for channel, listener in list(self._listeners.items()):
                await connection.add_listener(channel, listener)

        arguments = connect_arguments(self._url).copy()
        arguments["server_settings"] = {"application_name": self._name}
        with connecting(self._url):
            connection: asyncpg.Connection[Any] = await asyncpg.connect(**arguments)
        try:
            with connecting(self._url):
                await asyncio.wait_for(configure(connection), CONNECT_SECONDS)
            await transact(connection, self._url, "BEGIN", claim, None if prepare else CONNECT_SECONDS)
        except BaseException:
            connection.terminate()
            raise
        self._connection = connection

    async def _take_locks(self, sql: Sql) -> None:
        await enter_gate(sql)
        mine = self._shards
        give_up = time.monotonic() + _GRACE_SECONDS
        # Shards i of n and j of m have servers in common exactly when i and j agree modulo gcd(n, m).
        while rivals := [
            row
            for row in await sql.run(_HELD)
            if any((own - row[1]) % gcd(mine.count, row[0]) == 0 for own in mine.ids)
        ]:
            count, shard, pid, name = rivals[0]
            if name == self._name:  # our own broken connection, which the server still believes in
                await sql.run("SELECT pg_terminate_backend(?)", pid)
            elif time.monotonic() > give_up:
                raise DatabaseRefused(
                    f"{describe(self._url)} is in use by another bot process, which holds shard {shard} of {count}."
                )
            await asyncio.sleep(_RETRY_SECONDS / 4)
            await sql.run("SELECT pg_stat_clear_snapshot()")
        for shard in mine.ids:
            await sql.run("SELECT pg_advisory_lock(?, ?)", _GATE + mine.count, shard)
