"""A network's rows in blocks. A block has a row for each combination of a few small numbers, its digits."""

from itertools import accumulate
from math import prod
from typing import Any

from kahvehane.sim.compiled import instruction, untyped

Block = tuple[int, ...]
"""Its first row, and then how many values each digit has."""


def blocks_of(*sizes: tuple[int, ...]) -> tuple[Block, ...]:
    """One after another."""
    starts = accumulate(map(prod, sizes), initial=0)
    return tuple((start, *digits) for start, digits in zip(starts, sizes, strict=False))


def rows_in(blocks: tuple[Block, ...]) -> int:
    return sum(prod(block[1:]) for block in blocks)


def row_in(block: Block, digits: tuple[int, ...]) -> int:
    """A digit that is out of its range counts as the nearest within it."""
    row = 0
    for digit, size in zip(digits, block[1:], strict=True):
        row = row * size + min(max(int(digit), 0), size - 1)
    return block[0] + row


@instruction(row_in)
def _row_in(block: Any, digits: Any) -> Any:
    assert len(block) == len(digits) + 1, "a block has another number of digits"

    def write(context: Any, builder: Any, sizes: Any, values: Any) -> Any:
        row = zero = context.get_constant(untyped.int64, 0)
        for nth, kind in enumerate(digits):
            digit = context.cast(builder, builder.extract_value(values, nth), kind, untyped.int64)
            size = builder.extract_value(sizes, nth + 1)
            digit = builder.select(builder.icmp_signed("<", digit, zero), zero, digit)
            digit = builder.select(builder.icmp_signed("<", digit, size), digit, builder.sub(size, size.type(1)))
            row = builder.add(builder.mul(row, size), digit)
        return builder.add(row, builder.extract_value(sizes, 0))

    return untyped.int64, write
