"""A person's progress at a game, and a match's luck."""

import pytest

from kahvehane.salon.coach.luck import LuckMeter
from tests.salon.test_practice import here
from tests.salon.test_reviews import complete, desk, played
from tests.support.databases import on_both

pytestmark = pytest.mark.anyio


@on_both
async def test_progress_has_each_match_with_its_rating_and_review_and_the_record_against_a_friend(bench):
    table, (ayse, can) = await bench.seat("pisti", 2, seats=2, options={"target": 1}, counted=True)
    bench.held, ratings, winners = True, [], []
    for _ in range(3):
        bench.time += 1
        await bench.play_out(table, [ayse, can])
        winners.append(table.sitting.match.winners)
        ratings.append((await bench.archive.profile(ayse, own=True))["games"][0]["counted"]["rating"])
        for person in (ayse, can):
            bench.presence.seen(person.id)
            await bench.lobby.ask_rematch(table, person)
    review = await complete(desk(bench), await bench.tables.finished(table.sitting.table.code, 2), ayse)
    choices = len(review["decisions"])

    progress = await bench.archive.progress(ayse, "pisti")
    assert [each["rating"] for each in progress["matches"]] == ratings
    assert [(each["choices"], each["cost"]) for each in progress["matches"]] == [
        (None, 0),
        (choices, sum(each["cost"] for each in review["decisions"])),
        (None, 0),
    ]
    (friend,) = progress["people"]
    assert (friend["id"], friend["ahead"], friend["behind"]) == (can.id, winners.count((0,)), winners.count((1,)))
    assert progress["bots"] == (await bench.archive.progress(ayse, "tavla"))["matches"] == []
    assert {each["choices"] for each in (await bench.archive.progress(can, "pisti"))["matches"]} == {None}
    await bench.erasure.erase(can)
    assert (await bench.archive.progress(ayse, "pisti"))["people"] == []


async def test_a_partner_is_no_rival_and_a_level_of_bot_counts_once_a_match(bench):
    table, (ayse, can) = await bench.seat("esli_koz_maca", 2, start=False, options={"deals": 1}, bots="usta")
    await bench.lobby.sit(table, can, 2)
    await bench.lobby.start(table, ayse)
    await bench.play_out(table, [ayse, can])
    won, progress = int(0 in table.sitting.match.winners), await bench.archive.progress(ayse, "esli_koz_maca")
    assert progress["bots"] == [{"level": "usta", "played": 1, "won": won}]
    tally = {"ahead": 0, "level": 0, "behind": 0, "together": 1, "won_together": won}
    assert progress["people"] == [{"id": can.id, "nickname": can.nickname, **tally}]
    assert progress["matches"][0]["rating"] is None


async def test_a_matchs_luck_is_measured_once_for_all_and_only_where_it_can_be(bench):
    asked = []
    meter = LuckMeter(lambda *work: asked.append(work) or here(*work), bench.tables.games, effort=0.1)
    (row, lines), _ = await played(bench, "ihaleli", 1, seats=4, options={"deals": 2})
    sides, totals = (await meter.of(row, lines))["sides"], row.result["sheet"]["totals"]
    assert sides[0]["lead"] == pytest.approx(totals[0] - sum(totals[1:]) / 3, abs=0.01)
    assert sum(side["luck"] for side in sides) == pytest.approx(0, abs=0.05)
    assert (await meter.of(row, lines), len(asked)) == ({"sides": sides}, 2)
    assert await meter.of(*(await played(bench, "toy", 3, seats=3, options={}))[0]) == {"sides": []}
