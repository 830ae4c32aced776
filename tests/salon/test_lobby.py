"""Public tables: listing them, taking over a chair, leaving, and what a counted match is worth."""

from dataclasses import replace
from functools import partial

import pytest

from kahvehane.protocol.requests import Seek, Setup
from kahvehane.salon.history.ratings import rate_match
from kahvehane.salon.lobby.registry import ACTIVE_SECONDS
from kahvehane.salon.refusals import Conflict, Forbidden
from kahvehane.salon.table.leaving import BAR_SECONDS
from kahvehane.store.failures import StoreUnavailable
from tests.salon.test_table import shown
from tests.support.databases import on_both

pytestmark = [pytest.mark.anyio, on_both]


async def public(bench, game="koz_maca", people=4, **setup):
    bench.held = True
    return await bench.seat(game, people, **{"public": True, "pace": "instant", "options": {"deals": 1}, **setup})


async def standing(bench, person):
    return next(iter(await bench.history.standings_of(person.id)), None)


async def result(bench, person):
    return (await bench.history.matches_of(person.id, 1))[0]


async def test_the_lobby_lists_public_tables_that_somebody_is_at(bench):
    (listed, (ayse,)), _ = await public(bench, people=1, start=False), await bench.seat("pisti", 1, start=False)
    await public(bench, people=1, start=False)
    with listed.watch(ayse):
        bench.time += ACTIVE_SECONDS + 1
        assert [(each["code"], each["open_seats"]) for each in bench.lobby.listings()] == [
            (listed.sitting.table.code, [1, 2, 3])
        ]


async def test_the_list_is_worked_out_once_for_all_who_watch_it(bench, monkeypatch):
    board, looks = bench.tables.listed, []
    monkeypatch.setattr("kahvehane.salon.lobby.listings.WATCH_SECONDS", 0.01)
    monkeypatch.setattr(board, "_active", lambda lively=board._active: looks.append(1) or lively())
    watchers = [board.watch() for _ in range(20)]
    assert ([await anext(each) for each in watchers], len(looks)) == (["[]"] * 20, 1)
    table, _ = await public(bench, people=1, start=False)
    for each in watchers:
        assert table.sitting.table.code in await anext(each)
        await each.aclose()
    assert board._watching is None


async def test_one_device_never_holds_two_chairs_of_a_public_match(bench):
    table, (ayse,) = await public(bench, people=1, start=False)
    sibling = await bench.guest(ayse.device)
    with pytest.raises(Forbidden, match="one chair"):
        await bench.lobby.sit(table, sibling, None)
    private = await bench.lobby.open(ayse, Setup(game="tavla"))
    await bench.lobby.sit(private, sibling, None)
    with pytest.raises(Forbidden, match="one chair"):
        await bench.lobby.change_game(private, ayse, Setup(game="tavla", counted=True))


async def test_a_substitute_gets_a_bots_chair_and_its_view_only_from_the_next_deal(bench):
    table, (ayse,) = await public(bench, people=1, options={"deals": 2})
    can = await bench.guest()
    with table.watch(can) as feed:
        await bench.lobby.sit(table, can, 2)
        with pytest.raises(Conflict):
            await bench.lobby.sit(table, await bench.guest(), 2)
        await bench.play_out(table, [ayse], lambda sitting: sitting.match.sheet.rows)
        frames = [await shown(feed)]
        while frames[-1]["seat"] is None:
            frames.append(await shown(feed))
    assert not any(frame["view"]["hand"] for frame in frames[:-1])
    assert (frames[-1]["view"]["deals"], len(frames[-1]["view"]["hand"])) == (1, 13)
    assert frames[-1]["version"] > frames[-2]["version"]


async def test_nobody_takes_over_in_a_private_match(bench):
    table, _ = await public(bench, people=1, public=False)
    with pytest.raises(Conflict):
        await bench.lobby.sit(table, await bench.guest(), 2)


@pytest.mark.parametrize(("people", "is_public"), [(3, True), (4, False)])
async def test_a_match_with_a_bot_or_in_private_is_remembered_but_not_counted(bench, people, is_public):
    table, guests = await public(bench, people=people, public=is_public)
    await bench.lobby.leave(table, guests[1])
    await bench.play_out(table, guests)
    assert [await standing(bench, guest) for guest in guests] == [None] * people
    assert (await result(bench, guests[0]))["place"] == table.sitting.match.places[0]
    await bench.lobby.open(guests[1], Setup(game="pisti"))


async def test_sides_are_rated_together_and_only_once(bench):
    table, people = await public(bench, "pisti", options={"target": 1, "partners": True})
    await bench.play_out(table, people)
    sitting, rated = table.sitting, [await standing(bench, person) for person in people]
    if len(sitting.match.winners) == 2:
        assert [each["mu"] > 25 for each in rated] == [seat in sitting.match.winners for seat in range(4)]
    assert (rated[0]["mu"], rated[0]["matches"]) == (rated[2]["mu"], 1)
    with pytest.raises(StoreUnavailable):
        await bench.store.save(
            sitting.with_table(step=sitting.table.step + 1).table,
            sitting.row,
            rater=partial(rate_match, sitting.row, sitting.match.game.customs),
        )
    await bench.lobby.ask_rematch(table, people[0])
    assert [await standing(bench, person) for person in people] == rated


async def test_a_last_move_whose_rating_cannot_be_written_is_not_made(bench, monkeypatch):
    table, people = await public(bench)
    await bench.play_out(table, people, lambda sitting: sitting.length == 56)
    monkeypatch.setattr("kahvehane.salon.table.live.rate_match", lambda *_: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        await bench.play_out(table, people)
    row, lines = await bench.store.match(table.sitting.table.code)
    assert (row.finished_at, len(lines), table.sitting.over) == (None, 56, False)


async def test_leaving_a_counted_match_is_last_place_fifteen_points_and_a_bar_on_the_device(bench):
    table, people = await public(bench)
    leaver = people[1]
    await bench.lobby.leave(table, leaver)
    for person in (leaver, replace(leaver, device="another"), await bench.guest(leaver.device)):
        with pytest.raises(Forbidden, match="20 minutes"):
            await bench.matchmaker.seek(person, Seek(game="pisti"))
    bench.date_shift += BAR_SECONDS
    with pytest.raises(Forbidden, match="one chair"):
        await bench.lobby.sit(table, leaver, 1)
    await bench.play_out(table, people)
    left, outcome = await standing(bench, leaver), await result(bench, leaver)
    assert (left["points"], left["matches"], outcome["place"], outcome["won"], outcome["points"]) == (
        -15,
        1,
        4,
        False,
        -15,
    )
    assert left["mu"] < min([(await standing(bench, person))["mu"] for person in people if person != leaver])


async def test_a_table_that_the_host_closes_counts_for_nobody(bench):
    table, people = await public(bench)
    await bench.lobby.close(table)
    assert (table.sitting.over, table.sitting.snapshot(people[0])["ticket"], await standing(bench, people[0])) == (
        True,
        None,
        None,
    )
