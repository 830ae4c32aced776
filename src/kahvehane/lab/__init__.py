"""The laboratory: bots measured against each other, and environments to train them in."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import TYPE_CHECKING, Literal, TypeVar

from kahvehane.engine.match import Match

if TYPE_CHECKING:
    from kahvehane.lab.environment import Environment
    from kahvehane.lab.gym_environment import GymEnvironment
    from kahvehane.sim.batch import BatchEnv

M = TypeVar("M", bound=Match)
Episode = Literal["match", "deal"]


@contextmanager
def _needing_the_extra() -> Iterator[None]:
    try:
        yield
    except ModuleNotFoundError as error:
        raise ModuleNotFoundError(
            f"the environments need {error.name}: install Kahvehane with its extra, as in pip install '.[rl]'"
        ) from error


def env(
    game: str,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    episode: Episode = "match",
    render_mode: Literal["ansi", "human"] | None = None,
) -> "Environment":
    """A PettingZoo AEC environment. It needs the extra `rl`."""
    with _needing_the_extra():
        from kahvehane.lab.environment import Environment
    return Environment(game, seats, options, episode, render_mode)


def gym_env(
    game: str,
    opponents: str = "kalfa",
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    episode: Episode = "deal",
    effort: float = 0.1,
    render_mode: Literal["ansi", "human"] | None = None,
) -> "GymEnvironment":
    """A Gymnasium environment for one agent, who takes each seat in turn. It needs the extra `rl`.

    The other seats are `opponents`: any player that the arena takes.
    """
    with _needing_the_extra():
        from kahvehane.lab.gym_environment import GymEnvironment
    return GymEnvironment(game, opponents, seats, options, episode, effort, render_mode)


def batch_env(
    game: str,
    tables: int,
    seats: int | None = None,
    options: Mapping[str, object] | None = None,
    seed: int | None = None,
    episode: Episode = "deal",
    cores: int = 1,
) -> "BatchEnv":
    """Many tables of a game in compiled code, all stepped by one call. A seed repeats them, on any number of cores."""
    from kahvehane.sim.batch import BatchEnv

    return BatchEnv(game, tables, seats, options, seed, episode, cores)


def determinize(match: M, seat: int, seed: int | None = None) -> M:
    """A match in which this seat has the same view, and all that it cannot see is dealt anew."""
    from kahvehane.lab.determinizing import determinize

    return determinize(match, seat, seed)
