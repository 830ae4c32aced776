"""What a game's encoding is written with."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

View = Mapping[str, Any]
Pack = tuple[str, ...]


class Field(NamedTuple):
    places: slice
    kind: str
    """How to read it, in a few words."""


class Sketch:
    """An observation being drawn. Whatever goes by seat begins at the viewer's, and follows the order of play."""

    def __init__(self, view: View, pack: Pack) -> None:
        self.size = 0
        self._place, self._share = _places(pack)
        self._order = [(view["seat"] + step) % view["seats"] for step in range(view["seats"])]
        self._values: dict[int, float] = {}
        self._begun: list[tuple[str, str, int]] = []

    def numbers(self) -> NDArray[np.float32]:
        numbers = np.zeros(self.size, np.float32)
        numbers[list(self._values)] = list(self._values.values())
        return numbers.clip(-1, 1)

    def fields(self) -> dict[str, Field]:
        ends = [*(start for _, _, start in self._begun[1:]), self.size]
        return {
            name: Field(slice(start, end), kind) for (name, kind, start), end in zip(self._begun, ends, strict=True)
        }

    def number(self, name: str, value: float | None, most: float = 1) -> None:
        self.row(name, [value], most, "number")

    def by_seat(self, name: str, values: Sequence[float | None], most: float = 1) -> None:
        self.row(name, [values[seat] if values else 0 for seat in self._order], most, "by seat")

    def row(self, name: str, values: Sequence[float | None], most: float = 1, kind: str = "") -> None:
        kind = kind or f"{len(values)} numbers"
        start = self._begin(name, kind if most == 1 else f"{kind} ÷ {most:g}", len(values))
        self._values.update((place, value / most) for place, value in enumerate(values, start) if value)

    def one_of(self, name: str, value: object, choices: Sequence[object]) -> None:
        self.row(name, [value == choice for choice in choices], kind="one of " + " ".join(map(str, choices)))

    def seats(self, name: str, marked: Sequence[int | None]) -> None:
        self.row(name, [seat in marked for seat in self._order], kind="by seat")

    def pieces(self, name: str, pieces: Iterable[str | None]) -> None:
        self.piles(name, [pieces], "pieces")

    def pieces_by_seat(self, name: str, piles: Sequence[Iterable[str | None]]) -> None:
        self.piles(name, [piles[seat] if piles else () for seat in self._order], "pieces by seat")

    def piles(self, name: str, piles: Sequence[Iterable[str | None]], kind: str = "") -> None:
        """For each pile and each distinct piece of the pack, the share of its copies that are there."""
        width = len(self._place)
        start = self._begin(name, kind or f"pieces × {len(piles)}", width * len(piles))
        for number, pile in enumerate(piles):
            for piece in filter(None, pile):
                place = start + number * width + self._place[piece]
                self._values[place] = self._values.get(place, 0) + self._share

    def latest(self, name: str, pile: Sequence[str], count: int) -> None:
        """The last few of a pile, each by itself, the very last first."""
        self.piles(name, [pile[-back : len(pile) - back + 1] for back in range(1, count + 1)])

    def _begin(self, name: str, kind: str, size: int) -> int:
        self._begun.append((name, kind, self.size))
        self.size += size
        return self.size - size


@dataclass(frozen=True)
class Scheme:
    pack: Pack
    most_points: int
    """What scores are divided by."""
    actions: Callable[[], Iterable[str]]
    draw: Callable[[View, Sketch], None]
    action_for: Callable[[str, View], str] = lambda move, view: move


def every(verb: str, words: Iterable[object]) -> list[str]:
    return [f"{verb} {word}" for word in dict.fromkeys(words)]


def gathered(view: View, events: Iterable[View], key: str) -> list[list[Any]]:
    """By seat, one key of its events."""
    piles: list[list[Any]] = [[] for _ in range(view["seats"])]
    for event in events:
        piles[event["seat"]].append(event[key])
    return piles


def partners(view: View) -> list[int]:
    return [(view["seat"] + 2) % 4] if view["options"]["partners"] else []


@cache
def _places(pack: Pack) -> tuple[dict[str, int], float]:
    return {piece: place for place, piece in enumerate(dict.fromkeys(pack))}, len(set(pack)) / (len(pack) or 1)
