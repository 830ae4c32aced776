"""Two phones find each other, and neither misses a call while it is on another page."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.test_events import OVERFLOWS
from tests.browser.test_screens import MISPLACED
from tests.browser.visitor import DESKTOP, SIDEWAYS
from tests.games.test_koz_maca import bidden
from tests.support.melds import yuzbir
from tests.support.push_service import push_service
from tests.support.server import Guest, Server, eventually

A_MINUTE_AGO = """() => localStorage['kahvehane searches'] = JSON.stringify(
  JSON.parse(localStorage['kahvehane searches']).map(([code, began]) => [code, began - 60000]))"""
# The browser's own subscribing would call on its maker.
SUBSCRIBING = """subscription => {
  let kept = null;
  Notification.requestPermission = async () => 'granted';
  PushManager.prototype.getSubscription = async () => kept;
  PushManager.prototype.subscribe = async ({ applicationServerKey }) => {
    window.salonKey = applicationServerKey;
    return (kept = { toJSON: () => subscription, unsubscribe: async () => (kept = null) });
  };
}"""
SHOWN_FOR = """data => new Promise((shown) => {
  registration.showNotification = async (title, { body, tag }) => shown([title, body, tag]);
  dispatchEvent(Object.assign(new Event('push'), { data: { json: () => JSON.parse(data) }, waitUntil() {} }));
})"""
HIDE = """() => {
  Object.defineProperty(document, 'hidden', { value: true });
  document.dispatchEvent(new Event('visibilitychange'));
}"""


@pytest.fixture(scope="module")
def service():
    with push_service() as service:
        yield service


@pytest.fixture(scope="module")
def salon(tmp_path_factory, service):
    with Server(tmp_path_factory.mktemp("meeting"), "--push-service", service.origin) as server:
        yield server


@pytest.fixture
def arrive(visit, salon):
    """A phone, whose `api` makes calls as the same person."""

    def arrive(name, path="/", *size, **manner):
        guest = Guest(salon, name)
        visitor = visit(salon.url + path, *size, token=guest.token, **manner)
        visitor.api = guest
        return visitor

    return arrive


def alert(visitor, kind):
    return visitor.page.locator(f"[data-alert={kind}]")


def follow(visitor, kind):
    visitor.press(alert(visitor, kind).get_by_role("link"))


def table_of(visitor):
    visitor.page.wait_for_url("**/t/*")
    return f"/api/tables/{visitor.page.url[-8:]}"


def end_turn(guest, table):
    while (seen := guest.look(table))["ticket"]:
        guest.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=seen["view"]["legal"][:1])


def test_someone_seen_on_the_front_page_is_invited_behind_a_dialog_and_chooses_a_side(arrive):
    aylin, cem = arrive("Aylin"), arrive("Cem", "/new/tavla")
    cem.press("Nasıl oynanır?")
    aylin.press(aylin.page.get_by_role("button", name="Kahvede:"))
    aylin.audit("who-is-here")
    aylin.press("Çağır: Cem")
    aylin.page.get_by_label("Oyun", exact=True).select_option("esli_koz_maca")
    aylin.press("Masayı kur ve çağır")
    table = table_of(aylin)

    expect(alert(cem, "invited")).to_contain_text("Aylin seni masaya çağırıyor")
    cem.audit("invited-behind-a-dialog")
    follow(cem, "invited")
    expect(cem.button("Rakip ol")).to_be_enabled()
    cem.shoot("which-side")
    cem.press("Eş ol")
    expect(cem.page.get_by_text("eşin")).to_be_visible()
    assert cem.api.look(table)["seat"] == 2

    derya = arrive("Derya", "/account")
    aylin.press("Kahveden birini çağır")
    aylin.press("Çağır: Derya")
    expect(alert(derya, "invited")).to_be_visible()
    derya.page.reload()
    derya.press("Şimdi olmaz")
    expect(aylin.page.get_by_role("dialog")).to_contain_text("gelemiyor")
    aylin.shoot("declined")
    derya.press(derya.page.get_by_role("switch", name="Görünmez ol"))
    expect(aylin.page.get_by_role("dialog")).not_to_contain_text("Derya")

    cem.press(cem.page.get_by_role("link", name="Ana sayfa"))
    expect(alert(cem, "waiting")).to_contain_text("Aylin masada bekliyor")
    aylin.api.ok("DELETE", f"{table}/seats/2")
    expect(alert(cem, "lost")).to_contain_text("Masa sahibi seni masadan kaldırdı.")
    expect(cem.page.get_by_role("region", name="Masaların")).to_have_count(0)
    cem.press("Gizle")
    expect(alert(cem, "lost")).to_have_count(0)


def test_a_newcomer_sees_who_is_here_and_long_names_do_not_widen_the_page(visit, own_salon):
    first, second = (Guest(own_salon, f"Muhammed Mümtaz {last}") for last in ("Bey", "Usta"))
    with first.socket("/api/me"), second.socket("/api/me"):
        newcomer = visit(own_salon.url)
        expect(newcomer.page.get_by_role("button", name="Kahvede:")).to_contain_text(re.compile("Mümtaz.*Mümtaz"))
        assert not newcomer.page.evaluate(OVERFLOWS)


def test_a_seeker_who_browses_is_brought_and_one_who_plays_bots_is_called(arrive, salon):
    ece, fikret = arrive("Ece", "/new/okey"), arrive("Fikret", "/", SIDEWAYS)
    ece.unfold()
    expect(ece.page.get_by_role("radio", name="Her kural olur")).to_be_checked()
    ece.press("Rakip bul")
    table = table_of(ece)
    ece.shoot("seeking")
    ece.press(ece.page.get_by_role("link", name="Beklerken dolaş"))
    expect(alert(ece, "seeking")).to_contain_text("1/4")
    expect(alert(ece, "seeking").get_by_role("button", name="Botlarla oyna")).to_have_count(0)
    ece.page.evaluate(A_MINUTE_AGO)
    ece.shoot("offered-bots")
    ece.press(alert(ece, "seeking").get_by_role("button", name="Botlarla oyna"))
    ece.page.wait_for_selector("[data-stage]")
    expect(alert(ece, "seeking")).to_be_visible()

    sought = fikret.page.get_by_role("region", name="Rakip arayanlar")
    expect(sought).to_contain_text("Her kural olur")
    fikret.shoot("sought")
    assert fikret.api.ok("POST", "/api/lobby/quick", game="okey", any_rules=True)["code"] == table[-8:]
    expect(alert(fikret, "seeking")).to_contain_text("2/4")
    assert ece.page.evaluate(MISPLACED) == []
    for name in ("Gül", "Hasan"):
        Guest(salon, name).ok("POST", "/api/lobby/quick", game="okey")
    assert table_of(fikret) == table
    expect(alert(ece, "starting").get_by_role("timer")).to_be_visible()
    ece.shoot("called-from-bots")
    ece.page.wait_for_url(f"**/t/{table[-8:]}")
    assert ece.api.look(table)["table"]["counted"]


def test_my_turn_its_clock_and_a_wish_for_a_rematch_show_on_other_pages(arrive, salon):
    irmak, rival = arrive("Irmak", "/rules/king", DESKTOP, language="en"), Guest(salon, "Kemal")
    irmak.page.get_by_role("heading", name="How to play").wait_for()
    table = rival.open("pisti", irmak.api, seats=2, options={"target": 1}, clock=60)
    end_turn(rival, table)
    irmak.page.goto(f"{salon.url}/new/king")
    irmak.press("How to play")
    expect(alert(irmak, "clocked").get_by_role("timer")).to_have_text(re.compile(r"[3-6]\d s"))
    strip, dialog = (irmak.page.locator(part).bounding_box() for part in ("aside[popover]", "dialog"))
    assert strip["y"] + strip["height"] <= dialog["y"]
    irmak.audit("clock-over-a-dialog")
    irmak.page.keyboard.press("Escape")
    expect(alert(irmak, "clocked")).to_be_visible()

    while not rival.look(table)["over"]:
        end_turn(irmak.api, table)
        end_turn(rival, table)
    rival.ok("POST", f"{table}/rematch")
    expect(alert(irmak, "rematch")).to_contain_text("Kemal")
    follow(irmak, "rematch")
    expect(irmak.button("Rematch")).to_be_visible()
    expect(irmak.page.locator("[data-alert]")).to_have_count(0)


def test_a_table_on_its_side_makes_room_for_the_strip(seated_at, salon):
    ayse = None
    for match in (yuzbir(""), bidden()):
        ayse = seated_at(match, SIDEWAYS, salon, ayse, news=True)
        expect(ayse.page.locator("[data-alert]")).to_have_count(1)
        assert ayse.page.evaluate(MISPLACED) == []
        strip, stage = (ayse.page.locator(part).bounding_box() for part in ("aside[popover]", "[data-stage]"))
        assert strip["y"] + strip["height"] <= stage["y"]
        ayse.shoot(match.game.id)


def test_the_form_remembers_my_last_rules_and_named_ones_follow_me_to_another_phone(arrive, visit, salon):
    leyla = arrive("Leyla", "/new/tavla")
    seven = leyla.page.get_by_role("radio", name="7", exact=True)
    leyla.press(seven)
    leyla.press("Kuralları kaydet")
    leyla.page.get_by_label("Kuralların adı").fill("Pazar <b>usulü")
    leyla.page.keyboard.press("Enter")
    expect(leyla.page.get_by_label("Hazır kurallar").locator(":checked")).to_have_text("Pazar <b>usulü")
    leyla.audit("form")
    leyla.unfold()
    leyla.press(leyla.page.get_by_role("switch", name=re.compile("^Puanlı")))
    leyla.press("Arkadaş çağır")
    assert leyla.api.look(table_of(leyla))["table"]["counts"]
    leyla.page.go_back()
    expect(seven).to_be_checked()
    leyla.unfold()
    expect(leyla.page.get_by_role("switch", name=re.compile("^Puanlı"))).not_to_be_checked()
    leyla.page.get_by_label("Hazır kurallar").select_option(label="Bilinen kurallar")
    expect(seven).not_to_be_checked()

    other = visit(f"{salon.url}/new/tavla", token=leyla.api.token)
    other.page.get_by_label("Hazır kurallar").select_option(label="Pazar <b>usulü")
    other.press("Arkadaş çağır")
    assert leyla.api.look(table_of(other))["view"]["options"]["target"] == 7


def test_a_phone_that_asked_is_notified_of_an_invitation_once_it_is_put_away(arrive, salon, service):
    murat, friend = arrive("Murat", "/account", worker=True), Guest(salon, "Nur")
    browser = service.subscribe(murat.api.ok("GET", "/api/me/availability")["push_key"])
    murat.page.evaluate(SUBSCRIBING, browser.subscription)
    switch = murat.page.get_by_role("switch", name="Bildirim gönder")
    with murat.page.expect_response("**/me/push"):
        murat.press(switch)
    assert murat.page.evaluate("salonKey") == browser.salon_key
    murat.shoot("account")
    murat.page.evaluate(HIDE)
    friend.ok("POST", f"{(table := friend.open('tavla', start=False))}/invitations", person=murat.api.id)
    (message,) = eventually(lambda: browser.messages)
    (worker,) = murat.page.context.service_workers
    assert worker.evaluate(SHOWN_FOR, json.dumps(message)) == ["Nur seni masaya çağırıyor", "Tavla", table[-8:]]

    with murat.page.expect_response("**/me/push"):
        murat.press(switch)
    assert murat.api.ok("GET", "/api/me/export")["notifications"] == []
