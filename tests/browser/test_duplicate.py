"""Günün eli from the front page, and a duplicate from its form to its deals side by side."""

import re

from playwright.sync_api import expect

from tests.browser.test_events import as_program, check, link
from tests.browser.visitor import PHONE
from tests.support.server import Guest, eventually, play_on


def play_out(salon, visitor):
    """As a program, and then on the page again, which shows the end."""
    visitor.page.wait_for_selector("[data-stage]")
    address = visitor.page.url
    visitor.page.goto(f"{salon.url}/healthz")
    play_on(f"/api/tables/{address.rpartition('/')[2]}", [as_program(salon, visitor)])
    visitor.page.goto(address)


def test_the_daily_deal_is_two_taps_from_the_front_page_and_cannot_be_played_twice(visit, salon):
    ayse = visit(salon.url, PHONE)
    ayse.press(link(ayse, "Günün eli"))
    ayse.page.get_by_label("Takma adın").fill("Günlükçü")
    check(ayse, "daily")
    ayse.press("Tavla: Oyna")
    ayse.press("Menü")
    ayse.press(link(ayse, "Ana sayfa"))
    expect(ayse.page.get_by_role("region", name="Masaların")).to_contain_text("Tavla · Günün eli")
    expect(ayse.page.get_by_text("Oyuna dön")).to_have_count(0)
    ayse.press(link(ayse, "Dön"))
    ayse.press("Menü")
    ayse.press("Masadan kalk")
    expect(ayse.page.get_by_text("bir daha oynayamazsın")).to_be_visible()
    ayse.press(ayse.button("Masadan kalk").last)
    ayse.page.wait_for_url(f"{salon.url}/")
    eventually(lambda: any(each["deals"] == [] for each in as_program(salon, ayse).look("/api/daily")["today"]))
    ayse.press(link(ayse, "Günün eli"))
    expect(ayse.page.get_by_text("oynadın", exact=True)).to_be_visible()


def test_a_duplicate_is_sealed_until_all_have_played_and_then_compared_and_checked(visit, salon):
    nuri, rival = Guest(salon, "Duplike Nuri"), Guest(salon, "Duplike Can")
    nuri.adopt(nuri.ok("PUT", "/api/me/password", password="uzun bir parola"))
    setup = {"game": "koz_maca", "options": {"deals": 2}, "pace": "instant", "bots": "cirak"}
    code = nuri.ok("POST", "/api/events", name="Same cards", setup=setup, format="duplicate")["code"]
    rival.http.post(f"{(event := f'/api/events/{code}')}/entries", json={})
    deniz = visit(f"{salon.url}/e/{code}", PHONE, language="en")
    deniz.page.get_by_label("Your nickname").fill("Duplike Deniz")
    deniz.press("Enter")
    expect(deniz.page.get_by_text("You are in")).to_be_visible()
    nuri.ok("POST", f"{event}/start")
    deniz.press(link(deniz, "Play"))
    play_out(salon, deniz)
    own_table = deniz.page.url.rpartition("/")[2]
    expect(deniz.page.get_by_text("Others have yet to play these deals")).to_be_visible()
    expect(link(deniz, "Replay")).to_have_count(0)
    deniz.press(link(deniz, "Back to the event"))
    expect(deniz.page.get_by_text("once nobody is left to play")).to_be_visible()
    check(deniz, "sealed")

    play_on(f"/api/tables/{rival.look(event)['table']}", [rival])
    expect(link(deniz, "Review")).to_have_attribute("href", f"/review/{own_table}/1")
    deniz.press("Deals")
    deniz.press("Next deal")
    expect(deniz.page.get_by_role("heading", name="Deal 2")).to_be_visible()
    expect(deniz.page.get_by_role("group", name=re.compile("The entrant.s hand"))).to_be_visible()
    check(deniz, "deals")
    deniz.press(link(deniz, "Replay: Duplike Can"))
    expect(deniz.page.get_by_label("Deal", exact=True)).to_have_value("2")
    deniz.press("Was it fair?")
    expect(deniz.page.get_by_text("It was fair")).to_be_visible()

    deniz.page.context.add_cookies([{"name": "kahvehane", "value": nuri.token, "url": salon.url}])
    deniz.page.goto(f"{salon.url}/organise")
    for name in ("Duplicate", "3 hours"):
        deniz.press(deniz.page.get_by_role("radio", name=name))
    deniz.press("Organise an event")
    expect(deniz.button("Draw and start")).to_be_enabled()
    rules = nuri.look(f"/api/events/{deniz.page.url.rpartition('/')[2]}")["rules"]
    assert (rules["format"], rules["clock"], rules["deadline"] is None) == ("duplicate", None, False)
