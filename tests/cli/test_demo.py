import json
import os
import signal
import subprocess
import sys
from argparse import Namespace
from random import Random

import aiohttp
import pytest

from bot.cli import demo as command
from bot.cli.demo.history import play_history
from bot.cli.demo.page import live_page
from bot.cli.main import parser_for
from bot.engine import result_of
from bot.storage import Player
from tests.browser import demo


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


@pytest.mark.parametrize("option", ["--friends=6", "--history=-1", "--speed=0", "--speed=fast", "--language=xx"])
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


class Tab:
    """The page's own requests, from a browser that has not looked since it opened."""

    def __init__(self, http, url):
        self.http, (self.origin, capability) = http, url.split("/#")
        self.headers = {"X-Simcord-Capability": capability, "Origin": self.origin}

    async def post(self, path, body):
        async with self.http.post(f"{self.origin}/api/{path}", json=body, headers=self.headers) as response:
            return await response.json()

    async def open(self):
        self.shown = await self.post("pages", {})
        self.headers["X-Simcord-Context"] = self.shown["context"]["id"]

    async def click(self, verb):
        found = []
        json.loads(json.dumps(self.shown), object_hook=lambda part: found.append(part))
        key = next(part["control_key"] for part in found if f":{verb}:" in part.get("custom_id", ""))
        body = {"protocol_version": 3, "sequence": 1, "request_id": "1", "kind": "click", "control_key": key}
        body |= {"generation": self.shown["context"]["generation"], "bot_generation": self.shown["botGeneration"]}
        body |= {"published_revision": self.shown["publishedRevision"], "target_id": key.split(":")[1]}
        return await self.post("action", body)


@pytest.mark.parametrize(("verb", "seats"), [("computer", 3), ("solo", 2)])
async def test_a_click_from_before_a_refresh_follows_its_button_or_does_nothing(club, verb, seats):
    """A first computer adds a menu above the lobby's buttons, and takes away Play the computer."""
    (ann,) = await club.lobby(1)
    async with live_page(club.env, club.channel, [ann.actor], "en-US") as page, aiohttp.ClientSession() as http:
        tab = Tab(http, page.url)
        await tab.open()
        await ann.tap(club.table, "computer")
        await page.refresh()
        assert (await tab.click(verb))["rejected"] == (verb == "solo")
    assert len(club.state.seats) == seats and club.state.game is None
