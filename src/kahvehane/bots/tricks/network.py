"""The policy's network: one hidden layer, whose input is a sum of rows. `scripts/train_tricks.py` trains it.

Half of the units speak for a card and half against. They are 16-bit whole numbers, so that every machine gets the same
answer, and are handled as one LLVM vector, since Numba does not vectorise loops this short.
"""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any

import numba.extending
import numpy as np
from llvmlite import ir

from kahvehane.bots.compiled import Array
from kahvehane.bots.tricks.deals import CONTRACTS
from kahvehane.bots.tricks.features import ROWS, TURNS

UNITS = 32
LOGIT = 64
"""The difference in rating that makes one card e times as likely as another."""
POLICY = np.dtype([("weights", np.int16, (len(TURNS) * ROWS, UNITS))])
STORED = Path(__file__).with_name("policies.npz")

_numba: Any = numba
_intrinsic: Callable[[Any], Callable[..., Any]] = _numba.extending.intrinsic
_VECTOR = ir.VectorType(ir.IntType(16), UNITS)


@cache
def policies() -> Array:
    """By contract."""
    with np.load(STORED) as stored:
        return np.stack([stored[name] for name in CONTRACTS]).ravel().view(POLICY)


class _Units(numba.types.Type):
    """The hidden layer, as compiled code passes it about."""


_UNITS = _Units("units")
_numba.extending.register_model(_Units)(
    lambda manager, kind: _numba.extending.models.PrimitiveModel(manager, kind, _VECTOR)
)


@_intrinsic
def at_rest(typing: Any) -> Any:
    """The units before any row is added."""
    return _UNITS(), lambda context, builder, signature, values: ir.Constant(_VECTOR, None)


@_intrinsic
def add_rows(typing: Any, units: Any, policy: Any, first: Any, rows: Any) -> Any:
    """`units`, plus a tuple of the policy's rows, which are numbered from its `first`."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        total, weights, start, numbers = values
        weights = builder.gep(builder.bitcast(weights, _VECTOR.as_pointer()), [start])
        for place in range(len(rows)):
            row = builder.gep(weights, [builder.extract_value(numbers, place)])
            total = builder.add(total, builder.load(row, align=2))
        return total

    return _UNITS(units, policy, first, rows), write


@_intrinsic
def rating(typing: Any, units: Any) -> Any:
    """The sum of the first half's units that are above zero, less that of the second half's."""

    def write(context: Any, builder: Any, signature: Any, values: Any) -> Any:
        half, word, zeros = UNITS // 2, ir.IntType(32), ir.Constant(_VECTOR, None)
        firing = builder.select(builder.icmp_signed(">", values[0], zeros), values[0], zeros)
        words = ir.VectorType(word, half)
        pro, con = (builder.shuffle_vector(firing, zeros, words(list(range(at, at + half)))) for at in (0, half))
        name = f"llvm.vector.reduce.add.v{half}i32"
        total = _numba.core.cgutils.get_or_insert_function(builder.module, ir.FunctionType(word, [words]), name)
        return builder.sext(builder.call(total, [builder.sext(builder.sub(pro, con), words)]), ir.IntType(64))

    return _numba.int64(units), write
