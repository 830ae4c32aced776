"""The CPU time of an usta's unforced move: python benchmarks/thinking.py [GAME...] [--released PYTHON]

The turns are drawn at random from deals that çıraks play. `--released` names the Python of an environment that holds
release 0.1.0, whose usta is then timed at the same turns.
"""

import argparse
import json
import random
import subprocess
import sys
from typing import Any

from kahvehane import GAMES, Bot, Match

DEALS = 10
TIMER = """
import json, sys, time, kahvehane
game, effort, views = json.load(sys.stdin)
(bot := kahvehane.Bot(game, "usta", 0, effort)).prepare()
kahvehane.Bot(game, "usta", 0, 0.001).choose(views[0])
began = time.process_time()
for view in views:
    bot.choose(view)
print(1000 * (time.process_time() - began) / len(views))
"""


def turns(game: str, count: int) -> list[dict[str, Any]]:
    views = []
    for seed in range(DEALS):
        match, cirak = Match(game, seed=seed), Bot(game, "cirak", seed)
        while not match.sheet.rows:
            views.append(view := match.view(match.turn[0]))
            match.play(view["seat"], cirak.choose(view))
    unforced = [view for view in views if len(view["legal"]) > 1]
    return random.Random(0).sample(unforced, min(count, len(unforced)))


def milliseconds(python: str, game: str, effort: float, views: list[dict[str, Any]]) -> float:
    given = json.dumps([game, effort, views]).encode()
    return float(subprocess.run([python, "-I", "-c", TIMER], input=given, check=True, stdout=subprocess.PIPE).stdout)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--released", metavar="PYTHON")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--turns", type=int, default=40)
    asked = parser.parse_args()
    for game in asked.games:
        views = turns(game, asked.turns)
        cells = [f"{(ours := milliseconds(sys.executable, game, asked.effort, views)):.1f}"]
        if asked.released:
            theirs = milliseconds(asked.released, game, asked.effort, views)
            cells.append(f"{ours / theirs:.2f}× {theirs:.0f}")
        print(f"| `{game}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
