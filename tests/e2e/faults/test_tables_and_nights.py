"""A night survives what a table survives."""

import asyncio
import time
from contextlib import AsyncExitStack
from datetime import UTC, datetime

import pytest

from tests.club import words
from tests.support.nights import MINUTE, gather, own
from tests.support.raw_database import locked


@pytest.mark.xfail(strict=True, reason="nights have a runtime of their own")
async def test_a_planned_night_waits_while_the_server_is_unavailable(club):
    """Nobody can answer the call in a server that Discord reports as down, so the night must not be off for that."""
    await gather(club, 5, start=f"{datetime.fromtimestamp(club.simulation.now() + 20 * MINUTE, UTC):%H:%M}")
    await club.wait(18 * MINUTE)
    tell(club, "guild_unavailable")
    await club.wait(6 * MINUTE)
    tell(club, "guild_available")
    await club.wait(5)
    assert words("night-closed-too-few") not in club.table.text


@pytest.mark.xfail(strict=True, reason="nights have a runtime of their own")
async def test_a_nights_table_that_was_dealt_after_a_failed_save_survives_a_restart(club, tmp_path, expected_errors):
    """The database refuses a deal for a moment. The game that is then begun is still there after a restart."""
    expected_errors.append("database")
    people, database = await gather(club, 4), str(tmp_path / "durak.db")
    save = club.store.tables.save

    async with AsyncExitStack() as outage:

        async def locked_from_now(change):
            club.store.tables.save = save
            await outage.enter_async_context(locked(database))
            return await save(change)

        club.store.tables.save = locked_from_now
        await people[0].tap(club.table, "begin")
    await club.wait(0.6)
    leader = next(each for each in people if own(each).lit("play"))
    await leader.tap(own(leader), "play")
    await club.wait(0.6)
    before = club.state.game
    await club.simulation.restart()
    await club.wait(1)
    assert club.state.game.deal == before.deal


@pytest.mark.xfail(strict=True, reason="nights have a runtime of their own")
async def test_taps_at_a_night_do_not_queue_up_behind_a_locked_database(club, tmp_path, expected_errors):
    """Each of eight people who sign up at once is refused within Discord's three seconds, as at a table."""
    expected_errors.append("database")
    await gather(club, 1)
    guests, message = [club.member(f"Guest {number}") for number in range(8)], club.table
    answered, heard = [], club.bot.sender.on_answer
    club.bot.sender.on_answer = lambda interaction: (
        answered.append(time.clock_gettime(time.CLOCK_MONOTONIC) - began),
        heard(interaction),
    )
    async with locked(str(tmp_path / "durak.db")):
        began = time.clock_gettime(time.CLOCK_MONOTONIC)
        await asyncio.gather(*(each.tap(message, "signup") for each in guests), return_exceptions=True)
    assert len(answered) == 8
    assert [round(seconds, 1) for seconds in answered if seconds > 3] == []


async def test_namesakes_at_a_night_are_told_apart_by_username(club):
    """Two members called Ann get the labels that they have at a table, and not the ends of their ids."""
    first, second = (club.member(name) for name in ("ann_smith", "ann_jones"))
    for each in (first, second):
        club.env.backend.get_member(club.guild.id, each.id).nick = "Ann"
    await first.command("night")
    await second.tap(club.table, "signup")
    assert "smith" in club.table.text and "jones" in club.table.text


def tell(club, event):
    with club.env._bot_scope():
        club.bot.dispatch(event, club.bot.get_guild(club.guild.id))
