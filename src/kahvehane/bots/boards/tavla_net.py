"""A small neural network that values tavla positions. `scripts/train_tavla.py` makes its weights, by self-play alone.

It sees a position from the side that has just moved, and gives three chances: to win, to win by a mars, to lose by one.
"""

from collections.abc import Sequence
from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from kahvehane.games.boards.tavla_board import BAR, CHECKERS, OFF, Side

Floats = NDArray[np.float32]
Position = tuple[Side, Side]

WEIGHTS = Path(__file__).with_name("tavla_net.npz")
UNITS = np.array([(n > 0, n > 1, n > 2, max(0, n - 3) / 2) for n in range(CHECKERS + 1)], np.float32)
"""The four inputs that stand for so many checkers at one place."""
INPUTS = 2 * (BAR + 1) * UNITS.shape[1]


@cache
def _layers() -> list[Floats]:
    with np.load(WEIGHTS) as stored:
        return [stored[name].astype(np.float32) for name in ("inner", "inner_bias", "outer", "outer_bias")]


def equities(positions: Sequence[Position]) -> Floats:
    """The points that the side that has just moved can expect from each position."""
    inner, inner_bias, outer, outer_bias = _layers()
    boards = np.frombuffer(b"".join(bytes(mine + theirs) for mine, theirs in positions), np.uint8)
    boards = boards.reshape(len(positions), 2, BAR + 1)
    summed = UNITS[boards].reshape(len(positions), INPUTS) @ inner + inner_bias
    win, mars, marsed = (1 / (1 + np.exp(-(summed / (1 + np.abs(summed)) @ outer + outer_bias)))).T
    my_off, their_off = boards[:, :, OFF].T
    expected: Floats = 2 * win - 1 + mars * (their_off == 0) - marsed * (my_off == 0)
    won = my_off == CHECKERS
    expected[won] = 1 + (their_off[won] == 0)
    return expected
