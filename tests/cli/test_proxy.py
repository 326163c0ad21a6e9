import asyncio
import base64
import os
from contextlib import suppress

import pytest

from bot.cli import proxy
from tests.support.login_server import dead_port, login_server
from tests.support.process import TOKEN, durak
from tests.support.room import Room
from tests.support.wire import Wire

ADDRESS = "http://127.0.0.1:3128"


@pytest.mark.parametrize(
    ("variables", "chosen"),
    [
        ({"HTTPS_PROXY": ADDRESS}, ADDRESS),
        ({"https_proxy": "127.0.0.1:3128"}, ADDRESS),
        ({"ALL_PROXY": ADDRESS}, ADDRESS),
        ({"HTTP_PROXY": ADDRESS}, None),
        ({"HTTPS_PROXY": ADDRESS, "NO_PROXY": "localhost,cord.com"}, ADDRESS),
        *(({"HTTPS_PROXY": ADDRESS, "no_proxy": hosts}, None) for hosts in ["*", "a, discord.com", ".discord.com"]),
        *(({"HTTPS_PROXY": address}, None) for address in ["socks5://127.0.0.1:1080", "http://u:hunter2@:x"]),
    ],
)
def test_the_proxy_is_chosen_as_other_programs_choose_it(monkeypatch, caplog, variables, chosen):
    monkeypatch.setattr(os, "environ", variables)
    assert proxy.for_discord() == chosen
    assert ("is not used" in caplog.text) == (chosen is None and list(variables) == ["HTTPS_PROXY"])
    assert "hunter2" not in caplog.text


async def carry(reader, writer, seen):
    with suppress(ConnectionError):
        while data := await reader.read(65536):
            seen += data
            writer.write(data)
    writer.close()


async def test_requests_the_gateway_and_answers_all_go_through_the_proxy(tmp_path):
    """The bot is pointed at a dead port, so only the proxy can bring it to the stand-in."""
    seen, links = bytearray(), []

    async def forward(reader, writer):
        links.append(asyncio.current_task())
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", wire.port)
        await asyncio.gather(carry(reader, far_writer, seen), carry(far_reader, writer, bytearray()))

    async with login_server(Wire) as wire, await asyncio.start_server(forward, "127.0.0.1", 0) as server:
        address = f"http://anna:hunter2@127.0.0.1:{server.sockets[0].getsockname()[1]}"
        with dead_port() as port:
            async with durak(tmp_path, port, DISCORD_TOKEN=TOKEN, http_proxy=address) as bot:
                await bot.says("Online as")
                await Room(wire, 2**42).deal()
        await asyncio.gather(*links)
    for expected in (b"/users/@me", b"Upgrade: websocket", b"/callback", base64.b64encode(b"anna:hunter2")):
        assert expected in seen


async def test_check_names_a_proxy_that_is_down_and_not_its_password(tmp_path):
    with dead_port() as port:
        address = f"http://anna:hunter2@127.0.0.1:{port}"
        async with durak(tmp_path, port, "check", DISCORD_TOKEN=TOKEN, http_proxy=address) as check:
            assert await check.status() == 1
    assert f"The proxy at 127.0.0.1:{port} cannot be reached" in check.output
    assert "hunter2" not in check.output
