"""How the Dokuz Taş network learns, by TD(λ): a position is taught what short searches find later in its game.

Those searches err, so a position that best play draws is worth more to the side whose rival has the harder task.
"""

import math
from collections.abc import Callable
from typing import Any

import numpy as np

from kahvehane.bots.boards.dokuz_tas_net import A_LOGIT, NETWORK, describe
from kahvehane.bots.boards.dokuz_tas_search import (
    BEST,
    POSITION,
    TREE,
    TURN,
    TURNS,
    WIN,
    Tree,
    glance,
    negamax,
    quiet_after,
    slot_of,
)
from kahvehane.bots.nets.lessons import Course
from kahvehane.sim.boards.dokuz_tas import MODEL, DokuzTas
from kahvehane.sim.boards.dokuz_tas_position import is_lost, turns
from kahvehane.sim.chance import below
from kahvehane.sim.compiled import Array, compilable
from kahvehane.sim.records import fill, scratch

DEPTH, SLOTS, UNLIMITED = 7 * TURN // 2, 256, 1 << 60
PATIENCE = 24
"""So many quiet moves draw a game, and so does any repetition."""
LAMBDA, DISCOUNT = 0.7, 0.995
"""The discount draws a far result towards a half, so that a winner makes progress."""
CARELESS, CARELESS_AT_FIRST = 14, 2
"""One turn in so many is the best at a glance of a random few, so that the network meets what it would avoid."""
FIRST_TURNS, MOST_TRIED = 4, 9

_variable: Callable[[int], Any] = np.int64
"""Hides from Numba that a number is a literal, which the search must not be given."""


@compilable
def _careless_turn(state: DokuzTas, nets: Array, tree: Tree, position: int) -> int:
    options, best, least = scratch(TURNS), 0, 2 * WIN
    count = turns(position, tree.flying, options.afters)
    for _ in range(1 + below(state, MOST_TRIED)):
        after = options.afters[below(state, count)]
        worth = glance(tree, nets, after, _variable(1))
        if worth < least:
            best, least = after, worth
    return best


@compilable
def look_back(examples: Array, count: int) -> None:
    """Turn the searches' scores into λ-returns. None is carried back past an example that `begins` a line."""
    for nth in range(count - 2, -1, -1):
        if not examples[nth + 1].begins:
            later = 0.5 + DISCOUNT * (0.5 - examples[nth + 1].targets[0])
            examples[nth].targets[0] += LAMBDA * (later - examples[nth].targets[0])


@compilable
def teach(state: DokuzTas, nets: Array, tree: Tree, examples: Array) -> int:
    tree.flying, tree.quiet_limit = state.options.flying, PATIENCE
    tree.work_left, tree.is_selective, tree.slots = UNLIMITED, True, SLOTS
    position, quiet, count, was_careless = state.position, state.quiet, 0, False
    depth, ply, most = _variable(DEPTH), _variable(0), _variable(WIN)
    while quiet < PATIENCE and not is_lost(position, tree.flying):
        entry, tree.remembered = tree.table[slot_of(tree, position)], quiet
        entry[POSITION] = 0
        worth = negamax(tree, nets, position, quiet, depth, ply, -most, most)
        example, count = examples[count], count + 1
        example.net, rows = describe(position, tree.flying)
        fill(example.rows, 0, rows)
        example.begins, example.targets[0] = was_careless, 0.5 + DISCOUNT * math.tanh(worth / A_LOGIT / 2) / 2
        if entry[POSITION] != position:  # The search has found it drawn by repetition.
            count -= 1
            break
        after = entry[BEST]
        if not below(state, CARELESS_AT_FIRST if count <= FIRST_TURNS else CARELESS):
            after = _careless_turn(state, nets, tree, position)
        was_careless, tree.drawn[quiet] = after != entry[BEST], position
        position, quiet = after, quiet_after(position, after, quiet)
    look_back(examples, count)
    for slot in range(SLOTS):
        tree.table[slot, POSITION] = 0
    return count


COURSE = Course(MODEL, NETWORK, teach, "chances", 130_000, rate=0.006, batch=1024, notes=np.zeros(1, TREE))
