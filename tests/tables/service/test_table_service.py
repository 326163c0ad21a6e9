"""The table service alone: no Discord, and nothing that shows a table."""

import asyncio
import itertools

import pytest

from bot.ai import Level
from bot.runtime.refusals import Refusal, Refused
from bot.shards import Shards
from bot.storage import Author, open_store
from bot.tables import Person, Phase, Seat, Setup, Venue, presence, table_view_of
from bot.tables.events import Closed, Dealt, Finished, Moved, Opened
from bot.tables.gathering import lobby
from bot.tables.playing import play
from bot.tables.service.opening_limits import MOST_HOSTED_IN_ALL
from bot.tables.service.table_service import TableService
from bot.tasks import Tasks
from tests.support.services import HERE, BareBot

ANN, BORIS = Person(1, "Ann"), Person(2, "Boris")


class TablesBot(BareBot):
    async def seat(self, seats):
        return await self.tables.add(lobby.seated(self.game_time.moment(), HERE, seats, Setup()))

    async def two_people(self):
        seats = [Seat(user=each.id, name=each.name) for each in (ANN, BORIS)]
        return (await self.seat(seats)).id

    async def move(self, table_id, person):
        """Make their first legal move. Return False if they have nothing to play."""
        table = self.tables.get(table_id)
        if not (legal := table_view_of(table, person.id).view.legal):
            return False
        move, bout = legal[0], table.game.bout
        intent = play.Intent(
            table.round, bout.number, move.action, move.card, move.target, play.terms(bout, move.action)
        )
        await self.tables.apply(table_id, play.tap, person.id, intent)
        return True


@pytest.fixture
async def bot(tmp_path):
    async with await open_store(str(tmp_path / "durak.db")) as store:
        bot = TablesBot(store)
        await bot.start()
        yield bot
        await bot.stop()


async def here():
    return HERE


async def test_whole_games_are_played_through_timeouts_and_a_restart_and_every_event_is_told_once(bot):
    for _ in range(2):
        table = (await bot.tables.open(HERE.guild, here, ANN, Setup(), None)).id
        await bot.tables.join(table, BORIS)
        await bot.tables.apply(table, lobby.add_computer, ANN.id)
        game_id = (await bot.tables.apply(table, lobby.deal, ANN.id)).game_id
        for turn in itertools.count():
            if turn == 20:
                await bot.start()
            if bot.tables.get(table) is None:
                break
            if not await bot.move(table, ANN):  # Boris never plays
                await bot.wait(10)
            await bot.settle()
        stored, events = await bot.store.tables.game(game_id), bot.events
        assert set(stored.authors) == {Author.PERSON, Author.CLOCK, Author.COMPUTER}
        assert [each.move for each in events if isinstance(each, Moved)] == list(stored.record.moves)
        assert [type(each) for each in events[:2]] == [Opened, Dealt]
        assert events[-2:] == [Finished(game_id, stored.outcome), Closed()]
        assert await bot.store.tables.load_open(Shards()) == []
        events.clear()


async def test_a_table_that_the_program_opens_has_no_host_and_holds_no_channel(bot):
    seats = [Seat(user=ANN.id, name=ANN.name), Seat(level=Level.EASY)]
    first, second = await bot.seat(seats), await bot.two_people()
    await bot.start()
    assert [(table.id, table.phase, table.host) for table in sorted(bot.tables)] == [
        (each, Phase.PLAYING, None) for each in sorted((first.id, second))
    ]
    assert bot.tables.channel_table(HERE.guild, HERE.channel) is None


async def test_a_closed_table_stays_until_the_last_pin_on_it_is_removed(bot):
    tables, table = bot.tables, await bot.two_people()
    tables.pin(table, "one")
    tables.pin(table, "another")
    await tables.apply(table, presence.leave, ANN.id, 1)
    for owner in ("one", "another"):
        await bot.wait(60)
        assert tables.get(table).phase is Phase.CLOSED
        tables.unpin(table, owner)
    await bot.settle()
    assert (tables.get(table), await bot.store.tables.load(table)) == (None, None)


async def test_a_result_that_is_still_pinned_outlives_a_kill_and_goes_when_nobody_wants_it(bot):
    bot.tables.pin(table := await bot.two_people(), "standings")
    await bot.tables.apply(table, presence.leave, BORIS.id, 1)
    await bot.resume()
    bot.tables.pin(table, "standings")
    await bot.connect()
    assert bot.tables.get(table).outcome.result.fool == 1
    await bot.start()
    assert (len(bot.tables), sum(isinstance(each, Finished) for each in bot.events)) == (0, 1)


async def test_a_table_opened_while_no_tap_can_be_heard_starts_with_its_clock_stopped(bot):
    bot.outages.disconnect(Shards())
    table = await bot.two_people()
    await bot.wait(600)
    await bot.connect()
    await bot.wait(59)
    assert bot.tables.get(table).game.moves == []
    await bot.wait(2)
    assert len(bot.tables.get(table).game.moves) == 1


async def test_no_table_waits_for_anothers_place_and_one_rematch_gets_one_place(bot):
    tables, together, made = bot.tables, asyncio.Barrier(3), itertools.count(100)

    async def thread():
        await together.wait()
        return Venue(HERE.guild, next(made), HERE.channel)

    played = await tables.apply(await bot.two_people(), presence.leave, ANN.id, 1)
    last = await bot.store.tables.game(played.game_id)
    hosts = [(ANN, last), (BORIS, last), (Person(3, "Chen"), None), (Person(4, "Dara"), None)]
    opened = await asyncio.gather(*(tables.open(HERE.guild, thread, host, Setup(), after) for host, after in hosts))
    assert sorted(len(tables.get(each).people) for each in {table.id for table in opened}) == [1, 1, 2]


@pytest.mark.parametrize(
    ("set_by", "suspended", "left"), [(3600, 0, 60), (-3600, 0, 40), (0, 3600, 60), (0, 5, 40), (0, 0, 40)]
)
async def test_a_clock_that_is_set_or_a_process_that_is_suspended_costs_no_time(bot, set_by, suspended, left):
    (tasks := Tasks(bot.time.sleep)).repeat("Watching the clock", bot.game_time.watch)
    table = await bot.two_people()
    await bot.wait(20)
    bot.time.set_by += set_by
    bot.time.time += suspended
    await bot.wait(left - 1.5)
    assert bot.tables.get(table).game.moves == []
    await bot.wait(3)
    assert len(bot.tables.get(table).game.moves) == 1
    await tasks.close()


async def test_tables_in_another_process_count_towards_a_persons_limit(bot):
    for number in range(MOST_HOSTED_IN_ALL):
        venue = Venue((2 * number + 1) << 22, 10)
        await bot.tables.add(lobby.opened(bot.game_time.moment(), venue, ANN, 0, Setup(), None))
    other = TableService(bot.tables.runtime, None)
    assert await other.resume(Shards((0,), 2)) == []
    with pytest.raises(Refused) as refused:
        await other.open(-5, None, ANN, Setup(), None)
    await other.close()
    assert refused.value.code is Refusal.HOSTING_TOO_MANY_IN_ALL
