"""What the coach sends."""

from typing import Any

from typing_extensions import TypedDict


class Reason(TypedDict):
    """A true statement about a position, which `coach/sentences.json` puts into words."""

    code: str
    values: dict[str, int | str]
    """Numbers, and pieces, suits and ranks as moves write them."""


class Candidate(TypedDict):
    moves: list[str]
    """One move; or all the steps of a roll, or all the cards that are passed or buried."""
    points: float
    """To expect from the deal. More is better, also where the lowest score wins."""
    chances: dict[str, float]
    """The chance of each thing that matters in the game, from 0 to 1."""


class Why(TypedDict):
    candidates: list[Candidate]
    """The best few, the usta's first; and for a mistake the one that was played."""
    against: int
    """The place among them of the one that was played, or for a hint of the one that the reason speaks of."""
    reason: Reason | None


class Hint(TypedDict):
    ticket: str
    moves: list[str]
    """The usta's turn, up to and including the first move that could show the seat something new."""
    why: Why | None
    """The figures of the first play in that turn in which there is a choice."""


class Decision(TypedDict):
    """What a person did with one ticket, where they had a choice."""

    number: int
    """The number of its first move in the match's record, from 1."""
    deal: int
    seat: int
    """The person's own, also when they moved for an open hand."""
    played: list[str]
    cost: float
    """What it lost, in the game's points; 0 unless it was surely worse than the usta's choice."""
    usta: list[str]
    """What the usta would have played instead; empty when there is no cost."""
    why: Why | None
    """The figures of the play that first went wrong."""


class Review(TypedDict):
    done: int
    total: int
    """The count of the person's tickets, forced moves included. The review is complete when all are done."""
    failed: int
    """How many of them the usta could not judge."""
    decisions: list[Decision]


class PositionAnswer(TypedDict):
    """The usta's answer to a position from a real table."""

    view: dict[str, Any]
    """The asker's, which is all that he was shown."""
    moves: list[str]
    why: Why | None


class Mistake(Decision):
    view: dict[str, Any]
    """The player's, before it."""


class FileReview(TypedDict):
    """Of one player's moves in a match file."""

    players: list[str]
    done: int
    total: int
    """The count of the player's turns, forced ones included. The review is complete when all are done."""
    decisions: int
    """How many of those done had a choice in them."""
    mistakes: list[Mistake]
