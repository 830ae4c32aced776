"""The exact search behind the meld solver: the melds of greatest worth that a bag of faces and some wilds can make.

A bag is one number, with two bits of count for each face and a byte for each rank. Only melds of three to five are
tried, since every longer run splits into such. Melds with wilds are few and tried first, best first; the rest is a
branch and bound on the lowest face left, which either starts a meld or is left out.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations
from operator import getitem
from typing import Literal, NamedTuple

from kahvehane.games.melds.pieces import Grid, Words

RANK_COUNT = 13
FIRST_SUIT = int.from_bytes(b"\x01" * RANK_COUNT)
EVERY_SUIT = 0b01010101
ONE_OF_EACH = FIRST_SUIT * EVERY_SUIT

Goal = Literal["points", "plain points", "pieces"]
"""What to lay the most of. Pieces break a tie of points, and points one of pieces. A wild has no plain points."""


class Shape(NamedTuple):
    worth: int
    plain: int
    """The bag of its faces that are not stood in for."""
    wilds: int
    faces: Words


Chain = tuple[Shape, "Chain"] | None
Packing = tuple[int, Chain]


class Shapes:
    """All that is worked out once for a grid and a goal."""

    def __init__(self, grid: Grid, goal: Goal) -> None:
        self.unit = 1024 if goal == "pieces" else 128
        """The worth of one point or piece, which no tie-break adds up to."""
        worths = [self.unit + value if goal == "pieces" else value * self.unit + 1 for value in grid.values]
        self.wraps = grid.wraps
        self.bit = {face: 1 << 8 * rank + 2 * suit for face, (rank, suit) in grid.place.items()}
        self._forgone = {bit: grid.value(face) * self.unit * (goal == "plain points") for face, bit in self.bit.items()}
        """By face, how much less a meld is worth if a wild stands for it."""
        self.byte_worths = [
            [worth * sum(byte >> at & 3 for at in (0, 2, 4, 6)) for byte in range(256)] for worth in worths
        ]
        self.whole = [
            Shape(sum(worths[grid.place[face][0]] for face in faces), self.bag(faces), 0, faces)
            for faces in sorted(grid.melds, key=len, reverse=True)
            if len(faces) <= 5
        ]
        self.dearest = max(shape.worth for shape in self.whole)
        self.starting: dict[int, list[Shape]] = {bit: [] for bit in self.bit.values()}
        for shape in self.whole:
            self.starting[shape.plain & -shape.plain].append(shape)
        self._variants: dict[tuple[int, int], list[Shape]] = {}

    def bag(self, faces: Iterable[str]) -> int:
        return sum(map(self.bit.__getitem__, faces))

    def with_wilds(self, bag: int, wilds: int) -> list[Shape]:
        """Every meld with one or two wilds whose other faces are in the bag, best first."""
        absent, found = ~present(bag), []
        for shape in self.whole:
            if (missing := shape.plain & absent).bit_count() <= wilds:
                found += self._variants.get((shape.plain, missing)) or self._vary(shape, missing)
        return sorted((shape for shape in found if shape.wilds <= wilds), reverse=True)

    def _vary(self, shape: Shape, missing: int) -> list[Shape]:
        bits = [self.bit[face] for face in shape.faces]
        gaps = [gap for count in (1, 2) for gap in combinations(bits, count) if not missing & ~sum(gap)]
        variants = [
            Shape(shape.worth - sum(self._forgone[bit] for bit in gap), shape.plain - sum(gap), len(gap), shape.faces)
            for gap in gaps
        ]
        return self._variants.setdefault((shape.plain, missing), variants)

    def meldable(self, bag: int) -> int:
        """The bag without the faces that fit no meld free of wilds."""
        held = present(bag)
        line = held | (held & 0xFF) << 8 * RANK_COUNT if self.wraps else held
        starts = line & line >> 8 & line >> 16
        runs = starts | starts << 8 | starts << 16
        groups = (held & held >> 2 & (held >> 4 | held >> 6) | held >> 4 & held >> 6 & (held | held >> 2)) & FIRST_SUIT
        return bag & (runs | runs >> 8 * RANK_COUNT | groups * EVERY_SUIT) * 3


shapes_of = cache(Shapes)


def present(bag: int) -> int:
    """One of each face that the bag has."""
    return (bag | bag >> 1) & ONE_OF_EACH


class Packer:
    """It remembers what it has solved, so questions about parts of one hand should share one."""

    def __init__(self, shapes: Shapes) -> None:
        self.shapes = shapes
        self._solved: dict[int, Packing] = {0: (0, None)}
        self._ceilings: dict[int, int] = {}

    def pack(self, bag: int, wilds: int, must: int | Literal["wild"] = 0) -> Packing | None:
        """The best melds in a bag. `must` is the bit of a face that has to be laid, or "wild". None if it cannot be."""
        with_wilds = self.shapes.with_wilds(bag, wilds) if wilds else []
        if not must:
            return self._with_wilds(bag, wilds, with_wilds, -1)
        held, best = present(bag), None
        for shape in with_wilds if must == "wild" else self.shapes.whole + with_wilds:
            if shape.plain & held == shape.plain and (must == "wild" or shape.plain & must):
                need = best[0] - shape.worth if best else -1
                if rest := self._with_wilds(bag - shape.plain, wilds - shape.wilds, with_wilds, need):
                    best = shape.worth + rest[0], (shape, rest[1])
        return best

    def reaches(self, bag: int, wilds: int, worth: int) -> bool:
        # A wild adds one meld at most to those without, which settles most hands before any meld with one is listed.
        if not self._plain(bag, worth - wilds * self.shapes.dearest - 1):
            return False
        return not wilds or bool(self._with_wilds(bag, wilds, self.shapes.with_wilds(bag, wilds), worth - 1))

    def _with_wilds(self, bag: int, wilds: int, candidates: list[Shape], need: int) -> Packing | None:
        """The best packing, if it is worth more than `need`."""
        if not wilds:
            return self._plain(bag, need)
        plain = self._plain(bag, -1)
        assert plain
        best, need = (plain, plain[0]) if plain[0] > need else (None, need)
        held = present(bag)
        usable = [shape for shape in candidates if shape.wilds <= wilds and shape.plain & held == shape.plain]
        singles = [shape for shape in usable if shape.wilds == 1] if wilds > 1 else []
        for shape in usable:
            if shape.wilds < wilds:
                # Two melds with a wild each: the second is no better than the first, which may be repeated.
                seconds = singles[singles.index(shape) :]
                if 2 * shape.worth + plain[0] <= need:
                    continue
                rest = self._with_wilds(bag - shape.plain, 1, seconds, need - shape.worth)
            elif shape.worth + plain[0] > need:
                rest = self._plain(bag - shape.plain, need - shape.worth)
            else:
                continue
            if rest:
                need = shape.worth + rest[0]
                best = need, (shape, rest[1])
        return best

    def _plain(self, bag: int, need: int) -> Packing | None:
        """The best packing with no wilds, if it is worth more than `need`."""
        bag = self.shapes.meldable(bag)
        if solved := self._solved.get(bag):
            return solved if solved[0] > need else None
        ceiling = self._ceilings.get(bag)
        if ceiling is None:
            ceiling = sum(map(getitem, self.shapes.byte_worths, bag.to_bytes(RANK_COUNT, "little")))
        if ceiling <= need:
            return None
        best: Packing | None = None
        held = present(bag)
        lowest = held & -held
        for shape in self.shapes.starting[lowest]:
            if shape.plain & held == shape.plain and (rest := self._plain(bag - shape.plain, need - shape.worth)):
                need = shape.worth + rest[0]
                best = need, (shape, rest[1])
        best = self._plain(bag & ~(3 * lowest), need) or best
        if best:
            self._solved[bag] = best
        else:
            self._ceilings[bag] = need
        return best
