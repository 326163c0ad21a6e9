"""Keeps a server's fool role on its latest fool. What Discord refuses is left until the next result."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from functools import partial
from weakref import WeakValueDictionary

import discord

from bot.storage import StorageError, Wearer
from bot.tables import Table
from bot.ui import roles
from bot.ui.delivery.courier import FAULTS, described
from bot.ui.delivery.pacer import Urgency
from cogs.base import Cog, Services

log = logging.getLogger(__name__)


class FoolRole(Cog):
    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    @Cog.listener()
    async def on_game_over(self, table: Table) -> None:
        if not table.solo:
            await self.on_fool_changed(table.place.guild)

    @Cog.listener()
    async def on_fool_changed(self, guild: int) -> None:
        self.services.tasks.start(self._in_turn(guild, partial(self._move, guild)))

    @Cog.listener()
    async def on_wearer_erased(self, wearer: Wearer) -> None:
        self.services.tasks.start(self._in_turn(wearer.guild, partial(self._take_back, wearer)))

    async def _in_turn(self, guild: int, work: Callable[[], Awaitable[object]]) -> None:
        await self.courier.client.wait_until_ready()  # a result from before a restart arrives ahead of the roles
        async with self._locks.setdefault(guild, asyncio.Lock()):
            try:
                await work()
            except StorageError as error:
                log.error("Server %s: the fool role was not moved: %s", guild, error)

    async def _move(self, guild: int) -> None:
        servers, server = self.store.servers, self.courier.client.get_guild(guild)
        if server is None or server.unavailable:
            return
        worn, due = await servers.wearer(guild), await self._due(server)
        if worn and worn != due:
            if not await self._take_back(worn) and worn.role == (await servers.settings(guild)).fool_role:
                return  # they stay on record, or they would wear it for ever
            due = await self._due(server)  # Discord takes its time, and the fool may have been erased meanwhile
        if due != worn:
            await servers.set_wearer(guild, due)  # first, since a request can succeed and lose its reply
        if due:
            await self._ask(self.courier.client.http.add_role, due)

    async def _due(self, server: discord.Guild) -> Wearer | None:
        role = (await self.store.servers.settings(server.id)).fool_role
        if role is None or roles.fault(server.get_role(role)):
            return None
        fool = await self.store.boards.latest_fool(server.id)
        return Wearer(server.id, role, fool) if fool else None

    async def _take_back(self, worn: Wearer) -> bool:
        """Whether they are rid of it. After an erasure the server may be another process's, and so not in the cache."""
        if (server := self.courier.client.get_guild(worn.guild)) and not server.unavailable:
            if (role := server.get_role(worn.role)) is None:
                return True
            if roles.out_of_reach(role):
                return False
        return await self._ask(self.courier.client.http.remove_role, worn)

    async def _ask(self, route: Callable[[int, int, int], Awaitable[None]], wearer: Wearer) -> bool:
        """By id, because members are not cached."""
        await self.courier.pacer.turn(Urgency.IN_TURN)
        try:
            await self.courier.request(lambda: route(wearer.guild, wearer.user, wearer.role))
        except discord.NotFound:
            pass  # the member has left, or the role is deleted
        except FAULTS as error:
            log.warning("Server %s: the fool role was not moved (%s)", wearer.guild, described(error))
            return False
        return True
