"""The one sampler: worlds that fit a seat's view, drawn by a Metropolis chain over the order of the unseen pieces.

A step makes a few exchanges, each kept by the weights of its pieces in their places. The step as a whole is then kept
or undone by how well its world explains the play so far. What is certain is never broken.
"""

import math
from collections.abc import Callable
from functools import cache
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numba import float64, int64

from kahvehane.sim.bits import places
from kahvehane.sim.chance import below, shuffle, uniform
from kahvehane.sim.compiled import Array, Kernel, compilable
from kahvehane.sim.contract import Model, Unseen, View
from kahvehane.sim.records import Record, twin

A_FAULT = 20.0
"""The doubt that each fault of a lay-out adds: enough that the chain leaves such worlds, and does not come back."""
WARM_UP, MOST_WARM_UPS = 16, 2000
"""The worlds thrown away before the chain is trusted; and how often, until one has no fault."""
MOST_PASTS = 100_000
"""The worlds that may be tried for one which some past leads to."""
RESTART_AFTER = 4
"""So many warm-ups. A chain can be stuck with a fault, where every exchange would add another."""
NOTHING = np.zeros(1, np.int64)
"""In place of the nets or the notes of a game that has none."""


class Stride(NamedTuple):
    """How far the chain moves between worlds. A game whose worlds are often refused takes more steps, and shorter."""

    steps: int = 1
    exchanges: float = 2.5
    """In a step, for each place that is not in the stock."""


def fair_worlds(model: Model, view: View, count: int, rng: Random) -> Array:
    """Worlds in which only what is certain counts, and no guess at how the others play."""
    if not model.hidden:
        worlds = model.known(view).repeat(count)
        worlds["luck"] = [rng.getrandbits(64) for _ in range(count)]
        return worlds
    sample = sampling_kernel((NOTHING.dtype, NOTHING.dtype, model.record), model.hidden.lay_out, no_doubt)
    known, unseen = model.known(view), model.hidden.unseen(view)
    chain = Chain(sample, (NOTHING, NOTHING), known, unseen, Stride(64, 0.05), rng)
    worlds = chain.worlds(count)
    for nth in range(count):
        for _ in range(MOST_PASTS):
            if model.hidden.invent_past(worlds[nth], rng):
                break
            worlds[nth] = chain.worlds(1)[0]
        else:
            raise ValueError("no deal fits this view")
    return worlds


@compilable
def no_doubt(world: Record, nets: Array, notes: Record) -> float:
    return 0.0


class Chain:
    """A chain's place among the worlds. `sample` is a `sampling_kernel`, which takes `extras` first."""

    def __init__(
        self,
        sample: Callable[..., int],
        extras: tuple[Any, ...],
        known: Array,
        unseen: Unseen,
        stride: Stride,
        rng: Random,
    ) -> None:
        self._sample, self._extras, self._known = sample, extras, known
        self._order, self._homes = fitting_order(unseen, rng), np.array(unseen.homes, np.int64)
        self._stride = stride.steps, math.ceil(stride.exchanges * len(unseen.weights))
        self._unseen = unseen
        known["luck"] = rng.getrandbits(64)
        self._weights = np.ascontiguousarray(unseen.weights, np.float64)
        for tried in range(1, MOST_WARM_UPS + 1):
            if not self._fill(np.empty(WARM_UP, self._known.dtype)):
                return
            if tried % RESTART_AFTER == 0:
                self._order = fitting_order(unseen, rng)
        raise ValueError("no deal fits this view")

    def worlds(self, count: int) -> Array:
        """Whole states, each with its own luck."""
        self._fill(worlds := np.empty(count, self._known.dtype))
        return worlds

    def _fill(self, worlds: Array) -> int:
        order = self._order, self._order.copy(), self._homes, self._weights, self._unseen.stock
        return self._sample(*self._extras, self._known, *order, *self._stride, worlds)


def fitting_order(unseen: Unseen, rng: Random) -> Array:
    """The pieces in some order that the weights allow, found by augmenting paths."""
    pieces = rng.sample(list(unseen.pieces), len(unseen.pieces))
    allowed = np.packbits(unseen.weights[:, pieces] > 0, axis=1, bitorder="little")
    choices = [int.from_bytes(row.tobytes(), "little") for row in allowed]
    choices += [sum(1 << nth for nth, piece in enumerate(pieces) if unseen.stock >> piece & 1)] * (
        len(pieces) - len(choices)
    )
    place_of, free = dict[int, int](), (1 << len(pieces)) - 1

    def fill(place: int, tried: set[int]) -> bool:
        nonlocal free
        if at_hand := choices[place] & free:
            nth = at_hand.bit_length() - 1
            place_of[nth], free = place, free ^ 1 << nth
            return True
        for nth in places(choices[place]):
            if nth not in tried:
                tried.add(nth)
                if fill(place_of[nth], tried):
                    place_of[nth] = place
                    return True
        return False

    if not all(fill(place, set()) for place in range(len(choices))):
        raise ValueError("no deal fits this view")
    return np.array([pieces[nth] for nth in sorted(place_of, key=place_of.__getitem__)], np.int64)


@compilable
def _exchange(source: Record, order: Array, weights: Array, stock: int) -> None:
    """Some orders lead to others only when three pieces change places at once, so half the exchanges do."""
    one, last = below(source, len(weights)), below(source, len(order))
    two = below(source, len(weights)) if below(source, 2) else one
    if last in (one, two):
        return
    first, second, third = order[one], order[two], order[last]
    now, then = weights[one, first], weights[two, third]
    if two != one:
        now, then = now * weights[two, second], then * weights[one, second]
    if last < len(weights):
        now, then = now * weights[last, third], then * weights[last, first]
    elif not stock >> first & 1:
        return
    if then >= now or (then > 0 and uniform(source) * now < then):
        order[one], order[two], order[last] = second, third, first


@cache
def sampling_kernel(
    types: tuple[np.dtype[Any], ...], lay_out: Callable[[Any, Array, Array], int], doubt: Callable[..., float]
) -> Kernel[..., int]:
    """For one game. `types` are those of its nets, notes and state."""

    def sample(
        nets: Array,
        notes: Array,
        known: Array,
        order: Array,
        near: Array,
        homes: Array,
        weights: Array,
        stock: int,
        steps: int,
        exchanges: int,
        worlds: Array,
    ) -> int:
        """Fill `worlds`, and give the last one's faults. A world also guesses which other seats are plain players."""
        source, misfit, faults = known[0], np.inf, 0
        for number in range(len(worlds)):
            for _ in range(steps + (number == 0)):
                for place in range(len(order)):
                    near[place] = order[place]
                # The first step stays put, to learn how well the present order fits.
                for _ in range(exchanges if misfit < np.inf else 0):
                    _exchange(source, near, weights, stock)
                world = twin(source)
                if misfit < np.inf:
                    world.plain = (world.plain ^ 1 << below(source, world.seats)) & ~(1 << world.viewer)
                its_misfit = A_FAULT * lay_out(world, near, homes) + doubt(world, nets, notes[0])
                if its_misfit <= misfit or uniform(source) < math.exp(misfit - its_misfit):
                    misfit, source.plain = its_misfit, world.plain
                    for place in range(len(order)):
                        order[place] = near[place]
            shuffle(source, order, len(weights), len(order))
            worlds[number] = source
            worlds[number].luck = below(source, 1 << 30) << 30 | below(source, 1 << 30)
            faults = lay_out(worlds[number], order, homes)
        return faults

    nets, notes, state = types
    row = int64[::1]
    return Kernel(sample, (nets, notes, state, row, row, row, float64[:, ::1], int64, int64, int64, state))
