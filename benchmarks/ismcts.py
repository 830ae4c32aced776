"""The manual's ISMCTS against the çırak, on duplicate deals: python benchmarks/ismcts.py [GAME] [--deals N]"""

import argparse
import random
import re
import time
from pathlib import Path
from statistics import fmean
from typing import Any

import kahvehane
from kahvehane.lab.arena import Estimate, leads

PAGE = Path(__file__).parents[1] / "docs" / "environments.md"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("game", nargs="?", default="domino")
    parser.add_argument("--deals", type=int, default=150)
    parser.add_argument("--iterations", type=int, default=100)
    parser.add_argument("--explore", type=float, default=15)
    given = parser.parse_args()
    manual: dict[str, Any] = {"kahvehane": kahvehane}
    exec(re.findall(r"^```python\n(import math.*?)^```", PAGE.read_text("utf-8"), re.DOTALL | re.MULTILINE)[0], manual)

    def lead(seed: int, side: int) -> float:
        match, bot, rng = (
            kahvehane.Match(given.game, seed=seed),
            kahvehane.Bot(given.game, "cirak", seed),
            random.Random(seed),
        )
        while not match.sheet.rows:
            searches = match.sheet.side_of(seat := match.turn[0]) == side and len(match.legal(seat)) > 1
            move = manual["ismcts"](match, seat, given.iterations, rng, given.explore) if searches else None
            match.play(seat, move or bot.choose(match.view(seat)))
        return leads(match)[side]

    sides, began = range(len(kahvehane.Match(given.game).sheet.sides)), time.process_time()
    result = Estimate.of([fmean(lead(seed, side) for side in sides) for seed in range(given.deals)])
    seconds = time.process_time() - began
    print(f"{result.mean:+.2f} points a deal (95%: {result.low:+.2f} to {result.high:+.2f}), in {seconds:.0f} CPU-s")


if __name__ == "__main__":
    main()
