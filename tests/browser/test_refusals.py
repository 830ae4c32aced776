"""The client at the salon's limits, and under its content security policy."""

import json

from playwright.sync_api import expect

from tests.games.test_koz_maca import bidden
from tests.support.server import eventually

KNOCK = "async () => { while ((await fetch('/api/tables/abcdefgh')).status !== 429); }"


def test_a_move_that_meets_a_limit_is_sent_again_by_itself(seated_at, own_salon):
    ayse, refused = seated_at(bidden(), salon=own_salon), []

    def refuse_the_first_move(page):
        server = page.connect_to_server()

        def pass_on(move):
            if refused:
                server.send(move)
            else:
                refused.append(move)
                page.send(json.dumps({"error": "too_many", "message": "no"}))
                page.close(code=4429)

        page.on_message(pass_on)

    ayse.page.route_web_socket("**/live?lean", refuse_the_first_move)
    ayse.page.reload()
    ayse.drag(ayse.card("TH"), ayse.spot("[data-stage]", down=0.4))
    assert eventually(lambda: ayse.page.evaluate("1") and ayse.look()["trick"])["cards"] == ["TH"]
    assert refused

    ayse.page.evaluate(KNOCK)
    ayse.page.reload()
    expect(ayse.button("karo as")).to_be_visible()


def test_refusals_are_put_into_words_and_nothing_inline_runs(visit, salon):
    ayse = visit(salon.url)
    for path, error in (("**/lobby/live", "too_many"), ("**/tables/*/live?lean", "too_many_watchers")):
        ayse.page.route_web_socket(path, lambda page, error=error: page.send(json.dumps({"error": error})))
    ayse.page.route("**/api/guests", lambda call: call.fulfill(status=429, json={"error": "too_many"}))
    ayse.page.reload()
    ayse.press(ayse.page.locator("a[href='/new/pisti']"))
    ayse.page.get_by_label("Takma adın").fill("Ayşe")
    ayse.press("Arkadaş çağır")
    expect(ayse.page.get_by_text("Biraz yavaş")).to_be_visible()
    ayse.page.goto(f"{salon.url}/t/abcdefgh")
    expect(ayse.page.get_by_text("Bu masanın başı çok kalabalık")).to_be_visible()
    ayse.page.route_web_socket("**/live?lean", lambda page: page.send(json.dumps({"error": "unavailable"})))
    ayse.page.reload()
    expect(ayse.page.get_by_text("Kahvehane yoğun")).to_be_visible()
    ayse.audit("busy")

    assert ayse.faults == []
    ayse.page.evaluate("""document.body.insertAdjacentHTML('beforeend', '<img src=/ onerror="ran=1" style="top:0">')""")
    eventually(lambda: ayse.page.evaluate("1") and len(ayse.faults) == 2)
    assert ayse.page.evaluate("window.ran") is None
    ayse.faults.clear()
