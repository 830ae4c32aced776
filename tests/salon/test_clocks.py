"""Every timer, on a clock that the test moves."""

import asyncio
from itertools import islice

import pytest

from kahvehane import GAMES, Match
from kahvehane.protocol.requests import Setup
from kahvehane.salon.refusals import Conflict, Forbidden
from kahvehane.salon.table.clocks import BREAK_SECONDS, resumed, wish_for_break
from kahvehane.salon.table.moves import READING_SECONDS
from kahvehane.store.rows import Clock, MoveRow
from tests.salon.test_table import move, ticket
from tests.support.matches import random_play

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def time_is_held(bench):
    bench.held = True


async def clocked(bench, game="koz_maca", people=4, **setup):
    return await bench.seat(game, people, **{"clock": 10, "pace": "instant", **setup})


def timeouts(table):
    return [chair["timeouts"] for chair in table.sitting.info["chairs"]]


async def wish(bench, table, person, wanted=True):
    await table.do(lambda sitting: wish_for_break(sitting, person, wanted, bench.time))


def one_log_for_each_phase(game):
    """A phase is told by its name and the verbs that are legal in it."""
    logs = {}
    for seed in range(3):
        for match in islice(random_play(Match(game, manual_chance=True), seed), 400):
            if match.turn:
                view = match.view(match.turn[0])
                phase = view.get("phase"), frozenset(each.split()[0] for each in view["legal"])
                logs.setdefault(phase, match.record()["moves"])
    return logs.values()


@pytest.mark.parametrize("game", GAMES)
async def test_from_every_phase_a_clocked_table_moves_on(bench, game):
    bench.think = bench.think_well
    for lines in one_log_for_each_phase(game):
        table, _ = await clocked(bench, game, GAMES[game].usual_seats, start=False)
        stored = table.sitting.with_row(started_at=0, secret="00" * 32).with_table(step=table.sitting.table.step + 1)
        await bench.store.save(
            stored.table, stored.row, [MoveRow(stored.row.id, *each) for each in enumerate(lines, 1)]
        )
        await bench.restart()
        table = await bench.tables.find(stored.table.code)
        clocks = dict(table.sitting.clocks)
        await bench.wait(min(clock.seconds for clock in clocks.values()) - 0.5)
        assert table.sitting.length == len(lines)
        await bench.wait(0.5)
        assert table.sitting.length > len(lines)
        assert sum(timeouts(table)) == len(clocks)
        assert all(clock.began == bench.time for _, clock in table.sitting.clocks)
        await table.do(lambda sitting: sitting.with_row(finished_at=0, result={"ending": "closed"}))


async def test_an_old_timer_does_nothing(bench):
    table, people = await clocked(bench)
    await bench.wait(9)
    await move(table, people[0], "bid 3")
    await bench.wait(9)
    assert (table.sitting.views[0]["bids"], timeouts(table)) == ([3, None, None, None], [0] * 4)


async def test_a_move_that_comes_after_its_time_out_is_stale(bench):
    table, (ayse, *_) = await clocked(bench)
    late = ticket(table, ayse)
    await bench.wait(10)
    with pytest.raises(Conflict):
        await table.move(ayse, late, ["bid 0"])
    assert (table.sitting.length, timeouts(table)) == (2, [1, 0, 0, 0])


async def test_a_move_that_beats_the_stand_in_counts_once_and_is_no_time_out(bench):
    table, (ayse, *_) = await clocked(bench)
    thinking = asyncio.Event()

    async def slow(view, level):
        thinking.set()
        await asyncio.Event().wait()

    bench.think = slow
    waiting = asyncio.create_task(bench.wait(10))
    await thinking.wait()
    await move(table, ayse, "bid 3")
    await waiting
    assert (table.sitting.views[0]["bids"], timeouts(table)) == ([3, None, None, None], [0] * 4)


async def test_a_clock_counts_the_whole_turn_and_an_opening_gets_longer(bench):
    table, (ayse, can, *_) = await clocked(bench, "yuzbir")
    await move(table, ayse, table.sitting.views[0]["legal"][-1])
    await bench.wait(20)
    await move(table, can, "draw")
    assert table.sitting.info["clocks"][1] == {"deadline": 30, "seconds": 30}


async def test_no_clock_starts_until_the_end_of_a_deal_has_been_read(bench):
    table, people = await clocked(bench, pace="normal")
    await bench.play_out(table, people, lambda sitting: sitting.match.sheet.rows)
    assert table.sitting.info["clocks"][1]["deadline"] == READING_SECONDS + 10


async def test_at_the_sixth_time_out_a_bot_keeps_the_chair(bench):
    table, (ayse, can) = await clocked(bench, "pisti", 2, seats=2, public=True)
    for count in range(1, 7):
        assert (table.sitting.snapshot(ayse)["seat"], timeouts(table)[0]) == (0, count - 1)
        await bench.wait(10)
        if count < 6:
            await move(table, can, table.sitting.views[1]["legal"][0])
    assert (table.sitting.snapshot(ayse)["seat"], table.sitting.chair(0).bot) == (None, "kalfa")
    assert [each["reason"] for each in table.sitting.info["departures"]] == ["put_off"]
    assert (await bench.history.standings_of(ayse.id))[0]["points"] == -15
    await bench.lobby.open(ayse, Setup(game="pisti"))


async def test_a_table_that_everyone_has_let_run_out_is_abandoned(bench):
    table, (ayse,) = await clocked(bench, people=1)
    for _ in range(6):
        await bench.wait(10)
    seen = table.sitting.snapshot(ayse)
    assert (seen["over"], seen["table"]["ending"], seen["view"]["turn"], table.in_use) == (True, "abandoned", [], False)
    await bench.restart()
    assert (await bench.tables.find(seen["table"]["code"])).sitting.snapshot(ayse) == seen


async def test_an_unclocked_table_sleeps_at_no_cost(bench):
    table, _ = await clocked(bench, people=1, clock=None)
    await bench.wait(10**6)
    assert (table.sitting.length, table.in_use) == (1, False)


async def test_a_break_needs_everyone_stops_the_clocks_and_ends_by_itself(bench):
    table, people = await clocked(bench, people=2)
    await bench.wait(4)
    await wish(bench, table, people[0])
    assert table.sitting.info["break_until"] is None
    with pytest.raises(Forbidden):
        await wish(bench, table, await bench.guest())
    await wish(bench, table, people[1])
    await bench.wait(BREAK_SECONDS - 1)
    assert (table.sitting.length, table.sitting.info["clocks"]) == (1, [None] * 4)
    await bench.wait(1)
    assert table.sitting.info["clocks"][0]["deadline"] == bench.time + 6


async def test_anyone_can_end_a_break_and_its_timer_then_does_nothing(bench):
    table, people = await clocked(bench, people=2, clock=300)
    for person in people:
        await wish(bench, table, person)
    await bench.wait(100)
    await wish(bench, table, people[1], False)
    await bench.wait(250)
    assert table.sitting.info["clocks"][0]["deadline"] == 400


async def test_a_match_has_three_breaks_at_most(bench):
    table, (ayse,) = await clocked(bench, people=1)
    for left in (2, 1, 0):
        await wish(bench, table, ayse)
        assert (table.sitting.info["breaks_left"], table.sitting.row.break_until) == (left, bench.time + BREAK_SECONDS)
        await bench.wait(BREAK_SECONDS)
    with pytest.raises(Conflict, match="3 breaks"):
        await wish(bench, table, ayse)


async def test_a_break_begins_when_the_last_who_had_not_agreed_leaves(bench):
    table, (*willing, last) = await clocked(bench, people=3)
    for person in willing:
        await wish(bench, table, person)
    await bench.lobby.leave(table, last)
    assert table.sitting.info["break_until"] == BREAK_SECONDS


async def test_a_restart_with_the_clock_set_back_makes_no_break_or_spent_turn_last_longer(bench):
    bench.time = 7200
    table, (ayse,) = await clocked(bench, people=1)
    spent = table.sitting.with_table(clocks=((0, Clock(bench.time - 10, 10, charged=True)),))
    assert dict(resumed(spent, 0).clocks)[0].deadline == 0
    await wish(bench, table, ayse)
    await bench.tables.close()
    bench.time = 0
    await bench.restart()
    (table,) = bench.tables.awake()
    assert table.sitting.info["break_until"] == BREAK_SECONDS


async def test_time_that_the_server_was_down_is_charged_to_nobody(bench):
    table, _ = await clocked(bench)
    await bench.wait(9)
    await bench.tables.close()
    bench.time += 3600
    await bench.restart()
    await bench.wait(9)
    (table,) = bench.tables.awake()
    assert table.sitting.length == 1
    await bench.wait(1)
    assert timeouts(table) == [1, 0, 0, 0]
