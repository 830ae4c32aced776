"""Random numbers for kernels, by SplitMix64. The generator is the `luck` of a record, so a copy has the same future.

A model draws just the numbers that its rules draw, in the same order. So one seed deals both the same cards.
"""

from collections.abc import Sequence

import numpy as np

from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.records import Record

_STRIDE, _FIRST_MIX, _SECOND_MIX = map(np.uint64, (0x9E3779B97F4A7C15, 0xBF58476D1CE4E5B9, 0x94D049BB133111EB))
_27, _30, _32 = map(np.uint64, (27, 30, 32))
_FINENESS = 1 << 30


@compilable
def below(source: Record, stop: int) -> int:
    """A whole number from 0 up to but not including `stop`: the rules' `randrange`."""
    source.luck += _STRIDE
    mixed = (source.luck ^ source.luck >> _30) * _FIRST_MIX
    mixed = (mixed ^ mixed >> _27) * _SECOND_MIX
    return np.int64(mixed >> _32) * stop >> 32  # type: ignore[return-value]


@compilable
def uniform(source: Record) -> float:
    """A number between 0 and 1, and never either."""
    return (below(source, _FINENESS) + 0.5) / _FINENESS


@compilable
def shuffle(source: Record, pieces: Array, start: int, stop: int) -> None:
    """Shuffle `pieces[start:stop]` by Fisher-Yates, as `engine.dealing.shuffled` does once it has sorted them."""
    for place in range(stop - 1, start, -1):
        pick = start + below(source, place - start + 1)
        pieces[place], pieces[pick] = pieces[pick], pieces[place]


@compilable
def shuffle_pack(source: Record, pack: Array, order: Array) -> None:
    """Fill `order` as `engine.dealing.shuffled` would, from a `pack` that `alphabetical` has made."""
    for place in range(len(pack)):
        order[place] = pack[place]
    shuffle(source, order, 0, len(pack))


def alphabetical(pack: Sequence[str], numbered: Sequence[str]) -> Array:
    """A pack in the order from which the rules shuffle it, with each piece as its place in `numbered`."""
    return np.array([numbered.index(piece) for piece in sorted(pack)], np.int8)
