import re

import pytest
from playwright.sync_api import expect

from tests.browser.players import PLAYERS
from tests.browser.playing import play
from tests.browser.visitor import DESKTOP
from tests.support.server import Guest, play_on

MARKUP = "<img src=x onerror=f()>"


@pytest.fixture
def salon(own_salon):
    """These tests look at all of a salon's people and tables."""
    return own_salon


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name, exact=True)


def test_from_sign_up_through_a_counted_match_to_the_leaderboard_the_replay_and_the_check(visit, salon):
    ayse, can = visit(f"{salon.url}/account"), visit(salon.url, DESKTOP)
    ayse.audit("sign-in")
    ayse.press(ayse.page.get_by_role("radio", name="Üye ol"))
    form = ayse.page.get_by_role("form", name="Üye ol")
    form.get_by_label("Takma adın").fill(MARKUP)
    form.get_by_label("Parola").fill("demli bir çay")
    ayse.press("Üye ol")
    program = ayse.page.locator("form", has=ayse.page.locator("[maxlength='20']"))
    program.get_by_role("textbox").fill("Çaycı")
    ayse.press(program.get_by_role("button"))
    expect(ayse.page.get_by_role("dialog", name="BOT Çaycı")).to_be_visible()
    ayse.audit("token")
    ayse.press("Kapat")
    ayse.audit("account")
    ayse.press("Hesabı sil")
    ayse.audit("delete-account")
    ayse.press("Vazgeç")
    ayse.press("Sil")
    ayse.press(ayse.page.get_by_role("dialog").get_by_role("button", name="Sil"))
    expect(ayse.page.get_by_text("BOT Çaycı")).to_have_count(0)
    ayse.press(link(ayse, "Ana sayfa"))
    ayse.set_table("pisti", MARKUP, choices=["2", "Herkese açık", "120 sn"], target=1)

    expect(can.page.get_by_role("region", name="Açık masalar")).to_contain_text(MARKUP)
    can.audit("lobby")
    can.press(link(can, "Katıl"))
    can.sit_down("Can")
    ayse.press("Başlat")
    expect(can.page.get_by_role("timer")).to_be_visible()
    ayse.press("Sohbet")
    ayse.page.get_by_label("Bir şey yaz").fill(MARKUP)
    ayse.press("Gönder")
    expect(ayse.page.get_by_role("log")).to_have_text(f"{MARKUP} {MARKUP}")
    ayse.audit("talk")
    ayse.press("Masaya çay söyle")
    expect(can.page.get_by_text("Çaylar benden!")).to_be_visible()
    can.press("Sohbet")
    can.press(can.page.get_by_role("group", name="Masadakiler").get_by_role("button"))
    can.audit("someone")
    can.press("Kahveciye bildir")
    expect(can.page.get_by_role("alert")).to_have_text("Kahveciye iletildi")
    can.press("Kapat")
    can.press("Menü")
    can.press("Çay molası")
    ayse.audit("break-asked")
    ayse.press("Olur")
    expect(can.page.get_by_role("timer")).to_have_count(0)
    can.press("Molayı bitir")
    play([ayse, can], PLAYERS["pisti"][0])

    can.page.goto(f"{salon.url}/top/pisti")
    expect(can.page.get_by_role("listitem")).to_contain_text(["geçici", "?", "?"])
    can.audit("leaderboard")
    can.press(link(can, MARKUP))
    can.audit("profile")
    can.press(link(can, "Tekrarını izle"))
    expect(can.page.get_by_role("group", name=MARKUP).get_by_role("img")).to_have_count(4)
    for _ in range(3):
        can.press("İleri")
    expect(can.page.get_by_label("Hamle")).not_to_have_value("0")
    can.audit("replay")
    can.page.get_by_label("Eller açık").uncheck()
    expect(can.page.get_by_role("group", name=MARKUP)).to_have_count(0)

    ayse.press(link(ayse, "Tekrarını izle"))
    ayse.press("Hile var mı?")
    expect(ayse.page.get_by_text("Hile yok")).to_be_visible()
    ayse.audit("check")
    with ayse.page.expect_download() as download:
        ayse.press(link(ayse, "Kaydı indir"))
    assert '"secret"' in download.value.path().read_text()
    ayse.press("Kapat")


def test_the_browser_catches_a_changed_deal_and_a_secret_that_it_was_not_promised(visit, salon):
    host = Guest(salon)
    table = host.open("koz_maca", start=False, options={"deals": 1})
    watcher = visit(f"{salon.url}/t/{table.rpartition('/')[2]}")
    expect(watcher.page.get_by_text("mühürlü")).to_be_visible()
    host.ok("POST", f"{table}/start")
    play_on(table, [host])
    record = host.ok("GET", f"{table}/record")
    watcher.page.reload()
    swapped = record["moves"][0].replace("AS", "x").replace("KS", "AS").replace("x", "KS")
    forgeries = {"1. hamle": {"moves": [swapped, *record["moves"][1:]]}, "gördüğün mühre": {"secret": "00" * 32}}
    for complaint, forgery in forgeries.items():
        watcher.page.route(
            re.compile("/record"), lambda route, _, forgery=forgery: route.fulfill(json=record | forgery)
        )
        watcher.press("Hile var mı?")
        expect(watcher.page.get_by_text(complaint)).to_be_visible()
        watcher.page.keyboard.press("Escape")


def test_a_watcher_claims_a_bots_chair_and_a_player_who_leaves_is_warned(visit, salon):
    ayse = visit(salon.url)
    ayse.set_table("koz_maca", "Ayşe", button="Botlarla oyna", choices=["Herkese açık", "120 sn"])
    can = visit(ayse.page.url)
    can.press("Botun yerine otur")
    can.page.get_by_label("Takma adın").fill("Can")
    can.audit("claim")
    can.press("Otur")
    expect(can.page.get_by_text("Sıradaki elde oturuyorsun")).to_be_visible()
    ayse.press("Menü")
    ayse.press("Masadan kalk")
    ayse.audit("quit")
    ayse.press(ayse.page.get_by_role("dialog", name="Masadan kalk").get_by_role("button", name="Masadan kalk"))
    expect(can.page.get_by_role("heading", name="Masa dağıldı")).to_be_visible()
    expect(can.page.get_by_text("1. el · yancısın")).to_be_attached()


def test_the_first_host_sets_a_password_and_works_the_desk(visit, salon):
    pest = Guest(salon, MARKUP)
    table = pest.open("koz_maca")
    pest.ok("POST", f"{table}/talk", text=MARKUP)
    Guest(salon).ok("POST", f"{table}/reports", person=pest.id, reason=MARKUP)
    host = visit(salon.url + re.search(r"/reset/\S+", salon.command("admin", "Kahveci"))[0])
    host.page.get_by_label("Parola", exact=True).fill("demli bir çay")
    host.audit("reset")
    host.press("Parolayı belirle")
    host.press(link(host, "Ocak"))
    report = host.page.get_by_role("list", name="Şikâyetler")
    host.press(report.get_by_role("button", name="Sustur"))
    expect(report.get_by_role("button", name="Sesini aç")).to_be_visible()
    host.audit("desk")
    host.press("Masayı kapat")
    host.audit("close-table")
    host.press(host.page.get_by_role("dialog").get_by_role("button", name="Masayı kapat"))
    expect(host.button("Masayı kapat")).to_have_count(0)
    shut_out = visit(f"{salon.url}/t/{table.rpartition('/')[2]}", token=pest.token)
    closed = shut_out.page.get_by_role("dialog", name="Kahveci masayı kapattı")
    expect(closed).to_contain_text("yeni bir masa kurabilirsin")
    expect(closed.locator("footer > *")).to_have_text(["Ana sayfa"])

    host.press(host.page.get_by_role("radio", name="Davetle"))
    host.press("Davet bağlantısı")
    invitation = host.page.get_by_role("textbox", name="Davet bağlantısı").input_value()
    host.audit("invitation")
    newcomer = visit(salon.url)
    expect(newcomer.page.get_by_role("note")).to_contain_text("davetle girilir")
    newcomer.press("Botlarla oyna: Pişti")
    expect(newcomer.page.get_by_role("alert")).to_contain_text("davet bağlantısı iste")
    newcomer.audit("turned-away")
    newcomer.page.goto(invitation)
    newcomer.press("Botlarla oyna: Pişti")
    newcomer.page.wait_for_selector("[data-stage]")
