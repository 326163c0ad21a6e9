"""A table that is written with interaction tokens alone."""

import pytest

from bot.storage import Ending
from bot.tables import Phase
from bot.tables.gathering import lobby
from bot.ui import options

MINUTE, HOUR, DAY = 60, 3600, 86400
ASLEEP = "stopped updating"


@pytest.fixture
async def chat(world):
    yield await world.chat()
    assert not [seen for seen in world.wire.history if not seen.private and seen.controls("play", "why", "take")]
    assert {code for code, *_ in world.wire.refused} <= {50027}
    dead = [path.split("/")[2] for *_, path in world.wire.refused]
    assert len(dead) == len(set(dead))


def awaited(chat):
    table = chat.state
    return next(each for each in chat.people if each.id == table.seats[table.game.bout.turn].user)


def kill_tokens(world, of=None):
    for token in world.wire.tokens.values():
        token["dead"] = token.get("dead") or of is None or token["user"] == of.id


async def skip(world, seconds):
    """Let a long time pass in one leap, as if nothing were due before its end."""
    world.clock.time += seconds
    await world.wait(1)


async def test_a_game_of_an_hour_has_one_live_table_throughout(world, chat):
    players, began, posts = await chat.deal(pace="relaxed"), world.clock.time, set()
    while chat.state:
        await chat.step(players)
        await world.wait(150 if world.clock.time < began + HOUR else 1)
        (table,) = chat.tables()
        assert ASLEEP not in table.text
        posts.add(table.id)
    assert world.clock.time > began + HOUR
    assert len(posts) >= 5
    assert chat.table.lit("again")
    assert world.wire.refused == []


@pytest.mark.parametrize("stage", ["lobby", "game", "result"])
async def test_no_button_puts_a_private_screen_on_the_public_table(world, chat, stage):
    ann, boris = await (chat.lobby() if stage == "lobby" else chat.deal())
    if stage == "result":
        await ann.tap(ann.hand, f"durak:concede:{chat.state.id}:1")
    table, visitor, tapped = chat.table, chat.person(), 0
    for button in [part["custom_id"] for part in table.parts if part["type"] == 2]:
        for person in (visitor, boris):
            await person.tap(table, button)
            tapped += 1
            assert person.token["message"] == str(table.id)  # it was answered as an update
    assert tapped >= 4
    public = [seen for seen in world.wire.history if seen.id == table.id]
    assert all(seen.lit("join", "hand", "again") and not seen.controls("play", "set", "guide-page") for seen in public)


async def test_a_guide_opened_from_the_lobby_follows_the_rules_in_its_own_message(world, chat):
    ann, boris = await chat.lobby()
    guide = await boris.tap(chat.table, f"durak:guide:{chat.state.id}")
    await world.bot.tables.apply(chat.state.id, lobby.configure, ann.id, lambda old: options.DECK.set(old, "24"), None)
    await world.settle()
    assert next(seen for seen in boris.private if seen.id == guide.id).text != guide.text
    assert chat.table.lit("join")


async def test_a_table_with_no_fresher_token_says_that_a_tap_wakes_it(world, chat):
    ann, _ = await chat.deal(pace="relaxed")
    await world.wait(15 * MINUTE)
    assert ASLEEP in chat.table.text
    await ann.tap(chat.table, "hand")
    (table,) = chat.tables()
    assert ASLEEP not in table.text


async def test_a_token_that_dies_early_brings_a_new_table_and_a_ping(world, chat):
    players = await chat.deal()
    mover, old = awaited(chat), chat.table
    (other,) = [each for each in players if each is not mover]
    kill_tokens(world)
    await chat.step([mover])
    await world.wait(2)
    assert chat.table.id != old.id
    assert [f"<@{other.id}>" in ping.text for ping in chat.pings()] == [True]
    await other.tap(old, "hand")
    assert old.id not in [table.id for table in chat.tables()]
    assert len(chat.tables()) == 1


async def test_after_a_restart_a_tap_brings_back_the_table_and_pings_who_is_needed(world, chat):
    players = await chat.deal()
    mover, old = awaited(chat), chat.table
    (other,) = [each for each in players if each is not mover]
    await world.restart()
    await world.wait(2 * HOUR)
    assert not chat.state.game.moves
    assert (await other.tap(old, "hand")).controls("why", "play")
    await world.wait(2)
    assert [table.id > old.id for table in chat.tables()] == [True]
    assert [f"<@{mover.id}>, your turn" in ping.text for ping in chat.pings()] == [True]
    assert chat.state.deadline > world.clock.time + chat.state.setup.pace.allows.turn - 5


async def test_a_turn_that_cannot_be_shown_waits_a_month_and_makes_no_fool(world, chat):
    players = await chat.deal()
    await chat.step(players)
    game = chat.state.game_id
    await world.restart()
    await skip(world, 29 * DAY)
    await world.restart()
    assert (chat.state.phase, len(chat.state.game.moves)) == (Phase.PLAYING, 1)
    await skip(world, 2 * DAY)
    outcome = (await world.store.tables.game(game)).outcome
    assert (outcome.ending, outcome.result) == (Ending.CALLED_OFF, None)


async def test_a_player_who_goes_quiet_is_played_for_and_the_result_stands(world, chat):
    ann, _ = await chat.deal(pace="quick", deck=24)
    game = chat.state.game_id
    await chat.play_out([ann], think=5)
    assert any("away" in seen.text for seen in world.wire.history if not seen.private)
    assert (await world.store.tables.game(game)).outcome.result


@pytest.mark.parametrize("then", ["tap", "week", "erase"])
async def test_a_result_that_could_not_be_shown_is_kept_for_a_tap(world, chat, then):
    ann, boris = await chat.deal(pace="quick", deck=24)
    await chat.step([ann, boris])
    game = chat.state.game_id
    await world.wait(HOUR + chat.state.setup.pace.allows.idle)
    assert (await world.store.tables.game(game)).outcome.result
    await world.restart()
    assert ASLEEP in chat.table.text
    if then == "tap":
        await boris.tap(chat.table, "hand")
        assert [bool(table.lit("again")) for table in chat.tables()] == [True]
    elif then == "week":
        await skip(world, 6 * DAY)
        assert chat.state
        await skip(world, DAY)
        assert (await boris.tap(chat.table, "hand")).lit("menu")
        assert chat.tables() == []
    else:
        at_home = world.in_the_bots_dm(ann)
        await at_home.tap(await at_home.command("privacy"), "durak:erase")
        assert ann.id not in [player.user for player in (await world.store.tables.game(game)).players]
    assert chat.state is None


async def test_a_lobby_that_discord_makes_private_is_closed_with_the_reason(world):
    chat = await world.chat("foreign")
    ann = chat.person()
    chat.place.muted.add(ann.id)
    await ann.command("start")
    assert any("external apps" in seen.text for seen in ann.private)
    assert not any(seen.lit("join") or "is gone" in seen.text for seen in chat.messages)
    assert chat.state is None


async def test_a_rematch_that_discord_makes_private_posts_nothing_in_public(world, chat):
    ann, boris = await chat.deal()
    await ann.tap(ann.hand, f"durak:concede:{chat.state.id}:1")
    await world.wait(5)
    result = chat.table
    chat.place.muted.add(boris.id)
    await boris.tap(result, "again")
    await world.wait(5)
    assert "external apps" in boris.private[-1].text
    assert [seen.id for seen in chat.public()] == [result.id]


async def test_a_lobby_that_closed_unseen_is_not_announced_at_the_next_start(world, chat):
    ann, boris = await chat.lobby()
    old = chat.table
    await world.wait(2 * HOUR)
    await ann.command("start")
    await world.wait(5)
    assert len(chat.tables()) == 2
    assert "closed" in (await boris.tap(old, "join")).text
    assert [table.lit("join") for table in chat.tables()] == [[f"durak:join:{chat.state.id}"]]


async def test_a_later_post_that_is_made_private_gives_way_to_another_persons(world, chat):
    ann, boris = await chat.deal(pace="relaxed")
    old = chat.table
    chat.place.muted.add(boris.id)
    await world.wait(2 * MINUTE)
    for person in (ann, boris):
        await person.tap(person.hand, f"durak:page:{chat.state.id}:0")
    await world.wait(12 * MINUTE + 10)
    (table,) = chat.tables()
    assert table.id != old.id
    assert not any(seen.lit("next") for seen in boris.private)


async def test_a_table_carries_on_when_its_server_adds_the_bot(world):
    chat = await world.chat("foreign")
    players = await chat.deal(deck=24)
    await chat.add_the_bot()
    kill_tokens(world)
    old = chat.table
    await chat.step(players)
    assert chat.table.id > old.id


async def test_someone_whose_tap_cannot_ping_is_asked_to_pass_it_on(world, chat):
    players = await chat.deal()
    mover = awaited(chat)
    (other,) = [each for each in players if each is not mover]
    chat.place.muted.add(other.id)
    await world.restart()
    await other.tap(chat.table, "hand")
    await world.wait(5)
    assert sum(f"I could not ping <@{mover.id}>" in seen.text for seen in other.private) == 1
    assert not chat.pings()


async def test_my_games_says_that_a_stalled_table_needs_a_tap_and_the_menu_brings_back_the_hand(world, chat):
    ann, _ = await chat.deal()
    await world.restart()
    await skip(world, DAY)
    listed = (await world.in_the_bots_dm(ann).command("hand")).text
    assert "paused until someone taps there" in listed and "<t:" not in listed
    refusal = await ann.command("start")
    assert (await ann.tap(await ann.tap(refusal, "durak:menu"), "hand")).controls("play", "why")
