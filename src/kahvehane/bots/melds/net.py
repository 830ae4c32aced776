"""The small networks that turn a few dozen counts into points.

`scripts/train_okey.py` and `scripts/train_laying.py` train them by self-play.
"""

from functools import cache
from pathlib import Path

import numpy as np

from kahvehane.bots.compiled import Array, inner
from kahvehane.bots.structs import Record

INPUTS = 56
HIDDEN = 32
NET = np.dtype([("weights", "f4", (HIDDEN, INPUTS)), ("biases", "f4", HIDDEN), ("outputs", "f4", HIDDEN)])


def nets_file(game: str) -> Path:
    return Path(__file__).with_name(f"{game}.npy")


@cache
def nets_of(game: str) -> Array:
    nets: Array = np.load(nets_file(game))
    return nets


@inner
def fill(inputs: Array, start: int, counts: tuple[float, ...]) -> int:
    """Write counts that are all of one type, and say where the next go."""
    for index in range(len(counts)):
        inputs[start + index] = counts[index]
    return start + len(counts)


@inner
def judge(net: Record, inputs: Array) -> float:
    points = np.float32(0)
    for unit in range(HIDDEN):
        signal = net.biases[unit]
        for index in range(INPUTS):
            signal += net.weights[unit, index] * inputs[index]
        points += net.outputs[unit] * max(signal, np.float32(0))
    return float(points)
