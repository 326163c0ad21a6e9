"""Faults that a table and a night must both survive. Every test runs against each."""

import asyncio
import json
from contextlib import AsyncExitStack, contextmanager

import discord
import pytest

from bot.shards import Shards
from bot.storage.errors import DatabaseUnavailable
from tests.club import Club, words
from tests.support.game_kinds import KINDS
from tests.support.outages import break_discord, mend_discord
from tests.support.raw_database import locked, sql

MINUTE, HOUR = 60, 3600
every_wait = pytest.mark.parametrize("game", KINDS, indirect=True)


@pytest.fixture(params=["table", "night"])
def game(request, club):
    return KINDS[request.param](club)


def dispatch(club, event, *arguments):
    with club.env._bot_scope():
        club.bot.dispatch(event, *arguments)


@contextmanager
def unavailable_server(club):
    dispatch(club, "guild_unavailable", club.bot.get_guild(club.guild.id))
    yield
    dispatch(club, "guild_available", club.bot.get_guild(club.guild.id))


@contextmanager
def lost_shard(club):
    dispatch(club, "shard_disconnect", 0)
    yield
    dispatch(club, "shard_resumed", 0)


@contextmanager
def failing_writes(club, path="*", **error):
    break_discord(club, path, **error)
    yield
    mend_discord(club)


def refusing_channel(club):
    return failing_writes(club, "/channels/*", status=403, code=50001)


@contextmanager
def failing_saves(club):
    async def full(change):
        raise DatabaseUnavailable("The disk is full.")

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(club.store.tables, "save", full)
        patch.setattr(club.store.nights, "save", full)
        yield


async def assert_time_is_given_back(club, game, seconds):
    """Check that the overdue wait soon gets at least this long again, and then runs out on time."""
    for _ in range(2 * MINUTE):
        assert not game.ran_out
        if game.seconds_left > 0:
            break
        await club.wait(1)
    assert seconds - 1 <= game.seconds_left <= game.WAIT + 0.01
    await club.wait(game.seconds_left - 0.1)
    assert not game.ran_out
    await club.wait(0.2)
    assert game.ran_out


@every_wait
@pytest.mark.parametrize("outage", [unavailable_server, lost_shard, failing_writes, failing_saves])
async def test_a_wait_stands_during_an_outage_and_then_starts_again(club, game, outage):
    await game.start()
    await club.wait(game.seconds_left - 5)
    with outage(club):
        await club.wait(3 * MINUTE)
        assert not game.ran_out
    await assert_time_is_given_back(club, game, game.WAIT)


@every_wait
async def test_a_restart_leaves_at_least_half_of_a_wait(club, game):
    await game.start()
    await club.wait(game.seconds_left - 1)
    await club.store.tables.beat(Shards(), club.simulation.now())
    await club.simulation.restart(down_for=5 * MINUTE)
    await assert_time_is_given_back(club, game, game.WAIT / 2)


async def test_a_turn_dealt_while_the_server_is_unavailable_waits_for_it(club, game):
    with unavailable_server(club):
        await game.start()
        await club.wait(3 * MINUTE)
        assert not game.ran_out
    await assert_time_is_given_back(club, game, game.WAIT)


async def test_it_does_not_close_for_want_of_people_while_the_server_is_unavailable(club, game):
    await game.open_and_wait_for_people()
    with unavailable_server(club):
        await club.wait(35 * MINUTE)
    await club.wait(5)
    assert game.state
    await club.wait(35 * MINUTE)
    assert await game.is_gone()


async def test_a_deal_after_a_failed_save_survives_a_restart(club, game, monkeypatch, expected_errors):
    expected_errors.append("database")
    await game.open()
    save = club.store.tables.save
    async with AsyncExitStack() as outage:

        async def lock_and_save(change):
            monkeypatch.setattr(club.store.tables, "save", save)
            await outage.enter_async_context(locked(club.store.location))
            return await save(change)

        monkeypatch.setattr(club.store.tables, "save", lock_and_save)
        await game.begin()
        assert not any(table.game for table in game.tables)
    if game.message.lit(game.BEGIN):  # a table refuses the tap, and a night tries again by itself
        await game.begin()
    while not game.tables:
        await club.wait(0.2)
    await game.move()
    await club.wait(15)  # for any clearing up after the failed save
    before = club.state.game
    await club.simulation.restart()
    await club.wait(1)
    assert (club.state.game.deal, club.state.game.moves) == (before.deal, before.moves)


async def test_simultaneous_taps_do_not_each_wait_on_a_locked_database(club, game, monkeypatch, expected_errors):
    """A wait takes one of the three seconds that Discord allows for an answer. Saves that overlap share a wait."""
    expected_errors.append("database")
    await game.open(club.member())
    guests, message, saving, waits = [club.member() for _ in range(4)], game.message, [], []

    def counted(save):
        async def counted_save(change):
            if not saving:
                waits.append(change)
            saving.append(change)
            try:
                return await save(change)
            finally:
                saving.pop()

        return counted_save

    for part in (club.store.tables, club.store.nights):
        monkeypatch.setattr(part, "save", counted(part.save))
    async with locked(club.store.location):
        await asyncio.gather(*(each.tap(message, game.JOIN) for each in guests), return_exceptions=True)
    assert [[seen.text for seen in each.private] for each in guests] == [[words("refusal-not-saved")]] * 4
    assert len(waits) in (1, 2)


async def test_namesakes_are_told_apart_by_username(club, game):
    namesakes = [club.member(username) for username in ("ann_smith", "ann_jones")]
    for each in namesakes:
        club.env.backend.edit_member(club.guild.id, each.id, {"nick": "Ann"})
    await game.open(*namesakes)
    text = game.message.text.replace("\\", "")
    assert "Ann (ann_smith)" in text and "Ann (ann_jones)" in text


async def stored_state(game, game_id):
    rows = await sql(game.club.store.location, f"SELECT state FROM {game.STORED_IN} WHERE id = {game_id}")
    return "".join(state or "" for (state,) in rows)


async def make_unreadable(game):
    """Give its stored state a format that no release knows. Return its id and that state."""
    game_id = game.state.id
    state = json.dumps(json.loads(await stored_state(game, game_id)) | {"format": 999})
    await sql(game.club.store.location, f"UPDATE {game.STORED_IN} SET state = '{state}' WHERE id = {game_id}")
    return game_id, state


async def test_an_unreadable_one_is_reported_once_and_the_others_resume(club, game, expected_errors, caplog):
    expected_errors.append("cannot be read")
    other = type(game)(Club(club.simulation, "Other"))
    await game.open()
    await other.start()
    game_id, _ = await make_unreadable(game)
    for _ in range(2):
        await club.simulation.restart()
    assert (game.state, caplog.text.count(f"{game_id} cannot be read")) == (None, 1)
    await other.move()
    assert len(other.club.state.game.moves) == 1
    await game.open(game.people[0])
    assert game.state.id != game_id


async def test_an_unreadable_one_keeps_its_stored_state(club, game, expected_errors):
    expected_errors.append("cannot be read")
    await game.start()
    game_id, state = await make_unreadable(game)
    await club.simulation.restart()
    await club.wait(5)
    assert (game.state, await stored_state(game, game_id)) == (None, state)


@pytest.mark.parametrize("stage", ["open", "start"])
async def test_erasure_removes_an_unreadable_one(club, game, expected_errors, stage):
    expected_errors.append("cannot be read")
    await getattr(game, stage)()
    game_id, state = await make_unreadable(game)
    await club.simulation.restart()
    await club.wait(5)
    ann = game.people[0]
    assert str(ann.id) in state
    answer = await ann.tap(await ann.tap(await ann.command("privacy"), "ask-erase"), "erase")
    assert club.channel.mention not in answer.text, "the erasure was refused"
    left = await stored_state(game, game_id)
    assert str(ann.id) not in left and ann.name not in left


async def test_a_setting_redraws_the_hand_at_once(club, game):
    def in_words(member):
        return any(" of " in card.get("label", "") for card in game.hand(member).controls("play", "why"))

    await game.start()
    ann, boris, *_ = game.people
    assert not in_words(ann)
    await ann.pick(await ann.command("settings"), "card_words", "on")
    assert (in_words(ann), in_words(boris)) == (True, False)


async def test_a_mention_in_a_private_thread_brings_the_message(club, game):
    ann, backend = club.member(), club.env.backend
    backend.create_thread(club.channel.id, "secret", ann.id, type=discord.ChannelType.private_thread.value)
    await club.env.settle()
    (ann.channel,) = club.channel.threads
    with refusing_channel(club):
        await game.open(ann)
    assert game.state and not game.messages
    await ann.actor.send(ann.channel, f"<@{backend.bot_user.id}>")
    assert [bool(each.lit(game.JOIN)) for each in game.messages] == [True]


async def test_a_deleted_message_is_posted_again(club, game):
    await game.start()
    old = game.message
    club.env.backend.delete_message(club.channel.id, old.id)
    await club.env.settle()
    assert [(new.id != old.id, new.text) for new in game.messages] == [(True, old.text)]


@pytest.mark.parametrize("loss", ["channel", "server"])
async def test_it_closes_with_its_channel_or_its_server_and_writes_no_more(club, game, loss):
    await game.start()
    before = len(club.requests("", "/channels"))
    if loss == "channel":
        club.env.backend.delete_channel(club.channel.id)
    else:
        club.env.backend.remove_guild(club.guild.id)
    await club.wait(5)
    assert await game.is_gone()
    await club.wait(HOUR)
    assert len(club.requests("", "/channels")) == before


async def test_it_closes_if_its_channel_was_deleted_while_the_bot_was_down(club, game):
    await game.start()
    with failing_writes(club, "/channels/*", status=404, code=10003):
        await club.simulation.restart()
        await club.wait(10)
    assert await game.is_gone()


async def test_a_refusing_channel_stops_the_clock_until_it_lets_the_bot_in(club, game):
    await game.start()
    with refusing_channel(club):
        await club.simulation.restart()  # which leaves nobody a hand that works
        await club.wait(10 * MINUTE)
    await assert_time_is_given_back(club, game, game.WAIT)


async def test_a_refusing_channel_closes_it_after_an_hour(club, game):
    await game.start()
    with refusing_channel(club):
        await club.simulation.restart()
        await club.wait(HOUR - MINUTE)
        assert not game.ran_out
        await club.wait(4 * MINUTE)
    assert await game.is_gone()


async def test_a_subscriber_that_raises_stops_nothing(club, game, expected_errors):
    expected_errors.append("subscriber")
    heard = []
    game.subscribe(lambda *change: 1 / 0)
    game.subscribe(lambda *change: heard.append(change))
    await game.start()
    assert heard and game.message.lit("hand")
    assert all(game.hand(each).controls("play", "why") for each in game.people)
    await club.wait(game.seconds_left + 0.1)
    assert game.ran_out
