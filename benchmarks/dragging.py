"""How smoothly a tile follows a thumb at a crowded table of 101: python -m benchmarks.dragging

The peer is a blank page on which one square follows the same touches, which is the least that a drag can cost. The two
take turns. Chromium paints in software here, which a phone does not. Frames are counted by the clock, and so need a
quiet machine; a page's work is its main thread's processor time, which the slowing stretches too.
"""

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

ACROSS_THE_MELDS = {"xDistance": 440, "yDistance": -250, "speed": 150}
ROUNDS = 3
TILE = "[data-piece='R1']"
FRAME = 1000 / 60
# From the touch to the lift: when each frame began, how many moves came, and how far the piece was left behind.
RECORD = """piece => {
  const seen = (window.seen = { stamps: [], moves: 0 });
  const note = (now) => 'behind' in seen || (seen.stamps.push(now), requestAnimationFrame(note));
  const once = { once: true, capture: true };
  document.onpointermove = () => seen.moves++;
  addEventListener('pointerdown', () => requestAnimationFrame(note), once);
  addEventListener('pointerup', ({ x, y }) => {
    const box = piece.getBoundingClientRect();
    seen.behind = Math.hypot(box.x + box.width / 2 - x, box.y + box.height / 2 - y);
  }, once);
}"""
BLANK = """() => {
  const square = document.createElement('div');
  square.style.cssText = `position: fixed; left: 120px; top: 260px; width: 35px; height: 47px; background: ivory;
    touch-action: none; will-change: transform`;
  square.id = 'square';
  square.onpointermove = ({ x, y }) => (square.style.transform = `translate(${x - 137}px, ${y - 283}px)`);
  square.onpointerup = () => (square.style.transform = '');
  document.body.replaceChildren(square);
}"""


@dataclass
class Tally:
    gaps: list[float] = field(default_factory=list)
    moves: int = 0
    work: float = 0

    def __str__(self) -> str:
        late = sum(gap > 1.5 * FRAME for gap in self.gaps)
        return (
            f"median frame {statistics.median(self.gaps):.1f} ms, {late} of {len(self.gaps)} frames late, "
            f"{self.moves} moves at {self.work / self.moves:.1f} ms of work each"
        )


def work(visitor: Visitor) -> float:
    """Milliseconds of processor time that the page's main thread has spent on tasks."""
    metrics = visitor.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))


def drag(visitor: Visitor, selector: str, slowdown: int, tally: Tally) -> None:
    """The browser makes the touches itself, one a frame, whether or not the page keeps up."""
    page, devtools = visitor.page, visitor.devtools
    page.wait_for_timeout(1000)  # The piece slides back after a drag.
    x, y = visitor.spot(selector)
    page.locator(selector).evaluate(RECORD)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
    before = work(visitor)
    devtools.send("Input.synthesizeScrollGesture", {"x": x, "y": y, "gestureSourceType": "touch", **ACROSS_THE_MELDS})
    tally.work += work(visitor) - before
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    seen = page.evaluate("seen")
    assert seen["behind"] < 10, "the piece has not followed the thumb"
    tally.gaps += [later - earlier for earlier, later in pairwise(seen["stamps"])]
    tally.moves += seen["moves"]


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
