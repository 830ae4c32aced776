"""What reaches the other seats and the watchers of a table of Blöf, through the salon."""

import json
from contextlib import ExitStack

import pytest

from kahvehane import IllegalMove
from kahvehane.salon.table.scheduler import BOT_SECONDS
from tests.salon.test_table import move, own_turn, shown

pytestmark = pytest.mark.anyio


@pytest.fixture(autouse=True)
def always_the_same_deal(monkeypatch):
    monkeypatch.setattr("kahvehane.salon.table.starting._new_secret", lambda: "00" * 32)


def on_the_wire(frame):
    """All of a frame but the names of its table, its match and its people."""
    ticket = frame["ticket"] and frame["ticket"].rsplit("-", 2)[1:]
    chairs = [{**chair, "person": None, "name": None} for chair in frame["table"]["chairs"]]
    return json.dumps(
        {**frame, "ticket": ticket, "table": {**frame["table"], "code": None, "chairs": chairs}}, default=repr
    )


async def received(bench, true, batched):
    """Every frame that the two others and a watcher get, up to the pass after seat 0 has claimed two of a rank."""
    table, (ayse, can, deniz) = await bench.seat("blof", 3, seats=3)
    hand = table.sitting.views[0]["hand"]
    rank = max((card[0] for card in hand), key=[card[0] for card in hand].count)
    one, other, *_ = (card for card in hand if (card[0] == rank) == true)
    moves = [f"put {one}", f"put {other}", f"claim {rank}"]
    with ExitStack() as stack:
        feeds = [stack.enter_context(table.watch(viewer)) for viewer in (can, deniz, None)]
        with pytest.raises(IllegalMove):
            await move(table, ayse, moves[0], "pass")
        for batch in [moves] if batched else [[each] for each in moves]:
            await move(table, ayse, *batch)
        await move(table, can, "pass")
        frames = [[await shown(feed) for _ in range(3)] for feed in feeds]
    assert all(seen[-1]["view"]["turn"] == [2] for seen in frames)
    return [list(map(on_the_wire, seen)) for seen in frames]


async def test_others_get_the_same_bytes_for_a_true_claim_and_a_false_one_however_it_was_sent(bench):
    first, *rest = [await received(bench, true, batched) for true in (True, False) for batched in (True, False)]
    assert rest == [first] * 3


@pytest.mark.parametrize("count", [1, 4])
async def test_a_bots_throw_is_one_pause_and_one_commit_however_many_cards_it_has(bench, monkeypatch, count):
    async def think(view, level):
        return view["legal"][0] if len(view["put"]) < count else view["legal"][-1]

    bench.think = think
    table, (ayse,) = await bench.seat("blof", 1, seats=3)
    save, saved = bench.store.save, []

    async def counting_save(row, match, moves, *more):
        saved.append(len(moves))
        await save(row, match, moves, *more)

    monkeypatch.setattr(bench.store, "save", counting_save)
    await move(table, ayse, table.sitting.views[0]["legal"][0], "claim K")
    seen = await own_turn(table, ayse)
    assert seen["view"]["pile_size"] == 1 + 2 * count
    assert (bench.pauses, saved) == ([BOT_SECONDS] * 2, [2, count + 1, count + 1])


async def test_steps_that_everyone_sees_still_come_one_at_a_time(bench):
    table, (ayse,) = await bench.seat("tavla", 1)
    while not bench.pauses or table.sitting.match.turn != (0,):
        await move(table, ayse, (await own_turn(table, ayse))["view"]["legal"][0])
        await own_turn(table, ayse)
    assert len(bench.pauses) == sum(line.startswith("1 ") for line in await bench.log_of(table)) > 1
