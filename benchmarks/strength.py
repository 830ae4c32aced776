"""Each level of bot against the one below it, in every game: python benchmarks/strength.py [GAME...] [--times N]

It prints the manual's table. Each cell is a run of `kahvehane arena GAME A B --effort 0.1 --deals N --seed S`.
"""

import argparse

from kahvehane import GAMES
from kahvehane.lab.arena import Contest, Result, play_rounds

EFFORT = 0.1
STEPS = (("cirak", "random"), ("kalfa", "cirak"), ("usta", "kalfa"))
RUNS = {
    "okey": ((10, 7), (150, 7), (150, 7)),
    "yuzbir": ((10, 7), (70, 7), (150, 81)),
    "ellibir": ((10, 7), (50, 7), (200, 8)),
    "anastra": ((10, 7), (30, 7), (15, 7)),
    "koz_maca": ((15, 71), (120, 73), (130, 81)),
    "ihaleli": ((15, 71), (60, 72), (600, 82)),
    "esli_koz_maca": ((15, 71), (80, 72), (200, 81)),
    "king": ((40, 71), (60, 72), (80, 81)),
    "maca_kizi": ((40, 71), (100, 73), (300, 82)),
    "uc_bes_sekiz": ((15, 71), (60, 72), (80, 81)),
    "pinik": ((15, 71), (150, 71), (130, 81)),
    "altmisalti": ((100, 77), (300, 77), (170, 77)),
    "pisti": ((300, 77), (300, 77), (200, 77)),
    "dost_kazigi": ((300, 77), (500, 77), (350, 77)),
    "pis_yedili": ((300, 77), (500, 77), (300, 77)),
    "blof": ((100, 77), (30, 77), (16, 77)),
    "otuzbir": ((300, 77), (300, 77), (450, 77)),
    "tavla": ((30, 77), (100, 78), (500, 81)),
    "domino": ((600, 77), (600, 77), (100, 77)),
    "dokuz_tas": ((60, 77), (100, 77), (30, 77)),
}
"""The deals and the seed of each step. No bot was tuned on these seeds."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--times", type=int, default=1, help="play so many times the deals, for narrower intervals")
    args = parser.parse_args()
    print("| game |", " | ".join(f"{a} over {b}" for a, b in STEPS), "|\n| --- | --- | --- | --- |")
    for game in args.games:
        cells = []
        for (a, b), (deals, seed) in zip(STEPS, RUNS[game], strict=True):
            contest = Contest(game, a, b, effort=EFFORT, seed=seed)
            result = Result.of(contest, list(play_rounds(contest, deals * args.times)))
            cells.append(f"{result.lead.mean:.3g} ± {result.lead.high - result.lead.mean:.2g} ({result.rounds})")
        print(f"| `{game}` |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
