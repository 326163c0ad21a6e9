"""Every private name of discord.py that the bot uses, each for something that has no public call.

An upgrade of discord.py can break this module and no other. tests/delivery/test_internals.py fails if a name goes.
"""

import asyncio
from collections.abc import Sequence
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordClientWebSocketResponse, DiscordWebSocket
from discord.http import HTTPClient, Route, json_or_text

Json = dict[str, Any]
Socket = DiscordWebSocket


class JsonView(discord.ui.LayoutView):
    """A view whose components are already JSON. It has no items, so discord.py does not store it."""

    def __init__(self, components: Sequence[Json], *, layout: bool) -> None:
        super().__init__(timeout=None)
        self._components, self._layout = components, layout
        self.stop()

    def to_components(self) -> list[Json]:
        return list(self._components)

    def has_components_v2(self) -> bool:
        return self._layout


class Pulse:
    """The heartbeats of one gateway connection. Its times are those of `time.perf_counter`."""

    def __init__(self, socket: Socket) -> None:
        self._socket = socket
        self._keep_alive: Any = socket._keep_alive
        self.stopped = self._keep_alive is None  # discord.py has seen the connection end

    def last_received(self) -> float:
        return float(self._keep_alive._last_recv)

    def last_sent(self) -> float:
        return float(self._keep_alive._last_send)

    async def send(self) -> None:
        await self._socket.send_heartbeat(self._keep_alive.beat())


def websocket_of(client: discord.Client, guild: int) -> object:
    return client._get_websocket(guild)


def add_middleware(client: discord.Client, middleware: aiohttp.ClientMiddlewareType) -> None:
    """Replace the HTTP session that the login made with one that has this middleware, and no time limit."""
    http: Any = client.http
    if (plain := http._HTTPClient__session) is None:
        return  # a simulator, which makes no requests
    http._HTTPClient__session = aiohttp.ClientSession(
        connector=plain.connector,
        ws_response_class=DiscordClientWebSocketResponse,
        trace_configs=plain.trace_configs,
        cookie_jar=aiohttp.DummyCookieJar(),
        middlewares=(middleware,),
        timeout=aiohttp.ClientTimeout(),
    )
    plain.detach()


async def body_of(response: aiohttp.ClientResponse) -> Json | str:
    return await json_or_text(response)


def api_address() -> str:
    return Route.BASE


async def fetch_identity(token: str, proxy: str | None) -> tuple[Any, Any]:
    """Return the JSON of the token's user and application. It needs no gateway, and no Client."""
    http = HTTPClient(asyncio.get_running_loop(), proxy=proxy)
    try:
        return await http.static_login(token), await http.application_info()
    finally:
        await http.close()


async def fetch_commands(client: discord.Client) -> list[Json]:
    """Return the global commands with their translations, which `CommandTree.fetch_commands` leaves out."""
    route = Route("GET", "/applications/{application_id}/commands", application_id=client.application_id)
    return list(await client.http.request(route, params={"with_localizations": "true"}))


async def overwrite_commands(client: discord.Client, commands: Any) -> None:
    assert client.application_id
    await client.http.bulk_upsert_global_commands(client.application_id, commands)


async def set_role(client: discord.Client, guild: int, user: int, role: int, *, worn: bool) -> None:
    """Give or take back a role by ids. The public calls need a Member, and members are not cached."""
    await (client.http.add_role if worn else client.http.remove_role)(guild, user, role)
