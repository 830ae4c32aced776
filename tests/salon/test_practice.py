"""Bir daha dene: practice tables, by an usta who likes the last legal move."""

from dataclasses import replace

import pytest

from kahvehane import replay
from kahvehane.protocol.progress import NewRetry
from kahvehane.salon.coach.practice import Practice
from kahvehane.salon.table import policy
from kahvehane.store.reviews import ReviewStore
from kahvehane.store.tables import finished_matches
from tests.salon.test_coach import refused
from tests.salon.test_reviews import complete, desk, played
from tests.salon.test_table import move
from tests.support.databases import on_both
from tests.support.usta import usta

pytestmark = pytest.mark.anyio


async def here(game, work):
    return work()


@pytest.fixture
def practice(bench):
    return Practice(bench.context, bench.tables, bench.lobby, ReviewStore(bench.database), usta(), here)


def before(row, lines, number):
    return replay({**vars(row), "format": 1, "seats": 2, "manual_chance": True, "moves": lines[: number - 1]})


@pytest.mark.parametrize("game", ["pisti", "tavla"])
async def test_the_same_moves_with_the_cards_as_they_lay_make_the_same_match(bench, practice, game):
    options = {"target": 1 if game == "tavla" else 40}
    (row, lines), (ayse,) = await played(bench, game, people=1, options=options)
    table = await practice.open(ayse, row.table_code, NewRetry(number=6))
    await bench.play_out(table, [ayse])
    assert await bench.log_of(table) == lines


async def test_dealt_anew_only_what_the_seat_has_not_seen_changes_and_a_restart_keeps_it(bench, practice):
    (row, lines), (_, can) = await played(bench)
    table = await practice.open(can, row.table_code, NewRetry(number=5, anew=True))
    real, anew = before(row, lines, 5), table.sitting.match
    assert (anew.view(1), table.sitting.people) == (real.view(1), {can.id: 1})
    assert (await bench.log_of(table))[0] != lines[0]
    await bench.restart()
    again = await bench.tables.find(table.sitting.table.code)
    assert again.sitting.match.view(0) == anew.view(0)

    await bench.play_out(again, [can])
    record = await bench.archive.record(again.sitting.table.code, None)
    assert replay(record).over
    assert "secret" not in record, "its first deal does not follow from one"


async def test_a_second_try_is_told_its_cost_beside_the_first(bench, practice):
    match, (ayse, _) = await played(bench)
    mistake = (await complete(desk(bench), match, ayse))["decisions"][1]
    for choice, cost in ((0, 5), (-1, 0)):
        table = await practice.open(ayse, match[0].table_code, NewRetry(number=mistake["number"]))
        assert await practice.second_try(table, ayse) == {"decision": None, "before": None}
        await move(table, ayse, chosen := table.sitting.views[0]["legal"][choice])
        told = await practice.second_try(table, ayse)
        assert (told["decision"]["played"], told["decision"]["cost"], told["before"]) == ([chosen], cost, mistake)
    assert await refused(practice.second_try(table, await bench.guest())) == "not_seated"
    live, (player,) = await bench.seat("pisti", 1)
    assert await refused(practice.second_try(live, player)) == "not_practice"


@on_both
async def test_it_never_counts_and_a_new_one_takes_the_last_ones_place(bench, practice):
    (row, _), (ayse, _) = await played(bench, public=True)
    profile = await bench.archive.profile(ayse, own=True)
    left, table = [await practice.open(ayse, row.table_code, NewRetry(number=2)) for _ in range(2)]
    assert left.sitting.over
    assert [(each["practice"], each["public"]) for each in await bench.archive.unfinished(ayse)] == [(True, False)]
    await bench.play_out(table, [ayse])
    assert await bench.archive.profile(ayse, own=True) == profile
    exported = await bench.database.read(lambda connection: list(finished_matches(connection, None)))
    assert [each.id for each, _ in exported] == [row.id]


async def test_only_a_playable_moment_of_a_finished_match_that_is_not_sealed_is_retried(bench, practice):
    (row, lines), (ayse, can) = await played(bench)
    for moment, code in (
        (NewRetry(number=len(lines) + 1), "no_such_moment"),
        (NewRetry(number=10**6), "no_such_moment"),
        (NewRetry(number=2, seat=2), "no_such_seat"),
        (NewRetry(number=2, match=2), "unknown_match"),
    ):
        assert await refused(practice.open(ayse, row.table_code, moment)) == code
    live, _ = await bench.seat("pisti", 1)
    assert await refused(practice.open(ayse, live.sitting.table.code, NewRetry(number=2))) == "not_over"

    table, guests = await bench.seat("pisti", 2, seats=2, options={"target": 1})
    sealed = replace(policy.private(False), sealed=True)
    await table.do(lambda sitting: sitting.with_row(policy=sealed))
    await bench.play_out(table, guests)
    assert await refused(practice.open(guests[0], table.sitting.table.code, NewRetry(number=2))) == "sealed"
    assert (await bench.archive.progress(guests[0], "pisti"))["matches"] == []
    assert await bench.archive.unfinished(ayse) == await bench.archive.unfinished(can) == []
