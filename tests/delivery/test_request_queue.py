import asyncio
from random import Random

import pytest

from bot.delivery.transport.picture_policy import PicturePolicy
from bot.delivery.transport.request_queue import RequestQueue, Urgency


class Instant:
    """A clock whose sleeps take no real time."""

    time = 0.0

    def now(self):
        return self.time

    async def sleep(self, seconds):
        await asyncio.sleep(0)
        await asyncio.sleep(0)
        self.time += seconds


async def admitted(request_queue, clock, urgencies):
    order = []

    async def request(number, urgency):
        await request_queue.turn(urgency)
        order.append((number, clock.now()))

    await asyncio.gather(*(request(*each) for each in enumerate(urgencies)))
    return order


async def test_requests_are_spread_evenly_in_order_of_arrival_after_the_first_few():
    order = await admitted(RequestQueue(clock := Instant(), 40), clock, [Urgency.IN_TURN] * 100)
    assert order == [(number, pytest.approx(max(number - 4, 0) / 40)) for number in range(100)]


@pytest.mark.parametrize("processes", [1, 2, 4])
async def test_no_second_has_more_than_discords_fifty_however_requests_bunch(processes):
    request_queue, rng, times = RequestQueue(clock := Instant(), 40 / processes), Random(1), []
    for _ in range(60):
        clock.time += rng.choice([0, 0.03, 0.2, 5])
        times += [at for _, at in await admitted(request_queue, clock, [Urgency.IN_TURN] * rng.randint(1, 60))]
    most = max(sum(start <= at < start + 1 for at in times) for start in times)
    assert 40 < most * processes <= 50


async def test_lobbies_reminders_and_results_go_before_edits_and_uploads_go_last():
    urgencies = [Urgency.IN_TURN, Urgency.LAST, Urgency.IN_TURN, Urgency.FIRST, Urgency.IN_TURN, Urgency.FIRST]
    order = await admitted(RequestQueue(clock := Instant(), 4), clock, urgencies)
    assert [number for number, _ in order] == [0, 3, 5, 2, 4, 1]


async def test_it_is_backed_up_by_a_long_queue_and_for_a_while_afterwards():
    request_queue = RequestQueue(clock := Instant(), 40)
    await admitted(request_queue, clock, [Urgency.IN_TURN] * 5)
    assert not request_queue.backed_up
    await admitted(request_queue, clock, [Urgency.IN_TURN] * 20)
    assert request_queue.backed_up
    clock.time += 10
    assert not request_queue.backed_up


@pytest.mark.parametrize(("rate", "shed"), [(60, False), (200, True)])
def test_pictures_are_left_out_for_as_long_as_many_screens_are_sent(rate, shed):
    policy, seen = PicturePolicy(clock := Instant()), []
    for _ in range(30 * rate):
        clock.time += 1 / rate
        policy.count()
        seen.append(policy.busy)
    assert set(seen[2 * rate :]) == {shed}
    clock.time += 10
    assert not policy.busy
