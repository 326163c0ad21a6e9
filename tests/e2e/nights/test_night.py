"""A night, by tapping."""

import re
from datetime import UTC, datetime
from random import Random

import discord
import pytest

from bot.cli.demo.fake_members import FakeMembers
from bot.nights import NightPhase
from bot.storage import zone_of
from bot.tables import Pace
from tests.club import COMPONENTS_V2, words
from tests.support.nights import MINUTE, begin, gather, ids, night, own, pinged, play_out
from tests.support.outages import break_discord, mend_discord

DAY = 86400


@pytest.mark.real_pictures
async def test_a_whole_night_is_one_public_message_and_one_hand_each(club):
    people = await begin(club, 7, rounds=2)
    hands = [own(each).id for each in people]
    assert all(own(each).controls("play", "why") and "Round 1 of 2" in own(each).text for each in people)
    await play_out(club, 1)
    assert club.table.text.count("✅") == 1
    await play_out(club)
    assert "Round 1 of 2 is over" in club.table.text
    for each in people:
        assert "Standings" in own(each).text
        await each.tap(own(each), "ready")
    assert "Round 2 of 2" in club.table.text
    await play_out(club)
    await club.wait(21)
    finalists = [each for each in people if each.id in night(club).final.users]
    assert [each for each in people if own(each).controls("play", "why")] == finalists
    for _ in range(5):
        for each in finalists:
            if moves := own(each).lit("play") or own(each).lit("take", "pass"):
                await each.tap(own(each), moves[0])
        await club.wait(3)
    assert len(club.state.game.moves) >= 5
    club.deny()
    await finalists[0].tap(hand := own(finalists[0]), hand.lit("why", "play")[0])
    await play_out(club)
    assert ([own(each).id for each in people], len(club.public())) == (hands, 1)
    assert club.table.attachments
    assert all("Your place" in own(each).text for each in people)
    assert (len(club.bot.tables), list(club.bot.nights)) == (0, [])

    result = club.table
    champion, fool = (
        next(p for p in people if f"{title}: {p.name}" in club.table.text) for title in ("Champion", "Night")
    )
    assert "Nights won: **1**" in (await champion.command("stats")).text
    assert "Fool of the Night: **1**" in (await fool.command("stats")).text
    for each in people[3:5]:
        await each.tap(result, "encore")
    assert (night(club).organiser, len(night(club).entrants), night(club).plan.rounds) == (people[3].id, 2, 2)


async def test_a_planned_night_pings_the_idle_once_and_its_encore_is_a_week_later(club):
    admin = club.member("Admin", discord.Permissions(manage_guild=True))
    await admin.command("/durak-admin time-zone", zone="Tokyo")
    assert "Asia/Tokyo" in (await admin.command("night", start="someday")).text
    offered = await admin.actor.autocomplete(club.channel, "durak night", "start", "tomorrow 20")
    people = await gather(club, 5, start=offered[0]["value"], rounds=1)
    starts = night(club).plan.starts
    assert datetime.fromtimestamp(starts, zone_of("Asia/Tokyo")).hour == 20

    assert (await admin.command("start")).flags & COMPONENTS_V2, "a sign-up does not hold the channel"
    await admin.command("end")
    await club.wait(starts - club.simulation.now() - MINUTE)
    await people[0].command("hand")
    await club.wait(MINUTE + 2)
    assert pinged(club) == [ids(people[1:])]
    for each in people[1:4]:
        await each.tap(club.pings()[0], "hand")
    await club.wait(2 * MINUTE + 10)
    assert (pinged(club), sorted(night(club).round_games[0].users)) == ([], ids(people[:4]))
    assert "night is on in this channel" in (await admin.command("start")).text
    question = await people[0].command("end")
    await people[0].tap(question, "night-end")
    await admin.tap(club.table, "encore")
    assert night(club).plan.starts == starts + 7 * DAY


async def test_after_a_restart_everyone_is_pinged_in_one_message_and_an_old_hand_still_works(club):
    people = await begin(club, 8)
    await club.simulation.restart(down_for=30 * MINUTE)
    await club.wait(2)
    assert pinged(club) == [ids(people)]
    await club.simulation.restart()
    await club.wait(2)
    assert (pinged(club), night(club).hurried) == ([ids(people)], False)
    stale = own(people[0])
    await play_out(club)
    answer = await people[0].tap(stale, stale.lit("why", "play")[0])
    assert (answer.id, bool(answer.lit("ready"))) == (stale.id, True)
    await club.wait(25)
    assert pinged(club) == [ids(people[1:])]


async def test_turns_that_are_overdue_at_several_tables_share_a_ping_and_deserted_tables_are_played_out(club):
    await begin(club, 9)
    await club.wait(32)
    assert [len(each) for each in pinged(club)] == [3]
    for _ in range(20):
        if night(club).phase is not NightPhase.PLAYING:
            break
        await club.wait(30)
        assert "aused" not in club.table.text
    assert all(night_game.places for night_game in night(club).games[:3])


async def test_a_round_drops_to_the_quick_pace_after_ten_minutes(club):
    people = await begin(club, 4)
    for _ in range(11):
        assert club.state.setup.pace is Pace.NORMAL
        await club.wait(55)
        for each in people:
            await each.command("hand")
    assert club.state.setup.pace is Pace.QUICK
    assert all(words("night-hurried") in seen.text for seen in (club.table, own(people[0])))


async def test_anyone_can_watch_and_sees_no_hidden_card(club):
    people, visitor = await begin(club, 6), club.member("Visitor")
    await visitor.tap(club.table, "night-watch")
    table = club.bot.tables.get(night(club).round_games[1].id)
    await visitor.pick(own(visitor), "night-show", str(table.id))
    assert all(seat.name in own(visitor).text for seat in table.seats)
    leader = next(each for each in people if each.id == table.seats[table.game.bout.turn].user)
    before = own(visitor).text
    await leader.tap(own(leader), "play")
    assert own(visitor).text != before
    game = club.bot.tables.get(table.id).game
    shown = {
        rank + "cdhs"["♣♦♥♠".index(suit)] for rank, suit in re.findall(r"(10|[2-9JQKA])([♣♦♥♠])", own(visitor).text)
    }
    assert str(game.bout.pairs[0].attack) in shown
    assert not shown & {str(card) for hand in game.hands for card in hand}
    assert (await leader.tap(club.table, "night-watch")).controls("play", "why"), "a player is shown their own cards"
    await play_out(club)
    await visitor.tap(own(visitor), "signup")
    assert own(visitor).text.count(words("night-you-next")) == 1
    await club.wait(21)
    assert own(visitor).controls("play", "why")


async def test_the_tables_commands_mean_the_night_in_its_channel(club):
    ann, boris, chen, dara = await begin(club, 4, rounds=1)
    assert words("refusal-not-organiser") == (await boris.command("end")).text
    before = club.table.id
    await boris.command("table")
    assert [each.id > before for each in club.tables()] == [True]
    assert "You keep your scores" in (await ann.command("leave")).text
    assert [seat.left for seat in club.state.seats if seat.user == ann.id] == [True]
    assert (night(club).organiser, words("night-you-left") in own(ann).text) == (boris.id, True)
    assert f"<#{club.channel.id}>" in (await ann.send_tap(own(ann), "durak:erase")).text
    (listed,) = (await club.store.privacy.data(ann.id))["nights"]
    assert listed["entered_as"] == {"name": ann.name, "username": ann.name, "language": "en"}

    panel = await boris.pick(await boris.tap(club.table, "night-organise"), "night-remove", str(chen.id))
    assert "Player 2 is removed" in panel.text
    assert words("refusal-night-removed") == (await chen.command("night")).text
    await play_out(club)
    for each in (boris, dara):
        await each.command("leave")
    await club.wait(21)
    assert club.table.lit("encore"), "the computer has played the final for those who left"
    assert [game["night_round"] async for game in club.store.finished_games()] == [1, "final"]


async def test_a_moderator_can_end_a_night_and_the_games_in_progress_count(club):
    people, moderator = await begin(club, 4), club.member("Mod", discord.Permissions(manage_messages=True))
    leader = next(each for each in people if own(each).lit("play"))
    await leader.tap(own(leader), "play")
    await moderator.tap(await moderator.command("end"), "night-end")
    assert words("night-cut-ended") in club.table.text
    assert [bool(game["places"]) async for game in club.store.finished_games()] == [True]


async def test_a_night_with_too_few_closes_and_says_why(club):
    people = await gather(club, 3, start="23:59")
    assert "at least 4" in (await people[0].tap(club.table, "begin")).text
    await club.wait(DAY + 5 * MINUTE)
    assert words("night-closed-too-few") in club.table.text


async def test_nobody_sits_out_for_a_call_that_discord_did_not_deliver(club):
    people = await gather(club, 4)
    await club.wait(11 * MINUTE)
    break_discord(club, "/channels/*")
    await people[0].tap(club.table, "begin")
    await club.wait(3 * MINUTE)
    assert (night(club).phase, club.bot.health_problem()) == (NightPhase.CALLING, "Discord refuses posts")
    mend_discord(club)
    while club.bot.health_problem():
        await club.wait(1)
    assert pinged(club) == [ids(people[1:])]
    await club.wait(115)
    for each in people[1:]:
        await each.tap(club.pings()[0], "hand")
    assert night(club).round == 1


async def test_neither_a_turn_nor_a_rounds_ten_minutes_run_while_discord_fails(club):
    await begin(club, 4)
    break_discord(club)
    await club.wait(11 * MINUTE)
    mend_discord(club)
    while club.bot.health_problem():
        await club.wait(1)
    assert (club.state.game.moves, night(club).hurried) == ([], False)
    assert night(club).deadline - club.simulation.now() > 9 * MINUTE


async def test_a_planned_night_waits_for_the_one_that_is_running(club):
    people, sign_up = await gather(club, 4), club.table
    later = await gather(club, 4, start=f"{datetime.fromtimestamp(club.simulation.now() + 90, UTC):%H:%M}")
    planned = club.bot.nights.in_channel(club.channel.id)[1].id
    await people[0].tap(sign_up, "begin")
    assert "different rules" in (await later[0].command("night", rounds=5)).text
    assert "night is on in this channel" in (await later[0].tap(club.table, f"durak:begin:{planned}")).text
    await club.wait(91)
    assert club.bot.nights.get(planned).phase is NightPhase.SIGN_UP
    await people[0].tap(await people[0].command("end"), "night-end")
    assert (night(club).id, night(club).round) == (planned, 1)


async def test_the_demos_crowd_signs_up_and_plays(club):
    club.deny(attach_files=True)
    people = [club.member() for _ in range(4)]
    crowd = FakeMembers(club.simulation, club.channel, [each.actor for each in people], Random(1))
    await people[0].command("night")
    for second in range(15):
        await crowd.act()
        await club.wait(3)
        if second == 1:
            await people[0].tap(club.table, "begin")
    assert len(club.state.game.moves) >= 6
    assert not any(seat.missed for seat in club.state.seats)


async def test_a_call_waits_for_a_channel_that_refuses_posts(club):
    people = await gather(club, 4, start=f"{datetime.fromtimestamp(club.simulation.now() + 15 * MINUTE, UTC):%H:%M}")
    club.deny(send_messages=True)
    await club.wait(20 * MINUTE)
    assert (night(club).phase, pinged(club)) == (NightPhase.CALLING, [])
    assert "Send Messages" in (await people[0].command("hand")).text
    club.deny(attach_files=True)
    await club.wait(MINUTE + 5)
    assert pinged(club) == [ids(people[1:])]
    promised = int(re.search(r"<t:(\d+):R>", club.pings()[0].text)[1])
    assert club.simulation.now() < promised <= night(club).deadline
    for each in people[1:]:
        await each.tap(club.pings()[0], "hand")
    assert night(club).round == 1


async def test_no_turn_runs_out_for_someone_who_cannot_be_pinged_and_after_an_hour_the_night_is_off(club):
    people = await begin(club, 4)
    club.deny(send_messages=True, attach_files=True)
    await club.simulation.restart()
    await club.wait(11 * MINUTE)
    assert (club.state.game.moves, night(club).hurried) == ([], False)
    assert "Send Messages" in (await people[0].command("hand")).text
    await club.wait(52 * MINUTE)
    assert (len(club.bot.tables), list(club.bot.nights)) == (0, [])


async def test_a_night_goes_on_in_a_channel_that_refuses_posts_while_every_hand_is_alive(club):
    await begin(club, 4)
    club.deny(send_messages=True, attach_files=True)
    await club.wait(62)
    assert club.state.game.moves


async def test_beginning_long_before_the_start_asks_once_more(club):
    ann, boris, *_ = await gather(club, 4, start="tomorrow 20:00")
    assert (await boris.tap(club.table, "begin")).text == words("refusal-not-organiser")
    question = await ann.tap(club.table, "begin")
    assert (question.headline, night(club).phase) == (words("night-early"), NightPhase.SIGN_UP)
    await ann.tap(question, "night-begin-early")
    assert own(ann).controls("play", "why")


async def test_a_removal_can_be_undone(club):
    ann, boris = await gather(club, 2)
    panel = await ann.pick(await ann.tap(club.table, "night-organise"), "night-remove", str(boris.id))
    assert (await boris.tap(club.table, panel.lit("night-readmit")[0])).text == words("refusal-not-organiser")
    await ann.tap(panel, "night-readmit")
    await boris.tap(club.table, "signup")
    assert night(club).includes(boris.id)


async def test_a_sign_up_for_another_day_does_not_take_an_ordinary_tables_commands(club):
    await club.deal(2)
    moderator = club.member("Mod", discord.Permissions(manage_messages=True))
    table = club.table
    await moderator.command("night", start="tomorrow 20:00")
    await moderator.tap(table, "next")
    assert (await moderator.command("leave")).text == words("unqueued")
    await moderator.command("end")
    assert (len(club.bot.tables), night(club).includes(moderator.id)) == (0, True)


async def test_the_bare_command_signs_up_for_a_night_that_is_due_within_an_hour(club):
    await gather(club, 1, start=f"{datetime.fromtimestamp(club.simulation.now() + 70 * MINUTE, UTC):%H:%M}")
    early, late = club.member(), club.member()
    await early.command("night")
    assert len(list(club.bot.nights)) == 2
    await early.command("leave")
    await club.wait(11 * MINUTE)
    await late.command("night")
    assert [len(each.entrants) for each in club.bot.nights] == [2]


async def test_a_night_is_shortened_after_a_question_and_a_leaver_can_come_back_for_the_final(club):
    ann, boris, *_ = await begin(club, 4)
    question = await ann.tap(await ann.tap(club.table, "night-organise"), "night-ask-cut")
    assert night(club).last_round == 3
    await ann.tap(question, "night-cut")
    assert "Round 1 of 1" in club.table.text
    await boris.command("leave")
    await boris.tap(own(boris), "signup")
    assert night(club).includes(boris.id)
