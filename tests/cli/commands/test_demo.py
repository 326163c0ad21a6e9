import asyncio
import json
import os
import signal
import subprocess
import sys
from argparse import Namespace
from contextlib import asynccontextmanager
from random import Random

import aiohttp
import pytest

from bot.cli.commands import demo as command
from bot.cli.demo.history import play_history
from bot.cli.demo.page import live_page
from bot.cli.demo.simulation import UNHURRIED
from bot.cli.main import parser_for
from bot.engine import result_of
from bot.storage import Player
from tests.support.browser import demo


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such signals")
@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_a_signal_ends_the_demo_quietly_and_removes_its_database(tmp_path, stop):
    with demo("--text", env=os.environ | {"TMPDIR": str(tmp_path)}, stderr=subprocess.PIPE) as running:
        assert list(tmp_path.glob("durak-demo-*/durak.db"))
        running.process.send_signal(stop)
        assert running.process.wait(20) == 0
        assert running.process.stderr.read() == ""
    assert not list(tmp_path.iterdir())


def test_without_the_extra_the_demo_says_what_to_install(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "simcord", None)
    assert command.run(Namespace()) == 1
    assert "durak-bot[demo]" in capsys.readouterr().err


@pytest.mark.parametrize(
    "option", ["--friends=6", "--history=-1", "--speed=0", "--speed=fast", "--language=xx", "--night=3"]
)
def test_a_bad_option_is_named(option, capsys):
    with pytest.raises(SystemExit):
        parser_for("demo").parse_args(["demo", option])
    assert f"argument {option.split('=')[0]}" in capsys.readouterr().err


async def test_the_history_is_games_that_the_engine_played_out(club):
    members = [Player(number, f"Demo {number}") for number in range(1, 7)]
    await play_history(club.store, club.guild.id, members, 8, club.simulation.now(), Random(1))
    for number in range(1, 9):
        game = await club.store.tables.game(number)
        assert game.outcome.result == result_of(game.record.replay()) is not None
        assert game.recorded.number == number
    assert "Demo" in (await club.member().command("leaderboard")).text


async def test_the_history_puts_members_on_the_ladder_but_leaves_the_visitor_at_its_foot(club):
    members = [Player(number, f"Demo {number}") for number in range(1, 7)]
    await play_history(club.store, club.guild.id, members, 60, club.simulation.now(), Random(1))
    beaten = [(await club.store.boards.progress(each.user)).beaten for each in members]
    assert beaten[0] == 0 and len(set(beaten[1:])) > 1
    assert f"**{max(beaten)}** of 6" in (await club.member().command("leaderboard", by="solo")).text


class Tab:
    """The page's own requests, from a browser that has not looked since it opened."""

    def __init__(self, http, url):
        self.http, (self.origin, capability) = http, url.split("/#")
        self.headers = {"X-Simcord-Capability": capability, "Origin": self.origin}
        self.sent = 0

    async def post(self, path, body):
        async with self.http.post(f"{self.origin}/api/{path}", json=body, headers=self.headers) as response:
            return await response.json()

    async def open(self):
        self.shown = await self.post("pages", {})
        self.headers["X-Simcord-Context"] = self.shown["context"]["id"]

    async def look(self):
        async with self.http.get(f"{self.origin}/api/state", headers=self.headers) as response:
            self.shown = await response.json()

    async def fetch(self, asset):
        async with self.http.get(f"{self.origin}/api/assets/{asset}", headers=self.headers) as response:
            return response.status

    async def act(self, kind, **body):
        self.sent += 1
        body |= {"protocol_version": 3, "sequence": self.sent, "request_id": str(self.sent), "kind": kind}
        body |= {"generation": self.shown["context"]["generation"], "bot_generation": self.shown["botGeneration"]}
        answer = await self.post("action", body | {"published_revision": self.shown["publishedRevision"]})
        await self.look()
        return answer

    async def toolbar(self, **change):
        return await self.post("action", {"kind": "toolbar", **change})

    async def click(self, verb):
        found = []
        json.loads(json.dumps(self.shown), object_hook=lambda part: found.append(part))
        key = next(part["control_key"] for part in found if f":{verb}:" in part.get("custom_id", ""))
        return await self.act("click", control_key=key, target_id=key.split(":")[1])


@asynccontextmanager
async def opened(club, *members):
    actors = [member.actor for member in members]
    async with live_page(club.env, club.channel, actors, "en-US") as page, aiohttp.ClientSession() as http:
        tab = Tab(http, page.url)
        await tab.open()
        yield page, tab


@pytest.mark.parametrize(("verb", "seats"), [("computer", 3), ("solo", 2)])
async def test_a_click_from_before_a_refresh_follows_its_button_or_does_nothing(club, verb, seats):
    """A first computer adds a menu above the lobby's buttons, and takes away Play the computer."""
    (ann,) = await club.lobby(1)
    async with opened(club, ann) as (page, tab):
        await ann.tap(club.table, "computer")
        await page.refresh()
        assert (await tab.click(verb))["rejected"] == (verb == "solo")
    assert len(club.state.seats) == seats and club.state.game is None


async def test_a_page_opens_on_the_newest_message_however_long_the_channel_has_grown(club):
    (ann,) = await club.lobby(1)
    async with opened(club, ann) as (_, tab):
        for number in range(60):
            last = await ann.actor.send(club.channel, f"Message {number}")
        await tab.open()
        assert tab.shown["timeline"][-1] == str(last.id)
        assert tab.shown["targetId"] is None


async def test_direct_messages_are_opened_only_by_their_reader(club):
    ann, bob = await club.lobby(2)
    with club.env._bot_scope():
        direct = (await (await club.bot.create_dm(ann.actor)).send("Your turn")).channel
    async with opened(club, ann, bob) as (_, tab):
        assert str(direct.id) in dict((await tab.toolbar())["channels"])
        await tab.act("viewer", viewer_id=ann.id, channel_id=str(direct.id))
        assert [each["content"] for each in tab.shown["messages"].values()] == ["Your turn"]
        await tab.act("viewer", viewer_id=bob.id, channel_id=str(direct.id))
        assert tab.shown["channelId"] == str(club.channel.id)
        assert str(direct.id) not in dict((await tab.toolbar())["channels"])


@pytest.mark.parametrize(("asked", "speed"), [(5, 5), (0, 0), (21, 1), (-1, 1), ("fast", 1), (None, 1)])
async def test_the_toolbar_ignores_a_speed_that_is_out_of_range(club, asked, speed):
    async with opened(club, club.member()) as (_, tab):
        await tab.toolbar(speed=1)
        assert (await tab.toolbar(speed=asked))["speed"] == speed


class TestWithCardEmojis:
    @pytest.fixture
    def tuning(self):
        return UNHURRIED

    async def test_more_pictures_than_simcord_would_queue_are_fetched_at_once(self, club):
        ann, _ = await club.deal(2)
        async with opened(club, ann) as (page, tab):
            emojis = list(club.env.backend.application_emojis.values())[:20]
            await ann.actor.send(club.channel, " ".join(f"<:{each.name}:{each.id}>" for each in emojis))
            await page.refresh()
            await tab.look()
            assets = [name for name, asset in tab.shown["assets"].items() if asset["available"]]
            assert len(assets) > 20
            # Asked for directly, since over sockets the requests need not arrive together.
            context = tab.shown["context"]["id"]
            fetched = await asyncio.gather(*(club.env._preview._prepare_asset(context, name) for name in assets))
            assert all(body for _, body, _ in fetched)

    async def test_a_picture_can_be_fetched_after_its_message_has_moved_on(self, club):
        players = await club.deal(2)
        async with opened(club, players[0]) as (page, tab):
            before = {name for name, asset in tab.shown["assets"].items() if asset["available"]}
            for _ in range(6):
                await club.step(players)
            await tab.look()
            assert before <= tab.shown["assets"].keys()
            await page.refresh()
            await tab.look()
            gone = before - tab.shown["assets"].keys()
            assert gone and {await tab.fetch(name) for name in gone} == {200}
            assert await tab.fetch("a_never_shown") == 404
