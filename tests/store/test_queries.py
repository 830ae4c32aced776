"""The stores, on both databases. tests/salon/test_lobby.py does the same for results, ratings and bars."""

import asyncio
from dataclasses import replace

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext

from kahvehane.salon.history import profiles
from kahvehane.salon.refusals import Conflict, Forbidden, NotFound
from kahvehane.store.failures import Overtaken
from kahvehane.store.reviews import ReviewKey, ReviewStore
from kahvehane.store.rows import MoveRow
from kahvehane.store.schema import metadata
from tests.support.databases import on_both

pytestmark = [pytest.mark.anyio, on_both]


async def test_the_migrations_build_the_schema_that_the_queries_use(engine):
    with engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []


async def test_a_table_is_read_back_just_as_it_was_saved(bench):
    bench.held, bench.time = True, 1_790_000_000.123456
    table, people = await bench.seat("koz_maca", 4, clock=30, options={"deals": 2})
    await bench.play_out(table, people, lambda sitting: sitting.length == 60)
    sitting = table.sitting
    stored = await bench.store.latest(sitting.table.code)
    assert (stored.table, stored.match, len(stored.lines)) == (sitting.table, sitting.row, 60)
    assert stored.table.clocks
    assert (await bench.store.latest(sitting.table.code, (sitting.row.id, 57))).lines == stored.lines[57:]
    assert (await bench.store.latest(sitting.table.code, ("another", 57))).lines == stored.lines
    assert await bench.store.latest("nowhere") is None


async def test_a_step_is_taken_once_and_only_from_the_one_before(bench):
    (one, _), (other, _) = await bench.seat("toy", 3), await bench.seat("toy", 3)
    code, step = one.sitting.table.code, one.sitting.table.step

    def save(table, ahead, line):
        row = table.sitting.with_table(step=step + ahead).table
        return bench.store.save(row, None, [MoveRow(table.sitting.row.id, 2, line)])

    tries = [save(one, 2, "0 early"), save(one, 1, '0 "çay" \\ 100%'), save(one, 1, "0 late"), save(other, 1, "0 put")]
    outcomes = await asyncio.gather(*tries, return_exceptions=True)
    assert [type(each) for each in outcomes] == [Overtaken, type(None), Overtaken, type(None)]
    assert await bench.log_of(one) == ["chance start", '0 "çay" \\ 100%']
    asked = [(code, step), (other.sitting.table.code, step + 1), ("nowhere", 0)]
    assert await bench.store.ahead_of(asked) == {code: step + 1}


async def test_a_person_is_found_by_token_and_a_name_is_given_once(bench):
    people = bench.people
    ayse = await people.admit("Ayşe_İ", "phone")
    await people.admit("Ayşeli", "other phone")
    assert await people.identify(await people.token_for(ayse)) == ayse
    for taking in (people.admit("AYŞE_İ", "third"), people.rename(ayse, "ayşeli")):
        with pytest.raises(Conflict):
            await taking


async def test_a_nul_in_what_is_asked_for_finds_nothing(bench):
    table, (ayse, *_) = await bench.seat("toy", 3)
    with pytest.raises(NotFound):
        await bench.people.find("\0")
    with pytest.raises(Conflict):
        await table.move(ayse, "\0", ["put"])


async def test_void_tokens_are_told_from_banned_and_good_ones(bench):
    store, (good, banned) = bench.people.store, [await bench.guest() for _ in range(2)]
    for person in (good, banned):
        await store.add_token(person.id, person)
    await store.change(banned.id, banned=True)
    assert await store.void_among([good.id, banned.id, "gone"]) == {banned.id: True, "gone": False}
    assert await store.sanctioned_on(banned.device)


async def test_an_invitation_lets_one_person_in(bench):
    await bench.people.store.set_setting("entry", "invitation")
    link = (await bench.people.invitation_link()).rpartition("/")[2]
    await bench.people.admit("Ayşe", "one", link)
    with pytest.raises(Forbidden):
        await bench.people.admit("Can", "other", link)


async def test_history_is_kept_and_erasing_a_person_leaves_only_an_id(bench):
    bench.held = True
    table, (ayse, can) = await bench.seat("pisti", 2, seats=2, options={"target": 1}, public=True)
    await bench.play_out(table, [ayse, can])
    store = bench.people.store
    await store.set_block(can.id, ayse.id, True)
    (record,) = (await profiles.profile(bench.history, ayse, own=True))["games"]
    assert (record["played"], record["won"]) == (1, 0 in table.sitting.match.winners)
    assert len(await profiles.leaderboard(bench.history, "pisti")) == 2
    assert await store.blocked_by(can.id) == [replace(ayse, device="")]
    assert len(await ReviewStore(bench.database).batches_sent(ReviewKey(table.sitting.row.id, ayse.id))) >= 24

    await bench.erasure.erase(ayse)
    assert [each["id"] for each in await profiles.leaderboard(bench.history, "pisti")] == [can.id]
    assert (await store.blocked_by(can.id), await store.by_id(ayse.id)) == ([], None)
    assert (await bench.store.match(table.sitting.table.code))[0].chairs[0].name == "—"
