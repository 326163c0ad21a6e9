"""Every private name of discord.py that the bot uses, each for something that has no public call, or a slow one.

An upgrade of discord.py can break this module and no other. tests/delivery/test_internals.py fails if a name goes.
"""

import asyncio
import io
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

import aiohttp
import discord
from discord.gateway import DiscordClientWebSocketResponse, DiscordWebSocket
from discord.http import HTTPClient, Route, json_or_text
from discord.webhook.async_ import async_context

from bot.delivery.transport import uploads
from bot.ui.components import PICTURE_FILE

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


def replace_session(client: discord.Client, middleware: aiohttp.ClientMiddlewareType) -> None:
    """Replace the HTTP session that the login made with one that uploads, has this middleware and no time limit."""
    http: Any = client.http
    if (plain := http._HTTPClient__session) is None:
        return  # a simulator, which makes no requests
    session = aiohttp.ClientSession(
        connector=plain.connector,
        ws_response_class=DiscordClientWebSocketResponse,
        trace_configs=plain.trace_configs,
        cookie_jar=aiohttp.DummyCookieJar(),
        middlewares=(middleware,),
        timeout=aiohttp.ClientTimeout(),
    )
    http._HTTPClient__session = uploads.UploadingSession(session)
    plain.detach()


async def body_of(response: aiohttp.ClientResponse) -> Json | str:
    return await json_or_text(response)


def token_of(client: discord.Client) -> str | None:
    return client.http.token


def api_address() -> str:
    return Route.BASE


async def fetch_identity(token: str, proxy: str | None) -> tuple[Any, Any]:
    """Return the JSON of the token's user and application. It needs no gateway, and no Client."""
    http = HTTPClient(asyncio.get_running_loop(), proxy=proxy)
    try:
        return await http.static_login(token), await http.application_info()
    finally:
        await http.close()


def installation_contexts(client: discord.Client) -> Mapping[Any, object]:
    """Return the application's `integration_types_config`. The public properties fail on null install settings."""
    return client.application._integration_types_config if client.application else {}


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


async def fetch_member(client: discord.Client, guild: int, user: int) -> discord.Member:
    """Fetch a member by ids. The public call needs the server, which is not cached just after a start."""
    state, data = client._connection, await client.http.get_member(guild, user)
    server = client.get_guild(guild) or discord.Guild._create_unavailable(state=state, guild_id=guild, data=None)
    return discord.Member(data=data, guild=server, state=state)


def watch_interactions(client: discord.Client, watcher: Callable[[Json], None]) -> None:
    """Show each interaction's JSON to the watcher before discord.py parses it, which keeps no copy."""
    parsers = client._connection.parsers
    parse = parsers["INTERACTION_CREATE"]

    def watched(data: Json) -> None:
        watcher(data)
        parse(data)

    parsers["INTERACTION_CREATE"] = watched


def receive_interaction(client: discord.Client, data: Any) -> None:
    """Handle an interaction as if this process's gateway had delivered it."""
    client._connection.parse_interaction_create(data)


def break_cycle(interaction: discord.Interaction) -> None:
    """Let an answered interaction be freed as soon as it is dropped.

    It and its response refer to each other, so both wait for the garbage collector, which holds up every table.
    """
    response: Any = interaction.response
    if response.is_done():
        response._parent = None


# Each move makes about five edits. The public calls build a Message from every reply, which nothing here reads.


async def answer_with_edit(interaction: discord.Interaction, edit: Json, png: bytes | None) -> None:
    kind = discord.InteractionResponseType.message_update
    path = "/interactions/{webhook_id}/{webhook_token}/callback"
    route = Route("POST", path, webhook_id=interaction.id, webhook_token=interaction.token)
    await _request_by_token(interaction, route, {"type": kind.value, "data": edit}, png)
    interaction.response._response_type = kind


async def edit_by_token(interaction: discord.Interaction, follow_up: int | None, edit: Json, png: bytes | None) -> int:
    path = f"/webhooks/{{webhook_id}}/{{webhook_token}}/messages/{follow_up or '@original'}"
    route = Route("PATCH", path, webhook_id=interaction.application_id, webhook_token=interaction.token)
    return int((await _request_by_token(interaction, route, edit, png))["id"])


async def edit_in_channel(client: discord.Client, channel: int, message: int, edit: Json, png: bytes | None) -> None:
    route = Route("PATCH", "/channels/{channel_id}/messages/{message_id}", channel_id=channel, message_id=message)
    await _carrying(png, client.http.request(route, json=edit, files=files(png)))


def files(png: bytes | None) -> list[discord.File]:
    return [discord.File(io.BytesIO(png), PICTURE_FILE)] if png else []


def _request_by_token(interaction: discord.Interaction, route: Route, json: Json, png: bytes | None) -> Awaitable[Any]:
    http, send = interaction.client.http, async_context.get().request
    return _carrying(
        png,
        send(route, interaction._session, payload=json, files=files(png), proxy=http.proxy, proxy_auth=http.proxy_auth),
    )


async def _carrying(png: bytes | None, request: Awaitable[Any]) -> Any:
    """Have the session add the picture. Without a form, discord.py sends only the JSON; a simulator reads the files."""
    before = uploads.picture.set(png)
    try:
        return await request
    finally:
        uploads.picture.reset(before)
