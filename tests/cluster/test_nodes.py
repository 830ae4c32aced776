"""Two nodes in this process on one PostgreSQL, with their bus and their clocks in the test's hands."""

import asyncio
import random
import time
from collections import Counter
from contextlib import aclosing

import pytest
from sqlalchemy import update

from kahvehane.bus import Bus
from kahvehane.protocol.requests import Seek, Setup
from kahvehane.salon.cluster.node import LEASE_SECONDS, Node
from kahvehane.salon.lobby.listings import HEARD_SECONDS
from kahvehane.salon.refusals import Conflict
from kahvehane.store.failures import StoreUnavailable
from kahvehane.store.nodes import NodeStore
from kahvehane.store.schema import nodes
from tests.salon.test_table import move, shown, ticket
from tests.support.bench import Bench
from tests.support.databases import on_postgres

pytestmark = [pytest.mark.anyio, on_postgres]


class Wire(Bus):
    """One node's end. What comes to it is heard at once, or while it is `deaf` is left in `missed`."""

    def __init__(self):
        self.handlers, self.deaf, self.missed = {}, False, []

    def publish(self, subject, message):
        if self.other.deaf:
            self.other.missed.append((subject, message))
        else:
            self.other.hear(subject, message)

    def hear(self, subject, message):
        return self.handlers[subject](message) if subject in self.handlers else None

    def subscribe(self, subject, handler):
        self.handlers[subject] = handler

    def unsubscribe(self, subject):
        self.handlers.pop(subject, None)

    async def ask(self, subject):
        return self.other.hear(subject, b"")


@pytest.fixture
async def pair(engine):
    one, other = Wire(), Wire()
    one.other, other.other = other, one
    benches = Bench(engine, "a", one), Bench(engine, "b", other)
    for bench in benches:
        bench.held, bench.bus, bench.nodes = True, bench.context.bus, NodeStore(bench.database)
        bench.node = Node(bench.context, bench.nodes, bench.tables)
        await bench.nodes.beat(bench.context.node, bench.context.now)
    yield benches
    for bench in benches:
        await bench.close()


async def seat(pair, game, people, **setup):
    """The table as each node has it, and its people."""
    here, guests = await pair[0].seat(game, people, **setup)
    return here, await pair[1].tables.find(here.sitting.table.code), guests


async def all_shown(feed):
    return [await shown(feed) for _ in range(len(feed._backlog))]


async def fall_silent(bench):
    silence = {"beat_at": nodes.c.beat_at - LEASE_SECONDS}
    await bench.database.execute(update(nodes).where(nodes.c.id == bench.context.node).values(silence))


async def test_a_viewer_gets_the_same_frames_from_any_node_whichever_takes_each_command(pair):
    here, there, people = await seat(pair, "tavla", 2, start=False, clock=30)
    setup = Setup(game="koz_maca", options={"deals": 2}, clock=30)
    rng, frames = random.Random(0), []
    people += [await pair[0].guest() for _ in range(2)]
    with here.watch(people[1]) as near, there.watch(people[1]) as far:
        await pair[1].lobby.change_game(there, people[0], setup)
        for person in people[2:]:
            await pair[1].lobby.sit(there, person, None)
        await pair[0].lobby.start(here, people[0])
        while here.sitting.row.number == 1 or here.sitting.length < 3:
            bench, table = rng.choice(list(zip(pair, (here, there), strict=True)))
            if table.sitting.over:
                await bench.lobby.ask_rematch(table, rng.choice(people))
            else:
                (turn,) = table.sitting.match.turn
                await move(table, people[turn], rng.choice(table.sitting.views[turn]["legal"]))
            frames += (latest := await all_shown(near))
            assert await all_shown(far) == latest
    assert {frame["view"]["deals"] for frame in frames if frame["view"].get("phase") == "scored"} == {1, 2}


async def test_seats_that_move_at_once_on_two_nodes_each_move_once(pair):
    here, there, people = await seat(pair, "toy", 3)
    tickets = [ticket(here, person) for person in people]
    sent = [(table, person, each) for person, each in zip(people, tickets, strict=True) for table in (here, there)]
    fresh = await asyncio.gather(*(table.move(person, each, ["put", "claim"]) for table, person, each in sent))
    assert sum(fresh) == 3
    assert sorted(await pair[0].log_of(here)) == sorted(
        ["chance start", *(f"{seat} {verb}" for seat in range(3) for verb in ("put", "claim"))]
    )


async def test_a_node_that_has_missed_a_move_neither_shows_nor_refuses_by_its_old_copy(pair):
    here, there, people = await seat(pair, "koz_maca", 4)
    pair[1].bus.deaf = True
    await move(here, people[0], "bid 3")
    assert await there.move(people[1], ticket(here, people[1]), ["bid 4"])
    used = ticket(here, people[2])
    await move(here, people[2], "bid 5")
    assert (await pair[1].tables.find(here.sitting.table.code)).sitting.views[3]["bids"] == [3, 4, 5, None]
    assert await there.move(people[2], used, ["bid 5"]) is False
    with pytest.raises(Conflict):
        await there.move(people[2], used, ["bid 6"])


async def test_notices_that_come_out_of_order_are_shown_in_order(pair):
    here, there, people = await seat(pair, "koz_maca", 4)
    pair[1].bus.deaf = True
    for person in people:
        await move(here, person, "bid 3")
    with there.watch(None) as feed:
        for message in [*reversed(pair[1].bus.missed), *pair[1].bus.missed]:
            pair[1].bus.hear(*message)
        assert [frame["view"]["bids"].count(3) for frame in await all_shown(feed)] == [0, 1, 2, 3, 4]


async def test_with_no_bus_a_nodes_round_finds_what_it_has_missed(pair):
    here, there, people = await seat(pair, "koz_maca", 4)
    pair[1].bus.deaf = True
    await bench_play(pair[0], here, people, 70)
    await pair[1].node._check_tables()
    await pair[1].wait(0)
    assert there.sitting.snapshot(people[1]) == here.sitting.snapshot(people[1])
    await bench_play(pair[1], there, people, 130)
    assert here.sitting.snapshot(people[1]) == there.sitting.snapshot(people[1])


def bench_play(bench, table, people, length):
    return bench.play_out(table, people, lambda sitting: sitting.length >= length)


async def test_a_commit_whose_answer_is_lost_is_found_and_its_bots_go_on(pair, monkeypatch):
    table, (ayse,) = await pair[0].seat("koz_maca", 1, pace="instant")
    save, used = pair[0].store.save, ticket(table, ayse)

    async def save_unanswered(*change):
        await save(*change)
        raise StoreUnavailable

    with monkeypatch.context() as patch, pytest.raises(StoreUnavailable):  # noqa: PT012
        patch.setattr(pair[0].store, "save", save_unanswered)
        await table.move(ayse, used, ["bid 3"])
    await pair[0].node._check_tables()
    await pair[0].wait(0)
    assert table.sitting.views[0]["bids"] == [3, 0, 0, 0]
    assert await table.move(ayse, used, ["bid 3"]) is False


async def test_only_the_node_that_committed_last_runs_the_clocks(pair):
    here, there, people = await seat(pair, "koz_maca", 4, clock=10)
    await move(there, people[0], "bid 3")
    await pair[0].wait(60)
    assert here.sitting.length == 2
    await pair[1].wait(10)
    assert here.sitting.length == 3


async def test_a_silent_keeper_is_taken_over_with_whole_clocks_and_on_waking_writes_nothing(pair):
    here, there, _ = await seat(pair, "koz_maca", 4, clock=10)
    pair[0].bus.deaf, pair[1].time = True, 9
    await pair[1].node._take_over()
    assert there.sitting.table.keeper == "a"
    await fall_silent(pair[0])
    await pair[1].node._take_over()
    assert (there.sitting.table.keeper, there.sitting.info["clocks"][0]["deadline"]) == ("b", 19)

    taken = await pair[1].store.latest(here.sitting.table.code)
    await pair[0].wait(60)
    assert await pair[1].store.latest(here.sitting.table.code) == taken
    assert (here.sitting.table, here.in_use) == (taken.table, False)


async def test_a_table_that_no_node_has_in_memory_is_taken_over_too_and_an_idle_one_is_left_asleep(pair):
    busy, (ayse,) = await pair[0].seat("koz_maca", 1)
    await pair[0].seat("koz_maca", 1)
    await move(busy, ayse, "bid 3")
    await pair[0].node.leave()
    await pair[1].node._take_over()
    (adopted,) = pair[1].tables.awake()
    for _ in range(3):
        await pair[1].wait(1)
    assert (adopted.sitting.views[0]["bids"], adopted.sitting.table.keeper) == ([3, 0, 0, 0], None)


async def test_a_turn_in_which_the_database_was_away_costs_no_time_out(pair):
    table, _ = await pair[0].seat("koz_maca", 4, clock=10)
    pair[0].database.writer.failures += 1
    await pair[0].wait(10)
    assert (table.sitting.length, table.sitting.info["clocks"][0]["deadline"]) == (1, 20)
    await pair[0].wait(10)
    assert table.sitting.chair(0).timeouts == 1


async def test_matches_that_end_together_on_two_nodes_both_count(pair):
    people, tables = [await pair[0].guest() for _ in range(4)], []
    for bench in pair * 2:
        tables.append(
            table := await bench.lobby.open(people[0], Setup(game="koz_maca", options={"deals": 1}, public=True))
        )
        for person in people[1:]:
            await bench.lobby.sit(table, person, None)
        await bench.lobby.start(table, people[0])
        await bench_play(bench, table, people, 56)
    await asyncio.gather(*(pair[0].play_out(table, people) for table in tables))
    assert [(await pair[0].history.standings_of(person.id))[0]["matches"] for person in people] == [4] * 4


async def test_a_nickname_asked_for_on_two_nodes_at_once_is_given_once(pair):
    for number in range(5):
        asking = (bench.people.admit(f"Ayşe {number}", "phone") for bench in pair)
        outcomes = await asyncio.gather(*asking, return_exceptions=True)
        assert sorted(type(each).__name__ for each in outcomes) == ["Conflict", "Person"]


async def test_the_lobby_is_one_across_nodes_and_forgets_a_dead_nodes_tables(pair):
    setup = Seek(game="tavla", clock=None)
    first = await pair[0].matchmaker.seek(ayse := await pair[0].guest(), setup)
    assert pair[1].lobby.listings() == pair[0].lobby.listings() != []
    second = await pair[1].matchmaker.seek(can := await pair[1].guest(), setup)
    assert set(first.sitting.people) == {ayse.id, can.id}
    for person in (ayse, can):
        await pair[1].lobby.leave(second, person)
    assert pair[1].lobby.listings() == pair[0].lobby.listings() == []

    await pair[0].matchmaker.seek(ayse, setup)
    for shares, listed in ((True, 1), (False, 0)):
        pair[1].time += HEARD_SECONDS
        if shares:
            pair[0].tables.listed.share()
        assert len(pair[1].lobby.listings()) == listed


@pytest.mark.parametrize("deaf", [False, True])
async def test_seekers_on_two_nodes_in_the_same_instant_share_tables(pair, deaf):
    for bench in pair:
        bench.bus.deaf = deaf
    people = [await pair[0].guest() for _ in range(8)]
    asking = (bench.matchmaker.seek(person, Seek(game="okey")) for bench, person in zip(pair * 4, people, strict=True))
    assert sorted(Counter(table.sitting.table.code for table in await asyncio.gather(*asking)).values()) == [4, 4]


async def test_a_new_node_takes_the_time_from_the_living_ones_whatever_the_systems_clock_says(pair):
    for bench in pair:
        await bench.nodes.beat(bench.context.node, lambda: 1000.0)
    assert 1000 <= await pair[0].nodes.steady_time(60) < 1060
    assert await pair[0].nodes.steady_time(0) == pytest.approx(time.time(), abs=60)


async def test_talk_is_one_across_nodes_and_an_erased_person_leaves_it_everywhere(pair):
    here, there, (ayse, can) = await seat(pair, "tavla", 2)
    said = [await here.chat.say(here.sitting, ayse, "text", "selam")]
    said.append(await there.chat.say(there.sitting, can, "text", "hoş geldin"))
    for table in (here, there):
        async with aclosing(table.chat.lines()) as lines:
            assert [await anext(lines) for _ in said] == said
    await pair[0].erasure.erase(ayse)
    await asyncio.gather(*pair[1].context.tasks)
    for table in (here, there):
        assert (await table.chat.said_by(ayse.id), await table.chat.said_by(can.id)) == ([], ["hoş geldin"])


async def test_asking_the_usta_through_two_nodes_betrays_no_secret_step(pair):
    here, there, (ayse, *_) = await seat(pair, "blof", 3, seats=3)
    for table in (here, there):
        await move(table, ayse, (await table.hint(ayse, ticket(table, ayse)))["moves"][0])
    assert [[line["kind"] for line in table.chat._lines.values()] for table in (here, there)] == [["hint"]] * 2
