"""Who may put a position or a match file to the usta, and how much at a time."""

import asyncio
from dataclasses import replace

import pytest

from kahvehane import Match
from kahvehane.matchfiles import write_match
from kahvehane.protocol.events import NewEntry
from kahvehane.protocol.requests import Position
from kahvehane.salon.coach import asking, file_reviews
from kahvehane.salon.coach.asking import Asker, Positions
from kahvehane.salon.coach.file_reviews import FileReviews
from kahvehane.store.contests import ContestStore
from tests.salon.test_coach import refused
from tests.support.matches import random_play
from tests.support.usta import usta

pytestmark = pytest.mark.anyio

HAND = Position(game="koz_maca", hand="AS KS QS 9S 4S AH 7H KD 8D 3D JC 6C 2C")
VISITOR = Asker(None, "", "a visitor")


def match_file(seed=1):
    *_, match = random_play(Match("tavla", options={"target": 1}, seed=seed))
    return write_match(match.record(), ["Ayşe", "Can"]).encode()


def desks(bench, judge=None):
    contests = ContestStore(bench.store._database)
    return Positions(judge or usta(), contests), FileReviews(judge or usta(), contests, bench.context.now)


def asker(person):
    return Asker(person.id, person.device, person.id)


async def test_a_counted_match_closes_both_doors_to_its_players_and_their_devices_until_it_ends(bench):
    (positions, files), file = desks(bench), match_file()
    _, (friend, _) = await bench.seat("pisti", 2, seats=2)
    bench.held = True
    table, (ayse, can) = await bench.seat("pisti", 2, seats=2, public=True, options={"target": 1})
    await bench.people.token_for(ayse)
    for closed in (asker(ayse), Asker(ayse.id, "", "a program"), Asker(None, ayse.device, "signed out")):
        assert await refused(positions.answer(HAND, closed)) == "in_contest"
        assert await refused(files.of(file, None, closed)) == "in_contest"
    for free in (VISITOR, asker(friend)):
        assert (await positions.answer(HAND, free))["moves"] == ["bid 13"]
    await bench.play_out(table, (ayse, can))
    assert (await positions.answer(HAND, asker(ayse)))["view"]["hand"] == HAND.hand.split()


async def test_an_unfinished_daily_deal_closes_only_its_own_games_positions(bench):
    (positions, files), file, ayse = desks(bench), match_file(), await bench.guest()
    tavla, bench.held = Position(game="modern_tavla", id="XGID=-b----E-C---eE---c-e----B-:0:0:1:31:0:0:0:7:10"), True
    bench.events.daily._setups = [{"game": "tavla"}]
    (today,) = (await bench.events.daily.board(None))["today"]
    await bench.events.enter(today["code"], ayse, NewEntry())
    await bench.events.show(today["code"], ayse)
    await bench.wait(0)
    assert await refused(positions.answer(tavla, asker(ayse))) == "in_contest"
    assert await refused(files.of(file, None, asker(ayse))) == "in_contest"
    assert (await positions.answer(HAND, asker(ayse)))["moves"] == ["bid 13"]


async def test_someone_who_is_knocked_out_and_goes_home_may_ask_while_the_others_play_on(bench):
    (positions, _), bench.held = desks(bench), True
    table, people = await bench.seat("otuzbir", 4, seats=4, public=True)

    def out(sitting):
        return [person for seat, person in enumerate(people) if sitting.match.is_out(seat)]

    await bench.play_out(table, people, out)
    await bench.lobby.leave(table, gone := out(table.sitting)[0])
    assert not table.sitting.over
    assert (await positions.answer(HAND, asker(gone)))["moves"] == ["bid 13"]


async def test_positions_at_a_time_are_bounded_for_one_caller_and_for_all(bench, monkeypatch):
    monkeypatch.setattr(asking, "MOST_AT_ONCE", 3)
    thinking = asyncio.Queue()

    async def choose(view, seed):
        thinking.put_nowait(seed)
        await asyncio.Event().wait()

    positions, _ = desks(bench, replace(usta(), choose=choose))
    waiting = []
    for source, next_one in (("a", None), ("a", "a"), ("b", "c")):
        waiting.append(asyncio.create_task(positions.answer(HAND, Asker(None, "", source))))
        await thinking.get()
        if next_one:
            assert await refused(positions.answer(HAND, Asker(None, "", next_one))) == "usta_busy"
    for task in waiting:
        task.cancel()


async def test_a_file_names_its_players_and_is_reviewed_for_one_of_them(bench):
    (_, files), file = desks(bench), match_file()
    assert (await files.of(file, None, VISITOR))["players"] == ["Ayşe", "Can"]
    while (review := await files.of(file, 1, VISITOR))["done"] < review["total"]:  # noqa: ASYNC110
        await asyncio.sleep(0.001)
    assert 0 < len(review["mistakes"]) <= review["decisions"] <= review["total"]
    for mistake in review["mistakes"]:
        assert (mistake["seat"], mistake["view"]["seat"]) == (1, 1)
        assert mistake["played"][0] in mistake["view"]["legal"]
    assert await refused(files.of(b"no match", 0, VISITOR)) == "bad_match_file"
    codes = [await refused(files.of(b"no match", 0, VISITOR)) for _ in range(file_reviews.READS_A_MINUTE)]
    assert codes[-1] == "too_many"
    assert await files.of(file, 1, VISITOR) == review


async def test_a_caller_has_one_file_under_way_whose_work_stops_when_nobody_asks_and_goes_on_when_asked_after(bench):
    gate = asyncio.Event()

    async def choose(view, seed):
        await gate.wait()
        return view["legal"][-1]

    (_, files), file = desks(bench, replace(usta(), choose=choose)), match_file()
    await files.of(file, 0, VISITOR)
    assert await refused(files.of(file, 1, VISITOR)) == "usta_busy"
    bench.time += file_reviews.IDLE_SECONDS
    gate.set()
    await asyncio.gather(*(entry.task for entry in files._entries.values() if entry.task))
    stopped = await files.of(file, 0, VISITOR)
    assert stopped["done"] < stopped["total"]
    await asyncio.sleep(0)
    assert (await files.of(file, 0, VISITOR))["done"] == stopped["total"]
    await files.close()
