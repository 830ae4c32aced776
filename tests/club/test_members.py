"""The club's link, its member list and the claiming of a name."""

import asyncio

import pytest

from kahvehane.protocol.club import ListReading
from kahvehane.salon.club import members
from kahvehane.salon.club.members import MemberList
from kahvehane.salon.refusals import Refusal
from kahvehane.store.expiry import DAY, ExpiryStore
from kahvehane.store.members import MemberStore
from tests.club.workbooks import cells_of, workbook
from tests.support.databases import on_both

pytestmark = pytest.mark.anyio
PASSWORD = "demli çay"


@pytest.fixture
def club(bench):
    return MemberList(MemberStore(bench.database), bench.people, bench.context.date)


async def refusal_of(call):
    with pytest.raises(Refusal) as refusal:
        await call
    return refusal.value.code


async def links_of(club, *names):
    await club.add(names)
    paths = {each["name"]: each["path"] for each in (await club.desk())["members"]}
    return [paths[name].rpartition("/")[2] for name in names]


async def test_the_clubs_link_lets_many_in_until_it_is_revoked(bench):
    await bench.people.set_entry("invitation")
    await bench.people.set_club_link(True)
    link = (await bench.people.club_link()).rpartition("/")[2]
    for name in ("Ali", "Veli"):
        await bench.people.admit(name, name, link)
    for wanted in (True, False):
        await bench.people.set_club_link(wanted)
        assert await refusal_of(bench.people.admit("Can", "c", link)) == "bad_link"
    assert await refusal_of(bench.people.admit("Can", "c", "")) == "invitation_needed"


@on_both
async def test_each_name_is_told_its_fate_and_a_second_upload_changes_nothing(bench, club):
    await bench.people.token_for(await bench.people.admit("Can Er", "c"))
    text = "Işık Ay\nİpek Su\nIŞIK AY\nCAN ER\nMehmet Abdurrahman Karaosmanoğlu\n0532\nAy\ufffde"
    rows = (await club.preview(text.encode(), ListReading()))["rows"]
    fates = ["new", "new", "repeated", "taken", "too_long", "unfit", "unfit"]
    assert [row["fate"] for row in rows] == fates
    assert (await club.desk())["members"] == []

    assert [each["fate"] for each in await club.add(text.split("\n"))] == fates
    listed = await club.desk()
    assert {each["name"] for each in listed["members"]} == {"Işık Ay", "İpek Su"}
    assert [each["fate"] for each in await club.add(["ışık ay", "İPEK SU"])] == ["listed", "listed"]
    assert await club.desk() == listed


async def test_of_several_sheets_the_one_with_a_heading_is_read_unless_another_is_chosen(club):
    file = workbook({"Notlar": cells_of([["bir"], ["iki"]]), "Boş": {}, "Liste": cells_of([["İsim"], ["Ali"]])})
    preview = await club.preview(file, ListReading())
    assert (preview["sheets"], preview["sheet"], preview["rows"][0]["name"]) == (["Notlar", "Liste"], 1, "Ali")
    assert (await club.preview(file, ListReading(sheet=0)))["rows"][0]["name"] == "bir"
    assert await refusal_of(club.preview(b"Ad;Soyad\n\n", ListReading())) == "empty_list"


async def test_the_list_has_a_limit(club, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    await club.add(["Ali", "Veli"])
    assert await refusal_of(club.add(["Ali", "Can"])) == "too_many_members"
    assert await refusal_of(club.preview(b"Ali\nVeli\nCan", ListReading())) == "too_many_members"


async def test_a_listed_name_waits_for_its_owner_for_years_and_behind_a_closed_door(bench, club):
    (link,) = await links_of(club, "Ali Veli")
    assert await refusal_of(bench.people.admit("ALİ VELİ", "d")) == "nickname_reserved"
    assert await refusal_of(bench.people.rename(await bench.guest(), "Ali Veli")) == "nickname_reserved"
    bench.time += 1000 * DAY
    await ExpiryStore(bench.database).sweep(bench.time)
    await bench.people.set_entry("closed")
    assert await refusal_of(club.claim(link, "kısa", "d", None)) == "short_password"
    ali = (await club.claim(link, PASSWORD, "d", None)).person
    assert (await bench.people.sign_in("Ali Veli", PASSWORD, "e")).person.id == ali.id


@on_both
async def test_a_link_gives_its_name_once(club):
    (link,) = await links_of(club, "Ali")
    assert await club.look(link, None) == {"name": "Ali", "state": "open"}
    both = await asyncio.gather(*(club.claim(link, PASSWORD, phone, None) for phone in "ab"), return_exceptions=True)
    (winner,) = (each.person for each in both if not isinstance(each, Refusal))
    assert [(await club.look(link, viewer))["state"] for viewer in (winner, None)] == ["yours", "claimed"]
    assert await refusal_of(club.claim(link, PASSWORD, "c", None)) == "name_claimed"


async def test_an_account_that_takes_its_name_stays_the_same_person_and_takes_only_one(bench, club):
    ali, veli, can = await links_of(club, "Ali", "Veli", "Can")
    guest = await bench.guest()
    renamed = await bench.people.identify((await club.claim(ali, PASSWORD, guest.device, guest)).token)
    assert (renamed.id, renamed.nickname, renamed.member) == (guest.id, "Ali", True)
    assert await refusal_of(club.claim(can, "", guest.device, renamed)) == "has_listed_name"

    member, token, _ = await bench.people.set_password(await bench.guest(), PASSWORD, "")
    await club.claim(veli, "", member.device, member)
    assert (await bench.people.identify(token)).nickname == "Veli"


async def test_a_banned_device_claims_nothing(bench, club):
    (link,) = await links_of(club, "Ali")
    await bench.people.token_for(guest := await bench.guest())
    await bench.people.store.change(guest.id, banned=True)
    assert await refusal_of(club.claim(link, PASSWORD, guest.device, None)) == "banned"


async def test_a_name_leaves_the_list_with_its_account_or_at_the_hosts_word(bench, club):
    ali, veli = await links_of(club, "Ali", "Veli")
    person = (await club.claim(ali, PASSWORD, "d", None)).person
    assert b'"listed_as":"Ali"' in b"".join([part async for part in await bench.exports.of(person)])
    await bench.erasure.erase(person)
    (left,) = (await club.desk())["members"]
    await club.remove(left["id"])
    for link in (ali, veli):
        assert await refusal_of(club.look(link, None)) == "bad_link"
    await bench.people.admit("Veli", "e")


async def test_the_links_download_for_excel_and_a_name_stays_text(club):
    (link,) = await links_of(club, "=Şen(1)")
    assert await club.links_as_csv("http://k") == f"\ufeffAd Soyad;Link\r\n'=Şen(1);http://k/claim/{link}\r\n".encode()
