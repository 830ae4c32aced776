"""The short cuts on a move's way give just what the plain way would."""

import asyncio
import json
import random
from itertools import islice
from types import SimpleNamespace

import pytest
from pydantic_core import to_json
from websockets.frames import Frame, Opcode

from kahvehane import GAMES, Match
from kahvehane.salon.table.views import SPECTATORS, Views
from kahvehane.server.transport.direct import header_for
from tests.salon.test_table import move, shown
from tests.support.matches import random_play, tables
from tests.support.server import whole

pytestmark = pytest.mark.anyio


def plain(value):
    return json.loads(to_json(value))


@pytest.mark.parametrize(("game", "seats", "options"), list(tables()))
def test_shared_views_equal_whole_ones_and_a_version_rises_just_when_its_view_changes(game, seats, options):
    match = Match(game, seats, options, manual_chance=True)
    viewers, before = (*range(match.seats), SPECTATORS), Views(match.fork())
    seen = [before[viewer] for viewer in viewers]
    for _ in islice(random_play(match), 90):
        views = Views(match.fork())
        earlier, seen = seen, [views[viewer] for viewer in viewers]
        rises = views.versions_after(before, (0,) * len(viewers))
        assert list(rises) == [old != new for old, new in zip(earlier, seen, strict=True)]
        for viewer in viewers:
            past = {key: match.past(views.seat_for(viewer), 0) for key in filter(None, [GAMES[game].past])}
            assert json.loads(views.json(viewer)) | past == seen[viewer]
        before = views


@pytest.mark.parametrize(("game", "options"), [("blof", {"piles": 6}), ("koz_maca", {"deals": 2})])
async def test_a_feed_whole_or_lean_adds_up_to_the_snapshot_through_a_match_and_its_rematch(bench, game, options):
    bench.held = True
    table, people = await bench.seat(game, 4, options=options, clock=30)
    rng, pieced = random.Random(0), {}
    with table.watch(people[1]) as full, table.watch(people[1], lean=True) as lean:
        while table.sitting.row.number < 2 or table.sitting.length < 9:
            if table.sitting.over:
                for person in people:
                    await bench.lobby.ask_rematch(table, person)
            seat = table.sitting.match.turn[0]
            await move(table, people[seat], rng.choice(table.sitting.views[seat]["legal"]))
            while full._backlog:
                latest, pieced = await shown(full), whole(await shown(lean), pieced)
                assert pieced == latest
            assert latest == plain(table.sitting.snapshot(people[1]))


@pytest.mark.parametrize(("game", "options"), [("blof", {"piles": 40}), ("koz_maca", {"deals": 6})])
async def test_a_lean_feed_does_not_grow_with_the_match(bench, game, options):
    table, people = await bench.seat(game, 4, options=options)
    rng, sizes = random.Random(0), {True: [], False: []}
    with table.watch(None) as full, table.watch(None, lean=True) as lean:
        while not table.sitting.over:
            seat = table.sitting.match.turn[0]
            legal = table.sitting.views[seat]["legal"]
            await move(table, people[seat], "challenge" if "challenge" in legal else rng.choice(legal))
            while full._backlog:
                sizes[False].append(len(await full.next()))
                sizes[True].append(len(await lean.next()))
    third = len(sizes[True]) // 3
    growth = {is_lean: sum(each[-third:]) / sum(each[:third]) for is_lean, each in sizes.items()}
    assert growth[True] < 1.15 < growth[False]


async def test_frames_keep_their_order_when_an_outlet_chokes_and_clears(bench):
    table, people = await bench.seat("koz_maca", 4)
    sent, clear = [], asyncio.Event()
    outlet = SimpleNamespace(is_clear=clear.is_set, write=lambda text: sent.append(("direct", json.loads(text))))

    async def push(feed):
        while True:
            text = await feed.next()
            await clear.wait()
            sent.append(("queued", json.loads(text)))

    with table.watch(None, outlet=outlet) as feed:
        pushing = asyncio.create_task(push(feed))
        for person, change in zip(people, (clear.set, clear.clear, clear.clear, clear.set), strict=True):
            change()
            await move(table, person, "bid 3")
        pushing.cancel()
    assert [frame["view"]["bids"].count(3) for _, frame in sent] == [0, 1, 2, 3, 4]
    assert [way for way, _ in sent] == ["queued", "direct", "queued", "queued", "direct"]


async def test_an_outlet_that_fails_ends_its_own_feed_and_no_other(bench):
    table, (ayse, *_) = await bench.seat("koz_maca", 4)
    broken = SimpleNamespace(is_clear=lambda: True, write=lambda text: 1 / 0)
    with table.watch(None, outlet=broken) as failing, table.watch(None) as other:
        await failing.next()
        waiting = asyncio.create_task(failing.next())
        assert await move(table, ayse, "bid 3")
        assert [(await shown(other))["view"]["bids"][0] for _ in range(2)] == [None, 3]
        with pytest.raises(ZeroDivisionError):
            await waiting


@pytest.mark.parametrize("length", [0, 125, 126, 65_535, 65_536])
def test_a_frame_written_directly_is_the_one_that_the_library_would_write(length):
    assert header_for(length) + bytes(length) == Frame(Opcode.TEXT, bytes(length)).serialize(mask=False)
