"""Deals and dice that follow from a secret and the players' values. docs/fair-dealing.md has the recipe."""

import hashlib
import hmac
import struct
from collections.abc import Iterator, Sequence
from itertools import count
from reprlib import repr as brief
from typing import NamedTuple

from kahvehane.engine.duplicate import Draw, Key, draws_along, key_of
from kahvehane.engine.errors import BadRecord
from kahvehane.engine.match import CHANCE, Match
from kahvehane.engine.record import Reseed

WORD = 2**32


def commitment(secret: str) -> str:
    return hashlib.sha256(bytes.fromhex(secret)).hexdigest()


def bot_seed(secret: str, seat: int) -> int:
    """The seed of the bot in a seat of duplicate deals. Nobody can foresee its moves while the secret is kept."""
    return int.from_bytes(hmac.digest(bytes.fromhex(secret), f"bot {seat}".encode(), "sha256"))


class FairSource:
    """The numbers for one chance move: the match's `draw`th, counted from 0, or in duplicate the one with this key."""

    def __init__(self, secret: str, values: Sequence[str], draw: int | Key) -> None:
        place = draw if isinstance(draw, int) else f"{draw[0]}.{draw[1]}"
        self._words = _words(bytes.fromhex(secret), f"{','.join(values)} {place}")

    def randrange(self, stop: int, /) -> int:
        # The words of the last, incomplete cycle would favour the low numbers.
        return next(word for word in self._words if word < WORD - WORD % stop) % stop


def _words(key: bytes, label: str) -> Iterator[int]:
    for block in count():
        yield from struct.unpack(">8I", hmac.digest(key, f"{label} {block}".encode(), "sha256"))


class Dealer(NamedTuple):
    """All that a match's deals and rolls follow from."""

    secret: str
    values: Sequence[str] = ()
    reseeds: Sequence[Reseed] = ()
    duplicate: bool = False

    def move(self, match: Match, draw: Draw) -> str:
        """The chance move that is due."""
        secret = next((each["secret"] for each in reversed(self.reseeds) if each["draw"] <= draw.number), self.secret)
        return match.draw_chance(
            FairSource(secret, self.values, key_of(match, draw) if self.duplicate else draw.number)
        )


def verify(match: Match, lines: Sequence[object], dealer: Dealer) -> int:
    """Play a log on a new match with manual chance, deriving each chance move again; give how many there were."""
    draws = 0
    for number, draw in draws_along(match, lines):
        line, derived = lines[number - 1], f"{CHANCE} {dealer.move(match, draw)}"
        if line != derived:
            raise BadRecord(f"move {number} is not what the secret gives: {_difference(str(line), derived)}")
        draws += 1
    return draws


def _difference(line: str, derived: str) -> str:
    for place, (found, due) in enumerate(zip(line.split(" "), derived.split(" "), strict=False), 1):
        if found != due:
            return f"word {place} is {brief(found)}, and should be {due!r}"
    return "it is not as long as it should be"
