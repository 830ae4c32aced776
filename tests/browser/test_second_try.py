"""From the end of a match to its review, a second try at its costliest move, and the profile's plot."""

import re

from playwright.sync_api import expect

from tests.browser.test_coach import COMPILING
from tests.support.server import Guest, next_decision, play_on


def test_a_mistake_is_tried_again_and_the_match_is_on_the_profiles_plot(visit, salon):
    guest = Guest(salon, "Çalışkan")
    play_on(table := guest.open("tavla", options={"target": 1}), [guest])
    player = visit(f"{salon.url}/t/{table[-8:]}", token=guest.token)
    luck = player.page.get_by_role("table", name="Şans mı, ustalık mı?")
    expect(luck).to_have_attribute("aria-busy", "false", timeout=COMPILING)
    player.audit("luck")
    player.press(player.page.get_by_role("link", name="Usta ne der?"))
    expect(player.page.get_by_text("puan kayıp")).to_be_visible(timeout=COMPILING)
    worst = max(guest.ok("GET", f"{table}/review")["decisions"], key=lambda decision: decision["cost"])
    player.press(player.page.get_by_role("listitem").first.get_by_role("button").first)
    player.audit("review")
    player.press("Bir daha dene")
    player.press("Yeni zarlarla")
    expect(player.page.get_by_text("Hamleni yap")).to_be_visible()

    _, seen = next_decision(practice := f"/api/tables/{player.page.url[-8:]}", [guest])
    guest.ok("POST", f"{practice}/moves", ticket=seen["ticket"], moves=worst["played"])
    expect(player.page.get_by_text(re.compile("puan kayıp.*Maçta", re.DOTALL))).to_be_visible()
    assert guest.ok("GET", f"{practice}/second-try")["decision"] == worst
    player.press("Usta ne oynardı?")
    player.audit("verdict")
    player.page.go_back()
    expect(player.page.get_by_role("listitem").first.get_by_role("button").first).to_have_attribute(
        "aria-current", "true"
    )

    player.page.goto(f"{salon.url}/p/{guest.id}")
    expect(player.page.get_by_role("slider", name="Karar başına kayıp")).to_have_attribute("aria-valuemax", "1")
    expect(player.page.get_by_role("list", name="Botlara karşı")).to_contain_text("1 maç")
    player.audit("profile")
