"""Two people in separate browsers, and bots, play every game to its yazboz by taps, drags and keys."""

import random
import re

import pytest
from playwright.sync_api import expect

from kahvehane import GAMES, replay
from tests.browser.players import PLAYERS
from tests.browser.playing import play
from tests.browser.visitor import DESKTOP, PHONE
from tests.support.server import Guest, next_decision

RESTARTED = {game.family: game.id for game in GAMES.values()}.values()
NEAR_THE_END = {
    "king": lambda view: view["deals"] == 7,
    "uc_bes_sekiz": lambda view: view["deals"] == 1,
    "altmisalti": lambda view: view["deals"] == 2,
    "pinik": lambda view: len(view["tricks"]) > 16,
    "tavla": lambda view: min(view["pips"]) < 30,
    **dict.fromkeys(("okey", "ellibir", "anastra"), lambda view: view["stock"] < 8 and view["phase"] == "draw"),
}
"""The middle of a long match is played through the HTTP API, up to here."""


def leave_and_come_back(visitors, salon, table, near_the_end):
    address, rng = visitors[0].page.url, random.Random(0)
    guests = [Guest(salon, None) for _ in visitors]
    for guest, visitor in zip(guests, visitors, strict=True):
        guest.adopt({"token": visitor.token, "nickname": None})
        visitor.page.goto(f"{salon.url}/healthz")
    while True:
        guest, seen = next_decision(table, guests)
        if seen["over"] or near_the_end(seen["view"]):
            break
        guest.ok("POST", f"{table}/moves", ticket=seen["ticket"], moves=[rng.choice(seen["view"]["legal"])])
    for visitor in visitors:
        visitor.page.goto(address)
        visitor.page.wait_for_selector("[data-stage]")


@pytest.mark.parametrize("game", GAMES)
def test_a_whole_match_through_a_reload_and_a_restart(visit, salon, game):
    player, short = PLAYERS[game]
    ayse = visit(salon.url, PHONE, tips=True)
    ayse.set_table(game, f"Ayşe {game}", **short)
    can = visit(ayse.page.get_by_label("Masanın bağlantısı").input_value(), DESKTOP)
    with can.page.expect_response("**/values"):
        can.sit_down(f"Can {game}")
    ayse.press("Başlat")
    both, table = [ayse, can], f"/api/tables/{ayse.frames[-1]['table']['code']}"

    def past(version):
        return lambda: ayse.frames[-1]["version"] > version or ayse.frames[-1]["over"]

    can.at_keys = True
    play(both, player, past(24))
    can.at_keys = False
    for visitor in both:
        expect(visitor.page.locator("[data-narrator]")).not_to_contain_text(re.compile("^$|undefined|null|NaN"))
        visitor.shoot("mid-play")
    if game in RESTARTED:
        with salon.away():
            expect(can.page.get_by_text("Bağlantı koptu")).to_be_visible()
        for visitor in both:
            expect(visitor.page.get_by_text("Bağlantı koptu")).to_be_hidden()
        play(both, player, past(30))
    if game in NEAR_THE_END:
        leave_and_come_back(both, salon, table, NEAR_THE_END[game])
    else:
        ayse.page.reload()
    play(both, player)

    match = replay(Guest(salon, None).ok("GET", f"{table}/record"))
    for visitor in both:
        expect(visitor.page.locator("tfoot td")).to_have_text(
            [str(total).replace("-", "−") for total in match.sheet.totals]
        )
    ayse.audit("yazboz")
    can.press("Hile var mı?")
    expect(can.page.get_by_text("Hile yok")).to_be_visible()
    expect(can.page.get_by_text("Senin kattığın sayı da")).to_be_visible()
    if game == "tavla":
        can.audit("luck")
    can.page.keyboard.press("Escape")
    can.press("Rövanş")
    expect(ayse.page.get_by_text(f"Rövanş isteyen: Can {game}")).to_be_visible()
    ayse.press("Rövanş")
    for seat, visitor in enumerate(both):
        expect(visitor.button("Rövanş")).to_be_hidden()
        assert (visitor.frames[-1]["table"]["match"], visitor.frames[-1]["seat"]) == (2, seat)
