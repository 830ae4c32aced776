"""Take the pictures that a pasted link shows, from the front page's covers: python -m tests.browser.previews"""

import tempfile
from pathlib import Path

from kahvehane import GAMES
from kahvehane.server.previews import PICTURE_SIZE, SALON_PICTURE
from tests.browser.visitor import Visitor, chromium
from tests.support.server import Server

FOLDER = Path(__file__).parents[2] / "web/public/previews"
# Some apps cut the picture down to its middle square, so all that matters lies there.
POSE = """([game, title]) => {
  const tile = document.querySelector(`article a[href='/new/${game}']`).closest('article');
  const [cover, name] = [tile.querySelector('.cover'), document.createElement('h1')];
  name.textContent = title ?? tile.querySelector('h3').textContent;
  cover.style.cssText = 'width: 450px; margin-top: -20px; border: 0; background: none; overflow: visible';
  name.style.cssText = 'color: var(--ivory); font-size: 58px; text-shadow: 0 3px 8px #0008';
  const sheet = document.body.appendChild(document.createElement('div'));
  sheet.style.cssText = `position: fixed; inset: 0; z-index: 999; display: grid; place-content: center;
    justify-items: center; border: 10px solid var(--walnut); box-shadow: inset 0 0 0 3px var(--brass);
    background: radial-gradient(ellipse, #2a7a58, var(--baize) 48%, var(--baize-deep) 115%)`;
  sheet.append(cover, name);
}"""


def main():
    subjects = {game: [game, None] for game in GAMES} | {SALON_PICTURE: ["okey", "Kahvehane"]}
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as server, chromium() as browser:
        page = Visitor(browser, server.url, PICTURE_SIZE, "previews").page
        for name, subject in subjects.items():
            page.reload()
            page.wait_for_selector("article")
            page.evaluate(POSE, subject)
            page.wait_for_load_state("networkidle")
            page.screenshot(path=FOLDER / f"{name}.jpg", quality=62)


if __name__ == "__main__":
    main()
