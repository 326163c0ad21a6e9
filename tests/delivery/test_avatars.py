"""Fetching avatars, from a stand-in for Discord's file server on loopback."""

import asyncio
from collections import Counter
from io import BytesIO
from random import Random
from types import SimpleNamespace

import discord
import pytest
from aiohttp import web
from aiohttp.test_utils import RawTestServer
from PIL import Image

from bot.delivery.transport import avatars
from bot.delivery.transport.avatars import AvatarCache, Cdn
from bot.tasks import Tasks


def png(image):
    file = BytesIO()
    image.save(file, "PNG")
    return file.getvalue()


GOOD = png(Image.frombytes("RGB", (128, 128), Random(1).randbytes(3 * 128 * 128)))
REPLIES = {
    "gone": {"status": 404},
    "moved": {"status": 302, "headers": {"Location": "/good.png"}},
    "busy": {"status": 503},
    "broken": {"body": GOOD[:2000]},
    "text": {"body": b"<html>"},
    "heavy": {"body": GOOD + bytes(avatars.MOST_BYTES)},
    "vast": {"body": png(Image.new("1", (4000, 4000)))},
}


@pytest.fixture
async def cdn(monkeypatch):
    async def serve(request):
        name = request.path.rpartition("/")[2].removesuffix(".png")
        seen.asked[name] += 1
        seen.targets.append(request.raw_path)
        return web.Response(**REPLIES.get(name, {"body": GOOD}))

    async def fetched(path):
        if task := seen.cache.fetch(path):
            await task
        return seen.cache.get(path)

    async with RawTestServer(serve) as server:
        address = f"http://127.0.0.1:{server.port}"
        monkeypatch.setattr(discord.Asset, "BASE", address)
        seen, source = SimpleNamespace(asked=Counter(), targets=[], now=0, fetched=fetched, address=address), Cdn(None)
        seen.start = lambda: AvatarCache(source.download, Tasks(asyncio.sleep), SimpleNamespace(now=lambda: seen.now))
        seen.cache = seen.start()
        yield seen
        await source.close()


async def test_an_avatar_is_fetched_small_and_once(cdn):
    photos = await asyncio.gather(*(cdn.fetched("avatars/1/good") for _ in range(5)))
    assert {Image.open(BytesIO(photo)).size for photo in photos} == {(128, 128)}
    assert cdn.targets == ["/avatars/1/good.png?size=128"]


@pytest.mark.parametrize("name", REPLIES)
async def test_a_bad_avatar_gives_no_photo_and_only_a_passing_fault_is_tried_again(cdn, name):
    assert [await cdn.fetched(name), await cdn.fetched(name)] == [None, None]
    assert cdn.asked == {name: 1}
    cdn.now += avatars.TRY_AGAIN_AFTER + 1
    await cdn.fetched(name)
    assert cdn.asked == {name: 2 if name == "busy" else 1}


async def test_the_cache_is_bounded_and_a_full_one_does_not_fetch_in_circles(cdn, monkeypatch):
    monkeypatch.setattr(avatars, "ROOM", 40_000)
    cdn.cache, names = cdn.start(), [str(number) for number in range(12)]
    for name in names * 2:
        await cdn.fetched(name)
    assert 0 < sum(len(cdn.cache.get(name) or b"") for name in names) <= 40_000
    assert cdn.asked == dict.fromkeys(names, 1)


async def test_avatars_come_through_the_bots_proxy(cdn):
    source = Cdn(proxy=cdn.address)
    assert await source.download("good") == GOOD
    await source.close()
    assert cdn.targets == [f"{cdn.address}/good.png?size=128"]
