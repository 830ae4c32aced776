"""Puzzles: positions in which one play is clearly best from what the seat knows. scripts/puzzles.py mines them."""

import hashlib
import lzma
from collections.abc import Hashable, Iterable, Sequence
from functools import cache
from pathlib import Path

from msgspec import Struct, json

from kahvehane.engine.match import Match
from kahvehane.games import GAMES

FOLDER = Path(__file__).parent
CLEAR = {"okey": 0.06, "yuzbir": 6, "ihaleli": 1, "koz_maca": 8, "king": 40, "pisti": 1.2, "tavla": 0.08}
"""By game, the points by which a puzzle's answer leads every other play."""


class Puzzle(Struct, frozen=True, array_like=True):
    game: str
    moves: tuple[str, ...]
    """The log of a match by the usual rules, up to the decision. It holds every hand, so no solver is sent it."""
    answer: tuple[str, ...]
    difficulty: int
    """The rating of a solver who would find it half the time."""

    @property
    def id(self) -> str:
        return hashlib.sha256("\n".join(self.moves).encode()).hexdigest()[:10]

    def match(self) -> Match:
        """The solver has the first seat in turn."""
        (match := Match(GAMES[self.game], manual_chance=True)).restore(self.moves)
        return match


def outcome(match: Match, play: Sequence[str]) -> Hashable:
    """It is equal for two ways of making one play, such as a roll's steps in either order."""
    if match.game.id != "tavla" or not play[0].startswith("move "):
        return tuple(sorted(play))
    (after := match.fork()).play_batch(match.turn[0], play)
    return tuple(map(tuple, after.view(None)["board"]))


@cache
def shipped(game: str) -> dict[str, Puzzle]:
    """A game's puzzles, by id."""
    puzzles = json.Decoder(Puzzle).decode_lines(lzma.decompress(file_of(game).read_bytes()))
    return {puzzle.id: puzzle for puzzle in puzzles}


def file_of(game: str) -> Path:
    return FOLDER / f"{game}.jsonl.xz"


def write(puzzles: Iterable[Puzzle], file: Path) -> None:
    file.write_bytes(lzma.compress(json.Encoder().encode_lines(puzzles)))
