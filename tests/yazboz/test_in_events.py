"""An event's pairing on a sheet: who writes, and how its result and its corrections reach the event."""

import asyncio

import pytest
from sqlalchemy.exc import OperationalError

from kahvehane.protocol.events import TypedResult
from kahvehane.salon.yazboz.fixtures import CORRECTING_SECONDS
from kahvehane.salon.yazboz.sheets import SheetWriter
from kahvehane.store import events as event_store
from kahvehane.store.failures import StoreUnavailable
from tests.support.databases import on_both
from tests.support.events import Cup
from tests.yazboz.pen import Pen, refusal, sheets_of, won
from tests.yazboz.telling import each

pytestmark = pytest.mark.anyio
TAVLA = {"game": "tavla", "options": {"target": 2}}


async def cup_of(bench, count, setup=TAVLA, **choices):
    await (cup := await Cup.open(bench, count, setup, online=False, **choices)).start()
    return cup


async def pairing(cup, round=0, slot=0):
    return (await cup.look())["rounds"][round][slot]


async def players(cup, slot=0):
    seen, by_id = await cup.look(), {person.id: person for person in cup.people}
    people = {entry["id"]: entry["people"] for entry in seen["entries"]}
    return [by_id[id] for entry in seen["rounds"][0][slot]["entries"] for id in people[entry]]


async def pen_for(cup, person=None, round=0, slot=0):
    person = person or (await players(cup, slot))[0]
    opened = await sheets_of(cup.bench).open_for(cup.code, (await pairing(cup, round, slot))["id"], person)
    return Pen(cup.bench, opened["code"], SheetWriter(person))


async def results(cup):
    return [kind for kind in await cup.log() if kind in ("result", "corrected", "voided")]


@on_both
async def test_the_players_share_one_sheet_whose_result_reaches_the_event_once(bench):
    cup = await cup_of(bench, 4)
    ali, veli, cem, _ = *await players(cup), *await players(cup, 1)
    pen, his, hers = await asyncio.gather(*(pen_for(cup, person) for person in (ali, veli, cup.organiser)))
    assert pen.code == his.code == hers.code == (await pairing(cup))["sheet"]
    assert (await pen.look())["names"] == [ali.nickname, veli.nickname]
    assert await refusal(pen_for(cup, cem)) == "not_entered"
    assert await refusal(Pen(bench, pen.code, SheetWriter(cem)).write(won(0))) == "no_pen"
    assert await refusal(pen.sheets.delete(pen.code, pen.writer)) == "sheet_of_event"
    await pen.write(won(0))
    assert (await pairing(cup))["scores"] is None
    no_phone = Pen(bench, pen.code, SheetWriter(key=(await hers.look())["key"]))
    await no_phone.write(won(1, "mars"))
    await asyncio.gather(*(pen.sheets.change(pen.code, no_phone.writer, no_phone.last) for _ in range(3)))
    seen = await pairing(cup)
    assert (seen["scores"], seen["places"], seen["sheet"], seen["sheets"]) == ([1, 2], [2, 1], None, [pen.code])
    assert await results(cup) == ["result"]


async def test_a_last_deal_is_not_written_unless_the_event_takes_its_result(bench, monkeypatch):
    def fail(*_):
        raise OperationalError("", None, OSError("the disk is full"))

    pen = await pen_for(cup := await cup_of(bench, 2))
    with monkeypatch.context() as patched:
        patched.setattr(event_store, "open_tables", fail)  # The last write of the event's transaction.
        with pytest.raises(StoreUnavailable):
            await pen.write(won(0, "mars"))
    assert (await pen.look())["deals"] == []
    await pen.sheets.change(pen.code, pen.writer, pen.last)
    assert ((await pairing(cup))["scores"], await results(cup)) == ([2, 0], ["result"])


async def test_a_correction_reaches_the_event_and_may_reopen_the_pairing_and_the_event(bench):
    pen = await pen_for(cup := await cup_of(bench, 2))
    await pen.write(won(0, "mars"))
    await pen.write(won(1, "mars"), 1)
    await pen.write(won(1, "mars"), 1)
    assert ((await pairing(cup))["scores"], (await cup.look())["over"]) == ([0, 2], True)
    await pen.write(won(1), 1)
    assert ((await pairing(cup))["scores"], (await cup.look())["over"]) == (None, False)
    assert (await pen_for(cup)).code == pen.code
    await pen.write(won(1))
    assert await results(cup) == ["result", "corrected", "voided", "result"]


async def test_after_a_quarter_of_an_hour_only_the_organiser_corrects(bench):
    pen = await pen_for(cup := await cup_of(bench, 2))
    await pen.write(won(0, "mars"))
    await bench.wait(CORRECTING_SECONDS - 1)
    await pen.write(won(0, "mars"), 1)
    await bench.wait(2)
    assert (await refusal(pen.write(won(1, "mars"), 1)), (await pen.look())["key"]) == ("ask_organiser", None)
    await Pen(bench, pen.code, SheetWriter(cup.organiser)).write(won(1, "mars"), 1)
    assert (await pairing(cup))["scores"] == [0, 2]


async def test_later_pairings_are_undone_only_by_the_organiser_and_knowingly(bench):
    cup = await cup_of(bench, 4)
    for slot in (1, 0):
        await (pen := await pen_for(cup, slot=slot)).write(won(0, "mars"))
    await bench.events.draw_round(cup.code, cup.organiser)
    final, hers = await pen_for(cup, cup.organiser, round=1), Pen(bench, pen.code, SheetWriter(cup.organiser))
    assert await refusal(pen.write(won(1, "mars"), 1, undo_pairings=True)) == "ask_organiser"
    assert await refusal(hers.write(won(1, "mars"), 1)) == "undoes_pairings"
    assert (await pen.look())["winners"] == [0]
    await hers.write(won(1, "mars"), 1, undo_pairings=True)
    assert (await pairing(cup))["entries"][1] in (await pairing(cup, 1))["entries"]
    assert await refusal(final.write(won(0))) == "sheet_dropped"


@pytest.mark.parametrize("how", ["mars", "oyun"])
async def test_a_result_that_the_organiser_types_stands_above_the_sheet(bench, how):
    pen = await pen_for(cup := await cup_of(bench, 2))
    known = (await pen.write(won(0, how)))["version"]
    await bench.events.set_result(cup.code, cup.organiser, (await pairing(cup))["id"], TypedResult(scores=[1, 2]))
    seen = await pen.sheets.show(pen.code, pen.writer, known)
    assert (seen["event"]["follows"], seen["key"]) == (False, None)
    assert await refusal(pen.write(won(0, "mars"), 1)) == "sheet_dropped"


async def test_a_best_of_three_is_a_sheet_a_match(bench):
    cup, pens = await cup_of(bench, 2, best_of=3), []
    for winner in (0, 1, 1):
        pens.append(pen := await pen_for(cup))
        assert (await pairing(cup))["scores"] is None
        await pen.write(won(winner, "mars"))
    assert ((seen := await pairing(cup))["scores"], seen["sheets"]) == ([1, 2], [each.code for each in pens])
    assert await refusal(pens[0].write(won(0), 1)) == "next_match_begun"
    await pens[1].write(won(0, "mars"), 1)
    assert (await pairing(cup))["scores"] == [2, 1]


async def test_pairs_sit_opposite_and_a_drawn_knockout_match_has_a_decider(bench):
    setup = {"game": "esli_koz_maca", "options": {"deals": 1}}
    pen = await pen_for(cup := await cup_of(bench, 4, setup))
    ali, his_partner, veli, hers = (person.nickname for person in await players(cup))
    assert (await pen.look())["names"] == [ali, veli, his_partner, hers]
    await pen.write(each("bid", (4, 4, 4, 4)) | each("tricks", (4, 3, 3, 3)))
    assert (await pairing(cup))["scores"] is None
    await (await pen_for(cup)).write(each("bid", (3, 3, 3, 3)) | each("tricks", (2, 4, 3, 4)))
    assert ((seen := await pairing(cup))["scores"], seen["places"]) == ([-60, 62], [2, 1])


async def test_an_online_pairing_has_no_sheet_until_it_is_moved_to_a_real_table(bench):
    await (cup := await Cup.open(bench, 2, TAVLA)).start()
    assert await refusal(pen_for(cup)) == "online_pairing"
    await bench.events.move(cup.code, cup.organiser, id := (await pairing(cup))["id"], real=True)
    pen = await pen_for(cup)
    await bench.events.move(cup.code, cup.organiser, id, real=False)
    assert await refusal(pen.write(won(0, "mars"))) == "sheet_dropped"


async def test_a_deleted_account_leaves_no_name_on_a_sheet(bench):
    pen = await pen_for(cup := await cup_of(bench, 2))
    await pen.write(won(0, "mars"))
    await bench.erasure.erase(gone := (await players(cup))[1])
    assert gone.nickname not in repr(await pen.look())
