import discord
import pytest

from bot.ai import Level
from bot.engine import PRESETS
from bot.tables import Phase
from bot.ui import options
from bot.ui.controls import Style
from tests.club import Club, words


async def test_start_posts_one_lobby_and_opens_the_hosts_hand(club):
    ann = club.member()
    hand = await ann.command("start")
    assert hand.private
    assert hand.headline == words("hand-waiting")
    (lobby,) = club.tables()
    assert "**Ann** · host" in lobby.text
    assert "Classic · 36 cards" in lobby.text
    assert all(lobby.lit(verb) for verb in ("join", "computer", "rules", "deal", "solo"))
    assert hand.lit("leave") and hand.lit("guide")


async def test_the_cards_arrive_with_no_further_tap(club):
    ann, boris = await club.lobby(2)
    waiting = boris.hand
    assert not club.table.lit("solo")
    await ann.tap(club.table, "deal")
    assert boris.hand.id == waiting.id
    assert len(boris.hand.controls("play", "why")) == 6
    assert len(ann.private) == 1


async def test_start_takes_the_rules_and_the_deck(club):
    await club.deal(2, rules="night-one", deck=24)
    assert club.state.game.rules == PRESETS["night-one"].rules
    assert len(club.state.game.deal.deck) == 24


async def test_house_rules_sets_every_value_of_every_option_and_says_what_it_does(club):
    (ann,) = await club.lobby(1)
    panel = await ann.tap(await ann.tap(club.table, "rules"), "rules")
    for page, listed in reversed(options.pages().items()):
        panel = await ann.tap(panel, f"durak:rules:{club.state.id}:{page}")
        for option in listed:
            await club.wait(1)
            for value in sorted(option.values.keys() - {"slow"}):
                panel = await ann.pick(panel, option.name, value)
                assert option.chosen(club.state.setup) == value
                key = "option-language" if option.name == "language" else f"option-{option.name}-{value}"
                assert words(f"{key}.meaning") in panel.text


async def test_the_lobby_names_how_house_rules_differ_from_classic(club):
    (ann,) = await club.lobby(1)
    await club.house_rule(ann, "rules", "limit", "hand")
    assert "No limit on attacks · 36 cards" in club.table.text


async def test_only_the_host_deals_changes_rules_and_removes_seats(club):
    ann, boris = await club.lobby(2, computers=1)
    before = club.state.setup
    assert (await boris.tap(club.table, "deal")).text == words("refusal-not-host")
    assert (await boris.pick(club.table, "level", "hard")).text == words("refusal-not-host")
    panel = await boris.tap(club.table, "rules")
    assert not panel.lit("set")
    for forged, value in ((f"durak:set:{club.state.id}:transfer", "on"), (f"durak:remove:{club.state.id}", "-1")):
        assert (await boris.send_tap(panel, forged, [value])).text == words("refusal-not-host")
    assert (club.state.setup, len(club.state.seats), club.state.phase) == (before, 3, Phase.LOBBY)

    seats = await ann.pick(await ann.tap(club.table, "seats"), "remove", "-1")
    await ann.pick(seats, "remove", str(boris.id))
    assert club.state.people == [ann.id] == [seat.user for seat in club.state.seats]
    assert boris.private[0].text == words("hand-unseated")


async def test_the_host_chooses_the_computers_level(club):
    ann, _ = await club.lobby(2, computers=1)
    await ann.pick(club.table, "level", "hard")
    await ann.tap(club.table, "computer")
    assert [seat.level for seat in club.state.seats] == [None, None, Level.HARD, Level.HARD]


async def test_a_second_table_is_refused(club):
    (ann,) = await club.lobby(1)
    assert (await club.member().command("start")).text == words("refusal-channel-busy")
    assert (await ann.command("start")).text == words("refusal-already-playing")
    assert len(club.tables()) == 1


async def test_a_seventh_seat_is_refused(club):
    players = await club.lobby(6)
    assert not club.table.lit("computer")
    assert (await players[0].tap(club.table, f"durak:computer:{club.state.id}")).text == words("refusal-table-full")


async def test_a_deal_needs_two_seats_and_six_cards_for_each(club):
    (ann,) = await club.lobby(1, deck=24)
    assert (await ann.tap(club.table, "deal")).text == words("refusal-too-few-seats")
    for _ in range(4):
        await ann.tap(club.table, "computer")
    too_few = words("refusal-too-few-cards", deck=24, seats=5, most=4)
    assert (await ann.tap(club.table, "deal")).text == too_few
    assert too_few in club.table.text


async def test_late_lobby_taps_change_nothing_after_the_deal(club):
    ann, boris = await club.lobby(2)
    lobby, waiting = club.table, boris.hand
    await ann.tap(lobby, "deal")
    dealt = club.state
    assert (await club.member().tap(lobby, "join")).text == words("refusal-already-dealt")
    assert (await boris.tap(waiting, "leave")).text == words("refusal-already-dealt")
    assert (await ann.tap(lobby, "deal")).controls("play", "why")
    assert club.state == dealt


@pytest.mark.parametrize("command", ["hand", "table", "leave", "end"])
async def test_commands_say_when_there_is_no_table(club, command):
    assert (await club.member().command(command)).text == words("refusal-no-table")


async def test_a_missing_permission_is_named(club):
    club.deny(send_messages=True)
    answer = await club.member().command("start")
    assert answer.text == words("refusal-missing-permissions", permissions="Send Messages")
    assert len(club.bot.tables) == 0


async def test_a_person_hosts_at_most_five_tables_a_server(club):
    ann = club.member()
    for number in range(6):
        ann.channel = club.guild.create_text_channel(f"room-{number}")
        answer = await ann.command("start")
    assert answer.text == words("refusal-hosting-too-many", most=5)
    elsewhere = Club(club.simulation, "Other").member(user=ann.actor.user)
    assert (await elsewhere.command("start")).headline == words("hand-waiting")


async def test_a_solo_game_gives_up_the_channel_and_goes_on_in_its_owners_hand(club):
    (ann,) = await club.deal(1, computers=1)
    solo = club.state.id
    await club.member().command("start")
    (lobby,) = club.tables()
    assert "**Boris** · host" in lobby.text
    assert str(solo) in (await ann.command("hand")).controls("play")[0]["custom_id"]
    await club.play_out([ann])
    assert [each.id for each in club.tables()] == [lobby.id]
    assert club.bot.tables.get(solo) is None


async def test_a_host_who_leaves_hands_the_lobby_on_and_the_last_person_closes_it(club):
    ann, boris = await club.lobby(2, computers=1)
    await ann.tap(ann.hand, "leave")
    assert "**Boris** · host" in club.table.text
    await boris.command("leave")
    assert club.table.headline == words("closed")
    assert len(club.bot.tables) == 0


async def test_end_closes_a_lobby_for_its_host_or_a_moderator(club):
    ann, boris = await club.lobby(2)
    assert (await boris.command("end")).text == words("refusal-not-host")
    assert (await ann.command("end")).text == words("ended")
    await ann.command("start")
    await club.member(permissions=discord.Permissions(manage_messages=True)).command("end")
    assert [each.headline for each in club.tables()] == [words("closed")] * 2


async def test_a_slow_table_moves_to_a_thread_and_frees_the_channel(club):
    ann, _ = await club.lobby(2)
    panel = await club.house_rule(ann, "table", "pace", "slow")
    (thread,) = club.channel.threads
    assert f"<#{thread.id}>" in panel.text
    assert club.tables() == []
    assert "Slow pace" in club.tables(thread)[0].text
    assert (await club.member().command("start")).headline == words("hand-waiting")


async def test_a_slow_table_needs_permission_for_its_thread(club):
    (ann,) = await club.lobby(1)
    club.deny(create_public_threads=True)
    answer = await club.house_rule(ann, "table", "pace", "slow")
    assert answer.text == words("refusal-missing-permissions", permissions="Create Public Threads")
    assert "Normal pace" in club.table.text


async def test_a_host_who_ignores_the_lobby_for_ten_minutes_hands_it_on(club):
    _, boris = await club.lobby(2)
    await club.wait(599)
    assert "**Ann** · host" in club.table.text
    await club.wait(2)
    assert "**Boris** · host" in club.table.text
    assert words("hand-waiting-host") in boris.hand.text


def offered(panel):
    return [menu.rsplit(":", 1)[1] for menu in panel.lit("set")]


def highlighted(lobby):
    return [part["custom_id"].split(":")[1] for part in lobby.parts if part.get("style") == Style.BLUE]


def sides_of(table):
    return [[seat.name for seat in table.seats[side::2]] for side in (0, 1)]


async def test_house_rules_opens_on_the_preset_and_the_pace_and_can_be_closed(club):
    (ann,) = await club.lobby(1)
    panel = await ann.tap(club.table, "rules")
    assert offered(panel) == ["preset", "pace"]
    assert [part["label"] for part in panel.controls("rules", "dismiss")] == ["More", "Close"]
    more = await ann.tap(panel, "rules")
    assert offered(more) == ["teams", "length"]
    assert {tab.rsplit(":", 1)[1] for tab in more.lit("rules")} == options.pages().keys()
    panel = await ann.tap(more, more.lit("rules")[-1])
    assert offered(panel) == ["preset", "pace"]
    await ann.send_tap(club.table, "durak:dismiss")
    await ann.tap(panel, "dismiss")
    assert panel.id not in [each.id for each in ann.private]
    assert len(club.tables()) == 1


async def test_an_option_that_would_do_nothing_is_not_offered_and_does_not_stay_on(club):
    (ann,) = await club.lobby(1, rules="transfer")
    assert "first-transfer" in offered(await club.house_rule(ann, "rules", "show-trump", "on"))
    assert {"show-trump", "first-transfer"}.isdisjoint(offered(await club.house_rule(ann, "rules", "transfer", "off")))
    assert club.state.setup.house == PRESETS["classic"]
    assert "trump-swap" not in offered(await club.house_rule(ann, "deal", "turned", "lowest"))


async def test_the_lobby_highlights_the_likely_next_step(club):
    (ann,) = await club.lobby(1)
    assert highlighted(club.table) == ["solo"]
    await club.member().tap(club.table, "join")
    assert highlighted(club.table) == ["deal"]
    await club.house_rule(ann, "game", "teams", "on")
    assert highlighted(club.table) == ["computer"]


async def test_play_again_against_computers_alone_deals_at_once(club):
    (ann,) = await club.deal(1, computers=2)
    await club.member(permissions=discord.Permissions(manage_messages=True)).command("end")
    await ann.tap(club.table, "again")
    assert (club.state.phase, len(club.state.seats)) == (Phase.PLAYING, 3)


async def test_two_friends_take_one_side_against_computers_and_keep_it_in_the_rematch(club):
    ann, boris = await club.lobby(2, rules="teams")
    assert (await ann.tap(club.table, "deal")).text == words("refusal-teams-not-full")
    waiting = boris.hand
    for _ in range(2):
        await boris.tap(waiting, "side")
    assert "🟦 **Ann** · host\n🟦 **Boris**\n-# against\n🟠 *empty seat*\n🟠 *empty seat*" in club.table.text
    await ann.tap(club.table, "computer")
    await ann.tap(club.table, "deal")
    assert sides_of(club.state) == [["Ann", "Boris"], ["", ""]]
    await club.member(permissions=discord.Permissions(manage_messages=True)).command("end")
    await boris.tap(boris.hand, "again")
    await ann.tap(ann.hand, "again")
    assert sides_of(club.state) == [["Ann", "Boris"], ["", ""]]


async def test_uneven_sides_are_not_dealt_until_the_host_shuffles_them(club):
    ann, boris, _, dara = await club.lobby(4, rules="teams")
    for player in (boris, dara):
        await player.tap(player.hand, "side")
    assert (await ann.tap(club.table, "deal")).text == words("refusal-uneven-sides")
    assert not boris.hand.lit("shuffle")
    await ann.tap(ann.hand, "shuffle")
    await ann.tap(club.table, "deal")
    assert club.state.game.rules.teams and len(club.state.game.hands) == 4
