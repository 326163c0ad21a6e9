"""The stand-in refuses what Discord refuses. Otherwise the other tests here would prove little."""

import discord
import pytest
from discord.http import Route

from tests.support.process import APPLICATION


@pytest.mark.parametrize("kind", ["group", "pair", "foreign"])
async def test_it_keeps_discords_rules_for_tokens(world, kind):
    chat = await world.chat(kind)
    host, guest = chat.person(), chat.person()
    with pytest.raises(AssertionError, match="no commands"):
        await guest.command("help")
    others = await host.command("help")
    await host.command("help")
    webhook = f"/webhooks/{APPLICATION}/{list(world.wire.tokens)[-1]}"

    async def code(method, path):
        try:
            await world.bot.http.request(Route(method, path), json={"content": "Hello"})
        except discord.HTTPException as error:
            return error.code

    assert await code("POST", f"/channels/{chat.place.channel}/messages") == 50001
    assert await code("PATCH", f"{webhook}/messages/{others.id}") == 10008
    assert await code("POST", webhook) is None
    chat.place.muted.add(host.id)
    assert [await code("POST", webhook) for _ in range(5)] == [None, None, None, None, 40094]
    assert len(chat.public()) == 1
    await world.wait(899)
    assert await code("PATCH", f"{webhook}/messages/@original") is None
    await world.wait(2)
    assert await code("PATCH", f"{webhook}/messages/@original") == 50027
