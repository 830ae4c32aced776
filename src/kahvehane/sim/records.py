"""NumPy records, in which Python and the kernels share a state. Both read a record's fields as attributes."""

from itertools import accumulate
from typing import Any, TypeVar, get_args, get_type_hints

import numpy as np
from numba.core import cgutils

from kahvehane.sim.compiled import Array, instruction, untyped

T = TypeVar("T")

Record = Any
"""One element of a structured array. A kernel passes it as a bare pointer."""
WORD = 8
"""Each field begins at a multiple of so many bytes."""
_cgutils: Any = cgutils
_Void: Any = np.void


class _Fields(_Void):  # type: ignore[misc]
    """A record in plain Python. It is `np.record` at a third of the cost."""

    __setattr__ = _Void.__setitem__

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except ValueError:
            raise AttributeError(f"the record has no field {name!r}") from None


def record_of(fields: type) -> np.dtype[Any]:
    """The record type that a class's annotations describe.

    A field is an `int`, a `float`, a NumPy number, another such class, or `Annotated[Array, *shape]`, which holds
    64-bit whole numbers unless another of those comes before the shape.
    """
    hints = get_type_hints(fields, include_extras=True)
    if taken := [name for name in hints if hasattr(np.record, name)]:
        raise TypeError(f"{fields.__name__}.{taken[0]} needs another name: every NumPy record has that attribute")
    formats = [np.dtype(_type_of(hint)) for hint in hints.values()]
    # NumPy would not align a record within a record by itself, and Numba refuses one that is not.
    *offsets, itemsize = accumulate((-(-kind.itemsize // WORD) * WORD for kind in formats), initial=0)
    layout: Any = {"names": list(hints), "formats": formats, "offsets": offsets, "itemsize": itemsize}
    return np.dtype((_Fields, np.dtype(layout, align=True)))


def copy_of(records: Array) -> Array:
    """A copy of a row of records. NumPy's own goes field by field, which takes many times as long."""
    return np.frombuffer(bytearray(records.view(np.uint8).data), records.dtype)


def _type_of(hint: Any) -> Any:
    if about := get_args(hint)[1:]:
        return (_type_of(about[0]), about[1:]) if isinstance(about[0], type) else (np.int64, about)
    return hint if issubclass(hint, int | float | np.number) else record_of(hint)


def scratch(kind: np.dtype[Any]) -> Record:
    """A record to work in. In a kernel it lies on the stack, holds rubbish at first, and must not be returned."""
    return np.zeros(1, kind)[0]


def twin(record: T) -> T:
    """A copy of a record. In a kernel it lies on the stack, and must not be returned."""
    copied: T = np.array([record], record.dtype)[0]  # type: ignore[attr-defined]
    return copied


def fill(row: Array, start: int, numbers: tuple[Any, ...]) -> int:
    """Write a tuple of numbers of any types into a row, from `start` on, and say where the next would go."""
    row[start : start + len(numbers)] = numbers
    return start + len(numbers)


def _on_the_stack(context: Any, builder: Any, kind: Any) -> Any:
    """Numba's own `alloca_once` zeroes the room, which LLVM takes minutes to compile for a large record."""
    with builder.goto_entry_block():
        room = builder.alloca(context.get_data_type(kind))
    room.align = 16
    return room


@instruction(scratch)
def _scratch(kind: Any) -> Any:
    return kind.dtype, lambda context, builder, _: _on_the_stack(context, builder, kind.dtype)


@instruction(twin)
def _twin(record: Any) -> Any:
    def write(context: Any, builder: Any, source: Any) -> Any:
        room = _on_the_stack(context, builder, record)
        _cgutils.raw_memcpy(builder, room, source, _cgutils.intp_t(record.size), 1)
        return room

    return record, write


@instruction(fill)
def _fill(row: Any, start: Any, numbers: Any) -> Any:
    def write(context: Any, builder: Any, array: Any, begin: Any, values: Any) -> Any:
        place = context.cast(builder, begin, start, untyped.int64)
        cells = context.make_array(row)(context, builder, array).data
        for nth, kind in enumerate(numbers):
            number = context.cast(builder, builder.extract_value(values, nth), kind, row.dtype)
            builder.store(number, builder.gep(cells, [place]))
            place = builder.add(place, place.type(1))
        return place

    return untyped.int64, write
