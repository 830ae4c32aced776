"""The search that the card games share: try each move in the same sampled worlds, and keep the best."""

from collections.abc import Callable, Sequence
from typing import TypeVar

Move = TypeVar("Move")
World = TypeVar("World")


def best_on_average(
    moves: Sequence[Move], sample: Callable[[], World], value: Callable[[World, Move], float], playouts: float
) -> Move:
    """Spend about `playouts` calls of `value`, dropping the worse half of the moves after each round.

    Of moves that do equally well the earlier wins, so a caller lists its own favourite first.
    """
    totals = dict.fromkeys(moves, 0.0)
    rounds = (len(totals) - 1).bit_length()
    while len(totals) > 1:
        for _ in range(max(2, round(playouts / rounds / len(totals)))):
            world = sample()
            for move in totals:
                totals[move] += value(world, move)
        ranked = sorted(totals, key=totals.__getitem__, reverse=True)
        totals = {move: totals[move] for move in ranked[: (len(ranked) + 1) // 2]}
    return next(iter(totals))
