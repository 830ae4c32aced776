import asyncio
import threading

import pytest
from sqlalchemy import event, select
from sqlalchemy.exc import OperationalError

from kahvehane.store.failures import StoreUnavailable
from kahvehane.store.schema import people
from kahvehane.store.writer import Writer
from tests.support.databases import on_both

pytestmark = [pytest.mark.anyio, on_both]


def adding(*ids):
    return lambda connection: [
        connection.execute(people.insert(), {"id": each, "nickname": "", "created_at": 0}) for each in ids
    ]


def ids_in(engine):
    with engine.connect() as connection:
        return sorted(connection.scalars(select(people.c.id)))


async def test_writes_that_wait_together_share_one_commit(engine):
    commits, writer = [], Writer(engine := engine.execution_options())
    event.listen(engine, "commit", commits.append)
    await asyncio.gather(*(writer.commit(adding(str(number))) for number in range(50)))
    await writer.close()
    assert (len(commits), len(ids_in(engine))) == (1, 50)


async def test_a_bad_write_is_undone_whole_and_fails_no_other(engine):
    writer = Writer(engine)
    writes = (writer.commit(adding(*ids)) for ids in (["a"], ["b", "a"], ["c"]))
    first, second, third = await asyncio.gather(*writes, return_exceptions=True)
    await writer.close()
    assert (first, type(second), third) == (None, StoreUnavailable, None)
    assert (ids_in(engine), writer.failures) == (["a", "c"], 0)


async def test_a_database_that_is_away_is_tried_once_for_all_and_no_row_is_logged(engine, caplog):
    writer, tries = Writer(engine), []

    def failing(connection):
        tries.append(connection)
        raise OperationalError("INSERT", None, Exception("the disk is full\nDETAIL: deal AS KS"))

    outcomes = await asyncio.gather(*(writer.commit(failing) for _ in range(9)), return_exceptions=True)
    await writer.close()
    assert (set(map(type, outcomes)), len(tries), writer.failures) == ({StoreUnavailable}, 1, 1)
    assert caplog.text.count("the disk is full") <= 1
    assert "AS KS" not in caplog.text


async def test_callers_are_not_kept_waiting_by_a_commit_that_hangs_and_what_was_behind_it_is_never_made(engine):
    writer, release = Writer(engine, timeout=0.05), threading.Event()
    hanging = writer.commit(lambda connection: release.wait(30))
    await asyncio.sleep(0)
    outcomes = await asyncio.gather(hanging, writer.commit(adding("a")), return_exceptions=True)
    release.set()
    await writer.close()
    assert (list(map(type, outcomes)), ids_in(engine)) == ([StoreUnavailable] * 2, [])
