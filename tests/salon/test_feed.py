"""The short cuts on a move's way give just what the plain way would."""

import json
import random
from itertools import islice

import pytest
from pydantic_core import to_json

from kahvehane import GAMES, Match
from kahvehane.salon.views import SPECTATORS, Views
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
