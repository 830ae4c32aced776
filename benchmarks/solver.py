"""The meld solver's speed, beside `rummikub-solver` on the same racks: python benchmarks/solver.py

The peer is no dependency of Kahvehane: `pip install rummikub-solver` first.
"""

import random
import statistics
import time
from collections.abc import Callable
from importlib import import_module

from kahvehane.engine.tiles import COLOURS, FALSE_OKEY, NUMBERS, TILES
from kahvehane.games.melds.anastra import PACKS
from kahvehane.games.melds.pieces import CARDS, tiles
from kahvehane.games.melds.solver import Solver

RACKS = 300
PIECES = tiles("R5")
PLAIN = [tile for tile in TILES if tile not in (PIECES.wild, FALSE_OKEY)]


def report(name: str, solve: Callable[[list[str]], object], racks: list[list[str]]) -> float:
    solve(racks[0])
    millis = []
    for rack in racks:
        began = time.process_time()
        solve(rack)
        millis.append(1000 * (time.process_time() - began))
    print(f"| {name} | {statistics.median(millis):.3f} | {max(millis):.1f} |")
    return statistics.median(millis)


def main() -> None:
    peer = import_module("rummikub_solver")
    rules = peer.RuleSet(jokers=0)
    peers_tile = dict(zip((f"{colour}{number}" for colour in COLOURS for number in NUMBERS), rules.tiles, strict=True))

    def theirs(rack: list[str]) -> object:
        game = rules.new_game()
        game.add_rack(*map(peers_tile.__getitem__, rack))
        game.initial = False
        return rules.solve(game, peer.SolverMode.TOTAL_VALUE)

    def ours(rack: list[str]) -> object:
        return Solver(PIECES).melds(rack, keep_one=True)

    rng = random.Random(0)
    plain = [rng.sample(PLAIN, 22) for _ in range(RACKS)]
    print("| racks | median ms | most ms |\n| --- | --- | --- |")
    report("22 tiles, two of them okeys", ours, [rack[2:] + [PIECES.wild] * 2 for rack in plain])
    own = report("22 tiles, no okey", ours, plain)
    other = report("the same, by rummikub-solver", theirs, plain)
    for size in (40, 65):
        report(
            f"{size} cards of Anastra",
            lambda hand: Solver(CARDS).melds(hand),
            [rng.sample(PACKS, size) for _ in range(RACKS)],
        )
    print(f"\nOn racks with no okey, {other / own:.0f} times as fast as rummikub-solver.")


if __name__ == "__main__":
    main()
