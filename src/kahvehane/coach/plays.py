"""Plays, which are what the coach compares: one move, or the few that only make sense together."""

from collections.abc import Mapping, Sequence
from itertools import takewhile
from typing import Any

Play = list[str]
View = Mapping[str, Any]

TOGETHER = {"tavla": "move", "maca_kizi": "pass", "ihaleli": "bury", "uc_bes_sekiz": "bury"}
"""By game, the verb whose moves are one play: the steps of a roll, and the cards that are passed or buried."""


def verb_of(move: str) -> str:
    return move.partition(" ")[0]


def named_by(play: Play) -> str:
    """The word after a play's first verb, such as its card; empty if there is none."""
    return [*play[0].split(), ""][1]


def goes_on(game: str, move: str) -> bool:
    """Whether more moves may belong to this one's play."""
    return verb_of(move) == TOGETHER.get(game)


def plays_in(game: str, moves: Sequence[str]) -> list[Play]:
    """A seat's moves of one turn, cut into plays."""
    together = list(takewhile(lambda move: goes_on(game, move), moves))
    return [together] * bool(together) + [[move] for move in moves[len(together) :]]
