"""discord.py's private names are used in one module, and are all still there."""

import asyncio
import inspect
import json
import re
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest
from discord.gateway import KeepAliveHandler
from discord.http import HTTPClient, Route, handle_message_parameters
from discord.webhook.async_ import AsyncWebhookAdapter

from bot.delivery.transport import internals
from bot.paths import DATA
from tests.support.login_server import LoginServer, json_response, login_server
from tests.support.process import TOKEN


def test_no_other_module_uses_them():
    private = re.compile(r"discord\.(http|gateway|webhook)\b|\w\.http\b|\b(client|bot|interaction|response)\._\w")
    sources = [*(DATA.parent / "bot").rglob("*.py"), *(DATA.parent / "cogs").rglob("*.py")]
    users = {path for path in sources if "demo" not in path.parts and private.search(path.read_text("utf-8"))}
    assert users == {Path(internals.__file__).resolve()}


@pytest.mark.parametrize(
    ("method", "arguments"),
    [
        (HTTPClient.add_role, ["guild_id", "user_id", "role_id"]),
        (HTTPClient.remove_role, ["guild_id", "user_id", "role_id"]),
        (HTTPClient.bulk_upsert_global_commands, ["application_id", "payload"]),
        (HTTPClient.get_member, ["guild_id", "member_id"]),
        (HTTPClient.request, ["route"]),
        (AsyncWebhookAdapter.request, ["route", "session"]),
        (HTTPClient.static_login, ["token"]),
        (HTTPClient.application_info, []),
        (discord.AutoShardedClient._get_websocket, ["guild_id"]),
    ],
)
def test_a_private_method_takes_what_it_is_given(method, arguments):
    parameters = list(inspect.signature(method).parameters.values())[1:]
    assert [each.name for each in parameters if each.kind is each.POSITIONAL_OR_KEYWORD] == arguments


def test_an_interaction_keeps_its_session_and_its_answer_where_edits_look_for_them():
    assert "_session" in discord.Interaction.__slots__
    assert {"_response_type", "_parent"} <= set(discord.InteractionResponse.__slots__)


@pytest.mark.parametrize("layout", [True, False])
async def test_a_json_view_is_sent_as_it_is(layout):
    components = [{"type": 10, "content": "Ann attacks"}]
    with handle_message_parameters(view=internals.JsonView(components, layout=layout)) as request:
        assert request.payload["components"] == components
        assert discord.MessageFlags._from_value(request.payload.get("flags", 0)).components_v2 is layout


async def test_a_pulse_reads_and_sends_heartbeats():
    socket, sent = internals.Socket(None, loop=None), []
    assert internals.Pulse(socket).stopped

    async def send_str(text):
        sent.append(text)

    socket.socket, socket.shard_id, socket._max_heartbeat_timeout = SimpleNamespace(send_str=send_str), 0, 60
    socket._keep_alive = KeepAliveHandler(ws=socket, interval=40)
    pulse = internals.Pulse(socket)
    received, before = pulse.last_received(), pulse.last_sent()
    await pulse.send()
    socket._keep_alive.tick()
    assert (len(sent), pulse.last_sent() > before, pulse.last_received() > received) == (1, True, True)


async def test_a_middleware_sees_requests_and_the_session_keeps_every_argument(monkeypatch):
    seen = []

    async def middleware(request, send):
        seen.append(request.url.name)
        return await send(request)

    async with login_server() as server, discord.Client(intents=discord.Intents(guilds=True)) as client:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
        assert internals.api_address() == Route.BASE
        await client.http.static_login(TOKEN)
        internals.replace_session(client, middleware)
        await client.http.application_info()
    assert seen == ["@me"]

    def session_arguments(function):
        return set(re.findall(r"^ +(\w+)=", inspect.getsource(function), re.MULTILINE))

    assert set() < session_arguments(HTTPClient.static_login) <= session_arguments(internals.replace_session)


async def test_each_kind_of_edit_arrives_with_its_own_picture_or_none(monkeypatch):
    edit, received = {"content": 'Юля "\r\n--'}, []
    first, second = bytes(range(256)), b"\r\n--" * 50

    class Uploads(LoginServer):
        async def rest(self, request):
            if request.method != "PATCH":
                return await super().rest(request)
            if request.content_type == "application/json":
                received.append((request.url.name, await request.json(), None))
            else:
                form = await request.post()
                picture = form["files[0]"]
                assert picture.filename == "durak.png"
                received.append((request.url.name, json.loads(form["payload_json"]), picture.file.read()))
            return json_response({"id": "7"})

    async with login_server(Uploads) as server, discord.Client(intents=discord.Intents(guilds=True)) as client:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
        await client.http.static_login(TOKEN)
        internals.replace_session(client, lambda request, send: send(request))
        tap = SimpleNamespace(application_id=1, token="t", _session=client.http._HTTPClient__session, client=client)
        await asyncio.gather(
            internals.edit_by_token(tap, 1, edit, first),
            internals.edit_in_channel(client, 9, 2, edit, second),
            internals.edit_in_channel(client, 9, 3, edit, None),
        )
        await internals.edit_in_channel(client, 9, 4, edit, first)
        assert await internals.edit_by_token(tap, 5, edit, None) == 7
    pictures = [first, second, None, first, None]
    assert sorted(received) == [(str(number), edit, png) for number, png in enumerate(pictures, 1)]
