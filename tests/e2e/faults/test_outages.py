"""Nobody is charged for time in which they could not play, and whatever Discord refuses, the game goes on."""

import discord
import pytest

from bot.storage.errors import DatabaseUnavailable
from bot.tables import Phase
from tests.club import Club, words
from tests.support.outages import break_discord, mend_discord

TWO = {"trump": "h", "hands": ["9c 6s Kd", "Jc 7s 8s"]}


async def assert_a_whole_turn_is_left(club, moves=0):
    await club.wait(club.state.deadline - club.simulation.now() - 0.1)
    assert len(club.state.game.moves) == moves
    await club.wait(0.2)
    assert len(club.state.game.moves) > moves


@pytest.mark.parametrize("after", [0, 45], ids=["before the reminder", "after it"])
async def test_the_clock_stands_while_discord_fails_and_then_gives_a_whole_turn_and_a_ping(club, after):
    ann, _ = await club.dealt(**TWO)
    await club.wait(after)
    break_discord(club)
    await club.wait(600)
    assert club.state.game.moves == []
    assert club.bot.health_problem() == "Discord refuses posts"
    mend_discord(club)
    while club.bot.health_problem():
        await club.wait(1)
    assert club.state.deadline - club.simulation.now() >= 59
    assert words("interrupted") in ann.hand.text
    assert words("interrupted") in club.table.text
    assert [f"<t:{int(club.state.deadline)}:R>" in ping.text for ping in club.pings()] == [True]
    await assert_a_whole_turn_is_left(club)
    assert words("interrupted") not in club.table.text


async def test_a_game_goes_on_in_the_hands_while_only_the_channel_fails(club):
    ann, boris = await club.dealt(**TWO)
    break_discord(club, "/channels/*")
    await ann.play("9c")
    await boris.play("Jc")
    await club.wait(5)
    assert club.state.game.bout.number == 2
    assert boris.hand.playable


async def test_a_lobby_does_not_close_for_idleness_while_discord_fails(club):
    await club.lobby(2)
    break_discord(club)
    await club.wait(1900)
    assert club.state.phase is Phase.LOBBY


async def test_a_tap_that_gets_no_answer_earns_a_whole_turn(club):
    ann, _ = await club.dealt(**TWO)
    await club.wait(55)
    club.env.inject_error("POST", "/interactions/*", status=404, code=10062)
    await ann.actor.slash(club.channel, "durak hand")
    assert club.state.deadline - club.simulation.now() == pytest.approx(60, abs=0.01)


async def test_a_dismissed_hand_stops_no_clock(club):
    ann, boris = await club.dealt(**TWO)
    club.env.backend.delete_message(club.channel.id, boris.hand.id)
    await ann.play("9c")
    await club.wait(60.1)
    assert len(club.state.game.moves) == 2


async def test_a_tap_that_works_ends_the_back_off(club):
    ann, _ = await club.dealt(**TWO)
    break_discord(club, "/channels/*")
    await ann.play("9c")
    await club.wait(50)
    mend_discord(club)
    assert club.table.headline != "Boris is defending"
    await club.member().command("rules")
    assert club.table.headline == "Boris is defending"


async def test_a_kill_during_an_outage_costs_no_turn(club):
    await club.deal(2)
    break_discord(club)
    await club.wait(600)
    await club.store.tables.beat(club.bot._share, club.simulation.now())
    mend_discord(club)
    await club.simulation.restart()
    assert club.state.deadline - club.simulation.now() >= 59
    await assert_a_whole_turn_is_left(club)


async def test_the_clock_stands_while_saves_fail_and_health_says_so(club, monkeypatch, expected_errors):
    players = await club.deal(2)
    leader = players[club.state.game.deal.lead]
    expected_errors.append("database refused")

    async def full(change):
        raise DatabaseUnavailable("The disk is full.")

    with monkeypatch.context() as patch:
        patch.setattr(club.store.tables, "save", full)
        assert (await leader.tap(leader.hand, "play")).text == words("refusal-not-saved")
        await club.wait(90)
        assert club.bot.health_problem() == "the database refuses saves"
    while club.bot.health_problem():
        await club.wait(1)
    assert club.state.deadline - club.simulation.now() >= 59
    await assert_a_whole_turn_is_left(club)


def lose_a_reply(club, patch, *, and_the_connection):
    tables = club.store.tables
    save, load, lost = tables.save, tables.load, []

    async def saved_unheard(change):
        recorded = await save(change)
        if not lost:
            lost.append(and_the_connection)
            raise DatabaseUnavailable("The connection was lost.")
        return recorded

    async def load_unless_cut_off(table):
        if lost[0]:
            lost[0] = False
            raise DatabaseUnavailable("The connection was lost.")
        return await load(table)

    patch.setattr(tables, "save", saved_unheard)
    patch.setattr(tables, "load", load_unless_cut_off)


@pytest.mark.parametrize("and_the_connection", [False, True])
async def test_a_result_whose_save_lost_its_reply_is_shown_and_told_once(
    club, monkeypatch, expected_errors, and_the_connection
):
    ann, _ = await club.deal(2)
    question, told = await ann.command("leave"), []
    club.bot.tables.subscribe(lambda table, events: told.extend(type(each).__name__ for each in events))
    expected_errors += ["database refused"] * and_the_connection
    lose_a_reply(club, monkeypatch, and_the_connection=and_the_connection)
    await ann.tap(question, "concede")
    await club.wait(2 * and_the_connection)
    assert words("result-count", count=1) in club.table.text
    assert (told, len(club.bot.tables)) == (["Finished", "Closed"], 0)


@pytest.mark.parametrize(("and_the_connection", "tables"), [(False, 1), (True, 0)])
async def test_a_new_table_whose_save_lost_its_reply_opens_or_leaves_no_trace(
    club, monkeypatch, expected_errors, and_the_connection, tables
):
    expected_errors += ["database refused"] * and_the_connection
    lose_a_reply(club, monkeypatch, and_the_connection=and_the_connection)
    await club.member().command("start")
    assert len(club.tables()) == len(await club.store.tables.load_open(club.bot._share)) == tables


@pytest.mark.parametrize(("idle", "pings"), [(60, 1), (20 * 60, 0)])
async def test_a_restart_tells_a_solo_player_whose_hand_it_froze(club, idle, pings):
    (ann,) = await club.deal(1, 1)
    await club.wait(idle)
    await club.store.tables.beat(club.bot._share, club.simulation.now())
    await club.simulation.restart()
    await club.wait(5)
    assert [ping.text for ping in club.pings()] == [words("remind-hand", mention=f"<@{ann.id}>")] * pings
    await ann.command("hand")
    assert club.pings() == []


async def test_at_a_restart_a_live_game_is_shown_before_any_lobby(club):
    for number in range(3):
        await Club(club.simulation, f"Other {number}").lobby(1)
    await club.deal(2)
    before = len(club.requests("PATCH", "/channels"))
    await club.simulation.restart(down_for=60)
    assert {each.path.split("/")[2] for each in club.requests("PATCH", "/channels")[before:]} == {str(club.channel.id)}
    await club.wait(1)
    assert len({each.path for each in club.requests("PATCH", "/channels")[before:]}) == 4


async def test_one_member_cannot_fill_a_channel_by_opening_and_ending_tables(club):
    ann, boris = club.member(), club.member()
    for _ in range(10):
        answer = await ann.command("start")
        await ann.command("end")
    assert (answer.text, len(club.tables())) == (words("refusal-opening-too-fast"), 3)
    assert (await boris.command("start")).headline == words("hand-waiting")
    await boris.command("end")
    await club.wait(60)
    assert (await ann.command("start")).headline == words("hand-waiting")


async def test_a_table_that_closes_before_it_could_be_posted_is_not_posted(club, monkeypatch):
    async def slow_turn(urgency):
        await club.simulation.sleep(5)

    monkeypatch.setattr(club.bot.sender.request_queue, "turn", slow_turn)
    (ann,) = await club.lobby(1)
    await ann.command("end")
    await club.wait(11)
    assert (club.tables(), len(club.bot.tables)) == ([], 0)


@pytest.mark.parametrize(("status", "code"), [(400, 50035), (403, 50013), (413, 40005), (500, 0)])
async def test_a_refused_picture_leaves_the_table_in_text_for_a_while(club, caplog, status, code):
    ann, boris = await club.dealt(**TWO)
    club.env.inject_error("PATCH", "/channels/*", status=status, code=code, message="Not this picture")
    await ann.play("9c")
    assert (club.table.headline, club.table.attachments) == ("Boris is defending", [])
    assert ("Not this picture" in caplog.text) == (status < 500)
    await club.wait(31)
    await boris.play("Jc")
    assert bool(club.table.attachments) == (status == 500)


async def test_an_answer_whose_picture_is_refused_comes_in_text(club):
    club.env.inject_error("POST", "/interactions/*", status=400, code=50035)
    page = await club.member().command("rules")
    assert (bool(page.lit("play")), page.attachments) == (True, [])


async def test_a_nonce_whose_message_was_deleted_is_replaced_for_a_table_and_for_a_ping(club):
    club.env.inject_error("POST", "/channels/*/messages", status=404, code=10008)
    await club.deal(2)
    club.env.inject_error("POST", "/channels/*/messages", status=404, code=10008)
    await club.wait(31)
    assert len({each.json["nonce"] for each in club.requests("POST", "/messages")}) == 4
    assert (len(club.tables()), len(club.pings())) == (1, 1)


async def test_outside_a_private_thread_the_bot_asks_to_be_mentioned_and_posts_when_it_is(club):
    ann = club.member()
    backend = club.env.backend
    thread = backend.create_thread(club.channel.id, "secret", ann.id, type=discord.ChannelType.private_thread.value)
    await club.env.settle()
    (ann.channel,) = club.channel.threads
    club.env.inject_error("POST", f"/channels/{thread.id}/messages", status=403, code=50001, times=None)
    await ann.command("start")
    remedy = words("hand-parked.private-thread", bot=f"<@{club.bot.application_id}>")
    assert remedy in ann.hand.text
    for _ in range(5):
        await ann.command("hand")
    assert len(club.requests("POST", "/messages")) == 1
    assert (await ann.command("table")).text == remedy
    mend_discord(club)
    await ann.actor.send(ann.channel, f"<@{backend.bot_user.id}>")
    assert club.tables(thread.id)[0].lit("join")


async def test_in_a_voice_chat_the_bot_asks_for_connect(club):
    ann = club.member()
    ann.channel = club.channel = club.guild.create_voice_channel("lounge")
    club.deny(connect=True)
    assert words("permission-connect") in (await ann.command("start")).text


@pytest.mark.parametrize("mended", [False, True])
async def test_nobody_loses_in_a_channel_that_shuts_out_the_bot_while_no_hand_works(club, mended):
    await club.deal(2)
    game = club.state.game_id
    break_discord(club, "/channels/*", status=403, code=50001)
    await club.simulation.restart()
    await club.wait(630)
    assert club.state.game.moves == []
    if mended:
        mend_discord(club)
        await club.wait(31)
        assert len(club.pings()) == 1
        await assert_a_whole_turn_is_left(club)
    else:
        await club.wait(3600)
        assert (await club.store.tables.game(game)).outcome.result is None


async def test_a_table_that_cannot_be_taken_down_to_be_posted_again_stops_its_clock(club):
    ann, _ = await club.dealt(**TWO)
    await club.wait(35)
    break_discord(club, "/channels/*")
    await ann.command("table")
    await club.wait(60)
    assert club.state.game.moves == []


async def test_answers_elsewhere_do_not_vouch_for_this_channel(club):
    await club.dealt(**TWO)
    await club.wait(59)
    break_discord(club, "/channels/*")
    await club.member().command("rules")
    await club.wait(30)
    assert club.state.game.moves == []


async def test_deleting_the_table_again_and_again_stops_no_clock(club):
    await club.dealt(**TWO)
    for _ in range(61):
        for table in club.tables():
            club.env.backend.delete_message(club.channel.id, table.id)
        await club.wait(1)
    assert len(club.state.game.moves) == 1


async def test_asking_for_the_table_again_and_again_posts_it_once(club):
    ann, _ = await club.deal(2)
    for _ in range(5):
        await ann.command("table")
    assert len(club.requests("POST", "/messages")) == 2


async def test_a_hand_whose_edit_is_refused_is_pinged_for_its_turn(club):
    ann, boris = await club.dealt(**TWO)
    club.env.inject_error("PATCH", "/webhooks/*", status=400, code=50035, times=2)
    await ann.play("9c")
    assert [f"<@{boris.id}>" in ping.text for ping in club.pings()] == [True]


async def test_the_clock_runs_again_as_soon_as_a_channel_lets_the_bot_back_in(club):
    players = await club.deal(2)
    club.deny(send_messages=True, view_channel=True)
    await club.simulation.restart()
    await club.wait(152)
    club.deny()
    for player in players:
        await player.command("hand")
    await club.wait(5)
    await club.step(players)
    deadline = club.state.deadline
    await club.wait(50)
    assert club.state.deadline == deadline
