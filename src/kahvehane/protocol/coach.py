"""What the coach sends."""

from typing_extensions import TypedDict


class Hint(TypedDict):
    ticket: str
    moves: list[str]
    """The usta's turn, up to and including the first move that could show the seat something new."""


class Decision(TypedDict):
    """What a person did with one ticket, where they had a choice."""

    number: int
    """Of its first move in the match's record, from 1."""
    deal: int
    seat: int
    """The person's own, also when they moved for an open hand."""
    played: list[str]
    cost: float
    """In the game's points; 0 unless it was surely worse than the usta's choice."""
    usta: list[str]
    """What the usta would have played instead; empty when there is no cost."""


class Review(TypedDict):
    done: int
    total: int
    """Of the person's tickets, forced moves included. The review is complete when all are done."""
    failed: int
    """How many of them the usta could not judge."""
    decisions: list[Decision]
