"""The batched environment: many tables of one game, each stepped once by a single call."""

import os
import random
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from itertools import pairwise
from operator import index
from reprlib import repr as brief

import numpy as np
from numba import int16, int64
from numpy.typing import ArrayLike

from kahvehane.engine.errors import IllegalMove
from kahvehane.sim import model_of
from kahvehane.sim.compiled import Array, kernel
from kahvehane.sim.contract import NONE
from kahvehane.sim.tables import DEAL, Tables

MOST_TABLES = 1 << 20


class BatchEnv:
    """Every step makes new `observations`, `masks` and `seats`, so the old ones may be kept."""

    observations: Array
    """By table, what the seat in turn sees."""
    masks: Array
    """By table, true for each legal action."""
    seats: Array
    """By table, the seat in turn."""

    def __init__(
        self,
        game: str,
        tables: int,
        seats: int | None,
        options: Mapping[str, object] | None,
        seed: int | None,
        episode: str,
        cores: int,
    ) -> None:
        model = model_of(game)
        self.game, (self.seat_count, self.options) = game, model.game.settle(seats, options)
        if not 1 <= index(tables) <= MOST_TABLES:
            raise ValueError(f"a batch has from 1 to {MOST_TABLES:,} tables, not {brief(tables)}")
        if episode not in ("match", "deal"):
            raise ValueError(f"an episode is a match or a deal, not {brief(episode)}")
        if index(cores) < 1:
            raise ValueError(f"a batch runs on 1 core or more, not {brief(cores)}")
        self.episode, self.actions, self.fields = episode, model.actions, model.layout.fields
        self._parts = parts_of(tables, cores)
        self._rng = np.random.default_rng(random.Random(None if seed is None else index(seed)).getrandbits(128))
        self._start = model.blank(self.seat_count, self.options)
        states = self._start.repeat(tables)
        states["luck"] = self._rng.integers(1 << 64, size=tables, dtype=np.uint64)
        self._tables = Tables(model, states, model.layout.blank(self.seat_count, self.options))
        self._advance(np.full(tables, DEAL))

    def __len__(self) -> int:
        return len(self.seats)

    def sample(self) -> Array:
        """A random legal action for each table."""
        actions = np.empty(len(self), np.int64)
        _pick(self._tables.listed, self._tables.counts, self._rng.random(len(self)), actions)
        return actions

    def step(self, actions: ArrayLike) -> tuple[Array, Array]:
        """Make an action at each table. It gives the rewards by table and seat, and which tables' episodes ended.

        Those have been dealt again. A masked action raises `IllegalMove`, with nothing changed at any table.
        """
        given = np.asarray(actions)
        if given.shape != (len(self),) or given.dtype.kind not in "iu":
            raise ValueError(f"a step takes a whole number for each of the {len(self)} tables, not {brief(actions)}")
        given = given.astype(np.int64)
        if (table := _first_illegal(self._tables.listed, self._tables.counts, given)) != NONE:
            raise masked_out(self.actions, int(given[table]), f"at table {table}, ")
        return self._advance(given)

    def _advance(self, actions: Array) -> tuple[Array, Array]:
        tables, count = self._tables, len(actions)
        rewards, done = np.zeros((count, self.seat_count), np.float32), np.zeros(count, bool)
        self.observations = np.empty((count, tables.model.layout.size), np.float32)
        self.masks, self.seats = np.zeros((count, len(self.actions)), bool), np.empty(count, np.int64)

        def advance(part: slice) -> None:
            tables.play_on(part, actions, self._start, self.episode == "match", rewards, done)
            self.seats[part] = tables.states["turn"][part]
            tables.observe(part, self.seats, self.observations, self.masks.view(np.int8))

        side_by_side(advance, self._parts)
        return rewards, done


def masked_out(actions: tuple[str, ...], action: int, where: str = "") -> IllegalMove:
    """The refusal of an action that the mask rules out."""
    if action not in range(len(actions)):
        return IllegalMove("malformed", f"{where}an action is from 0 to {len(actions) - 1}, not {brief(action)}")
    return IllegalMove("not_now", f"{where}action {action}, {actions[action]!r}, is masked out")


def parts_of(tables: int, cores: int) -> list[slice]:
    bounds = np.linspace(0, tables, min(cores, tables) + 1).astype(int).tolist()
    return [slice(start, stop) for start, stop in pairwise(bounds)]


def side_by_side(work: Callable[[slice], None], parts: list[slice]) -> None:
    """Kernels let go of Python's lock, so threads use a core each."""
    others = [_threads(os.getpid(), len(parts) - 1).submit(work, part) for part in parts[1:]]
    work(parts[0])
    for other in others:
        other.result()


@cache
def _threads(process: int, count: int) -> ThreadPoolExecutor:
    """By process, since a forked one has none of its parent's threads."""
    return ThreadPoolExecutor(count)


@kernel("(int16[:, ::1], int64[::1], float64[::1], int64[::1])")
def _pick(listed: Array, counts: Array, shares: Array, actions: Array) -> None:
    for table in range(len(actions)):
        actions[table] = listed[table, int(shares[table] * counts[table])]


@kernel((int16[:, ::1], int64[::1], int64[::1]))
def _first_illegal(listed: Array, counts: Array, actions: Array) -> int:
    for table in range(len(actions)):
        is_legal = False
        for nth in range(counts[table]):
            is_legal |= listed[table, nth] == actions[table]
        if not is_legal:
            return table
    return NONE
