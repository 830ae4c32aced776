"""Domino. The çırak sheds pips, the kalfa minds the ends that it leaves, and the usta plays out the likely deals."""

from random import Random

import numpy as np

from kahvehane.bots.bits import size
from kahvehane.bots.boards.domino_deal import HAND, LACKS, LAID, SET, SHOWING, TILES, laying
from kahvehane.bots.boards.domino_instinct import HEFT
from kahvehane.bots.boards.domino_worlds import SCORES, Worlds, number, try_moves
from kahvehane.bots.compiled import Array
from kahvehane.games.boards.domino import HALVES, DominoView
from kahvehane.protocol.levels import Level

KERNELS = (try_moves,)

PLAYOUTS = 60_000
LEAST_WORLDS = 150
USUAL_SCORES = {2: 22, 3: 25, 4: 30}
"""What a deal brings its winner, by the number of sides."""
A_POINT = 0.0005
"""Its worth beside the whole match, so that a bot plays on well in a match that is as good as decided."""


def thumb(view: DominoView, move: str) -> int:
    """Shed weight, and rather leave a number of which the hand has more."""
    tile, laid = move.split()[1], number(move)
    left = HALVES[tile][laid < TILES]
    return int(HEFT[laid]) + 3 * sum(left in HALVES[other] for other in view["hand"] if other != tile)


def foresight(view: DominoView, deal: Array, move: int) -> float:
    """Keep a varied hand, and leave ends that suit it and a partner's but that the rivals will find hard."""
    seat, seats = view["turn"][0], view["seats"]
    tile, _, left, kept = laying(deal, move)
    rest, fitting = deal[HAND + seat] ^ 1 << tile, SHOWING[left] | SHOWING[kept]
    answers = SET & fitting & ~(deal[HAND + seat] | deal[LAID])
    worth = HEFT[move] / 2 + 2 * size(rest & fitting) + 1.5 * np.count_nonzero(rest & SHOWING[:-1])
    for later in range(1, seats):
        is_partner = later == len(view["sides"])
        stuck = 0.6 ** size(answers & ~deal[LACKS + (seat + later) % seats])
        worth += stuck * (-6 if is_partner else 12 if later == 1 else 3)
    return float(worth)


def leads(view: DominoView) -> Array:
    """For each side and score, what it gains this seat's side, less what it gains the average rival."""
    rivals = len(view["sides"]) - 1
    return np.array([SCORES if view["turn"][0] in side else -SCORES / rivals for side in view["sides"]])


def match_chances(view: DominoView) -> Array:
    """For each side and score, the chance that this seat's side then wins the match.

    A side needs about one deal, and one more for each usual score that it lacks. The spread of such a race grows as
    the root of its length.
    """
    sides = len(view["sides"])
    needs = int(view["options"]["target"]) - np.array(view["scores"][:sides])
    after = needs - np.eye(sides)[:, None, :] * SCORES[None, :, None]
    strengths = np.where(after > 0, np.exp(-1.9 * np.sqrt(1 + np.maximum(after, 0) / USUAL_SCORES[sides])), 1e9)
    return np.array(strengths[:, :, view["turn"][0] % sides] / strengths.sum(axis=2))


def _means(view: DominoView, moves: list[str], worth: Array, playouts: float, rng: Random) -> Array:
    count = max(LEAST_WORLDS, round(playouts / len(moves)))
    return np.array((Worlds(view, rng).results(moves, count) * worth).sum(axis=(1, 2)) / count)


def choose(view: DominoView, level: Level, effort: float, rng: Random) -> str:
    # Of moves that do equally well, the earlier is played.
    moves = sorted(view["legal"], key=lambda move: -thumb(view, move))
    if level == "cirak":
        return moves[0]
    if level == "kalfa":
        deal = Worlds(view, rng).replayed()
        return max(moves, key=lambda move: foresight(view, deal, number(move)))
    worth = match_chances(view) + A_POINT * leads(view)
    return moves[int(_means(view, moves, worth, PLAYOUTS * effort, rng).argmax())]


def appraise(view: DominoView, moves: list[str], effort: float, rng: Random) -> list[float]:
    """In points, with the average rival's counted against the seat."""
    return list(_means(view, moves, leads(view), PLAYOUTS * effort, rng))
