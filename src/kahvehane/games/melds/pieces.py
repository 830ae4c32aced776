"""Tiles and cards as meld games see them: what a piece stands for, how a meld is spelled, and what is one.

A *piece* is what a hand holds. A *face* is a suit and a rank. A *word* is a piece as a meld shows it: a wild is `*` and
the face that it stands for, and a false okey is `F`.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import combinations
from typing import Literal

from kahvehane.engine.cards import RANKS, SUITS
from kahvehane.engine.tiles import COLOURS, FALSE_OKEY, NUMBERS, okey_for

JOKER = "JK"
Kind = Literal["run", "group", "pair"]
Words = tuple[str, ...]


@dataclass(frozen=True, eq=False)
class Grid:
    """Thirteen ranks in four suits."""

    faces: tuple[Words, ...]
    """By rank from the lowest, then by suit."""
    values: tuple[int, ...]
    wraps: bool = False
    """Whether the lowest rank may also follow the highest, and end a run."""

    @cached_property
    def place(self) -> dict[str, tuple[int, int]]:
        """Each face's rank and suit."""
        return {face: (rank, suit) for rank, row in enumerate(self.faces) for suit, face in enumerate(row)}

    @cached_property
    def order(self) -> dict[str, int]:
        """Each piece's place when sorted: by suit, then upwards, with jokers and false okeys last."""
        ranks = len(self.faces)
        return {face: suit * ranks + rank for face, (rank, suit) in self.place.items()} | dict.fromkeys(
            (JOKER, FALSE_OKEY), 4 * ranks
        )

    @cached_property
    def melds(self) -> dict[Words, Kind]:
        """Every run and group, in its one spelling."""
        lines = [line + line[: self.wraps] for line in zip(*self.faces, strict=True)]
        runs = [line[start:end] for line in lines for start, end in combinations(range(len(line) + 1), 2)]
        groups = [group for row in self.faces for size in (3, 4) for group in combinations(row, size)]
        kinds: dict[Words, Kind] = {run: "run" for run in runs if len(run) >= 3}
        return kinds | dict.fromkeys(groups, "group")

    def value(self, face: str) -> int:
        return self.values[self.place[face][0]]

    def neighbour(self, face: str, step: int) -> str | None:
        rank, suit = self.place[face]
        return self.faces[rank + step][suit] if 0 <= rank + step < len(self.faces) else None


_TILE_FACES = tuple(tuple(f"{colour}{number}" for colour in COLOURS) for number in NUMBERS)
TILE_GRID = Grid(_TILE_FACES, tuple(NUMBERS))
OKEY_GRID = Grid(_TILE_FACES, tuple(NUMBERS), wraps=True)
CARD_GRID = Grid(
    tuple(tuple(rank + suit for suit in SUITS) for rank in reversed(RANKS)),
    (2, 3, 4, 5, 6, 7, 8, 9, 10, 10, 10, 10, 11),
)


@dataclass(frozen=True)
class Pieces:
    """The pieces of one deal."""

    grid: Grid
    wild: str
    """A joker, or the tile that is the okey."""

    def face(self, word: str) -> str:
        """What a word stands for; or a piece that is not wild."""
        return self.wild if word == FALSE_OKEY else word.removeprefix("*")

    def plain(self, face: str) -> str:
        """The piece, not a wild, that has this face."""
        return FALSE_OKEY if face == self.wild else face

    def piece(self, word: str) -> str:
        return self.wild if word.startswith("*") else word

    def value(self, words: Iterable[str]) -> int:
        return sum(self.grid.value(self.face(word)) for word in words)

    def kind(self, words: Sequence[str]) -> Kind | None:
        """The kind of meld that some words make. None for anything but a meld in its one spelling."""
        faces = tuple(map(self.face, words))
        if any(word not in (self.plain(face), f"*{face}") for word, face in zip(words, faces, strict=True)):
            return None
        if len(faces) == 2 and faces[0] == faces[1] and faces[0] in self.grid.place:
            plain_first = not words[0].startswith("*")
            return "pair" if plain_first or words[0] == words[1] == f"*{self.wild}" else None
        return self.grid.melds.get(faces)

    def in_order(self, hand: Iterable[str]) -> list[str]:
        """The pieces sorted by suit, then upwards, with jokers and false okeys last."""
        return sorted(hand, key=self.grid.order.__getitem__)

    def open_faces(self, kind: Kind, words: Sequence[str]) -> list[str]:
        """The faces that can be laid off on a meld."""
        first, last = self.face(words[0]), self.face(words[-1])
        if kind == "run":
            return [face for face in (self.grid.neighbour(first, -1), self.grid.neighbour(last, 1)) if face]
        held = set(map(self.face, words))
        return [face for face in self.grid.faces[self.grid.place[first][0]] if kind == "group" and face not in held]

    def with_word(self, words: Sequence[str], word: str) -> list[str]:
        """A meld with one more word in its place."""
        return sorted([*words, word], key=lambda each: self.grid.place[self.face(each)])

    def readings(self, hand: Sequence[str]) -> list[Words]:
        """Every run and group that a hand holds, in every reading of its wilds."""
        wilds, held = hand.count(self.wild), {self.face(piece) for piece in hand if piece != self.wild}
        found: list[Words] = []
        for faces in self.grid.melds:
            missing = set(faces) - held
            if len(missing) <= wilds:
                spare = [face for face in faces if face in held]
                for count in range(wilds - len(missing) + 1):
                    found += [self.spelled(faces, {*missing, *also}) for also in combinations(spare, count)]
        return found

    def pair_readings(self, hand: Sequence[str]) -> list[Words]:
        wilds, plain = hand.count(self.wild), [piece for piece in dict.fromkeys(hand) if piece != self.wild]
        found: list[Words] = [(piece, piece) for piece in plain if hand.count(piece) > 1]
        found += [(piece, f"*{self.face(piece)}") for piece in plain if wilds]
        return found + self.wild_pairs * (wilds > 1)

    @property
    def wild_pairs(self) -> list[Words]:
        """The pairs that two wilds make.

        Two okeys are a pair as what is on their faces. Two jokers, which have none, are not.
        """
        return [] if self.wild == JOKER else [(f"*{self.wild}",) * 2]

    def spelled(self, faces: Words, wild_faces: set[str]) -> Words:
        return tuple(f"*{face}" if face in wild_faces else self.plain(face) for face in faces)


CARDS = Pieces(CARD_GRID, JOKER)


@cache
def tiles(indicator: str | None, grid: Grid = TILE_GRID) -> Pieces:
    """The tiles of a deal with this indicator. Before the first deal there is no indicator, and nothing is wild."""
    return Pieces(grid, okey_for(indicator) if indicator else "")
