"""How much of a deal's result its measured luck explains: python benchmarks/luck.py [DEALS [GAME …]]

Kalfas play first deals. The figure is the share of the variance of their leads that goes when the luck is taken off.
"""

import sys
import time
from statistics import pvariance

from kahvehane import GAMES, Bot
from kahvehane.coach.luck import deals_of, leads_in, luck_of
from kahvehane.engine.match import Match


def measure(game: str, deals: int) -> tuple[float, float]:
    """The share that is explained, and the CPU seconds that a deal's luck takes."""
    leads, rest, seconds = list[float](), list[float](), 0.0
    Bot(game).prepare()
    for seed in range(deals):
        match, kalfa = Match(GAMES[game], seed=seed), Bot(game, "kalfa", seed, 0.1)
        while not match.sheet.rows:
            match.play(seat := match.turn[0], kalfa.choose(match.view(seat)))
        before, lines = next(deals_of(Match(GAMES[game], manual_chance=True), match.record()["moves"]))
        seconds -= time.process_time()
        luck = luck_of(before, lines)
        seconds += time.process_time()
        leads += (made := leads_in(match.sheet.rows[0], match.lowest_wins))
        rest += [lead - own for lead, own in zip(made, luck, strict=True)]
    return 1 - pvariance(rest) / pvariance(leads), seconds / deals


def main() -> None:
    deals = int(sys.argv[1]) if len(sys.argv) > 1 else 60
    for game in sys.argv[2:] or [game for game in GAMES if game not in ("dokuz_tas", "blof")]:
        explained, seconds = measure(game, deals)
        print(f"{game:14} {explained:5.0%} explained, {seconds:.2f} s a deal", flush=True)


if __name__ == "__main__":
    main()
