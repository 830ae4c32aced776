"""The bots' inner loops, compiled by Numba when first needed and kept in the user's cache folder."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import register_jitable

from kahvehane.bots.cache import NotCompiled, folder_of

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])

Array = np.ndarray[Any, Any]
Signature = str | tuple[object, ...]
"""The types of a kernel's arguments: in Numba's notation, such as `"(int64[::1], int64)"`, or as a tuple of its types.
In a tuple a NumPy record type stands for an array of such records, which the notation cannot spell."""


def compilable(function: F) -> F:
    """Let kernels call this function. Called from Python it stays plain Python, so the rules' own functions will do."""
    return register_jitable(error_model="numpy")(function)


def inlined(function: F) -> F:
    """`compilable`, for the small steps of a playout: a call would cost as much as they do."""
    return register_jitable(error_model="numpy", forceinline=True)(function)


def inner(function: F) -> F:
    """`compilable`, for a function that allocates nothing, and so need not count references to its arrays."""
    return register_jitable(_nrt=False, error_model="numpy", fastmath=True)(function)


class Kernel(Generic[P, R]):
    """A way from Python into compiled code. It has one signature, so once `load` is done no call compiles again."""

    def __init__(self, function: Callable[P, R], signature: Signature, fastmath: bool) -> None:
        update_wrapper(self, function)
        if isinstance(signature, tuple):
            signature = tuple(numba.from_dtype(kind)[::1] if isinstance(kind, np.dtype) else kind for kind in signature)
        self._function, self._signature, self._fastmath = function, signature, fastmath
        self._loaded: Callable[P, R] | None = None

    def load(self) -> Callable[P, R]:
        """Read it from the cache, or else compile it."""
        if self._loaded is None:
            folder = folder_of(self._function.__module__.split(".")[2])
            # Numba has one setting for the whole process, which belongs to the program that uses us.
            settings: Any = numba.config
            theirs, settings.CACHE_DIR = settings.CACHE_DIR, str(folder)
            try:
                compile_ = numba.njit(self._signature, cache=bool(folder), fastmath=self._fastmath, error_model="numpy")
                self._loaded = cast(Callable[P, R], compile_(self._function))
            finally:
                settings.CACHE_DIR = theirs
        return self._loaded

    def __call__(self, *arguments: P.args, **named: P.kwargs) -> R:
        return self.load()(*arguments, **named)


def kernel(signature: Signature, fastmath: bool = False) -> Callable[[Callable[P, R]], Kernel[P, R]]:
    return lambda function: Kernel(function, signature, fastmath)


class _Refusal(event.Listener):
    def on_start(self, event: object) -> None:
        raise NotCompiled

    def on_end(self, event: object) -> None:
        pass


@contextmanager
def from_cache_only() -> Iterator[None]:
    """Within it, loading a kernel that would have to be compiled raises `NotCompiled`."""
    with event.install_listener("numba:compile", _Refusal()):
        yield


@compilable
def below(state: Array, stop: int) -> int:
    """A random number below `stop`, for kernels only. `state` is made by `random_state`."""
    state[0] = state[0] * np.uint64(6364136223846793005) + np.uint64(1442695040888963407)
    return np.int64(((state[0] >> np.uint64(32)) * np.uint64(stop)) >> np.uint64(32))  # type: ignore[return-value]


@compilable
def random_state(seed: int) -> Array:
    """For a seed of up to 63 bits."""
    return np.full(1, seed, np.uint64)
