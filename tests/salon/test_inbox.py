"""What a person hears on a page that is not their table."""

import pytest

from kahvehane.protocol.requests import Seek
from kahvehane.salon.lobby.registry import ACTIVE_SECONDS
from kahvehane.salon.lobby.social import LOST_SECONDS
from kahvehane.salon.table import seating
from kahvehane.salon.table.leaving import MOST_TIMEOUTS
from tests.cluster.test_nodes import pair  # noqa: F401
from tests.support.databases import on_both, on_postgres
from tests.support.pages import page_of

pytestmark = pytest.mark.anyio


def in_turn(table, people):
    """Whose turn it is, and then the others."""
    return sorted(people, key=lambda person: not table.sitting.snapshot(person)["ticket"])


async def end_turn(table, person):
    while (seen := table.sitting.snapshot(person))["ticket"]:
        await table.move(person, seen["ticket"], seen["view"]["legal"][:1])


async def test_my_turn_and_my_clock_reach_another_page_and_no_card_does(bench):
    bench.held = True
    table, people = await bench.seat("pisti", 2, seats=2, clock=30)
    first, second = in_turn(table, people)
    async with page_of(bench, second) as page:
        (own,) = await page.shows("tables")
        assert (own["ticket"], own["clock"]) == (None, None)
        await end_turn(table, first)
        (own,) = await page.shows("tables", lambda tables: tables[0]["ticket"])
    seen = table.sitting.snapshot(second)
    assert (own["ticket"], own["clock"]) == (seen["ticket"], seen["table"]["clocks"][seen["seat"]])
    assert own["clock"]["seconds"] == 30
    assert not [card for card in seen["view"]["hand"] if repr(card) in repr(page.heard)]


async def test_the_table_in_sight_and_a_game_with_bots_alone_make_no_news(bench):
    table, people = await bench.seat("pisti", 2, seats=2)
    alone = await bench.lobby.open(people[0], Seek(game="tavla"))
    await bench.lobby.start(alone, people[0])
    async with page_of(bench, people[0], table=table.sitting.table.code) as page:
        await bench.play_out(table, people, until=lambda sitting: sitting.length > 8)
        assert page.heard == [{"type": "tables", "tables": [], "invitations": [], "lost": []}]
        page.turn_to(table=None)
        assert [own["table"]["game"] for own in await page.shows("tables")] == ["pisti"]
    await bench.wait(0)
    assert not table.in_use


async def test_a_newcomer_with_no_name_yet_is_told_who_is_here(bench):
    async with page_of(bench, await bench.guest()), page_of(bench, None, people=True) as page:
        assert (await page.hears("people"))["count"] == 1


async def test_a_search_stays_listed_while_i_browse_and_i_hear_it_fill_and_start(bench):
    bench.held = True
    ali = await bench.guest()
    async with page_of(bench, ali) as page:
        await bench.matchmaker.seek(ali, Seek(game="tavla", any_rules=True))
        await page.shows("tables")
        await bench.wait(2 * ACTIVE_SECONDS)
        await bench.matchmaker.drop_absent()
        assert [each["self_starting"] for each in bench.lobby.listings()] == [True]
        await bench.matchmaker.seek(await bench.guest(), Seek(game="tavla", any_rules=True))
        await page.shows("tables", lambda tables: tables[0]["table"]["starts_at"])
        await bench.wait(10)
        await page.shows("tables", lambda tables: tables[0]["table"]["started"])


@on_both
async def test_a_wish_for_a_rematch_reaches_an_open_page_and_one_that_opens_later(bench):
    table, (ali, veli) = await bench.seat("tavla", 2, options={"target": 1})
    await bench.play_out(table, [ali, veli])
    async with page_of(bench, veli) as page:
        await page.shows_no("tables")
        await bench.lobby.ask_rematch(table, ali)
        async with page_of(bench, veli) as later:
            for each in (page, later):
                (own,) = await each.shows("tables")
                assert own["over"]
                assert own["table"]["chairs"][0]["wants_rematch"]
        await bench.lobby.leave(table, veli)
        await page.shows_no("tables")


@on_both
async def test_someone_removed_is_told_until_they_sit_again_and_someone_who_got_up_is_not(bench):
    table, (ali, veli) = await bench.seat("pisti", 2, start=False)
    async with page_of(bench, veli, table=table.sitting.table.code) as page:
        await table.do(lambda sitting: seating.vacate(sitting, ali, 1))
        assert [(lost["game"], lost["reason"]) for lost in await page.shows("lost")] == [("pisti", "removed")]
        await bench.lobby.sit(table, veli, None)
        await page.shows_no("lost")
    await bench.lobby.leave(table, veli)
    async with page_of(bench, veli) as page:
        assert page.heard[-1]["lost"] == []


async def test_someone_put_off_while_their_phone_was_away_is_told_when_it_is_back(bench):
    bench.held = True
    table, (ali, veli) = await bench.seat("pisti", 2, seats=2, clock=10, pace="instant")
    for _ in range(3 * MOST_TIMEOUTS):
        await end_turn(table, ali)
        if veli.id in table.sitting.people:
            await bench.wait(10.5)
    async with page_of(bench, veli) as page:
        assert [lost["reason"] for lost in await page.shows("lost")] == ["put_off"]
        assert page.heard[-1]["tables"] == []
    bench.time += LOST_SECONDS + 1
    assert await bench.social.lost_chairs(veli.id) == []


@on_postgres
async def test_a_page_on_one_node_hears_of_what_happens_on_another(pair):  # noqa: F811
    here, there = pair
    table, (ali,) = await here.seat("pisti", 1, seats=2, start=False)
    veli = await there.guest()
    async with page_of(there, veli) as page:
        assert await here.presence.is_looking(veli.id)
        await here.social.invitations.invite(table.sitting, ali, veli.id)
        assert [each["inviter"] for each in await page.shows("invitations")] == [ali.nickname]
        await here.lobby.sit(table, veli, None)
        await here.lobby.start(table, ali)
        await end_turn(table, veli)
        await page.shows("tables", lambda tables: tables and tables[0]["table"]["started"] and not tables[0]["ticket"])
        await end_turn(table, ali)
        await page.shows("tables", lambda tables: tables[0]["ticket"])
        page.turn_to(visible=False)
        assert not await here.presence.is_looking(veli.id)
