"""The roll in a view of tavla, and the whole plays that it allows, for the bots and the coach."""

from collections.abc import Mapping, Sequence
from functools import reduce
from typing import Any

from kahvehane.games.boards.tavla import STEPS
from kahvehane.games.boards.tavla_board import Side, Turn

Position = tuple[Side, Side]


def position_in(view: Mapping[str, Any]) -> Position:
    """The roller's side, then the other."""
    return tuple(view["board"][view["roller"]]), tuple(view["board"][1 - view["roller"]])


def after(view: Mapping[str, Any], play: Sequence[str] = ()) -> Turn:
    """What is left of the roll after these steps. If only one die can be played, the larger comes first."""
    hitters = None if view["hitters"] is None else sum(1 << point for point in view["hitters"])
    choices = [(die,) for die in view["dice"]] if view["due"] == 1 else [tuple(view["dice"])]
    turn = next(filter(Turn.can_finish, (Turn(*position_in(view), dice, view["due"], hitters) for dice in choices)))
    return reduce(Turn.after, [STEPS[move] for move in play if move != "pass"], turn)


def whole_plays(turn: Turn) -> dict[Position, list[str]]:
    """Every position that a roll can end in, with the steps that lead there."""
    reached: dict[Turn, list[str]] = {turn: []}
    for _ in range(turn.due):
        further: dict[Turn, list[str]] = {}
        for part, play in reached.items():
            for step in part.steps():
                further.setdefault(part.after(step), [*play, str(step)])
        reached = further
    return {(end.mine, end.theirs): play for end, play in reversed(reached.items())}
