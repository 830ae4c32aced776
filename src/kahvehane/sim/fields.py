"""An observation's fields: a model declares them, and writes plain counts into a record that has one of each.

Dividing, cutting off at -1 and 1, and the fields that every game has are done here.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple

import numpy as np

from kahvehane.engine.game import Game
from kahvehane.engine.options import Option, Options
from kahvehane.sim.bits import first
from kahvehane.sim.compiled import Array, compilable


@dataclass(frozen=True)
class Spec:
    """A field as a model declares it."""

    kind: str
    shape: tuple[int | Literal["seats", "pieces"], ...]
    most: float = 1
    """What it is divided by."""
    each: Sequence[object] = ()
    """If given, the record holds a row for each of these, which users know as the fields `<name>_<each>`."""


def number(most: float = 1) -> Spec:
    return Spec("number", (), most)


def numbers(count: int, most: float = 1) -> Spec:
    return Spec(f"{count} numbers", (count,), most)


def by_seat(most: float = 1, each: Sequence[object] = ()) -> Spec:
    """A number for each seat, at the place that `contract.relative` gives."""
    return Spec("by seat", ("seats",), most, each)


def one_of(choices: Sequence[object]) -> Spec:
    return Spec("one of " + " ".join(map(str, choices)), (len(choices),))


def pieces(piles: int = 0, copies: int = 1) -> Spec:
    """A count for each distinct piece, of which the pack has so many `copies`; or several such `piles`."""
    return Spec(f"pieces × {piles}", (piles, "pieces"), copies) if piles else Spec("pieces", ("pieces",), copies)


def pieces_by_seat(copies: int = 1) -> Spec:
    return Spec("pieces by seat", ("seats", "pieces"), copies)


@compilable
def mark(row: Array, mask: int) -> None:
    """Count each piece of a mask whose lowest bit is the row's first piece."""
    while mask:
        row[first(mask)] += 1
        mask &= mask - 1


@compilable
def mark_reversed(row: Array, mask: int) -> None:
    """Count each piece of a mask whose lowest bit is the row's last piece, as in the trick games."""
    while mask:
        row[len(row) - 1 - first(mask)] += 1
        mask &= mask - 1


class Field(NamedTuple):
    """A field as users read it."""

    places: slice
    kind: str
    """How to read it, in a few words."""


class Layout:
    """Where each field lies in a game's observation. That is the same for all of its seats and options."""

    def __init__(self, game: Game, piece_count: int, most_points: int, own: Mapping[str, Spec]) -> None:
        specs = {"turn": by_seat(), "scores": by_seat(most_points), "deals": number(25), **own}
        specs |= {"seats": number(max(game.seats))} | {f"option_{each.name}": _spec_of(each) for each in game.options}
        sizes: dict[object, int] = {"seats": max(game.seats), "pieces": piece_count}
        self.fields: dict[str, Field] = {}
        divisors, parts = list[float](), []
        for name, spec in specs.items():
            shape = tuple(size if isinstance(size, int) else sizes[size] for size in spec.shape)
            parts.append((name, np.float32, (len(spec.each), *shape) if spec.each else shape))
            kind = spec.kind if spec.most == 1 or "pieces" in spec.shape else f"{spec.kind} ÷ {spec.most:g}"
            for known_as in [f"{name}_{each}" for each in spec.each] or [name]:
                self.fields[known_as] = Field(slice(len(divisors), len(divisors) + math.prod(shape)), kind)
                divisors += [spec.most] * math.prod(shape)
        self._options = game.options
        self.size, self.record = len(divisors), np.dtype(parts)
        self.divisors = np.array(divisors, np.float32)
        divided = np.flatnonzero(np.diff(self.divisors != 1, prepend=False, append=False))
        self.divided = divided.reshape(-1, 2)
        """Where each stretch of numbers that must be divided begins and ends."""

    def blank(self, seats: int, options: Options) -> Array:
        """An observation with nothing in it but the seats and options, not yet divided."""
        row = np.zeros(self.size, np.float32)
        row[self.fields["seats"].places] = seats
        for option in self._options:
            value = options[option.name]
            written = [value == each for each in option.values] if option.kind == "choice" else value
            row[self.fields[f"option_{option.name}"].places] = written
        return row


def _spec_of(option: Option) -> Spec:
    if option.kind == "choice":
        return one_of(option.values)
    return number(max(abs(int(value)) for value in (option.low or 1, option.high or 1, *option.values)))
