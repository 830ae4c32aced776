import asyncio
import gc
import json
import weakref
from dataclasses import replace

import pytest
from pydantic_core import to_json

from kahvehane import IllegalMove
from kahvehane.salon.lobby.registry import IDLE_SECONDS
from kahvehane.salon.refusals import Conflict
from kahvehane.salon.table.scheduler import BOT_SECONDS
from kahvehane.store.failures import StoreUnavailable
from tests.support.matches import words_in

pytestmark = pytest.mark.anyio


def ticket(table, person):
    return table.sitting.snapshot(person)["ticket"]


async def move(table, person, *moves):
    return await table.move(person, ticket(table, person), moves)


async def shown(feed):
    return json.loads(await feed.next())


async def own_turn(table, person):
    with table.watch(person) as feed:
        while not (seen := await shown(feed))["ticket"]:
            pass
    return seen


async def test_seats_that_move_at_once_do_not_spoil_each_others_tickets(bench):
    table, people = await bench.seat("toy", 3)
    tickets = [ticket(table, person) for person in people]
    moves = (table.move(person, each, ["put", "claim"]) for person, each in zip(people, tickets, strict=True))
    assert await asyncio.gather(*moves) == [True] * 3


async def test_a_double_tap_takes_effect_once(bench):
    table, (ayse, *_) = await bench.seat("toy", 3)
    first = ticket(table, ayse)
    assert sorted(await asyncio.gather(*(table.move(ayse, first, ["put"]) for _ in range(3)))) == [False, False, True]
    assert table.sitting.snapshot(ayse)["view"]["put"] == 1


async def test_a_used_ticket_is_stale_for_any_other_moves_or_sender(bench):
    table, (ayse, can, _) = await bench.seat("toy", 3)
    used = ticket(table, ayse)
    await move(table, ayse, "put", "put")
    for person, moves in ((ayse, ["put"]), (ayse, ["claim"]), (can, ["put", "put"])):
        with pytest.raises(Conflict):
            await table.move(person, used, moves)


async def test_a_secret_step_changes_nothing_that_others_receive(bench):
    table, (ayse, can, _) = await bench.seat("toy", 3)
    with table.watch(can) as cans, table.watch(None) as watchers:
        before = [await shown(cans), await shown(watchers)]
        await move(table, ayse, "put")
        assert json.loads(to_json([table.sitting.snapshot(can), table.sitting.snapshot(None)])) == before
        await move(table, ayse, "claim")
        for feed, earlier in zip((cans, watchers), before, strict=True):
            seen = await shown(feed)
            assert (seen["version"], seen["view"]["turn"]) == (earlier["version"] + 1, [1, 2])


async def test_the_ticket_of_an_open_hand_goes_to_its_player(bench):
    table, people = await bench.seat("toy", 3)
    for person in people:
        await move(table, person, "claim")
    mover, owner = table.sitting.snapshot(people[0]), table.sitting.snapshot(people[2])
    assert (mover["seat"], mover["acting"], mover["view"]["legal"]) == (0, 2, ["finish"])
    assert (owner["ticket"], owner["acting"], owner["view"]["legal"]) == (None, None, [])
    await move(table, people[0], "finish")
    assert table.sitting.match.over


async def test_a_batch_may_not_go_on_past_a_move_that_shows_something(bench):
    table, (ayse, *_) = await bench.seat("toy", 3)
    before = table.sitting
    with pytest.raises(IllegalMove, match="no move may follow"):
        await move(table, ayse, "claim", "put")
    assert table.sitting is before


async def test_nobody_sees_a_move_before_it_is_committed_even_if_its_sender_hangs_up(bench, monkeypatch):
    table, (ayse, *_) = await bench.seat("toy", 3)
    before, save, writing, disk = table.sitting, bench.store.save, asyncio.Event(), asyncio.Event()

    async def slow_save(*change):
        writing.set()
        await disk.wait()
        await save(*change)

    monkeypatch.setattr(bench.store, "save", slow_save)
    with table.watch(ayse) as feed:
        await shown(feed)
        request, pushed = asyncio.create_task(move(table, ayse, "put")), asyncio.create_task(shown(feed))
        await writing.wait()
        request.cancel()
        await asyncio.sleep(0)
        assert (table.sitting, pushed.done()) == (before, False)
        disk.set()
        assert (await pushed)["view"]["put"] == 1


async def test_a_failed_commit_changes_nothing_and_a_bot_tries_again(bench, monkeypatch):
    table, (ayse,) = await bench.seat("koz_maca", 1)
    before, save, failures = table.sitting, bench.store.save, [True, False, True, True]

    async def failing_save(*change):
        if failures and failures.pop(0):
            raise StoreUnavailable
        await save(*change)

    monkeypatch.setattr(bench.store, "save", failing_save)
    with pytest.raises(StoreUnavailable):
        await move(table, ayse, "bid 3")
    assert table.sitting is before
    await move(table, ayse, "bid 3")
    assert (await own_turn(table, ayse))["view"]["bids"] == [3, 0, 0, 0]


async def test_a_broken_bot_holds_up_no_table_and_logs_no_card(bench, caplog):
    table, (ayse,) = await bench.seat("pisti", 1, seats=2)
    bots_hand = table.sitting.views[1]["hand"]

    async def broken(view, level):
        raise RuntimeError(view["hand"])

    bench.think = broken
    await move(table, ayse, table.sitting.views[0]["legal"][0])
    assert len((await own_turn(table, ayse))["view"]["plays"]) == 2
    assert "RuntimeError" in caplog.text
    assert not words_in(caplog.text) & set(bots_hand)


@pytest.mark.parametrize(("pace", "pause"), [("normal", BOT_SECONDS), ("instant", 0)])
async def test_a_bot_takes_the_same_time_over_a_forced_move_as_over_a_choice(bench, pace, pause):
    table, (ayse,) = await bench.seat("pisti", 1, seats=2, pace=pace)
    for _ in range(5):
        await move(table, ayse, (await own_turn(table, ayse))["view"]["legal"][0])
    assert set(bench.pauses) == {pause}


async def test_the_end_of_a_deal_is_pushed_before_the_next_deal(bench):
    table, (ayse,) = await bench.seat("koz_maca", 1)
    phases = []
    with table.watch(ayse) as feed:
        while phases[-2:] != ["scored", "bid"]:
            seen = await shown(feed)
            phases.append(seen["view"]["phase"])
            if seen["ticket"]:
                await table.move(ayse, seen["ticket"], seen["view"]["legal"][:1])
    assert len(phases) == 1 + 4 + 52 + 1


async def test_after_a_restart_a_table_is_as_it_was_and_its_bots_go_on(bench):
    table, (ayse,) = await bench.seat("koz_maca", 1)
    bench.think = lambda view, level: asyncio.Event().wait()
    used = ticket(table, ayse)
    await move(table, ayse, "bid 3")
    before = table.sitting.snapshot(ayse)
    await bench.restart()
    del bench.think
    table = await bench.tables.find(before["table"]["code"])
    assert table.sitting.snapshot(ayse) == before
    assert await table.move(ayse, used, ["bid 3"]) is False
    assert (await own_turn(table, ayse))["view"]["phase"] == "play"


async def test_an_idle_table_leaves_memory_and_a_watched_one_stays(bench):
    (idle, _), (watched, _) = await bench.seat("toy", 3), await bench.seat("toy", 3)
    with watched.watch(None):
        bench.time += IDLE_SECONDS + 1
        await bench.seat("toy", 3)
        assert await bench.tables.find(watched.sitting.table.code) is watched
    woken = await bench.tables.find(idle.sitting.table.code)
    assert woken is not idle
    assert woken.sitting.snapshot(None) == idle.sitting.snapshot(None)


async def test_a_table_that_leaves_memory_needs_no_garbage_collection(bench):
    gc.disable()
    try:
        table, (ayse, *_) = await bench.seat("toy", 3)
        await move(table, ayse, "claim")
        table = weakref.ref(table)
        bench.time += IDLE_SECONDS + 1
        await bench.seat("toy", 3)
        assert table() is None
    finally:
        gc.enable()


async def test_a_log_that_cannot_be_replayed_closes_its_table_and_is_kept(bench):
    table, _ = await bench.seat("toy", 3)
    code = table.sitting.table.code
    bench.tables.games["toy"] = replace(bench.tables.games["toy"], revision=0)
    await bench.restart()
    with pytest.raises(Conflict, match="closed"):
        await bench.tables.find(code)
    assert (await bench.store.match(code))[1] == ["chance start"]
