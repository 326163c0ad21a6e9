"""The queue belongs to the channel, and outlasts the table at which it formed."""

import pytest

from tests.club import words
from tests.support.invitations import boris_loses, prefer, seated, times_pinged


async def chen_is_left_waiting(club):
    ann, boris = await club.deal(2)
    chen = club.member()
    place = await chen.tap(club.table, "next")
    return ann, boris, chen, place, await boris_loses(club, ann, boris)


async def test_start_seats_the_last_tables_queue_once_even_after_a_restart(club):
    ann, boris, chen, _, result = await chen_is_left_waiting(club)
    await club.simulation.restart()
    await boris.command("start")
    assert seated(club) == ["Boris", "Chen"]
    await boris.command("end")
    await ann.tap(result, "again")
    assert (seated(club), times_pinged(club, chen)) == (["Ann"], 1)


async def test_a_challenge_leaves_the_queue_for_the_next_open_table(club):
    ann, boris, chen, _, _ = await chen_is_left_waiting(club)
    await ann.challenge(boris)
    assert (seated(club), times_pinged(club, chen)) == (["Ann"], 0)
    await ann.command("end")
    await ann.command("start")
    assert seated(club) == ["Ann", "Chen"]


async def test_the_queue_stays_in_its_channel_and_lapses_with_a_lobbys_idle_time(club):
    ann, boris, chen, _, _ = await chen_is_left_waiting(club)
    boris.channel = club.guild.create_text_channel("other")
    await boris.command("start")
    await club.wait(31 * 60)
    await ann.command("start")
    assert (seated(club), times_pinged(club, chen)) == (["Ann"], 0)


async def test_a_solo_game_hands_its_queue_to_the_table_that_takes_its_channel(club):
    await club.deal(1, computers=1)
    solo, boris, chen = club.state.id, club.member(), club.member()
    await chen.tap(club.table, "next")
    await boris.command("start")
    assert (seated(club), club.bot.tables.get(solo).guest_list.queue) == (["Boris", "Chen"], ())


async def test_a_full_lobby_that_closes_hands_its_queue_on(club):
    ann, *_ = await club.lobby(6)
    await club.member().tap(club.table, "join")
    await ann.command("end")
    await ann.command("start")
    assert seated(club) == ["Ann", "Gus"]


@pytest.mark.parametrize("by_command", [False, True])
async def test_the_queue_can_be_left_while_no_table_is_open(club, by_command):
    ann, _, chen, place, result = await chen_is_left_waiting(club)
    answer = await (chen.command("leave") if by_command else chen.tap(place, "decline"))
    await ann.tap(result, "again")
    assert (answer.text, seated(club), times_pinged(club, chen)) == (words("unqueued"), ["Ann"], 0)


async def test_leave_the_queue_follows_it_to_the_next_table(club):
    ann, _, chen, place, _ = await chen_is_left_waiting(club)
    await ann.command("start")
    assert ((await chen.tap(place, "decline")).text, seated(club)) == (words("unqueued"), ["Ann"])


async def test_a_calls_join_queues_after_the_deal_and_leads_to_the_channels_next_table(club):
    ann, boris = await club.lobby(2)
    chen, dara = club.member(), club.member()
    await prefer(chen, "calls", "on")
    await ann.tap(await ann.tap(club.table, "seats"), "call")
    (call,) = club.pings()
    await ann.tap(club.table, "deal")
    assert (await chen.tap(call, "join")).text == words("queued", place=1)
    await ann.tap(await boris_loses(club, ann, boris), "again")
    await dara.tap(call, "join")
    assert seated(club) == ["Ann", "Chen", "Dara"]
