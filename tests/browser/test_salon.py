from playwright.sync_api import expect

from kahvehane import Match
from tests.support.matches import random_play
from tests.support.oracles import ORACLES
from tests.support.server import Guest


def test_a_friend_joins_by_code_sees_the_house_rules_first_and_markup_stays_text(visit, salon):
    markup = "<img src=x>{a}"
    ayse, can = visit(salon.url), visit(salon.url)
    ayse.set_table("esli_pisti", markup, target=77)
    can.page.get_by_label("Masa kodu").fill(ayse.page.locator(".code").inner_text())
    can.press("Katıl")
    expect(can.page.get_by_role("list", name="Masa kuralları")).to_contain_text("Hedef: 77")
    expect(can.page.get_by_text(f"Oyunu {markup} başlatacak.")).to_be_visible()
    can.audit("invited")
    ayse.audit("waiting")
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
    expect(ayse.page.get_by_role("radio", name="Tavla")).to_have_count(0)
    ayse.press(ayse.page.get_by_role("radio", name="Pişti", exact=True))
    ayse.audit("another-game")
    ayse.press("Masayı kur")
    ayse.press("Başlat")
    expect(ayse.page.locator("[data-piece]")).to_have_count(4)
    expect(ayse.page.get_by_role("region", name="Deniz")).to_be_visible()


def test_a_watcher_sees_the_table_and_no_hand(visit, salon):
    watcher = visit(f"{salon.url}/t/{Guest(salon).open('koz_maca').rpartition('/')[2]}")
    expect(watcher.page.get_by_text("yancısın")).to_be_visible()
    expect(watcher.page.locator(".piece")).to_have_count(0)


def test_an_unknown_table_or_game_says_so(visit, salon):
    lost = visit(f"{salon.url}/t/nosuch")
    expect(lost.page.get_by_text("Böyle bir masa yok")).to_be_visible()
    lost.audit("notice")
    lost.page.goto(f"{salon.url}/new/poker")
    expect(lost.page.get_by_text("Böyle bir oyun yok")).to_be_visible()
