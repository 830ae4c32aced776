"""Guests who change browsers, the desk's search, and a replay beside a living table."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import SIDEWAYS
from tests.server.test_people import PASSWORD, make_host, member, sign_in
from tests.support.server import Guest, play_on


def link(visitor, name):
    return visitor.page.get_by_role("link", name=name, exact=True)


def test_a_guest_is_carried_to_another_browser_and_warned_before_being_lost(visit, salon):
    member(salon, "Ablası")
    chat = visit(f"{salon.url}/account", token=Guest(salon, "Gezgin").token)
    home = visit(f"{salon.url}/account", SIDEWAYS, token=Guest(salon, "Geçici").token, language="en")
    chat.shoot("guest")
    chat.press("Başka tarayıcıya geç")
    code = chat.page.get_by_text(re.compile(r"^\w{4}-\w{4}-\w{4}$")).inner_text()
    chat.audit("carry")
    home.press(home.page.get_by_role("radio", name="I have a code"))
    home.page.get_by_role("textbox", name="The code").fill(code)
    home.press("Go on")
    home.press("Go on as Gezgin")
    expect(home.page.get_by_role("dialog")).to_contain_text("Geçici is a guest in this browser")
    home.shoot("warning")
    home.press("Go on without")
    expect(link(home, "Gezgin")).to_be_visible()
    assert Guest(salon, "Geçici").name == "Geçici"

    chat.press("Kapat")
    chat.press("Çıkış yap")
    chat.press("Vazgeç")
    chat.press(chat.page.get_by_role("radio", name="Giriş yap"))
    form = chat.page.get_by_role("form", name="Giriş yap")
    form.get_by_label("Takma adın").fill("Ablası")
    form.get_by_label("Parola").fill(PASSWORD)
    chat.press("Giriş yap")
    chat.page.get_by_label("Gezgin için parola").fill("gezgin parolası")
    chat.audit("warning")
    chat.press("Parola koy ve devam et")
    expect(link(chat, "Ablası")).to_be_visible()
    assert sign_in(salon, "Gezgin", "gezgin parolası").status_code == 200


def test_the_desk_pages_searches_and_asks_before_a_ban_and_an_invitation_lasts(visit, own_salon):
    host, pest = make_host(own_salon), Guest(own_salon, "Huysuz")
    table = pest.open("tavla", start=False)
    for _ in range(10):
        host.open("pisti", start=False)
    desk = visit(f"{own_salon.url}/desk", token=host.token)
    tables = desk.page.get_by_role("navigation", name="Masalar")
    desk.press(tables.get_by_role("button", name="Daha eski"))
    expect(tables).to_contain_text("11–11 / 11")
    desk.shoot("paged")
    desk.page.get_by_role("searchbox").fill("huysuz")
    expect(tables).to_have_count(0)
    expect(link(desk, f"{table[-8:-4]}-{table[-4:]}")).to_be_visible()
    desk.press("Uzaklaştır")
    desk.audit("ban")
    desk.press("Vazgeç")
    pest.look(table)
    desk.press("Uzaklaştır")
    desk.press(desk.page.get_by_role("dialog").get_by_role("button", name="Uzaklaştır"))
    expect(desk.button("Yasağı kaldır")).to_be_visible()
    assert pest.refusal("GET", table) == (403, "banned")

    host.ok("PUT", "/api/desk/door", entry="invitation")
    newcomer = visit(own_salon.url + host.ok("POST", "/api/desk/invitations")["path"])
    expect(newcomer.page.get_by_role("note")).to_contain_text("Davetlisin")
    newcomer.page.goto(f"{own_salon.url}/t/{host.open('tavla', start=False)[-8:]}")
    newcomer.page.reload()
    newcomer.sit_down("Davetli")


def test_a_replay_opens_from_my_seat_names_the_movers_and_keeps_me_in_touch_with_the_table(visit, salon):
    ayse, can, leaver = (Guest(salon, name) for name in ("Nermin", "Cemal", "Aceleci"))
    table = ayse.open("koz_maca", can, leaver, options={"deals": 2})
    play_on(table, [ayse, can, leaver], moves=3)
    leaver.ok("POST", f"{table}/leave")
    play_on(table, [ayse, can])

    his = visit(f"{salon.url}/replay/{table[-8:]}/1", token=can.token)
    expect(his.page.get_by_label("Kimin gözünden")).to_have_value("1")
    expect(his.page.locator(".seat[aria-label^='Aceleci']")).to_have_count(1)
    his.press("İleri")
    expect(his.page.get_by_text(re.compile("oynadı"))).to_be_visible()
    his.page.get_by_label("El", exact=True).select_option("2")
    expect(his.page.locator(".seat[aria-label^='Aceleci']")).to_have_count(0)
    his.press("Geri")
    expect(his.page.get_by_label("El", exact=True)).to_have_value("1")
    assert int(his.page.get_by_label("Hamle").input_value()) > 50
    kept = his.page.get_by_text("Gidenin yerine")
    for _ in range(3):
        if not kept.count():
            his.press("Geri")
    expect(kept).to_be_visible()

    hers = visit(f"{salon.url}/review/{table[-8:]}/1", SIDEWAYS, token=ayse.token)
    expect(link(hers, "Masaya dön")).to_be_visible()
    ayse.ok("POST", f"{table}/rematch")
    expect(his.page.get_by_text(f"{ayse.name} rövanş istiyor")).to_be_visible()
    his.audit("rematch")
    his.press(link(his, "Masaya dön"))
    his.press(his.page.get_by_role("button", name=re.compile("[Rr]övanş$")))
    expect(hers.page.get_by_text(re.compile("Masada (yeni maç başladı|sıra sende)"))).to_be_visible()
    hers.shoot("begun")


def test_blofs_replay_puts_its_finished_piles_back_together(visit, salon):
    table = (ayse := Guest(salon, "Blöfçü")).open("blof", options={"piles": 3})
    play_on(table, [ayse])
    piles, replay = len(ayse.look(table)["view"]["finished"]), visit(f"{salon.url}/replay/{table[-8:]}/1")
    replay.page.get_by_label("Hamle").press("End")
    expect(replay.page.get_by_text(f"{piles} / 3")).to_be_visible()
