"""Play every preset and every game against bots through the real screens, at three sizes and in both languages.

Leaves pictures of each phase to look at, and ends with a list of what went wrong.
"""

import argparse
import itertools
import random
import shlex
import sys
import tempfile
import time
from pathlib import Path

from kahvehane import GAMES
from tests.browser.players import PLAYERS
from tests.browser.playing import STUCK_AFTER, WANTED
from tests.browser.test_screens import MISPLACED
from tests.browser.visitor import DESKTOP, PHONE, SIDEWAYS, Visitor, chromium
from tests.support.server import COMMAND, Server

TABLES = {
    preset.id: game.id
    for game in GAMES.values()
    for preset in game.presets
    if game.settle(preset.seats, preset.options) != game.settle(None, None)
} | {game: game for game in GAMES}
CLOCKED = {"esli_yuzbir", "gommeli", "otuzbir", "pisti", "esli_domino", "tavla"}
SHORT_DEALS = {"otuzbir", "altmisalti"}
LONGER = {"dost_kazigi": {"choices": ["3"]}, "domino": {"target": 50}, "tavla": {"target": 3}}
"""In place of the players' own forms, whose matches have no second deal."""
MOST_DEALS = 3
NICKNAMES = [
    f"{name} {initial}" for initial in "ABCDEFGHIJKLMNOP" for name in ("Ayşe", "Can", "Nermin", "Muhittin Abi")
]
SIZES = (PHONE, SIDEWAYS, DESKTOP)
AT_ONCE = 3
"""A table mostly waits for its bots' moves to be shown, and meanwhile others are played."""
MID_DEAL = 7
"""The player's move, counted from the start of a deal, at which the table is looked at once more."""

# A long nickname, which is always in a <bdi>, is cut on purpose.
MISWORDED = r"""() => {
  const raw = /undefined|\bnull\b|NaN|[{}]|\[object|\b[a-z]+_[a-z_]+\b|\b[a-z]{2,}[A-Z][a-z]+/;
  const labels = [...document.querySelectorAll('[aria-label]')].map((node) => node.ariaLabel);
  const cut = [...document.querySelectorAll('body *')].filter((node) =>
    [...node.childNodes].some((child) => child.nodeType === Node.TEXT_NODE && child.data.trim())
    && !node.closest('bdi, .spoken') && node.scrollWidth > node.clientWidth + 1
    && (node.matches('button, .pill') || getComputedStyle(node).overflowX === 'hidden'));
  const lines = [...document.body.innerText.split('\n'), ...labels];
  return [
    ...lines.filter((line) => raw.test(line)).map((line) => `raw: ${line}`),
    ...cut.map((node) => `cut off: ${node.textContent}`),
  ];
}"""


class Sitting:
    """A newcomer at one table. Those who begin at the desktop's size have a mouse, and the others a thumb."""

    def __init__(self, browser, url, table, pictures):
        number = list(TABLES).index(table)
        self.table, self.game, self.nickname, self.pictures = table, TABLES[table], NICKNAMES[number], pictures
        self.sizes = itertools.islice(itertools.cycle(SIZES), number % len(SIZES), None)
        self.visitor = Visitor(browser, url, next(self.sizes), table, tips=number % 2 == 0)
        self.page, self.numbers = self.visitor.page, itertools.count(1)
        self.deals, self.matches = 0, 0

    def steps(self):
        """Yields whenever another table may have a turn."""
        try:
            yield from self.play()
        except Exception as error:
            self.visitor.faults.append(f"given up: {error!r}")
            self.look("given-up")
        self.page.context.close()

    def set_table(self, deals):
        form = PLAYERS[self.game][1] | LONGER.get(self.game, {})
        if "deals" in form:
            form["deals"] = deals
        if self.table in CLOCKED:
            form["choices"] = [*form.get("choices", ()), "60 sn"]
        preset = self.table if self.table != self.game else None
        self.visitor.set_table(self.game, self.nickname, "Botlarla oyna", preset=preset, **form)
        self.page.wait_for_selector("[data-stage]")

    def play(self):
        """A match that ends too soon has a rematch, and one that goes on too long is left."""
        visitor, player = self.visitor, PLAYERS[self.game][0]
        fewest = 3 if self.game in SHORT_DEALS else 2
        self.set_table(fewest)
        rng, seen, moves, last_move = random.Random(0), set(), 0, time.monotonic()
        while self.deals < (fewest if self.matches else MOST_DEALS):
            yield
            assert time.monotonic() - last_move < STUCK_AFTER, "the table is stuck"
            match self.page.evaluate(WANTED, [visitor.frames[-1]["version"], 0]):
                case "move":
                    if (phase := "mid-deal" if moves == MID_DEAL else visitor.view.get("phase", "play")) not in seen:
                        seen.add(phase)
                        self.look_twice(phase)
                    if player(visitor, rng):
                        moves, last_move = moves + 1, time.monotonic()
                case "deal-end" | "over" as end:
                    self.end_deal(end)
                    seen, moves, last_move = set(), 0, time.monotonic()

    def end_deal(self, end):
        self.look(end)
        if end == "deal-end" and self.table in CLOCKED:  # The result goes away by itself.
            self.visitor.button("Devam").wait_for(state="detached")
        else:
            self.page.keyboard.press("Escape")
            self.resize()
            self.look("laid-open")
            self.speak("English")
            self.visitor.press("Result")
            self.look(end)
            self.page.keyboard.press("Escape")
            self.speak("Türkçe")
            self.visitor.press("Sonuç")
            self.resize()
            self.look(end)
            self.visitor.press("Devam" if end == "deal-end" else "Rövanş")
            self.visitor.button("Rövanş").wait_for(state="detached")
        self.deals += 1
        self.matches += end == "over"

    def look_twice(self, moment):
        """Play goes on at the second size, and in Turkish, by which the players find their controls."""
        self.look(moment)
        self.resize()
        if not self.page.locator("dialog").count():  # A game's question covers the menu.
            self.speak("English")
            self.look(moment)
            self.speak("Türkçe")

    def resize(self):
        self.page.set_viewport_size(dict(zip(("width", "height"), next(self.sizes), strict=True)))

    def speak(self, language):
        self.visitor.press(self.page.locator(".shell > header > button").first)
        self.visitor.press(self.page.locator("dialog label", has_text=language))
        self.page.keyboard.press("Escape")
        self.page.locator("dialog label").first.wait_for(state="detached")

    def look(self, moment):
        faults = self.page.evaluate(MISPLACED) + self.page.evaluate(MISWORDED)
        width, language = self.page.viewport_size["width"], self.page.evaluate("document.documentElement.lang")
        name = f"{self.table}-{next(self.numbers):02}-deal{self.deals + 1}-{moment}-{width}-{language}"
        self.page.screenshot(path=self.pictures / f"{name}.jpg")
        self.visitor.faults += [f"{name}: {fault}" for fault in faults]


def tour(browser, url, tables, pictures):
    """Yields each sitting as it ends."""
    waiting, playing = list(tables), {}
    while waiting or playing:
        if waiting and len(playing) < AT_ONCE:
            sitting = Sitting(browser, url, waiting.pop(0), pictures)
            playing[sitting] = sitting.steps()
        next(iter(playing)).page.wait_for_timeout(40)
        for sitting, steps in list(playing.items()):
            if next(steps, "ended"):
                del playing[sitting]
                yield sitting


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.browser.tour", description=__doc__)
    parser.add_argument("tables", nargs="*", default=TABLES, help="games and presets (default: all)")
    parser.add_argument(
        "--salon", type=shlex.split, default=COMMAND, help="the kahvehane command (default: this tree's)"
    )
    parser.add_argument("--pictures", type=Path, default=Path("screenshots/tour"), help="default: %(default)s")
    asked = parser.parse_args()
    if unknown := set(asked.tables) - set(TABLES):
        parser.error(f"no game or preset is called {', '.join(sorted(unknown))}")

    faults = []
    with tempfile.TemporaryDirectory() as data, Server(Path(data), command=asked.salon) as salon, chromium() as browser:
        for sitting in tour(browser, salon.url, asked.tables, asked.pictures):
            found = sitting.visitor.faults
            print(f"{sitting.table}: deals {sitting.deals}, matches {sitting.matches}, faults {len(found)}", flush=True)
            faults += [f"{sitting.table}: {fault}" for fault in found]
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main()
