"""After a restart, a slow game is replayed when it is first needed."""

import pytest

from bot.engine import Record
from bot.shards import Shards
from bot.storage import open_store
from bot.tables import Pace, Seat, Setup, Venue
from bot.tables.gathering import lobby
from tests.support.raw_database import sql
from tests.support.services import BareBot

DAY = 86_400


@pytest.fixture
async def bot(location):
    """Five slow games, in the servers 1 to 5, dealt an hour apart."""
    async with await open_store(location) as store:
        bot = BareBot(store)
        await bot.start()
        bot.dealt = []
        for guild in range(1, 6):
            seats = [Seat(user=user, name=f"Player {user}") for user in (1, 2)]
            table = lobby.seated(bot.game_time.moment(), Venue(guild, guild), seats, Setup(pace=Pace.SLOW))
            bot.dealt.append(await bot.tables.add(table))
            await bot.wait(3600)
        await store.tables.beat(Shards(), bot.time.now())
        yield bot
        await bot.stop()


@pytest.fixture
def replayed(monkeypatch):
    deals, replay = [], Record.replay
    monkeypatch.setattr(Record, "replay", lambda record: (deals.append(record.deal), replay(record))[1])
    return deals


async def test_only_the_game_that_is_asked_for_is_replayed(bot, replayed):
    await bot.resume()
    assert (len(bot.tables), replayed) == (5, [])
    assert bot.tables.get(bot.dealt[3].id).game == bot.dealt[3].game
    assert [table.game for table in bot.tables.in_server(2)] == [bot.dealt[1].game]
    assert replayed == [bot.dealt[3].game.deal, bot.dealt[1].game.deal]


async def test_the_others_follow_by_deadline_and_their_turns_run_out_with_the_downtime_given_back_once(bot, replayed):
    bot.time.time += DAY
    await bot.resume()
    await bot.stop()  # killed again before it has loaded them
    replayed.clear()
    await bot.start()
    await bot.wait(1)
    assert replayed == [table.game.deal for table in bot.dealt]
    assert [table.deadline for table in bot.tables] == pytest.approx([each.deadline + DAY for each in bot.dealt], abs=1)
    await bot.wait(bot.dealt[0].deadline + DAY + 1 - bot.time.now())
    assert [len(table.game.moves) for table in bot.tables] == [1, 0, 0, 0, 0]


async def test_one_that_turns_out_to_be_damaged_is_set_aside_and_the_others_play_on(bot, location, caplog):
    damaged, *sound = bot.dealt
    await sql(location, f"UPDATE games SET deal = '[' WHERE id = {damaged.game_id}")
    for _ in range(2):
        await bot.start()
        await bot.wait(1)
        assert [table.id for table in bot.tables] == [table.id for table in sound]
    assert caplog.text.count(f"{damaged.id} cannot be read") == 1
    assert await sql(location, "SELECT id FROM open_tables WHERE set_aside IS NOT NULL") == [(damaged.id,)]
