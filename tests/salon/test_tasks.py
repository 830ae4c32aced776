"""Work in the background."""

import asyncio

import pytest

from kahvehane.salon.tasks import Tasks, repeat
from kahvehane.store.failures import StoreUnavailable

pytestmark = pytest.mark.anyio


async def fail_with(error):
    raise error


async def test_a_periodic_job_outlives_any_failure_and_runs_early_when_asked(caplog):
    errors, ran, sooner, tasks = [StoreUnavailable, KeyError, KeyError], asyncio.Queue(), asyncio.Event(), Tasks()

    async def job():
        ran.put_nowait(errors[0])
        raise errors.pop(0)

    tasks.spawn(repeat(job, 3600, sooner))
    for _ in range(2):
        await ran.get()
        sooner.set()
    await ran.get()
    await tasks.cancel()
    assert [record.exc_info[0] for record in caplog.records] == [KeyError, KeyError]


async def test_an_attempt_is_given_up_in_silence_only_if_the_database_is_away(caplog):
    tasks = Tasks()
    for error in (StoreUnavailable, KeyError):
        tasks.attempt(fail_with(error))
    await asyncio.wait(tasks)
    assert [record.exc_info[0] for record in caplog.records] == [KeyError]
