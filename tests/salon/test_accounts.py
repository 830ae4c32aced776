"""The host's keys, sanctions that last, guests' names, the desk's search and the personal export."""

import asyncio
import json
import tracemalloc

import pytest

from kahvehane.protocol.requests import DeskSearch, Ruling
from kahvehane.salon.accounts.people import LINK_SECONDS
from kahvehane.salon.refusals import Refusal
from kahvehane.store.schema import devices
from tests.support.databases import on_both

pytestmark = [pytest.mark.anyio, on_both]
PASSWORD = "demli bir çay"


async def refusal(call):
    with pytest.raises(Refusal) as caught:
        await call
    return caught.value.code


async def arrive(bench, nickname, device="phone", member=False):
    entrant = await bench.people.let_in(await bench.people.admit(nickname, device))
    return await bench.people.set_password(entrant.person, PASSWORD, "") if member else entrant


def secret(path):
    return path.rpartition("/")[2]


async def desk(bench, **search):
    return await bench.desk.search(DeskSearch(**search))


@pytest.mark.parametrize("member", [False, True])
async def test_only_the_holder_of_the_link_becomes_a_host(bench, member):
    stranger = await arrive(bench, "Kemal", member=member)
    appointment = await bench.people.appoint("kemal")
    assert appointment.existed
    assert not (await bench.people.identify(stranger.token)).host
    host = await bench.people.reset(secret(appointment.path), "başka parola", "the host's")
    assert (await bench.people.identify(host.token)).host
    assert await bench.people.identify(stranger.token) is None
    assert await refusal(bench.people.sign_in("Kemal", PASSWORD, "phone")) == "wrong_password"
    assert await refusal(bench.people.reset(secret(appointment.path), PASSWORD, "phone")) == "bad_link"


async def test_no_other_link_makes_a_host_or_outlives_the_hosts(bench):
    people, stranger = bench.people, (await arrive(bench, "Kemal")).person
    replaced, appointment = await people.appoint("Kemal"), await people.appoint("Kemal")
    carrying, reset = await people.carrying_link(stranger), await people.reset_link(stranger)
    assert await refusal(people.reset(secret(carrying), PASSWORD, "phone")) == "bad_link"
    assert await refusal(people.reset(secret(replaced.path), PASSWORD, "phone")) == "bad_link"
    await people.reset(secret(appointment.path), PASSWORD, "the host's")
    assert await refusal(people.carry(secret(carrying), "phone")) == "bad_link"
    assert await refusal(people.reset(secret(reset), PASSWORD, "phone")) == "bad_link"
    other = (await arrive(bench, "Can")).person
    assert not (await people.reset(secret(await people.reset_link(other)), PASSWORD, "phone")).person.host


@pytest.mark.parametrize("member", [False, True])
async def test_a_call_that_was_under_way_when_the_link_was_used_gets_no_key(bench, monkeypatch, member):
    people, stranger = bench.people, (await arrive(bench, "Kemal", member=member)).person
    link, step = secret((await people.appoint("Kemal")).path), "add_token" if member else "set_password"
    write = getattr(people.store, step)

    async def overtaken(*arguments):
        monkeypatch.setattr(people.store, step, write)
        await people.reset(link, "başka parola", "the host's")
        await write(*arguments)

    monkeypatch.setattr(people.store, step, overtaken)
    call = people.sign_in("Kemal", PASSWORD, "phone") if member else people.set_password(stranger, PASSWORD, "")
    assert await refusal(call) == "signed_out"
    assert (await people.sign_in("Kemal", "başka parola", "the host's")).person.host


async def delete(bench, pest):
    await bench.erasure.erase(pest.person)


async def sign_out(bench, pest):
    await bench.people.sign_out(pest.token)


async def reset(bench, pest):
    await bench.people.reset(secret(await bench.people.reset_link(pest.person)), PASSWORD, "another phone")


@pytest.mark.parametrize("slip", [delete, sign_out, reset])
@pytest.mark.parametrize("slips_first", [False, True])
@pytest.mark.parametrize("sanction", ["muted", "banned"])
async def test_a_sanction_holds_the_device_whatever_becomes_of_the_account(bench, sanction, slips_first, slip):
    pest, ayse = await arrive(bench, "Pest", member=True), await arrive(bench, "Ayşe", "hers")
    await bench.people.report(ayse.person, pest.person, "sövdü", ["ayıp"])
    if slips_first:
        await slip(bench, pest)
    await bench.desk.rule(pest.person.id, Ruling(**{sanction: True}))
    await bench.desk.dismiss_reports(pest.person.id)
    if not slips_first:
        await slip(bench, pest)

    if sanction == "banned":
        assert await refusal(arrive(bench, "Yeni")) == "banned"
    else:
        assert (await bench.people.identify((await arrive(bench, "Yeni")).token)).muted
    assert not (await arrive(bench, "Masum", "elsewhere")).person.muted
    assert pest.person.id in [each["id"] for each in (await desk(bench, sanctioned=True))["people"]]
    for each in (await desk(bench, sanctioned=True))["people"]:
        await bench.desk.rule(each["id"], Ruling(**{sanction: False}))
    assert not (await arrive(bench, "Affedilen")).person.muted


async def test_a_ruling_on_a_deleted_account_reaches_its_successor_and_not_a_housemate(bench):
    pest, housemate = await arrive(bench, "Pest"), await arrive(bench, "Kardeşi")
    await bench.people.report((await arrive(bench, "Ayşe", "hers")).person, pest.person, "sövdü", [])
    bench.time += 1
    await delete(bench, pest)
    successor = await arrive(bench, "Yeni")
    await bench.desk.rule(pest.person.id, Ruling(banned=True))
    assert await refusal(bench.people.identify(successor.token)) == "banned"
    assert await bench.people.identify(housemate.token) == housemate.person


async def test_a_report_outlives_both_accounts_and_a_second_takes_nothing_from_it(bench):
    pest, ayse = await arrive(bench, "Pest"), await arrive(bench, "Ayşe", "hers")
    for reason, said in (("sövdü", ["bir", "iki"]), ("", ["iki", "üç"]), ("", [])):
        await bench.people.report(ayse.person, pest.person, reason, said)
    for each in (pest, ayse):
        await delete(bench, each)
    (report,) = (seen := await desk(bench))["reports"]
    assert (report["reason"], report["said"], report["about"]["deleted"]) == ("sövdü", ["bir", "iki", "üç"], True)
    assert ("Pest" in str(seen), "Ayşe" in str(seen), seen["people"]) == (False, False, [])
    assert [row.device for row in await bench.database.rows(devices.select())] == ["phone"]
    await bench.desk.dismiss_reports(pest.person.id)
    assert await bench.database.rows(devices.select()) == []


async def test_a_nickname_is_free_once_nobody_can_come_in_as_its_guest(bench):
    people, old, member = bench.people, await arrive(bench, "Ayşe"), await arrive(bench, "Üye", member=True)
    second = await people.carry(secret(await people.carrying_link(old.person)), "second phone")
    assert [await people.sign_out(each.token) for each in (old, member)] == [None, None]
    await people.reset_link(old.person)
    assert await people.sign_out(second.token) is None
    assert [await refusal(arrive(bench, name)) for name in ("Ayşe", "Üye")] == ["nickname_taken"] * 2

    bench.time += LINK_SECONDS["reset"]
    assert (await people.rename((await arrive(bench, "Başkası")).person, "AYŞE")).nickname == "AYŞE"
    back = await people.reset(secret(await people.reset_link(old.person)), PASSWORD, "phone")
    assert back.person.nickname.startswith("Ayşe #")
    assert (await people.sign_in(back.person.nickname, PASSWORD, "phone")).person.id == old.person.id


async def test_of_guests_who_ask_for_one_name_together_one_gets_it(bench):
    await sign_out(bench, await arrive(bench, "Ayşe"))
    outcomes = await asyncio.gather(*(arrive(bench, "Ayşe", f"{n}") for n in range(4)), return_exceptions=True)
    (winner,) = (each for each in outcomes if not isinstance(each, Refusal))
    assert (await bench.people.identify(winner.token)).nickname == "Ayşe"


async def test_a_carrying_code_works_once_however_it_is_typed_and_not_for_long(bench):
    people, ayse = bench.people, await arrive(bench, "Ayşe")
    code = secret(await people.carrying_link(ayse.person))
    typed = f" {code[:4]}-{code[4:]}".upper()
    assert (await people.opened_by(typed)).id == ayse.person.id
    there = await people.carry(typed, "tablet")
    assert [(await people.identify(each.token)).id for each in (ayse, there)] == [ayse.person.id] * 2
    assert await refusal(people.carry(code, "third")) == "bad_link"
    late = secret(await people.carrying_link(ayse.person))
    bench.time += LINK_SECONDS["carry"]
    assert [await refusal(call) for call in (people.opened_by(late), people.carry(late, "third"))] == ["bad_link"] * 2
    assert await refusal(people.carrying_link((await arrive(bench, "Üye", member=True)).person)) == "guests_only"


async def test_the_desk_pages_through_everything_and_finds_a_table_by_code_game_or_player(bench):
    stuck, (ayse,) = await bench.seat("dokuz_tas", 1, start=False)
    await bench.people.rename(ayse, "IŞIL_%")
    for _ in range(6):
        _, (other,) = await bench.seat("pisti", 1, start=False)
        await bench.people.report(ayse, other, "Hile", [])
    pages = [await desk(bench, size=3, tables_page=n, people_page=n, reports_page=n) for n in (1, 2, 3, 99)]
    assert pages[0]["totals"] == {"tables": 7, "reports": 6, "people": 7}
    assert len({each["code"] for page in pages for each in page["tables"]}) == 7
    assert len({each["id"] for page in pages for each in page["people"]}) == 7
    assert len({each["about"]["id"] for page in pages for each in page["reports"]}) == 6
    assert pages[3] == pages[2]
    code = stuck.sitting.table.code
    for typed in (f"{code[:4]}-{code[4:]}".upper(), "Dokuz Taş", "ışıl_%"):
        assert [each["code"] for each in (await desk(bench, name=typed))["tables"]] == [code]
    assert (await desk(bench, name="hile"))["totals"] == {"tables": 0, "reports": 6, "people": 0}
    assert (await desk(bench, name="a\0"))["totals"] == {"tables": 0, "reports": 0, "people": 0}


async def test_the_export_holds_closed_matches_and_reported_talk_but_not_who_reported(bench):
    table, (ayse, can) = await bench.seat("tavla", 2)
    await bench.lobby.close(table)
    await bench.people.report(can, ayse, "bana sövdü", ["ayıp"])
    hers, his = [json.loads(b"".join([part async for part in await bench.exports.of(each)])) for each in (ayse, can)]
    assert [each["code"] for each in hers["closed_matches"]] == [table.sitting.table.code]
    assert [each["moves"] for each in hers["records"]] == [await bench.log_of(table)]
    assert [each["said"] for each in hers["reported_talk"]] == [["ayıp"]]
    assert not any(word in str(hers) for word in (can.id, can.nickname, "sövdü"))
    assert [(each["about"], each["reason"]) for each in his["reports"]] == [(ayse.nickname, "bana sövdü")]


async def test_the_export_holds_one_record_at_a_time(bench, monkeypatch):
    table, (ayse, _) = await bench.seat("tavla", 2)
    await bench.lobby.close(table)
    (match,), size = await bench.exports._store.matches_ended(ayse.id), 100_000
    monkeypatch.setattr(bench.exports._store, "matches_ended", lambda _: asyncio.sleep(0, [match] * 100))
    monkeypatch.setattr(bench.archive, "record", lambda *_: asyncio.sleep(0, {"moves": ["x" * size]}))
    parts = await bench.exports.of(ayse)
    tracemalloc.start()
    try:
        assert sum([len(part) async for part in parts]) > 100 * size
        assert tracemalloc.get_traced_memory()[1] < 10 * size
    finally:
        tracemalloc.stop()
