"""The coach's cost in CPU time, and how many mistakes get a sentence.

    python benchmarks/coaching.py answers
    python benchmarks/coaching.py reviews [GAME ...] [--most DECISIONS]

A review is of seat 0 in one match of kalfas under the game's usual rules. The kernels must be compiled already.
"""

import argparse
import resource
import subprocess
import sys
import time
from collections import Counter
from itertools import islice
from random import Random
from statistics import median

from kahvehane import GAMES, Bot, Match, coach
from kahvehane.engine.cards import PACK
from kahvehane.engine.tiles import FALSE_OKEY, TILES

POSITIONS = 5
ROLLS = ("31", "52", "64", "22", "11")
MIDDLE_GAME = "XGID=-a-B--E-B-a-dDB--b-bcb----:0:0:1:00:0:0:0:7:10"


def some_position(game: str, number: int) -> dict[str, str]:
    if game == "modern_tavla":
        return {"id": MIDDLE_GAME, "dice": ROLLS[number]}
    if game not in ("okey", "yuzbir"):
        return {"hand": " ".join(Random(number).sample(PACK, 13))}
    indicator, *rack = sorted(Random(number).sample(TILES, 16 if game == "okey" else 23), key=FALSE_OKEY.__eq__)
    return {"hand": " ".join(rack), "indicator": indicator}


def in_a_new_process(game: str, parts: dict[str, str]) -> float:
    """As `kahvehane ask` costs it, and a salon's worker the first time: Python, Numba and the kernels are loaded."""
    given = [f"--{name}={text}" for name, text in parts.items() if name not in ("hand", "id")]
    command = [sys.executable, "-m", "kahvehane", "ask", game, parts.get("hand") or parts["id"], *given]
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    subprocess.run(command, check=True, capture_output=True)
    return float(sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before)


def answers() -> None:
    print("| game | median, s | most, s | in a new process, s |\n| --- | --- | --- | --- |")
    for game in ("ihaleli", "koz_maca", "king", "maca_kizi", "okey", "yuzbir", "modern_tavla"):
        seconds = []
        for number in (0, *range(POSITIONS)):
            began = time.process_time()
            coach.advise(coach.position(game, None, None, **some_position(game, number)))
            seconds.append(time.process_time() - began)
        cold = in_a_new_process(game, some_position(game, 0))
        print(f"| {game} | {median(seconds[1:]):.2f} | {max(seconds[1:]):.2f} | {cold:.1f} |", flush=True)


def reviews(games: list[str], most: int | None) -> None:
    print("| game | decisions | CPU, s | mistakes | with a sentence | the commonest |\n" + "| --- " * 6 + "|")
    for game in games or GAMES:
        match, kalfa = Match(game, seed=1), Bot(game, "kalfa", seed=1)
        Bot(game).prepare()
        while not match.over:
            match.play(match.turn[0], kalfa.choose(match.view(match.turn[0])))
        began = time.process_time()
        decisions = list(islice(coach.review(match, 0), most))
        seconds, whys = time.process_time() - began, [each["why"] for each in decisions if each["why"]]
        kinds = Counter(why["reason"]["code"] for why in whys if why["reason"])
        share, commonest = kinds.total() / max(len(whys), 1), ", ".join(code for code, _ in kinds.most_common(3))
        print(f"| {game} | {len(decisions)} | {seconds:.1f} | {len(whys)} | {share:.0%} | {commonest} |", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("what", choices=("answers", "reviews"))
    parser.add_argument("games", nargs="*")
    parser.add_argument("--most", type=int, help="of a match's decisions")
    arguments = parser.parse_args()
    if arguments.what == "answers":
        answers()
    else:
        reviews(arguments.games, arguments.most)


if __name__ == "__main__":
    main()
