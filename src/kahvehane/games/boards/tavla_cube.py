"""The doubling cube of modern tavla: who may turn it, and what it does to a game's score."""

from typing_extensions import TypedDict

DOUBLE, HOLD, TAKE, DROP = CUBE_MOVES = ("cube double", "cube hold", "cube take", "cube drop")


class Cube(TypedDict):
    value: int
    """While a double awaits its answer, it is still the old one."""
    owner: int | None
    crawford: bool
    """Whether this is the Crawford game, in which nobody may double."""


def game_score(worth: int, cube: int) -> int:
    """The winner's points. A game is worth 1, as is a dropped double; a mars is worth 2 and a katmerli 3."""
    return worth * cube


def is_crawford(highest_before: int, highest: int, target: int) -> bool:
    """Whether the game to come is the Crawford game, from the highest score before and after the last one."""
    return highest_before < highest == target - 1


def may_double(cube: int, is_theirs: bool, crawford: bool, needed: int) -> bool:
    """Whether a player who needs so many points may double. A cube that already covers them is dead."""
    return not is_theirs and not crawford and cube < needed
