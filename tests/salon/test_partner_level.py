"""A person's partner may be a bot of another level than the rivals."""

import pytest

from tests.salon.test_table import move, own_turn

pytestmark = pytest.mark.anyio

ESLI = {"options": {"partners": True, "target": 1}, "bots": "cirak", "partner_bot": "usta"}


def levels(table, key="bot"):
    return [chair[key] for chair in table.sitting.info["chairs"]]


async def test_the_partner_thinks_at_its_own_level_and_keeps_it_through_a_restart_and_a_rematch(bench):
    asked = set()

    async def think(view, level):
        asked.add((view["seat"], level))
        return view["legal"][0]

    bench.think = think
    table, people = await bench.seat("pisti", 1, **ESLI)
    await bench.restart()
    table = await bench.tables.find(table.sitting.table.code)
    await bench.play_out(table, people)
    assert asked == {(1, "cirak"), (2, "usta"), (3, "cirak")}
    await bench.lobby.ask_rematch(table, people[0])
    assert (table.sitting.row.number, levels(table)) == (2, [None, "cirak", "usta", "cirak"])


async def test_where_nobody_has_a_partner_every_bot_is_a_rival(bench):
    table, _ = await bench.seat("pisti", 1, bots="cirak", partner_bot="usta")
    assert levels(table) == [None, "cirak", "cirak", "cirak"]


async def test_the_bot_that_keeps_a_leavers_chair_is_a_partner_only_beside_a_person(bench):
    table, people = await bench.seat("pisti", 3, **ESLI)
    for leaver in people[1:]:
        await bench.lobby.leave(table, leaver)
    assert levels(table) == [None, "cirak", "usta", "usta"]


async def test_the_cirak_stands_in_only_for_bots_of_another_level(bench):
    bench.compiling = True
    table, (ayse,) = await bench.seat("pisti", 1, **ESLI)
    await move(table, ayse, (await own_turn(table, ayse))["view"]["legal"][0])
    await own_turn(table, ayse)
    assert levels(table, "stand_in") == [False, False, True, False]
