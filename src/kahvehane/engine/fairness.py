"""Deals and dice that follow from a secret and the players' values. docs/fair-dealing.md has the recipe."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from itertools import count
from reprlib import repr as brief

from kahvehane.engine.errors import BadRecord
from kahvehane.engine.match import CHANCE, Match
from kahvehane.engine.record import Reseed

WORD = 2**32


def commitment(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


class FairSource:
    """The numbers for one chance move: the match's `draw`th, counted from 0."""

    def __init__(self, secret: str, values: Sequence[str], draw: int, reseeds: Sequence[Reseed] = ()) -> None:
        secret = next((each["secret"] for each in reversed(reseeds) if each["draw"] <= draw), secret)
        self._words = _words(bytes.fromhex(secret), f"{','.join(values)} {draw}")

    def randrange(self, stop: int, /) -> int:
        # The words of the last, incomplete cycle would favour the low numbers.
        return next(word for word in self._words if word < WORD - WORD % stop) % stop


def _words(key: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{label} {block}".encode(), "sha256"))


def verify(
    match: Match, lines: Sequence[object], secret: str, values: Sequence[str], reseeds: Sequence[Reseed] = ()
) -> int:
    """Play a log on a new match with manual chance, deriving each chance move again; give how many there were."""
    draws = 0
    for number, line in enumerate(lines, 1):
        if match.chance_due:
            derived = f"{CHANCE} {match.draw_chance(FairSource(secret, values, draws, reseeds))}"
            if line != derived:
                raise BadRecord(f"move {number} is not what the secret gives: {_difference(str(line), derived)}")
            draws += 1
        match.restore([line], first=number)
    return draws


def _difference(line: str, derived: str) -> str:
    for place, (found, due) in enumerate(zip(line.split(" "), derived.split(" "), strict=False), 1):
        if found != due:
            return f"word {place} is {brief(found)}, and should be {due!r}"
    return "it is not as long as it should be"
