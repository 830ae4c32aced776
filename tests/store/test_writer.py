import asyncio

import pytest
from sqlalchemy import event, select

from kahvehane.store.failures import StoreUnavailable
from kahvehane.store.folder import open_folder
from kahvehane.store.schema import people
from kahvehane.store.writer import Writer

pytestmark = pytest.mark.anyio


def adding(*ids):
    return lambda connection: [
        connection.execute(people.insert(), {"id": each, "nickname": "", "created_at": 0}) for each in ids
    ]


async def test_writes_that_wait_together_share_one_commit(tmp_path):
    with open_folder(tmp_path) as engine:
        commits = []
        event.listen(engine, "commit", commits.append)
        writer = Writer(engine)
        await asyncio.gather(*(writer.commit(adding(str(number))) for number in range(50)))
        await writer.close()
    assert len(commits) == 1


async def test_a_bad_write_is_undone_whole_and_fails_no_other(tmp_path):
    with open_folder(tmp_path) as engine:
        writer = Writer(engine)
        writes = (writer.commit(adding(*ids)) for ids in (["a"], ["b", "a"], ["c"]))
        first, second, third = await asyncio.gather(*writes, return_exceptions=True)
        await writer.close()
        assert (first, type(second), third) == (None, StoreUnavailable, None)
        with engine.connect() as connection:
            assert sorted(connection.scalars(select(people.c.id))) == ["a", "c"]
