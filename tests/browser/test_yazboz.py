"""The score sheet of a real table, on two phones; and a cup with one table of it real."""

import re

from playwright.sync_api import expect

from tests.browser.visitor import PHONE, SIDEWAYS
from tests.support.server import Guest, eventually, play_on


def say(visitor, *keys):
    for key in keys:
        visitor.press(
            visitor.page.get_by_role("dialog").get_by_role("group").get_by_role("button", name=key, exact=True)
        )


def write(visitor, begin, keys, save="Yaz"):
    visitor.press(begin)
    say(visitor, *keys)
    visitor.press(save)
    expect(visitor.page.get_by_role("dialog")).to_have_count(0)


def totals(visitor):
    return visitor.page.locator("tfoot td")


def test_a_batak_is_kept_through_a_reload_a_slip_and_a_dead_connection_while_another_phone_watches(visit, salon):
    ali = visit(f"{salon.url}/yazboz", PHONE)
    ali.page.get_by_label("Oyun", exact=True).select_option("koz_maca")
    for number, name in enumerate(("Ali", "<b>Veli", "Ayşe", "Can"), 1):
        ali.page.get_by_label(f"{number}. oyuncu").fill(name)
    ali.page.locator("input[name=deals]").fill("3")
    ali.audit("form")
    ali.press("Yazbozu aç")
    ali.press("1. el: yaz")
    can = visit(ali.page.url, SIDEWAYS, language="en")
    expect(can.page.get_by_text("Someone else has the pen")).to_be_visible()

    say(ali, *"3424")
    ali.page.reload()
    say(ali, *"3434")
    expect(ali.page.get_by_role("alert").filter(has_text="toplam 13 olmalı, 14 yazdın")).to_be_visible()
    expect(ali.button("Yaz")).to_be_disabled()
    ali.audit("fourteen")
    ali.press("Can: Aldığı el 4")
    say(ali, "3")
    ali.press("Yaz")
    expect(totals(can)).to_have_text(["30", "40", "21", "−40"])

    # The salon takes the second deal, but its answer is lost, and then nothing gets through at all.
    def lose_the_answer(route):
        route.fetch()
        ali.page.route("**/api/yazboz/**", lambda later: later.abort())
        route.abort()

    ali.page.route("**/changes", lose_the_answer)
    write(ali, "2. el: yaz", "33334333")
    write(ali, "3. el: yaz", "5530553")
    expect(ali.page.get_by_text("Gönderilmeyi bekliyor")).to_have_count(2)
    ali.audit("offline")
    ali.page.unroute_all()
    ali.page.reload()
    expect(totals(can)).to_have_text(["111", "120", "81", "40"])
    expect(can.page.get_by_role("heading", name="Won by <b>Veli")).to_be_visible()

    ali.press(ali.page.locator("tbody button").first)
    ali.press("Düzelt")
    ali.press("<b>Veli: Söz 4")
    say(ali, "5")
    ali.press("Yaz")
    expect(can.page.get_by_role("heading", name="Won by Ali")).to_be_visible()
    can.press(can.page.locator("tbody button").first)
    expect(can.button("Correct")).to_have_count(0)
    can.audit("watching")


def test_a_cup_is_played_partly_online_and_partly_on_a_sheet(visit, salon):
    nuri = Guest(salon, "Yazbozcu Nuri")
    nuri.adopt(nuri.ok("PUT", "/api/me/password", password="uzun bir parola"))
    setup = {"game": "tavla", "options": {"target": 1}, "pace": "instant"}
    code = nuri.ok("POST", "/api/events", name="Çarşı Kupası", setup=setup, format="knockout")["code"]
    event, guests = f"/api/events/{code}", {}
    for guest in (Guest(salon, f"Tavlacı {name}") for name in ("Ece", "Gül", "Halil", "İpek")):
        guests[guest.http.post(f"{event}/entries", json={}).json()["id"]] = guest
    nuri.ok("POST", f"{event}/start")
    real, online = nuri.look(event)["rounds"][0]
    nuri.ok("PUT", f"{event}/pairings/{real['id']}/venue", real=True)
    rivals = [guests[entry] for entry in online["entries"]]
    (table,) = {guest.look(event)["table"] for guest in rivals}  # To ask is to come.
    play_on(f"/api/tables/{table}", rivals)
    eventually(lambda: nuri.look(event)["rounds"][0][1]["scores"])

    first, second = (guests[entry] for entry in real["entries"])
    player = visit(f"{salon.url}/e/{code}", PHONE, token=first.token, news=False, language="en")
    organiser = visit(f"{salon.url}/e/{code}", PHONE, token=nuri.token, news=False)
    player.audit("event")
    player.press("Keep the score")
    write(player, "Write: Game 1", [first.name, "Mars"], "Write it")
    expect(player.page.get_by_text("The event has this result.")).to_be_visible()
    player.audit("result")

    expect(organiser.page.locator("header")).to_contain_text("Final")
    organiser.press(organiser.page.get_by_text("Yarı final", exact=True))
    card = organiser.page.locator(f"[data-pairing='{real['id']}']")
    expect(card).to_contain_text(re.compile(f"{first.name}\\s*2"))
    organiser.press(card)
    organiser.press(organiser.page.get_by_role("link", name="Yazboz", exact=True))
    organiser.press(organiser.page.locator("tbody button").first)
    organiser.press("Düzelt")
    organiser.press(f"Kim aldı? {first.name}")
    say(organiser, second.name)
    organiser.press("Yaz")
    expect(organiser.page.get_by_role("dialog")).to_contain_text("sonraki eşleşmeleri")
    organiser.audit("undoing")
    organiser.press("Yine de düzelt")
    expect(totals(player)).to_have_text(["0", "2"])
    assert real["entries"][1] in nuri.look(event)["rounds"][1][0]["entries"]
    nuri.ok("DELETE", event)
