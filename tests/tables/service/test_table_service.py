"""The hall alone: no Discord, and nothing that shows a table."""

import asyncio
import heapq
import itertools
from random import Random

import pytest

from bot.ai import AiService, Budget, Level
from bot.runtime.clock import ClockJumps
from bot.shards import Shards
from bot.storage import Author, open_store
from bot.tables import Person, Phase, Place, Seat, Setup, presence, table_view_of
from bot.tables.events import Closed, Dealt, Finished, Moved, Opened
from bot.tables.gathering import lobby
from bot.tables.playing import play
from bot.tables.service.resuming import resume
from bot.tables.service.table_service import TableService

HERE, ANN, BORIS = Place(1, 10), Person(1, "Ann"), Person(2, "Boris")


class Time:
    """It moves only when told to. `set_by` is what has been done to the system clock."""

    def __init__(self):
        self.time, self.set_by, self.sleepers, self.order = 1e9, 0, [], itertools.count()

    def now(self):
        return self.time + self.set_by

    async def sleep(self, seconds):
        woken = asyncio.Future()
        heapq.heappush(self.sleepers, (self.time + seconds + 1e-6, next(self.order), woken))
        await woken


class Steady:
    def __init__(self, time):
        self.now, self.sleep = lambda: time.time, time.sleep


class Evening:
    def __init__(self, store):
        self.store, self.time, self.rng, self.tables, self.events = store, Time(), Random(1), None, []
        self.others = asyncio.all_tasks()

    async def start(self, before_resuming=None, holder=None):
        """A hall that was running is stopped where it stands, as by a kill."""
        if self.tables:
            await self.tables.close()
        self.tables = TableService(self.store, AiService(think=Budget(playouts=5), rng=self.rng), self.time, self.rng)
        self.tables.subscribe(lambda table, events: self.events.extend(events))
        if before_resuming:
            await before_resuming()
        for table in await resume(self.store, Shards(), self.time):
            self.tables.adopt(table)
            if holder:
                self.tables.hold(table.id, holder)
        await self.tables.start_clocks(Shards())
        await self.settle()

    async def settle(self):
        """Until every task of the hall's is asleep."""
        busy = lambda: asyncio.all_tasks() - self.others - {asyncio.current_task()}  # noqa: E731
        while len(busy()) > sum(not woken.done() for *_, woken in self.time.sleepers):  # noqa: ASYNC110
            await asyncio.sleep(0.001)

    async def wait(self, seconds):
        until, time = self.time.time + seconds, self.time
        await self.settle()
        while time.sleepers and time.sleepers[0][0] <= until:
            at, _, woken = heapq.heappop(time.sleepers)
            if not woken.done():
                time.time = max(time.time, at)
                woken.set_result(None)
                await self.settle()
        time.time = until

    async def two_people(self):
        seats = [Seat(user=each.id, name=each.name) for each in (ANN, BORIS)]
        return (await self.tables.seat(HERE, seats, Setup())).id

    async def move(self, table_id, person):
        """False if they have nothing to play."""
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
async def evening(tmp_path):
    async with await open_store(str(tmp_path / "durak.db")) as store:
        evening = Evening(store)
        await evening.start()
        yield evening
        await evening.tables.close()


async def here():
    return HERE


async def test_whole_games_are_played_through_timeouts_and_a_restart_and_every_event_is_told_once(evening):
    for _ in range(2):
        table = (await evening.tables.open(HERE.guild, here, ANN, Setup(), None)).id
        await evening.tables.join(table, BORIS)
        await evening.tables.apply(table, lobby.add_computer, ANN.id)
        game_id = (await evening.tables.apply(table, lobby.deal, ANN.id)).game_id
        for turn in itertools.count():
            if turn == 20:
                await evening.start()
            if evening.tables.get(table) is None:
                break
            if not await evening.move(table, ANN):  # Boris never plays
                await evening.wait(10)
            await evening.settle()
        stored, events = await evening.store.tables.game(game_id), evening.events
        assert set(stored.authors) == set(Author)
        assert [each.move for each in events if isinstance(each, Moved)] == list(stored.record.moves)
        assert [type(each) for each in events[:2]] == [Opened, Dealt]
        assert events[-2:] == [Finished(game_id, stored.outcome), Closed()]
        assert await evening.store.tables.load_open(Shards()) == []
        events.clear()


async def test_a_table_that_the_program_opens_has_no_host_and_holds_no_channel(evening):
    seats = [Seat(user=ANN.id, name=ANN.name), Seat(level=Level.EASY)]
    first, second = await evening.tables.seat(HERE, seats, Setup()), await evening.two_people()
    await evening.start()
    assert [(table.id, table.phase, table.host) for table in sorted(evening.tables)] == [
        (each, Phase.PLAYING, None) for each in sorted((first.id, second))
    ]
    assert evening.tables.holder(HERE.guild, HERE.channel) is None


async def test_a_closed_table_stays_until_the_last_hold_on_it_is_released(evening):
    tables, table = evening.tables, await evening.two_people()
    tables.hold(table, "one")
    tables.hold(table, "another")
    await tables.apply(table, presence.leave, ANN.id, 1)
    for holder in ("one", "another"):
        await evening.wait(60)
        assert tables.get(table).phase is Phase.CLOSED
        tables.release(table, holder)
    await evening.settle()
    assert (tables.get(table), await evening.store.tables.load(table)) == (None, None)


async def test_a_result_that_is_still_held_outlives_a_kill_and_goes_when_nobody_wants_it(evening):
    evening.tables.hold(table := await evening.two_people(), "standings")
    await evening.tables.apply(table, presence.leave, BORIS.id, 1)
    await evening.start(holder="standings")
    assert evening.tables.get(table).outcome.result.fool == 1
    await evening.start()
    assert (len(evening.tables), sum(isinstance(each, Finished) for each in evening.events)) == (0, 1)


async def test_a_table_opened_while_no_tap_can_be_heard_starts_with_its_clock_stopped(evening):
    evening.tables.stop_clocks(Shards())
    table = await evening.two_people()
    await evening.wait(600)
    await evening.tables.start_clocks(Shards())
    await evening.wait(59)
    assert evening.tables.get(table).game.moves == []
    await evening.wait(2)
    assert len(evening.tables.get(table).game.moves) == 1


async def test_no_table_waits_for_anothers_place_and_one_rematch_gets_one_place(evening):
    tables, together, made = evening.tables, asyncio.Barrier(3), itertools.count(100)

    async def thread():
        await together.wait()
        return Place(HERE.guild, next(made), HERE.channel)

    played = await tables.apply(await evening.two_people(), presence.leave, ANN.id, 1)
    last = await evening.store.tables.game(played.game_id)
    hosts = [(ANN, last), (BORIS, last), (Person(3, "Chen"), None), (Person(4, "Dara"), None)]
    opened = await asyncio.gather(*(tables.open(HERE.guild, thread, host, Setup(), after) for host, after in hosts))
    assert sorted(len(tables.get(each).people) for each in {table.id for table in opened}) == [1, 1, 2]


@pytest.mark.parametrize(
    ("set_by", "suspended", "left"), [(3600, 0, 60), (-3600, 0, 40), (0, 3600, 60), (0, 5, 40), (0, 0, 40)]
)
async def test_a_clock_that_is_set_or_a_process_that_is_suspended_costs_no_time(evening, set_by, suspended, left):
    evening.tables.allow_for(ClockJumps(evening.time, Steady(evening.time)))
    table = await evening.two_people()
    await evening.wait(20)
    evening.time.set_by += set_by
    evening.time.time += suspended
    await evening.wait(left - 1.5)
    assert evening.tables.get(table).game.moves == []
    await evening.wait(3)
    assert len(evening.tables.get(table).game.moves) == 1
