"""The cube, and giving up out of turn, at a salon's table."""

import asyncio
import json

import pytest

from kahvehane import IllegalMove, Match, replay
from kahvehane.engine.fairness import Dealer, verify
from kahvehane.games.boards.tavla import MODERN
from kahvehane.salon.refusals import Conflict
from kahvehane.salon.table.ending import is_substantial
from tests.salon.test_clocks import clocked, time_is_held, timeouts  # noqa: F401 (a fixture)
from tests.salon.test_drafts import draft, played_by
from tests.salon.test_lobby import public
from tests.salon.test_table import move
from tests.support.databases import on_both

pytestmark = pytest.mark.anyio


def phase(sitting):
    return sitting.match.view(None)["phase"]


async def at_the_cube(bench, people=2, **options):
    """A table, who is to double or hold, and the other."""
    table, guests = await clocked(bench, "tavla", people, options={**MODERN.options, **options})
    await bench.play_out(table, guests, lambda sitting: phase(sitting) == "cube")
    (seat,) = table.sitting.match.turn
    return table, guests[seat], guests[1 - seat]


def spare(table, person):
    return table.sitting.snapshot(person).get("concession_ticket")


async def test_a_time_out_holds_where_the_stand_in_would_double_and_the_whole_turn_costs_one(bench):
    table, roller, _ = await at_the_cube(bench)
    seat = table.sitting.seat_of(roller)
    assert await bench.think(table.sitting.views[seat], "cirak") == "cube double"
    await bench.wait(10)
    assert [each.split()[0] for each in await played_by(bench, table, seat)][:2] == ["cube", "move"]
    assert (table.sitting.match.turn, phase(table.sitting), timeouts(table)[seat]) == ((1 - seat,), "cube", 1)


async def test_holding_wins_no_time_but_the_roll_after_a_take_has_a_clock_of_its_own(bench):
    table, roller, other = await at_the_cube(bench)
    before = table.sitting.clocks
    await bench.wait(4)
    await move(table, roller, "cube hold")
    assert table.sitting.clocks == before
    await bench.play_out(table, [roller], lambda sitting: phase(sitting) == "cube")
    await move(table, other, "cube double")
    await bench.wait(4)
    await move(table, roller, "cube take")
    assert [(seat, clock.deadline) for seat, clock in table.sitting.clocks] == [(table.sitting.seat_of(other), 18)]


async def test_an_offer_out_of_turn_sets_aside_the_rollers_ticket_draft_and_clock(bench):
    table, roller, other = await at_the_cube(bench)
    await move(table, roller, "cube hold")
    seen = table.sitting.snapshot(roller)
    steps = seen["view"]["legal"][:1]
    await draft(table, roller, steps)
    await bench.wait(9)
    with table.watch(other) as feed:
        waiting = json.loads(await feed.next())
    assert (waiting["ticket"], len(waiting["view"]["concessions"])) == (None, 3)
    await table.move(other, waiting["concession_ticket"], ["concede oyun"])
    with pytest.raises(Conflict, match="ticket"):
        await table.move(roller, seen["ticket"], steps)
    await bench.wait(9)
    assert (table.sitting.snapshot(roller)["view"]["legal"], timeouts(table)) == (["accept", "decline"], [0, 0])
    assert (spare(table, roller), spare(table, other), table.sitting.table.drafts) == (None, None, ())
    await move(table, roller, "decline")
    assert table.sitting.snapshot(roller)["staging"] == seen["staging"]
    assert table.sitting.snapshot(other)["view"]["concessions"] == ["concede katmerli"]


async def test_a_concession_outlasts_the_rivals_move_takes_no_other_and_is_made_once(bench):
    table, roller, other = await at_the_cube(bench)
    ticket = spare(table, other)
    await move(table, roller, "cube hold")
    await bench.play_out(table, [roller], lambda sitting: phase(sitting) == "cube")
    for moves in (["cube double"], ["concede oyun", "concede mars"]):
        with pytest.raises(IllegalMove):
            await table.move(other, ticket, moves)
    assert [await table.move(other, ticket, ["concede katmerli"]) for _ in range(2)] == [True, False]
    assert sorted(table.sitting.match.scores) == [0, 3]


async def test_when_both_give_up_at_once_the_later_does_not_lose_the_next_game(bench):
    table, *people = await at_the_cube(bench)
    sent = [table.move(person, spare(table, person), ["concede katmerli"]) for person in people]
    first, second = await asyncio.gather(*sent, return_exceptions=True)
    assert (first, type(second), sorted(table.sitting.match.scores)) == (True, Conflict, [0, 3])


async def test_a_concession_that_crosses_a_double_is_refused(bench):
    table, roller, other = await at_the_cube(bench)
    ticket = spare(table, other)
    await move(table, roller, "cube double")
    await move(table, other, "cube take")
    with pytest.raises(Conflict, match="ticket"):
        await table.move(other, ticket, ["concede katmerli"])


async def test_a_bot_that_is_thinking_drops_its_move_and_answers_the_offer(bench):
    table, (person,) = await clocked(bench, "tavla", 1, options=MODERN.options, pace="normal", clock=None)
    while table.sitting.match.turn == (0,):
        await move(table, person, table.sitting.match.legal(0)[-1])
    await bench.wait(0.5)
    await table.move(person, spare(table, person), ["concede mars"])
    await bench.wait(0.5)
    assert await played_by(bench, table, 1) == []
    await bench.wait(0.5)
    assert (await played_by(bench, table, 1), table.sitting.match.scores) == (["accept"], (0, 2))


@on_both
async def test_a_match_given_up_out_of_turn_is_packed_replayed_and_verified(bench):
    table, roller, other = await at_the_cube(bench, target=3)
    await table.move(other, spare(table, other), ["concede oyun"])
    await bench.restart()
    table = await bench.tables.find(code := table.sitting.table.code)
    await move(table, roller, "decline")
    await table.move(other, ticket := spare(table, other), ["concede katmerli"])
    assert not await table.move(other, ticket, ["concede katmerli"])
    record = await bench.archive.record(code, None)
    assert replay(record).winners == (table.sitting.seat_of(roller),)
    dealer = Dealer(record["secret"], record["values"])
    assert verify(Match("tavla", 2, record["options"], manual_chance=True), record["moves"], dealer)
    last = json.loads(await bench.archive.replay(code, None, 1, 0, True, None))["frames"][-1]
    assert (last["by"]["person"], last["by"]["role"]) == (other.id, "player")


async def test_a_double_dropped_at_once_is_no_whole_deal_for_the_ratings(bench):
    table, people = await public(bench, "tavla", 2, options={**MODERN.options, "target": 2})
    await bench.play_out(table, people, lambda sitting: phase(sitting) == "doubled")
    (loser,) = table.sitting.match.turn
    await move(table, people[loser], "cube drop")
    assert not is_substantial(table.sitting)


async def test_a_match_file_calls_a_bot_by_its_name_and_a_seat_by_whoever_had_it_first(bench):
    table, (ayse,) = await bench.seat("tavla", 1, bots="cirak")
    await bench.lobby.leave(table, ayse)
    _, text = await bench.archive.match_file(table.sitting.table.code, None)
    assert f'[Player 1 "{ayse.nickname}"]\n; [Player 2 "Çırak"]' in text
