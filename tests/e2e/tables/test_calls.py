"""Ping me for games, and the call in a lone host's hand."""

from tests.club import words
from tests.support.invitations import times_pinged
from tests.support.past_games import concede


async def test_a_lone_host_sees_whom_a_call_would_reach_and_one_tap_on_the_ping_stops_it(club):
    ann, boris, chen = (club.member() for _ in range(3))
    await ann.command("start")
    assert words("call.reach", count=0) in ann.hand.text and not ann.hand.lit("call")
    for member in (ann, boris, boris, chen):
        assert (await member.tap(club.table, "ping-me")).text == words("pings-on")
    assert words("call.reach", count=2) in ann.hand.text
    hand = ann.hand
    for _ in range(2):
        await ann.tap(hand, "call")
    assert words("call.done", count=2) in ann.hand.text and not ann.hand.lit("call")
    assert [times_pinged(club, each) for each in (ann, boris, chen)] == [0, 1, 1]
    (ping,) = club.pings()
    stopped = await boris.tap(ping, "ping-stop")
    assert stopped.private and stopped.text == words("pings-off")
    assert [await club.store.pings.is_on_call(club.guild.id, each.id) for each in (boris, chen)] == [False, True]
    await chen.tap(ping, "join")
    assert not ann.hand.controls("call") and not chen.hand.controls("call")


async def test_a_closed_lobby_offers_no_call(club):
    (ann,) = await club.lobby(1, invited_only=True)
    assert not ann.hand.controls("call")


async def test_a_result_turns_pings_on_and_stays_where_it_is(club):
    ann, boris = club.member(), club.member()
    await concede(club, ann, boris)
    assert club.table.lit("ping-me")
    result = ann.hand
    answer = await ann.tap(result, "ping-me")
    assert answer.id != result.id and await club.store.pings.is_on_call(club.guild.id, ann.id)
    assert (await ann.tap(answer, "ping-stop")).id == answer.id
    assert not await club.store.pings.is_on_call(club.guild.id, ann.id)
