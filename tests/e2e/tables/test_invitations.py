import discord
import pytest
from simcord import ChannelHandle

from bot.tables import Phase
from bot.version import VERSION
from tests.club import Club, words
from tests.support.invitations import boris_loses, prefer, seated, times_pinged
from tests.support.locales import synced

HOUR = 3600


@pytest.fixture
def admin(club):
    member = club.member("Zoe", discord.Permissions(manage_guild=True, manage_messages=True))
    return club.members.pop(club.members.index(member))


async def invite(club, host, *guests):
    return await host.choose(await host.tap(club.table, "seats"), "invite", *guests)


async def erase(member):
    return await member.tap(await member.tap(await member.command("privacy"), "ask-erase"), "erase")


async def test_each_guest_gets_one_ping_and_a_seat_for_five_minutes_across_a_restart(club):
    ann, boris, chen, dara = (club.member() for _ in range(4))
    await ann.command("start", invite=boris.actor, invite_2=chen.actor)
    await invite(club, ann, dara)
    await club.simulation.restart()
    assert "Chen · invited" in club.table.text
    to_boris, to_chen, _ = club.pings()
    assert (await dara.tap(to_boris, "join")).headline == words("hand-waiting")
    assert (await chen.tap(to_chen, "decline")).text == words("declined")
    await club.wait(295)
    assert [each.id for each in club.pings()] == [to_boris.id]
    await club.wait(10)
    assert (club.pings(), seated(club), "invited" in club.table.text) == ([], ["Ann", "Dara"], False)
    assert [times_pinged(club, each) for each in (boris, chen, dara)] == [1, 1, 1]


async def test_a_held_seat_goes_to_its_guest_and_after_a_decline_to_the_queue(club):
    ann, *_ = await club.lobby(5)
    fay, gus = club.member(), club.member()
    await invite(club, ann, fay)
    assert (await gus.tap(club.table, "join")).text == words("queued", place=1)
    await fay.command("leave")
    assert seated(club)[-1] == "Gus"
    assert [each.text for each in club.pings()] == [words("summons", mention=f"<@{gus.id}>")]


async def test_a_challenge_opens_a_table_for_the_two_alone(club):
    ann, boris, chen = (club.member() for _ in range(3))
    assert (await ann.challenge(ann)).text == words("refusal-not-yourself")
    assert (await ann.challenge(boris)).headline == words("hand-waiting")
    assert (await chen.tap(club.table, "join")).text == words("refusal-invited-only")
    await club.wait(301)
    await boris.tap(club.table, "join")
    await ann.tap(club.table, "deal")
    assert (await chen.tap(club.table, "next")).text == words("refusal-invited-only")
    result = await boris_loses(club, ann, boris)
    assert (await chen.tap(result, "again")).text == words("refusal-invited-only")
    await ann.tap(result, "again")
    await ann.pick(await ann.tap(club.table, "seats"), "admit", "off")
    await chen.tap(club.table, "join")
    assert seated(club) == ["Ann", "Chen"]


async def test_nobody_can_be_pinged_again_and_again(club):
    pests, victim = [club.member() for _ in range(6)], club.member()
    for _ in range(4):
        for _ in range(2):
            await pests[0].command("start", invite=victim.actor)
            await pests[0].command("end")
        await club.wait(HOUR + 1)
    assert times_pinged(club, victim) == 2
    for pest in pests[1:]:
        answer = await pest.challenge(victim)
        await pest.command("end")
    assert (times_pinged(club, victim), answer.text) == (5, "✓ " + words("invite.quiet", name="Gus"))


async def test_accepting_allows_the_next_ping_and_declining_or_the_setting_refuses_it(club):
    ann, boris, chen = (club.member() for _ in range(3))
    for answer in ("join", "decline"):
        await ann.challenge(boris)
        await boris.tap(club.pings()[0], answer)
        await ann.command("end")
    assert (await ann.challenge(boris)).text == words("refusal-declined", name="Boris")
    await prefer(boris, "invitations", "off")
    assert (await chen.challenge(boris)).text == words("refusal-not-invitable", name="Boris")
    assert (times_pinged(club, boris), len(club.bot.tables)) == (2, 0)


async def test_call_players_pings_those_who_asked_here_once_an_hour(club):
    ann, boris, chen = (club.member() for _ in range(3))
    for member in (ann, boris, Club(club.simulation, "Other").member(user=chen.actor.user)):
        await prefer(member, "calls", "on")
    for wait, expected in ((HOUR - 10, 1), (10, 0), (0, 1)):
        await ann.command("start")
        assert words("call.done", count=expected) in (await ann.tap(await ann.tap(club.table, "seats"), "call")).text
        await ann.command("end")
        await club.wait(wait)
    assert [times_pinged(club, each) for each in (ann, boris, chen)] == [0, 2, 0]


async def test_decline_under_another_persons_invitation_declines_nothing(club):
    ann, boris, chen = (club.member() for _ in range(3))
    await ann.command("start", invite=boris.actor, invite_2=chen.actor)
    assert (await chen.tap(club.pings()[0], "decline")).text == words("refusal-not-your-invitation")
    assert club.state.guest_list.awaited == [boris.id, chen.id]


async def move_to_a_private_thread(club, member, *, invitable):
    with club.env._bot_scope():
        thread = await club.bot.get_channel(club.channel.id).create_thread(name="secret")
        await thread.edit(invitable=invitable)
        await thread.add_user(discord.Object(member.id))
    await club.env.settle()
    member.channel = ChannelHandle(club.env, club.guild, club.env.backend.get_channel(thread.id))


async def test_nobody_is_called_into_a_private_thread(club):
    ann, boris = club.member(), club.member()
    await prefer(boris, "calls", "on")
    await move_to_a_private_thread(club, ann, invitable=True)
    await ann.command("start")
    panel = await ann.tap(club.tables(ann.channel)[-1], "seats")
    assert not panel.controls("call")
    assert (await ann.tap(panel, f"durak:call:{club.state.id}")).text == words("refusal-no-calls-here")
    assert times_pinged(club, boris) == 0


@pytest.mark.parametrize(("invitable", "moderator", "pings"), [(True, False, 1), (False, False, 0), (False, True, 1)])
async def test_an_invitation_to_a_private_thread_pings_only_for_someone_who_may_add_people(
    club, invitable, moderator, pings
):
    ann, boris = club.member(permissions=discord.Permissions(manage_threads=moderator)), club.member()
    await move_to_a_private_thread(club, ann, invitable=invitable)
    answer = await ann.command("start", invite=boris.actor)
    assert (times_pinged(club, boris), len(club.pings(ann.channel))) == (pings, pings)
    assert (words("invite.private-thread", name="Boris") in answer.text) == (not pings)


async def gather_in_a_private_thread(club, count):
    people = [club.member() for _ in range(count)]
    await move_to_a_private_thread(club, people[0], invitable=True)
    club.channel = people[0].channel
    for each in people:
        each.channel = club.channel
        club.env.backend.add_thread_member(club.channel.id, each.id)
    return people


@pytest.mark.parametrize("removed", [False, True])
async def test_a_turn_does_not_mention_someone_who_was_removed_from_a_private_thread(club, removed):
    ann, _ = await gather_in_a_private_thread(club, 2)
    await club.dealt(trump="h", hands=["9c 8c", "6d 7d"])
    if removed:
        club.env.backend.remove_thread_member(club.channel.id, ann.id)
    await club.wait(club.state.deadline - club.simulation.now() - 1)
    assert (len(club.pings()), times_pinged(club, ann)) == (1, not removed)


async def test_the_queue_does_not_mention_someone_who_was_removed_from_a_private_thread(club):
    ann, boris, chen, dara = await gather_in_a_private_thread(club, 4)
    await club.deal(2)
    for each in (chen, dara):
        await each.tap(club.table, "next")
    club.env.backend.remove_thread_member(club.channel.id, chen.id)
    await ann.tap(await boris_loses(club, ann, boris), "again")
    await club.wait(5)
    assert (times_pinged(club, chen), times_pinged(club, dara)) == (0, 1)


@pytest.mark.parametrize("removed", [False, True])
async def test_a_slow_rematch_does_not_mention_someone_who_was_removed_from_a_private_thread(club, removed):
    ann, boris = await gather_in_a_private_thread(club, 2)
    await prefer(boris, "direct_messages", "off")
    await club.deal(2, pace="slow")
    await boris.tap(await boris.command("leave"), "concede")
    await club.wait(30)
    if removed:
        club.env.backend.remove_thread_member(club.channel.id, boris.id)
    before = times_pinged(club, boris)
    await ann.tap(club.table, "again")
    assert "Ann wants a rematch" in club.pings()[-1].text
    assert times_pinged(club, boris) - before == (not removed)


async def test_a_night_does_not_mention_someone_who_was_removed_from_a_private_thread(club):
    ann, *guests = await gather_in_a_private_thread(club, 4)
    await ann.command("night", start="in 30 minutes")
    for each in guests:
        await each.tap(club.table, "signup")
    club.env.backend.remove_thread_member(club.channel.id, guests[0].id)
    await club.wait(32 * 60)
    assert [bool(times_pinged(club, each)) for each in guests] == [False, True, True]


async def test_a_rematch_holds_its_seats_and_host_for_a_minute_and_then_fills_from_the_queue(club):
    ann, boris, *others = await club.deal(6)
    gus, onlooker = club.member(), club.member("Hana")
    for _ in range(2):
        assert (await gus.tap(club.table, "next")).text == words("queued", place=1)
    assert "Next: Gus" in club.table.text
    result = await boris_loses(club, ann, boris)
    await club.simulation.restart()
    assert (await onlooker.tap(result, "again")).text == words("queued", place=2)
    for player in (*reversed(others[1:]), boris):
        await player.tap(result, "again")
    assert (await boris.tap(club.table, "deal")).text == words("refusal-not-host")
    await ann.tap(result, "again")
    await club.wait(59)
    assert seated(club) == ["Ann", "Boris", "Dara", "Emil", "Fay"]
    await club.wait(2)
    assert (seated(club)[-1], times_pinged(club, gus)) == ("Gus", 1)
    await ann.tap(club.table, "deal")
    await club.wait(31)
    assert club.state.called == (onlooker.id,)
    await onlooker.tap(club.table, "join")
    assert (club.state.phase, seated(club)[-1]) == (Phase.PLAYING, "Hana")


async def test_the_fool_gives_up_the_seat_only_when_someone_is_waiting(club):
    ann, boris = await club.lobby(2)
    await club.house_rule(ann, "table", "fool-leaves", "on")
    await ann.tap(club.table, "deal")
    result = await boris_loses(club, ann, boris)
    for player in (boris, ann):
        await player.tap(result, "again")
    await ann.tap(club.table, "deal")
    await club.member().tap(club.table, "next")
    result = await boris_loses(club, ann, boris)
    assert (await boris.tap(result, "again")).text == words("queued", place=1)
    await ann.tap(result, "again")
    assert seated(club) == ["Ann", "Chen"]


async def test_reopening_a_rematch_does_not_ping_its_queue_again(club):
    ann, boris = await club.deal(2)
    chen = club.member()
    await chen.tap(club.table, "next")
    result = await boris_loses(club, ann, boris)
    for _ in range(2):
        await ann.tap(result, "again")
        await ann.command("end")
    assert times_pinged(club, chen) == 1


async def test_someone_removed_stays_out_of_the_table_and_its_rematches_until_the_host_invites_them(club):
    ann, boris, chen = await club.lobby(3)
    await ann.pick(await ann.tap(ann.hand, "seats"), "remove", str(chen.id))
    assert (await chen.tap(club.table, "join")).text == words("refusal-removed")
    assert words("refusal-invited-was-removed", name="Chen") in (await invite(club, boris, chen)).text
    for _ in range(2):
        await ann.tap(club.table, "deal")
        assert (await chen.tap(club.table, "next")).text == words("refusal-removed")
        result = await boris_loses(club, ann, boris)
        assert (await chen.tap(result, "again")).text == words("refusal-removed")
        for player in (ann, boris):
            await player.tap(result, "again")
    await invite(club, ann, chen)
    await chen.tap(club.table, "join")
    assert seated(club) == ["Ann", "Boris", "Chen"]


async def test_play_again_on_an_earlier_result_is_no_way_back_after_a_removal(club):
    ann, boris, chen = await club.deal(3)
    earlier = await boris_loses(club, ann, boris)
    for player in (ann, boris):
        await player.tap(earlier, "again")
    await ann.pick(await ann.tap(ann.hand, "seats"), "remove", str(chen.id))
    await ann.tap(club.table, "deal")
    await boris_loses(club, ann, boris)
    assert (await chen.tap(earlier, "again")).text == words("refusal-removed")


async def test_the_queue_is_open_between_the_games_of_a_match(club):
    ann, boris = await club.lobby(2)
    await club.house_rule(ann, "table", "length", "match")
    await ann.tap(club.table, "deal")
    between = await boris_loses(club, ann, boris)
    assert (await club.member().tap(between, "next")).text == words("queued", place=1)
    assert ("Next: Chen" in club.table.text, club.state.phase, ann.hand.lit("next")) == (True, Phase.BETWEEN, [])


async def test_a_bar_empties_the_seat_outlasts_erasure_and_can_be_undone(club, admin):
    ann, boris = await club.lobby(2)
    await admin.command("/durak-admin bar", member=boris.actor)
    assert seated(club) == ["Ann"]
    assert f"<@{boris.id}> is barred" in (await admin.command("/durak-admin log")).text
    assert (await erase(boris)).headline == words("erased")
    assert "Anonymous is barred" in (await admin.command("/durak-admin log")).text
    for answer in (await boris.tap(club.table, "join"), await boris.command("start")):
        assert answer.text == words("refusal-barred")
    assert words("refusal-not-invitable", name="Boris") in (await invite(club, ann, boris)).text
    assert (await boris.tap(club.table, f"durak:admin-restrict:bar:off:{boris.id}")).text == words("refusal-not-admin")
    await admin.choose(await admin.command("/durak-admin bar"), "admin-restrict", boris)
    await boris.tap(club.table, "join")
    assert seated(club) == ["Ann", "Boris"]


async def test_a_bar_reaches_a_night(club, admin):
    ann, boris = club.member(), club.member()
    await ann.command("night")
    await boris.tap(club.table, "signup")
    await admin.command("/durak-admin bar", member=boris.actor)
    assert "Boris" not in club.table.text
    for answer in (await boris.tap(club.table, "signup"), await boris.command("night")):
        assert answer.text == words("refusal-barred")


async def test_a_hidden_member_is_off_the_boards_until_that_is_undone(club, admin):
    ann, boris = await club.deal(2)
    await boris_loses(club, ann, boris)
    hidden = await admin.command("/durak-admin hide", member=boris.actor)
    assert "Boris" not in (await ann.command("leaderboard")).text
    assert (await club.store.home.of_season(club.guild.id, 1)).fool is None
    assert (await ann.command("stats", member=boris.actor)).text == words("refusal-stats-hidden")
    own = await boris.command("stats")
    assert (own.private, words("stats-nemesis", name="Ann") in own.text) == (True, True)
    await admin.command("/durak-admin hide", member=ann.actor)
    assert words("stats-nemesis", name="Anonymous") in (await boris.command("stats")).text
    await admin.tap(hidden, "admin-restrict")
    assert "Boris" in (await ann.command("leaderboard")).text


async def test_an_invitation_or_a_removal_does_not_keep_anyone_from_erasing_their_data(club):
    ann, boris = await club.lobby(2)
    chen = club.member()
    await ann.pick(await ann.tap(ann.hand, "seats"), "remove", str(boris.id))
    await invite(club, ann, chen)
    for member in (boris, chen):
        assert (await erase(member)).headline == words("erased")
        assert str(member.id) not in (await club.store.tables.load(club.state.id)).state


async def test_help_lists_the_commands_that_discord_has(club, admin):
    said = (await club.member().command("help")).text
    durak = next(command for command in synced(club) if command["name"] == "durak")
    assert [each["name"] for each in durak["options"] if f"`/durak {each['name']}`" not in said] == ["help"]
    assert [word for word in said.split("`") if word.startswith("/durak ")][:3] == [
        f"/durak {name}" for name in ("start", "leaderboard", "puzzle")
    ]
    assert VERSION in said
    assert "/durak-admin" not in said
    assert "/durak-admin" in (await admin.command("help")).text


async def test_a_new_server_is_greeted_once_in_a_channel_that_takes_it(club):
    club.deny(send_messages=True)
    lounge = club.guild.create_text_channel("lounge")
    await club.env.settle()
    with club.env._bot_scope():
        club.bot.dispatch("guild_join", club.bot.get_guild(club.guild.id))
    await club.env.settle()
    await club.simulation.restart()
    assert (club.public(), [each.text for each in club.public(lounge)]) == ([], [words("greeting")])
