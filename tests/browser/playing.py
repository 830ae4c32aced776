"""Visitors take their turns at a table. Waiting is done inside the page, which costs far less than asking it."""

import random
import time

# What the page wants of its player, once it shows this version; null if nothing within so many milliseconds.
WANTED = """([version, patience]) => new Promise((answer) => {
  const deadline = performance.now() + patience;
  (function look() {
    const buttons = [...document.querySelectorAll('dialog footer button')].map((button) => button.textContent.trim());
    const shown = Number(document.querySelector('[data-version]')?.dataset.version);
    if (buttons.includes('Devam')) answer('deal-end');
    else if (buttons.includes('Rövanş')) answer('over');
    else if (shown === version && document.title.startsWith('●')) answer('move');
    else if (shown > version || performance.now() >= deadline) answer(null);
    else setTimeout(look, 25);
  })();
})"""
STUCK_AFTER = 40


def play(visitors, player, until=lambda: False):
    """To the end of the match, when every screen shows its yazboz, unless `until` holds sooner."""
    rng, last_move, playing = random.Random(0), time.monotonic(), list(visitors)
    while playing and not until():
        assert time.monotonic() - last_move < STUCK_AFTER, "the table is stuck"
        moved = False
        for visitor in [each for each in playing if each.frames[-1]["ticket"] or each.frames[-1]["over"]]:
            match visitor.page.evaluate(WANTED, [visitor.frames[-1]["version"], 1000]):
                case "deal-end":
                    visitor.shoot("deal-end")
                    visitor.press("Devam")
                case "over":
                    playing.remove(visitor)
                case "move":
                    moved |= bool(player(visitor, rng))
        if moved:
            last_move = time.monotonic()
        else:
            visitors[0].page.wait_for_timeout(50)
