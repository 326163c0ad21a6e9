"""The real `durak` process, over a socket."""

import asyncio
import json
import signal
from contextlib import AsyncExitStack

import aiohttp
import pytest
from aiohttp import web

from bot.storage import open_reader
from tests.club import words
from tests.support.login_server import login_server
from tests.support.process import TOKEN, durak
from tests.support.raw_database import sql
from tests.support.room import Room, lit
from tests.support.wire import Wire

ON_SHARD_0, ON_SHARD_1 = 2**20 << 22, (2**20 + 1) << 22


@pytest.fixture
async def wire():
    async with login_server(Wire) as server:
        yield server


@pytest.fixture
async def start(wire, tmp_path):
    async with AsyncExitStack() as running:

        async def start(**settings):
            bot = await running.enter_async_context(durak(tmp_path, wire.port, DISCORD_TOKEN=TOKEN, **settings))
            await bot.says("Online as")
            return bot

        yield start


async def kill(bot):
    bot.process.kill()
    await bot.process.wait()


async def stored_moves(database, room):
    query = f"SELECT move FROM moves JOIN open_tables USING (game) WHERE guild = {room.guild} ORDER BY number"
    return await sql(str(database), query)


async def concede(room):
    host = room.users[0]
    await room.command(host, "leave")
    await room.tap(host, room.newest(host, "concede"), "concede")
    await room.until(lambda: room.newest(None, "again"))


async def test_a_process_killed_between_saving_a_move_and_showing_it_resumes_with_that_move(wire, start, tmp_path):
    bot, room, database = await start(), Room(wire, ON_SHARD_0), tmp_path / "durak.db"
    await room.deal()
    await room.move()
    await room.until(lambda: room.newest(None, "hand"))

    async def die_instead(method, path):
        if path[0] == "interactions":
            wire.before_write = None
            bot.process.kill()
            wire.tokens[path[2]]["done"].set()
            raise web.HTTPBadGateway

    wire.before_write = die_instead
    await room.move()
    await bot.process.wait()
    moves = await stored_moves(database, room)
    assert len(moves) == 2

    bot = await start()
    assert (await stored_moves(database, room))[:2] == moves
    await room.reopen_hands()
    await room.move()
    await concede(room)
    assert len([m for m in wire.messages[room.guild].values() if not m["viewer"] and lit(m, "again", "join")]) == 1
    bot.process.send_signal(signal.SIGTERM)
    assert await bot.status() == 0
    async with await open_reader(str(database)) as reader:
        assert await reader.count_games() == 1


async def test_of_two_processes_on_one_postgresql_one_is_killed_and_the_other_plays_on(wire, start, postgres_url):
    first, second = await asyncio.gather(
        *(start(DURAK_DATABASE=postgres_url, DURAK_SHARDS=f"{shard}/2") for shard in (0, 1))
    )
    theirs, ours = Room(wire, ON_SHARD_0), Room(wire, ON_SHARD_1)
    for room in (theirs, ours):
        await room.deal()
        await room.move()
        await room.until(lambda room=room: room.newest(None, "hand"))
    assert wire.requests.count(f"applications/{wire.application['id']}/commands") == 2  # one process's GET and PUT

    await kill(first)
    before = await stored_moves(postgres_url, theirs)
    await ours.move()
    await concede(ours)
    assert second.process.returncode is None
    assert await stored_moves(postgres_url, theirs) == before

    await start(DURAK_DATABASE=postgres_url, DURAK_SHARDS="0/2")
    await theirs.move()  # on a hand that the dead process drew
    assert len(await stored_moves(postgres_url, theirs)) > len(before)


async def test_a_tap_in_a_dm_is_answered_by_the_process_that_has_its_table(wire, start, postgres_url, postgres_server):
    first, second = await asyncio.gather(
        *(start(DURAK_DATABASE=postgres_url, DURAK_SHARDS=f"{shard}/2") for shard in (0, 1))
    )
    room = Room(wire, ON_SHARD_1)
    await room.deal(pace="slow")
    leader = await room.until(lambda: next((user for user in room.users if room.newest(user, "play")), None))
    (defender,) = set(room.users) - {leader}

    async def in_dm(data, message=None):
        await wire.interact(None, defender, data, message)
        return list(wire.messages[defender].values())[-1]

    async def tap(message, verb):
        await asyncio.sleep(room.after_the_deal)
        return await in_dm({"custom_id": lit(message, verb)[0], "component_type": 2}, message)

    async with asyncio.timeout(30):
        while not await stored_moves(postgres_url, room):  # on a busy machine, a tap can pass for a double tap
            await room.tap(leader, room.newest(leader, "play"), "play")
    sent = wire.messages.setdefault(defender, {}).values()
    await tap(await room.until(lambda: next((each for each in sent if lit(each, "take")), None)), "take")
    assert len(await stored_moves(postgres_url, room)) >= 2  # an automatic pass may follow
    listed = await in_dm({"id": "1", "type": 1, "name": "durak", "options": [{"type": 1, "name": "hand"}]})

    await asyncio.to_thread(postgres_server.stop)
    await asyncio.to_thread(postgres_server.start)
    await asyncio.gather(first.says("Connected to"), second.says("Connected to"))
    assert lit(await tap(listed, "hand"), "why")

    await kill(second)
    assert (await tap(listed, "hand"))["content"] == words("refusal-try-later")
    assert [each["answers"] for each in wire.tokens.values() if each["channel"] == defender] == [1] * 4


async def test_a_restart_of_postgresql_costs_a_refused_tap_and_no_game(wire, start, postgres_url, postgres_server):
    await start(DURAK_DATABASE=postgres_url)
    room = Room(wire, ON_SHARD_0)
    await room.deal()
    await room.until(lambda: room.newest(None, "hand"))
    await asyncio.to_thread(postgres_server.stop)
    await room.move()
    assert any("could not save that" in message["content"] for message in wire.messages[room.guild].values())
    await asyncio.to_thread(postgres_server.start)
    async with asyncio.timeout(30):
        while not await stored_moves(postgres_url, room):
            await room.move()
            await asyncio.sleep(0.2)
    await concede(room)


async def test_an_edit_that_lands_after_a_newer_answer_is_written_over(wire, start):
    await start()
    room = Room(wire, ON_SHARD_0)
    await room.deal()
    leader, hand = await room.until(lambda: next(((u, h) for u in room.users if (h := room.newest(u, "play"))), None))
    (defender,) = set(room.users) - {leader}
    await room.reopen_hands()
    hand, held, release = room.newest(leader, "play"), asyncio.Event(), asyncio.Event()

    async def hold_edits(method, path):
        if (method, path[0]) == ("PATCH", "webhooks") and wire.tokens[path[2]]["user"] == defender:
            held.set()
            await release.wait()

    wire.before_write, table = hold_edits, lit(hand, "play")[0].split(":")[2]
    await room.tap(leader, hand, "play")
    await held.wait()
    theirs = next(m for m in wire.messages[room.guild].values() if m["viewer"] == defender)
    await wire.interact(room.guild, defender, {"custom_id": f"durak:take:{table}:1:1:1", "component_type": 2}, theirs)
    assert not lit(theirs, "take")  # the answer did not wait for the edit
    release.set()
    await room.until(lambda: lit(theirs, "take"))
    await room.until(lambda: not lit(theirs, "take"))


async def test_the_metrics_count_a_429_that_discord_py_retries_by_itself(wire, start, unused_tcp_port):
    await start(DURAK_METRICS=str(unused_tcp_port))

    async def limit_once(method, path):
        wire.before_write = None
        body = json.dumps({"message": "slow down", "retry_after": 0.01, "global": False}).encode()
        refusal = web.HTTPTooManyRequests(headers={"Via": "1.1 test"})
        refusal.body, refusal.headers["Content-Type"] = body, "application/json"
        raise refusal

    wire.before_write = limit_once
    room = Room(wire, ON_SHARD_0)
    await room.command(room.users[0], "hand")
    async with aiohttp.request("GET", f"http://127.0.0.1:{unused_tcp_port}/metrics") as page:
        assert 'durak_discord_refusals_total{status="429"} 1.0' in await page.text()
