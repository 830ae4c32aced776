"""Counting in bit masks: one instruction in a kernel, and plain Python outside one."""

from typing import Any

from numba.extending import intrinsic, overload

from kahvehane.bots.compiled import compilable


def size(mask: int) -> int:
    """How many bits are set."""
    return int(mask).bit_count()


@intrinsic
def _population(typing: Any, mask: Any) -> Any:
    return mask(mask), lambda context, builder, signature, arguments: builder.ctpop(*arguments)


@overload(size)
def _compiled_size(mask: Any) -> Any:
    def count(mask: Any) -> Any:
        return _population(mask)  # type: ignore[call-arg]

    return count


@compilable
def first(mask: int) -> int:
    """The place of the lowest bit that is set."""
    return size((mask & -mask) - 1)


def places(mask: int) -> list[int]:
    return [place for place in range(int(mask).bit_length()) if mask >> place & 1]
