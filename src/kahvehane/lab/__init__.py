"""The laboratory: bots measured against each other, and environments to train them in."""

from collections.abc import Mapping
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from kahvehane.lab.environment import Environment

Episode = Literal["match", "deal"]


def env(
    game: str,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    episode: Episode = "match",
    render_mode: Literal["ansi", "human"] | None = None,
) -> "Environment":
    """A PettingZoo AEC environment. It needs the extra `rl`."""
    try:
        from kahvehane.lab.environment import Environment
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"the environments need {error.name}: install Kahvehane with its extra, as in pip install '.[rl]'"
        ) from error
    return Environment(game, seats, options, episode, render_mode)
