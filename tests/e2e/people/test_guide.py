import pytest

from bot.ai import Level
from bot.engine import PRESETS
from bot.practice.lesson import STEPS
from bot.tables import Phase, Setup
from tests.club import words
from tests.support.slow import direct_hand, slow_game

TRANSFERS = words("guide-transferring")


async def finish(member, page):
    """Tap the green card of each step or, where there is none, Take or Pass. Return the ending and the taps."""
    taps = 0
    while wanted := page.lit("play") or page.lit("take") or page.lit("pass"):
        (only,) = wanted
        page, taps = await member.tap(page, only), taps + 1
        member.look()
    return page, taps


@pytest.mark.real_pictures
async def test_the_lesson_is_one_private_message_that_outlives_a_restart_and_ends_in_a_game(club):
    ann = club.member()
    first = await ann.command("rules")
    second = await ann.tap(first, "play")
    await club.simulation.restart()
    ending, taps = await finish(ann, second)
    assert 1 + taps == len(STEPS) == 11
    assert [seen.id for seen in ann.private] == [first.id] and not club.public()
    assert "Goat is the fool" in ending.text and len(first.attachments) == len(ending.attachments) == 1
    await ann.tap(ending, "solo-now")
    await ann.tap(ending, "solo-now")
    (table,) = club.bot.tables.in_server(club.guild.id)
    assert table.phase is Phase.PLAYING and [seat.level for seat in table.seats] == [None, Level.HARE]
    assert ann.hand.controls("play", "why")


async def test_play_deals_in_a_channel_where_others_are_playing_and_leaves_their_table_alone(club):
    await club.deal(2)
    theirs, posts, cleo = club.state.id, len(club.public()), club.member()
    ending, _ = await finish(cleo, await cleo.command("rules"))
    hand = await cleo.tap(ending, "solo-now")
    assert hand.controls("play", "why") and len(club.public()) == posts
    await club.simulation.restart()
    assert club.bot.tables.channel_table(club.guild.id, club.channel.id).id == theirs
    own = club.bot.tables.table_of(club.guild.id, club.channel.id, cleo.id)
    assert own.solo and own.id != theirs and (await cleo.command("hand")).controls("play", "why")


async def test_the_lesson_can_be_played_from_a_hand_in_the_direct_messages(club):
    ann, _ = await slow_game(club, trump="h", hands=["9c 7d", "Jc 8s"])
    page = await ann.tap(direct_hand(ann), "learn")
    ending, taps = await finish(ann, page)
    assert (taps, ending.id, ending.lit("solo-now", "dismiss")) == (len(STEPS), page.id, ["durak:solo-now"])


async def test_a_newcomer_alone_in_a_lobby_is_offered_the_lesson_and_then_plays_at_that_table(club):
    (ann,) = await club.lobby(1)
    lobby = club.state.id
    ending, _ = await finish(ann, await ann.tap(ann.hand, "learn"))
    await ann.tap(ending, "solo-now")
    assert (club.state.id, club.state.phase) == (lobby, Phase.PLAYING)


async def test_a_first_hand_offers_the_lesson_which_shows_the_clock_and_leads_back(club):
    players = await club.deal(2)
    lead = club.state.seats[club.state.game.bout.attacker].user
    attacker, defender = sorted(players, key=lambda each: each.id != lead)
    hand = attacker.hand
    assert words("learn-clock") in (await defender.tap(defender.hand, "learn")).text
    page = await attacker.tap(hand, "learn")
    assert page.id != hand.id and f"<t:{int(club.state.deadline)}:R>" in page.text
    ending, _ = await finish(attacker, page)
    assert not ending.lit("solo-now")
    hand = await attacker.tap(ending, "hand")
    attacker.look()
    assert hand.lit("learn") and not (await attacker.tap(hand, hand.lit("play")[0])).lit("learn")


async def test_the_guide_follows_the_table_in_this_channel(club):
    (ann,) = await club.lobby(1, rules="night-one")
    boris = club.member()
    for reader, source in (ann, ann.hand), (boris, await boris.command("rules")):
        basics = await reader.tap(source, "guide")
        page = await reader.tap(basics, "guide-page")
        assert page.id == basics.id
        for rule in ("throwers-neighbours", "throw-after-take-off", "one-at-a-time-on", "first-lead-dealers-left"):
            assert words(f"option-{rule}.meaning") in page.text
        assert TRANSFERS not in page.text


async def test_an_open_guide_follows_a_change_of_rules(club):
    ann, boris = await club.lobby(2)
    page = await boris.tap(boris.hand, "guide")
    assert "whole team" not in page.text
    await club.house_rule(ann, "game", "teams", "on")
    assert "whole team" in next(seen for seen in boris.private if seen.id == page.id).text
    assert "**Transfer**" not in (await boris.tap(page, "guide-page")).text
    await club.house_rule(ann, "game", "preset", "transfer")
    assert "**Transfer**" in next(seen for seen in boris.private if seen.id == page.id).text


async def test_with_no_table_the_guide_follows_the_servers_default(club):
    ann = club.member()
    await club.store.servers.change(club.guild.id, ann.id, 0, setup=Setup(PRESETS["transfer"]).to_json())
    basics = await ann.tap(await ann.command("rules"), "guide")
    page = await ann.tap(basics, "guide-page")
    assert TRANSFERS in page.text and (await ann.tap(page, "guide-page")).text == basics.text


async def test_a_malformed_step_is_refused(club):
    ann = club.member()
    page = await ann.command("rules")
    for fields in ("take:lesson", "take:lesson:11", "take:lesson:-1", "play:lesson:0:0:attack:-:1x"):
        assert (await ann.tap(page, f"durak:{fields}")).text == words("refusal-unknown-button")
