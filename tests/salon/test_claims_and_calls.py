"""What a salon lets out of a claim in blöflü pişti, and that it never calls "tek" for a person."""

import logging
from contextlib import ExitStack

import pytest

from kahvehane import LEVELS, Bot
from kahvehane.bots.matching import pisti
from kahvehane.salon.table.scheduler import BOT_SECONDS
from kahvehane.salon.table.starting import begun
from kahvehane.store.rows import MoveRow
from tests.games.test_pis_yedili import down_to_two
from tests.games.test_pisti import lone_card
from tests.salon.test_blof_secrecy import on_the_wire
from tests.salon.test_table import move, shown, ticket
from tests.support.matches import play

pytestmark = pytest.mark.anyio


async def seated_at(bench, match, people, **setup):
    """A table at this match as it stands, with people in its first seats and bots in the rest."""
    bench.held = True
    table, guests = await bench.seat(match.game.id, people, False, seats=match.seats, options=match.options, **setup)
    stored = begun(table.sitting.with_table(secret="00" * 32, step=table.sitting.table.step + 1), 0)
    rows = [MoveRow(stored.row.id, *each) for each in enumerate(match.record()["moves"], 1)]
    await bench.store.save(stored.with_table(secret="11" * 32).table, stored.row, rows)
    await bench.restart()
    return await bench.tables.find(stored.table.code), guests


async def received(bench, card):
    """All that the claimant's partner, its rivals and a watcher get of a claim that is believed."""
    bench.think = bench.think_well
    table, people = await seated_at(bench, lone_card("7C", "7D TD", 4, partners=True), 4)
    with ExitStack() as stack:
        feeds = [stack.enter_context(table.watch(viewer)) for viewer in (people[0], people[1], people[3], None)]
        await move(table, people[2], f"claim {card}")
        hint = await table.hint(people[1], ticket(table, people[1]))
        await move(table, people[1], "believe")
        frames = [[on_the_wire(await shown(feed)) for _ in range(3)] for feed in feeds]
    assert all('"believed"' in seen[-1] for seen in frames)
    return frames, hint["moves"]


async def test_others_get_the_same_frames_hints_and_logs_for_a_true_claim_and_a_false_one(bench, caplog):
    caplog.set_level(logging.DEBUG, "kahvehane")
    assert await received(bench, "7D") == await received(bench, "TD")
    assert "claim" not in caplog.text


@pytest.mark.parametrize("card", ["7D", "TD"])
async def test_a_bots_claim_comes_after_the_steady_pause(bench, card):
    async def think(view, level):
        return f"claim {card}"

    bench.think = think
    table, _ = await seated_at(bench, lone_card("7C", "7D TD", 4), 2)
    await bench.wait(BOT_SECONDS - 0.01)
    assert table.sitting.match.turn == (2,)
    await bench.wait(0.01)
    assert table.sitting.match.turn == (1,)


@pytest.mark.parametrize("level", LEVELS)
def test_no_claim_or_answer_waits_for_a_search_which_could_outlast_that_pause(level, monkeypatch):
    searches, moves, search = [], set(), pisti.search
    monkeypatch.setattr(pisti, "search", lambda *asked: searches.append(asked) or search(*asked))
    for match in (lone_card("7C", "7D"), lone_card("7C", "8D"), play(lone_card("7C", "8D"), "claim 8D")):
        for seed in range(60):
            searches.clear()
            verb = Bot("pisti", level, seed, effort=0.001).choose(match.view(match.turn[0])).split()[0]
            assert verb == "play" or not searches
            moves.add(("7D" in match.view(0)["hand"], verb))
    assert moves == {(True, "claim"), (False, "claim"), (False, "play"), (False, "believe"), (False, "check")}


@pytest.mark.parametrize("last_two", ["5H 9H", "5H 5C"], ids=["forced", "chosen"])
async def test_a_time_out_never_calls_tek(bench, last_two):
    bench.think = bench.think_well
    table, _ = await seated_at(bench, down_to_two(last_two), 2, clock=10)
    await bench.wait(10)
    assert table.sitting.views[0]["silent"] == [0]
