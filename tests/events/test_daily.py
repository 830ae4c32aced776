"""Günün eli: opened once on each of Turkey's days, and its streak."""

import asyncio
from datetime import UTC, date, datetime, timedelta

import pytest
from sqlalchemy import select

from kahvehane.games.daily import DAILY_SETUPS
from kahvehane.protocol.events import NewEntry
from kahvehane.salon.events.daily import streak
from kahvehane.salon.refusals import Conflict
from kahvehane.store import schema
from tests.support.bench import Bench
from tests.support.databases import on_both
from tests.support.events import PISTI, Cup

pytestmark = pytest.mark.anyio

LATE_EVENING = datetime(2027, 3, 5, 20, 50, tzinfo=UTC).timestamp()


def test_a_streak_stands_until_a_whole_day_is_missed():
    today = date(2027, 3, 1)
    played = ([], [0], [1, 2], [0, 1, 3], [2, 3])
    assert [streak({today - timedelta(ago) for ago in days}, today) for days in played] == [0, 1, 2, 2, 0]


@on_both
async def test_nodes_and_restarts_open_each_once_and_the_day_turns_at_turkeys_midnight(bench, engine):
    other = Bench(engine)
    bench.date_shift = other.date_shift = LATE_EVENING
    try:
        await asyncio.gather(bench.events.daily.open_today(), other.events.daily.open_today())
    finally:
        await other.close()
    await bench.restart()
    before = await bench.events.daily.board(None)
    assert len(await bench.database.rows(select(schema.events))) == len(before["today"]) == len(DAILY_SETUPS)
    await bench.wait(600)
    await bench.events.conductor.conduct_all()
    after = await bench.events.daily.board(None)
    assert (before["day"], after["day"], before["closes_at"]) == ("2027-03-05", "2027-03-06", LATE_EVENING + 600)
    finished = await bench.database.rows(select(schema.events.c.code).where(schema.events.c.finished_at.is_not(None)))
    assert {row.code for row in finished} == {each["code"] for each in before["today"]}


@on_both
async def test_a_day_that_is_played_to_the_end_adds_to_the_streak_and_is_ranked_the_next_day(bench):
    bench.events.daily._setups = [PISTI]
    cup, bench.held, bench.date_shift = Cup(), True, LATE_EVENING
    cup.bench, cup.people, ayse, can = bench, [], await bench.guest(), await bench.guest()
    for day in (1, 2):
        cup.code = (await bench.events.daily.board(None))["today"][0]["code"]
        for person in (ayse, can):
            await bench.events.enter(cup.code, person, NewEntry())
        await bench.play_out(await cup.come(ayse), [ayse])
        await bench.lobby.leave(await cup.come(can), can)
        await cup.wait(0)
        boards = [await bench.events.daily.board(person) for person in (ayse, can)]
        assert [(each["streak"], len(each["today"][0]["deals"])) for each in boards] == [(day, 1), (0, 0)]
        assert boards[0]["today"][0]["standing"] is None
        await cup.wait(24 * 3600)
    (yesterday,) = (await bench.events.daily.board(ayse))["yesterday"]
    assert (yesterday["champions"], yesterday["standing"]["points"]) == ([ayse.nickname], 100)
    assert [(await bench.events.board(ayse))[each] for each in ("own", "public", "honours")] == [[]] * 3
    with pytest.raises(Conflict, match="over"):
        await cup.enter()
