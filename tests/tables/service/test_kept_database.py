"""`open-tables.db` was left by a bot in mid-evening. Every later release must carry on from it."""

from random import Random

import pytest

from bot.ai import Level
from bot.engine import PRESETS, Card
from bot.runtime.clock import Moment, SystemClock
from bot.storage import open_store
from bot.tables import Pace, Phase, presence
from bot.tables.gathering import lobby
from bot.tables.playing import play
from bot.tables.service import saving
from tests.support.raw_database import install
from tests.support.services import resumed_tables


@pytest.fixture
async def store(location, tmp_path):
    await install("open-tables.db", location, tmp_path)
    async with await open_store(location) as opened:
        yield opened


async def test_its_lobby_game_and_match_open_whole_and_play_to_the_end(store):
    match, game, waiting = await resumed_tables(store)
    assert await store.count_games() == 2

    assert (match.phase, match.setup.match, match.setup.house.deck) == (Phase.BETWEEN, True, 24)
    assert [(seat.name, seat.ready) for seat in match.seats] == [("Ann", True), ("Boris", False), ("", False)]
    assert (match.outcome.result.places, match.recorded.number) == (((0,), (1, 2)), 1)

    assert (game.game.rules, len(game.game.moves)) == (PRESETS["transfer"].rules, 49)
    assert (game.votes, game.declined) == ((game.host,), (Card.parse("6s"), Card.parse("8h")))
    assert (game.deadline - game.touched, game.reserved_until - game.touched) == pytest.approx((10, 3))
    assert game.message_ids.message == 1456074846633984014

    assert (waiting.setup.house, waiting.setup.pace) == (PRESETS["night-one"], Pace.SLOW)
    assert (waiting.venue.parent, waiting.seats[2].level) == (1456074859636326403, Level.EASY)

    moment = Moment(SystemClock().now(), Random(1))
    for before, dealt in (
        (match, presence.ready(match, moment, match.people[1], 1)),
        (game, game),
        (waiting, lobby.deal(waiting, moment, waiting.host)),
    ):
        await store.tables.save(saving.change_between(before, play.play_out(dealt, moment)))
    assert await store.count_games() == 5
