"""What each kind of place offers, and that none reaches another's games."""

import json

import pytest

from bot.tables import Pace, Phase, PlaceKind, Setup
from bot.tables.service.opening_limits import MOST_HOSTED_IN_ALL
from bot.ui.translator import Translator
from tests.club import words

to_guests = Translator(guests=True)
WITHOUT_THE_BOT = pytest.mark.parametrize("kind", ["group", "foreign"])


async def concede(player):
    await player.tap(await player.command("leave"), "concede")


async def test_start_in_the_bots_dm_deals_one_game_in_the_hand_alone(world):
    ann = world.in_the_bots_dm()
    dm = ann.chat
    await ann.command("start", deck=24)
    first = dm.state
    assert (first.phase, first.venue.kind, first.seats[1].level.number) == (Phase.PLAYING, PlaceKind.BOT_DM, 1)
    assert (await ann.command("start", deck=52)).text == words("place-game-going")
    await world.restart()
    await ann.command("hand")
    await dm.play_out([ann])
    result = ann.hand
    assert not result.controls("ping-me")
    assert (await ann.tap(result, "review")).controls("review")
    assert ann.name in (await ann.tap(result, "board")).text
    for _ in range(2):
        await ann.tap(result, "again")
    assert [(table.phase, table.setup) for table in world.bot.tables] == [(Phase.PLAYING, first.setup)]
    assert (dm.public(), world.wire.refused) == ([], [])


async def test_the_bots_dm_sends_a_newcomer_to_no_server_and_no_friend(world):
    ann = world.in_the_bots_dm()
    assert "server" not in (await ann.command("hand")).text
    assert words("board-solo.empty") in (await ann.command("leaderboard")).text


async def test_the_bots_dm_has_the_lesson_the_puzzle_and_privacy(world):
    ann = world.in_the_bots_dm()
    rules = await ann.tap(await ann.command("rules"), "guide")
    assert (await ann.tap(rules, "guide-page")).lit("guide-page") != rules.lit("guide-page")
    puzzle = await ann.command("puzzle")
    assert (await ann.tap(puzzle, puzzle.lit("play")[0])).controls("play", "puzzle-again", "puzzle-share", "why")
    await ann.tap(puzzle, "durak:solo-now")
    download = await ann.tap(await ann.command("privacy"), "my-data")
    data = json.loads(download.files["durak-data.json"])
    for entry in (*data["tables"], *data["puzzles"]["servers"]):
        assert (entry["server"], entry["chat"]) == (None, str(ann.chat.place.channel))
    assert len(data["tables"]) == len(data["puzzles"]["servers"]) == 1


@pytest.mark.parametrize("kind", ["dm", "group", "foreign"])
async def test_what_needs_the_bot_is_not_offered_and_says_why(world, kind):
    ann = world.in_the_bots_dm() if kind == "dm" else (await world.chat(kind)).person()
    assert (await ann.command("night")).text == words("refusal-needs-bot")
    assert (await ann.command("start", pace="slow")).text == words("refusal-no-slow-here")
    assert not len(world.bot.tables)
    said = (await ann.command("help")).text
    assert kind == "dm" or "calls" not in said
    assert "/durak night" not in said and words("command-challenge") not in said
    assert "durak:prefer:calls" not in (await ann.command("settings")).lit("prefer")


@WITHOUT_THE_BOT
async def test_a_lobby_offers_no_calls_and_no_slow_pace(world, kind):
    chat = await world.chat(kind)
    (ann,) = await chat.lobby(1)
    await ann.tap(chat.table, "seats")
    rules = await ann.tap(chat.table, "rules")
    assert not [seen for seen in chat.messages if seen.controls("call", "ping-me")]
    (paces,) = [part["options"] for part in rules.controls("set") if part["custom_id"].endswith(":pace")]
    assert [each["value"] for each in paces] == ["quick", "normal", "relaxed"]
    assert (await ann.pick(rules, "pace", "slow")).text == words("refusal-no-slow-here")


async def test_a_server_that_removed_the_bot_plays_without_its_threads_channels_and_slow_pace(world):
    chat = await world.chat("foreign")
    stored = {"setup": Setup(pace=Pace.SLOW).to_json(), "threads": True, "channels": (5,)}
    await world.store.servers.change(chat.place.guild, 1, world.clock.now(), **stored)
    (ann,) = await chat.lobby(1)
    assert (chat.state.setup.pace, chat.state.venue.parent) == (Pace.NORMAL, None)
    assert ann.private[-1].text == words("place-not-slow")


@WITHOUT_THE_BOT
async def test_a_game_counts_in_its_own_place_and_no_other_can_reach_it(world, kind):
    chat, other = await world.chat(kind), await world.chat(kind)
    ann, boris = await chat.deal(deck=24)
    elsewhere, table = other.person(ann), chat.state
    menu = await elsewhere.command("help")
    assert (await elsewhere.command("hand")).text == to_guests("refusal-no-table")
    assert (await elsewhere.tap(menu, f"durak:hand:{table.id}")).text == to_guests("refusal-table-closed")
    await chat.play_out([ann, boris])
    assert (await elsewhere.tap(menu, f"durak:again:{table.game_id}")).text == to_guests("refusal-unknown-button")
    assert (await elsewhere.tap(menu, f"durak:review:{table.game_id}")).text == to_guests("refusal-no-review")
    assert boris.name not in (await elsewhere.command("leaderboard")).text
    assert (await boris.tap(chat.table, "review")).controls("review")
    assert boris.name in (await ann.command("leaderboard")).text
    await boris.tap(boris.hand, "again")
    assert chat.state.rematch_of == table.game_id
    assert world.wire.refused == []


async def test_only_its_players_open_a_chats_game_in_the_bots_dm(world):
    chat = await world.chat()
    ann, _ = await chat.deal()
    in_dm, stranger, table = world.in_the_bots_dm(ann), world.in_the_bots_dm(), chat.state
    menu = await stranger.command("help")
    assert (await stranger.tap(menu, f"durak:guide:{table.id}")).text == words("refusal-table-closed")
    listed = await in_dm.command("hand")
    assert words("place-chat") in listed.text
    await in_dm.tap(listed, "hand")
    await concede(ann)
    result = in_dm.private[-1]
    assert not result.controls("again", "board", "ping-me")
    assert (await in_dm.tap(result, "review")).controls("review")
    assert (await stranger.tap(menu, result.lit("review")[0])).text == words("refusal-unknown-button")


async def test_a_servers_fast_game_is_played_again_from_its_hand_in_the_bots_dm(world):
    server = await world.chat("server")
    ann, boris = await server.deal()
    in_dm = world.in_the_bots_dm(ann)
    await in_dm.tap(await in_dm.command("hand"), "hand")
    await concede(boris)
    assert not in_dm.hand.controls("board", "ping-me")
    await in_dm.tap(in_dm.hand, "again")
    assert (server.state.people, server.state.venue.has_bot) == ([ann.id], True)


async def test_a_friend_is_invited_in_a_chat(world):
    chat = await world.chat()
    (ann,), boris = await chat.lobby(1), chat.person()
    panel = await ann.tap(chat.table, "seats")
    resolved = {"users": {str(boris.id): chat.place.fields(boris.id)["user"]}}
    picked = {"component_type": 5, "values": [str(boris.id)], "resolved": resolved}
    await ann.send({"custom_id": panel.lit("invite")[0], **picked}, panel)
    menu = await boris.tap(chat.pings()[-1], "menu")
    assert "durak:prefer:invitations" in (await boris.tap(menu, "settings")).lit("prefer")
    await boris.tap(chat.pings()[-1], "join")
    assert chat.state.people == [ann.id, boris.id]


async def test_one_persons_tables_are_limited_across_all_places(world):
    ann = world.in_the_bots_dm()
    for number in range(MOST_HOSTED_IN_ALL):
        await (await world.chat(("group", "foreign", "server")[number % 3])).person(ann).command("start")
    assert (await ann.command("start")).text == words("refusal-hosting-too-many-in-all", most=MOST_HOSTED_IN_ALL)
