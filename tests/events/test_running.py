"""Online events on the bench: who comes, who does not, who leaves, and what a crash or a second node can do."""

import asyncio
import random
from dataclasses import replace
from threading import current_thread

import pytest
from msgspec import json
from sqlalchemy import func, select

from kahvehane import GAMES
from kahvehane.protocol.events import NewEntry, TypedResult
from kahvehane.protocol.requests import Ruling
from kahvehane.salon.events.formats import swiss
from kahvehane.salon.events.pairing import swiss_pairs
from kahvehane.salon.refusals import Conflict, Forbidden, NotFound
from kahvehane.store import schema
from kahvehane.store.expiry import DAY, ExpiryStore
from kahvehane.store.failures import Overtaken, StoreUnavailable
from kahvehane.store.secrecy import conceal
from tests.salon.test_notifications import subscribe  # noqa: F401 (a fixture)
from tests.support.bench import Bench
from tests.support.databases import on_both, on_postgres
from tests.support.events import PISTI, Cup
from tests.support.oracles import ORACLES

pytestmark = pytest.mark.anyio

PAIRS = {**PISTI, "seats": 4, "options": {"target": 1, "partners": True}}
FOUR = {**PISTI, "seats": 4, "options": {"target": 1, "partners": False}}
COUNTED = {**PISTI, "counted": True}


async def count(bench, table):
    return (await bench.database.rows(select(func.count()).select_from(table)))[0][0]


@on_both
async def test_a_knockout_runs_itself_and_its_winner_is_honoured(bench):
    cup = await Cup.open(bench, 5)
    await cup.start()
    for _ in range(9):
        await cup.play_round()
    seen = await cup.look()
    assert (seen["over"], [len(each) for each in seen["rounds"]]) == (True, [4, 2, 1])
    (winner,) = [each for each in cup.people if await cup.place_of(each) == 1]
    (honour,) = (await bench.events.board(None))["honours"]
    assert (honour["code"], honour["podium"][0]["names"]) == (None, [winner.nickname])
    assert [each["code"] for each in await bench.events.honours_of(winner, winner)] == [cup.code]
    assert await count(bench, schema.facts) == 0
    await bench.events.cancel(cup.code, replace(await bench.guest(), host=True))
    assert (await bench.events.board(None))["honours"] == []


async def test_a_pairing_is_shown_as_waiting_until_its_match_begins(bench):
    async def is_waiting():
        await bench.events.conductor.conduct_all()
        return (await cup.look())["rounds"][0][0]["waiting"]

    cup = await Cup.open(bench, 2)
    await cup.start()
    await cup.come(cup.people[0])
    assert await is_waiting()
    assert (await cup.come(cup.people[1])).sitting.started
    assert not await is_waiting()


@pytest.mark.parametrize("game", GAMES)
async def test_every_game_seats_its_entries_by_side_and_bots_in_the_rest(bench, game):
    cup = await Cup.open(bench, 0, {"game": game, "options": ORACLES[game].short}, "swiss", rounds=1)
    size = (await cup.look())["rules"]["side_size"]
    for _ in range(2 * size):
        await cup.enter()
    await cup.start()
    table = await cup.come(*cup.people)
    sides = [{table.sitting.chair(seat).person for seat in side} for side in table.sitting.match.sheet.sides]
    assert table.sitting.started
    assert all(set(entry["people"]) in sides for entry in (await cup.look())["entries"])
    assert len(table.sitting.row.bots) == table.sitting.match.seats - 2 * size
    for person in cup.people[:size]:
        await bench.lobby.leave(table, person)
    await cup.wait(0)
    assert [await cup.place_of(each) for each in cup.people] == [2] * size + [1] * size


async def test_a_table_waits_for_all_and_starts_at_once_for_those_who_have_the_event_before_them(bench):
    cup = await Cup.open(bench, 2)
    await cup.start()
    table = await cup.come(cup.people[0])
    with pytest.raises(Forbidden, match="reserved"):
        await bench.lobby.sit(table, cup.organiser, None)
    assert not table.sitting.started
    await bench.lobby.sit(table, cup.people[1], None)
    await cup.wait(3)
    assert table.sitting.started
    eager = await Cup.open(bench, 2)
    await eager.come(*eager.people)
    await eager.start()
    assert (await bench.tables.find((await eager.look())["rounds"][0][0]["table"])).sitting.started


async def test_a_no_show_forfeits_after_the_wait_and_is_not_waited_for_again_until_they_return(bench):
    cup = await Cup.open(bench, 4, COUNTED, "swiss", rounds=3, wait=120)
    await cup.start()
    await cup.play_round(present := cup.people[1:])
    await cup.wait(116)
    assert len((await cup.look())["rounds"]) == 1
    await cup.wait(1)
    seen, absent = await cup.look(), await cup.entry_of(cup.people[0])
    assert [(each["decision"], sorted(each["places"])) for each in seen["rounds"][0] if each["absent"] == [absent]] == [
        ("forfeit", [1, 2])
    ]
    assert sorted(len(each["entries"]) for each in seen["rounds"][1]) == [1, 2]
    await bench.events.enter(cup.code, cup.people[0], NewEntry())
    await cup.play_round(present)
    assert any(absent in each["entries"] for each in (await cup.look())["rounds"][2])


async def test_when_nobody_comes_nobody_goes_on_or_is_honoured(bench):
    cup = await Cup.open(bench, 4)
    await cup.start()
    await cup.wait(300)
    assert ((await cup.look())["over"], (await bench.events.board(None))["honours"]) == (True, [])


async def test_alone_at_a_table_of_four_one_wins_and_with_a_rival_plays_on_among_bots(bench):
    for came in (1, 2):
        cup = await Cup.open(bench, 4, {**FOUR, "counted": True}, "swiss", rounds=1)
        await cup.start()
        table = await cup.come(*cup.people[:came])
        await cup.wait(297)
        assert (table.sitting.started, table.sitting.row.counted) == (came == 2, False)
        await bench.play_out(table, cup.people)
        await cup.wait(0)
        found = [await cup.place_of(each) for each in cup.people]
        assert (min(found[:came]), max(found[:came]) <= came, found[came:]) == (1, True, [came + 1] * (4 - came))


async def test_a_partner_joins_by_link_and_whoever_comes_without_theirs_gets_a_bot(bench):
    cup = await Cup.open(bench, 3, PAIRS)
    invitation = (await cup.look(cup.people[0]))["invitation"]
    assert invitation not in str(await cup.look(cup.people[1]))
    await cup.enter(invitation=invitation)
    with pytest.raises(NotFound, match="used"):
        await bench.events.enter(cup.code, await bench.guest(), NewEntry(invitation=invitation))
    await cup.wait(60)
    await cup.start()
    ids = [each.id for each in cup.people]
    assert [each["people"] for each in (await cup.look())["entries"]] == [[ids[0], ids[3]], ids[1:3]]
    table = await cup.come(*cup.people[:3])
    await cup.wait(297)
    assert (table.sitting.started, list(table.sitting.row.bots)) == (True, [(table.sitting.people[ids[0]] + 2) % 4])


@pytest.mark.parametrize("setup", [PISTI, COUNTED])
async def test_whoever_walks_out_loses_the_match_at_once_and_no_bar_keeps_them_from_the_next(bench, setup):
    cup = await Cup.open(bench, 2, setup, best_of=3)
    await cup.start()
    for _ in range(2):
        assert not (await cup.look())["over"]
        table = await cup.come(cup.people[1])
        await bench.lobby.sit(table, cup.people[0], None)
        await cup.wait(3)
        await bench.lobby.leave(table, cup.people[0])
        await cup.wait(0)
    (final,) = (await cup.look())["rounds"][0]
    assert (sorted(final["scores"]), final["decision"], await cup.place_of(cup.people[1])) == ([0, 2], "walkover", 1)


async def test_those_who_do_not_check_in_are_left_out_and_may_come_late(bench):
    cup = await Cup.open(bench, 4)
    await bench.events.open_check_in(cup.code, cup.organiser)
    await bench.events.enter(cup.code, cup.people[0], NewEntry())
    with pytest.raises(Conflict, match="checked in"):
        await cup.start()
    for person in cup.people[1:3]:
        await bench.events.check_in(cup.code, cup.organiser, await cup.entry_of(person))
    await cup.start()
    assert len((await cup.look())["standings"]) == 3
    await bench.events.enter(cup.code, cup.people[3], NewEntry())
    assert (await cup.come(*cup.people)).sitting.started


async def test_a_substitute_gets_the_waiting_chair_and_a_withdrawal_ends_the_wait(bench):
    cup = await Cup.open(bench, 2)
    await cup.start()
    entry = await cup.entry_of(cup.people[1])
    substitute = await cup.enter(invitation=await bench.events.substitute(cup.code, cup.organiser, entry, 0, None))
    await cup.wait(0)
    assert (await cup.come(substitute)).sitting.people.keys() == {cup.people[0].id, substitute.id}
    with pytest.raises(Forbidden, match="organiser"):
        await bench.events.withdraw(cup.code, cup.people[1], entry)
    await cup.come(substitute)
    await bench.events.withdraw(cup.code, cup.people[0], await cup.entry_of(cup.people[0]))
    await cup.wait(0)
    assert ((await cup.look())["over"], await cup.place_of(substitute)) == (True, 1)


async def test_one_who_withdraws_before_their_rival_has_come_hands_the_rival_the_pairing(bench):
    cup = await Cup.open(bench, 2)
    await cup.start()
    await bench.events.withdraw(cup.code, cup.people[0], await cup.entry_of(cup.people[0]))
    await cup.wait(0)
    assert ((await cup.look())["over"], await cup.place_of(cup.people[1]), await cup.place_of(cup.people[0])) == (
        True,
        1,
        2,
    )


@on_both
async def test_the_banned_and_the_deleted_are_withdrawn_and_a_deleted_name_is_nowhere(bench):
    cup = await Cup.open(bench, 4, format="league")
    await cup.start()
    await cup.come(*cup.people)
    banned, deleted = cup.people[:2]
    export = json.decode(b"".join([piece async for piece in await bench.exports.of(deleted)]))
    assert ([each["name"] for each in export["events"]], export["event_log"][0]["kind"]) == (["Kupa"], "entered")
    await bench.desk.rule(banned.id, Ruling(banned=True))
    await bench.erasure.erase(deleted)
    for _ in range(4):
        await cup.play_round(cup.people[2:])
    seen = await cup.look()
    assert (seen["over"], [each["withdrawn"] for each in seen["entries"]]) == (True, [True, True, False, False])
    assert all(row["points"] >= 2 for row in seen["standings"][:2])
    stored = [await bench.database.rows(select(table)) for table in (schema.events, schema.event_log)]
    assert f"{deleted.nickname}'" not in str([seen, await bench.events.log(cup.code, None), stored])


async def test_real_and_online_tables_mix_and_a_typed_result_closes_its_table_at_no_cost(bench):
    cup = await Cup.open(bench, 3, COUNTED)
    await bench.events.enter(cup.code, cup.organiser, NewEntry(names=["Hasan Amca"]))
    await cup.start()
    await cup.come(*cup.people)
    online, real = sorted((await cup.look())["rounds"][0], key=lambda each: each["real"])
    assert (real["real"], real["table"]) == (True, None)
    for pairing in (online, real):
        await bench.events.set_result(cup.code, cup.organiser, pairing["id"], TypedResult(scores=[5, 3]))
    await cup.wait(0)
    assert (await bench.tables.find(online["table"])).sitting.row.ending == "closed"
    assert (await cup.look())["rounds"][1][0]["entries"] in (
        [a["entries"][0], b["entries"][0]] for a, b in ((online, real), (real, online))
    )
    assert await count(bench, schema.standings) == 0


async def test_a_table_that_the_host_closes_is_played_again_and_a_forfeit_can_be_pardoned(bench):
    cup = await Cup.open(bench, 2)
    await cup.start()
    await bench.lobby.close(first := await cup.come(*cup.people))
    await cup.wait(60)
    assert await cup.come(cup.people[0]) not in (None, first)
    await cup.wait(300)
    assert (await cup.look())["over"]
    await bench.events.set_result(cup.code, cup.organiser, 1, None)
    assert (await cup.come(*cup.people)).sitting.started


async def test_over_weeks_an_unanswered_call_costs_nothing_and_an_agreed_time_binds(bench):
    cup = await Cup.open(bench, 4, format="league", own_times=True)
    await cup.start()
    seen, (ayse, can) = await cup.look(), cup.people[:2]
    assert (len(seen["rounds"]), await count(bench, schema.tables)) == (3, 0)
    id = next(each["id"] for pairings in seen["rounds"] for each in pairings if sorted(each["entries"]) == [1, 2])
    await bench.events.play_now(cup.code, ayse, id)
    await cup.come(can)
    await cup.wait(300)
    assert ("result" in await cup.log(), (await cup.look(ayse))["table"]) == (False, None)
    for person in (ayse, can):
        await bench.events.appoint(cup.code, person, id, 100 * DAY)
    await ExpiryStore(bench.database).sweep(0)
    await ExpiryStore(bench.database).sweep(99 * DAY)
    await cup.wait(100 * DAY - bench.time)
    await cup.come(can)
    await cup.wait(300)
    assert (await cup.place_of(can), len(await bench.events._store.people_of(cup.code))) == (1, 5)


async def test_after_a_restart_a_finished_match_is_taken_in_once_and_the_wait_begins_anew(bench):
    cup = await Cup.open(bench, 4, format="swiss")
    await cup.start()
    first, second = (await cup.look())["rounds"][0]
    playing = [each for each in cup.people if await cup.entry_of(each) in first["entries"]]
    await bench.play_out(table := await cup.come(*playing), playing)
    await bench.lobby.leave(table, playing[0])
    bench.time += 1000
    await bench.restart()
    await cup.wait(0)
    await bench.lobby.leave(await bench.tables.find(first["table"]), playing[1])
    await cup.wait(299)
    assert ((await cup.log()).count("result"), (await cup.look())["rounds"][0][1]["table"]) == (1, second["table"])
    with pytest.raises(Overtaken):
        await bench.events.repository.change(cup.code, lambda event: event, consumed=[table.sitting.row.id])


async def test_a_restart_on_a_clock_that_was_set_back_leaves_nobody_waiting_for_days(bench):
    cup = await Cup.open(bench, 2)
    await bench.wait(3 * DAY)
    await cup.start()
    await cup.come(cup.people[0])
    bench.time -= 3 * DAY
    await bench.restart()
    await bench.events.conductor.conduct_all()
    await cup.wait(300)
    assert (await cup.look())["over"]


async def test_the_usta_gives_no_hint_at_an_events_table(bench):
    cup = await Cup.open(bench, 2)
    await cup.start()
    table = await cup.come(*cup.people)
    person, ticket = next((each, ticket) for each in cup.people if (ticket := table.sitting.snapshot(each)["ticket"]))
    with pytest.raises(Forbidden, match="without help"):
        await table.hint(person, ticket)


async def test_whichever_commits_fail_or_lose_their_answers_every_result_counts_once(bench, monkeypatch):
    cup, rng = await Cup.open(bench, 6, format="swiss", rounds=3), random.Random(3)
    await cup.start()
    save = bench.events._store.save

    async def unreliable(change):
        if (fate := rng.randrange(3)) > 0:
            await save(change)
        if fate < 2:
            raise StoreUnavailable

    monkeypatch.setattr(bench.events._store, "save", unreliable)
    for _ in range(3):
        await cup.play_round()
    log = await cup.log()
    assert (log.count("drawn"), log.count("result"), log[-1], await count(bench, schema.tables)) == (
        3,
        9,
        "finished",
        9,
    )


@on_postgres
async def test_two_nodes_that_conduct_together_draw_each_round_once(bench, engine):
    other = Bench(engine)
    try:
        cup = await Cup.open(bench, 4, format="league")
        starts = (each.events.start(cup.code, cup.organiser) for each in (bench, other))
        assert sorted(map(bool, await asyncio.gather(*starts, return_exceptions=True))) == [False, True]
        for _ in range(3):
            await cup.come(*cup.people)
            for pairing in (await cup.look())["rounds"][-1]:
                await bench.play_out(await bench.tables.find(pairing["table"]), cup.people)
            await asyncio.gather(bench.events.conductor.conduct_all(), other.events.conductor.conduct_all())
        log = await cup.log()
        assert (log.count("drawn"), log.count("result"), await count(bench, schema.tables)) == (3, 6, 6)
    finally:
        await other.close()


async def test_in_a_copy_for_the_host_a_match_that_was_in_play_is_played_again(bench):
    cup = await Cup.open(bench, 2)
    await cup.start()
    first = (await cup.come(*cup.people)).sitting.table.code
    await bench.database.write(conceal)
    await bench.restart()
    await cup.wait(0)
    assert (await cup.look(cup.people[0]))["table"] not in (None, first)


async def test_a_round_call_is_pushed_to_whoever_is_not_looking(bench, subscribe):  # noqa: F811
    cup = await Cup.open(bench, 2)
    browsers = [await subscribe(person) for person in cup.people]
    with bench.presence.looking(cup.people[1].id):
        await cup.start()
        await asyncio.gather(*bench.context.tasks)
    path = f"/t/{(await cup.look(cup.people[0]))['table']}"
    assert [each.messages for each in browsers] == [
        [{"type": "round", "path": path, "game": "Kupa", "language": "tr"}],
        [],
    ]


async def test_a_swiss_of_five_hundred_is_drawn_off_the_event_loop(bench, monkeypatch):
    cup, threads = await Cup.open(bench, 0, format="swiss", online=False), []
    await bench.events.enter(cup.code, cup.organiser, NewEntry(names=[f"Oyuncu {n}" for n in range(500)]))
    monkeypatch.setattr(swiss, "swiss_pairs", lambda *asked: threads.append(current_thread()) or swiss_pairs(*asked))
    await cup.start()
    assert (len((await cup.look())["rounds"][0]), len(threads), current_thread() in threads) == (250, 1, False)


async def test_a_device_has_one_player_in_an_event_that_counts(bench):
    cup = await Cup.open(bench, 1, COUNTED)
    twin = await bench.guest(cup.people[0].device)
    for person in (cup.people[0], twin):
        await bench.people.store.add_token(person.id, person)
    with pytest.raises(Forbidden, match="device"):
        await bench.events.enter(cup.code, twin, NewEntry())
