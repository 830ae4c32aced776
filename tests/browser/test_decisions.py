"""What was picked passes with its decision, and no button turns into another under a thumb."""

from playwright.sync_api import expect

from tests.browser.test_tavla import first_roll_where, point, rolled
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS
from tests.games import test_altmisalti as sixty_six
from tests.games import test_maca_kizi as hearts
from tests.games.test_blof import blof
from tests.games.test_ihaleli import gommeli
from tests.games.test_koz_maca import bidden
from tests.games.test_pis_yedili import yedili
from tests.support.matches import dealt, play_cards
from tests.support.server import eventually
from tests.support.tricks import FOUR, MIXED

LIVE_BUTTON_AT = """async (point) => {
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  return document.elementFromPoint(...point).closest('button:enabled:not([data-piece], [data-point])')?.innerText;
}"""


def time_out(visitor, *moves):
    """To the page, a move that the stand-in made is one that it did not send."""
    visitor.others_play(0, *moves)


def test_cards_picked_to_pass_are_forgotten_at_a_time_out(seated_at):
    ayse = seated_at(dealt("maca_kizi", MIXED, FOUR, deals=2))
    for card in hearts.GIFTS[0].split():
        ayse.tap(ayse.card(card))
    expect(ayse.button("Ver")).to_be_enabled()
    time_out(ayse, *ayse.look()["legal"][-1:])
    expect(ayse.page.get_by_text("Vereceğin 2")).to_be_visible()
    expect(ayse.page.locator(".piece.chosen, .panel [role=img]")).to_have_count(0)
    ayse.tap(ayse.card(hearts.GIFTS[0].split()[0]))
    expect(ayse.page.locator(".piece.chosen")).to_have_count(1)


def test_a_card_picked_to_bury_bluff_or_play_is_put_back_at_a_time_out(seated_at):
    ayse = None
    for match, moves in (
        (gommeli(), lambda legal: legal[-1:]),
        (blof(), lambda legal: [legal[-1], "claim 2"]),
        (bidden(), lambda legal: legal[-1:]),
    ):
        ayse = seated_at(match, visitor=ayse)
        legal, raised = ayse.look()["legal"], ayse.page.locator(".piece.chosen")
        ayse.tap(ayse.card(legal[0][-2:]))
        expect(raised).to_have_count(1)
        time_out(ayse, *moves(legal))
        expect(raised).to_have_count(0)


def test_tavlas_questions_do_not_come_back_with_the_next_turn(seated_at):
    ayse = seated_at(rolled("roll 2 1", "move 13 2", "move 11 1", "roll 6 2", "move 24 6", "move 13 2", "roll 6 4"))
    ayse.press("Zar at")
    ayse.drag(point(ayse, 13), point(ayse, 3))
    expect(ayse.page.get_by_role("dialog", name="Hangi yoldan?")).to_be_visible()
    time_out(ayse, "move 13 6")
    expect(ayse.page.get_by_role("dialog")).to_have_count(0)
    ayse.press("Pes et")
    expect(ayse.page.get_by_role("dialog")).to_be_visible()
    time_out(ayse, "move 13 4")
    while (turn := ayse.look()["turn"]) != [0]:
        ayse.others_play(*turn, ayse.look(*turn)["legal"][0])
    expect(ayse.button("Zar at")).to_be_enabled()
    expect(ayse.page.get_by_role("dialog")).to_have_count(0)


def test_a_button_that_has_done_its_work_leaves_no_other_in_its_place(seated_at):
    race = first_roll_where(lambda view: view["race"] and len(view["legal"]) > 1)
    start = race.legal(0)[0].split()[1]
    ayse = None
    for size in (PHONE, SIDEWAYS):
        for match, presses in (
            (race, ["Zar at", start, "Geri al"]),
            (play_cards(sixty_six.deal(), "AS 9S"), ["Dokuzla al", "Çek", "40"]),
            (yedili("4D 6D 8D 9D QD KD 3D | | 5C | 6C"), ["Çek"]),
        ):
            ayse = seated_at(match, visitor=ayse)
            ayse.page.set_viewport_size(dict(zip(("width", "height"), size, strict=True)))
            for name in presses:
                if name == start:
                    ayse.tap(point(ayse, start))
                    continue
                button = ayse.page.locator(f"main .button:enabled:has-text('{name}')")
                button.hover()
                spot, version = ayse.spot(f"main .button:enabled:has-text('{name}')"), ayse.frames[-1]["version"]
                ayse.page.mouse.click(*spot)
                expect(button).to_have_count(0)
                if match is not race:
                    ayse.page.wait_for_selector(f"[data-version='{version + 1}'] .button:enabled")
                ayse.shoot(f"{match.game.id}-{name}-{size[0]}")
                assert not ayse.page.evaluate(LIVE_BUTTON_AT, spot), (size, name)


def test_the_button_that_shows_my_cards_never_bids_blind(seated_at):
    ayse = seated_at(dealt("esli_koz_maca", MIXED, FOUR))
    spot = ayse.spot("button:has-text('Kartları gör')")
    ayse.press("Bakmadan kör sıfır (±200)")
    ayse.shoot("blind")
    ayse.tap(spot)
    assert eventually(lambda: ayse.look()["looked"][0] and ayse.look())["bids"][0] is None


def test_a_second_click_on_a_dialog_that_has_gone_plays_no_card(seated_at):
    ayse = seated_at(bidden(), DESKTOP)
    card = ayse.card(ayse.look()["legal"][0][-2:])
    ayse.press("Yazboz")
    ayse.page.evaluate("document.documentElement.style.setProperty('--wary', '60s')")
    ayse.page.keyboard.press("Escape")
    expect(ayse.page.get_by_role("dialog")).to_have_count(0)
    ayse.page.evaluate("new Promise(requestAnimationFrame)")
    ayse.tap(card)
    expect(ayse.page).to_have_title("● Sıra sende · Kahvehane")
    assert not ayse.look()["trick"]
    ayse.page.evaluate("document.getAnimations().forEach((animation) => animation.finish())")
    ayse.tap(card)
    eventually(lambda: ayse.look()["trick"])
