"""Duplicate on the bench: the same deals and bots for all, what is sealed, and those who leave, lag or come late."""

import asyncio
import itertools
import random
from dataclasses import replace
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st
from msgspec import json
from sqlalchemy import select

from kahvehane import GAMES
from kahvehane.protocol.events import NewEntry, NewEvent, TypedResult
from kahvehane.salon.events import comparison, entries, rounds
from kahvehane.salon.events.formats import duplicate as duplicate_format
from kahvehane.salon.events.formats.duplicate import USUAL_SECONDS
from kahvehane.salon.events.model import Played, Result, Scorecard
from kahvehane.salon.refusals import Conflict, Forbidden, Invalid, NotFound
from kahvehane.store import schema
from kahvehane.store.packing import unpack_result
from kahvehane.store.secrecy import conceal, reseal
from kahvehane.store.tables import finished_matches
from tests.support.databases import on_both
from tests.support.events import PISTI, Cup

pytestmark = pytest.mark.anyio

BATAK = {"game": "koz_maca", "options": {"deals": 2}, "pace": "instant"}


@pytest.fixture(autouse=True)
def seeded_deals(monkeypatch):
    """A tied deal of Pişti would be followed by a second."""
    drawn = (f"{number:064x}" for number in itertools.count(1))
    monkeypatch.setattr(duplicate_format, "secrets", SimpleNamespace(token_hex=lambda _: next(drawn)))


async def duplicate(bench, count, setup=PISTI, **choices):
    cup = await Cup.open(bench, count, setup, "duplicate", **choices)
    await cup.start()
    return cup


async def play(cup, person, until=lambda sitting: sitting.over):
    await cup.bench.play_out(table := await cup.come(person), [person], until)
    await cup.wait(0)
    return table


async def standings(cup):
    return [(row["place"], row["points"], row["played"]) for row in (await cup.look())["standings"]]


def scored(*cards):
    """An event of two sides, in which each entrant has these leads, and has finished or not; or else never came."""
    event = rounds.new_event("abcdefgh", "nuri", NewEvent(name="K", setup=PISTI, format="duplicate"), GAMES, 0)
    for number in range(len(cards)):
        event = entries.entered(event, f"person {number}")
    event = entries.started(event)
    for pairing in list(event.pairings()):
        if card := cards[pairing.entries[0] - 1]:
            scorecard = Scorecard(pairing.entries, tuple((lead, 0) for lead in card[0]), whole=card[1])
            played = Played("table", pairing.entries, result := Result((0,), (1,), "played"), scorecard)
            event = event.with_pairing(pairing.but(result=result, played=(played,)))
    return [(row.place, row.points) for row in sorted(comparison.standings(event))]


def test_a_deal_is_worth_the_same_however_large_its_scores():
    assert scored(([1, 1, -90], True), ([0, 0, 90], True)) == [(1, 66.67), (2, 33.33)]
    assert scored(([5], True), ([5], True), ([4], True)) == [(1, 75), (1, 75), (3, 0)]


def test_an_unfinished_deal_is_lost_and_one_that_a_match_never_reached_is_not():
    assert scored(([1], False), ([0, -9], True)) == [(1, 50), (2, 50)]
    assert scored(([1], True), ([0, 9], True)) == [(1, 100), (2, 0)]


def test_nobody_gains_from_someone_who_never_came():
    assert scored(([1], True), ([-5], True), None) == [(1, 100), (2, 0), (3, 0)]
    assert scored(([1], True), None) == [(1, 50), (2, 0)]


@given(st.lists(st.lists(st.integers(-3, 3), min_size=3, max_size=3), min_size=2, max_size=30))
def test_among_those_who_played_all_the_mean_is_fifty(leads):
    percents = [percent for _, percent in scored(*((each, True) for each in leads))]
    assert sum(percents) / len(percents) == pytest.approx(50, abs=0.01)


@pytest.mark.parametrize("game", sorted(GAMES.keys() - {"dokuz_tas"}))
async def test_in_every_game_two_teams_hold_each_others_cards(bench, game):
    cup = await duplicate(bench, 2 * GAMES[game].usual_seats, {"game": game}, teams=True)
    await cup.come(*cup.people)
    codes = {(await cup.look(person))["table"] for person in cup.people}
    one, other = [(await bench.tables.find(code)) for code in codes]
    assert await bench.log_of(one) == await bench.log_of(other) != []
    for entry in (await cup.look())["entries"]:
        seats = [table.sitting.people.get(person) for table in (one, other) for person in entry["people"]]
        assert sorted(set(seats) - {None}) == list(range(GAMES[game].usual_seats))


@on_both
async def test_the_same_play_meets_the_same_deals_and_bots_through_a_compile_and_a_restart(bench):
    asked = []

    async def think(view, level, seed, effort):
        asked.append((level, effort))
        return random.Random(f"{seed} {view}").choice(view["legal"])

    bench.think_evenly = think
    cup = await duplicate(bench, 2, BATAK)
    first = await play(cup, cup.people[0])
    bench.compiling = True
    await play(cup, cup.people[1], lambda sitting: sitting.length > 9)
    await bench.restart()
    second = await play(cup, cup.people[1])
    assert await bench.log_of(first) == await bench.log_of(second)
    assert (await standings(cup), set(asked) - {("usta", 1)}) == ([(1, 50, 2)] * 2, {("kalfa", 1)})


@on_both
async def test_nothing_of_a_deal_is_shown_until_nobody_is_left_to_play_it(bench):
    cup = await duplicate(bench, 2)
    (early, late), host = cup.people, replace(await bench.guest(), host=True)
    code = (table := await play(cup, early)).sitting.table.code
    secret = table.sitting.row.secret

    async def exported():
        own = json.decode(b"".join([piece async for piece in await bench.exports.of(early)]))
        salons = await bench.database.read(lambda connection: list(finished_matches(connection, None)))
        return [len(each) for each in (own["records"], own["matches"], own["games"], salons)]

    shows = (
        *(lambda viewer=viewer: bench.tables.find_for(code, viewer) for viewer in (None, late, cup.organiser, host)),
        lambda: bench.archive.record(code, None),
        lambda: bench.archive.results(code, None),
        lambda: bench.archive.replay(code, None, 1, 0, False, early),
        lambda: bench.events.compare(cup.code, 1),
    )
    for show in shows:
        with pytest.raises(Forbidden, match="withheld"):
            await show()
    seen, log = await cup.look(), await bench.events.log(cup.code, None)
    told = json.encode([seen, log, await cup.look(early), table.sitting.snapshot(early)]).decode()
    assert (secret in told, code in str(seen), seen["standings"], await exported()) == (False, False, [], [0] * 4)
    assert not any(each["scores"] for each in (*seen["rounds"][0], *log))
    with pytest.raises(Forbidden, match="without help"):
        await (await cup.come(late)).hint(late, "")

    await play(cup, late)
    for show in shows:
        await show()
    shown = (await bench.tables.find(code)).sitting.info["fairness"]
    assert (shown["secret"], shown["commitment"], await exported()) == (secret, seen["commitment"], [1, 1, 1, 2])


async def test_whoever_has_played_sees_their_own_leads_beside_the_ustas_and_afterwards_all_do(bench):
    cup = await duplicate(bench, 2, BATAK)
    await play(cup, cup.people[0])
    assert (await cup.look(cup.people[1]))["deals"] is None
    assert [each["usta"] for each in (await cup.look(cup.people[0]))["deals"]] == [None, None]
    await asyncio.gather(*bench.events.ustas_runs.tasks)
    own = (await cup.look(cup.people[0]))["deals"]
    assert [each["usta"] for each in own] == [each["lead"] for each in own]  # The bench's usta plays as they do.
    await play(cup, cup.people[1])
    holdings = (await bench.events.compare(cup.code, 2))["holdings"]
    assert [(each["lead"], each["percent"]) for each in holdings] == [(own[1]["lead"], 50)] * 2 + [
        (own[1]["lead"], None)
    ]
    assert holdings[0]["cells"] == holdings[2]["cells"] != []
    with pytest.raises(NotFound):
        await bench.events.compare(cup.code, 3)


async def test_at_the_deadline_finished_deals_count_and_nobody_gets_a_second_look(bench):
    cup = await duplicate(bench, 4, BATAK, deadline=1000.0)
    leaver, closed, lagging, _ = cup.people
    tables = [await play(cup, each, lambda sitting: sitting.match.sheet.rows) for each in (leaver, closed, lagging)]
    await bench.lobby.leave(tables[0], leaver)
    await bench.lobby.close(tables[1])
    await bench.events.withdraw(cup.code, leaver, await cup.entry_of(leaver))
    await cup.wait(0)
    for person in (leaver, closed):
        await bench.events.enter(cup.code, person, NewEntry())
        assert (await cup.look(person))["table"] is None
    await play(cup, await cup.enter())
    assert not (await cup.look())["over"]
    await bench.wait(1000)
    with pytest.raises(Conflict, match="too far"):
        await cup.enter()
    await cup.wait(0)
    assert await standings(cup) == [(1, 75, 2), *[(2, 25, 1)] * 3, (5, 0, 0)]
    assert (await bench.tables.match(tables[2].sitting.table.code, None)).ending == "closed"


async def test_with_no_deadline_it_waits_a_week_unless_the_organiser_moves_that(bench):
    cup = await duplicate(bench, 2)
    await play(cup, cup.people[0])
    await cup.wait(USUAL_SECONDS - 60)
    await bench.events.set_deadline(cup.code, cup.organiser, bench.time + 600)
    await cup.wait(300)
    assert not (await cup.look())["over"]
    await bench.events.set_deadline(cup.code, cup.organiser, 0)
    await cup.wait(0)
    assert await standings(cup) == [(1, 50, 1), (2, 0, 0)]
    with pytest.raises(Conflict, match="over"):
        await bench.events.set_deadline(cup.code, cup.organiser, bench.time + 600)


async def test_two_tabs_get_one_table_and_someone_who_withdrew_unseen_may_return(bench):
    cup = await duplicate(bench, 2)
    ayse = await bench.guest()
    await asyncio.gather(*(bench.events.enter(cup.code, ayse, NewEntry()) for _ in range(2)))
    await bench.events.withdraw(cup.code, ayse, await cup.entry_of(ayse))
    await cup.wait(0)
    await bench.events.enter(cup.code, ayse, NewEntry())
    assert (await cup.come(ayse)).sitting.started
    assert len((await cup.look())["rounds"][0]) == 3


async def test_a_device_or_a_member_has_one_entry_and_what_a_duplicate_cannot_do_is_refused(bench):
    cup = await duplicate(bench, 2)
    nuri, code, (ayse, _) = cup.organiser, cup.code, cup.people
    await bench.database.execute(schema.devices.insert().values(person=ayse.id, device=ayse.device))
    for second in (await bench.guest(ayse.device), replace(await bench.guest(), maker=ayse.id)):
        with pytest.raises(Forbidden, match="one player"):
            await bench.events.enter(code, second, NewEntry())
    for refused in (
        bench.events.enter(code, nuri, NewEntry(names=["Ali"])),
        bench.events.substitute(code, nuri, 1, 0, None),
        bench.events.move(code, nuri, 1, real=True),
        bench.events.set_result(code, nuri, 1, TypedResult(scores=[5])),
    ):
        with pytest.raises(Conflict, match="duplicate"):
            await refused
    for change in (
        {"setup": {"game": "dokuz_tas"}},
        {"setup": PISTI | {"counted": True}},
        {"online": False},
        {"deadline": 1.0},
    ):
        with pytest.raises(Invalid):
            await bench.events.open(nuri, NewEvent(**{"name": "K", "setup": PISTI, "format": "duplicate"} | change))


async def test_a_teams_table_plays_on_without_a_leaver_whose_side_loses_it(bench):
    cup = await Cup.open(bench, 1, PISTI, "duplicate", teams=True)
    await cup.enter(invitation=(await cup.look(cup.people[0]))["invitation"])
    for _ in range(3):
        await cup.enter()
    await cup.start()
    assert [len(each["names"]) for each in (await cup.look())["entries"]] == [2, 2, 1]
    await cup.come(*cup.people)
    codes = {person: (await cup.look(person))["table"] for person in cup.people}
    with pytest.raises(Forbidden, match="withheld"):
        await bench.tables.find_for(codes[cup.people[0]], cup.people[1])
    await bench.lobby.leave(await bench.tables.find(codes[cup.people[0]]), cup.people[0])
    for code in set(codes.values()):
        await bench.play_out(await bench.tables.find(code), cup.people)
    await cup.wait(0)
    assert (await cup.look())["over"]
    holdings = (await bench.events.compare(cup.code, 1))["holdings"]
    held = {(each["entry"], each["side"]) for each in holdings}
    assert ((1, 0) in held, (2, 0) in held, (2, 1) in held, await cup.place_of(cup.people[2])) == (False, True, True, 1)


async def test_the_organiser_strikes_a_table_out_and_counts_it_again(bench):
    cup = await duplicate(bench, 2)
    for person in cup.people:
        await play(cup, person)
    pairing = (await cup.look())["rounds"][0][0]
    assert (await bench.events.preview(cup.code, cup.organiser, pairing["id"], None))["places"]
    await bench.events.set_result(cup.code, cup.organiser, pairing["id"], None)
    assert (await standings(cup), (await cup.look())["over"]) == ([(1, 50, 1), (2, 0, 0)], True)
    await bench.events.set_result(cup.code, cup.organiser, pairing["id"], TypedResult(scores=pairing["scores"]))
    assert (await standings(cup), (await cup.log())[-2:]) == ([(1, 50, 1)] * 2, ["voided", "corrected"])


@pytest.mark.parametrize("copy", [conceal, reseal])
async def test_a_restored_duplicate_ends_as_it_stood_and_the_hosts_copy_has_nothing_of_its_deals(bench, copy):
    cup, waiting = await duplicate(bench, 3), await Cup.open(bench, 2, PISTI, "duplicate")
    secret = (await play(cup, cup.people[0])).sitting.row.secret
    await cup.look(cup.people[0])
    await asyncio.gather(*bench.events.ustas_runs.tasks)
    await cup.come(cup.people[1])
    promised = (await waiting.look())["commitment"]
    await bench.database.write(copy)
    stored = str([list(map(tuple, await bench.database.rows(select(each)))) for each in schema.metadata.sorted_tables])
    results = [unpack_result(row.result) for row in await bench.database.rows(select(schema.matches))]
    itemised = any(each["sheet"]["rows"] for each in results if each and "sheet" in each)
    assert [secret in stored, '"usta":{' in stored, "chance deal" in stored, itemised] == [copy is reseal] * 4
    await bench.restart()
    await cup.wait(0)
    assert (await standings(cup))[0] == (1, 100, 1)
    assert (await bench.events.compare(cup.code, 1))["deals"] == 1
    assert (await waiting.look())["commitment"] != promised
