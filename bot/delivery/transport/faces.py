"""Knows each server's faces and its latest fool, from memory, so that drawing a screen never waits."""

import asyncio
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import partial

import discord
from cachetools import LRUCache

from bot.delivery.transport.avatars import AvatarCache, avatar_of, path_of
from bot.delivery.transport.preference_cache import PreferenceCache
from bot.storage import StorageError, Store
from bot.tables import Phase, Table
from bot.tables.events import Dealt, Event, Finished
from bot.tasks import Tasks
from bot.ui.display import Display

PATIENCE = 0.8  # seconds for which a board waits for its faces
_MOST_SERVERS, _MOST_MEMBERS, _MOST_HEARD = 4096, 1024, 8192

# It is given a server, the members whose faces or caps have changed, and whether any may have had to go.
Subscriber = Callable[[int, set[int], bool], None]


class _Server:
    """What is known of one server."""

    def __init__(self, guild: int) -> None:
        self.guild = guild
        self.capped: frozenset[int] = frozenset()
        self.paths: LRUCache[int, str | None] = LRUCache(_MOST_MEMBERS)  # None for a member who gets a token
        self.photo: Callable[[int], bytes | None] | None = None  # replaced at each change, so that displays differ
        self.awaited: set[int] = set()  # whose avatars are on their way
        self.stale = True
        self.asked: dict[int, bool] = {}  # whom to read next, and whether each has a seat
        self.reading: asyncio.Task[None] | None = None


class Faces:
    """Learns members' avatars from their taps and from storage, and tells its subscribers who looks different."""

    def __init__(
        self,
        store: Store,
        preferences: PreferenceCache,
        avatars: AvatarCache,
        tasks: Tasks,
        is_busy: Callable[[], bool],
    ) -> None:
        """While the bot `is_busy`, a face is fetched only when a picture needs it."""
        self._is_busy = is_busy
        self._store, self._preferences, self._avatars, self._tasks = store, preferences, avatars, tasks
        self._servers: LRUCache[int, _Server] = LRUCache(_MOST_SERVERS)
        self._heard: LRUCache[tuple[int, int], str | None] = LRUCache(_MOST_HEARD)  # by server and user
        self._subscribers: list[Subscriber] = []
        preferences.subscribe(self._preferences_changed)

    def subscribe(self, subscriber: Subscriber) -> None:
        self._subscribers.append(subscriber)

    def of(self, guild: int) -> tuple[frozenset[int], Callable[[int], bytes | None]]:
        """Return a display's `capped` and `photo`. Whatever is not yet known is read in the background."""
        server = self._server(guild)
        if server.stale:
            self._read_soon(server)
        server.photo = server.photo or partial(self._photo, server)
        return server.capped, server.photo

    def heard_from(self, guild: int, member: discord.User | discord.Member) -> None:
        """Note the avatar that came with an interaction."""
        key, avatar = (guild, member.id), avatar_of(member)
        if self._heard.get(key, "") != avatar:
            self._heard[key] = avatar
            paths = self._server(guild).paths
            if member.id in paths and paths[member.id] != (avatar and path_of(guild, member.id, avatar)):
                self._read_soon(self._server(guild), [member.id], seated=paths[member.id] is not None)

    def table_changed(self, table: Table, events: Sequence[Event]) -> None:
        """Fetch the faces of a lobby ahead of its deal, store them at the deal, and move the cap at the end."""
        if table.phase is Phase.LOBBY and not self._is_busy():
            server = self._server(table.venue.guild)
            if new := [user for user in table.people if user not in server.paths]:
                self._read_soon(server, new, seated=True)
        elif any(isinstance(event, Dealt | Finished) for event in events):
            self._read_soon(self._server(table.venue.guild), table.people, seated=True)

    async def refresh(self, guild: int) -> None:
        """Read a server again, after a change to its results or its hidden members."""
        server = self._server(guild)
        for user, path in list(server.paths.items()):
            server.asked.setdefault(user, path is not None)
        await asyncio.wait([self._read_soon(server)])

    async def dressed(
        self, display: Display, guild: int, users: Iterable[int | None], *, seated: bool = False
    ) -> Display:
        """Return the display with the server's cap and these members' avatars, or those that come in a short time."""
        server, people = self._server(guild), [user for user in users if user and display.pictures]
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE):
                await asyncio.wait([self._read_soon(server, people, seated=seated)])
                if fetches := [task for user in people if (task := self._fetch(server, user))]:
                    await asyncio.wait(fetches)
        capped, photo = self.of(guild)
        return display._replace(capped=capped, photo=photo)

    def forget(self, user: int) -> None:
        """Drop all that is known of someone who has erased their data."""
        self._avatars.forget(user)
        for key in [key for key in self._heard if key[1] == user]:
            del self._heard[key]
        for server in list(self._servers.values()):
            if user in server.paths or user in server.capped:
                server.paths.pop(user, None)
                server.capped -= {user}
                self._changed(server, {user})

    def _server(self, guild: int) -> _Server:
        if (server := self._servers.get(guild)) is None:
            server = self._servers[guild] = _Server(guild)
        return server

    def _path(self, server: _Server, user: int) -> str | None:
        chosen = self._preferences.get(user)
        return server.paths.get(user) if chosen is None or chosen.face else None

    def _photo(self, server: _Server, user: int) -> bytes | None:
        if user not in server.paths:
            self._read_soon(server, [user])
        elif path := self._path(server, user):
            if photo := self._avatars.get(path):
                return photo
            self._fetch(server, user)
        return None

    def _fetch(self, server: _Server, user: int) -> asyncio.Task[None] | None:
        """Return the task that is fetching a member's avatar, if one is needed, and announce what it brings."""
        if (path := self._path(server, user)) is None:
            return None

        def fetched(_: object) -> None:
            server.awaited.discard(user)
            if self._avatars.get(path):
                self._changed(server, {user}, lost=False)

        if (task := self._avatars.fetch(path)) and user not in server.awaited:
            server.awaited.add(user)
            task.add_done_callback(fetched)
        return task

    def _read_soon(self, server: _Server, users: Iterable[int] = (), *, seated: bool = False) -> asyncio.Task[None]:
        """Ask for a read of the server. Someone of whom it has no record gets their face only if `seated`."""
        for user in users:
            server.asked[user] = seated or server.asked.get(user, False)
        server.stale = True
        if server.reading is None or server.reading.done():
            server.reading = self._tasks.start(self._read_while_stale(server))
        return server.reading

    async def _read_while_stale(self, server: _Server) -> None:
        while server.stale:
            asked, server.asked, server.stale = server.asked, {}, False
            try:
                await self._read(server, asked)
            except StorageError:  # the heartbeat reports it, and the next screen asks again
                server.asked, server.stale = asked | server.asked, True
                return

    async def _read(self, server: _Server, asked: dict[int, bool]) -> None:
        guild = server.guild
        stored = await self._store.faces.of(guild, asked)
        lost = not server.capped <= stored.capped
        changed, server.capped = set(server.capped ^ stored.capped), stored.capped
        avatars = {user: self._heard.get((guild, user), stored.avatars.get(user)) for user in asked}
        for user, avatar in avatars.items():
            shown = user not in stored.hidden and (asked[user] or user in stored.avatars)
            path = path_of(guild, user, avatar) if avatar and shown else None
            if path != (before := server.paths.get(user)):
                changed.add(user)
                lost |= before is not None
            server.paths[user] = path
            if asked[user] and not self._is_busy():
                self._fetch(server, user)
        if changed:
            self._changed(server, changed, lost=lost)
        if new := {user: avatars[user] for user, old in stored.avatars.items() if avatars[user] != old}:
            with suppress(StorageError):  # the next read of these members tries again
                await self._store.faces.update(guild, new)

    def _preferences_changed(self, users: set[int]) -> None:
        for server in list(self._servers.values()):
            if here := {user for user in users if user in server.paths}:
                self._changed(server, here)

    def _changed(self, server: _Server, users: set[int], *, lost: bool = True) -> None:
        server.photo = None
        for subscriber in self._subscribers:
            subscriber(server.guild, users, lost)
