import json

from simcord.backend.serializers import guild_create_payload

from bot.shards import Shards
from tests.club import Club, words
from tests.support.past_games import file_in, played

DAY = 86_400


async def erase(member):
    return await member.tap(await member.tap(await member.command("privacy"), "ask-erase"), "erase")


async def games(club, member):
    return (await club.store.boards.stats(club.guild.id, member.id)).games


async def left_at(club):
    return (await club.store.servers.known(Shards()))[club.guild.id]


async def test_a_member_gets_their_own_data_privately(club):
    ann, boris = club.member(), club.member()
    await played(club, boris, ann)
    notice = await ann.command("privacy")
    answer = await ann.tap(notice, "my-data")
    assert notice.private and answer.private and "30 days" in notice.text
    content = file_in(club, answer)[1]
    assert json.loads(content)["servers"][0]["fools"] == 1 and b"Boris" not in content


async def test_erasure_waits_for_a_confirmation_and_keeps_the_others_counts(club):
    ann, boris = club.member(), club.member()
    await played(club, ann, boris, times=2)
    await ann.tap(await ann.tap(await ann.command("privacy"), "ask-erase"), "privacy")
    assert await games(club, ann) == 2
    assert "anonymous in 2 games" in (await erase(ann)).text
    board = await boris.command("leaderboard")
    assert "Ann" not in board.text and "**2** of 2" in board.text
    assert "Ann" not in (await boris.command("stats")).text


async def test_nobody_is_erased_from_a_lobby_or_a_game(club):
    ann, boris, chen = await club.lobby(3)
    await played(club, ann, boris, chen)
    assert (await erase(chen)).text == words("refusal-still-seated", tables=club.channel.mention)
    await chen.command("leave")
    assert "now anonymous" in (await erase(chen)).text
    await ann.tap(club.table, "deal")
    assert (await erase(boris)).text == words("refusal-still-seated", tables=club.channel.mention)
    assert await games(club, boris) == 1


async def test_a_servers_data_goes_thirty_days_after_it_removes_the_bot(club):
    ann = club.member()
    await played(club, ann, club.member())
    club.env.backend.remove_guild(club.guild.id)
    await club.env.settle()
    await club.simulation.restart(down_for=30 * DAY - 60)
    assert await games(club, ann) == 1
    await club.wait(3601)
    assert await games(club, ann) == 0 and not await club.store.servers.known(Shards())


async def test_a_server_that_brings_the_bot_back_keeps_its_data(club):
    await played(club, club.member(), club.member())
    backend = club.env.backend
    joining = guild_create_payload(backend, backend.get_guild(club.guild.id))
    del joining["unavailable"]  # Discord sends it only after an outage
    backend.emit("GUILD_DELETE", {"id": str(club.guild.id)})
    await club.env.settle()
    assert await left_at(club)
    backend.emit("GUILD_CREATE", joining)
    await club.env.settle()
    assert await left_at(club) is None


async def test_a_server_that_left_while_the_bot_was_down_is_noticed(club):
    await played(club, club.member(), club.member())
    del club.env.backend.guilds[club.guild.id]
    await club.simulation.restart()
    assert await left_at(club)


async def test_a_server_that_came_back_while_the_bot_was_down_is_not_purged(club):
    ann = club.member()
    await played(club, ann, club.member())
    await club.store.servers.left(club.guild.id, club.simulation.now())
    await club.simulation.restart(down_for=31 * DAY)
    assert await games(club, ann) == 1 and await left_at(club) is None


async def test_an_outage_is_not_a_removal(club):
    await played(club, club.member(), club.member())
    club.env.backend.emit("GUILD_DELETE", {"id": str(club.guild.id), "unavailable": True})
    await club.wait(3601)
    assert club.bot.get_guild(club.guild.id).unavailable and await left_at(club) is None


async def test_a_refused_erasure_names_each_table_even_on_another_server(club):
    (ann,) = await club.lobby(1)
    other = Club(club.simulation, "Other")
    await other.member(user=ann.actor.user).command("start")
    said = (await erase(ann)).text
    assert club.channel.mention in said and other.channel.mention in said


async def test_an_erased_nemesis_stays_the_nemesis_unnamed(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    await played(club, ann, boris, times=2)
    await played(club, chen, boris)
    await erase(ann)
    assert "Nemesis: **Anonymous**\n-# Made them the fool 2 times" in (await boris.command("stats")).text


async def test_one_members_downloads_are_limited(club):
    ann, boris = club.member(), club.member()
    notice = await ann.command("privacy")
    answers = [await ann.tap(notice, "my-data") for _ in range(4)]
    assert [len(each.attachments) for each in answers] == [1, 1, 1, 0]
    assert answers[-1].text == words("refusal-too-fast")
    assert (await boris.tap(await boris.command("privacy"), "my-data")).attachments
    await club.wait(10.1)
    assert (await ann.tap(notice, "my-data")).attachments
