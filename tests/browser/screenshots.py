"""Take the README's picture from real matches against bots: python -m tests.browser.screenshots"""

import base64
import random
import tempfile
from pathlib import Path

from tests.browser.players import PLAYERS
from tests.browser.visitor import PHONE, Visitor, chromium
from tests.support.server import Server

PICTURE = Path(__file__).parents[2] / "docs/tables.jpg"
NAMES = ("Ayşe", "Nermin", "Kemal")
MOMENTS = {
    "yuzbir": lambda view: len(view["melds"]) > 6 and view["stock"] > 0 and view["phase"] == "discard",
    "koz_maca": lambda view: view["trick"] and len(view["trick"]["cards"]) > 1 and len(view["legal"]) > 3,
    "tavla": lambda view: view["rolls"] > 6,
}


def main():
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        front = Visitor(browser, server.url, PHONE, "front", scale=2)
        front.page.wait_for_timeout(1000)
        shots = [front.page.screenshot()]
        for nickname, (game, is_telling) in zip(NAMES, MOMENTS.items(), strict=True):
            visitor, rng = Visitor(browser, server.url, PHONE, game, scale=2), random.Random()
            visitor.set_table(game, nickname, button="Botlarla oyna")
            while True:
                visitor.page.wait_for_timeout(1200)
                if visitor.can_press("Devam"):
                    visitor.press("Devam")
                    continue
                if not visitor.page.title().startswith("●"):
                    continue
                if is_telling(visitor.view):
                    break
                PLAYERS[game][0](visitor, rng)
            if visitor.can_press("Zar at"):
                visitor.press("Zar at")
            shots.append(visitor.page.screenshot())
        page = browser.new_page(viewport={"width": 376 * len(shots) + 16, "height": 772}, device_scale_factor=1.25)
        sources = (f"data:image/png;base64,{base64.b64encode(shot).decode()}" for shot in shots)
        images = "".join(f'<img src="{source}" width="360" style="border-radius: 18px">' for source in sources)
        page.set_content(f'<body style="display: flex; gap: 16px; margin: 16px; background: #f8f0dd">{images}')
        page.screenshot(path=PICTURE, quality=85)


if __name__ == "__main__":
    main()
