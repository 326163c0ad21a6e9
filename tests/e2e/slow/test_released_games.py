"""The slow games that earlier releases stored carry on by direct message."""

from unittest.mock import patch

import pytest

from bot.storage import open_store
from bot.tables import Pace
from tests.club import Member
from tests.support.raw_database import install
from tests.support.services import resumed_tables
from tests.support.slow import HOUR, MINUTE, direct_hand


def rebuild_server(club, table):
    """Give the simulated Discord the server, thread and people that a stored table names. Return the people."""
    env, venue = club.env, table.venue

    def next_id(wanted):
        return patch.object(env.backend, "snowflake", return_value=wanted)

    guild = env.create_guild("Old club", id=venue.guild)
    with next_id(venue.parent):
        guild.create_text_channel("games")
    with next_id(venue.channel):
        env.backend.create_thread(venue.parent, "Durak", env.backend.bot_user.id)
    people = []
    for seat in table.seats:
        with next_id(seat.user):
            user = env.create_user(seat.name)
        people.append(Member(club, guild.add_member(user)))
    return people


@pytest.mark.parametrize("release", ["0.1.0", "0.2.0"])
async def test_a_released_slow_game_is_played_to_its_result_from_the_inboxes(club, release, tmp_path):
    await install(f"release-{release}.db", location := str(tmp_path / "released.db"), tmp_path)
    async with await open_store(location) as store:
        (table,) = (each for each in await resumed_tables(store) if each.setup.pace is Pace.SLOW)
        await club.wait(HOUR)
        players = rebuild_server(club, table)
        club.simulation.store = store
        await club.simulation.restart()
        for _ in range(300):
            await club.wait(5 * MINUTE)
            if club.bot.tables.get(table.id) is None:
                break
            for player in players:
                if (hand := direct_hand(player)) and (
                    lit := [each for each in hand.lit("auto") if each.endswith(":1")]
                    or hand.lit("play", "take", "pass")
                ):
                    await player.tap(hand, lit[0])
        await club.simulation.stop()
    assert all(direct_hand(each).lit("review") for each in players)
    assert not any("computer finished" in direct_hand(each).text for each in players)
