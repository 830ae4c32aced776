"""A first visit, the keyboard, and what a phone offers an app."""

import re

from playwright.sync_api import expect

from kahvehane import GAMES
from tests.browser.players.tricks import say
from tests.browser.visitor import DESKTOP, HOUSEHOLD
from tests.games.test_koz_maca import bidden
from tests.support.matches import play_cards
from tests.support.melds import okey
from tests.support.server import eventually

SPY = """
window.buzzes = 0;
window.locks = 0;
navigator.vibrate = () => ++buzzes;
navigator.wakeLock.request = async () => (locks++, { release: () => locks-- });
"""
SHARE = "navigator.share = async (data) => { window.shared = data; throw new DOMException('', 'AbortError'); }"
COUNT_TAPS = "window.taps = 0; addEventListener('pointerdown', () => taps++, true)"


def test_a_first_visit_makes_a_move_that_must_be_confirmed_in_three_taps_and_can_change_its_name_later(visit, salon):
    newcomer = visit(salon.url, tips=True)
    newcomer.page.evaluate(COUNT_TAPS)
    newcomer.press("Botlarla oyna: Koz Maça")
    say(newcomer, "3")
    expect(newcomer.page.locator("[data-narrator]")).to_contain_text(re.compile(r"Misafir\d+: .*3"))
    assert newcomer.page.evaluate("taps") == 3

    table = newcomer.page.url
    newcomer.page.go_back()
    newcomer.press(newcomer.page.get_by_role("link", name="Misafir"))
    newcomer.page.get_by_role("form", name="Adı değiştir").get_by_role("textbox").fill("Yeni Müdavim")
    newcomer.press("Adı değiştir")
    newcomer.press(newcomer.page.get_by_role("link", name="Ana sayfa"))
    expect(newcomer.page.get_by_role("link", name="Yeni Müdavim")).to_be_visible()
    newcomer.press("Oyuna dön: Koz Maça")
    expect(newcomer.page).to_have_url(table)


def test_a_newcomer_on_plain_http_plays_and_is_told_how_until_they_say_enough(visit, salon):
    newcomer = visit(f"http://{HOUSEHOLD}:{salon.port}", sound=True, tips=True)
    assert newcomer.page.evaluate("[isSecureContext, 'wakeLock' in navigator]") == [False, False]
    newcomer.press("Botlarla oyna: Pişti")
    card = newcomer.page.locator(".playable [data-piece]").first.get_attribute("data-piece")
    expect(newcomer.page.get_by_role("note")).to_contain_text("vale yeri toplar")
    newcomer.tap(newcomer.card(card))
    expect(newcomer.page.locator("[data-narrator]")).to_contain_text(re.compile(r"Misafir\d+: .* attı"))

    newcomer.press("İpucunu kapat")
    newcomer.page.reload()
    newcomer.press("Menü")
    newcomer.audit("menu")
    expect(newcomer.page.locator("[role=note]")).to_have_count(0)
    for _ in ("off", "on"):
        newcomer.press(newcomer.page.get_by_role("switch", name="İpuçları"))
    expect(newcomer.page.locator("[role=note]")).to_have_count(1)


def test_a_table_keeps_the_screen_awake_and_my_turn_buzzes_and_changes_the_title(seated_at):
    ayse = seated_at(play_cards(bidden(), "TH QH 6S 2H 3D"))
    ayse.page.add_init_script(SPY)
    ayse.page.reload()
    expect(ayse.page).to_have_title("Koz Maça · Kahvehane")
    assert ayse.page.evaluate("[buzzes, locks]") == [0, 1]
    ayse.others_play(3, "play TS")
    expect(ayse.page).to_have_title("● Sıra sende · Kahvehane")
    expect(ayse.page.locator("[data-narrator]")).to_have_text("Muhittin Abi: maça 10 attı")
    ayse.press("Menü")
    ayse.press(ayse.page.get_by_role("link", name="Ana sayfa"))
    expect(ayse.page).to_have_title("Kahvehane")
    assert ayse.page.evaluate("[buzzes, locks]") == [1, 0]


def test_the_waiting_room_hands_its_link_to_the_phones_share_sheet_which_may_be_dismissed(visit, salon):
    ayse = visit(f"http://{HOUSEHOLD}:{salon.port}")
    ayse.page.evaluate(f"() => {{ {SHARE} }}")
    ayse.set_table("tavla", "Davetçi")
    ayse.press("Bağlantıyı gönder")
    assert ayse.page.evaluate("shared") == {"text": "Masayı kurdum, gel.", "url": ayse.page.url}


def test_the_app_has_a_manifest_with_icons_and_says_so_when_the_salon_is_out_of_reach(visit, salon):
    ayse = visit(salon.url, worker=True)
    manifest = ayse.devtools.send("Page.getAppManifest")
    assert (manifest["errors"], manifest["manifest"]["display"]) == ([], "kStandalone")
    for icon in manifest["manifest"]["icons"]:
        width = ayse.page.request.get(icon["url"]).body()[16:20]
        assert icon["sizes"].startswith(f"{int.from_bytes(width)}x")
    ayse.page.evaluate("navigator.serviceWorker.ready")
    with salon.away():
        ayse.page.reload()
        expect(ayse.page.get_by_role("heading")).to_have_text("Kahvehaneye ulaşılamıyor")
        ayse.audit("offline")
    ayse.press(ayse.page.get_by_role("link"))
    expect(ayse.page.get_by_label("Masa kodu")).to_be_visible()


def test_arrows_walk_along_the_hand_and_the_focus_outlives_the_card_that_had_it(seated_at):
    ayse = seated_at(bidden(), DESKTOP)
    focused, keys = ayse.page.locator(":focus"), ayse.page.keyboard
    hand = sorted(ayse.look()["hand"], key=ayse.card)
    for _ in range(len(hand) + 1):
        keys.press("ArrowLeft")
    for card in hand[:3]:
        expect(focused).to_have_attribute("data-piece", card)
        keys.press("ArrowRight")
    card = next(card for card in hand[3:] if f"play {card}" in ayse.look()["legal"])
    for _ in hand[3 : hand.index(card)]:
        keys.press("ArrowRight")
    keys.press("Enter")
    assert eventually(lambda: ayse.look()["trick"])["cards"] == [card]
    expect(ayse.page.locator("[data-piece]:focus")).to_have_count(1)


def test_the_four_colour_deck_is_offered_where_there_are_cards_and_is_remembered(seated_at):
    ayse = seated_at(bidden())
    inks = "cards => new Set(cards.map((card) => getComputedStyle(card.querySelector('svg text')).fill)).size"
    hand, switch = ayse.page.locator("[data-piece]"), ayse.page.get_by_role("switch", name="Dört renkli deste")
    assert hand.evaluate_all(inks) == 2
    ayse.press("Menü")
    ayse.press(switch)
    ayse.page.reload()
    expect(hand).to_have_count(13)
    assert hand.evaluate_all(inks) == len({suit for _, suit in ayse.look()["hand"]}) > 2

    seated_at(okey(""), visitor=ayse).press("Menü")
    expect(ayse.page.get_by_role("switch", name="Ses")).to_be_visible()
    expect(switch).to_have_count(0)


def test_a_form_hides_the_options_that_its_mode_ignores_or_its_variant_fixes(visit, salon):
    ayse = visit(f"{salon.url}/new/otuzbir")
    ayse.unfold()
    numbers = "all => all.map(field => field.name)"
    for mode, shown in (("Can", ["lives", "deals"]), ("Jeton", ["tokens", "deals"]), ("Tek el", [])):
        ayse.press(ayse.page.get_by_role("radio", name=mode, exact=True))
        assert ayse.page.locator("input[type=number]").evaluate_all(numbers) == shown
    ayse.press(ayse.page.get_by_role("radio", name="Bahisli Scat"))
    expect(ayse.page.get_by_role("heading", level=1)).to_have_text("Bahisli Scat")
    ayse.unfold()
    expect(ayse.page.get_by_role("radio", name="Tek el")).to_have_count(0)
    expect(ayse.page.get_by_role("radio", name="Canlı 31")).to_have_count(0)


def test_a_game_has_one_tile_and_its_form_folds_the_rest_but_says_what_was_changed(visit, salon):
    ayse = visit(salon.url)
    expect(ayse.page.locator("article")).to_have_count(len(GAMES))
    ayse.press(ayse.page.locator("a[href='/new/pisti']"))
    partner, last_card = ayse.page.get_by_role("group", name="Bot ortak"), ayse.page.get_by_label("Son kâğıtla pişti")
    expect(last_card).to_be_hidden()
    expect(partner).to_have_count(0)
    ayse.press(ayse.page.get_by_role("radio", name="Eşli Pişti"))
    ayse.press(partner.get_by_role("radio", name="Usta"))
    ayse.press(more := ayse.page.locator("summary", has_text="Diğer kurallar"))
    ayse.press(last_card)
    ayse.press(more)
    expect(more).to_contain_text("Son kâğıtla pişti: yok")
    ayse.press("Botlarla oyna")
    ayse.page.wait_for_selector("[data-stage]")
    assert [chair["bot"] for chair in ayse.frames[-1]["table"]["chairs"]] == [None, "kalfa", "usta", "kalfa"]
