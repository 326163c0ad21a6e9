"""A gateway that stops delivering without closing, under the real bot on a socket."""

import asyncio

import discord
import pytest
import yarl
from discord.gateway import DiscordWebSocket

from bot.app import DurakBot, Tuning
from bot.delivery.transport import gateway_probe
from bot.storage import open_store
from tests.support.login_server import login_server
from tests.support.process import TOKEN
from tests.support.room import Room
from tests.support.wire import Wire


@pytest.fixture
async def playing(tmp_path, monkeypatch):
    async with login_server(Wire) as wire, await open_store(str(tmp_path / "durak.db")) as store:
        monkeypatch.setattr(discord.http.Route, "BASE", f"http://127.0.0.1:{wire.port}/api/v10")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", yarl.URL(f"ws://127.0.0.1:{wire.port}/"))
        bot, room = DurakBot(store, tuning=Tuning(edit_gap=0, emojis=False)), Room(wire, 1 << 42)
        await bot.login(TOKEN)
        connected = bot.wait_for("shard_connect")
        running = asyncio.create_task(bot.connect())
        await connected
        await room.deal()
        await room.until(lambda: room.newest(None, "hand"))
        yield bot, wire
        await bot.close()
        await asyncio.gather(running, return_exceptions=True)


async def run_out_the_turn(bot):
    (table,) = bot.tables
    await bot.tables.apply(table.id, lambda table, moment: table._replace(deadline=moment.now, overdue=True))


async def test_the_clock_plays_for_a_person_once_the_gateway_has_answered_a_heartbeat(playing):
    bot, wire = playing
    moved = asyncio.Event()
    bot.tables.subscribe(lambda table, events: events and moved.set())
    before = wire.heartbeats
    await run_out_the_turn(bot)
    await moved.wait()
    assert wire.heartbeats > before


async def test_a_silent_gateway_is_replaced_and_costs_no_turn(playing, monkeypatch):
    bot, wire = playing
    monkeypatch.setattr(gateway_probe, "PATIENCE", 0.2)
    repaid = asyncio.Event()
    bot.tables.subscribe(lambda table, events: table.interrupted and repaid.set())
    wire.silent = set(wire.links.values())
    await run_out_the_turn(bot)
    await repaid.wait()
    (table,) = bot.tables
    assert (table.game.moves, table.deadline - table.touched >= 60) == ([], True)
    assert not wire.silent & set(wire.links.values())
