"""A slow game's hand, nudge and result in direct messages."""

import discord
import pytest

from bot.tables import Phase, Reminder
from tests.club import words
from tests.support.slow import (
    HOUR,
    MINUTE,
    direct_hand,
    direct_messages,
    play_directly,
    slow_game,
    slow_lobby,
    typed,
)

TWO = {"trump": "h", "hands": ["9c 9d 9s 6s 7s", "Jc Jd Js 7c 8s"]}
THREE = {"trump": "h", "hands": ["9c 6s", "Jc 7s 8s", "9s Kd"]}
LAST_CARD = {"trump": "h", "hands": ["9c", "7s 8s"]}


def counts(*members):
    return [len(direct_messages(each)) for each in members]


def writes_to(club, member):
    return len(club.requests(path=f"/channels/{member.actor.user.dm_channel.id}/"))


def pinged(club, thread):
    posts = club.requests("POST", f"/channels/{thread.id}/messages")
    return [user for each in posts for user in (each.json or {}).get("allowed_mentions", {}).get("users", [])]


async def turn_off(member):
    await member.pick(await member.command("settings"), "direct_messages", "off")


async def real_game(club):
    """Deal a slow game that can be read back from storage, and return who leads and who defends."""
    players = await slow_lobby(club)
    await players[0].tap(club.tables(players[0].channel)[0], "deal")
    return players if club.state.game.bout.turn == 0 else players[::-1]


async def test_whoever_has_the_move_gets_their_cards_at_once_and_plays_them_there(club):
    ann, boris, chen = await slow_game(club, **THREE)
    hand = direct_hand(ann)
    assert hand.text.startswith(f"**Durak with Boris, Chen**\n-# Club · <#{ann.channel.id}>")
    assert (sorted(hand.playable), len(hand.attachments), counts(ann, boris, chen)) == (["6s", "9c"], 1, [1, 0, 0])
    await club.wait(5 * HOUR)
    assert (await play_directly(ann, "9c")).id == hand.id
    await play_directly(boris, "Jc")
    assert counts(ann, boris, chen) == [1, 1, 1]  # Ann has nothing to throw in
    assert (direct_hand(chen).playable, club.pings(ann.channel)) == (["9s"], [])


async def test_the_hand_in_the_thread_and_the_one_in_the_inbox_agree(club):
    ann, boris = await slow_game(club, **TWO)
    await ann.play("9c")
    assert direct_hand(ann).playable == ann.hand.playable == ["9d", "9s"]
    await play_directly(boris, "Jc")
    await play_directly(ann, "9d")
    assert direct_hand(boris).playable == boris.hand.playable == ["Jd"]


async def test_a_player_who_stays_gets_edits_and_one_who_walks_off_gets_a_new_message(club):
    ann, boris = await slow_game(club, **TWO)
    await play_directly(ann, "9c")
    await club.wait(MINUTE)
    await play_directly(boris, "Jc")
    assert (counts(ann), direct_hand(ann).playable) == ([1], ["9d", "9s"])
    await club.wait(2 * MINUTE + 1)
    old, new = direct_messages(ann)
    assert (old.text, old.attachments, len(old.parts)) == (f"-# {words('direct-retired')}", [], 1)
    assert (new.playable, counts(boris)) == (["9d", "9s"], [1])


async def test_a_player_who_has_looked_at_this_turn_is_not_told_of_it_again(club):
    ann, boris = await slow_game(club, **TWO)
    await play_directly(ann, "9c")
    await play_directly(boris, "Jc")
    await ann.tap(direct_hand(ann), "why")
    await club.wait(HOUR)
    assert counts(ann) == [1]


async def test_a_tap_on_a_hand_that_has_just_been_replaced_still_plays(club):
    ann, _ = await slow_game(club, **TWO)
    old = direct_hand(ann)
    await club.wait(12 * HOUR + 1)
    answer = await ann.tap(old, "play")
    assert (len(club.state.game.moves), direct_hand(ann).id) == (1, answer.id)


async def test_one_nudge_comes_before_a_turn_runs_out_and_none_for_a_throw(club):
    ann, boris = await slow_game(club, **TWO)
    await club.wait(12 * HOUR - 1)
    assert (counts(ann), "⏰" in direct_hand(ann).text) == ([1], False)
    await club.wait(11 * HOUR)
    assert (counts(ann, boris), "Your time runs out" in direct_hand(ann).text) == ([2, 0], True)
    await play_directly(ann, "9c")
    await club.wait(HOUR)
    await play_directly(boris, "Jc")
    await club.wait(11 * HOUR)
    assert counts(ann) == [3]


async def test_a_restart_writes_nothing_to_an_inbox_and_the_hand_carries_on(club):
    leader, defender = await real_game(club)
    await leader.tap(direct_hand(leader), "play")
    before, hand = [writes_to(club, each) for each in (leader, defender)], direct_hand(leader)
    await club.simulation.restart(down_for=MINUTE)
    await club.wait(MINUTE)
    assert [writes_to(club, each) for each in (leader, defender)] == before
    await defender.tap(direct_hand(defender), "take")
    assert direct_hand(leader).text != hand.text
    assert len(club.requests("POST", "/users/@me/channels")) == 2


async def test_a_link_that_an_earlier_release_sent_gives_way_to_a_hand(club):
    leader, _ = await real_game(club)
    link = direct_hand(leader)
    sent = Reminder(leader.id, club.state.wait_number, link.channel_id, link.id)
    with club.env._bot_scope():
        await club.bot.messages.of_table(club.state).public.save_ids(reminders=(sent,), hands=())
    await club.simulation.restart(down_for=HOUR)
    await club.wait(MINUTE)
    assert [(each.id > link.id, bool(each.playable)) for each in direct_messages(leader)] == [(True, True)]


@pytest.mark.parametrize("why", ["switch", "barred", "closed", "gone"])
async def test_someone_who_gets_no_direct_messages_is_pinged_in_the_thread_for_turns_only(club, why):
    ann, boris, chen = await slow_game(club, **THREE)
    admin = club.member(permissions=discord.Permissions(manage_guild=True))
    for each in (boris, chen):
        if why == "switch":
            await turn_off(each)
        elif why == "barred":
            await admin.command("/durak-admin bar", member=each.actor)
        elif why == "gone":
            club.env.inject_error("GET", f"/guilds/*/members/{each.id}", status=404, code=10007, times=None)
    if why == "closed":
        for each in (boris, chen):
            path = f"/channels/{each.actor.user.dm_channel.id}/messages"
            club.env.inject_error("POST", path, status=403, code=50007, times=None)
    await club.wait(15 * MINUTE)
    await play_directly(ann, "9c")
    await boris.command("hand")
    await boris.play("Jc")
    assert (pinged(club, ann.channel), counts(boris, chen)) == ([boris.id], [0, 0])


@pytest.mark.parametrize(("code", "lasts"), [(50007, True), (50278, True), (40003, False)])
async def test_only_a_closed_inbox_stops_direct_messages_and_for_a_day(club, code, lasts):
    ann, boris = await slow_game(club, **TWO)

    async def attacked(card, cover, after):
        await club.wait(after)
        before = counts(boris)[0]
        await play_directly(ann, card)
        sent = counts(boris)[0] - before
        await club.wait(11 * HOUR)
        await boris.command("hand")
        await boris.play(cover)
        return sent

    club.env.inject_error("POST", f"/channels/{boris.actor.user.dm_channel.id}/messages", status=403, code=code)
    assert await attacked("9c", "Jc", after=0) == 0
    assert await attacked("9d", "Jd", after=HOUR) == (0 if lasts else 1)
    assert await attacked("9s", "Js", after=2 * HOUR) == 1


async def test_the_result_reaches_everyone_after_some_failed_tries(club):
    ann, boris = await slow_game(club, **LAST_CARD)
    game, thread = club.state.game_id, ann.channel
    await play_directly(ann, "9c")
    await club.wait(HOUR)
    club.env.inject_error("POST", f"/channels/{ann.actor.user.dm_channel.id}/messages", status=503, times=6)
    await boris.tap(direct_hand(boris), "take")
    await club.wait(MINUTE)
    assert (counts(ann, boris), len(club.bot.tables)) == ([2, 1], 0)
    for result in map(direct_hand, (ann, boris)):
        assert result.lit("again", "review", "board") == [
            f"durak:again:{game}:{thread.id}:{club.channel.id}",
            f"durak:review:{game}",
        ]
    assert len(direct_hand(boris).attachments) == 1


async def test_a_result_that_a_restart_cut_off_is_sent_afterwards(club):
    ann, boris = await real_game(club)
    club.env.inject_error("POST", f"/channels/{ann.actor.user.dm_channel.id}/messages", status=503, times=None)
    await club.wait(MINUTE)
    await boris.tap(await boris.command("leave"), "concede")
    await club.wait(MINUTE)
    assert (counts(ann), len(club.bot.tables)) == ([1], 1)
    club.env.backend.faults.clear()
    await club.simulation.restart()
    await club.wait(MINUTE)
    assert (counts(ann), bool(direct_hand(ann).lit("review")), len(club.bot.tables)) == ([2], True, 0)


async def test_play_again_from_the_result_leaves_it_standing_and_invites_by_direct_message(club):
    ann, boris = await real_game(club)
    await boris.tap(await boris.command("leave"), "concede")
    result = direct_hand(ann)
    await ann.tap(result, "again")
    assert next(each for each in direct_messages(ann) if each.id == result.id).lit("review")
    invitation = direct_messages(boris)[-1]
    assert f"Club · <#{ann.channel.id}>" in invitation.text
    await boris.tap(invitation, "join")
    assert (club.state.phase, bool(direct_messages(boris)[-1].controls("pass"))) == (Phase.PLAYING, True)


async def test_a_host_is_told_once_that_someone_has_joined_and_deals_from_there(club):
    (ann,) = await slow_lobby(club, 1)
    assert words("direct-notice") in ann.hand.text
    boris, lobby = club.member(), club.tables(ann.channel)[0]
    boris.channel = ann.channel
    for _ in range(2):
        await club.wait(HOUR)
        await boris.tap(await boris.tap(lobby, "join"), "leave")
    await boris.tap(lobby, "join")
    (hand,) = direct_messages(ann)
    assert [part["custom_id"].split(":")[1] for part in hand.parts if "custom_id" in part] == ["auto", "deal", "leave"]
    await ann.tap(hand, "deal")
    assert [(each.id, bool(each.controls("pass"))) for each in direct_messages(ann)] == [(hand.id, True)]


@pytest.mark.parametrize("answer", ["join", "decline"])
async def test_a_challenger_hears_what_came_of_it(club, answer):
    ann, boris = club.member(), club.member()
    await ann.challenge(boris, "slow")
    await club.wait(HOUR)
    await boris.tap(club.pings(club.channel.threads[0])[0], answer)
    (hand,) = direct_messages(ann)
    assert hand.controls("pass") if answer == "join" else words("direct-nobody") in hand.text


async def test_someone_who_leaves_a_lobby_from_the_inbox_can_download_and_erase_it(club):
    _, boris = await slow_lobby(club)
    hand = await boris.tap(await typed(boris, "hand"), "hand")
    await boris.tap(hand, "leave")
    assert (direct_hand(boris), club.state.message_ids.hands) == (None, ())
    with club.env._bot_scope():
        await club.bot._inboxes.find(club.guild.id, boris.id, "uk")
    stored = (await club.store.privacy.data(boris.id))["direct_messages"]
    assert stored == {"channel": str(hand.channel_id), "closed_until": None, "language": "uk"}
    await club.store.privacy.erase(boris.id)
    assert (await club.store.privacy.data(boris.id))["direct_messages"] is None


async def test_each_game_of_a_match_ends_with_a_result_to_get_ready_on(club):
    ann, boris = await slow_lobby(club)
    club.channel, home = ann.channel, club.channel
    await club.house_rule(ann, "table", "length", "match")
    await ann.tap(club.table, "deal")
    club.channel = home
    await club.arrange(**LAST_CARD)
    await play_directly(ann, "9c")
    await club.wait(HOUR)
    await boris.tap(direct_hand(boris), "take")
    await club.wait(MINUTE)
    for each in (ann, boris):
        await each.tap(direct_hand(each), "ready")
    assert (club.state.round, bool(direct_hand(ann).controls("pass"))) == (2, True)


async def test_a_whole_game_is_played_from_the_inboxes_across_restarts(club):
    players = await slow_lobby(club, 3)
    players[1].locale = "ru"
    await players[1].command("hand")
    await players[0].tap(club.tables(players[0].channel)[0], "deal")
    for visit in range(300):
        if not len(club.bot.tables):
            break
        if visit % 15 == 14:
            await club.simulation.restart(down_for=MINUTE)
        await club.wait(5 * MINUTE)
        for player in players:
            if (hand := direct_hand(player)) and (lit := hand.lit("play") or hand.lit("take", "pass")):
                await player.tap(hand, lit[0])
                break
    assert all(direct_hand(each).lit("review") for each in players)
    assert (direct_hand(players[1]).text.startswith("**«Дурак»"), pinged(club, players[0].channel)) == (True, [])


@pytest.mark.parametrize("by_direct_message", [True, False])
async def test_a_challenger_is_told_when_nobody_answers(club, by_direct_message):
    ann, boris = club.member(), club.member()
    if not by_direct_message:
        await turn_off(ann)
    await ann.challenge(boris, "slow")
    await club.wait(49 * HOUR)
    await club.wait(49 * HOUR)
    told = direct_messages(ann) if by_direct_message else club.pings(club.channel.threads[0])
    expected = words("closed") if by_direct_message else words("remind-closed", mention=f"<@{ann.id}>")
    assert ([expected in each.text for each in told], counts(boris), len(club.bot.tables)) == ([True], [0], 0)


async def test_a_result_says_that_the_computer_finished_a_game_whose_thread_was_deleted(club):
    leader, defender = await real_game(club)
    await leader.tap(direct_hand(leader), "play")
    await defender.tap(direct_hand(defender), "take")
    await club.wait(HOUR)
    with club.env._bot_scope():
        await (await club.bot.fetch_channel(leader.channel.id)).delete()
    await club.wait(MINUTE)
    assert [words("direct-played-out") in direct_hand(each).text for each in (leader, defender)] == [True, True]


async def test_my_games_says_when_the_computer_has_taken_over(club):
    ann, *_ = await slow_game(club, **THREE)
    with club.env._bot_scope():
        await club.bot.tables.apply(club.state.id, lambda table, moment: table.with_seat(0, away=True))
    listed = await typed(ann, "hand")
    assert words("my-games.away") in listed.text
    await ann.tap(listed, "hand")
    assert words("my-games.away") not in (await typed(ann, "hand")).text


async def test_a_vote_reaches_everyone_once_and_is_answered_from_the_inbox(club):
    ann, boris, chen = await slow_game(club, **THREE)
    await ann.command("end")
    await club.wait(HOUR)
    await play_directly(ann, "9c")
    assert (counts(chen), "`/durak end`" in direct_hand(chen).text) == ([1], True)
    for each in (boris, chen):
        await each.tap(await typed(each, "end"), "end")
    assert all(words("called-off") in direct_hand(each).text for each in (ann, boris, chen))


@pytest.mark.parametrize("command", ["leave", "end"])
async def test_leaving_or_ending_from_the_inbox_asks_first_when_it_would_cost_something(club, command):
    ann, _ = await slow_game(club, **TWO)
    with club.env._bot_scope():
        await club.bot.tables.apply(club.state.id, lambda table, moment: table.with_seat(1, away=True))
    listed = await typed(ann, command)
    assert words(f"my-games.to-{command}") in listed.text
    question = await ann.tap(listed, command)
    assert club.state.phase is Phase.PLAYING
    await ann.tap(question, question.lit("concede", "end")[0])
    assert direct_hand(ann).lit("review")


async def test_after_a_long_stop_the_awaited_hand_gives_the_new_deadline(club):
    leader, defender = await real_game(club)
    await leader.tap(direct_hand(leader), "play")
    await club.wait(HOUR)
    await club.simulation.restart(down_for=4 * HOUR)
    await club.wait(MINUTE)
    assert f"<t:{int(club.state.deadline)}:R>" in direct_hand(defender).text


async def test_a_rematch_is_offered_in_its_readers_language(club):
    ann, boris = await real_game(club)
    boris.locale = "de"
    await boris.command("hand")
    await club.wait(HOUR)
    await ann.tap(await ann.command("leave"), "concede")
    await club.simulation.restart()
    await ann.tap(direct_hand(ann), "again")
    assert "möchte eine Revanche" in direct_messages(boris)[-1].text


async def test_a_rematch_holds_no_seat_for_someone_who_has_left_the_server(club):
    ann, boris = await real_game(club)
    await boris.tap(await boris.command("leave"), "concede")
    club.guild.remove_member(boris.actor)
    await ann.tap(direct_hand(ann), "again")
    assert club.state.guest_list.held_seats == ()


async def test_a_guest_is_told_when_the_host_leaves_them_alone(club):
    ann, boris = await slow_lobby(club)
    await club.wait(HOUR)
    await ann.command("leave")
    assert words("direct-nobody") in direct_hand(boris).text
