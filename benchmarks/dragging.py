"""How smoothly a tile follows a thumb at a table of 101, with the processor slowed: python -m benchmarks.dragging

Chromium paints in software here, which a phone does not. Frames are counted by the clock, and so need a quiet machine;
the page's own work for a frame is counted in processor time.
"""

import math
import statistics
import tempfile
from itertools import pairwise
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.visitor import SIDEWAYS, Visitor, executable
from tests.support.server import Guest, Server

STEPS = 240
FRAME = 1000 / 60
RECORD = "window.stamps = []; (function note(now) { if (now) stamps.push(now); requestAnimationFrame(note); })()"


def drag(visitor: Visitor) -> None:
    x, y = visitor.spot("[style*='z-index: 100'] > [data-piece]")
    path = [(x + 300 * (1 - math.cos(step / 20)), y - 120 * abs(math.sin(step / 30))) for step in range(STEPS)]
    for step, (across, down) in enumerate(path):
        touch = {"type": "touchMove" if step else "touchStart", "touchPoints": [{"x": across, "y": down}]}
        visitor.devtools.send("Input.dispatchTouchEvent", touch)
    assert visitor.page.locator(".dragged").count() == 1
    visitor.devtools.send("Input.dispatchTouchEvent", {"type": "touchCancel", "touchPoints": []})


def work(visitor: Visitor) -> float:
    """Milliseconds of processor time that the page's main thread has spent on tasks."""
    metrics = visitor.devtools.send("Performance.getMetrics")["metrics"]
    return 1000 * float(next(metric["value"] for metric in metrics if metric["name"] == "TaskDuration"))


def main() -> None:
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=executable())
        guest = Guest(server)
        url = f"{server.url}/t/{guest.open('yuzbir').rpartition('/')[2]}"
        visitor = Visitor(browser, url, SIDEWAYS, "dragging", token=guest.token)
        visitor.page.emulate_media(reduced_motion="no-preference")
        visitor.page.wait_for_selector(".awaiting, [aria-label^='Ortadan çek']")
        visitor.page.wait_for_timeout(1500)
        visitor.devtools.send("Performance.enable", {"timeDomain": "threadTicks"})
        visitor.page.evaluate(RECORD)
        for slowdown in (1, 4):
            visitor.page.wait_for_timeout(500)  # The tile slides back after a drag.
            visitor.devtools.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
            before = work(visitor)
            visitor.page.evaluate("stamps.length = 0")
            drag(visitor)
            gaps = [later - earlier for earlier, later in pairwise(visitor.page.evaluate("stamps"))]
            print(
                f"slowed {slowdown}x: median frame {statistics.median(gaps):.1f} ms,",
                f"{sum(gap > 1.5 * FRAME for gap in gaps)} of {len(gaps)} frames late,",
                f"{(work(visitor) - before) / STEPS:.1f} ms of work a move",
            )


if __name__ == "__main__":
    main()
