"""What each phone shows when somebody leaves, comes late, changes the terms or sits behind a dialog."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, SIDEWAYS
from tests.support.server import Guest, eventually, play_on

SHORT = {"seats": 2, "options": {"target": 1}}


def phones(visit, salon, table, guests, size=PHONE):
    return [visit(f"{salon.url}/t/{table.rpartition('/')[2]}", size, token=guest.token) for guest in guests]


def quit_match(visitor, warning):
    visitor.press("Menü")
    visitor.press("Masadan kalk")
    expect(asking := visitor.page.get_by_role("dialog", name="Masadan kalk")).to_contain_text(warning)
    visitor.press(asking.get_by_role("button", name="Masadan kalk"))
    visitor.page.wait_for_url(re.compile(r"\d/$"))


def test_four_strangers_meet_one_walks_out_two_go_free_and_the_last_wins(visit, salon):
    guests = [Guest(salon, name) for name in ("Gül", "Hasan", "İpek", "Kaan")]
    visitors = []
    for guest in guests:
        code = guest.ok("POST", "/api/lobby/quick", game="koz_maca", clock=300)["code"]
        visitors += phones(visit, salon, f"/{code}", [guest])
        visitors[-1].page.wait_for_selector("[data-stage], footer")
    gul, hasan, ipek, kaan = visitors
    expect(gul.page.get_by_text("Masa doldu").or_(gul.page.locator("[data-stage]"))).to_be_visible()
    gul.shoot("countdown")
    for visitor in visitors:
        visitor.page.wait_for_selector("[data-stage]")
    assert gul.frames[-1]["table"]["counted"]

    quit_match(hasan, "15 puanın gider")
    for visitor in (gul, ipek, kaan):
        expect(visitor.page.get_by_text(f"{guests[1].name} maçı bıraktı. İstersen cezasız")).to_be_visible()
    gul.audit("walk-out")
    hasan.page.goto(gul.page.url)
    expect(hasan.page.get_by_text("Bu maçı bıraktın.")).to_be_visible()
    expect(hasan.button("Botun yerine otur")).to_have_count(0)
    for visitor in (ipek, kaan):
        quit_match(visitor, "Cezası yok")
    expect(end := gul.page.get_by_role("dialog", name="Kazandın!")).to_contain_text("maçı bıraktı")
    expect(end.get_by_role("list", name="Derece")).to_contain_text(re.compile(r"±0.*−\d+\s*−15 puan", re.DOTALL))
    expect(gul.button("Botla rövanş")).to_be_visible()
    gul.audit("walkover")


def test_new_terms_are_put_to_the_friend_and_the_owner_is_warned_before_starting_without_them(visit, salon):
    guests = Guest(salon, "Leyla"), Guest(salon, "Murat")
    table = guests[0].open("tavla", guests[1], public=True, start=False)
    leyla, murat = phones(visit, salon, table, guests)
    for clock, answer in ((60, "Varım"), (3, None)):
        guests[0].ok("PUT", f"{table}/game", game="domino", seats=2, public=True, clock=clock)
        expect(murat.page.get_by_text("Oyun ya da kurallar değişti")).to_be_visible()
        expect(leyla.page.get_by_text("onayı bekleniyor")).to_be_visible()
        if answer:
            murat.audit("asked")
            murat.press(answer)
            expect(leyla.page.get_by_text("onayı bekleniyor")).to_have_count(0)
    leyla.press("Başlat")
    leyla.press(leyla.page.get_by_role("dialog").get_by_role("button", name="Beklemeden başlat"))
    expect(murat.page.get_by_text("oyun sensiz başladı")).to_be_visible()
    murat.shoot("stood-up")


def test_a_rematch_is_never_hidden_and_never_silently_with_a_bot(visit, salon):
    guests = Guest(salon, "Nur"), Guest(salon, "Onur")
    table = guests[0].open("pisti", guests[1], counted=True, clock=300, **SHORT)
    play_on(table, guests)
    nur, onur = phones(visit, salon, table, guests, SIDEWAYS)
    expect(nur.page.get_by_role("list", name="Derece").get_by_role("listitem")).to_have_count(3)
    nur.audit("rated")
    onur.press("Kapat")
    nur.press("Rövanş")
    expect(onur.page.get_by_text(f"Rövanş isteyen: {guests[0].name}")).to_be_visible()
    onur.shoot("rematch-banner")
    nur.press("Gideni bekleme")
    expect(nur.page.get_by_role("alert")).to_contain_text("hâlâ kahvede")
    nur.shoot("still-here")
    guests[1].ok("POST", f"{table}/leave")
    expect(nur.page.get_by_text(f"Masadan kalkan: {guests[1].name}")).to_be_visible()
    assert guests[0].look(table)["over"]
    nur.shoot("friend-gone")
    nur.press("Botla rövanş")
    eventually(lambda: not guests[0].look(table)["over"])


def test_no_result_and_no_dialog_hides_a_running_clock(visit, salon):
    guests = Guest(salon, "Pınar"), Guest(salon, "Rıza")
    table = guests[0].open("pisti", guests[1], **SHORT)
    play_on(table, guests)
    (riza,) = phones(visit, salon, table, guests[1:])
    riza.press("Kapat")
    guests[0].ok("PUT", f"{table}/game", game="pisti", seats=2, clock=300)
    guests[0].ok("POST", f"{table}/start")
    expect(riza.page.get_by_text("Yeni oyun başladı")).to_be_visible()
    riza.shoot("next-match")
    play_on(table, guests[:1], 1)
    expect(riza.page).to_have_title(re.compile("^●"))

    riza.press("Menü")
    call = riza.page.get_by_role("dialog").get_by_role("button", name="Sıra sende")
    expect(call.get_by_role("timer")).to_be_visible()
    riza.audit("turn-in-dialog")
    riza.press(call)
    expect(riza.page.get_by_role("dialog")).to_have_count(0)


def test_a_substitute_who_was_reading_a_result_is_brought_to_their_turn(visit, salon):
    host, guest = Guest(salon, "Selim"), Guest(salon, "Tuba")
    table = host.open("koz_maca", public=True, clock=20, options={"deals": 3})
    (tuba,) = phones(visit, salon, table, [guest])
    tuba.press("Botun yerine otur")
    expect(tuba.page.get_by_text("Sıradaki elde oturuyorsun")).to_be_visible()
    play_on(table, [host], 14)
    expect(tuba.page).to_have_title(re.compile("^●"))
    assert guest.look(table)["table"]["chairs"][1]["timeouts"] == 0
