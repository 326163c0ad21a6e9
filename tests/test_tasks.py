"""Background work is logged when it fails, and loops start again."""

import asyncio

from bot.tasks import Tasks


def supervisor(*foreseen):
    slept = []

    async def sleep(seconds):
        slept.append(seconds)

    return Tasks(sleep, *foreseen), slept


def steps(*outcomes):
    left = iter(outcomes)

    async def step():
        if isinstance(outcome := next(left), Exception):
            raise outcome
        return outcome

    return step


async def test_a_task_that_fails_is_logged_with_its_traceback(caplog):
    tasks, _ = supervisor()
    await asyncio.wait([tasks.start(steps(KeyError("lost"))())])
    (record,) = caplog.records
    assert "step failed" in record.getMessage() and record.exc_info[0] is KeyError


async def test_a_loop_starts_again_after_a_pause_that_doubles_until_a_run_works(caplog):
    tasks, slept = supervisor()
    await tasks.repeat("Sweeping", steps(*[KeyError()] * 10, 3600, KeyError(), None), after=5)
    assert slept == [5, 2, 4, 8, 16, 32, 64, 128, 256, 300, 300, 3600, 2]
    assert len(caplog.records) == 11


async def test_a_foreseen_failure_takes_one_line_and_stops_nothing(caplog):
    tasks, _ = supervisor(OSError)
    with tasks.contained("Sweeping"):
        raise OSError("the disk is full")
    assert [(each.getMessage(), each.exc_info) for each in caplog.records] == [
        ("Sweeping failed, and will be tried again: the disk is full", None)
    ]


async def test_closing_ends_a_loop_without_a_word(caplog):
    tasks, _ = supervisor()
    loop = tasks.repeat("Waiting", asyncio.Event().wait)
    await asyncio.sleep(0)
    await tasks.close()
    assert loop.cancelled() and not caplog.records


async def test_work_that_is_started_after_closing_never_begins(caplog):
    tasks, _ = supervisor()
    await tasks.close()
    await asyncio.wait([late := tasks.start(steps(RuntimeError("the connection is closed"))())])
    assert late.cancelled() and not caplog.records


async def test_closing_ends_a_task_that_has_joined():
    tasks, _ = supervisor()

    async def answer():
        with tasks.joined():
            await asyncio.Event().wait()

    answering = asyncio.create_task(answer())
    await asyncio.sleep(0)
    await tasks.close()
    assert answering.cancelled()
