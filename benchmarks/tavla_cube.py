"""The equity that a bot gives up with the cube, as judged by GNU Backgammon: python benchmarks/tavla_cube.py

The bot makes every cube decision of both sides in matches of modern tavla, and the judge values each at 2 plies, in
normalised match equity. Most are plain holds, so the close ones are also counted apart: each double, take and drop, and
each hold where a double would have been right or within 0.16 of it. The checkers are moved by a quick usta.
"""

import argparse
import time
from collections.abc import Iterator
from itertools import count, islice
from typing import Any

import tavla_judge

from kahvehane import LEVELS, Bot, Match
from kahvehane.games.boards.tavla import MODERN
from kahvehane.games.boards.tavla_cube import DOUBLE, DROP, HOLD, TAKE
from kahvehane.lab.arena import Estimate

CLOSE = 0.16
QUICK = 0.001


def decisions(bot: Bot, first_seed: int, seconds: list[float]) -> Iterator[tuple[dict[str, Any], str]]:
    """Each view in which the cube was to be used, and the move made."""
    mover = Bot("tavla", "usta", 0, QUICK)
    for seed in count(first_seed):
        match = Match("tavla", options=MODERN.options, seed=seed)
        while not match.over:
            view, began = match.view(seat := match.turn[0]), time.process_time()
            match.play(seat, move := (mover if view["phase"] == "move" else bot).choose(view))
            if view["phase"] != "move":
                seconds.append(time.process_time() - began)
                yield view, move


def judged(held: float, taken: float, move: str) -> tuple[float, bool]:
    """What a move loses, and whether the decision was close."""
    worths = {DOUBLE: min(taken, 1), HOLD: held} if move in (DOUBLE, HOLD) else {TAKE: -taken, DROP: -1}
    return max(worths.values()) - worths[move], move != HOLD or held - worths[DOUBLE] < CLOSE


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--decisions", type=int, default=5000)
    parser.add_argument("--level", choices=LEVELS, default="usta")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args()
    bot, seconds = Bot("tavla", args.level, 0, args.effort), list[float]()
    bot.prepare()
    with tavla_judge.started() as judge:
        made = islice(decisions(bot, args.seed, seconds), args.decisions)
        found = [judged(*judge.cube_equities(view, 2), move) for view, move in made]
    every, close = [lost for lost, _ in found], [lost for lost, is_close in found if is_close]
    for kind, losses in (("cube decisions", every), ("close ones", close)):
        loss = Estimate.of(losses)
        print(f"{args.level} loses {loss.mean:.5f} (95%: {loss.low:.5f} to {loss.high:.5f}), over {len(losses)} {kind}")
    print(f"{1000 * sum(seconds) / len(seconds):.0f} ms a decision")


if __name__ == "__main__":
    main()
