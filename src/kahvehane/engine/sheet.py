"""The yazboz: a column a side, a row a deal, and every cell itemised so that its sum can be shown."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Self

Sides = tuple[tuple[int, ...], ...]
PARTNERS: Sides = ((0, 2), (1, 3))


def alone(seats: int) -> Sides:
    return tuple((seat,) for seat in range(seats))


@cache
def _side_by_seat(sides: Sides) -> tuple[int, ...]:
    return tuple(index for _, index in sorted((seat, index) for index, side in enumerate(sides) for seat in side))


@dataclass(frozen=True, slots=True)
class Item:
    """One line of a cell's sum: `count` of something named `code`, worth `points` in all."""

    code: str
    points: int
    count: int = 1
    seat: int | None = None
    """Whose hand or deed it is, which may be a rival's; None where it is the whole side's."""


@dataclass(frozen=True)
class Sheet:
    sides: Sides
    totals: tuple[int, ...]
    """By side."""
    rows: tuple[tuple[tuple[Item, ...], ...], ...] = ()
    """By deal, then by side."""

    @classmethod
    def blank(cls, sides: Sides, start: int = 0) -> Self:
        return cls(sides, (start,) * len(sides))

    def written(self, cells: Iterable[Sequence[Item]]) -> Self:
        """This sheet with one more row."""
        row = tuple(map(tuple, cells))
        totals = (total + sum(item.points for item in cell) for total, cell in zip(self.totals, row, strict=True))
        return type(self)(self.sides, tuple(totals), (*self.rows, row))

    def side_of(self, seat: int) -> int:
        return _side_by_seat(self.sides)[seat]

    def scores(self) -> tuple[int, ...]:
        """The totals by seat."""
        return tuple(map(self.totals.__getitem__, _side_by_seat(self.sides)))

    def highest(self) -> tuple[int, ...]:
        """The seats that have the highest total."""
        return self._seats_with(max(self.totals))

    def lowest(self) -> tuple[int, ...]:
        return self._seats_with(min(self.totals))

    def _seats_with(self, total: int) -> tuple[int, ...]:
        return tuple(seat for seat, score in enumerate(self.scores()) if score == total)
