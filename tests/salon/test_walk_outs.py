"""Who stays in a counted match is never punished for who does not."""

import pytest

from kahvehane.protocol.requests import Setup
from kahvehane.salon.history.profiles import leaderboard, placings
from kahvehane.salon.refusals import Forbidden
from tests.salon.test_lobby import public, result, standing
from tests.salon.test_table import move
from tests.support.databases import on_both

pytestmark = pytest.mark.anyio


async def outcomes(bench, people):
    rows = [await result(bench, person) for person in people]
    return [
        (row["place"], row["won"], row["points"], (row["rating_change"] > 0) - (row["rating_change"] < 0))
        for row in rows
    ]


def ten_moves_each(sitting):
    return min(sitting.table.decisions) >= 10


@on_both
@pytest.mark.parametrize("late", [False, True])
async def test_when_the_only_rival_walks_out_the_match_ends_won_by_who_stayed(bench, late):
    table, people = await public(bench, "tavla", 2, options={})
    await bench.play_out(table, people, lambda sitting: ten_moves_each(sitting) or not late)
    await bench.lobby.leave(table, people[0])
    seen = table.sitting.snapshot(people[1])
    assert (seen["over"], seen["table"]["ending"], seen["view"]["winners"]) == (True, "walkover", [1])
    assert [(each["person"], each["walked_out"]) for each in seen["table"]["departures"]] == [(people[0].id, True)]
    assert await outcomes(bench, people) == [(2, False, -15, -1), (1, True, 0, int(late))]
    assert (await standing(bench, people[1]) is not None) == late
    assert [each["person"] for each in await placings(bench.history, table.sitting.row.id)] == [
        people[1].id,
        people[0].id,
    ]
    await bench.restart()
    assert (await bench.tables.find(seen["table"]["code"])).sitting.snapshot(people[1]) == seen


async def test_after_a_walk_out_the_others_go_free_and_the_last_of_them_wins(bench):
    table, people = await public(bench, "dost_kazigi", options={"deals": 3})
    await bench.play_out(table, people, lambda sitting: sitting.match.sheet.rows)
    for person in people[:3]:
        await bench.lobby.leave(table, person)
    assert await outcomes(bench, people) == [(4, False, -15, -1), (2, False, 0, 0), (2, False, 0, 0), (1, True, 7, 1)]
    for person in people[1:]:
        await bench.lobby.open(person, Setup(game="pisti"))


async def test_being_put_off_after_a_walk_out_costs_nothing(bench):
    table, people = await public(bench, "pisti", options={"partners": False})
    await bench.lobby.leave(table, people[0])
    while not table.sitting.over:
        await bench.wait(15)
    assert [points for _, _, points, _ in await outcomes(bench, people)] == [-15, 0, 0, 0]


async def test_the_partner_of_whoever_walked_out_neither_gains_nor_loses_when_the_rivals_go(bench):
    table, people = await public(bench, "pisti", options={"partners": True})
    await bench.play_out(table, people, ten_moves_each)
    for seat in (0, 1, 3):
        await bench.lobby.leave(table, people[seat])
    assert [change for *_, change in await outcomes(bench, people)] == [-1, 0, 0, 0]


async def test_giving_up_at_once_earns_the_winner_nothing(bench):
    table, people = await public(bench, "tavla", 2, options={"target": 1})
    (loser,) = table.sitting.match.turn
    await move(table, people[loser], table.sitting.match.concessions(loser)[-1])
    assert await outcomes(bench, [people[loser], people[1 - loser]]) == [(2, False, 0, -1), (1, True, 0, 0)]


async def test_someone_knocked_out_of_31_may_go_home_and_keeps_their_place(bench):
    table, people = await public(bench, "otuzbir", 5, seats=5, options={"lives": 3})
    bench.think = bench.think_well

    def out():
        return [seat for seat in range(5) if table.sitting.match.is_out(seat)]

    while not out():
        (turn,) = table.sitting.match.turn
        await move(table, people[turn], await bench.think_well(table.sitting.views[turn], "cirak"))
    await bench.lobby.leave(table, first := people[out()[0]])
    assert (table.sitting.row.departed, await bench.store.unfinished(first.id)) == ((), [])
    await bench.lobby.open(first, Setup(game="pisti"))


@on_both
async def test_a_match_that_the_host_closes_costs_nobody_points_or_a_bar(bench):
    table, (leaver, *_) = await public(bench)
    await bench.lobby.leave(table, leaver)
    with pytest.raises(Forbidden, match="20 minutes"):
        await bench.lobby.open(leaver, Setup(game="pisti"))
    for _ in range(2):
        await bench.lobby.close(table)
    assert (await standing(bench, leaver))["points"] == 0
    await bench.lobby.open(leaver, Setup(game="pisti"))


@on_both
async def test_a_rank_takes_ten_played_out_matches_against_three_people(bench):
    bench.held, (ayse, *rivals) = True, [await bench.guest() for _ in range(4)]

    async def meet(rival):
        table = await bench.lobby.open(ayse, Setup(game="pisti", seats=2, options={"target": 1}, counted=True))
        await bench.lobby.sit(table, rival, None)
        await bench.lobby.start(table, ayse)
        await bench.play_out(table, [ayse, rival])
        return [(each["id"], each["provisional"]) for each in await leaderboard(bench.history, "pisti")]

    for rival in rivals[:2] * 5:
        assert all(provisional for _, provisional in await meet(rival))
    first, *rest = await meet(rivals[2])
    assert (first, [provisional for _, provisional in rest]) == ((ayse.id, False), [True] * 3)
