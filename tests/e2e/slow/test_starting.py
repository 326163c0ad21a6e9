"""Starting a slow game: the pace option, a challenge, invitations that wait, and Play again."""

import pytest

from bot.tables import Pace, Phase
from bot.tables.presence import leave
from bot.tables.setup import HOUR
from bot.ui.components import countdown
from tests.club import words
from tests.support.invitations import prefer, seated, times_pinged
from tests.support.slow import direct_hand, direct_messages


def thread(club):
    return club.state.venue.channel


def invitation(club, member):
    backend = club.env.backend
    found = [seen for channel in list(backend.messages) for seen in club.pings(channel)]
    (seen,) = [each for each in found if any(id.endswith(f":{member.id}") for id in each.lit("decline"))]
    return seen


async def finished(club):
    """Have Boris concede a slow game to Ann, and return both with the result in its thread."""
    ann, boris = club.member(), club.member()
    await ann.challenge(boris, "slow")
    await boris.tap(invitation(club, boris), "join")
    place = thread(club)
    with club.env._bot_scope():
        await club.bot.tables.apply(club.state.id, leave, boris.id, 1)
    await club.wait(30)
    return ann, boris, club.tables(place)[-1]


async def test_a_challenge_asks_when_and_its_answer_opens_one_table_even_after_a_restart(club):
    ann, boris = club.member(), club.member()
    question = await ann.challenge(boris, None)
    assert question.private
    assert club.bot.tables.in_server(club.guild.id) == []
    await club.simulation.restart()
    hand = await ann.tap(question, question.lit("challenge")[1])
    await ann.tap(question, question.lit("challenge")[1])
    assert (hand.id, hand.headline) == (question.id, words("hand-waiting"))
    (table,) = club.bot.tables.in_server(club.guild.id)
    assert (table.setup.pace, table.venue.parent) == (Pace.SLOW, club.channel.id)
    assert times_pinged(club, boris) == 1
    assert "direct message" in invitation(club, boris).text


async def test_a_second_slow_challenge_is_a_game_of_its_own(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    await ann.challenge(boris, "slow")
    await ann.challenge(chen, "slow")
    assert sorted(each.guest_list.awaited for each in club.bot.tables.in_server(club.guild.id)) == [
        [boris.id],
        [chen.id],
    ]


async def test_a_refused_answer_leaves_the_other_one_open(club):
    await club.deal()
    chen, dara = club.member(), club.member()
    question = await chen.challenge(dara, None)
    now, slow = question.lit("challenge")
    assert (await chen.tap(question, now)).text == words("refusal-channel-busy")
    assert (await chen.tap(question, slow)).headline == words("hand-waiting")


@pytest.mark.parametrize("answer", ["join", "decline", None])
async def test_a_slow_game_deals_itself_when_the_last_invitation_is_answered_or_runs_out(club, answer):
    ann, boris, chen = club.member(), club.member(), club.member()
    await ann.command("start", pace="slow", invite=boris.actor, invite_2=chen.actor)
    await club.wait(47 * HOUR)
    await boris.tap(invitation(club, boris), "join")
    lobby = club.tables(thread(club))[-1]
    assert words("slow-start") in lobby.text
    assert words("direct-notice") in lobby.text  # whoever joins last is dealt in with no lobby hand to say so
    assert (await boris.tap(lobby, "deal")).text == words("refusal-not-host")
    await (chen.tap(invitation(club, chen), answer) if answer else club.wait(HOUR + 1))
    assert club.state.phase is Phase.PLAYING
    assert len(club.state.people) == (3 if answer == "join" else 2)


@pytest.mark.parametrize("tapped", [True, False])
async def test_an_open_slow_lobby_is_dealt_by_any_player_or_after_two_days(club, tapped):
    ann, boris = club.member(), club.member()
    await ann.command("start", pace="slow")
    hand = await boris.tap(club.tables(thread(club))[-1], "join")
    assert club.state.phase is Phase.LOBBY
    assert words("slow-start.ready") in club.tables(thread(club))[-1].text
    await (boris.tap(hand, "deal") if tapped else club.wait(48 * HOUR + 1))
    assert club.state.phase is Phase.PLAYING


async def test_an_invitation_follows_the_pace_with_no_second_ping(club):
    ann, boris = club.member(), club.member()
    await ann.command("start", invite=boris.actor)
    panel = await club.house_rule(ann, "main", "pace", "slow")
    assert countdown(club.simulation.now() + 48 * HOUR) in invitation(club, boris).text
    await ann.pick(panel, "pace", "normal")
    assert countdown(club.simulation.now() + 300) in invitation(club, boris).text
    assert times_pinged(club, boris) == 1


@pytest.mark.parametrize("accept", ["join", "again"])
async def test_play_again_challenges_the_same_people_however_long_after(club, accept):
    ann, boris, result = await finished(club)
    await club.wait(72 * HOUR)
    await boris.tap(result, "again")
    assert (club.state.host, thread(club)) == (boris.id, result.channel_id)
    await club.wait(47 * HOUR)
    await ann.tap(invitation(club, ann) if accept == "join" else result, accept)
    assert (club.state.phase, seated(club)) == (Phase.PLAYING, ["Ann", "Boris"])
    assert (await club.store.pings.reach(club.guild.id, boris.id, ann.id, club.simulation.now())) == "ping"


async def test_play_again_leaves_alone_someone_who_takes_no_invitations(club):
    ann, boris, result = await finished(club)
    await prefer(ann, "invitations", "off")
    assert words("refusal-not-invitable", name="Ann") in (await boris.tap(result, "again")).text
    assert club.state.guest_list.held_seats == ()


async def test_a_rematch_is_offered_and_accepted_in_the_direct_messages(club):
    ann, boris, result = await finished(club)
    await club.simulation.restart()
    await ann.tap(direct_hand(ann), "again")
    assert (club.state.host, *club.state.venue.channels) == (ann.id, result.channel_id, club.channel.id)
    offer = direct_messages(boris)[-1]
    assert "Ann wants a rematch" in offer.text
    hand = await boris.tap(offer, "join")
    assert (club.state.phase, hand.channel_id, hand.private) == (Phase.PLAYING, offer.channel_id, False)
    assert hand.controls("play", "why")


@pytest.mark.parametrize("trouble", ["deleted", "locked", "forbidden", "busy", "not allowed"])
async def test_play_again_in_a_direct_message_says_why_the_thread_will_not_do(club, trouble):
    ann, boris, _ = await finished(club)
    place, expected = club.channel.threads[-1], words("refusal-place-gone")
    if trouble == "forbidden":
        club.deny(send_messages_in_threads=True)
    elif trouble == "busy":
        boris.channel, expected = place, words("refusal-place-busy", channel=f"<#{place.id}>")
        await boris.command("start")
    elif trouble == "not allowed":
        other = club.guild.create_text_channel("other")
        await club.store.servers.change(club.guild.id, ann.id, 0, channels=(other.id,))
        expected = words("refusal-channel-not-allowed", channels=f"<#{other.id}>")
    else:
        with club.env._bot_scope():
            channel = await club.bot.fetch_channel(place.id)
            await (channel.delete() if trouble == "deleted" else channel.edit(locked=True))
    await club.env.settle()
    assert (await ann.tap(direct_hand(ann), "again")).text == expected
    assert all(each.rematch_of is None for each in club.bot.tables.in_server(club.guild.id))
