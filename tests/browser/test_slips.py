"""A slip of the thumb plays nothing."""

from playwright.sync_api import expect

from kahvehane import Match
from tests.browser.visitor import DESKTOP
from tests.games import test_altmisalti as sixty_six
from tests.games.test_blof import blof, throw
from tests.games.test_otuzbir import HIGH, LOW, otuzbir
from tests.games.test_pis_yedili import yedili
from tests.support.matches import play, play_cards, random_play
from tests.support.server import eventually

STAY_WARY = "document.documentElement.style.setProperty('--wary', '60s')"
GROW_USED = "document.getAnimations().forEach((animation) => animation.finish())"


def test_a_call_takes_two_taps_and_a_touch_on_the_cloth_between_them_takes_the_first_back(seated_at):
    claimed = play(throw(blof(), "KS", "K"), "pass", "pass")
    throw(claimed, claimed.view(3)["hand"][0], "K")
    ayse = None
    for match, names in (
        (otuzbir(LOW, HIGH), ["Açın!"]),
        (claimed, ["Pas", "Blöf!"]),
        (yedili("5D | | 5C", free_draw=True), ["Çek"]),
        (sixty_six.deal(), ["40 kupa evlilik göster"]),
        (play_cards(sixty_six.deal(), "AS 9S"), ["66! eli bitir", "Dokuzla al yerdeki kozu", "Çek desteden"]),
    ):
        ayse = seated_at(match, visitor=ayse)
        before, asking = ayse.look(), ayse.page.get_by_text("emin misin?")
        for name in names:
            ayse.press(name)
            expect(asking).to_be_visible()
            ayse.tap(ayse.spot("[data-stage]", down=0.2))
            expect(asking).to_be_hidden()
        spot = ayse.spot(f"main button:has-text('{names[-1].split()[0]}')")
        ayse.tap(spot)
        assert ayse.look() == before
        ayse.tap(spot)
        eventually(lambda ayse=ayse, before=before: ayse.look() != before)


def test_a_mouse_does_not_slip(seated_at):
    ayse = seated_at(otuzbir(LOW, HIGH), DESKTOP)
    ayse.press("Açın!")
    eventually(lambda: ayse.look()["knocker"] == 0)


def test_what_has_only_just_gone_live_or_opened_takes_no_tap(seated_at):
    ayse = seated_at(play(otuzbir(LOW, HIGH), "draw", "discard 2S"))
    ayse.page.evaluate(STAY_WARY)
    ayse.others_play(1, "knock")
    expect(ayse.button("Pas")).to_be_enabled()
    spot = ayse.spot(".knock button")
    ayse.tap(spot)
    expect(ayse.button("Pas")).to_have_attribute("aria-pressed", "false")
    ayse.page.evaluate(GROW_USED)
    for _ in range(2):
        ayse.tap(spot)

    go_on = ayse.spot("dialog button:has-text('Devam')")
    for spot in (go_on, (180, 4)):
        ayse.tap(spot)
    ayse.page.evaluate(GROW_USED)
    ayse.press("Devam")


def test_a_card_held_over_the_cloth_is_not_played_by_a_turn_that_comes_meanwhile(seated_at):
    match = next(each for each in random_play(Match("pisti", 2, manual_chance=True)) if each.turn == (1,))
    ayse = seated_at(match, DESKTOP)
    card, mouse, light = match.view(0)["hand"][0], ayse.page.mouse, ayse.page.locator(".aim")

    def hold():
        mouse.move(*ayse.card(card))
        mouse.down()
        mouse.move(*ayse.spot("[data-stage]", down=0.4))

    hold()
    ayse.others_play(1, match.legal(1)[0])
    expect(ayse.page.locator(".playable").first).to_be_visible()
    expect(light).to_have_count(0)
    mouse.up()
    hold()
    expect(light).to_have_attribute("data-move", f"play {card}")
    assert card in ayse.look()["hand"]
    ayse.shoot("lit")
    mouse.up()
    eventually(lambda: card not in ayse.look()["hand"])
