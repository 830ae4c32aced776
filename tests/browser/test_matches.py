"""Two people in separate browsers, and bots, play every game to its yazboz by taps and drags."""

import random
import time

import pytest
from playwright.sync_api import expect

from kahvehane import GAMES, replay
from tests.browser.players import PLAYERS
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.server import Guest


def play_until(done, visitors, player):
    rng, last_move = random.Random(0), time.monotonic()
    while not done():
        for visitor in visitors:
            if visitor.button("Devam").count():
                visitor.shoot("deal-end")
                visitor.press("Devam")
            elif visitor.frames[-1]["ticket"] and player(visitor, rng):
                last_move = time.monotonic()
        assert time.monotonic() - last_move < 40, "the table is stuck"


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_through_a_reload_and_a_restart(visit, own_salon, game):
    player, short = PLAYERS[game]
    ayse = visit(own_salon.url, PHONE)
    ayse.set_table(game, **short)
    can = visit(ayse.page.get_by_label("Masanın bağlantısı").input_value(), DESKTOP)
    with can.page.expect_response("**/values"):
        can.sit_down("Can")
    ayse.press("Başlat")
    both = [ayse, can]

    def past(version):
        return lambda: ayse.frames[-1]["version"] > version or ayse.frames[-1]["over"]

    play_until(past(12), both, player)
    ayse.page.reload()
    play_until(past(24), both, player)
    for visitor in both:
        visitor.shoot("mid-play")
    own_salon.kill()
    expect(can.page.get_by_text("Bağlantı koptu")).to_be_visible()
    own_salon.start()
    for visitor in both:
        expect(visitor.page.get_by_text("Bağlantı koptu")).to_be_hidden()
    play_until(lambda: all(visitor.button("Rövanş").count() for visitor in both), both, player)

    match = replay(Guest(own_salon, None).ok("GET", f"/api/tables/{ayse.frames[-1]['table']['code']}/record"))
    for visitor in both:
        expect(visitor.page.locator("tfoot td")).to_have_text(
            [str(total).replace("-", "−") for total in match.sheet.totals]
        )
        visitor.shoot("yazboz")
    can.press("Hile var mı?")
    expect(can.page.get_by_text("Hile yok")).to_be_visible()
    expect(can.page.get_by_text("Senin kattığın sayı da")).to_be_visible()
    can.page.keyboard.press("Escape")
    can.press("Rövanş")
    expect(ayse.page.get_by_text("Rövanş isteyen: Can")).to_be_visible()
    ayse.press("Rövanş")
    for seat, visitor in enumerate(both):
        expect(visitor.button("Rövanş")).to_be_hidden()
        assert (visitor.frames[-1]["table"]["match"], visitor.frames[-1]["seat"]) == (2, seat)
