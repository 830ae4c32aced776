"""Compiling with Numba: functions that kernels may call, and kernels, which are kept in the user's cache folder."""

import hashlib
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import update_wrapper
from typing import Any, Generic, ParamSpec, TypeVar, cast

import numba
import numpy as np
from numba.core import event
from numba.extending import register_jitable

from kahvehane.sim.cache import NotCompiled, folder_of

P = ParamSpec("P")
R = TypeVar("R")
F = TypeVar("F", bound=Callable[..., Any])

Array = np.ndarray[Any, Any]
Signature = str | tuple[object, ...]
"""The types of a kernel's arguments: in Numba's notation, such as `"(int64[::1], int64)"`, or as a tuple of its types.
In a tuple a NumPy type stands for a row of such values, since the notation cannot spell an array of records."""

untyped: Any = numba
"""Numba, for the parts of it that have no annotations."""

# Numba names machine code after a record type's serial number, which differs from process to process. Two games that
# were cached by different processes could then share the name of a helper, and one would run the other's.
untyped.types.Record.mangling_args = property(
    lambda record: (f"Record{hashlib.sha256(record.name.encode()).hexdigest()[:16]}", ())
)

_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cpython_wrapper": True, "no_cfunc_wrapper": True}
_registered: set[object] = set()


def compilable(function: F, inline: bool = False) -> F:
    """Let kernels call this function, which allocates no array. From Python it stays plain Python, so that the rules'
    own functions will do."""
    if function not in _registered:
        _registered.add(function)
        register_jitable(**_OPTIONS, forceinline=inline)(function)
    return function


def inlined(function: F) -> F:
    """`compilable`, for the small steps of a playout: a call would cost as much as they do."""
    return compilable(function, inline=True)


def recursive(function: F) -> F:
    """`compilable`, for a function that calls itself, in kernels only. It must not be given a literal number, for
    which Numba would compile it a second time, in a way that the cache cannot load."""
    return cast(F, untyped.njit(**_OPTIONS)(function))


def named_apart(function: F) -> F:
    """Make an inner function a member of its module, under a name that says what it closes over.

    Each game has its own copy of it, and Numba's cache tells them apart by name.
    """
    if inner := _closed_over(function):
        values = [cell.cell_contents for cell in function.__closure__ or () if not callable(cell.cell_contents)]
        names = repr([values, *(f"{each.__module__}.{each.__qualname__}" for each in inner)])
        function.__qualname__ = f"{function.__name__}_{hashlib.sha256(names.encode()).hexdigest()[:8]}"
        setattr(sys.modules[function.__module__], function.__qualname__, function)
    return function


def _closed_over(function: Callable[..., Any]) -> list[Callable[..., Any]]:
    """The functions that an inner function is made of, a game's own first."""
    inner = [cell.cell_contents for cell in function.__closure__ or () if callable(cell.cell_contents)]
    inner += [deeper for each in inner for deeper in _closed_over(each)]
    return sorted(inner, key=lambda each: bool(each.__closure__))


class Kernel(Generic[P, R]):
    """A way from Python into compiled code. It has one signature, so once `load` is done no call compiles again.

    A kernel for all games is an inner function that closes over one game's functions.
    """

    def __init__(self, function: Callable[P, R], signature: Signature, fastmath: bool = False) -> None:
        update_wrapper(self, function)
        if isinstance(signature, tuple):
            signature = tuple(numba.from_dtype(kind)[::1] if isinstance(kind, np.dtype) else kind for kind in signature)
        self._function, self._signature, self._fastmath = named_apart(function), signature, fastmath
        self._loaded: Callable[P, R] | None = None

    def load(self) -> Callable[P, R]:
        """Read it from the cache, or else compile it."""
        if self._loaded is None:
            folder = folder_of(tuple(each.__module__ for each in (*_closed_over(self._function), self._function)))
            options = {"cache": bool(folder), "fastmath": self._fastmath, "nogil": True, "no_cfunc_wrapper": True}
            # Numba has one setting for the whole process, which belongs to the program that uses us.
            theirs, untyped.config.CACHE_DIR = untyped.config.CACHE_DIR, str(folder)
            try:
                compile_ = untyped.njit(self._signature, error_model="numpy", **options)
                self._loaded = cast(Callable[P, R], compile_(self._function))
            finally:
                untyped.config.CACHE_DIR = theirs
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


def instruction(plain: Callable[..., Any]) -> Callable[[Any], None]:
    """Give a plain function a compiled form that is written in LLVM's terms, and so takes no time to compile.

    What it decorates takes the arguments' types, and gives the result's type and a function that writes the code.
    """

    def register(typer: Any) -> None:
        untyped.extending.type_callable(plain)(lambda context: _result_of(typer))

        @untyped.extending.lower_builtin(plain, untyped.types.VarArg(untyped.types.Any))  # type: ignore[untyped-decorator]
        def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
            written = typer(*signature.args)[1](context, builder, *values)
            return context.get_dummy_value() if written is None else written

    return register


def _result_of(typer: Any) -> Any:
    def result(*types: Any) -> Any:
        return typer(*types)[0]

    return update_wrapper(result, typer)
