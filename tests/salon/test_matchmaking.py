"""Rakip bul: one pool a game."""

import asyncio

import pytest

from kahvehane.protocol.requests import Seek, Setup
from kahvehane.salon.lobby.presence import GONE_SECONDS
from kahvehane.salon.table import seating
from kahvehane.salon.table.starting import COUNTDOWN_SECONDS
from tests.salon.test_agreement import departures
from tests.support.databases import on_both

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def time_is_held(bench):
    bench.held = True


async def seek(bench, game="tavla", person=None, **wish):
    return await bench.matchmaker.seek(person or await bench.guest(), Seek(game=game, **wish))


@on_both
async def test_nine_who_ask_in_the_same_instant_fill_tables_one_at_a_time(bench):
    people = [await bench.guest() for _ in range(9)]
    tables = await asyncio.gather(*(seek(bench, "okey", person) for person in people))
    assert sorted(len(table.sitting.people) for table in set(tables)) == [1, 4, 4]


@pytest.mark.parametrize("any_rules", [False, True])
async def test_seekers_of_okey_for_two_three_and_four_fill_tables_of_their_own_size(bench, any_rules):
    tables = [await seek(bench, "okey", seats=seats, any_rules=any_rules) for seats in (4, 3, 2, 4, 3, 2, 4, 3, None)]
    assert {table.sitting.match.seats: len(table.sitting.people) for table in tables} == {2: 2, 3: 3, 4: 4}


@pytest.mark.parametrize(
    ("first", "second", "shared"),
    [
        ({}, {}, {"clock": 40, "target": 5}),
        ({}, {"options": {"target": 1}}, None),
        ({"options": {"target": 1}}, {"any_rules": True}, {"target": 1}),
        ({"any_rules": True}, {"options": {"target": 1}}, {"target": 1}),
        ({"clock": 60}, {"clock": 10}, None),
        ({"clock": 60}, {"pace": "instant"}, {"clock": 60, "pace": "instant"}),
        ({"any_rules": True}, {"clock": 120, "help": False}, {"clock": 120, "help": False}),
        ({"pace": "normal"}, {"pace": "instant"}, None),
        ({"clock": 3}, {"any_rules": True}, None),
        ({"any_rules": True}, {"clock": 3}, None),
        ({"clock": None}, {}, None),
        ({"clock": None}, {"clock": None}, {"clock": None, "counts": False}),
    ],
)
async def test_two_share_a_table_when_nothing_that_either_names_is_broken(bench, first, second, shared):
    one, other = await seek(bench, **first), await seek(bench, **second)
    assert (one is other) == bool(shared)
    assert (shared or {}).items() <= (one.sitting.info | one.sitting.row.options).items()


async def test_a_term_that_one_seeker_has_named_is_no_longer_open(bench):
    table = await seek(bench, "okey", any_rules=True)
    assert await seek(bench, "okey", clock=60) is table
    assert await seek(bench, "okey", clock=10) is not table


async def test_a_full_table_starts_by_itself_unless_someone_gets_up_first(bench):
    table, can = await seek(bench), await bench.guest()
    await seek(bench, person=can)
    await bench.wait(COUNTDOWN_SECONDS - 1)
    await bench.lobby.leave(table, can)
    await bench.wait(1)
    assert (table.sitting.started, table.sitting.row.starts_at, table.in_use) == (False, None, False)
    await seek(bench)
    await bench.wait(COUNTDOWN_SECONDS)
    assert (COUNTDOWN_SECONDS <= 10, table.sitting.started, table.sitting.row.counted) == (True, True, True)


async def test_a_change_of_game_stops_the_countdown_until_everyone_has_agreed(bench):
    ayse, can = await bench.guest(), await bench.guest()
    table, _ = await seek(bench, person=ayse), await seek(bench, person=can)
    await bench.lobby.change_game(table, ayse, Setup(game="domino", seats=2, public=True))
    await bench.wait(COUNTDOWN_SECONDS)
    assert not table.sitting.started
    await bench.lobby.sit(table, can, None)
    await bench.wait(COUNTDOWN_SECONDS)
    assert table.sitting.row.counted


async def test_after_a_restart_a_countdown_waits_to_see_who_is_still_here(bench):
    ayse = await bench.guest()
    await seek(bench, person=ayse), await seek(bench)
    await bench.restart()
    (table,) = bench.tables.awake()
    with bench.presence.connected(ayse.id):
        await bench.wait(GONE_SECONDS)
        await bench.matchmaker.drop_absent()
        await bench.wait(60)
    assert (table.sitting.started, list(table.sitting.people)) == (False, [ayse.id])


@on_both
async def test_someone_who_has_gone_loses_the_chair_and_someone_with_a_socket_keeps_it(bench):
    ayse, can = await bench.guest(), await bench.guest()
    table, _ = await seek(bench, "okey", ayse), await seek(bench, "okey", can)
    with bench.presence.connected(ayse.id):
        for seconds, gone in ((GONE_SECONDS - 1, []), (1, [(can.id, "absent")])):
            await bench.wait(seconds)
            await bench.matchmaker.drop_absent()
            assert departures(table) == gone


async def test_a_public_table_is_joined_only_while_somebody_is_at_it_and_then_starts_by_itself(bench):
    deserted = await bench.lobby.open(await bench.guest(), Setup(game="tavla", public=True))
    await bench.wait(GONE_SECONDS)
    table = await bench.lobby.open(await bench.guest(), Setup(game="tavla", public=True))
    assert await seek(bench) is table
    await bench.matchmaker.drop_absent()
    await bench.wait(COUNTDOWN_SECONDS)
    assert (table.sitting.started, len(deserted.sitting.people)) == (True, 1)


async def test_asking_twice_keeps_the_chair_and_asking_for_other_rules_gives_it_up(bench):
    ayse = await bench.guest()
    table = await seek(bench, person=ayse)
    assert await seek(bench, person=ayse) is table
    other = await seek(bench, person=ayse, options={"target": 1})
    assert (list(table.sitting.people), list(other.sitting.people)) == ([], [ayse.id])


async def test_when_one_search_ends_in_a_match_the_others_are_given_up(bench):
    ayse = await bench.guest()
    okey, _, _ = await seek(bench, "okey", ayse), await seek(bench, person=ayse), await seek(bench)
    await bench.wait(COUNTDOWN_SECONDS)
    await asyncio.gather(*bench.context.tasks)
    assert departures(okey) == [(ayse.id, "playing_elsewhere")]


@pytest.mark.parametrize("blocker", [0, 1])
async def test_nobody_is_seated_with_someone_whom_they_have_blocked_or_who_has_blocked_them(bench, blocker):
    await seek(bench, "okey")
    pair = [await bench.guest(), await bench.guest()]
    await bench.people.store.set_block(pair[blocker].id, pair[1 - blocker].id, True)
    assert await seek(bench, "okey", pair[0]) is not await seek(bench, "okey", pair[1])


async def test_nobody_is_sent_back_to_a_table_that_removed_them(bench):
    ayse, can = await bench.guest(), await bench.guest()
    table, _ = await seek(bench, person=ayse), await seek(bench, person=can)
    await table.do(lambda sitting: seating.vacate(sitting, ayse, 1))
    assert await seek(bench, person=can) is not table
