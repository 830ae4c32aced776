"""Reviews, by an usta who likes the last legal move and whose appraisals the tests dictate."""

import asyncio
import json
from dataclasses import replace

import pytest

from kahvehane import replay
from kahvehane.salon.coach import reviews
from kahvehane.salon.coach.reviews import Reviews
from kahvehane.salon.history.replays import record_of, replay_of
from kahvehane.store.reviews import ReviewKey, ReviewStore
from tests.salon.test_coach import refused
from tests.salon.test_table import move
from tests.support.databases import on_both
from tests.support.usta import usta

pytestmark = pytest.mark.anyio


def desk(bench, judge=None):
    return Reviews(judge or usta(), ReviewStore(bench.database), bench.tables.games, bench.context.now)


async def played(bench, game="pisti", people=2, **setup):
    table, guests = await bench.seat(game, people, **{"seats": 2, "options": {"target": 1}, **setup})
    await bench.play_out(table, guests)
    return await bench.tables.finished(table.sitting.table.code, None), guests


async def complete(desk, match, person):
    while (review := await desk.of(*match, person))["done"] < review["total"]:  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    return review


async def test_each_choice_is_judged_from_the_view_that_the_person_had_and_names_its_frame(bench):
    (row, lines), (_, can) = await played(bench)
    seen = []
    review = await complete(desk(bench, usta(lambda view: seen.append(view) or 5)), (row, lines), can)
    assert review["total"] == sum(line.startswith("1 ") for line in lines)
    assert len(review["decisions"]) == review["total"] * 3 // 4
    for decision in review["decisions"]:
        view = replay(record_of(row, lines[: decision["number"] - 1])).view(1)
        assert view in seen
        assert (decision["played"], decision["usta"], decision["cost"]) == (view["legal"][:1], view["legal"][-1:], 5)
    frames = replay_of(row, await bench.store.moves(row.id), bench.tables.games, 1, 1, open_hands=False)["frames"]
    first = review["decisions"][0]
    frame = [frame for frame in frames if frame["number"] < first["number"]][-1]
    assert (first["deal"], first["seat"], frame["view"]["hand"]) == (1, 1, seen[0]["hand"])


async def test_moves_made_by_a_time_out_or_a_stand_in_are_not_the_persons(bench):
    bench.held = True
    table, (ayse, can) = await bench.seat("pisti", 2, seats=2, clock=10, pace="instant", options={"target": 1})
    await bench.wait(10)
    await move(table, can, table.sitting.views[1]["legal"][0])
    await move(table, ayse, own := table.sitting.views[0]["legal"][0])
    await bench.lobby.leave(table, ayse)
    await bench.play_out(table, [can])
    match = await bench.tables.finished(table.sitting.table.code, None)
    review = await complete(desk(bench), match, ayse)
    assert (review["total"], [(each["number"], each["played"]) for each in review["decisions"]]) == (1, [(4, [own])])
    assert await refused(desk(bench).of(*match, await bench.guest())) == "not_played"


async def test_a_position_that_the_usta_fails_at_is_counted_and_the_rest_are_judged(bench):
    match, (ayse, _) = await played(bench)
    review = await complete(desk(bench, usta(lambda view: 5 / (len(view["hand"]) - 2))), match, ayse)
    assert 2 * review["failed"] == len(review["decisions"]) == review["total"] // 2


async def test_reviews_under_way_are_bounded_for_one_person_and_for_all(bench, monkeypatch):
    monkeypatch.setattr(reviews, "MOST_FOR_ONE", 1)
    monkeypatch.setattr(reviews, "MOST_UNDER_WAY", 2)
    table, (ayse, can, deniz) = await bench.seat("toy", 3)
    matches = []
    for _ in range(2):
        await bench.play_out(table, (ayse, can, deniz))
        matches.append(await bench.tables.finished(table.sitting.table.code, None))
        for person in (ayse, can, deniz):
            await bench.lobby.ask_rematch(table, person)
    stuck = desk(bench, replace(usta(), choose=lambda *_: asyncio.Event().wait()))

    assert await stuck.of(*matches[0], ayse) == {"done": 0, "total": 2, "failed": 0, "decisions": []}
    assert await refused(stuck.of(*matches[1], ayse)) == "too_many_reviews"
    await stuck.of(*matches[0], can)
    assert await refused(stuck.of(*matches[0], deniz)) == "too_many_reviews"
    bench.time += reviews.IDLE_SECONDS + 1
    await stuck.of(*matches[0], ayse)
    await stuck.of(*matches[0], deniz)
    assert await refused(stuck.of(*matches[0], can)) == "too_many_reviews"
    await stuck.close()


def stalling(seen, after):
    """An usta who judges so many decisions, and then never answers."""

    async def choose(view, seed):
        seen.append(view)
        return view["legal"][-1] if len(seen) <= after else await asyncio.Event().wait()

    return replace(usta(), choose=choose)


async def until(condition):
    while not await condition():  # noqa: ASYNC110
        await asyncio.sleep(0.001)


@on_both
@pytest.mark.parametrize("ending", ["stopped", "killed"])
async def test_a_review_is_made_once_across_nodes_and_restarts(bench, monkeypatch, ending):
    monkeypatch.setattr(reviews, "SAVING_SECONDS", 0.005)
    match, (ayse, _) = await played(bench)
    first_saw, second_saw = [], []
    first, second = desk(bench, stalling(first_saw, 3)), desk(bench, stalling(second_saw, 10**6))
    await first.of(*match, ayse)

    async def has_three():
        return len((await second.of(*match, ayse))["decisions"]) == 3

    await until(has_three)
    assert second_saw == []
    if ending == "stopped":
        await first.close()
    else:
        monkeypatch.setattr(first, "_now", lambda: 0)
        bench.time += reviews.LEASE_SECONDS
    review = await complete(second, match, ayse)
    await first.close()
    assert 3 + len(second_saw) == len({each["number"] for each in review["decisions"]}) == len(review["decisions"])
    assert await desk(bench, stalling([], 0)).of(*match, ayse) == review


async def test_a_review_is_exported_and_deleted_with_its_person(bench):
    match, (ayse, can) = await played(bench)
    review, kept = await complete(desk(bench), match, ayse), await complete(desk(bench), match, can)
    exported = json.loads(b"".join([part async for part in await bench.exports.of(ayse)]))
    assert exported["reviews"] == [{"game": "pisti", "code": match[0].table_code, "number": 1, **review}]
    await bench.erasure.erase(ayse)
    await desk(bench).of(*match, ayse)
    store = ReviewStore(bench.database)
    assert [await store.review(ReviewKey(match[0].id, each.id)) for each in (ayse, can)] == [None, kept]
