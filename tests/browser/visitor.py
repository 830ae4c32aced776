"""A person at a browser: a thumb on a phone, or a mouse or the keys on a desktop."""

import json
import os
import re
import shutil
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from tests.support.server import eventually, whole

PHONE, SIDEWAYS, DESKTOP = (360, 740), (740, 360), (1440, 900)
SCREENSHOTS = Path(__file__).parents[2] / "screenshots"

HOUSEHOLD = "kahve.test"
"""Another name for this machine, which a browser trusts no more than an address on a household network."""
FLAGS = [
    "--disable-gpu",
    "--disable-quic",
    "--in-process-gpu",  # Messages between the browser's processes cost a quarter of its time.
    "--enable-features=NetworkServiceInProcess2",
    "--force-device-scale-factor=0.5",  # Nobody looks at the window; a screenshot is still of full size.
    "--font-render-hinting=none",  # As on a phone.
    "--js-flags=--max-opt=1",  # A page is too short-lived to repay optimising.
    f"--host-resolver-rules=MAP {HOUSEHOLD} 127.0.0.1",
]

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"
AUDIT = """async () => (await axe.run({ resultTypes: ['violations'], preload: false })).violations
  .filter(({ impact }) => impact === 'serious' || impact === 'critical')
  .map(({ id, nodes }) => `${id}: ${nodes[0].html} ${nodes[0].failureSummary}`)"""
# An iPhone zooms in on a field whose letters are under 16 px.
SMALL_FIELDS = """() => [...document.querySelectorAll('input, select, textarea')]
  .filter((field) => parseFloat(getComputedStyle(field).fontSize) < 16).map((field) => `small: ${field.outerHTML}`)"""
# What the Tab key cannot reach gets no focus, and so the table stays stuck.
FOCUS = """target => {
  const control = (Array.isArray(target) ? document.elementFromPoint(...target) : target).closest('button');
  if (control?.tabIndex >= 0) control.focus();
  return control?.tabIndex >= 0 && control === document.activeElement;
}"""
# A test's thumb never slips, and waiting out every new button would take minutes.
UNWARY = "addEventListener('DOMContentLoaded', () => document.documentElement.style.setProperty('--wary', '0s'))"
LOOK_OUT = """text => {
  const seen = {};
  const watch = new MutationObserver(() => (seen.yes ||= document.body.textContent.includes(text)));
  watch.observe(document.body, { childList: true, subtree: true, characterData: true });
  return seen;
}"""

expect.set_options(timeout=20_000)


def executable():
    """None leaves Playwright to use its own build."""
    installed = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium", "google-chrome")))
    return os.environ.get("CHROMIUM") or next(installed, None)


@contextmanager
def chromium():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable(), args=FLAGS)
        yield browser
        browser.close()


class Visitor:
    def __init__(self, browser, url, size, name, scale=1, token=None, worker=False, news=True, **settings):
        """`settings` are those of the menu. Sound, which keeps a processor busy, and tips are off unless asked for.

        Without `news`, the person's own socket stays silent, and so nothing is heard of their other tables.
        """
        self.name, self.touch, self.faults, self.frames = name, size != DESKTOP, [], []
        self.at_keys = False
        context = browser.new_context(
            viewport=dict(zip(("width", "height"), size, strict=True)),
            has_touch=self.touch,
            is_mobile=self.touch,
            device_scale_factor=scale,
            reduced_motion="reduce",
            service_workers="allow" if worker else "block",
        )
        self.page = context.new_page()
        self.page.set_default_timeout(20_000)
        self.devtools = context.new_cdp_session(self.page)
        origin = "/".join(url.split("/")[:3])
        chosen = json.dumps({"sound": False, "tips": False} | settings)
        context.add_init_script(f"if (location.host) localStorage['kahvehane settings'] ??= '{chosen}'")
        context.add_init_script(UNWARY)
        if not news:
            context.route_web_socket("**/api/me/live", lambda _: None)
        if token:
            context.add_cookies([{"name": "kahvehane", "value": token, "url": origin}])
        self.page.on("pageerror", lambda error: self.faults.append(str(error)))
        self.page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        self.page.on("request", lambda request: request.url.startswith(origin) or self.faults.append(request.url))
        self.page.on("websocket", lambda socket: socket.on("framereceived", self._receive))
        self.page.goto(url)

    def _receive(self, text):
        if "view" in (frame := json.loads(text)):
            self.frames.append(whole(frame, self.frames[-1] if self.frames else {}))

    @property
    def view(self):
        return self.frames[-1]["view"]

    @property
    def token(self):
        return next(cookie["value"] for cookie in self.page.context.cookies() if cookie["name"] == "kahvehane")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def can_press(self, name):
        return self.page.get_by_role("button", name=name, exact=True, disabled=False).count() > 0

    def press(self, target):
        """A button by its name, or anything by its locator."""
        target = self.button(target) if isinstance(target, str) else target
        if self.at_keys:
            expect(target).to_be_enabled()
            assert target.evaluate(FOCUS)
            self.page.keyboard.press("Enter")
        else:
            target.tap() if self.touch else target.click()

    def tap(self, point):
        if not self.at_keys:
            self.page.touchscreen.tap(*point) if self.touch else self.page.mouse.click(*point)
        elif self.page.evaluate(FOCUS, list(point)):
            self.page.keyboard.press("Enter")

    def drags(self, rng):
        """Whether to make this move by a drag."""
        return not self.at_keys and rng.random() < 0.5

    def drag(self, start, end):
        path = [[a + (b - a) * step / 3 for a, b in zip(start, end, strict=True)] for step in (1, 2, 3)]
        if self.touch:
            events = [("touchStart", [start]), *(("touchMove", [point]) for point in path), ("touchEnd", [])]
            for kind, points in events:
                touches = [{"x": x, "y": y} for x, y in points]
                self.devtools.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})
        else:
            self.page.mouse.move(*start)
            self.page.mouse.down()
            for point in path:
                self.page.mouse.move(*point)
            self.page.mouse.up()

    def spot(self, selector, across=0.5, down=0.5):
        box = self.page.locator(selector).first.bounding_box()
        return box["x"] + box["width"] * across, box["y"] + box["height"] * down

    def card(self, card):
        """A point on a card of the hand that no other card covers."""
        return self.spot(f"[data-piece='{card}']", 0.18, 0.25)

    def set_table(self, game, nickname, button="Arkadaş çağır", choices=(), preset=None, **numbers):
        """From the front page, through the form, to a quick table."""
        self.press(self.page.locator(f"a[href='/new/{game}']").last)
        self.page.get_by_label("Hazır kurallar").select_option(label="Bilinen kurallar")
        if preset:
            self.press(self.page.locator(f"input[value={preset}]"))
        self.unfold()
        self.page.get_by_label("Takma adın").fill(nickname)
        for name, value in numbers.items():
            self.page.locator(f"input[name={name}]").fill(str(value))
        for name in ("Çırak", "Hızlı masa", *choices):
            switch, radio = (
                self.page.get_by_role("switch", name=name),
                self.page.get_by_role("radio", name=name, exact=True),
            )
            self.press(switch.or_(radio).first)
        self.press(button)
        self.page.wait_for_url("**/t/*")

    def unfold(self):
        """Open what a table's form has tucked away."""
        folds = self.page.locator("form details")
        expect(folds.last).to_be_visible()
        folds.evaluate_all("folds => folds.forEach(fold => (fold.open = true))")

    def sit_down(self, nickname):
        self.page.get_by_label("Takma adın").fill(nickname)
        self.press(self.page.get_by_role("button", name=re.compile("^(Masaya otur|Rakip ol)$")))
        expect(self.button("Kalk")).to_be_visible()

    def look_out_for(self, text):
        """For words that show only a moment. Calling the result waits until they have been on the page."""
        seen = self.page.evaluate_handle(LOOK_OUT, text)
        return lambda: eventually(lambda: seen.evaluate("seen => seen.yes"))

    def audit(self, moment):
        """What axe-core finds serious on this screen, or too small a field, fails the test at its end."""
        if not self.page.evaluate("'axe' in window"):
            self.devtools.send("Runtime.evaluate", {"expression": AXE.read_text()})
        self.faults += [f"{moment}: {fault}" for check in (AUDIT, SMALL_FIELDS) for fault in self.page.evaluate(check)]
        self.shoot(moment)

    def shoot(self, moment, always=False):
        if always or os.environ.get("SCREENSHOTS"):
            self.page.screenshot(path=SCREENSHOTS / f"{self.name}-{moment}.png")
