import re

import pytest
from playwright.sync_api import expect

from kahvehane import GAMES, Match
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS
from tests.support.matches import random_play
from tests.support.oracles import ORACLES
from tests.support.server import Guest

GO = "path => { history.pushState(null, '', path); dispatchEvent(new Event('popstate')); }"
THREE_FRAMES = "async () => { for (const _ of [1, 2, 3]) await new Promise(requestAnimationFrame); }"
MISPLACED = """() => {
  const named = (node) => node.getAttribute('aria-label') ?? node.textContent;
  const parts = [...document.querySelectorAll('header button, main button:not([data-point]), .seat, .prompt .pill')]
    .filter((node) => !node.closest('dialog') && node.offsetWidth);
  const faults = [];
  for (const [index, node] of parts.entries()) {
    const a = node.getBoundingClientRect();
    const bottom = node.dataset.piece ? a.top + a.height * 0.6 : a.bottom;
    if (a.left < -1 || a.top < -1 || a.right > innerWidth + 1 || bottom > innerHeight + 1) faults.push(named(node));
    for (const other of parts.slice(index + 1)) {
      const b = other.getBoundingClientRect();
      const shared = Math.min(a.right - b.left, b.right - a.left, a.bottom - b.top, b.bottom - a.top);
      const nested = node.contains(other) || (node.dataset.piece && other.dataset.piece);
      if (shared > 2 && !nested) faults.push(`${named(node)} / ${named(other)}`);
    }
  }
  return faults;
}"""


@pytest.mark.parametrize("game", GAMES)
def test_no_control_overlaps_another_or_leaves_the_screen(seated_at, game):
    moments = random_play(Match(game, manual_chance=True), seed=1)
    mine = (match for match in moments if 0 in match.turn)
    ayse = None
    for skipped in (0, 3):
        ayse = seated_at([next(mine) for _ in range(skipped + 1)][-1], visitor=ayse)
        for width, height in (PHONE, (360, 600), SIDEWAYS, DESKTOP):
            ayse.page.set_viewport_size({"width": width, "height": height})
            ayse.page.evaluate(THREE_FRAMES)
            assert ayse.page.evaluate(MISPLACED) == [], (width, height)


def test_every_game_has_words_for_its_options_and_rules_in_both_languages(visit, salon):
    ayse = visit(salon.url)
    for language in ("tr", "en"):
        expect(ayse.page.locator("html")).to_have_attribute("lang", language)
        for game in GAMES.values():
            ayse.page.evaluate(GO, f"/new/{game.id}")
            labels = ayse.page.locator("legend, label b")
            expect(labels.first).to_be_visible()
            assert not {option.name for option in game.options} & set(labels.all_text_contents())
            ayse.page.evaluate(GO, f"/rules/{game.id}")
            expect(ayse.page.locator("figure").first).to_be_visible()
        ayse.page.goto(salon.url)
        ayse.press(ayse.page.get_by_role("button", name=re.compile("English|Türkçe")))


def test_a_friend_joins_by_code_sees_the_house_rules_first_and_markup_stays_text(visit, salon):
    markup = "<img src=x>{a}"
    ayse, can = visit(salon.url), visit(salon.url)
    ayse.set_table("esli_pisti", markup, target=77)
    can.page.get_by_label("Masa kodu").fill(ayse.page.locator(".code").inner_text())
    can.press("Katıl")
    expect(can.page.get_by_role("list", name="Masa kuralları")).to_contain_text("Hedef: 77")
    expect(can.page.get_by_text(f"Oyunu {markup} başlatacak.")).to_be_visible()
    can.sit_down("Kemal")
    ayse.press("Başlat")
    can.press("Yazboz")
    expect(can.page.get_by_role("columnheader")).to_have_text(["Onlar", "Biz"])
    expect(can.page.get_by_text("bot", exact=True)).to_have_count(2)


def test_another_game_does_not_break_up_the_table(seated_at):
    *_, ended = random_play(Match("koz_maca", options=ORACLES["koz_maca"].short, manual_chance=True))
    ayse = seated_at(ended)
    ayse.press("Başka oyun")
    expect(ayse.page.get_by_role("radio", name="Tavla")).to_have_count(0)
    ayse.press(ayse.page.get_by_role("radio", name="Pişti", exact=True))
    ayse.press("Masayı kur")
    ayse.press("Başlat")
    expect(ayse.page.locator("[data-piece]")).to_have_count(4)
    expect(ayse.page.get_by_role("region", name="Deniz")).to_be_visible()


def test_a_watcher_sees_the_table_and_no_hand(visit, salon):
    watcher = visit(f"{salon.url}/t/{Guest(salon).open('koz_maca').rpartition('/')[2]}")
    expect(watcher.page.get_by_text("yancısın")).to_be_visible()
    expect(watcher.page.locator(".piece")).to_have_count(0)


def test_an_unknown_table_or_game_says_so(visit, salon):
    expect(visit(f"{salon.url}/t/nosuch").page.get_by_text("Böyle bir masa yok")).to_be_visible()
    expect(visit(f"{salon.url}/new/poker").page.get_by_text("Böyle bir oyun yok")).to_be_visible()
