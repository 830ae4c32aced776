"""Nobody is counted, or dealt to bots, on terms that they have not agreed to."""

import pytest

from kahvehane.protocol.requests import Setup
from kahvehane.salon.lobby.presence import GONE_SECONDS
from kahvehane.salon.refusals import Conflict, Forbidden, Invalid
from kahvehane.salon.table import seating
from kahvehane.salon.table.policy import Plan, for_event, practice
from kahvehane.store.contests import ContestStore
from kahvehane.store.rows import Retry
from tests.salon.test_lobby import public, standing
from tests.support.databases import on_both

pytestmark = pytest.mark.anyio

SHORT = {"seats": 2, "options": {"target": 1}}


async def finished(bench, **setup):
    table, people = await public(bench, "pisti", 2, **SHORT, **setup)
    await bench.play_out(table, people)
    return table, people


def departures(table):
    return [(each["person"], each["reason"]) for each in table.sitting.info["departures"]]


@on_both
@pytest.mark.parametrize("restart", [False, True])
async def test_whoever_has_not_agreed_to_new_terms_is_stood_up_and_not_counted(bench, restart):
    table, (ayse, can) = await finished(bench)
    before = await standing(bench, can)
    await bench.lobby.change_game(table, ayse, Setup(game="pisti", public=True, clock=3, pace="instant", **SHORT))
    if restart:
        await bench.restart()
        table = await bench.tables.find(table.sitting.table.code)
    await bench.lobby.start(table, ayse)
    assert (table.sitting.row.counted, departures(table)) == (False, [(can.id, "not_agreed")])
    await bench.play_out(table, [ayse])
    assert await standing(bench, can) == before


async def test_sitting_down_again_agrees_to_the_terms_that_were_shown_and_no_others(bench):
    table, (ayse, can) = await public(bench, "tavla", 2, options={}, start=False)
    await bench.lobby.change_game(table, ayse, Setup(game="domino", seats=2, public=True))
    shown = table.sitting.info["terms"]
    await bench.lobby.change_game(table, ayse, Setup(game="domino", seats=2, public=True, clock=3))
    with pytest.raises(Conflict, match="changed"):
        await bench.lobby.sit(table, can, None, shown)
    await bench.lobby.sit(table, can, None, table.sitting.info["terms"])
    await bench.lobby.start(table, ayse)
    assert table.sitting.row.counted


async def test_friends_at_a_table_that_does_not_count_need_not_agree_again(bench):
    table, (ayse, can) = await finished(bench, public=False)
    await bench.lobby.change_game(table, ayse, Setup(game="tavla"))
    bench.time += GONE_SECONDS
    await bench.lobby.start(table, ayse)
    assert list(table.sitting.people) == [ayse.id, can.id]


async def test_someone_who_sat_down_and_went_away_is_not_dealt_into_a_counted_match(bench):
    table, (ayse, can) = await public(bench, "tavla", 2, options={}, start=False)
    bench.time += GONE_SECONDS
    await bench.lobby.start(table, ayse)
    assert (table.sitting.row.counted, departures(table)) == (False, [(can.id, "absent")])


async def test_the_wish_for_a_counted_rematch_lapses_when_its_maker_goes_away(bench):
    table, (ayse, can) = await finished(bench)
    await bench.lobby.ask_rematch(table, can)
    bench.time += GONE_SECONDS
    await bench.lobby.ask_rematch(table, ayse)
    assert (table.sitting.row.number, [chair.wants_rematch for chair in table.sitting.company]) == (1, [True, False])


async def test_a_private_table_never_becomes_public(bench):
    table, (ayse, _) = await finished(bench, public=False)
    with pytest.raises(Forbidden, match="never becomes public"):
        await bench.lobby.change_game(table, ayse, Setup(game="tavla", public=True))


async def test_a_match_with_no_clock_is_never_counted(bench):
    table, (ayse, _) = await finished(bench, clock=None)
    assert (table.sitting.row.counted, await standing(bench, ayse)) == (False, None)
    with pytest.raises(Invalid, match="needs a clock"):
        await bench.lobby.open(ayse, Setup(game="tavla", counted=True, clock=None))


async def test_friends_may_count_a_private_table_which_stays_unlisted(bench):
    table, people = await public(bench, "pisti", 2, public=False, counted=True, **SHORT)
    assert (table.sitting.info["clock"], bench.lobby.listings()) == (15, [])
    await bench.play_out(table, people)
    assert [(await standing(bench, person))["matches"] for person in people] == [1, 1]


async def test_a_rematch_becomes_a_bot_game_only_if_it_is_asked_for_after_the_friend_has_left(bench):
    table, (ayse, can) = await finished(bench, public=False)
    with_can = table.sitting.info["terms"]
    await bench.lobby.ask_rematch(table, ayse, with_can)
    await bench.lobby.leave(table, can)
    assert (table.sitting.row.number, table.sitting.chair(0).wants_rematch) == (1, False)
    with pytest.raises(Conflict, match="changed"):
        await bench.lobby.ask_rematch(table, ayse, with_can)
    await bench.lobby.ask_rematch(table, ayse, table.sitting.info["terms"])
    assert (table.sitting.row.number, table.sitting.chair(1).bot) == (2, "kalfa")


async def test_a_rematch_need_not_wait_for_someone_who_has_gone_without_a_word_even_the_owner(bench):
    table, (_, can) = await finished(bench, public=False)
    await bench.lobby.ask_rematch(table, can)
    with pytest.raises(Conflict, match="still in the salon"):
        await bench.lobby.dismiss_absentees(table, can)
    bench.time += GONE_SECONDS
    with pytest.raises(Forbidden, match="no seat"):
        await bench.lobby.dismiss_absentees(table, await bench.guest())
    await bench.lobby.dismiss_absentees(table, can)
    assert (table.sitting.row.number, table.sitting.owner_seat) == (1, 1)
    await bench.lobby.ask_rematch(table, can)
    assert (table.sitting.row.number, table.sitting.chair(0).bot) == (2, "kalfa")
    with pytest.raises(Conflict, match="not over"):
        await bench.lobby.dismiss_absentees(table, can)


@on_both
@pytest.mark.parametrize("asleep", [False, True])
async def test_someone_banned_leaves_a_finished_table_too(bench, asleep):
    table, (ayse, can) = await finished(bench)
    await bench.lobby.ask_rematch(table, can)
    if asleep:
        await bench.restart()
    await bench.people.store.change(can.id, banned=True)
    await bench.lobby.show_out(can)
    table = await bench.tables.find(table.sitting.table.code)
    assert [(chair.gone, chair.wants_rematch) for chair in table.sitting.row.chairs] == [(False, False), (True, False)]
    await bench.lobby.ask_rematch(table, ayse)
    assert (list(table.sitting.people), table.sitting.row.counted) == ([ayse.id], False)


async def test_a_ban_that_no_table_heard_of_still_keeps_its_person_out_of_the_next_match(bench):
    table, (ayse, can) = await finished(bench)
    await bench.lobby.ask_rematch(table, can)
    await bench.people.store.change(can.id, banned=True)
    await bench.lobby.ask_rematch(table, ayse)
    assert list(table.sitting.people) == [ayse.id]


async def test_a_rename_reaches_the_next_match(bench):
    table, people = await finished(bench)
    await bench.people.rename(people[1], "Yeni Ad")
    for person in people:
        await bench.lobby.ask_rematch(table, person)
    assert (table.sitting.row.number, table.sitting.chair(1).name) == (2, "Yeni Ad")


async def test_someone_removed_can_see_why_until_they_sit_again(bench):
    table, (ayse, can) = await public(bench, people=2, start=False)
    await table.do(lambda sitting: seating.vacate(sitting, ayse, 1))
    assert (departures(table), await bench.store.unfinished(can.id)) == ([(can.id, "removed")], [])
    await bench.lobby.sit(table, can, None)
    assert departures(table) == []


async def test_an_events_table_has_reserved_chairs_no_owner_no_rematch_and_may_be_sealed(bench):
    organiser, ayse, can = [await bench.guest() for _ in range(3)]
    plan = Plan.of(Setup(game="pisti", **SHORT), bench.tables.games)
    policy = for_event("cup", [can.id, ayse.id], counts=False, sealed=True)
    table = await bench.tables.open(organiser, Plan(plan.match, plan.terms, policy))
    for person, seat in ((organiser, None), (ayse, 0)):
        with pytest.raises(Forbidden, match="reserved"):
            await bench.lobby.sit(table, person, seat)
    for person in (ayse, can):
        await bench.lobby.sit(table, person, None)
        with pytest.raises(Forbidden, match="owner"):
            await bench.lobby.start(table, person)
    await bench.wait(0)
    contests = ContestStore(bench.store._database)
    assert [await contests.is_playing(each.id, "", table.sitting.row.game) for each in (ayse, organiser)] == [
        True,
        False,
    ]
    with pytest.raises(Forbidden, match="withheld"):
        await bench.tables.find_for(table.sitting.table.code, organiser)
    await bench.play_out(table, [ayse, can])
    assert not await contests.is_playing(ayse.id, "", table.sitting.row.game)
    assert (await bench.archive.profile(ayse, own=False))["matches"] == []
    assert (table.sitting.people, table.sitting.info["fairness"]["secret"]) == ({can.id: 0, ayse.id: 1}, None)
    with pytest.raises(Forbidden, match="withheld"):
        await bench.tables.finished(table.sitting.table.code, None)
    with pytest.raises(Forbidden, match="one match"):
        await bench.lobby.ask_rematch(table, ayse)


async def test_a_practice_table_seats_its_one_player_and_keeps_its_game(bench):
    ayse, plan = await bench.guest(), Plan.of(Setup(game="tavla"), bench.tables.games)
    table = await bench.tables.open(
        ayse, Plan(plan.match, plan.terms, practice([None, ayse.id], Retry("code", 1, 1, anew=False)))
    )
    with pytest.raises(Forbidden, match="one match"):
        await bench.lobby.change_game(table, ayse, Setup(game="pisti"))
    assert table.sitting.people == {ayse.id: 1}
