"""What is sent of puzzles."""

from typing import Any

from typing_extensions import TypedDict

from kahvehane.engine.sheet import Sheet
from kahvehane.protocol.coach import Why


class PuzzleStanding(TypedDict):
    game: str
    rating: int
    solved: int
    total: int


class PuzzleBoard(TypedDict):
    games: list[PuzzleStanding]
    mistakes: int
    """How many of the person's own are waiting to be put right."""


class PosedPuzzle(TypedDict):
    id: str
    seat: int
    """The solver's own, also when they move for an open hand."""
    view: dict[str, Any]
    staging: Any
    sheet: Sheet
    difficulty: int | None
    """None for a mistake of their own."""
    rated: bool
    """Only the first try at one of the salon's puzzles moves the rating."""


class PuzzleVerdict(TypedDict):
    solved: bool
    answer: list[str]
    why: Why | None
    rating: int | None
    change: int
