"""Each `release-N.db` was left by that release, and `release-N.json` is what that release read from it."""

import json
from dataclasses import asdict
from random import Random

import pytest

from bot.engine import position_json
from bot.nights import attendance
from bot.runtime.clock import Moment, SystemClock
from bot.storage import open_reader, open_store
from bot.tables import Person, Phase, presence
from bot.tables.gathering import lobby
from bot.tables.playing import play
from bot.tables.service import saving
from tests.support.raw_database import FIXTURES, install
from tests.support.services import BareBot, resumed_tables

SCHEMAS = {"0.1.0": 3, "0.2.0": 9}
# Boris conceded one of the games at the deal, which both releases counted as a win for Ann.
# They also let skill rise with games played.
RECOUNTED = {
    ("0.1.0", "Ann"): {"skill": 857, "first_out": 0, "streak": 1, "form": ["fool", "out"]},
    ("0.1.0", "Boris"): {"skill": 911, "streak": 0, "longest_streak": 0, "nemesis": None},
    ("0.2.0", "Ann"): {"skill": 1029, "first_out": 0, "rated": 1, "form": ["out", "out"]},
    ("0.2.0", "Boris"): {"skill": 772, "streak": 1, "longest_streak": 1, "nemesis": {"name": "Ann", "times": 1}},
}


def as_far_as(known, found):
    """What was found, without the keys that later releases have added."""
    if isinstance(known, dict):
        return {key: as_far_as(value, found[key]) for key, value in known.items()}
    if isinstance(known, list):
        return [as_far_as(*pair) for pair in zip(known, found, strict=True)]
    return found


@pytest.fixture(params=SCHEMAS)
def release(request):
    return request.param


@pytest.fixture
def read(release):
    return json.loads((FIXTURES / f"release-{release}.json").read_text("utf-8"))


@pytest.fixture
async def store(release, location, tmp_path):
    await install(f"release-{release}.db", location, tmp_path)
    async with await open_reader(location) as untouched:
        assert untouched.version == SCHEMAS[release]
    async with await open_store(location) as opened:
        yield opened


async def test_its_games_figures_and_tables_open_whole_and_every_table_plays_on(store, release, read):
    assert as_far_as(read["games"], [game async for game in store.finished_games()]) == read["games"]
    for guild, released in read["stats"]:
        stats = released | RECOUNTED[release, released["name"]]
        assert as_far_as(stats, asdict(await store.boards.stats(guild, stats["user"]))) == stats

    tables = await resumed_tables(store)
    assert {str(table.id) for table in tables} == set(read["tables"])
    moment = Moment(SystemClock().now(), Random(1))
    for table in tables:
        known = read["tables"][str(table.id)]
        found = {
            **{"is": known["is"], "phase": table.phase, "aside": table.hand_only, "pace": table.setup.pace},
            "seats": [[seat.user, seat.name, seat.level, seat.points, seat.left] for seat in table.seats],
            **{"votes": table.votes, "message": table.message_ids.message},
            "position": table.game and position_json(table.game),
        }
        assert as_far_as(known, found) == known
        await store.tables.save(saving.change_between(table, play.play_out(dealt(table, moment), moment)))
    assert await store.count_games() == len(read["games"]) + len(tables)


@pytest.mark.parametrize("release", ["0.2.0"])
async def test_its_open_nights_open_whole_and_play_on_to_their_titles(store, read):
    bot = BareBot(store, read["stopped"] + 60)
    await bot.resume()
    found = {
        str(night.id): {
            "phase": night.phase,
            "starts": night.plan.starts,
            "entrants": [[each.user, each.name, each.left] for each in night.entrants],
            "games": [[each.id, each.users, each.places] for each in night.games],
            "message": night.message_ids.message,
        }
        for night in bot.nights
    }
    assert json.loads(json.dumps(found)) == read["nights"]

    await bot.connect()
    (planned,) = (night for night in bot.nights if night.plan.starts)
    await bot.nights.apply(planned.id, attendance.begin, planned.organiser)
    while any(night.running for night in bot.nights):
        for table in [each for each in bot.tables if each.night and each.phase is Phase.PLAYING]:
            await bot.tables.apply(table.id, play.play_out)
        await bot.wait(21)
    assert [(night.close_reason, night.final.done) for night in bot.nights] == [(None, True)] * 3
    await bot.stop()


def dealt(table, moment):
    if table.phase is Phase.BETWEEN:
        return presence.ready(table, moment, table.people[1], table.round)
    if table.phase is Phase.LOBBY:
        table = lobby.deal(lobby.join(table, moment, Person(1, "Guest"), 3), moment, table.host)
        return lobby.answer_call(table, moment, table.people) if table.phase is Phase.LOBBY else table
    return table
