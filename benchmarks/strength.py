"""How each level of bot does against a weaker one: python benchmarks/strength.py [GAME...] [--deals N] [--effort E]

A round plays one seeded deal (in tavla, one game) once for each side, with the challenger on that side and the rival
on all the others, so that the luck of the cards cancels.
"""

import argparse
import random
import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial

from kahvehane import GAMES, LEVELS, Bot, Match
from kahvehane.protocol.levels import Level

PAIRINGS: list[tuple[Level, Level | None]] = [("cirak", None), ("kalfa", "cirak"), ("usta", "cirak"), ("usta", "kalfa")]


def play_round(
    game: str, challenger: Level, rival: Level | None, effort: float, seed: int
) -> tuple[float, list[float]]:
    """The challenger's mean lead over its rivals, and the seconds that each of its decisions took."""
    leads, seconds, rng = [], [], random.Random(seed)
    strong = Bot(game, challenger, seed, effort)
    weak = rival and Bot(game, rival, seed, effort)
    for side in Match(game).sheet.sides:
        match = Match(game, seed=seed)
        while not match.sheet.rows:
            view = match.view(seat := match.turn[0])
            if seat in side:
                began = time.process_time()
                move = strong.choose(view)
                if len(view["legal"]) > 1:
                    seconds.append(time.process_time() - began)
            else:
                move = weak.choose(view) if weak else rng.choice(view["legal"])
            match.play(seat, move)
        rivals = [score for seat, score in enumerate(match.scores) if seat not in side]
        leads.append((match.scores[side[0]] - statistics.mean(rivals)) * (-1 if match.lowest_wins else 1))
    return statistics.mean(leads), seconds


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", default=list(GAMES))
    parser.add_argument("--deals", type=int, default=100, help="rounds for each pairing")
    parser.add_argument("--effort", type=float, default=1.0)
    parser.add_argument("--pairing", nargs=2, choices=LEVELS, action="append", help="challenger and rival")
    args = parser.parse_args()
    print("| game | challenger | rival | lead a deal, 95% interval | ms a decision, mean and most |")
    print("| --- | --- | --- | --- | --- |")
    with ProcessPoolExecutor() as pool:
        for game in args.games:
            for challenger, rival in args.pairing or PAIRINGS:
                rounds = list(pool.map(partial(play_round, game, challenger, rival, args.effort), range(args.deals)))
                leads = [lead for lead, _ in rounds]
                millis = [1000 * second for _, seconds in rounds for second in seconds]
                margin = 1.96 * statistics.stdev(leads) / len(leads) ** 0.5
                print(
                    f"| {game} | {challenger} | {rival or 'random'} | {statistics.mean(leads):+.2f} ± {margin:.2f} "
                    f"| {statistics.mean(millis):.0f}, {max(millis):.0f} |",
                    flush=True,
                )


if __name__ == "__main__":
    main()
