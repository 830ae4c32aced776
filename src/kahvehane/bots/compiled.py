"""What the games that have no model yet still compile with."""

from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numba.extending import register_jitable

from kahvehane.sim.compiled import Array as Array
from kahvehane.sim.compiled import Signature as Signature
from kahvehane.sim.compiled import kernel as kernel

F = TypeVar("F", bound=Callable[..., Any])


def compilable(function: F) -> F:
    """Let kernels call this function. Called from Python it stays plain Python, so the rules' own functions will do."""
    return register_jitable(error_model="numpy")(function)


def inlined(function: F) -> F:
    """`compilable`, for the small steps of a playout: a call would cost as much as they do."""
    return register_jitable(error_model="numpy", forceinline=True)(function)


def inner(function: F) -> F:
    """`compilable`, for a function that allocates nothing, and so need not count references to its arrays."""
    return register_jitable(_nrt=False, error_model="numpy", fastmath=True)(function)


@compilable
def below(state: Array, stop: int) -> int:
    """A random number below `stop`, for kernels only. `state` is made by `random_state`."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(((state[0] >> np.uint64(32)) * np.uint64(stop)) >> np.uint64(32))  # type: ignore[return-value]


@compilable
def random_state(seed: int) -> Array:
    """For a seed of up to 63 bits."""
    return np.full(1, seed, np.uint64)
