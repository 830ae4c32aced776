"""An instinct: a move's appeal is a sum of weights, one for each of its traits.

Domino and 66 each have one, which `scripts/train_instincts.py` learns by self-play.
"""

from functools import cache
from pathlib import Path

import numpy as np

from kahvehane.bots.compiled import Array, compilable

Traits = tuple[int, tuple[int, ...]]
"""Where the weights for this kind of move begin, and the value of each trait."""


@cache
def learned(file: Path) -> Array:
    """The weights, by trait and value."""
    with np.load(file) as saved:
        weights: Array = saved["weights"].astype(np.float32)
        return weights


@compilable
def weighed(traits: Traits, weights: Array) -> float:
    (start, values), total = traits, 0.0
    for trait in range(len(values)):
        total += weights[trait, start + values[trait]]
    return total
