"""Retry-After, through the real discord.py on a socket, with a clock that the test moves."""

import asyncio

import aiohttp
import discord
import pytest
from aiohttp import web
from discord.http import Route

from bot.cli.login_errors import asked_to_wait
from bot.delivery.transport.errors import describe_error
from bot.delivery.transport.internals import replace_session
from bot.delivery.transport.picture_policy import PicturePolicy
from bot.delivery.transport.request_queue import RequestQueue
from bot.delivery.transport.retry_after import RetryAfterMiddleware
from bot.delivery.transport.sender import Sender
from bot.engine import Card
from bot.ui.art import TablePicture
from bot.ui.components import Accent, panel, picture_slot, text
from tests.support.login_server import LoginServer, json_response, login_server
from tests.support.process import TOKEN

EDIT, ELSEWHERE = ("PATCH", "/channels/1/messages/5"), ("POST", "/channels/2/messages")
HAND, ANSWER = ("PATCH", "/webhooks/1/secret/messages/@original"), ("POST", "/interactions/1/secret/callback")
UPLOAD = ("PATCH", "/webhooks/1/upload")


class Scripted(LoginServer):
    def __init__(self):
        super().__init__()
        self.replies, self.heard = [], []

    async def rest(self, request):
        if request.match_info["path"] == "users/@me":
            return await super().rest(request)
        self.heard.append(request.match_info["path"])
        if request.match_info["path"] == "webhooks/1/upload":
            await self.stuck.wait()
        return self.replies.pop(0) if self.replies else json_response({})


class Moved:
    time = 0.0

    def now(self):
        return self.time

    async def sleep(self, seconds):
        self.time += seconds


def limited(seconds, *, everywhere=False, code=0):
    reply = json_response({"message": "slow down", "code": code, "retry_after": seconds, "global": everywhere}, 429)
    reply.headers["Via"] = "1.1 test"
    return reply


def banned(**headers):
    return web.Response(status=429, text="<html>/webhooks/1/secret</html>", headers=headers)


@pytest.fixture
async def line(monkeypatch):
    async with login_server(Scripted) as server, discord.Client(intents=discord.Intents.none()) as client:
        monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{server.port}/api/v10")
        await client.http.static_login(TOKEN)
        server.clock = clock = Moved()
        server.sender = sender = Sender(
            client,
            clock,
            RequestQueue(clock, 1000),
            picture_policy=PicturePolicy(clock),
            emoji_labels=None,
            preferences=None,
            faces=None,
            scroll_depth=None,
            on_answer=None,
        )
        replace_session(client, RetryAfterMiddleware(clock, sender.request_queue))
        server.once = lambda route: client.http.request(Route(*route))
        server.send = lambda route: sender.request(lambda: server.once(route))
        yield server
        sender.close()


async def open_routes(line):
    """Say which of the four kinds of request reach Discord just now."""
    routes = [EDIT, ELSEWHERE, HAND, ANSWER]
    sent = [await asyncio.gather(line.send(route), return_exceptions=True) for route in routes]
    return [route for route, (outcome,) in zip(routes, sent, strict=True) if outcome == {}]


@pytest.mark.parametrize(
    ("route", "reply", "still_open"),
    [
        (EDIT, lambda: limited(3600), [ELSEWHERE, HAND, ANSWER]),
        (EDIT, lambda: web.Response(status=503, headers={"Retry-After": "3600"}), [ELSEWHERE, HAND, ANSWER]),
        (EDIT, lambda: limited(3600, everywhere=True), [HAND, ANSWER]),
        (EDIT, lambda: banned(**{"Retry-After": "3600"}), [HAND, ANSWER]),
        (HAND, lambda: limited(3600), [EDIT, ELSEWHERE, ANSWER]),
        (HAND, lambda: banned(**{"Retry-After": "3600"}), [ANSWER]),
    ],
)
async def test_a_retry_after_is_obeyed_to_its_end_on_the_routes_that_it_is_for(line, route, reply, still_open):
    line.replies.append(reply())
    with pytest.raises(discord.RateLimited):
        await line.send(route)
    assert len(line.heard) == 1
    line.clock.time = 3590
    assert await open_routes(line) == still_open
    assert len(line.heard) == 1 + len(still_open)
    line.clock.time = 3600
    assert len(await open_routes(line)) == 4


async def test_a_short_retry_after_is_waited_out_within_the_request(line):
    line.replies.append(limited(1.5))
    assert await line.send(EDIT) == {}
    assert (len(line.heard), line.clock.time) == (2, pytest.approx(1.5))


async def test_no_call_sleeps_inside_discord_py_where_cancelling_it_would_shut_out_all_others(line):
    line.replies.append(limited(35, everywhere=True))
    with pytest.raises(discord.HTTPException) as refused:
        await line.once(EDIT)
    assert refused.value.status == 429
    line.clock.time = 35
    assert await line.send(ELSEWHERE) == {}


async def test_a_ban_that_names_no_time_rests_for_a_minute_and_its_page_stays_out_of_the_log(line):
    line.replies.append(banned())
    with pytest.raises(discord.HTTPException) as refused:
        await line.once(EDIT)
    assert describe_error(refused.value) == "429/0"
    line.clock.time = 55
    assert await open_routes(line) == [HAND, ANSWER]


async def test_a_login_waits_as_long_as_it_is_asked_to(line):
    line.replies.append(banned(**{"Retry-After": "900"}))
    outcomes = [(await asyncio.gather(line.once(EDIT), return_exceptions=True))[0] for _ in range(2)]
    assert [asked_to_wait(each) for each in (*outcomes, OSError())] == [900, 900, 0]


async def test_a_slow_upload_is_given_up_for_text_and_so_are_those_after_it(line, monkeypatch):
    monkeypatch.setattr("bot.delivery.transport.sender.SLOW", 0.05)
    line.stuck = asyncio.Event()
    picture = TablePicture((), Card.parse("6h"), 9)
    screen = panel(Accent.CALM, picture_slot("table"), text("your move"), picture=picture)
    sent, _ = await line.sender.deliver(
        screen, lambda: screen, lambda payload: line.once(UPLOAD if payload.screen.picture else HAND), 7
    )
    line.stuck.set()
    assert sent == panel(Accent.CALM, text("your move"))
    assert (line.sender.picture_policy.allowed(7), line.sender.picture_policy.allowed(8)) == (False, True)


@pytest.mark.parametrize(("code", "others_wait"), [(20028, False), (30046, False), (0, True)])
async def test_a_limit_on_one_message_holds_for_that_message_alone(line, code, others_wait):
    line.replies.append(limited(60, code=code))
    for route in (EDIT, EDIT, ("PATCH", "/channels/1/messages/6")):
        await asyncio.gather(line.once(route), return_exceptions=True)
    assert line.heard == ["channels/1/messages/5", *([] if others_wait else ["channels/1/messages/6"])]


@pytest.mark.parametrize("number", [104, 54, 10054], ids=["linux", "macos", "windows"])
async def test_a_reset_connection_is_left_to_the_sender(line, monkeypatch, number):
    start = aiohttp.ClientResponse.start

    async def reset(response, connection):
        await start(response, connection)
        raise aiohttp.ClientOSError(number, "reset")

    monkeypatch.setattr(aiohttp.ClientResponse, "start", reset)
    with pytest.raises(aiohttp.ClientOSError):
        await line.once(ELSEWHERE)
    assert line.heard == ["channels/2/messages"]
