"""A table says what each choice is, who is who, and what has happened."""

import re

from playwright.sync_api import expect

from kahvehane.games.tricks.king import CONTRACTS, KOZ
from tests.browser.test_screens import MISPLACED
from tests.browser.test_tavla import rolled
from tests.browser.visitor import PHONE, SIDEWAYS
from tests.games import test_altmisalti as sixty_six
from tests.games import test_pinik as pinik
from tests.games.test_otuzbir import HIGH, LOW, otuzbir
from tests.support.matches import dealt, play, play_cards
from tests.support.server import Guest
from tests.support.tricks import FOUR, MIXED

CUT_SHORT = "names => names.map(name => name.lastChild.scrollWidth > name.lastChild.clientWidth)"


def fits_every_phone(visitor, moment):
    for width, height in ((360, 600), SIDEWAYS, PHONE):
        visitor.page.set_viewport_size({"width": width, "height": height})
        visitor.faults += [(moment, width, height, fault) for fault in visitor.page.evaluate(MISPLACED)]
        visitor.shoot(f"{moment}-{width}x{height}")


def test_kings_choices_say_what_the_rules_make_each_cost(seated_at):
    ayse = seated_at(dealt("king", MIXED, FOUR))
    expect(ayse.page.get_by_text("Rıfkı, kupa papazıdır.")).to_be_visible()
    worth = [contract.points for game, contract in CONTRACTS.items() for _ in range(4 if game == KOZ else 1)]
    choices = ayse.page.locator(".choices button")
    expect(choices).to_contain_text([f"{points:+}".replace("-", "−") for points in worth])
    ayse.press(choices.filter(has_text="Erkek almaz"))
    expect(ayse.page.get_by_text("Aldığın her papaz ve vale −60 yazar.")).to_be_visible()
    fits_every_phone(ayse, "king")


def test_the_buttons_of_sixty_six_say_what_they_do(seated_at):
    ayse = seated_at(play_cards(sixty_six.deal(), "AS 9S"))
    buttons = ayse.page.locator("main .button")
    expect(buttons).to_have_text(["66! eli bitir", "Dokuzla al yerdeki kozu", "Kapat desteyi", "Çek desteden"])
    fits_every_phone(ayse, "draw")
    ayse.others_play(0, "draw")
    expect(buttons.last).to_contain_text("evlilik göster")
    fits_every_phone(ayse, "marry")


def test_piniks_auction_shows_my_melds_under_each_trump_and_my_partner_is_named(seated_at):
    ayse = seated_at(pinik.deal(""))
    expect(ayse.page.locator(".panel > p b")).to_have_text(["3000", "80", "80", "80"])
    expect(ayse.page.locator(".seat").filter(has_text="eşin")).to_have_attribute("aria-label", "Deniz")
    fits_every_phone(ayse, "auction")
    ayse.press(ayse.page.get_by_role("button", name="Açmaların"))
    expect(ayse.page.get_by_role("listitem").first).to_contain_text("dörtlü koz serisi 3000")
    ayse.audit("own-melds")
    ayse = seated_at(play(pinik.deal(""), "bid 550", "pass", "pass", "pass"), visitor=ayse)
    expect(ayse.page.locator(".choices button").first).to_contain_text("açma 3000")
    fits_every_phone(ayse, "trump")


def test_the_open_hands_player_is_told_to_watch_and_never_to_play(seated_at):
    match = play(dealt("ihaleli", MIXED, FOUR, partners=True), "pass", "pass", "bid 8", "pass", "trump S")
    while match.turn != (0,):
        play(match, match.legal(match.turn[0])[0])
    ayse = seated_at(match, tips=True)
    expect(ayse.page.get_by_role("note")).to_contain_text("eşin oynar")
    expect(ayse.page.get_by_text("Elini eşin oynuyor")).to_be_visible()
    expect(ayse.page.get_by_text(re.compile("sırası geldi|Sıra sende"))).to_have_count(0)
    expect(ayse.page.locator("[data-piece]")).to_have_count(0)
    ayse.shoot("open")


def test_the_sheet_of_thirty_one_begins_with_its_lives(seated_at):
    ayse = seated_at(play(otuzbir(LOW, HIGH, lives=5), "knock"))
    ayse.others_play(1, "pass")
    ayse.press("Masaya bak")
    ayse.press("Yazboz")
    expect(ayse.page.get_by_role("row", name="Başlangıç").get_by_role("cell")).to_have_text(["5", "5"])
    expect(ayse.page.locator("tfoot td")).to_have_text(["4", "5"])
    expect(ayse.page.get_by_text("Herkes 5 canla başlar.")).to_be_visible()
    ayse.audit("lives")


def test_names_that_begin_alike_keep_what_tells_them_apart(visit, salon):
    host, *others = [Guest(salon, f"Misafir{number}") for number in (4821, 4807, 1234, 9999, 5000, 4822)]
    code = host.open("otuzbir", *others, seats=6).rpartition("/")[2]
    misafir = visit(f"{salon.url}/t/{code}", token=host.token)
    misafir.press("Yazboz")
    misafir.shoot("names")
    for names in ("thead bdi", ".seat bdi"):
        assert misafir.page.locator(names).evaluate_all(CUT_SHORT) == [False] * 6


def test_the_winner_is_told_that_the_other_gave_up(seated_at):
    for target in (5, 1):
        ayse = seated_at(rolled("roll 2 1", "move 13 2", "move 11 1", "roll 6 2", target=target))
        was_called = ayse.look_out_for("Pes!")
        ayse.others_play(1, "concede mars")
        assert was_called()
        expect(ayse.page.get_by_role("dialog").get_by_text("Can pes etti.")).to_be_visible()
        ayse.shoot(f"gave-up-{target}")


def test_an_option_is_offered_and_listed_only_where_it_applies(visit, salon):
    ayse = visit(f"{salon.url}/new/ihaleli")
    ayse.unfold()
    bury_first = ayse.page.get_by_role("switch", name="Kanlı")
    expect(ayse.page.get_by_role("switch", name="Eşli")).to_be_visible()
    expect(bury_first).to_have_count(0)
    ayse.press(ayse.page.get_by_role("radio", name="3", exact=True))
    expect(bury_first).to_be_visible()
    ayse.page.goto(f"{salon.url}/t/{Guest(salon).open('ihaleli', start=False).rpartition('/')[2]}")
    rules = ayse.page.get_by_role("list").filter(has_text="Koz kırma şartı")
    expect(rules).to_be_visible()
    expect(rules).not_to_contain_text("Kanlı")


def test_a_result_outlasts_a_reload_until_it_has_been_read(seated_at):
    ayse = seated_at(play(otuzbir(LOW, HIGH), "knock"))
    result = ayse.page.get_by_role("dialog", name="1. el bitti")
    ayse.others_play(1, "pass")
    expect(result).to_be_visible()
    shown = result.inner_text()
    for _ in range(2):
        ayse.page.reload()
        expect(result).to_have_text(shown, use_inner_text=True)
    ayse.press("Devam")
    expect(ayse.page.get_by_role("banner")).to_contain_text("2. el")
    ayse.page.clock.install()
    ayse.page.reload()
    expect(ayse.page.get_by_role("banner")).to_contain_text("2. el")
    ayse.page.clock.run_for(5000)
    expect(ayse.page.get_by_role("dialog")).to_have_count(0)


def test_a_deal_that_ended_while_the_page_was_away_shows_its_sums(seated_at):
    ayse = seated_at(play(otuzbir(LOW, HIGH), "knock"))
    table = ayse.page.url
    ayse.page.goto("about:blank")
    ayse.others_play(1, "pass")
    ayse.page.goto(table)
    result = ayse.page.get_by_role("dialog", name="1. el bitti")
    expect(result).to_contain_text("en düşük el")
    expect(result.get_by_text("Can")).to_have_count(1)


def test_the_edge_of_the_table_lights_up_for_my_turn_alone(seated_at):
    ayse = seated_at(otuzbir(LOW, HIGH))
    rail = ayse.page.get_by_role("banner")
    expect(rail).to_have_css("background-color", "rgb(237, 194, 104)")
    fits_every_phone(ayse, "turn")
    ayse.page.set_viewport_size({"width": 1440, "height": 900})
    ayse.audit("turn")
    ayse.others_play(0, "knock")
    expect(rail).to_have_css("background-color", "rgba(0, 0, 0, 0)")
