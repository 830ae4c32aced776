"""How smoothly a tile follows a thumb at a crowded table of 101: python -m benchmarks.dragging

The peer is a blank page on which one square follows the same touches, which is the least that a drag can cost. The two
take turns. Chromium paints in software here, which a phone does not. Frames are counted by the clock, and so need a
quiet machine; a page's work is its main thread's processor time, which the slowing stretches too.
"""

import math
import statistics
import tempfile
from dataclasses import dataclass, field
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.visitor import SIDEWAYS, Visitor, executable
from tests.support.melds import crowded_yuzbir
from tests.support.rigged import rigged_copy
from tests.support.server import Guest, Server

STEPS = 160
ROUNDS = 3
TILE = "[data-piece='R1']"
FRAME = 1000 / 60
RECORD = """() => {
  window.stamps = [];
  (function note(now) { if (now) stamps.push(now); window.noting = requestAnimationFrame(note); })();
}"""
RECORDED = "() => { cancelAnimationFrame(noting); return stamps; }"
BLANK = """() => {
  const square = document.createElement('div');
  square.style.cssText = `position: fixed; left: 120px; top: 260px; width: 35px; height: 47px; background: ivory;
    touch-action: none; will-change: transform`;
  square.id = 'square';
  square.onpointermove = ({ x, y }) => (square.style.transform = `translate(${x - 137}px, ${y - 283}px)`);
  square.onpointercancel = () => (square.style.transform = '');
  document.body.replaceChildren(square);
}"""


@dataclass
class Tally:
    gaps: list[float] = field(default_factory=list)
    work: float = 0

    def __str__(self) -> str:
        late = sum(gap > 1.5 * FRAME for gap in self.gaps)
        return (
            f"median frame {statistics.median(self.gaps):.1f} ms, {late} of {len(self.gaps)} frames late, "
            f"{self.work / (ROUNDS * STEPS):.1f} ms of work a move"
        )


def work(visitor: Visitor) -> float:
    """Milliseconds of processor time that the page's main thread has spent on tasks."""
    metrics = visitor.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))


def drag(visitor: Visitor, selector: str, slowdown: int, tally: Tally) -> None:
    """From the touch that picks the piece up. Each move waits for the page to take the one before."""
    page, devtools = visitor.page, visitor.devtools
    page.wait_for_timeout(1000)  # The piece slides back after a drag.
    x, y = visitor.spot(selector)
    path = [(x + 200 * (1 - math.cos(step / 20)), y - 180 * abs(math.sin(step / 30))) for step in range(STEPS)]
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    page.evaluate(RECORD)
    before = work(visitor)
    for step, (across, down) in enumerate(path):
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": across, "y": down}]}
        devtools.send("Input.dispatchTouchEvent", touch)
    tally.work += work(visitor) - before
    tally.gaps += [later - earlier for earlier, later in pairwise(page.evaluate(RECORDED))]
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    assert math.dist(visitor.spot(selector), path[-1]) < 2, "the piece has not followed the thumb"
    devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})


def crowded_table(server: Server, host: Guest) -> str:
    opened = host.open("yuzbir", *(Guest(server, name) for name in ("Can", "Deniz", "Ece")))
    code = rigged_copy(server, opened.rpartition("/")[2], crowded_yuzbir().record()["moves"])
    return f"{server.url}/t/{code}"


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable())
        host = Guest(server)
        table = Visitor(browser, crowded_table(server, host), SIDEWAYS, "table", token=host.token)
        table.page.emulate_media(reduced_motion="no-preference")
        blank = Visitor(browser, f"{server.url}/offline.html", SIDEWAYS, "blank")
        blank.page.evaluate(BLANK)
        pages = {"the table": (table, TILE), "a blank page": (blank, "#square")}
        for visitor, _ in pages.values():
            visitor.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        for slowdown in (1, 4):
            tallies = {name: Tally() for name in pages}
            for _ in range(ROUNDS):
                for name, (visitor, selector) in pages.items():
                    drag(visitor, selector, slowdown, tallies[name])
            for name, tally in tallies.items():
                print(f"slowed {slowdown}x, {name}: {tally}")


if __name__ == "__main__":
    main()
