"""What expires, and what never does, on both databases."""

import pytest
from sqlalchemy import select

from kahvehane.salon.refusals import NotFound
from kahvehane.salon.upkeep import Upkeep
from kahvehane.store import schema
from kahvehane.store.expiry import DAY, ExpiryStore
from kahvehane.store.upkeep import UpkeepStore
from tests.support.databases import on_both

pytestmark = [pytest.mark.anyio, on_both]


@pytest.fixture
def open_on(bench, engine):
    """Start the salon again on a later day, and have it make its first round."""

    async def open_on(day, *visiting):
        bench.time = day * DAY
        await bench.restart()
        for visit in visiting:
            await visit()
        store, expiry = UpkeepStore(engine), ExpiryStore(bench.database)
        await Upkeep(bench.context, store, expiry, bench.people, bench.tables, backs_up=False).do_what_is_due()

    return open_on


async def stored(bench, column):
    return {value for (value,) in await bench.database.rows(select(column))}


async def test_only_a_table_at_which_nothing_was_ever_played_expires(bench, open_on):
    tables = [(await bench.seat("koz_maca", 4, start=start))[0] for start in (False, False, False, True)]
    forsaken, visited, of_event, in_play = (table.sitting.table.code for table in tables)
    its_match = schema.matches.update().where(schema.matches.c.table_code == of_event)
    await bench.database.execute(its_match.values(policy={"event": "cup"}))
    await open_on(0)
    await open_on(29, lambda: bench.tables.find(visited))
    assert len(await stored(bench, schema.tables.c.code)) == 4
    await open_on(31)
    assert await stored(bench, schema.tables.c.code) == {visited, of_event, in_play}
    with pytest.raises(NotFound):
        await bench.tables.find(forsaken)
    await open_on(3000)
    assert await stored(bench, schema.tables.c.code) == {of_event, in_play}


async def test_guests_who_never_played_and_tokens_that_nobody_uses_expire(bench, open_on):
    table, (player,) = await bench.seat("dokuz_tas", 1, options={"quiet_limit": 1})
    await bench.play_out(table, [player])
    log = await bench.log_of(table)
    passer_by, watcher, muted, reported, member = everyone = [await bench.guest() for _ in range(5)]
    tokens = {person.id: await bench.people.token_for(person) for person in (player, *everyone)}
    await bench.people.store.change(muted.id, muted=True)
    await bench.people.store.report(player.id, reported.id, "küfür", [], 0)
    await bench.people.store.set_block(passer_by.id, player.id, True)
    await bench.people.store.set_password(member.id, None, "a hash")
    await bench.people.store.add_pass("digest", "invitation", None, 7 * DAY)

    def watch():
        return bench.people.identify(tokens[watcher.id])

    await open_on(0)
    await open_on(91, watch)
    stay = {person.id for person in (player, watcher, muted, reported, member)}
    assert await stored(bench, schema.people.c.id) == stay
    assert await stored(bench, schema.passes.c.digest) == set()
    assert await stored(bench, schema.tokens.c.person) == stay - {member.id}
    await open_on(401, watch)
    assert await stored(bench, schema.tokens.c.person) == {watcher.id}
    assert (await stored(bench, schema.people.c.id), await bench.log_of(table)) == (stay, log)
