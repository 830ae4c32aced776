"""A turn that has been begun, or fully moved, and not confirmed."""

import pytest

from kahvehane import IllegalMove
from kahvehane.salon.refusals import Conflict
from kahvehane.salon.table.drafts import with_draft
from tests.salon.test_clocks import clocked, time_is_held, timeouts  # noqa: F401 (a fixture)
from tests.support.databases import on_both

pytestmark = pytest.mark.anyio


async def about_to_move(bench):
    """A table of tavla, who is to move, and a full play that the stand-in would not make."""
    table, people = await clocked(bench, "tavla", 2)
    (seat,), moves, node = table.sitting.match.turn, [], 0
    while branches := table.sitting.match.staging(seat)[node]:
        moves, node = [*moves, branches[-1]["move"]], branches[-1]["node"]
    assert moves[0] != table.sitting.match.legal(seat)[0]
    return table, seat, people[seat], moves


async def draft(table, person, moves, ticket=None):
    ticket = ticket or table.sitting.ticket(table.sitting.seat_of(person))
    return await table.do(lambda sitting: with_draft(sitting, person, ticket, moves))


async def played_by(bench, table, seat):
    return [line[2:] for line in await bench.log_of(table) if line.startswith(f"{seat} ")]


@on_both
async def test_a_time_out_plays_the_draft_even_after_a_restart_and_still_counts(bench):
    table, seat, person, moves = await about_to_move(bench)
    await draft(table, person, moves)
    await bench.restart()
    table = await bench.tables.find(table.sitting.table.code)
    await bench.wait(10)
    assert await played_by(bench, table, seat) == moves
    assert (timeouts(table)[seat], table.sitting.info["drafting"]) == (1, [])


@pytest.mark.parametrize("kept", [0, 1])
async def test_the_stand_in_plays_what_has_been_taken_back(bench, kept):
    table, seat, person, moves = await about_to_move(bench)
    rest = table.sitting.match.fork()
    for move in moves[:kept]:
        rest.play(seat, move)
    for drafted in (moves, moves[:kept]):
        await draft(table, person, drafted)
    await bench.wait(10)
    played = await played_by(bench, table, seat)
    assert (played[: kept + 1], len(played)) == ([*moves[:kept], rest.legal(seat)[0]], len(moves))


async def test_others_are_told_once_that_a_turn_has_begun_and_nothing_of_its_moves(bench):
    table, seat, person, moves = await about_to_move(bench)
    with table.watch(None) as feed:
        await feed.next()
        for drafted in ([], moves, moves, []):
            await draft(table, person, drafted)
        assert f'"drafting":[{seat}]' in await feed.next()
        await table.move(person, table.sitting.ticket(seat), moves)
        assert '"drafting":[]' in await feed.next()


async def test_a_draft_is_refused_as_its_moves_would_be(bench):
    table, seat, person, moves = await about_to_move(bench)
    ticket = table.sitting.ticket(seat)
    for illegal in (["move 1 1"], [*moves, "pass"], ["concede mars"]):
        with pytest.raises(IllegalMove):
            await draft(table, person, illegal)
    await table.move(person, ticket, moves)
    with pytest.raises(Conflict, match="ticket"):
        await draft(table, person, [], ticket)
    assert not table.sitting.table.drafts
