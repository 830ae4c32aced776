"""Sets of pieces as bit masks of up to 63 bits: one instruction in a kernel, and plain Python outside one."""

from typing import Any

from llvmlite import ir
from numba import int64

from kahvehane.sim.compiled import instruction

_ZERO_IS_ALLOWED = ir.IntType(1)(0)


def size(mask: int) -> int:
    """How many bits are set."""
    return int(mask).bit_count()


def first(mask: int) -> int:
    """The place of the lowest bit that is set, of which there must be one."""
    return (int(mask) & -int(mask)).bit_length() - 1


def last(mask: int) -> int:
    """The place of the highest bit that is set, or -1."""
    return int(mask).bit_length() - 1


def places(mask: int) -> list[int]:
    """The places of all bits that are set, for plain Python only."""
    return [place for place in range(int(mask).bit_length()) if int(mask) >> place & 1]


def _on_a_word(mask: Any, write: Any) -> Any:
    return int64, lambda context, builder, value: write(builder, context.cast(builder, value, mask, int64))


@instruction(size)
def _size(mask: Any) -> Any:
    return _on_a_word(mask, lambda builder, word: builder.ctpop(word))


@instruction(first)
def _first(mask: Any) -> Any:
    return _on_a_word(mask, lambda builder, word: builder.cttz(word, _ZERO_IS_ALLOWED))


@instruction(last)
def _last(mask: Any) -> Any:
    return _on_a_word(mask, lambda builder, word: builder.sub(word.type(63), builder.ctlz(word, _ZERO_IS_ALLOWED)))
