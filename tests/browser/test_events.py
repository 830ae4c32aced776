"""Saturday at the club: a tavla cup of 24, partly at real tables, and an eşli batak tournament of 16 pairs."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS
from tests.support.server import Guest, Server, eventually, play_on

FIRST = "Ahmet Ayla Burak Cemile Davut Emine Ferit Gül Halil İpek Kerem Leyla Metin Nazlı Orhan Pınar"
NAMES = [f"{first} {last}" for last in ("Kaya", "Şahin") for first in FIRST.split()]
# A phone's innerWidth grows to whatever overflows.
OVERFLOWS = "() => document.documentElement.scrollWidth > document.documentElement.clientWidth"


@pytest.fixture(scope="module")
def salon(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("club")) as server:
        yield server


@pytest.fixture(scope="module")
def nuri(salon):
    member = Guest(salon, "Nuri")
    member.adopt(member.ok("PUT", "/api/me/password", password="uzun bir parola"))
    return member


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name, exact=True)


def check(visitor, moment):
    assert not visitor.page.evaluate(OVERFLOWS), moment
    visitor.audit(moment)


def as_program(salon, visitor):
    (guest := Guest(salon, None)).adopt({"token": visitor.token, "nickname": None})
    return guest


def type_results(nuri, event, until):
    """The first entry of each pairing wins, round after round."""
    while not until(seen := nuri.look(event)):
        for pairing in (each for each in seen["rounds"][-1] if not each["scores"]):
            nuri.ok("PUT", f"{event}/pairings/{pairing['id']}/result", scores=[5, pairing["id"] % 5])
        nuri.call("POST", f"{event}/rounds")


def test_a_tavla_cup_partly_at_real_tables_in_turkish(visit, salon, nuri):
    organiser = visit(salon.url, PHONE, token=nuri.token)
    check(organiser, "front")
    organiser.press(link(organiser, "Turnuvalar"))
    organiser.press(link(organiser, "Turnuva kur"))
    organiser.page.get_by_label("Oyun", exact=True).select_option("tavla")
    check(organiser, "form")
    organiser.press("Turnuva kur")
    address = organiser.page.get_by_label("Turnuvanın bağlantısı").input_value()
    event = f"/api/events/{address.rpartition('/')[2]}"
    expect(organiser.page.get_by_text("yalnızca bu bilgisayarda")).to_be_visible()

    cans = (can := Guest(salon, "Can")).http.post(f"{event}/entries", json={}).json()["id"]
    ayse = visit(address, PHONE)
    ayse.page.get_by_label("Takma adın").fill("Ayşe")
    ayse.press("Turnuvaya katıl")
    expect(ayse.page.get_by_text("Kaydın tamam")).to_be_visible()
    organiser.page.get_by_label("Telefonu olmayanları yaz").fill("\n".join(NAMES[:22]) + "\n\n")
    organiser.press("Ekle")
    organiser.press("Yoklama al")
    ayse.press("Buradayım")
    nuri.ok("POST", f"{event}/entries/{cans}/check-in")
    television = visit(f"{address}/tv", DESKTOP)
    expect(television.page.get_by_text("24 oyuncu")).to_be_visible()
    check(television, "entering")
    expect(organiser.page.get_by_text("yoklamada yok")).to_have_count(0)
    check(organiser, "entering")
    check(ayse, "entered")
    ayse.press(link(ayse, "Turnuvalar"))
    for _ in range(2):
        organiser.press(organiser.button("Kurayı çek, başlat").last)

    expect(television.page.get_by_text("bay", exact=True)).to_have_count(8)
    check(television, "drawn")

    # Both beat everyone at real tables, the first time as the organiser types it, until they meet online.
    organiser.press(organiser.page.locator("[data-pairing]:enabled", has_text="masa").first)
    for field, score in zip(organiser.page.get_by_role("dialog").get_by_role("textbox").all(), "53", strict=True):
        field.fill(score)
    check(organiser, "result")
    organiser.press("Sonucu kaydet")
    expect(organiser.page.get_by_role("dialog")).to_have_count(0)
    phones = {each["id"] for each in nuri.look(event)["entries"] if each["people"] != [None]}
    while (last := nuri.look(event)["rounds"][-1]) and not any(each["table"] for each in last):
        for pairing in (each for each in last if len(each["entries"]) == 2):
            scores = [5, 2] if pairing["entries"][1] not in phones else [3, 5]
            nuri.ok("PUT", f"{event}/pairings/{pairing['id']}/result", scores=scores)
        nuri.call("POST", f"{event}/rounds")  # Unless the event has drawn it by itself.
    expect(
        ayse.page.get_by_text("Turnuvada masan hazır").or_(ayse.page.get_by_text("ötekiler bekleniyor"))
    ).to_be_visible()
    check(ayse, "called")
    ayse.press(link(ayse, "Masaya geç"))
    expect(ayse.page.get_by_text("geldi", exact=True)).to_be_visible()
    check(ayse, "waiting")
    expect(television.page.get_by_text("bekleniyor")).to_be_visible()
    ayse.press(link(ayse, "Turnuvaya dön"))  # She is not sent back to a table that she has come from.
    expect(ayse.page.get_by_text("Masan hazır.")).to_be_visible()
    ayse.page.go_back()
    table = f"/api/tables/{can.look(event)['table']}"
    expect(television.page.get_by_text("canlı")).to_be_visible()
    check(television, "playing")
    ayse.page.wait_for_selector("[data-stage]")
    can.ok("POST", f"{table}/leave")
    ayse.press(link(ayse, "Turnuvaya dön"))
    eventually(lambda: not can.look(event)["table"])
    type_results(nuri, event, lambda seen: seen["over"])
    expect(television.page.get_by_text("Şampiyon")).to_be_visible()
    check(television, "over")

    expect(organiser.page.get_by_text("Turnuva bitti")).to_be_visible()
    organiser.press(organiser.page.locator("summary", has_text="Yarı final"))
    organiser.press(organiser.page.locator("details", has_text="Yarı final").locator("[data-pairing]").first)
    fields = organiser.page.get_by_role("dialog").get_by_role("textbox").all()
    won_first = nuri.look(event)["rounds"][3][0]["places"][0] == 1
    for field, score in zip(fields, "15" if won_first else "51", strict=True):
        field.fill(score)
    organiser.press("Ne değişir?")
    expect(organiser.page.get_by_text("Turnuva yeniden açılır")).to_be_visible()
    check(organiser, "preview")
    assert nuri.look(event)["over"]
    organiser.press("Düzelt")
    ayse.press("Defter")
    expect(ayse.page.get_by_text("Düzeltildi")).to_be_visible()
    check(ayse, "log")
    check(organiser, "rounds")
    television.page.goto(address)
    expect(television.page.get_by_text("Çeyrek final")).to_be_visible()
    check(television, "bracket")
    television.page.goto(f"{address}/print")
    television.page.emulate_media(media="print")
    expect(television.page.get_by_text("Çeyrek final")).to_be_visible()
    check(television, "print")


def test_a_latecomer_is_told_that_they_are_in_and_a_sleeper_why_they_are_out(visit, salon, nuri):
    asked = {"name": "Geç", "setup": {"game": "tavla"}, "format": "swiss", "online": False, "rounds": 3}
    event = f"/api/events/{(code := nuri.ok('POST', '/api/events', **asked)['code'])}"
    nuri.ok("POST", f"{event}/entries", names=NAMES[:4])
    nuri.ok("POST", f"{event}/start")
    gul = visit(f"{salon.url}/e/{code}")
    gul.page.get_by_label("Takma adın").fill("Geç Kalan")
    gul.press("Sonradan katıl")
    expect(gul.page.get_by_text("sıradaki turda oynarsın")).to_be_visible()

    # What the salon says once the wait for her is over, which would take ten seconds at the least.
    seen = as_program(salon, gul).look(event) | {"withdrawn": True}
    seen["rounds"][0][0] |= {"entries": [1, seen["entry"]], "scores": [1, 0], "absent": [seen["entry"]]}
    lost = {"code": "abcdefgh", "game": "tavla", "seats": 2, "options": {}, "reason": "absent", "lost_at": 1}
    news = json.dumps({"type": "tables", "tables": [], "invitations": [], "lost": [lost]})
    gul.page.route(f"**{event}?*", lambda route: route.fulfill(json=seen))
    gul.page.route_web_socket("**/api/me/live", lambda socket: socket.on_message(lambda _: socket.send(news)))
    gul.page.reload()
    expect(gul.page.get_by_text("vaktinde gelmediğin için")).to_be_visible()
    expect(line := gul.page.get_by_text("sandalyen boşaltıldı")).to_be_visible()
    check(gul, "withdrawn")
    gul.press(link(gul, "Turnuvalar"))
    expect(line).to_have_count(0)

    gul.press(link(gul, "Üye ol ya da giriş yap"))
    gul.page.get_by_label("Parola").fill("uzun bir parola")
    gul.press("Üye ol")
    expect(gul.button("Turnuva kur")).to_be_visible()


def test_an_esli_batak_swiss_of_sixteen_pairs_in_english(visit, salon, nuri):
    setup = {"game": "ihaleli", "options": {"deals": 1, "partners": True}, "pace": "instant"}
    code = nuri.ok("POST", "/api/events", name="Saturday pairs", setup=setup, format="swiss", rounds=3)["code"]
    event = f"/api/events/{code}"
    deniz = visit(f"{salon.url}/e/{code}", PHONE, language="en")
    deniz.page.get_by_label("Your nickname").fill("Deniz")
    deniz.press("Enter")
    ece = visit(deniz.page.get_by_label(re.compile("Your partner.s link")).input_value(), SIDEWAYS, language="en")
    expect(deniz.page.get_by_text("It has 3 rounds")).to_be_visible()
    check(deniz, "partner")
    ece.page.get_by_label("Your nickname").fill("Ece")
    ece.press("Accept the invitation")
    expect(deniz.page.get_by_text("Deniz & Ece")).to_be_visible()
    guests = {guest.id: guest for guest in (Guest(salon, name) for name in NAMES[:30])}
    for guest in guests.values():
        guest.http.post(f"{event}/entries", json={})
    nuri.ok("POST", f"{event}/start")
    ours = [as_program(salon, visitor) for visitor in (deniz, ece)]
    table = ours[0].look(f"{event}?come=false")["table"]
    rivals = [guest for guest in guests.values() if guest.look(event)["table"] == table]
    for visitor in (deniz, ece):
        visitor.page.wait_for_selector("[data-stage]")
    assert len(ours[0].look(f"/api/tables/{table}")["table"]["fairness"]["values"]) == 2
    check(deniz, "table")
    ece.page.goto(f"{salon.url}/healthz")
    play_on(f"/api/tables/{table}", [*ours, *rivals])
    deniz.page.reload()
    deniz.press(link(deniz, "Back to the event"))
    expect(deniz.page.get_by_text("when the other tables are done")).to_be_visible()
    check(deniz, "rounds")
    deniz.press(deniz.page.locator("[data-pairing]", has_text="Deniz"))
    expect(link(deniz, "Replay")).to_be_visible()
    deniz.page.goto(f"{salon.url}/healthz")
    television = visit(f"{salon.url}/e/{code}/tv", DESKTOP, language="en")
    expect(television.page.get_by_text("live")).to_have_count(7)
    check(television, "round")

    type_results(nuri, event, lambda seen: seen["over"])
    ece.page.goto(f"{salon.url}/e/{code}")
    expect(ece.button("Standings")).to_have_attribute("aria-pressed", "true")
    expect(ece.page.get_by_text("You finished")).to_be_visible()
    check(ece, "standings")
    with ece.page.expect_download() as download:
        ece.press(link(ece, "Excel (CSV)"))
    assert ";Deniz & Ece;" in download.value.path().read_text("utf-8-sig")
    assert download.value.suggested_filename == "Saturday pairs.csv"
    television.page.goto(f"{salon.url}/e/{code}")
    expect(television.page.get_by_text("Champion")).to_be_visible()
    check(television, "over")
    seen = nuri.look(event)
    champion = next(each for each in seen["entries"] if each["id"] == seen["champions"][0])
    for path in ("/events", f"/p/{champion['people'][0]}"):
        deniz.page.goto(salon.url + path)
        expect(deniz.page.get_by_text(" & ".join(champion["names"]))).to_be_visible()
        check(deniz, path[1])
