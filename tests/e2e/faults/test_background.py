"""One server or step that fails in the background keeps no other waiting, and is tried again."""

import pytest

from bot.storage.servers import purge
from bot.tables.gathering import lobby
from tests.support.past_games import MANAGER, played
from tests.support.weekly import name_channel, rest_of_week

HOUR, DAY = 3600, 24 * 3600


def break_for(monkeypatch, owner, name, *, when=lambda *_: True):
    real = getattr(owner, name)

    async def broken(*args):
        if when(*args):
            raise KeyError("unforeseen")
        return await real(*args)

    monkeypatch.setattr(owner, name, broken)


async def departed(club, *guilds):
    for guild in guilds:
        await club.store.home.set_channel(guild, 5, "en", 1, 0)
        await club.store.servers.left(guild, club.simulation.now() - 31 * DAY)


async def known(club):
    return set(await club.store.servers.known(club.bot.home.shards))


async def test_departed_servers_are_deleted_whatever_else_fails_in_the_sweep(club, monkeypatch, expected_errors):
    expected_errors.append("will be tried again")
    await departed(club, 1, 2)
    with monkeypatch.context() as faults:
        break_for(faults, club.store.pings, "forget_old")
        break_for(faults, purge, "finish", when=lambda database, guild: guild == 1)
        await club.wait(HOUR + 1)
        assert await known(club) & {1, 2} == {1}
    await club.wait(HOUR + 1)
    assert not await known(club) & {1, 2}


async def test_a_server_whose_return_cannot_be_saved_is_not_deleted(club, monkeypatch, expected_errors):
    expected_errors.append("will be tried again")
    await club.env.settle()
    await departed(club, club.guild.id)
    break_for(monkeypatch, club.store.servers, "returned")
    await club.wait(HOUR + 1)
    assert club.guild.id in await known(club)


@pytest.mark.parametrize("step", ["subscriptions", "of_week"])
async def test_the_weekly_post_is_made_after_an_unforeseen_failure(club, monkeypatch, expected_errors, step):
    expected_errors.append("will be tried again")
    admin, news = club.member("Ada", MANAGER), club.guild.create_text_channel("news")
    await club.env.settle()
    await name_channel(admin, news)
    await played(club, admin, club.member("Boris"), times=2)
    await club.wait(rest_of_week(club) - 1)
    with monkeypatch.context() as faults:
        break_for(faults, club.store.home, step)
        await club.wait(10)
        assert not club.public(news)
    await club.wait(60)
    assert len(club.public(news)) == 1


async def test_what_arrives_while_the_bot_disconnects_starts_no_work(club, caplog):
    ann, _ = await club.lobby()
    await club.bot.stop_work()
    caplog.clear()
    requests = len(club.requests())
    with club.env._bot_scope():  # a change that was being saved as the bot stopped
        await club.bot.tables.apply(club.state.id, lobby.deal, ann.id)
    await club.wait(5)
    late = await ann.actor.slash(club.channel, "durak hand")
    assert not late.acknowledged and len(club.requests()) == requests and not caplog.records
