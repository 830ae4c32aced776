from playwright.sync_api import expect

from kahvehane import Match
from tests.browser.visitor import SIDEWAYS
from tests.support.matches import random_play
from tests.support.oracles import ORACLES
from tests.support.server import Guest


def test_a_friend_joins_by_code_sees_the_house_rules_first_and_markup_stays_text(visit, salon):
    markup = "<img src=x>{a}"
    ayse, can = visit(salon.url), visit(salon.url)
    ayse.set_table("pisti", markup, preset="esli_pisti", target=77)
    can.page.get_by_label("Masa kodu").fill(ayse.page.locator(".code").inner_text())
    can.press("Katıl")
    expect(can.page.get_by_role("list", name="Masa kuralları")).to_contain_text("Hedef: 77")
    expect(can.page.get_by_text(f"Oyunu {markup} başlatacak.")).to_be_visible()
    can.audit("invited")
    ayse.audit("waiting")
    expect(can.page.get_by_text("eşi:")).to_have_text(f"eşi: {markup}")
    can.sit_down("Kemal")
    ayse.press("Başlat")
    can.press("Yazboz")
    expect(can.page.get_by_role("columnheader")).to_have_text(["Onlar", "Biz"])
    can.audit("yazboz")
    expect(can.page.get_by_text("bot", exact=True)).to_have_count(2)


def test_another_game_does_not_break_up_the_table(seated_at):
    *_, ended = random_play(Match("koz_maca", options=ORACLES["koz_maca"].short, manual_chance=True))
    ayse = seated_at(ended)
    ayse.press("Başka oyun")
    expect(ayse.page.get_by_role("option", name="Tavla")).to_have_count(0)
    ayse.page.get_by_label("Oyun", exact=True).select_option("pisti")
    ayse.audit("another-game")
    ayse.press("Masayı kur")
    ayse.press("Başlat")
    expect(ayse.page.locator("[data-piece]")).to_have_count(4)
    expect(ayse.page.get_by_role("region", name="Deniz")).to_be_visible()


def test_a_watcher_sees_the_table_and_only_the_backs_of_a_hand(visit, salon):
    watcher = visit(f"{salon.url}/t/{Guest(salon).open('koz_maca').rpartition('/')[2]}")
    expect(watcher.page.get_by_text("yancısın")).to_be_visible()
    pieces = watcher.page.locator(".piece")
    expect(pieces.get_by_label("kapalı kâğıt")).to_have_count(13)
    expect(pieces).to_have_count(13)


def test_a_wrong_code_game_or_address_says_so_and_shows_the_way_home(visit, salon):
    lost = visit(salon.url)
    for path, thing in (("t/nosuch", "masa"), ("new/poker", "oyun"), ("t", "sayfa"), ("constructor/pisti", "sayfa")):
        lost.page.goto(f"{salon.url}/{path}")
        expect(lost.page.get_by_role("heading")).to_have_text(f"Böyle bir {thing} yok")
    assert lost.page.reload().status == 404
    lost.press("English")
    expect(lost.page.get_by_role("heading")).to_have_text("There is no such page")
    lost.audit("notice")
    lost.press(lost.page.get_by_role("link", name="Front page"))
    expect(lost.page.get_by_label("Table code")).to_be_visible()


def test_a_long_yazboz_opens_with_its_names_its_latest_deal_and_its_totals_in_sight(seated_at):
    match = next(match for match in random_play(Match("koz_maca", manual_chance=True)) if len(match.sheet.rows) == 12)
    ayse = seated_at(match, SIDEWAYS)
    ayse.press("Yazboz")
    for line in ("thead", "tbody tr:last-child", "tfoot"):
        expect(ayse.page.locator(line)).to_be_in_viewport(ratio=0.9)
    expect(ayse.page.locator("tbody tr").first).not_to_be_in_viewport()
    ayse.press("Kapat")
    ayse.press("Menü")
    ayse.press("Nasıl oynanır?")
    expect(ayse.page.locator("figure").first).to_be_attached()
    ayse.audit("rules")
