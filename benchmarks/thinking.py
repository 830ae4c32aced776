"""An usta's CPU time for an unforced move, and what more of it would buy.

    python benchmarks/thinking.py [GAME...] [--released PYTHON] [--effort E...] [--judge E] [--turns N]

The turns are drawn at random from deals that çıraks play. `--released` names the Python of an environment that holds
release 0.1.0, whose usta is then timed at the same turns, at `effort=1`.

With `--judge`, a search of that effort on another seed appraises the moves wherever they differ. Each row then says
what its moves gain on those of the release, or else of the last effort: in the game's points over a seat's turns of a
deal, with a 95% interval. The knee is the least effort that gains as much as any. The judge shares the usta's model of
the other players, so it measures the noise of a search, and only the arena can compare two models.
"""

import argparse
import json
import random
import subprocess
import time
from typing import Any, NamedTuple

from kahvehane import GAMES, Bot, Match
from kahvehane.lab.arena import Estimate

FEWEST_DEALS = 10
RELEASED = """
import json, sys, time, kahvehane
game, views = json.load(sys.stdin)
kahvehane.Bot(game).prepare()
kahvehane.Bot(game, "usta", 0, 0.001).choose(views[0])
began = time.process_time()
moves = [kahvehane.Bot(game, "usta", seed).choose(view) for seed, view in enumerate(views)]
print(json.dumps([moves, 1000 * (time.process_time() - began) / len(views)]))
"""

View = dict[str, Any]


class Run(NamedTuple):
    moves: list[str]
    milliseconds: float


def turns(game: str, count: int) -> tuple[list[View], float]:
    """Unforced turns, and how many of them a side has in a deal."""
    views, deals = list[View](), 0
    while deals < FEWEST_DEALS or len(views) < count:
        match, cirak = Match(game, seed=deals), Bot(game, "cirak", deals)
        while not match.sheet.rows:
            view = match.view(match.turn[0])
            views += [view] * (len(view["legal"]) > 1)
            match.play(view["seat"], cirak.choose(view))
        deals += 1
    return random.Random(0).sample(views, count), len(views) / deals / len(match.sheet.sides)


def ours(game: str, effort: float, views: list[View]) -> Run:
    Bot(game).prepare()
    Bot(game, "usta", 0, 0.001).choose(views[0])
    began = time.process_time()
    moves = [Bot(game, "usta", seed, effort).choose(view) for seed, view in enumerate(views)]
    return Run(moves, 1000 * (time.process_time() - began) / len(views))


def released(python: str, game: str, views: list[View]) -> Run:
    given = json.dumps([game, views]).encode()
    answer = subprocess.run([python, "-I", "-c", RELEASED], input=given, check=True, stdout=subprocess.PIPE).stdout
    return Run(*json.loads(answer))


def gains(game: str, effort: float, views: list[View], runs: list[Run]) -> list[list[float]]:
    """By run and turn, what its move gains on the last run's."""
    found: list[list[float]] = [[] for _ in runs]
    for nth, view in enumerate(views):
        moves = list(dict.fromkeys(run.moves[nth] for run in runs))
        costs = Bot(game, "usta", len(views) + nth, effort).appraise(view, moves) if len(moves) > 1 else [0.0]
        for row, run in zip(found, runs, strict=True):
            row.append(costs[moves.index(runs[-1].moves[nth])] - costs[moves.index(run.moves[nth])])
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(GAMES), metavar="GAME")
    parser.add_argument("--released", metavar="PYTHON")
    parser.add_argument("--effort", type=float, nargs="+", default=[1.0], metavar="E")
    parser.add_argument("--judge", type=float, metavar="E")
    parser.add_argument("--turns", type=int, default=40, metavar="N")
    asked = parser.parse_args()
    for game in asked.games:
        views, in_a_deal = turns(game, asked.turns)
        runs = [ours(game, effort, views) for effort in asked.effort]
        runs += [released(asked.released, game, views)] if asked.released else []
        gained = gains(game, asked.judge, views, runs) if asked.judge else None
        for nth, effort in enumerate(asked.effort):
            cells = [f"`{game}`" + f" at {effort:g}" * (len(asked.effort) > 1), f"{runs[nth].milliseconds:.1f}"]
            if asked.released:
                cells.append(f"{runs[nth].milliseconds / runs[-1].milliseconds:.2f}× {runs[-1].milliseconds:.0f}")
            if gained:
                gain = Estimate.of([in_a_deal * each for each in gained[nth]])
                cells.append(f"{gain.mean:+.3f} ± {gain.high - gain.mean:.3f}")
            print("|", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
