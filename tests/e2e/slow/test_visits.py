"""Taps and commands in the bot's DM, and My games."""

import discord
import pytest
from simcord.actors import _component_interaction

from bot.cli.demo.simulation import UNHURRIED
from bot.delivery.transport import internals, relay
from bot.engine import full_deck
from bot.ui.translator import Translator
from tests.club import Club, Member, words
from tests.support.slow import typed

CARDS = {"trump": "h", "hands": ["8c 6s Kd", "Jc 9s 7d"], "stock": "Ac Ad As 6h"}


def in_dm(member):
    return Member(member.club, member.actor.user)


async def hand_in_dm(member):
    return await in_dm(member).tap(await typed(member, "hand"), "hand")


async def game_in(club, name, host, guest, *, deal=True):
    """Open a table in a new channel, and return its id."""
    host.channel = guest.channel = club.guild.create_text_channel(name)
    await host.command("start")
    await guest.tap(club.tables(host.channel)[-1], "join")
    if deal:
        await host.tap(club.tables(host.channel)[-1], "deal")
    host.channel = guest.channel = club.channel
    return club.state.id


def ways_in(listed):
    return [part.get("custom_id") or part["url"] for part in listed.parts if part["type"] == 2]


async def test_a_card_is_played_from_the_dm_under_the_players_name_in_the_server(club):
    ann = Member(club, club.guild.add_member(club.env.create_user("Ann"), nick="Annie"))
    club.members.append(ann)
    await club.dealt(**CARDS)
    await in_dm(ann).tap(await hand_in_dm(ann), "play")
    assert (len(club.state.game.moves), club.state.seats[0].name) == (1, "Annie")


@pytest.mark.parametrize("refusal", ["not-a-member", "barred"])
async def test_each_tap_in_the_dm_checks_that_the_player_may_still_play(club, refusal):
    ann, _ = await club.dealt(**CARDS)
    hand = await hand_in_dm(ann)
    if refusal == "barred":
        await club.member(permissions=discord.Permissions(manage_guild=True)).command(
            "/durak-admin bar", member=ann.actor
        )
    else:
        club.guild.remove_member(ann.actor)
    await club.env.settle()
    assert (await in_dm(ann).tap(hand, "play")).text == words(f"refusal-{refusal}")
    assert not club.state.game.moves


async def test_a_tap_is_refused_in_time_when_discord_will_not_say_who_is_a_member(club):
    ann, _ = await club.dealt(**CARDS)
    hand = await hand_in_dm(ann)
    club.env.inject_error("GET", f"/guilds/{club.guild.id}/members/{ann.id}", status=503, times=None)
    ann.look()
    tap = {"custom_id": hand.lit("play")[0], "component_type": 2}
    await _component_interaction(ann.actor.user, club.env.backend.get_message(hand.channel_id, hand.id), tap)
    await club.wait(2)
    assert ann.private[-1].text == words("refusal-try-later")
    assert not club.state.game.moves


async def test_a_finished_game_is_reviewed_from_the_dm_and_its_cards_no_longer_play(club):
    ann, boris = await club.deal()
    listed = await typed(ann, "hand")
    await club.play_out([ann, boris])
    review = await in_dm(ann).tap(listed, ann.hand.lit("review")[0])
    assert (await in_dm(ann).tap(review, "review")).controls("review")
    assert (await in_dm(ann).tap(listed, "hand")).text == words("refusal-table-closed")
    assert (await in_dm(ann).tap(listed, "durak:review:1")).text == words("refusal-unknown-button")


async def test_settings_in_the_dm_are_in_the_readers_language_and_leave_out_the_servers_switch(club):
    ann = club.member()
    ann.locale = "de"
    panel = await typed(ann, "settings")
    assert Translator("de")("settings") in panel.text
    assert Translator("de")("settings.meaning") not in panel.text
    assert set((await ann.command("settings")).lit("prefer")) - set(panel.lit("prefer")) == {"durak:prefer:calls"}
    await in_dm(ann).pick(panel, "pictures", "off")
    assert not club.bot.sender.preferences.get(ann.id).pictures


async def test_my_games_says_when_there_are_none(club):
    assert (await typed(club.member(), "hand")).text == words("my-games.none")


async def test_my_games_puts_first_those_that_wait_for_the_reader(club):
    ann, boris, chen = club.member(), club.member(), club.member()
    lobby = await game_in(club, "one", ann, boris, deal=False)
    theirs = await game_in(club, "two", chen, ann)
    await club.arrange(**CARDS)
    hers = await game_in(club, "three", ann, boris)
    await club.arrange(**CARDS)
    await game_in(club, "four", boris, chen)
    listed = await ann.command("hand")
    assert listed.private
    assert ways_in(listed) == [f"durak:hand:{table}" for table in (hers, theirs, lobby)]
    table = club.bot.tables.get(hers)
    assert listed.text.split("\n")[1:3] == [
        "**Your move** · with Boris",
        f"-# <#{table.venue.channel}> · time runs out <t:{int(table.deadline)}:R>",
    ]
    assert set((await ann.tap(listed, "hand")).playable) == {"8c", "6s", "Kd"}


async def test_another_servers_game_is_a_link_in_a_server_and_a_hand_in_the_dm(club):
    ann, _ = await club.deal()
    other = Club(club.simulation, "*Pub*")
    there = other.member(user=ann.actor.user)
    assert ways_in(await there.command("hand")) == [f"https://discord.com/channels/{club.guild.id}/{club.channel.id}"]
    await there.command("start")
    listed = await typed(ann, "hand")
    assert ways_in(listed) == [f"durak:hand:{each.state.id}" for each in (club, other)]
    assert r"\*Pub\*" in listed.text


async def test_with_tables_in_several_threads_the_channel_lists_them(club):
    ann = club.member()
    await club.member(permissions=discord.Permissions(manage_guild=True)).command("/durak-admin threads", choice="on")
    await ann.command("start")
    assert words("my-games") not in (await ann.command("hand")).text
    await club.members[1].command("start")
    await ann.tap(club.tables(club.channel.threads[-1])[-1], "join")
    assert len((await ann.command("hand")).lit("hand")) == 2


async def test_fifty_games_are_paged_within_discords_limits(club):
    ann, *_ = [club.member("*" * 31 + str(number)) for number in range(6)]
    await club.lobby(6)
    table = club.state
    with club.env._bot_scope():
        for number in range(1, 50):
            await club.bot.tables.add(table._replace(id=table.id + number, public=False))
    page, found = await typed(ann, "hand"), []
    while True:
        assert len(page.parts) <= 40 and len(page.text) <= 4000
        found += page.lit("hand")
        if page.controls("games")[-1]["label"] != words("my-games.more"):
            break
        page = await in_dm(ann).tap(page, page.lit("games")[-1])
    assert len(set(found)) == len(found) == 50


@pytest.mark.parametrize("tuning", [UNHURRIED])
async def test_a_tap_on_the_largest_hand_leaves_room_in_a_notice(club):
    cards = [str(card) for card in full_deck(52) if str(card) != "6h"]
    ann, _ = await club.deal(deck=52)
    await club.arrange(trump="h", hands=[" ".join(cards[2:]), " ".join(cards[:2])], stock="6h")
    ann.locale, arrived = "uk", []
    hand = await hand_in_dm(ann)
    internals.watch_interactions(club.bot, arrived.append)
    await in_dm(ann).tap(hand, "play")
    assert len(hand.lit("play")) >= 20
    assert len(relay.packed(arrived[0])) < 8000 / 2  # Discord's own tokens and links are longer than SimCord's


async def test_my_games_lists_an_invitation_which_can_be_accepted_there(club):
    ann, boris = club.member(), club.member()
    await ann.challenge(boris, "slow")
    listed = await typed(boris, "hand")
    assert "**You are invited** · with Ann" in listed.text
    assert (await in_dm(boris).tap(listed, "join")).controls("play", "why")


async def test_my_games_says_when_the_reader_sits_a_game_out(club):
    *_, chen = await club.deal(3)
    with club.env._bot_scope():
        await club.bot.tables.apply(club.state.id, lambda table, _: table.with_seat(2, away=True, sitting_out=True))
    assert words("hand-sitting-out") in (await typed(chen, "hand")).text
