"""A replay and an export name who really made each move, and grow no faster than the match."""

import json
from dataclasses import replace
from itertools import groupby

import pytest
from msgspec import structs

from kahvehane import GAMES, Match
from kahvehane.salon.history.exports import exported
from kahvehane.salon.history.movers import movers_of
from kahvehane.salon.history.replays import replay_of
from kahvehane.store.rows import MoveRow
from tests.salon.test_table import move

pytestmark = pytest.mark.anyio


async def stored(bench, table):
    row, _ = await bench.store.match(table.sitting.table.code)
    return row, await bench.store.moves(row.id)


def succession(movers, seat):
    own = ((each["role"], each["name"], each["bot"]) for each in movers if each and each["seat"] == seat)
    return [key for key, _ in groupby(own)]


async def test_a_seat_passes_from_a_person_to_the_cirak_a_bot_and_a_substitute(bench):
    bench.held = True
    setup = {"options": {"deals": 2}, "public": True, "clock": 10, "pace": "instant", "bots": "kalfa"}
    table, (ayse, can) = await bench.seat("koz_maca", 2, **setup)

    async def until_turn_of(seat):
        await bench.play_out(
            table,
            [each for each in (ayse, can) if table.sitting.people.get(each.id) != seat],
            lambda sitting: sitting.ticket(seat),
        )

    for waits in (False, True, False):
        await until_turn_of(1)
        await (bench.wait(10) if waits else move(table, can, table.sitting.views[1]["legal"][0]))
    await bench.lobby.leave(table, can)
    await bench.lobby.sit(table, deniz := await bench.guest(), 1)
    await bench.play_out(table, [ayse, deniz])

    row, moves = await stored(bench, table)
    expected = [
        ("player", can.nickname, None),
        ("time_out", can.nickname, "cirak"),
        ("player", can.nickname, None),
        ("kept_chair", None, "kalfa"),
        ("substitute", deniz.nickname, None),
    ]
    replays = [json.loads(await bench.archive.replay(row.table_code, 1, deal, "own", True, can)) for deal in (1, 2)]
    movers = [frame["by"] for replay in replays for frame in replay["frames"]]
    assert (succession(movers, 1), succession(movers, 2)) == (expected, [("player", None, "kalfa")])
    assert replays[0]["seat"] == 1

    as_released = [structs.replace(each, bot=None, absent=None) for each in moves]
    expected[1] = ("time_out", can.nickname, None)
    assert succession(movers_of(row, as_released), 1) == expected

    export = exported(row, moves, nicknames=True)
    made_by = [None if index is None else export["movers"][index] for index in export["made_by"]]
    assert [each is None for each in made_by] == [line.startswith("chance") for line in export["moves"]]
    assert {"seat": 1, "role": "time_out", "kind": "cirak", "stand_in": False, "nickname": can.nickname} in made_by
    assert "Konuk" not in str(exported(row, moves, nicknames=False))


async def test_a_seat_says_so_while_the_cirak_stands_in_and_the_export_records_it(bench):
    bench.held, bench.compiling, asked = True, True, set()

    async def think(view, level):
        asked.add((bench.compiling, level))
        return view["legal"][0]

    bench.think = think
    table, (ayse,) = await bench.seat("koz_maca", 1, options={"deals": 1}, bots="usta", pace="instant")

    async def marked_after(moves):
        await bench.play_out(table, [ayse], lambda sitting: sitting.length > moves and sitting.ticket(0))
        return [chair["stand_in"] for chair in table.sitting.info["chairs"]]

    assert await marked_after(6) == [False, True, True, True]
    bench.compiling, ready_at = False, table.sitting.length
    assert await marked_after(20) == [False] * 4
    await bench.play_out(table, [ayse])
    assert asked == {(True, "cirak"), (False, "usta")}
    export = exported(*await stored(bench, table), nicknames=False)
    made_by = [(at < ready_at, export["movers"][each]) for at, each in enumerate(export["made_by"]) if each is not None]
    bots = {(early, each["kind"], each["stand_in"]) for early, each in made_by if each["seat"]}
    assert bots == {(True, "cirak", True), (False, "usta", False)}


@pytest.mark.parametrize("hands", [False, True])
async def test_blofs_replay_costs_the_same_for_each_move_however_long_and_leaves_out_nothing(bench, hands):
    table, _ = await bench.seat("blof", 4)
    costs = []
    for piles in (10, 100):
        match = Match("blof", options={"piles": piles}, seed=1)
        while not match.over:  # Each claim is of one card and is challenged, so nobody runs out.
            legal = match.legal(seat := match.turn[0])
            match.play(seat, min(legal, key=lambda each: not each.startswith(("challenge", "claim"))))
        row, lines = replace(table.sitting.row, options=match.options), match.record()["moves"]
        frames = replay_of(row, [MoveRow("", *each) for each in enumerate(lines, 1)], GAMES, 1, 2, hands)["frames"]
        finished = []
        for frame in frames:
            assert frame["kept"].get("finished", 0) == len(finished)
            finished += frame["view"]["finished"]
        assert len(finished) == piles
        assert frames[-1]["view"] | {"finished": finished} == match.view(2)
        costs.append(sum(len(json.dumps(frame["view"])) for frame in frames) / len(frames))
    assert costs[1] < 1.25 * costs[0]
