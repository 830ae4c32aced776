"""What the trick games' tables do that a plain match between bots need not meet."""

import pytest
from playwright.sync_api import expect

from kahvehane import Match, replay
from tests.browser import playing
from tests.browser.players.tricks import ihaleli, say
from tests.browser.visitor import DESKTOP, SIDEWAYS
from tests.games import test_altmisalti as sixty_six
from tests.games import test_maca_kizi as hearts
from tests.games import test_pinik as pinik
from tests.games.test_ihaleli import esli
from tests.games.test_uc_bes_sekiz import second_deal
from tests.support.matches import dealt, play, play_cards, random_play
from tests.support.server import Guest, eventually
from tests.support.tricks import FOUR, MIXED

MELDS_IN_SIGHT = """() => ({
  rows: new Promise((found) => new MutationObserver(() => {
    const rows = [...document.querySelectorAll('.panel li')];
    if (rows.length) found(rows.map((row) => row.innerText));
  }).observe(document.body, { childList: true, subtree: true })),
})"""


def tap_twice(visitor, card):
    expect(visitor.page.locator(f".playable [data-piece='{card}']").first).to_be_visible()
    for _ in range(2):
        visitor.tap(visitor.card(card))


@pytest.mark.parametrize(("preset", "own_move"), [("esli_ihaleli", "2 play"), ("gommeli", "0 bury")])
def test_a_preset_is_played_through_every_phase_to_the_yazboz(visit, salon, preset, own_move):
    ayse = visit(salon.url)
    ayse.set_table("ihaleli", f"Ayşe {preset}", button="Botlarla oyna", preset=preset, deals=1)
    ayse.page.wait_for_selector("[data-stage]")
    playing.play([ayse], ihaleli)
    record = Guest(salon, None).ok("GET", f"/api/tables/{ayse.frames[-1]['table']['code']}/record")
    offered = {f"{frame['acting']} {frame['view']['phase']}" for frame in ayse.frames if frame["ticket"]}
    assert {"0 bid", "0 trump", "0 play", own_move} == offered
    totals = [str(total).replace("-", "−") for total in replay(record).sheet.totals]
    expect(ayse.page.locator("tfoot td")).to_have_text(totals)


def test_a_first_move_takes_two_taps_and_the_first_alone_sends_nothing(seated_at):
    """Maça Kızı's three cards take more, and Eşli Koz Maça's look at the cards takes one."""
    ayse = None
    for game in ("koz_maca", "ihaleli", "king", "uc_bes_sekiz", "pinik", "altmisalti"):
        ayse = seated_at(
            next(match for match in random_play(Match(game, manual_chance=True)) if 0 in match.turn), visitor=ayse
        )
        before = ayse.look()
        if before["phase"] == "play":
            ayse.tap(card := ayse.card(before["hand"][0]))
            expect(ayse.page.get_by_text("Atmak için bir daha dokun")).to_be_visible()
            assert ayse.look() == before
            ayse.tap(card)
        else:
            ayse.press(ayse.page.locator(".choices button:enabled").nth(1))
            expect(ayse.button("Söyle")).to_be_enabled()
            assert ayse.look() == before
            ayse.press("Söyle")
        eventually(lambda ayse=ayse, before=before: ayse.look() != before)


def test_the_melds_of_pinik_are_itemised_and_shown_on_the_shortest_screens(seated_at):
    for size in ((360, 600), SIDEWAYS):
        ayse = seated_at(play(pinik.deal(), "pass", "bid 550", "pass", "pass"), size)
        seen = ayse.page.evaluate_handle(MELDS_IN_SIGHT)
        ayse.others_play(1, "trump S")
        rows = seen.evaluate("seen => seen.rows")
        assert len(rows) == 4
        assert all("A 10 K Q J" in row and "koz serisi\xa0150" in row for row in rows), rows


def test_the_kitty_lies_on_the_table_until_it_is_taken_and_then_its_cards_are_marked(seated_at):
    ayse = seated_at(play(dealt("ihaleli", "", [16, 16, 16, 4], seats=3), "bid 9", "pass", "pass"))
    backs = ayse.page.locator(".piece [aria-label='kapalı kâğıt']")
    expect(backs).to_have_count(4)
    say(ayse, "kupa")
    expect(ayse.page.get_by_text("yeni", exact=True)).to_have_count(4)
    expect(backs).to_have_count(0)


def test_the_bidder_plays_the_open_hand_of_a_partner_who_is_a_person(seated_at):
    ayse = seated_at(play_cards(play(esli(), "trump S"), "4D 7D"))
    expect(ayse.page.get_by_text("Eşinin elinden oyna")).to_be_visible()
    expect(ayse.button("maça as")).to_be_visible()
    ayse.shoot("open-hand")
    tap_twice(ayse, "AD")
    eventually(lambda: ayse.look()["trick"]["cards"] == ["4D", "7D", "AD"])


def test_cards_picked_to_pass_outlast_the_others_passes_and_those_received_are_marked(seated_at):
    ayse = seated_at(dealt("maca_kizi", MIXED, FOUR))
    expect(ayse.page.get_by_text("Solundakine gidecek: Can")).to_be_visible()
    for seat, card in enumerate(hearts.GIFTS[0].split(), 1):
        ayse.tap(ayse.card(card))
        ayse.others_play(seat, *hearts.passes(hearts.GIFTS[seat]))
    ayse.press("Ver")
    expect(ayse.page.get_by_text("yeni", exact=True)).to_have_count(3)
    assert ayse.look()["received"] == ["JS", "7S", "3S"]


def test_a_trade_shows_what_comes_back(seated_at):
    ayse = seated_at(second_deal())
    for card in ("AS", "2H"):
        ayse.tap(ayse.card(card))
    ayse.press("Ver")
    eventually(lambda: ayse.look()["turn"] == [1])
    ayse.others_play(1, "return AH")
    expect(ayse.button("kupa as yeni")).to_be_visible()
    expect(ayse.page.get_by_text("Alışveriş 2 / 11")).to_be_visible()


def test_twins_are_played_one_at_a_time_and_the_melds_are_a_tap_away(seated_at):
    ayse = seated_at(pinik.contracted(""))
    ayse.shoot("twenty-cards")
    tap_twice(ayse, "AS")
    expect(ayse.button("maça as")).to_have_count(3)
    ayse.press(ayse.page.get_by_text("Açmalar"))
    expect(ayse.page.get_by_text("dörtlü koz serisi 3000")).to_be_visible()
    ayse.audit("melds")


def test_closing_asks_even_a_mouse_first_and_then_it_is_plain_that_suit_must_be_followed(seated_at):
    ayse = seated_at(sixty_six.deal(), DESKTOP)
    ayse.press("Kapat desteyi")
    expect(ayse.page.get_by_text("bulman gerekecek")).to_be_visible()
    assert ayse.look()["closer"] is None
    ayse.press("Kapat emin misin?")
    expect(ayse.page.get_by_text("Renge uy, yükselt")).to_be_visible()
