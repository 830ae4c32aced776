"""What a real phone does to a page: a notch, a lock, another network, and WebKit's terms for a wake lock."""

import pytest
from playwright.sync_api import expect

from tests.browser.test_tavla import rolled
from tests.browser.visitor import PHONE, SIDEWAYS
from tests.games.test_koz_maca import bidden
from tests.support.server import eventually

NOTCHES = {PHONE: {"top": 47, "bottom": 34}, SIDEWAYS: {"left": 47, "right": 47, "bottom": 21}}
# A page that scrolls is looked at from its top for its head and sides, and from its foot for the home bar.
UNDER_THE_NOTCH = """async ({ top = 0, right = 0, bottom = 0, left = 0 }) => {
  const within = document.querySelector('dialog') ? 'dialog' : ':is(a, button, input, select, h1):not([data-stage] *)';
  const parts = [...document.querySelectorAll(`${within}, [data-stage]`)].filter((node) => node.checkVisibility());
  const outside = async (y, test) => {
    scrollTo(0, y);
    await new Promise(requestAnimationFrame);
    return parts.filter((node) => test(node.getBoundingClientRect())).map((node) => node.outerHTML.slice(0, 90));
  };
  return [
    ...(await outside(0, (box) => box.top < top - 1 || box.left < left - 1 || box.right > innerWidth - right + 1)),
    ...(await outside(1e6, (box) => box.bottom > innerHeight - bottom + 1)),
  ];
}"""
ONLY_AFTER_A_TAP = """
window.locks = [];
navigator.wakeLock.request = async () => {
  if (!window.tapped) throw new DOMException('', 'NotAllowedError');
  return locks[locks.push({ released: false, release() { this.released = true; } }) - 1];
};
addEventListener('pointerdown', () => (window.tapped = true), true);
"""
CONNECTION = "Object.defineProperty(navigator, 'connection', { value: new EventTarget() })"
UPSETS = {
    "online": "dispatchEvent(new Event('online'))",
    "roaming": "Object.assign(navigator.connection, { type: 'cellular' }).dispatchEvent(new Event('change'))",
    "history": "dispatchEvent(new PageTransitionEvent('pageshow', { persisted: true }))",
    "lock": """for (const hidden of [true, false]) {
      Object.defineProperty(document, 'hidden', { value: hidden, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
      Date.now = ((now) => () => now() + 60_000)(Date.now);
    }""",
}
WATCH_SOCKETS = """window.sockets = [];
window.WebSocket = class extends WebSocket { constructor(...given) { super(...given); sockets.push(this); } }"""
OPEN_SOCKETS = "sockets.flatMap((socket, number) => (socket.readyState === 1 ? [[socket.url, number]] : []))"


@pytest.mark.parametrize("size", NOTCHES)
def test_nothing_lies_under_the_notch_or_the_home_bar(seated_at, salon, size):
    match = rolled("roll 6 5", target=1)
    match.concede(0, "concede mars")
    ayse = seated_at(match, size)
    ayse.devtools.send("Emulation.setSafeAreaInsetsOverride", {"insets": NOTCHES[size]})
    for name, url, ready in (
        ("end", ayse.page.url, "dialog"),
        ("replay", ayse.page.url.replace("/t/", "/replay/") + "/1", "[data-stage]"),
        ("front", salon.url, "article"),
        ("form", f"{salon.url}/new/tavla", "legend"),
    ):
        ayse.page.goto(url)
        ayse.page.wait_for_selector(ready)
        ayse.audit(name)
        assert ayse.page.evaluate(UNDER_THE_NOTCH, NOTCHES[size]) == [], name


def test_a_wake_lock_that_was_refused_or_dropped_is_asked_for_again_at_a_tap(seated_at):
    ayse = seated_at(bidden())
    ayse.page.add_init_script(ONLY_AFTER_A_TAP)
    ayse.page.reload()
    expect(ayse.page).to_have_title("● Sıra sende · Kahvehane")
    for before in (0, 1):
        assert ayse.page.evaluate("locks.filter((lock) => !lock.released).length") == 0, before
        for _ in range(2):
            ayse.tap(ayse.spot("[data-stage]", down=0.4))
        assert ayse.page.evaluate("locks.filter((lock) => !lock.released).length") == 1
        ayse.page.evaluate("locks.forEach((lock) => lock.release())")


def test_every_socket_is_made_anew_after_a_lock_or_a_change_of_network(seated_at, salon):
    ayse = seated_at(bidden())
    ayse.page.add_init_script(f"{CONNECTION}; {WATCH_SOCKETS}")

    def opened():
        return dict(ayse.page.evaluate(OPEN_SOCKETS))

    for url, ready in ((ayse.page.url, "[data-stage]"), (salon.url, "article")):
        ayse.page.goto(url)
        ayse.page.wait_for_selector(ready)
        paths = eventually(lambda: ayse.page.evaluate("sockets.every((each) => each.readyState)") and opened()).keys()
        for upset in UPSETS.values():
            made = ayse.page.evaluate("sockets.length")
            ayse.page.evaluate(f"() => {{ {upset} }}")
            eventually(lambda made=made, paths=paths: opened().keys() == paths and min(opened().values()) >= made, 10)
