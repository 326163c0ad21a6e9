"""Whom `/durak` is offered to, with and without the portal's User Install switch."""

import pytest

from tests.support.login_server import json_response

ANYWHERE, AS_A_MEMBER = ([0, 1, 2], [0, 1]), ([0, 1], [0])


def keep_commands(world, contexts, *statuses):
    """Have the stand-in store commands, and answer the first syncs with `statuses`. List where each put /durak."""
    stored, offered, statuses = [], [], iter(statuses)

    async def commands(request):
        if request.method == "PUT":
            sent = await request.json()
            places = {each["name"]: (each["contexts"], each["integration_types"]) for each in sent}
            offered.append(places.pop("durak"))
            assert list(places.values()) == [([0], [0])] * 2
            if status := next(statuses, None):
                return json_response({"message": "Invalid Form Body", "code": 50035}, status)
            stored[:] = sent
        return json_response(stored)

    world.wire.commands = commands
    switch(world, contexts)
    return offered


def switch(world, contexts):
    world.wire.application["integration_types_config"] = {each: {"oauth2_install_params": None} for each in contexts}


async def test_the_commands_follow_the_switch_with_one_sync_for_each_change(world):
    offered = keep_commands(world, "0")
    for contexts in ("0", "0", "01", "01", "0"):
        switch(world, contexts)
        await world.restart()
        assert world.bot.command_sync.for_accounts == (contexts == "01")
    assert offered == [AS_A_MEMBER, ANYWHERE, AS_A_MEMBER]


@pytest.mark.parametrize("contexts", ["", "01"])
async def test_if_discord_refuses_user_installs_the_commands_are_registered_for_servers(world, contexts, caplog):
    offered = keep_commands(world, contexts, 400)
    await world.restart()
    await world.wait(7200)
    assert offered == [ANYWHERE, AS_A_MEMBER]
    assert not world.bot.command_sync.for_accounts
    assert "could not be synced" not in caplog.text
