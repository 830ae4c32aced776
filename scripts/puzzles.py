"""Mine the shipped puzzles anew: python scripts/puzzles.py [GAME...] [--count 100] [--seed 0]"""

import argparse
import time
from itertools import islice

from kahvehane.coach.puzzles import CLEAR, file_of, write
from kahvehane.coach.puzzles.mining import mine

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help=f"of {', '.join(CLEAR)}; usually all")
    parser.add_argument("--count", type=int, default=100)
    parser.add_argument("--seed", type=int, default=0)
    asked = parser.parse_args()
    if asked.count < 1 or set(asked.games) - set(CLEAR):
        parser.error(f"it mines one puzzle or more, of {', '.join(CLEAR)}")
    for game in asked.games or CLEAR:
        began = time.process_time()
        write(list(islice(mine(game, asked.seed), asked.count)), file := file_of(game))
        print(f"{game}: {file.stat().st_size:,} bytes, in {time.process_time() - began:.0f} CPU-seconds", flush=True)
