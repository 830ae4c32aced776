"""How often each level makes a large error, as the coach sees it: python benchmarks/errors.py [GAME...] [--deals N]

Kalfas play the deals. At every unforced turn each player says what it would do, and the coach appraises every legal
move. What may be a large error is appraised again, with more effort and in other worlds, and that figure counts.
A cell has the number of large errors, and then all that a seat's moves lose in a deal.
"""

import argparse
import json
from collections.abc import Iterator, Sequence
from typing import Any

from kahvehane import LEVELS, Bot, Match
from kahvehane.lab.players import make_player

LARGE = {
    "koz_maca": 7,
    "esli_koz_maca": 17,
    "ihaleli": 0.7,
    "king": 30,
    "maca_kizi": 1.8,
    "uc_bes_sekiz": 0.6,
    "pinik": 84,
}
"""In points: a fifth of the standard deviation of a side's lead in a deal."""
EFFORT, FIRST_LOOK, SECOND_LOOK = 0.1, 0.03, 0.2


def turns(game: str, seed: int) -> Iterator[dict[str, Any]]:
    match, kalfa = Match(game, seed=seed), Bot(game, "kalfa", seed)
    while not match.sheet.rows:
        view = match.view(match.turn[0])
        if len(view["legal"]) > 1:
            yield view
        match.play(view["seat"], kalfa.choose(view))


def costs_of(moves: Sequence[str], view: dict[str, Any], seed: int) -> list[float]:
    game, legal = view["game"], view["legal"]
    costs = dict(zip(legal, Bot(game, seed=seed, effort=FIRST_LOOK).appraise(view, legal), strict=True))
    if max(costs[move] for move in moves) > LARGE[game] / 2:
        return Bot(game, seed=~seed, effort=SECOND_LOOK).appraise(view, [*moves, min(legal, key=costs.__getitem__)])[
            :-1
        ]
    return [costs[move] for move in moves]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("games", nargs="*", default=list(LARGE), metavar="GAME")
    parser.add_argument("--deals", type=int, default=20)
    parser.add_argument("--seed", type=int, default=9000, help="of the first deal")
    parser.add_argument("--players", nargs="+", default=LEVELS, help="any that the arena takes")
    parser.add_argument("--show", action="store_true", help="print each large error, with its view")
    asked = parser.parse_args()
    if unknown := set(asked.games) - set(LARGE):
        parser.error(f"the games are {', '.join(LARGE)}, not {min(unknown)}")
    print("| game | turns |", " | ".join(asked.players), "|\n" + "| --- " * (2 + len(asked.players)) + "|")
    for game in asked.games:
        rows = []
        for seed in range(asked.seed, asked.seed + asked.deals):
            players = [make_player(name, game, seed + 1, EFFORT) for name in asked.players]
            for view in turns(game, seed):
                moves = [player.choose(view) for player in players]
                rows.append(costs_of(moves, view, seed + 2))
                for name, move, cost in zip(asked.players, moves, rows[-1], strict=True):
                    if asked.show and cost >= LARGE[game]:
                        print(f"{name}: {move} costs {cost:.3g} in {json.dumps(view)}")
        cells = [
            f"{sum(cost >= LARGE[game] for cost in costs)} ({sum(costs) / asked.deals / Match(game).seats:.1f})"
            for costs in zip(*rows, strict=True)
        ]
        print(f"| `{game}` | {len(rows)} |", " | ".join(cells), "|", flush=True)


if __name__ == "__main__":
    main()
