"""Shuffles that could have led to what a seat has seen.

An order gives the piece at each place of the shuffled pack, as it was before the deal. What has been seen since says
which pieces may have lain at each place, and replaying the moves on an order says how well it explains them. A walk
from order to order, by Metropolis's rule, meets each about as often as it deserves.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from kahvehane.bots.bits import places
from kahvehane.bots.compiled import Array, below, compilable

EXCHANGES = 20
FINENESS = 1 << 30


def fitting_order(allowed: Sequence[int], rng: Random) -> Array:
    """An order with one of the `allowed` pieces at each place, found by augmenting paths."""
    choices = [rng.sample(pieces, len(pieces)) for pieces in map(places, allowed)]
    place_of: dict[int, int] = {}

    def fill(place: int, tried: set[int]) -> bool:
        for piece in sorted(choices[place], key=place_of.__contains__):
            if piece not in tried:
                tried.add(piece)
                if piece not in place_of or fill(place_of[piece], tried):
                    place_of[piece] = place
                    return True
        return False

    if not all(fill(place, set()) for place in range(len(allowed))):
        raise ValueError("no deal fits this view")
    return np.array(sorted(place_of, key=place_of.__getitem__), np.int64)


@compilable
def stirred(order: Array, allowed: Array, hidden: Array, dice: Array) -> Array:
    """A fitting order near this one, changed at the `hidden` places only. The way back is as likely as the way there.

    Some orders lead to others only when three pieces change places at once, so half of the exchanges are of three.
    """
    near = order.copy()
    for attempt in range(EXCHANGES if len(hidden) else 0):
        one, two = hidden[below(dice, len(hidden))], hidden[below(dice, len(hidden))]
        three = hidden[below(dice, len(hidden))] if attempt & 1 else one
        if three in (one, two):
            if allowed[one] >> near[two] & allowed[two] >> near[one] & 1:
                near[one], near[two] = near[two], near[one]
        elif one != two and allowed[one] >> near[two] & allowed[two] >> near[three] & allowed[three] >> near[one] & 1:
            near[one], near[two], near[three] = near[two], near[three], near[one]
    return near


@compilable
def accepts(likelihood: float, instead_of: float, dice: Array) -> bool:
    return below(dice, FINENESS) * instead_of < likelihood * FINENESS


@compilable
def shuffle(order: Array, start: int, stop: int, dice: Array) -> None:
    for place in range(start, stop - 1):
        other = place + below(dice, stop - place)
        order[place], order[other] = order[other], order[place]
