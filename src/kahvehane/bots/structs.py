"""NumPy's structured arrays, in which Python and the kernels share a deal."""

from typing import Any, get_args, get_type_hints

import numpy as np

from kahvehane.bots.compiled import Array

Record = Any
"""One element of a structured array. Kernels pass it as a bare pointer, and read its fields as attributes."""


def record_of(fields: type) -> np.dtype[Any]:
    """From a class's annotations. Kernels read such a record by attribute, and Python a whole array of them by name."""
    hints = get_type_hints(fields, include_extras=True)
    kinds = {name: (np.int64, get_args(hint)[1:]) if get_args(hint) else hint for name, hint in hints.items()}
    return np.dtype(list(kinds.items()), align=True)


def as_rows(records: Array) -> Array:
    """The same memory as a matrix of words, which a kernel's signature can name and NumPy copies far faster."""
    return records.view(np.int64).reshape(len(records), records.itemsize // 8)


def picked(records: Array, indices: Array) -> Array:
    """A copy of `records[indices]`."""
    copied: Array = as_rows(records)[indices].view(records.dtype)[:, 0]
    return copied
